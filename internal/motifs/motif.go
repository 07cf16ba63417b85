// Package motifs names what happens in a line of play: the tactic by which it wins material or mates,
// and plain facts such as a new passed pawn. It trusts that the line is the best play, and reports only what the
// board bears out. It searches only to find what a move threatens, and why a natural defence fails.
package motifs

import (
	"slices"

	"sixtyfour/rules"
)

// Kind is a kind of motif. The values are stored.
type Kind string

// The tactics.
const (
	FreePiece        Kind = "hanging" // it can be taken at once, with a gain
	Recapture        Kind = "recapture"
	BadTrade         Kind = "bad-trade" // the other side has just captured, with a more valuable piece
	Fork             Kind = "fork"
	Pin              Kind = "pin"
	Skewer           Kind = "skewer"
	DiscoveredAttack Kind = "discovered-attack"
	TrappedPiece     Kind = "trapped-piece"
	RemovedDefender  Kind = "removing-the-defender"
	Promotion        Kind = "promotion"
	WinsMaterial     Kind = "material" // by none of the above
	Mate             Kind = "mate"
	BackRankMate     Kind = "back-rank-mate"
	SmotheredMate    Kind = "smothered-mate"
	PerpetualCheck   Kind = "perpetual-check"
	Draw             Kind = "draw" // by a stalemate
)

// The plain facts.
const (
	MateThreat   Kind = "mate-threat"
	KingHunt     Kind = "king-attack" // by checks
	OpenedKing   Kind = "king-cover"
	LostCastling Kind = "castling"
	PassedPawn   Kind = "passed-pawn"
	WeakPawns    Kind = "weak-pawns"
	QueenTrade   Kind = "queen-trade"
	PawnEnding   Kind = "pawn-ending"
	Threat       Kind = "threat"       // of a tactic
	Defence      Kind = "defence"      // a man or a square is guarded
	Tempo        Kind = "tempo"        // a piece is attacked
	Invasion     Kind = "invasion"     // by a rook
	KingAdvance  Kind = "king-advance" // in an ending
	Opposition   Kind = "opposition"
	DoubleAttack Kind = "double-attack" // two threats that are no plain fork
	Capture      Kind = "capture"       // that need not win anything in the end
	Outpost      Kind = "outpost"
)

// The kinds that only stored exercises have.
const (
	Castling      Kind = "safe-king"
	PawnBreak     Kind = "pawn-break"
	TimelyCapture Kind = "timely-capture"
)

// IsMate reports whether a kind is one of the mates.
func (k Kind) IsMate() bool { return k == Mate || k == BackRankMate || k == SmotheredMate }

// IsNamedTactic reports whether a kind is a way of winning material that has a name of its own.
func (k Kind) IsNamedTactic() bool {
	return slices.Contains([]Kind{Fork, Pin, Skewer, DiscoveredAttack, TrappedPiece, RemovedDefender}, k)
}

// Man is a piece or a pawn on its square.
type Man struct {
	Role   rules.Role
	Square rules.Square
}

func manAt(p *rules.Position, s rules.Square) Man { return Man{p.At(s).Role(), s} }

// Motif is one thing that a line does. The zero value is none.
type Motif struct {
	Kind Kind
	// Ply is the index of the move in the line that makes it.
	Ply int
	// Targets are what that move is aimed at, where they stand when it is made. The last is the one that
	// is won, unless another is given in its place.
	Targets []Man
	// From is the square of the piece that attacks the targets, after the move. If the move itself takes the
	// target, it is the square that the move starts from.
	From rules.Square
	// Won is the material that it wins, and Given what that costs, without even trades. The most valuable come first.
	Won, Given []rules.Role
	// Prize has the square, at the line's start, of the man that it wins, or of those that it threatens.
	Prize rules.SquareSet
	// End is the index of the move that completes it.
	End int
	// Defence is the natural answer to the move, and then what is wrong with that. It is set where the motif's name
	// does not tell.
	Defence Line
	// Threat is what the move threatens, if that is its point. It starts after a pass.
	Threat Line
}

// Net returns what the motif gains, in pawns.
func (m Motif) Net() int { return worth(m.Won) - worth(m.Given) }

// IsAimedAtPawn reports whether one of a motif's targets is only a pawn.
func (m Motif) IsAimedAtPawn() bool {
	return slices.ContainsFunc(m.Targets, func(man Man) bool { return man.Role == rules.Pawn })
}
