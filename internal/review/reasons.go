package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file chooses the reason for a mark. Each of the two lines gives its best reason, and the weightier one leads.

// Reason is why a move is bad: the biggest thing that differs between the line that follows it and the
// better line. The zero value is none.
type Reason struct {
	Kind Kind
	// Says is one or two plain sentences. It names the better move only if the kind is a miss.
	Says *i18n.Phrase
	// Also says what the other line does. It is nil if that adds nothing.
	Also *i18n.Phrase
	// Allowed says only what the move allows, and so does not give the better move away. It may be nil.
	Allowed *i18n.Phrase
	// Motif is what happens in Line. That is mostly the better line if the kind is a miss, and else the refutation. It
	// starts with the bad move if that makes the motif itself, and is a single capture that the refutation puts off if
	// that is the point. A reason without a motif has the better line.
	Motif motifs.Motif
	Line  motifs.Line
	// sentence is the part of Says that tells the motif's first move. It is all that is kept when the reason is told
	// beside another, and is nil if it cannot be.
	sentence *i18n.Phrase
	// told is the last ply of Line that the sentence tells.
	told   int
	weight weight
}

// Whole returns all that a reason says, or nil.
func (r *Reason) Whole() *i18n.Phrase {
	if r.Also == nil {
		return r.Says
	}
	return i18n.Compose("reason.both", r.Says, r.Also)
}

// NamesBetterMove reports whether the whole reason does.
func (r *Reason) NamesBetterMove() bool { return r.Kind.IsMiss() || r.Also != nil }

// weight is how much a sort of reason explains.
type weight int

const (
	// aside is what a sound move does in any case. It is told only beside another reason.
	aside weight = iota + 1
	// plain is what a line does when it wins nothing.
	plain
	// likely is what a line's first moves threaten or take. The scores have to vouch for the rest.
	likely
	// pawn, piece and final are what a line proves: a win of material, or the end of the game.
	pawn
	piece
	final
)

// finder returns a reason in one of the two lines, or the zero value.
type finder func(branch) Reason

// finders lists them from the weightiest to the slightest.
var finders = []struct {
	weight weight
	finds  []finder
}{
	{final, []finder{branch.mate, branch.perpetual}},
	{piece, []finder{branch.pieceWin, branch.sureTactic, branch.missedRecapture, branch.postponedPiece}},
	{pawn, []finder{
		branch.promotion, branch.discoveredCheck, branch.pawnWin, branch.huntedPiece, branch.pawnWithTempo, branch.quickPawn,
	}},
	{likely, []finder{
		branch.threat, branch.takenPiece, branch.breakthrough, branch.sacrifice, branch.doubleAttack, branch.kingChase,
		branch.distantDraw, branch.ending, branch.slowWin, branch.unguarded, branch.postponedPawn,
	}},
	{plain, []finder{
		branch.spoiltPawns, branch.lostSquare, branch.pawnRun, branch.fact, branch.poorTrade, branch.attack,
		branch.goodQueenTrade, branch.secondAttack, branch.takenPawn, branch.invasion, branch.outpost, branch.openFile,
	}},
	{aside, []finder{branch.queenTrade, branch.defence, branch.rescue, branch.pawnBreak, branch.development}},
}

// explain finds the reason why a game's last move is bad, given the evaluations before and after it.
func explain(game *rules.Game, v *Verdict, before, after Evaluation) Reason {
	if game.Outcome().Reason == rules.Stalemate {
		says, draw := i18n.New("review.gives_stalemate"), motifs.Motif{Kind: motifs.Draw}
		return Reason{Kind: GivesStalemate, Says: says, Motif: draw, Line: motifs.Line{game}, Allowed: says}
	}
	if len(v.Better) == 0 {
		return Reason{}
	}
	c := compare(game, v, before, after)
	allowed, missed := c.branch(false).reason(), c.branch(true).reason()
	main, other := allowed, missed
	if c.leads(&missed, &allowed) {
		main, other = missed, allowed
	}
	if !c.isEnough(&main, &other) {
		return c.withWonEnding(Reason{})
	}
	if addsTo(&other, &main) {
		main.Also = besideSentence(&other)
	}
	r := c.withWonEnding(c.withWrongRecapture(main))
	if !main.Kind.IsMiss() || main.Also != nil {
		r.Allowed = allowed.Says
	}
	return r
}

