package lessons

import (
	"errors"
	"slices"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/activity"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

// MostStars is what a task can earn.
const MostStars = 3

// Progress is what a profile has done in the course. Its JSON form is stored.
type Progress struct {
	// Earned has the most stars that each solved task has earned.
	Earned map[Key]int `json:"earned,omitempty"`
	// Latest is the lesson that the player last worked on.
	Latest ID `json:"latest,omitempty"`
	// KnowsTheRules is set once the player has skipped the chapters that teach them.
	KnowsTheRules bool `json:"knowsTheRules,omitempty"`
}

// IsBegun reports whether the player has solved a task, or has skipped ahead.
func (p *Progress) IsBegun() bool { return p.Latest != "" || p.KnowsTheRules }

// BeganWithTheRules reports whether the player has worked on the very first lesson, and has not skipped the rules.
func (p *Progress) BeganWithTheRules() bool {
	return p.IsBegun() && !p.KnowsTheRules && p.Share(Builtin().Lessons()[0]) > 0
}

// NextInTheRules returns the next lesson of a player who is in the middle of learning the rules, and else nil. It
// reads the course only for someone who has begun it.
func (p *Progress) NextInTheRules() *Lesson {
	if !p.IsBegun() {
		return nil
	}
	if next := p.Next(Builtin()); next != nil && next.Chapter.TeachesRules {
		return next
	}
	return nil
}

// Stars counts all that have been earned. It does not read the course.
func (p *Progress) Stars() (stars int) {
	for _, earned := range p.Earned {
		stars += earned
	}
	return stars
}

// firstUnsolved returns the index of a lesson's first task that has no stars, or -1.
func (p *Progress) firstUnsolved(lesson *Lesson) int {
	return slices.IndexFunc(lesson.Tasks, func(t *Task) bool { return p.Earned[t.Key()] == 0 })
}

// Share returns how much of a lesson is solved, from 0 to 1.
func (p *Progress) Share(lesson *Lesson) float64 {
	var solved float64
	for _, task := range lesson.Tasks {
		if p.Earned[task.Key()] > 0 {
			solved++
		}
	}
	return solved / float64(len(lesson.Tasks))
}

// Finished counts the lessons in which every task is solved.
func (p *Progress) Finished(lessons []*Lesson) (count int) {
	for _, lesson := range lessons {
		if p.firstUnsolved(lesson) < 0 {
			count++
		}
	}
	return count
}

// StarsOf returns the rounded mean of a lesson's tasks, or zero until all are solved.
func (p *Progress) StarsOf(lesson *Lesson) int {
	if p.firstUnsolved(lesson) >= 0 {
		return 0
	}
	var sum int
	for _, task := range lesson.Tasks {
		sum += p.Earned[task.Key()]
	}
	return (2*sum + len(lesson.Tasks)) / (2 * len(lesson.Tasks))
}

// Next returns the first unfinished lesson from the latest on, or else the first before it. It returns nil if there is
// none, apart from those that the player has skipped.
func (p *Progress) Next(course *Course) *Lesson {
	all := course.Lessons()
	latest := max(slices.IndexFunc(all, func(l *Lesson) bool { return l.ID == p.Latest }), 0)
	for _, lesson := range slices.Concat(all[latest:], all[:latest]) {
		isSkipped := p.KnowsTheRules && lesson.Chapter.TeachesRules
		if !isSkipped && p.firstUnsolved(lesson) >= 0 {
			return lesson
		}
	}
	return nil
}

// Records is everybody's progress in one store.
type Records struct {
	store *store.Store
	clock clockwork.Clock
}

// NewRecords returns the progress in a store.
func NewRecords(s *store.Store, clock clockwork.Clock) *Records { return &Records{s, clock} }

func key(owner profile.ID) string { return "course/" + string(owner) }

// Feature declares the course's records.
func (r *Records) Feature() feature.Feature {
	purge := func(owner profile.ID) error {
		return r.store.Update(func(tx *store.Tx) error { return tx.Delete(key(owner)) })
	}
	return feature.Feature{Name: "lessons", Prefixes: []string{"course/"}, Purge: purge}
}

// stored starts anew if the record is missing or damaged.
func stored(tx *store.Tx, owner profile.ID) (Progress, error) {
	p, err := store.GetJSON[Progress](tx, key(owner))
	if store.IsUnreadable(err) {
		return Progress{}, nil
	}
	return p, err
}

// Progress returns a profile's.
func (r *Records) Progress(owner profile.ID) (p Progress, err error) {
	err = r.store.View(func(tx *store.Tx) (err error) {
		p, err = stored(tx, owner)
		return err
	})
	return p, err
}

func change(tx *store.Tx, owner profile.ID, do func(*Progress)) error {
	p, err := stored(tx, owner)
	if err != nil {
		return err
	}
	do(&p)
	return store.PutJSON(tx, key(owner), p)
}

// SkipTheRules has the course go on after the chapters that teach them.
func (r *Records) SkipTheRules(owner profile.ID) error {
	return r.store.Update(func(tx *store.Tx) error {
		return change(tx, owner, func(p *Progress) { p.KnowsTheRules = true })
	})
}

// Earn notes that a task was solved. It never takes stars away.
func (r *Records) Earn(owner profile.ID, lesson *Lesson, task *Task, stars int) error {
	return r.store.Update(func(tx *store.Tx) error {
		err := change(tx, owner, func(p *Progress) { p.earn(lesson, task, stars) })
		return errors.Join(err, activity.Add(tx, owner, activity.LessonTask, r.clock.Now()))
	})
}

func (p *Progress) earn(lesson *Lesson, task *Task, stars int) {
	if p.Earned == nil {
		p.Earned = map[Key]int{}
	}
	p.Earned[task.Key()], p.Latest = max(stars, p.Earned[task.Key()]), lesson.ID
}
