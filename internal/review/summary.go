package review

import (
	"cmp"
	"slices"
	"strconv"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Summary is how a game went for one of its players.
type Summary struct {
	// Story is two sentences: how the game began, and what decided it.
	Story [2]*i18n.Phrase
	// Phases are indexed by [motifs.Phase]. One that the game did not reach has no moves.
	Phases [3]PhaseTally
	// Moments are the player's moves that are most worth a look, in the game's order.
	Moments []Moment
}

// PhaseTally is how one side played in one phase.
type PhaseTally struct {
	Moves    int
	Accuracy float64 // in percent
}

// Moment is a move with its verdict, which has a mark or praise.
type Moment struct {
	// Game is the game after the move. Before and After are the evaluations around it.
	Game          *rules.Game
	Before, After Evaluation
	Verdict       Verdict
}

// MoveNumber returns the number that the move has on a scoresheet.
func (m *Moment) MoveNumber() int { return m.Game.Before().Position().MoveNumber() }

// Sign returns the move's mark, or the one for its praise.
func (m *Moment) Sign() recordings.NAG { return cmp.Or(m.Verdict.Mark, m.Verdict.Praise.Mark()) }

// Summarize needs a review that is done.
func (r *Review) Summarize(game *rules.Game, side rules.Color, outcome rules.Outcome) Summary {
	var own []Moment
	for _, after := range game.History()[1:] {
		if r.Has(after) && after.Before().Position().Turn() == side {
			own = append(own, Moment{after, r.Evaluations[after.Plies()-1], r.Evaluations[after.Plies()], r.Verdict(after)})
		}
	}
	winner, isDecided := outcome.Winner()
	marked := worstFirst(own, isDecided && winner != side)
	return Summary{
		Story:   [2]*i18n.Phrase{r.beginning(game, side, outcome, own), r.decision(game, side, outcome, marked)},
		Phases:  withoutLostPhases(r.Phases(game, side), own),
		Moments: keyMoments(own, marked),
	}
}

// Phases returns a side's accuracy in each phase, worked out as for the whole game.
func (r *Review) Phases(game *rules.Game, side rules.Color) (phases [3]PhaseTally) {
	var means [3]accuracyMean
	for after, weight := range r.weightedMoves(game) {
		if before := after.Before().Position(); before.Turn() == side {
			phase := motifs.PhaseOf(before)
			means[phase].add(accuracyOf(r.drop(after)), weight)
			phases[phase] = PhaseTally{Moves: phases[phase].Moves + 1, Accuracy: means[phase].value()}
		}
	}
	return phases
}

// withoutLostPhases leaves out a phase in which the player had no chance at any move. Nothing could be spoilt there, so
// its accuracy would be near 100%.
func withoutLostPhases(phases [3]PhaseTally, own []Moment) (kept [3]PhaseTally) {
	const lost = 5 // in percent
	for _, m := range own {
		if phase := motifs.PhaseOf(m.Game.Before().Position()); m.Before.Score.Chance() > lost {
			kept[phase] = phases[phase]
		}
	}
	return kept
}

// weight says how much there is to learn from a move with a mark.
func (m *Moment) weight() float64 {
	const withReason, asMistake = 8, 10
	weight := m.Verdict.Drop
	if m.Verdict.Reason.Kind != "" {
		weight += withReason
	}
	if m.Verdict.IsMistake() {
		weight += asMistake
	}
	return weight
}

// keyMoments picks up to three of the marked moves, and the best praise. Inaccuracies only fill a short list up to
// three, and not once the game is lost. A chance that is missed again is left out.
func keyMoments(own, marked []Moment) (picked []Moment) {
	const most = 3
	for _, praise := range []Praise{Sacrifice, OnlyMove, Punishment} {
		i := slices.IndexFunc(own, func(m Moment) bool { return m.Verdict.Praise == praise })
		if i >= 0 && picked == nil {
			picked = append(picked, own[i])
		}
	}
	praised := len(picked)
	for _, m := range marked {
		repeats := func(p Moment) bool { return m.Verdict.HasSameAnswer(&p.Verdict) }
		hasRoom := len(picked) < most && m.Before.Score.Chance() > hopeless
		if m.Verdict.IsMistake() {
			hasRoom = len(picked)-praised < most
		}
		if hasRoom && !slices.ContainsFunc(picked, repeats) {
			picked = append(picked, m)
		}
	}
	slices.SortFunc(picked, func(a, b Moment) int { return a.Game.Plies() - b.Game.Plies() })
	return picked
}

// worstFirst returns the moves that have a mark. If the game was lost, the mistake that lost it is the worst.
func worstFirst(own []Moment, lost bool) []Moment {
	marked := slices.DeleteFunc(slices.Clone(own), func(m Moment) bool { return len(m.Verdict.Better) == 0 })
	slices.SortStableFunc(marked, func(a, b Moment) int { return cmp.Compare(b.weight(), a.weight()) })
	if last := lastChance(own); lost && last >= 0 && own[last].Verdict.IsMistake() {
		others := slices.DeleteFunc(marked, func(m Moment) bool { return m.Game == own[last].Game })
		return append([]Moment{own[last]}, others...)
	}
	return marked
}

// The winning chances, in percent, from which a player is said to be ahead, behind or without hope.
const ahead, behind, hopeless = 62, 38, 20

func (r *Review) chanceOf(side rules.Color, game *rules.Game) float64 {
	if side == rules.Black {
		return 100 - r.Chance(game)
	}
	return r.Chance(game)
}

// beginning says how the player stood when the opening was over.
func (r *Review) beginning(game *rules.Game, side rules.Color, outcome rules.Outcome, own []Moment) *i18n.Phrase {
	history := game.History()[:min(len(r.Evaluations), game.Plies()+1)]
	end := slices.IndexFunc(history, func(g *rules.Game) bool { return motifs.PhaseOf(g.Position()) != motifs.Opening })
	switch {
	case len(own) == 0:
		return i18n.New("story.no_move")
	case end < 0 && !outcome.Over():
		return i18n.New("story.still_in_opening")
	case end < 0:
		return i18n.New("story.ended_in_opening")
	}
	chance := r.chanceOf(side, history[end])
	switch {
	case end == 0 && chance >= ahead:
		return i18n.New("story.began_ahead")
	case end == 0 && chance <= behind:
		return i18n.New("story.began_behind")
	case end == 0:
		return i18n.New("story.began_level")
	case chance >= ahead:
		return i18n.New("story.opening_ahead")
	case chance <= behind:
		return i18n.New("story.opening_behind")
	default:
		return i18n.New("story.opening_level")
	}
}

// decision names the first of the marked moves if it is a mistake, and says how the game ended.
func (r *Review) decision(game *rules.Game, side rules.Color, outcome rules.Outcome, marked []Moment) *i18n.Phrase {
	winner, isDecided := outcome.Winner()
	won, lost := isDecided && winner == side, isDecided && winner != side
	middle := i18n.New("story.no_mistake")
	erred := len(marked) > 0 && marked[0].Verdict.IsMistake()
	if erred {
		middle = slipOf(&marked[0])
	}
	switch {
	case won && erred:
		return i18n.Compose("story.but_won", middle)
	case won:
		return i18n.Compose("story.and_won", middle)
	case lost && r.Has(game) && r.chanceOf(side, game) > behind:
		return i18n.Compose("story.lost_early", middle)
	case lost && erred:
		return i18n.Compose("story.and_lost", middle)
	case lost:
		return i18n.Compose("story.but_lost", middle)
	case outcome.Over():
		return i18n.Compose("story.and_drew", middle)
	default:
		return i18n.Compose("story.unfinished", middle)
	}
}

// lastChance returns the index of the last move that the player made while not yet behind, or -1.
func lastChance(own []Moment) int {
	for i := range slices.Backward(own) {
		if own[i].Before.Score.Chance() > behind {
			return i
		}
	}
	return -1
}

// slipOf returns the first half of a sentence, such as "On move 14 you allowed a fork".
func slipOf(m *Moment) *i18n.Phrase {
	reason, number := &m.Verdict.Reason, i18n.New("motif.moves", strconv.Itoa(m.MoveNumber()))
	switch noun := nounOf(reason.Motif.Kind); {
	case reason.Kind == GivesStalemate:
		return i18n.Compose("story.gave_stalemate", number)
	case noun == nil:
		return i18n.Compose("story.went_wrong", number)
	case reason.Kind.IsMiss():
		return i18n.Compose("story.missed", number, noun)
	case reason.Kind == LeavesHanging:
		return i18n.Compose("story.hung", number, manOf(reason.Motif.Targets[0]))
	case reason.Motif.Kind == motifs.WinsMaterial || reason.Motif.Kind == motifs.BadTrade:
		return i18n.Compose("story.gave_material", number)
	default:
		return i18n.Compose("story.allowed", number, noun)
	}
}