// reason returns the weightiest one that a line has.
func (b branch) reason() Reason {
	if len(b.line) == 0 {
		return Reason{}
	}
	for _, group := range finders {
		for _, find := range group.finds {
			if r := find(b); r.Kind != "" {
				r.weight = group.weight
				return b.withKingAttack(r)
			}
		}
	}
	return Reason{}
}

// isInMainLine reports whether a reason is from the line that the mistake mostly lies in.
func (c *comparison) isInMainLine(r *Reason) bool { return r.Kind.IsMiss() == c.isMostlyMiss() }

// leads reports whether what a move misses is to be told before what it allows.
func (c *comparison) leads(missed, allowed *Reason) bool {
	missedWeight := missed.weight
	if missedWeight == piece && missed.Motif.End > 0 && !c.isMostlyMiss() {
		missedWeight = pawn // other moves were about as good as the combination
	}
	switch lighter, heavier := min(missedWeight, allowed.weight), max(missedWeight, allowed.weight); {
	case heavier == piece && takenValue(allowed) > max(missed.Motif.Net(), aPiece) && !c.isMostlyMiss():
		return false
	case lighter == final:
		return missed.Motif.Kind.IsMate() && !allowed.Motif.Kind.IsMate()
	case lighter == piece && heavier == piece:
		return c.pieceWorth(missed) > c.pieceWorth(allowed)
	case lighter >= plain && heavier <= pawn && heavier-lighter <= 1:
		return c.isMostlyMiss()
	default:
		return missedWeight > allowed.weight
	}
}

// takenValue returns the value of the man that a reason only says is taken, or 0.
func takenValue(r *Reason) int {
	if r.Motif.Kind != motifs.Capture {
		return 0
	}
	return r.Motif.Targets[0].Role.Value()
}

// pieceWorth is the gain of a reason that wins a piece, in half pawns. It is more if that comes at once, and if it is
// in the line that the mistake mostly lies in.
func (c *comparison) pieceWorth(r *Reason) int {
	worth := 2 * max(r.Motif.Net(), aPiece)
	if isAtOnce(r.Motif) {
		worth += 5
	}
	if c.isInMainLine(r) {
		worth += 3
	}
	return worth
}

// isAtOnce reports whether a line's first move takes a motif's prize, or wins it by a tactic that has a name.
func isAtOnce(m motifs.Motif) bool { return m.End == 0 || m.Ply == 0 && m.Kind.IsNamedTactic() }

// isEnough reports whether the reasons of the two lines explain a move. The slighter they are, the more has to speak
// for them: that the mistake lies mostly in the main one's line, that the other line adds something, or that the move
// is a blunder.
func (c *comparison) isEnough(main, other *Reason) bool {
	isMain, hasOther := c.isInMainLine(main), other.Kind != ""
	switch main.weight {
	case final, piece, pawn:
		return true
	case likely:
		return isMain || hasOther || c.isBlunder || !main.Kind.IsMiss()
	case plain:
		if c.isBlunder {
			return isMain || hasOther || c.isTelling(main)
		}
		return isMain && (hasOther && c.isTelling(main) || c.isWrongRecapture())
	default:
		return false
	}
}

// isTelling reports whether a plain reason says enough by itself. An attack, a capture or a trade of queens
// is found in most lines, good and bad.
func (c *comparison) isTelling(r *Reason) bool {
	isCommon := slices.Contains([]motifs.Kind{motifs.Tempo, motifs.Capture, motifs.QueenTrade}, r.Motif.Kind)
	return !isCommon || c.chasesMovedPiece(r)
}

// addsTo reports whether one line's reason is worth telling after the other's. The more decisive that is, the more it
// takes.
func addsTo(other, main *Reason) bool {
	switch {
	case other.sentence == nil || other.weight <= plain && other.Motif.Ply > 1:
		return false
	case main.weight == final:
		return other.weight >= piece && (main.Kind.IsMiss() || !main.Motif.Kind.IsMate())
	case main.weight == piece && main.Motif.Net() >= rules.Rook.Value():
		return other.weight >= piece || takenValue(other) >= aPiece
	case main.weight == piece && isAtOnce(main.Motif):
		return other.weight >= likely
	default:
		return other.weight > aside || other.Kind.IsMiss() || main.weight <= likely
	}
}
