package review

import (
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// Reason is why a move is bad: the biggest thing that differs between the line that follows it and the
// better line. The zero value is none.
type Reason struct {
	Kind Kind
	// Says is one or two plain sentences.
	Says *i18n.Phrase
	// Motif is what happens in Line. That is the better line if the kind is a miss, and else what follows the move.
	Motif motifs.Motif
	Line  motifs.Line
}

// comparison is a bad move's line beside the better one.
type comparison struct {
	// played starts with the bad move, and refutation is the rest of it.
	played, refutation, better motifs.Line
	// before and after are the scores of the two lines, both for the mover.
	before, after engine.Score
}

// explain finds the reason why a game's last move is bad. The scores are those before and
// after the move, each for the side that is then to move.
func explain(game *rules.Game, v *Verdict, before, after engine.Score) Reason {
	if game.Outcome().Reason == rules.Stalemate {
		return Reason{Kind: GivesStalemate, Says: i18n.New("review.gives_stalemate")}
	}
	if len(v.Better) == 0 {
		return Reason{}
	}
	c := comparison{
		played: append(motifs.Line{game}, v.Refutation...), refutation: v.Refutation, better: v.Better,
		before: before, after: -after,
	}
	for _, find := range []func() Reason{
		c.mate, c.perpetual, c.piece, c.pieceAtOnce, c.laterPiece, c.pawn, c.takenAtOnce, c.fact, c.ending,
	} {
		if reason := find(); reason.Kind != "" {
			return reason
		}
	}
	return Reason{}
}

func reasonFor(line motifs.Line, m motifs.Motif, missed bool) Reason {
	if m.Kind == "" {
		return Reason{}
	}
	return Reason{kindOf(m.Kind, missed), reasonSentence(line, m, missed, sentenceOf(line, m)), m, line}
}

func (c *comparison) mate() Reason {
	line, missed := c.refutation, false
	moves := allowedMate(c.before, c.after)
	if moves == 0 {
		line, missed, moves = c.better, true, missedMate(c.before, c.after)
	}
	if moves == 0 || len(line) == 0 {
		return Reason{}
	}
	m := line.Mate()
	return Reason{kindOf(m.Kind, missed), reasonSentence(line, m, missed, mateSentence(line, moves)), m, line}
}

func (c *comparison) perpetual() Reason {
	switch {
	case c.after == 0:
		return reasonFor(c.refutation, c.refutation.Perpetual(), false)
	case c.before == 0:
		return reasonFor(c.better, c.better.Perpetual(), true)
	default:
		return Reason{}
	}
}

// A line's later moves are less certain than its first, so material is counted soon if it can be.
const atOnce, soon, later = 5, 7, 12

func (c *comparison) piece() Reason      { return c.material(soon, 2, lasting) }
func (c *comparison) laterPiece() Reason { return c.material(later, 2, lasting) }

// pieceAtOnce names a quick win of a piece, even if the line gives most of it back, or is paid for it with pawns.
func (c *comparison) pieceAtOnce() Reason {
	r := onlyIfQuick(c.material(atOnce, 1, early))
	if targets := r.Motif.Targets; len(targets) == 0 || targets[len(targets)-1].Role == rules.Pawn {
		return Reason{}
	}
	return r
}

// A pawn is the reason only if the score has not changed by far more than that.
const mostChangeByPawn = 300

func (c *comparison) pawn() Reason {
	if c.before-c.after > mostChangeByPawn {
		return Reason{}
	}
	return onlyIfQuick(c.material(soon, 1, lasting))
}

// takenAtOnce names a man that the first move of one line takes without being taken back, and that stays on the board
// in the other line. The lines may even the material out later, but the scores say at what price.
func (c *comparison) takenAtOnce() Reason {
	named := func(line, other motifs.Line, missed bool) Reason {
		if len(line) < 2 || motifs.IsRecapture(line[0]) || motifs.IsRecapture(line[1]) {
			return Reason{}
		}
		m := line[:1].Tactic(motifs.Question{})
		if len(m.Targets) == 0 || other.First(soon).Taken().Has(m.Targets[0].Square) {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	}
	gainsMore := c.played.Gain(soon).Lasting > c.better.Gain(soon).Lasting
	if c.before-c.after > mostChangeByPawn || gainsMore || motifs.IsCapture(c.played[0]) {
		return Reason{}
	}
	if allowed := named(c.refutation, c.better, false); allowed.Kind != "" {
		return allowed
	}
	return named(c.better, c.played, true)
}

func lasting(g motifs.Gain) int { return g.Lasting }
func early(g motifs.Gain) int   { return g.Soon }

// onlyIfQuick drops a reason whose gain comes after the attacker's second move.
func onlyIfQuick(r Reason) Reason {
	if r.Motif.End > 2 {
		return Reason{}
	}
	return r
}

// material names what is lost or what is missed, whichever is more, if the lines differ by so many pawns' worth.
func (c *comparison) material(horizon, least int, count func(motifs.Gain) int) Reason {
	playedGain, betterGain := c.played.Gain(horizon), c.better.Gain(horizon)
	played, better := count(playedGain), count(betterGain)
	if better-played < least {
		return Reason{}
	}
	playedLine, betterLine := c.played.First(playedGain.Plies), c.better.First(betterGain.Plies)
	owed, owedValue := owedInBoth(playedLine, betterLine)
	played, better = played-owedValue, better-owedValue
	var allowed, missed Reason
	if refutation, move := playedLine[1:], c.played[0].LastMove(); played < 0 && len(refutation) > 0 {
		question := motifs.Question{Answers: !owed.Has(move.To()), Ignore: owed &^ move.To().Set()}
		if better < 0 {
			question.Ignore |= lostInBoth(playedLine, betterLine)
		}
		allowed = reasonFor(refutation, refutation.Tactic(question), false)
	}
	if better > 0 {
		missed = reasonFor(betterLine, betterLine.Tactic(motifs.Question{Ignore: owed}), true)
	}
	if allowed.Kind == "" || missed.Kind != "" && better > -played {
		return missed
	}
	return allowed
}

// owedInBoth returns the men that stand free at the start and that the mover takes in both lines, and their worth.
// They are no part of the difference.
func owedInBoth(played, better motifs.Line) (owed rules.SquareSet, value int) {
	start := better[0].Before().Position()
	for s := range (played.TakenInPlace() & better.TakenInPlace() & start.Side(start.Turn().Other())).All() {
		if gain := motifs.GainOn(start, s); gain == start.At(s).Role().Value() {
			owed, value = owed|s.Set(), value+gain
		}
	}
	return owed, value
}

// lostInBoth returns the mover's men that are taken in both lines, by their squares after the bad move.
func lostInBoth(played, better motifs.Line) rules.SquareSet {
	start, move := better[0].Before().Position(), played[0].LastMove()
	lost := played.Taken() & better.Taken() & start.Side(start.Turn())
	if lost.Has(move.From()) {
		lost |= move.Lands().Set()
	}
	return lost
}

// fact names a plain thing that one line has and the other has not.
func (c *comparison) fact() Reason {
	mover := c.better[0].Before().Position().Turn()
	onlyIn := func(line, other motifs.Line, side rules.Color) motifs.Motif {
		others := other.Facts(side)
		for _, fact := range line.Facts(side) {
			if !slices.ContainsFunc(others, func(o motifs.Motif) bool { return o.Kind == fact.Kind }) && matters(line, fact) {
				return fact
			}
		}
		return motifs.Motif{}
	}
	allowed := reasonFor(c.played, onlyIn(c.played, c.better, mover.Other()), false)
	missed := reasonFor(c.better, onlyIn(c.better, c.played, mover), true)
	// If more of the change lies above an even game than below it, a chance was missed.
	if c.before > -c.after && missed.Kind != "" {
		return missed
	}
	if c.before > -c.after && c.after > 0 {
		return Reason{}
	}
	return allowed
}

// matters keeps a fact only if it follows straight from the first moves, and no piece changes hands beside it.
func matters(line motifs.Line, fact motifs.Motif) bool {
	gain := line.Gain(3).Soon
	isQuiet := max(gain, -gain) <= 1 || fact.Kind == motifs.MateThreat || fact.Kind == motifs.KingHunt
	return fact.Ply <= 2 && isQuiet
}

// ending speaks of a result that has changed, with few pieces left.
func (c *comparison) ending() Reason {
	const won, drawn = 250, 60 // centipawns
	if motifs.PhaseOf(c.better[0].Before().Position()) != motifs.Ending {
		return Reason{}
	}
	switch best := san(c.better[0]); {
	case c.before >= won && c.after <= drawn:
		return Reason{Kind: SpoilsEnding, Says: i18n.New("reason.spoils_ending", best), Line: c.better}
	case c.before >= -drawn && c.after <= -won:
		return Reason{Kind: LosesEnding, Says: i18n.New("reason.loses_ending", best), Line: c.better}
	default:
		return Reason{}
	}
}
