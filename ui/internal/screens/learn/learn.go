// Package learn has the Learn tab, which leads to all training, and the menus of the lessons, puzzles and endgames.
package learn

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"sixtyfour/internal/art"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/training/endgames"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
	"sixtyfour/internal/training/today"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the Learn tab's screens need, and where they can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Pieces    *art.Pieces
	Share     *share.Sharer
	Rand      *rand.Rand
	Exercises *mistakes.Exercises
	Puzzles   *solving.Puzzles
	Today     *today.Training
	Ratings   *ratings.Ratings
	Lessons   *lessons.Records
	Endgames  *endgames.Practice

	Repertoires *repertoire.Repertoires

	Tabs                 nav.Tabs
	Train, OpenExercises func()
	OpenLittleGames      func()
	OpenRepertoire       func()
	OpenLesson           func(*lessons.Lesson)
	Solve                func(series.Source)
}

// overview is what the tab shows of the user.
type overview struct {
	today     today.Overview
	progress  solving.Progress
	exercises mistakes.Queue
	course    lessons.Progress
	// next is the lesson to go on with, or nil.
	next         *lessons.Lesson
	endgames     endgames.Progress
	endgameCount int
	isBeginner   bool
	repertoire   repertoireCount
}

func (o *overview) isLearningTheRules() bool { return o.isBeginner && o.course.NextInTheRules() != nil }

// New returns the Learn tab.
func New(d Deps) *nav.Screen {
	first, second := widgets.Column(12), widgets.Column(0)
	stars := widgets.NewText("", widgets.Label.In(widgets.AccentText))
	title := widgets.PageTitle(tr.T("tab.learn"), widgets.Middle(stars))
	screen := d.Nav.TabPage(d.Tabs, nav.LearnTab, title, widgets.TwoPane(first, second))
	screen.OnBackground = func(background bool) {
		if !background { // it may be a new day
			d.Nav.Reshow()
		}
	}
	screen.OnShow = func(ctx context.Context) {
		nav.Load(ctx, d.Nav, tr.T("error.profile_not_read"), d.readOverview(), func(o overview) {
			if o.course.Stars() > 0 {
				stars.SetText(tr.N("lesson.stars", o.course.Stars()))
			}
			first.Objects = d.firstCards(&o)
			second.Objects = []widgets.Object{widgets.Section(tr.T("learn.practise"), d.entries(&o)...)}
			screen.View.Refresh()
		})
	}
	return screen
}

func (d Deps) readOverview() func() (overview, error) {
	owner := d.User.Profile()
	return func() (o overview, err error) {
		var progressErr, exercisesErr, courseErr, endgamesErr, repertoireErr error
		o.today, err = d.Today.Overview(owner)
		o.progress, progressErr = d.Puzzles.Progress(owner)
		o.exercises, exercisesErr = d.Exercises.Queue(owner)
		o.course, courseErr = d.Lessons.Progress(owner)
		o.endgames, endgamesErr = d.Endgames.Progress(owner)
		o.repertoire, repertoireErr = d.countRepertoire(owner)
		standing, standingErr := d.Ratings.Standing(owner)
		o.next, o.endgameCount, o.isBeginner = o.course.Next(lessons.Builtin()), len(endgames.All()), standing.IsBeginner()
		return o, errors.Join(err, progressErr, exercisesErr, courseErr, endgamesErr, repertoireErr, standingErr)
	}
}

// firstCards leads with the course for a beginner, and for whoever is on it. The day's puzzles wait until a
// beginner has learnt the rules.
func (d Deps) firstCards(o *overview) []widgets.Object {
	today := cards.Today(o.today, d.Train)
	if o.next == nil || !o.course.IsBegun() && !o.isBeginner {
		return []widgets.Object{today}
	}
	if o.isLearningTheRules() {
		return d.courseCards(&o.course, o.next)
	}
	return append(d.courseCards(&o.course, o.next), today)
}

// entries leads with the little games while a beginner is learning the rules, since they need only a few of them.
func (d Deps) entries(o *overview) []widgets.Object {
	entries := []widgets.Object{
		d.lessonsEntry(&o.course), d.puzzlesEntry(&o.progress), d.exercisesEntry(&o.exercises),
		d.repertoireEntry(o.repertoire), d.endgamesEntry(o.endgames, o.endgameCount),
	}
	if o.isLearningTheRules() {
		return append([]widgets.Object{d.littleGamesEntry()}, entries...)
	}
	return append(entries, d.littleGamesEntry())
}

func (d Deps) littleGamesEntry() widgets.Object {
	pawn := rules.Pawn.Of(rules.Black)
	return cards.Entry(d.Pieces, pawn, tr.T("little.title"), tr.T("little.subtitle"), d.OpenLittleGames)
}

func (d Deps) puzzlesEntry(progress *solving.Progress) widgets.Object {
	detail := tr.T("puzzle.subtitle")
	if progress.Tried > 0 {
		detail = tr.T("puzzle.rated", strconv.Itoa(progress.Value()))
	}
	if _, weak := progress.StrongAndWeak(); len(weak) > 0 {
		detail += " · " + tr.T("puzzle.weakest", tr.Phrase(weak[0].Name()))
	}
	open := func() { d.Nav.Push(d.puzzlesMenu()) }
	return cards.Entry(d.Pieces, rules.Queen.Of(rules.Black), tr.T("puzzle.title"), detail, open)
}

func (d Deps) exercisesEntry(queue *mistakes.Queue) widgets.Object {
	detail := tr.T("home.exercises_subtitle")
	if len(queue.Due) > 0 {
		detail = tr.N("exercise.due", len(queue.Due))
	} else if queue.Later > 0 {
		detail = tr.T("exercise.done_for_now")
	}
	return cards.Entry(d.Pieces, rules.Bishop.Of(rules.White), tr.T("exercise.fix_your_mistakes"), detail, d.OpenExercises)
}
