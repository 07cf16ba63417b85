package today

import (
	"context"
	"slices"
	"strconv"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
)

// Session returns a profile's session, from where it was left today. The seed decides which puzzles are drawn.
func (t *Training) Session(owner profile.ID, seed uint64) series.Source {
	return source{t, solving.Solver{Puzzles: t.puzzles, Owner: owner, Seed: seed}}
}

type source struct {
	*Training
	solver solving.Solver
}

func (s source) Plan() (series.Plan, error) {
	r, err := s.current(s.solver.Owner)
	return series.Plan{Title: i18n.New("today.title"), Results: r.Session.Results, Length: r.Session.length()}, err
}

func (s source) Next(ctx context.Context, results series.Results) (*series.Item, error) {
	owner := s.solver.Owner
	r, err := s.stored(owner) // a session that is under way goes on past midnight
	if len(results) == 0 {
		r, err = s.current(owner)
	}
	if err != nil {
		return nil, err
	}
	r.Session.Results = slices.Clone(results)
	item, err := s.itemFor(ctx, &r.Session)
	if err != nil {
		return nil, err
	}
	saveTask := item.Save
	item.Save = func(right bool) (int, error) {
		rating, err := saveTask(right)
		if err != nil {
			return 0, err
		}
		return rating, s.answer(owner, r, right)
	}
	return item, nil
}

// itemFor returns a session's next task. A new puzzle stands in for what is no longer due.
func (s source) itemFor(ctx context.Context, now *session) (item *series.Item, err error) {
	owner, index := s.solver.Owner, len(now.Results)
	if index < now.Exercises {
		item, err = s.exercise(ctx)
	} else if index < now.Exercises+now.Missed {
		item, err = s.puzzles.Missed(owner)
	}
	if item != nil || err != nil {
		return item, err
	}
	themes, err := s.themes(&now.Before)
	if err != nil {
		return nil, err
	}
	var theme puzzles.Theme // the last puzzle has any
	if len(themes) > 0 && index < now.length()-1 {
		theme = themes[max(index-now.Exercises-now.Missed, 0)%len(themes)]
	}
	return s.puzzles.Rated(owner, theme, s.solver.Random(now.Results))
}

// exercise returns the one that has been due the longest, or nil.
func (s source) exercise(ctx context.Context) (*series.Item, error) {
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
func (s source) themes(progress *solving.Progress) (themes []puzzles.Theme, err error) {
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
func (s source) End(_ series.Plan, results series.Results) (series.Ending, error) {
	r, err := s.stored(s.solver.Owner)
	if err != nil {
		return series.Ending{}, err
	}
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
	rightIn := func(from, count int) int {
		return s.Results[min(from, len(s.Results)):min(from+count, len(s.Results))].Right()
	}
	if before := s.Before.Value(); after.Value() > before {
		says = append(says, i18n.New("today.rating_rose", strconv.Itoa(before), strconv.Itoa(after.Value())))
	}
	if count := rightIn(0, s.Exercises); count > 0 {
		says = append(says, i18n.New("today.mistakes_fixed", strconv.Itoa(count)))
	}
	if count := rightIn(s.Exercises, s.Missed); count > 0 {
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
