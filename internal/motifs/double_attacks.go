package motifs

import "sixtyfour/rules"

// This file finds a quiet move that makes two threats, where those are no plain fork.

// DoubleAttack finds a first move that attacks a piece and threatens a fork, or that puts two men in danger and wins
// one of them against every defence.
func (l Line) DoubleAttack() Motif {
	t := tactic{Line: l}
	if len(l) < 2 || l.isForcing(0) || t.isTaken() {
		return Motif{}
	}
	if motif := t.attackAndFork(anySquare); motif.Kind != "" {
		return motif
	}
	p := t.position()
	// The man counts as attacking through its own side's men, as the back of a battery does.
	targets := t.newTargets() & p.At(t.square()).Attacks(t.square(), p.Side(p.Turn()))
	if targets.Count() < 2 || !l.Wins(1) {
		return Motif{}
	}
	first := biggest(p, targets)
	both := []Man{first, biggest(p, targets&^first.Square.Set())}
	return Motif{Kind: DoubleAttack, From: t.square(), Targets: both, Prize: targets, End: 1}
}

// newTargets returns the men that can be taken with a gain after the move, and could not before.
func (t tactic) newTargets() (targets rules.SquareSet) {
	p := t.position()
	passed, err := p.Pass()
	for s := range p.Side(p.Turn()).All() {
		isAttacked := p.Attackers(s, p.Turn().Other(), p.Occupied()) != 0
		if err == nil && isAttacked && GainOn(&passed, s) > 0 && GainOn(t.before(t.ply), s) == 0 {
			targets |= s.Set()
		}
	}
	return targets
}

// attackAndFork is a move that attacks a piece, with a man that threatens to fork two others from one of some squares.
func (t tactic) attackAndFork(squares rules.SquareSet) Motif {
	p := t.position()
	pawns := p.Pieces(p.Turn(), rules.Pawn)
	attacked := t.newTargets() &^ pawns
	passed, err := t.Line[t.ply].Pass()
	if err != nil || attacked == 0 {
		return Motif{}
	}
	for _, m := range safeMoves(passed.Position(), t.square().Set(), squares&^attacked) {
		fork := Follow(passed, []rules.Move{m})
		forked := threats(fork.end(), m.Lands()) &^ pawns &^ attacked
		if forked.Count() >= 2 && cheapestCapture(fork.end(), m.Lands()) == rules.NoMove {
			target := biggest(p, attacked)
			t.victim = target.Square
			return Motif{Kind: DoubleAttack, From: t.attacker(), Targets: []Man{target}, Threat: fork, End: 1}
		}
	}
	return Motif{}
}
