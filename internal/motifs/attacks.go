package motifs

import "sixtyfour/rules"

// This file finds the pieces that a line attacks, where no tactic wins them at once.

// Attack finds a first move that attacks a piece or two men, so that the defender has to see to that. The king counts
// as one of two. A second target may also stand behind the first.
func (l Line) Attack() Motif {
	t := tactic{Line: l}
	if len(l) < 2 || t.isTraded() || l.move(0).IsCastling() {
		return Motif{}
	}
	p := t.position()
	direct, targets := p.At(t.square()).Attacks(t.square(), p.Occupied()), t.attackedAnew()
	first := biggest(p, targets)
	second := biggest(p, targets&direct&^first.Square.Set())
	t.victim = first.Square
	switch {
	case direct.Has(first.Square) && second.Role != rules.NoRole:
		return Motif{Kind: DoubleAttack, From: t.square(), Targets: []Man{first, second}, End: 1}
	case first.Role <= rules.Pawn || p.InCheck():
		return Motif{}
	default:
		return t.attackOnOne()
	}
}

// attackedAnew returns the men that the move puts in danger by attacking them, and not by removing a guard.
func (t tactic) attackedAnew() (targets rules.SquareSet) {
	inDanger := t.newTargets()
	if p := t.position(); p.InCheck() {
		inDanger = threats(p, t.square())
	}
	for s := range inDanger.All() {
		if t.victim = s; t.bringsAttacker() {
			targets |= s.Set()
		}
	}
	return targets
}

// attackOnOne tells whether the victim is pinned, or has a man behind it that could be won.
func (t tactic) attackOnOne() Motif {
	p, m := t.position(), Motif{Kind: Tempo, From: t.attacker(), Targets: []Man{t.target()}, End: 1}
	back := behind(p, t.square(), t.victim)
	switch by := pinner(p, t.victim); {
	case t.takesPinner(by): // it is only an attack
	case by == t.square():
		m.Kind, m.Targets = Pin, []Man{manAt(p, back), t.target()}
	case by != rules.NoSquare:
		m.Kind = Pin
	case back != rules.NoSquare && isLooseWithout(p, back, t.victim):
		if m.Targets = append(m.Targets, manAt(p, back)); p.At(back).Role() != rules.Pawn {
			m.Kind = Skewer
		}
	}
	return m
}

// isLooseWithout reports whether a man has no defender but the one on another square.
func isLooseWithout(p *rules.Position, s, defender rules.Square) bool {
	return p.Attackers(s, p.At(s).Color(), p.Occupied())&^defender.Set() == 0
}

// Hunt finds a move that attacks a piece which is hard to save, and which the line goes on to win. It is the first
// move, or the second if the first attacks too or leaves no choice.
func (l Line) Hunt() Motif {
	const plies = 9
	all := l.First(plies + 1).captures(Question{})
	for _, c := range all.withoutEvenTrades() {
		isWon := c.isAttackers() && c.role != rules.Pawn && all.gainIn(c.exchange) > 0
		if !isWon || c.ply >= plies || l.Gain(c.ply+2).Soon <= 0 {
			continue
		}
		if motif := l.huntOf(c); motif.Kind != "" {
			return motif
		}
	}
	return Motif{}
}

func (l Line) huntOf(prize capture) Motif {
	for ply := 0; ply < min(prize.ply, 3); ply += 2 {
		isDirect := ply == 0 || l.keepsForcing(ply) && (!IsCapture(l[0]) || l.Choices(ply) == 0)
		if t := l.tacticAt(ply, prize); isDirect && t.attacksVictim() && t.isHardToSave() {
			return Motif{
				Kind: WinsMaterial, Ply: ply, End: prize.ply, Targets: []Man{t.target()}, From: t.attacker(),
				Prize: prize.origin.Set(),
			}
		}
	}
	return Motif{}
}

// isHardToSave reports whether the victim has at most one safe square and nothing to take, or whether every defence
// loses more than a pawn.
func (t tactic) isHardToSave() bool {
	p, flights := t.position(), t.flights()
	isCornered := len(flights) == 0 || len(flights) == 1 && p.Captured(flights[0]) == rules.NoPiece
	return isCornered || concedes(*p, aPiece-p.MaterialLead(p.Turn()))
}
