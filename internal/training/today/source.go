package today

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/lines"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
)

// Session returns a profile's session, from where it was left today. The seed decides which puzzles are drawn.
func (t *Training) Session(owner profile.ID, seed uint64) series.Source {
	return &source{Training: t, solver: solving.Solver{Puzzles: t.puzzles, Owner: owner, Seed: seed}}
}

type source struct {
	*Training
	solver solving.Solver

	mu sync.Mutex
	// record is read at the start and then kept, so that the session goes on past midnight, or after a failed save.
	record record
}

// change edits the kept record, and returns a copy of it.
func (s *source) change(edit func(*record)) record {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit(&s.record)
	return s.record
}

func (s *source) kept() record { return s.change(func(*record) {}) }

func (s *source) Plan() (series.Plan, error) {
	r, err := s.current(s.solver.Owner)
	s.change(func(kept *record) { *kept = r })
	return series.Plan{Title: i18n.New("today.title"), Results: r.Session.Results, Length: r.Session.length()}, err
}

// Next takes a new puzzle in place of what is no longer due.
func (s *source) Next(ctx context.Context, results series.Results) (*series.Item, error) {
	now := s.kept().Session
	switch index := len(results); {
	case index < now.Openings:
		trainer := lines.Trainer{Repertoires: s.repertoires, Clock: s.clock, Owner: s.solver.Owner, Seed: s.solver.Seed}
		if item, err := trainer.DueMove(index); item != nil || err != nil {
			return s.counted(item, func(s *session) { s.OpeningsRight++ }), err
		}
	case index < now.Openings+now.Exercises:
		if item, err := s.exercise(ctx); item != nil || err != nil {
			return s.counted(item, func(s *session) { s.ExercisesRight++ }), err
		}
	case index < now.Openings+now.Exercises+now.Missed:
		if item, err := s.puzzles.Missed(s.solver.Owner); item != nil || err != nil {
			return s.counted(item, func(s *session) { s.MissedRight++ }), err
		}
	}
	item, err := s.newPuzzle(&now, results)
	return s.counted(item, func(*session) {}), err
}

// counted has an item's answer stored with the session too. The item may be nil.
func (s *source) counted(item *series.Item, onRight func(*session)) *series.Item {
	if item == nil {
		return nil
	}
	saveTask := item.Save
	item.Save = func(right bool) (int, error) {
		r := s.change(func(r *record) {
			if r.addResult(right); right {
				onRight(&r.Session)
			}
		})
		rating, err := saveTask(right)
		saveRecord := func(tx *store.Tx) error { return store.PutJSON(tx, key(s.solver.Owner), r) }
		return rating, cmp.Or(err, s.store.Update(saveRecord))
	}
	return item
}

// newPuzzle takes the player's themes in turn. The session's last puzzle has any theme.
func (s *source) newPuzzle(now *session, results series.Results) (*series.Item, error) {
	themes, err := s.themes(&now.Before)
	if err != nil {
		return nil, err
	}
	var theme puzzles.Theme
	if index := len(results); len(themes) > 0 && index < now.length()-1 {
		theme = themes[max(index-now.Openings-now.Exercises-now.Missed, 0)%len(themes)]
	}
	return s.puzzles.Rated(s.solver.Owner, theme, s.solver.Random(results))
}

// exercise returns the one that has been due the longest, or nil.
func (s *source) exercise(ctx context.Context) (*series.Item, error) {
	owner := s.solver.Owner
	queue, err := s.exercises.Queue(owner)
	if err != nil || len(queue.Due) == 0 {
		return nil, err
	}
	task, err := s.exercises.Task(ctx, s.searcher, owner, queue.Due[0])
	if err != nil {
		return nil, err
	}
	save := func(right bool) (int, error) { return 0, s.exercises.Answer(owner, queue.Due[0], right) }
	return &series.Item{Task: task, Save: save}, nil
}

// themes returns those of the player's commonest mistakes in games, and then their weakest in puzzles.
func (s *source) themes(progress *solving.Progress) (themes []puzzles.Theme, err error) {
	inGames, err := s.exercises.Progress(s.solver.Owner)
	for _, habit := range inGames.Habits {
		if theme, found := puzzles.ThemeOf(habit.Motif); found && !slices.Contains(themes, theme) {
			themes = append(themes, theme)
		}
	}
	if _, weak := progress.StrongAndWeak(); len(weak) > 0 && !slices.Contains(themes, weak[0]) {
		themes = append(themes, weak[0])
	}
	return themes, err
}

// End says what has got better.
func (s *source) End(_ series.Plan, results series.Results) (series.Ending, error) {
	r := s.kept()
	after, err := s.puzzles.Progress(s.solver.Owner)
	tally := i18n.New("exercise.right_at_first_try", strconv.Itoa(results.Right()), strconv.Itoa(len(results)))
	says := append([]*i18n.Phrase{tally}, gains(&r.Session, &after)...)
	if len(says) == 1 {
		says = append(says, i18n.New("puzzle.missed_come_back"))
	}
	if r.Days > 1 {
		says = append(says, i18n.New("today.days_in_a_row", strconv.Itoa(r.Days)))
	}
	return series.Ending{Title: i18n.New("today.done"), Says: says, Again: i18n.New("today.train_more")}, err
}

func gains(s *session, after *solving.Progress) (says []*i18n.Phrase) {
	if before := s.Before.Value(); after.Value() > before {
		says = append(says, i18n.New("today.rating_rose", strconv.Itoa(before), strconv.Itoa(after.Value())))
	}
	if count := s.OpeningsRight; count > 0 {
		says = append(says, i18n.New("today.opening_moves_right", strconv.Itoa(count)))
	}
	if count := s.ExercisesRight; count > 0 {
		says = append(says, i18n.New("today.mistakes_fixed", strconv.Itoa(count)))
	}
	if count := s.MissedRight; count > 0 {
		says = append(says, i18n.New("today.missed_solved", strconv.Itoa(count)))
	}
	for _, theme := range puzzles.MainThemes() {
		if was, is := s.Before.Themes[theme], after.Themes[theme]; was.Tried > 0 && is.Percent() > was.Percent() {
			figures := i18n.New("today.share_rose", strconv.Itoa(was.Percent()), strconv.Itoa(is.Percent()))
			return append(says, i18n.Compose("today.theme_rose", theme.Name(), figures))
		}
	}
	return says
}
