package review

import (
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/recordings"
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
	// isBlunder is false for a mistake or an inaccuracy.
	isBlunder bool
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
	c := &comparison{
		played: append(motifs.Line{game}, v.Refutation...), refutation: v.Refutation, better: v.Better,
		before: before, after: -after, isBlunder: v.Mark == recordings.Blunder,
	}
	for _, find := range c.finders() {
		if reason := c.plainer(find()); reason.Kind != "" && !c.isSidePoint(reason) {
			return c.withOtherLine(reason)
		}
	}
	return Reason{}
}

// finders are tried in turn, from the weightiest reason to the slightest.
func (c *comparison) finders() []func() Reason {
	return []func() Reason{
		c.quickMate, c.plainPerpetual, c.piece, c.pieceAtOnce, c.mate, c.laterPiece, c.pawn, c.takenAtOnce,
		c.slowPiece, c.perpetual, c.strongPoint, c.threat, c.slowPawn, c.fact, c.kingWalk, c.preparedPawn,
		c.wrongRecapture, c.poorTrade, c.smallPoint, c.ending,
	}
}

// losesMostlyALead reports whether more of the change lies above an even game than below it. Then it is likelier that
// a chance was missed than that one was given.
func (c *comparison) losesMostlyALead() bool { return c.before > -c.after }

func reasonFor(line motifs.Line, m motifs.Motif, missed bool) Reason {
	if m.Kind == "" {
		return Reason{}
	}
	return Reason{kindOf(m.Kind, missed), reasonSentence(line, m, missed, sentenceOf(line, m)), m, line}
}

// quickMate leaves a long mate to be named only if its line does not begin by taking a free piece.
func (c *comparison) quickMate() Reason {
	r := c.mate()
	isLong := max(allowedMate(c.before, c.after), missedMate(c.before, c.after)) > longestMarkedMate
	if isLong && len(r.Line) > 0 && exchangeOf(r.Line[0]) > 1 {
		return Reason{}
	}
	return r
}

func (c *comparison) mate() Reason {
	line, missed := c.refutation, false
	moves := allowedMate(c.before, c.after)
	if moves == 0 {
		line, missed, moves = c.better, true, missedMate(c.before, c.after)
	}
	// With hardly a piece left, a far mate only says that the ending is won.
	const farMate, mostPieces = 8, 2
	if moves == 0 || len(line) == 0 || moves >= farMate && motifs.PieceCount(line[0].Before().Position()) <= mostPieces {
		return Reason{}
	}
	m := line.Mate()
	return Reason{kindOf(m.Kind, missed), reasonSentence(line, m, missed, mateSentence(line, moves)), m, line}
}

// plainPerpetual leaves a missed one that needs preparing to be named only if nothing is lost.
func (c *comparison) plainPerpetual() Reason {
	if r := c.perpetual(); r.Motif.Ply == 0 || !r.Kind.IsMiss() {
		return r
	}
	return Reason{}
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

// fact names a plain thing that one line has and the other has not.
func (c *comparison) fact() Reason {
	mover := c.better[0].Before().Position().Turn()
	onlyIn := func(line, other motifs.Line, side rules.Color) motifs.Motif {
		others := other.Facts(side)
		for _, fact := range line.Facts(side) {
			isInBoth := slices.ContainsFunc(others, func(o motifs.Motif) bool { return o.Kind == fact.Kind })
			if !isInBoth && c.matters(fact, line[fact.Ply].Position().MaterialLead(side)) {
				return fact
			}
		}
		return motifs.Motif{}
	}
	allowed := c.allowedFact(onlyIn(c.played, c.better, mover.Other()))
	missed := reasonFor(c.better, onlyIn(c.better, c.played, mover), true)
	if c.losesMostlyALead() && missed.Kind != "" {
		return missed
	}
	if c.losesMostlyALead() && c.after > 0 {
		return Reason{}
	}
	return allowed
}

// allowedFact leaves the bad move out of the sentence, unless that move makes the fact itself.
func (c *comparison) allowedFact(fact motifs.Motif) Reason {
	if fact.Ply == 0 {
		return reasonFor(c.played, fact, false)
	}
	fact.Ply, fact.End = fact.Ply-1, fact.End-1
	return reasonFor(c.refutation, fact, false)
}

// matters keeps a fact only if it can account for the change. Unless it threatens mate, the lines must not differ by a
// piece at first. The side that the fact helps has a lead of so many pawns once it holds.
func (c *comparison) matters(fact motifs.Motif, lead int) bool {
	gap := c.better.Gain(3).Soon - c.played.Gain(3).Soon
	isEven := max(gap, -gap) <= 1
	isDirect, isSmall := isEven && fact.Ply <= 2, c.before-c.after <= mostChangeByPawn
	staysEven := c.better.Gain(later).Lasting-c.played.Gain(later).Lasting <= 1
	switch fact.Kind {
	case motifs.MateThreat:
		return fact.Ply <= 1
	case motifs.PawnEnding:
		return isEven
	case motifs.KingHunt:
		return isDirect
	case motifs.PassedPawn:
		return isDirect && isSmall
	case motifs.QueenTrade:
		return isEven && isSmall && staysEven && lead > 0
	default:
		return isDirect && isSmall && staysEven
	}
}

// wrongRecapture is one where the better move takes back too.
func (c *comparison) wrongRecapture() Reason {
	isSameMan := c.played[0].LastMove().From() == c.better[0].LastMove().From()
	if isSameMan || !motifs.IsRecapture(c.played[0]) || !motifs.IsRecapture(c.better[0]) {
		return Reason{}
	}
	return Reason{Kind: WrongRecapture, Says: i18n.New("reason.wrong_recapture", san(c.better[0])), Line: c.better}
}

// fewPieces counts both sides' pieces, without kings and pawns.
const fewPieces = 4

// ending speaks of a result that has changed, with few pieces left.
func (c *comparison) ending() Reason {
	const won, drawn = 220, 80 // centipawns
	if motifs.PieceCount(c.better[0].Before().Position()) > fewPieces {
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
