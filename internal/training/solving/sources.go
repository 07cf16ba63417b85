package solving

import (
	"context"
	"math/rand/v2"
	"strconv"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
)

// Solver is one profile at its puzzles. Its methods return the kinds of series.
type Solver struct {
	*Puzzles
	Owner profile.ID
	// Seed decides which puzzles are drawn.
	Seed uint64
}

// Random returns the random numbers that choose the puzzle after some results.
func (s Solver) Random(results series.Results) *rand.Rand {
	return rand.New(rand.NewPCG(s.Seed, uint64(len(results))))
}

// tallyOf says how a series has gone.
func tallyOf(results series.Results) *i18n.Phrase {
	return i18n.New("exercise.right_at_first_try", strconv.Itoa(results.Right()), strconv.Itoa(len(results)))
}

// endingOf puts the tally, if there is one, before a sentence.
func endingOf(title *i18n.Phrase, results series.Results, says *i18n.Phrase) series.Ending {
	if len(results) == 0 {
		return series.Ending{Title: title, Says: []*i18n.Phrase{says}}
	}
	return series.Ending{Title: title, Says: []*i18n.Phrase{tallyOf(results), says}}
}

// Mixed returns rated puzzles without end. Every fourth is a missed one, if any is due.
func (s Solver) Mixed() series.Source { return rated{s, ""} }

// ByTheme returns rated puzzles of one theme, without end.
func (s Solver) ByTheme(theme puzzles.Theme) series.Source { return rated{s, theme} }

type rated struct {
	Solver
	theme puzzles.Theme
}

func (r rated) Plan() (series.Plan, error) {
	plan := series.Plan{Title: i18n.New("puzzle.title"), Subtitle: i18n.New("puzzle.mixed")}
	if r.theme != "" {
		plan.Subtitle = r.theme.Name()
	}
	return plan, nil
}

func (r rated) Next(_ context.Context, results series.Results) (*series.Item, error) {
	const missedEvery = 4
	if r.theme == "" && (len(results)+1)%missedEvery == 0 {
		if item, err := r.Missed(r.Owner); item != nil || err != nil {
			return item, err
		}
	}
	return r.Rated(r.Owner, r.theme, r.Random(results))
}

func (r rated) End(_ series.Plan, results series.Results) (series.Ending, error) {
	return series.Ending{Title: i18n.New("exercise.done_for_now"), Says: []*i18n.Phrase{tallyOf(results)}}, nil
}

// MissedOnes returns the missed puzzles that are due.
func (s Solver) MissedOnes() series.Source { return missedOnes{s} }

type missedOnes struct{ Solver }

func (m missedOnes) Plan() (series.Plan, error) {
	due, err := m.MissedDue(m.Owner)
	return series.Plan{Title: i18n.New("puzzle.title"), Subtitle: i18n.New("puzzle.missed"), Length: due}, err
}

func (m missedOnes) Next(context.Context, series.Results) (*series.Item, error) {
	return m.Missed(m.Owner)
}

func (m missedOnes) End(_ series.Plan, results series.Results) (series.Ending, error) {
	return endingOf(i18n.New("exercise.done_for_now"), results, i18n.New("puzzle.missed_come_back")), nil
}

// FromGames returns the puzzles in the games of the player's library.
func (s Solver) FromGames() series.Source { return ownGames{s} }

type ownGames struct{ Solver }

func (g ownGames) Plan() (series.Plan, error) {
	return series.Plan{
		Title: i18n.New("puzzle.title"), Subtitle: i18n.New("puzzle.from_your_games"),
		Waiting: i18n.New("puzzle.searching_games"),
	}, nil
}

func (g ownGames) Next(ctx context.Context, _ series.Results) (*series.Item, error) {
	p, err := g.fromGames(ctx, g.Owner)
	if p == nil {
		return nil, err
	}
	return g.item(g.Owner, p, "", nil)
}

func (g ownGames) End(_ series.Plan, results series.Results) (series.Ending, error) {
	return endingOf(i18n.New("puzzle.no_more_in_games"), results, i18n.New("batch.how_to_get_games")), nil
}

// The terms of the contests.
const (
	runMisses = 3
	raceTime  = 3 * time.Minute
)

// Run returns puzzles that get harder, until three are missed.
func (s Solver) Run() series.Source {
	plan := series.Plan{Title: i18n.New("puzzle.run"), Misses: runMisses}
	return contest{Solver: s, plan: plan, step: 60, best: func(p *Progress) *int { return &p.BestRun }}
}

// Race returns as many puzzles as can be solved in three minutes. They get harder more slowly than in a run.
func (s Solver) Race() series.Source {
	plan := series.Plan{Title: i18n.New("puzzle.race"), Time: raceTime}
	return contest{Solver: s, plan: plan, step: 30, best: func(p *Progress) *int { return &p.BestRace }}
}

// contest begins at the same rating for every player, so that scores can be compared. It does not count for the rating.
type contest struct {
	Solver
	plan series.Plan
	// step is how many points harder each solved puzzle makes the next.
	step int
	best func(*Progress) *int
}

func (c contest) Plan() (series.Plan, error) {
	progress, err := c.Progress(c.Owner)
	c.plan.Best = *c.best(&progress)
	return c.plan, err
}

func (c contest) Next(_ context.Context, results series.Results) (*series.Item, error) {
	chosen, err := c.choose(c.Owner, requestFor(easiest+c.step*results.Right(), ""), c.Random(results))
	if err != nil {
		return nil, err
	}
	// The best score is stored as it is reached, so that a kill does not lose it.
	return c.item(c.Owner, &chosen.puzzle, "", func(_ *store.Tx, p *Progress, right bool) error {
		if right {
			*c.best(p) = max(*c.best(p), results.Right()+1)
		}
		return nil
	})
}

func (c contest) End(plan series.Plan, results series.Results) (series.Ending, error) {
	ending := series.Ending{
		Title: i18n.New("puzzle.score", strconv.Itoa(results.Right())), Again: i18n.New("puzzle.once_more"),
	}
	if plan.Time > 0 {
		ending.Says = append(ending.Says, i18n.New("puzzle.time_is_up"))
	}
	if results.Right() > plan.Best {
		ending.Says = append(ending.Says, i18n.New("puzzle.new_best"))
	} else if plan.Best > 0 {
		ending.Says = append(ending.Says, i18n.New("puzzle.your_best_is", strconv.Itoa(plan.Best)))
	}
	if results.Misses() > 0 {
		ending.Says = append(ending.Says, i18n.New("puzzle.missed_come_back"))
	}
	return ending, nil
}
