package mistakes

import (
	"cmp"
	"maps"
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/profile"
)

// The limits of what there is to work on.
const (
	mostHabits        = 5
	mostOpenings      = 3
	leastOpeningGames = 2
)

// Progress is what a player's reviewed games show. Each list of examples begins with the newest game.
type Progress struct {
	Accuracies []int // the oldest game's first
	// Habits are the most frequent kinds of mistake, the commonest first.
	Habits []Habit
	// Phases are those in which the player has moved, in the order of a game.
	Phases []PhaseProgress
	// Openings are those in which the player has scored half the points or less, the worst first.
	Openings    []OpeningProgress
	TimeTrouble TimeTrouble
}

// Habit is the mistakes whose kinds have one name.
type Habit struct {
	Name *i18n.Phrase
	// Motif is what the mistakes allow or miss.
	Motif    motifs.Kind
	Examples []Example
}

// PhaseProgress is how the player does in one phase of the game.
type PhaseProgress struct {
	Phase    motifs.Phase
	Accuracy float64 // in percent
	// IsWeakest is set for the least accurate phase, if another is better.
	IsWeakest bool
	Examples  []Example
}

// OpeningProgress is how the player's finished games in one family of openings have gone.
type OpeningProgress struct {
	Name                string
	Wins, Draws, Losses int
	// Examples has one move of each game: the first mistake, or the last move if there was none.
	Examples []Example
}

// TimeTrouble is about the games that have clock readings.
type TimeTrouble struct {
	Games, Mistakes int
	// Examples are those of the mistakes that left less than a tenth of the starting time.
	Examples []Example
}

// reviewedGame is a result with the [library.LineID] that it is stored under.
type reviewedGame struct {
	result
	line string
}

func (g *reviewedGame) example(ply int) Example {
	return Example{line: g.line, recording: g.Recording, side: g.Side, ply: ply}
}

// reviewedGames returns a profile's results, the newest first.
func (x *Exercises) reviewedGames(owner profile.ID) (games []*reviewedGame, err error) {
	err = each(x.store, resultPrefix(owner), func(line string, r result) {
		games = append(games, &reviewedGame{r, line})
	})
	slices.SortStableFunc(games, func(a, b *reviewedGame) int { return b.Date.Compare(a.Date) })
	return games, err
}

// Progress sums up all the reviewed games of a profile. It reads only their results. An older result gives
// nothing but its accuracy, until [Exercises.CatchUp] has run.
func (x *Exercises) Progress(owner profile.ID) (Progress, error) {
	games, err := x.reviewedGames(owner)
	progress := Progress{
		Habits: habitsIn(games), Phases: phasesIn(games), Openings: openingsIn(games), TimeTrouble: timeTroubleIn(games),
	}
	for _, game := range slices.Backward(games) {
		progress.Accuracies = append(progress.Accuracies, int(game.Accuracy+0.5))
	}
	return progress, err
}

func habitsIn(games []*reviewedGame) (habits []Habit) {
	for _, game := range games {
		for _, mistake := range game.Mistakes {
			name := mistake.Kind.Name()
			if name == nil {
				continue
			}
			i := slices.IndexFunc(habits, func(h Habit) bool { return isSamePhrase(h.Name, name) })
			if i < 0 {
				i, habits = len(habits), append(habits, Habit{Name: name, Motif: mistake.Kind.Motif()})
			}
			habits[i].Examples = append(habits[i].Examples, game.example(mistake.Ply))
		}
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return len(b.Examples) - len(a.Examples) })
	return habits[:min(len(habits), mostHabits)]
}

func isSamePhrase(a, b *i18n.Phrase) bool {
	return a.ID == b.ID && slices.Equal(a.Args, b.Args) && slices.EqualFunc(a.Parts, b.Parts, isSamePhrase)
}

func phasesIn(games []*reviewedGame) (phases []PhaseProgress) {
	for _, phase := range []motifs.Phase{motifs.Opening, motifs.Middlegame, motifs.Ending} {
		if progress, wasReached := phaseIn(games, phase); wasReached {
			phases = append(phases, progress)
		}
	}
	weakest, strongest := 0, 0
	for i := range phases {
		if phases[i].Accuracy < phases[weakest].Accuracy {
			weakest = i
		}
		if phases[i].Accuracy > phases[strongest].Accuracy {
			strongest = i
		}
	}
	if weakest != strongest {
		phases[weakest].IsWeakest = true
	}
	return phases
}

// phaseIn weighs each game's accuracy by its number of moves in the phase.
func phaseIn(games []*reviewedGame, phase motifs.Phase) (progress PhaseProgress, wasReached bool) {
	var moves, sum float64
	for _, game := range games {
		tally := game.Phases[phase]
		moves += float64(tally.Moves)
		sum += float64(tally.Moves) * tally.Accuracy
		for _, mistake := range game.Mistakes {
			if mistake.Phase == phase {
				progress.Examples = append(progress.Examples, game.example(mistake.Ply))
			}
		}
	}
	progress.Phase, progress.Accuracy = phase, sum/max(moves, 1)
	return progress, moves > 0
}

func openingsIn(games []*reviewedGame) []OpeningProgress {
	byName := map[string]OpeningProgress{}
	for _, game := range games {
		if game.Opening != "" && game.Outcome.Over() {
			opening := byName[game.Opening]
			opening.add(game)
			byName[game.Opening] = opening
		}
	}
	worst := slices.DeleteFunc(slices.Collect(maps.Values(byName)), func(o OpeningProgress) bool {
		return len(o.Examples) < leastOpeningGames || o.Wins > o.Losses
	})
	// Five losses in six games say more than two in two, so the order is by losses less wins.
	slices.SortFunc(worst, func(a, b OpeningProgress) int {
		return cmp.Or((b.Losses-b.Wins)-(a.Losses-a.Wins), len(a.Examples)-len(b.Examples), cmp.Compare(a.Name, b.Name))
	})
	return worst[:min(len(worst), mostOpenings)]
}

func (o *OpeningProgress) add(game *reviewedGame) {
	o.Name = game.Opening
	switch winner, isDecided := game.Outcome.Winner(); {
	case !isDecided:
		o.Draws++
	case winner == game.Side:
		o.Wins++
	default:
		o.Losses++
	}
	ply := game.Plies
	if len(game.Mistakes) > 0 {
		ply = game.Mistakes[0].Ply
	}
	o.Examples = append(o.Examples, game.example(ply))
}

func timeTroubleIn(games []*reviewedGame) (trouble TimeTrouble) {
	for _, game := range games {
		if !game.HasClocks {
			continue
		}
		trouble.Games++
		trouble.Mistakes += len(game.Mistakes)
		for _, mistake := range game.Mistakes {
			if mistake.InTimeTrouble {
				trouble.Examples = append(trouble.Examples, game.example(mistake.Ply))
			}
		}
	}
	return trouble
}
