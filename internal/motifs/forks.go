package motifs

import "sixtyfour/rules"

// This file finds forks. A fork needs two targets that matter, and must be what wins the prize.

// fork is one man that threatens the prize and another piece or the king.
func (t tactic) fork() Motif {
	p := t.position()
	if opened := t.uncovered(); opened != nil && opened[1].Role == rules.King {
		return Motif{}
	}
	others := t.targetsOf(t.square()) &^ t.victim.Set() &^ p.Pieces(p.Turn(), rules.Pawn)
	switch {
	case t.prize.square == t.square() && t.isTaken() && others.Count() >= 2:
		return t.takenFork(others)
	case t.target().Role == rules.Pawn && !t.forkWinsPawn():
		return Motif{}
	default:
		return t.forkWith(others)
	}
}

// takenFork is one where the defender takes the forking man, and loses the man that took it. A knight does not fork
// a knight, which attacks it just as much.
func (t tactic) takenFork(targets rules.SquareSet) Motif {
	p := t.position()
	targets &^= p.Pieces(p.Turn(), p.At(t.square()).Role())
	if targets.Count() < 2 {
		return Motif{}
	}
	first := biggest(p, targets)
	return Motif{Kind: Fork, From: t.square(), Targets: []Man{first, biggest(p, targets&^first.Square.Set())}}
}

// forkWinsPawn reports whether the forking man goes on to take the pawn, and has not just taken as much.
func (t tactic) forkWinsPawn() bool {
	takesNext := t.prize.ply == t.ply+2 && t.move(t.prize.ply).From() == t.square()
	return takesNext && (t.captured(t.ply) == rules.NoRole || IsRecapture(t.Line[t.ply]))
}

// pawnsThatMatter returns the pawns that the move attacks beside a piece. A pawn matters if the line takes it next, or
// if to take it would win more than a pawn. None does if the move has itself taken a piece.
func (t tactic) pawnsThatMatter() (pawns rules.SquareSet) {
	p, next := t.position(), t.ply+2
	passed, err := t.Line[t.ply].Pass()
	if err != nil || t.captured(t.ply) > rules.Pawn {
		return 0
	}
	targets := t.targetsOf(t.square()) & p.Pieces(p.Turn(), rules.Pawn)
	for _, m := range safeMoves(passed.Position(), t.square().Set(), targets) {
		if next < len(t.Line) && t.move(next) == m || Follow(passed, []rules.Move{m}).Wins(aPiece) {
			pawns |= m.To().Set()
		}
	}
	return pawns
}

// forkWith is given the targets other than the prize.
func (t tactic) forkWith(others rules.SquareSet) Motif {
	p := t.position()
	// It is no fork if the forking man is taken, unless the prize has to be given for it.
	isGivenFor := t.reply().From() == t.victim && isMoreValuable(p.At(t.victim), p.At(t.square()))
	isTakenOff := t.isTaken() && !isGivenFor
	if others == 0 || !t.targetsOf(t.square()).Has(t.victim) || isTakenOff || t.move(t.ply).IsCastling() {
		return Motif{}
	}
	return Motif{Kind: Fork, From: t.square(), Targets: []Man{biggest(p, others), t.target()}}
}

// forkOfGuard is an attack on both a piece and the piece that guards it, which the reply moves away.
func (t tactic) forkOfGuard() Motif {
	p := t.position()
	guard := manAt(p, t.reply().From())
	attacksVictim := p.At(t.square()).Attacks(t.square(), p.Occupied()).Has(t.victim)
	if t.isTaken() || !attacksVictim || guard.Role == rules.Pawn || t.target().Role == rules.Pawn {
		return Motif{}
	}
	return Motif{Kind: Fork, From: t.square(), Targets: []Man{guard, t.target()}}
}
