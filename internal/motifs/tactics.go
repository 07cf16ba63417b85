package motifs

import "sixtyfour/rules"

// tactic asks whether one of the attacker's moves is what wins the prize.
type tactic struct {
	Line
	ply    int
	victim rules.Square // where the prize stands after that move
	prize  capture
}

func (t tactic) position() *rules.Position { return t.after(t.ply) }
func (t tactic) square() rules.Square      { return t.move(t.ply).Lands() }
func (t tactic) target() Man               { return manAt(t.position(), t.victim) }

// reply returns the defender's answer. There is one, because the prize is taken later.
func (t tactic) reply() rules.Move { return t.move(t.ply + 1) }

// isTaken reports whether the line goes on by taking the man that has moved.
func (t tactic) isTaken() bool { return t.ply+1 < len(t.Line) && t.reply().To() == t.square() }

// find tries the plainest tactics first.
func (t tactic) find() Motif {
	// A trapped queen is the point of a move, whatever else that attacks.
	if motif := t.trap(); motif.Kind != "" && t.target().Role == rules.Queen && t.pin().Kind == "" {
		return motif
	}
	return firstOf(t.fork, t.discovery, t.skewer, t.pin, t.removedDefender, t.trap, t.costlyFlight)
}

func firstOf(finders ...func() Motif) Motif {
	for _, find := range finders {
		if motif := find(); motif.Kind != "" {
			return motif
		}
	}
	return Motif{}
}

// targetsOf returns the men that the attacker's man on a square attacks after the move, and that could be won.
func (t tactic) targetsOf(from rules.Square) (targets rules.SquareSet) {
	p := t.position()
	passed, err := p.Pass()
	if err != nil { // with a check on the board, no capture can be tried out
		return threats(p, from)
	}
	for s := range (p.At(from).Attacks(from, p.Occupied()) & p.Side(p.Turn())).All() {
		if GainOn(&passed, s) > 0 {
			targets |= s.Set()
		}
	}
	return targets
}

// attacksVictim reports whether the move brings a new attacker to bear on the victim, and so threatens to win it.
func (t tactic) attacksVictim() bool {
	passed, err := t.position().Pass()
	isNew := err == nil && t.bringsAttacker()
	return isNew && GainOn(&passed, t.victim) > GainOn(t.before(t.ply), t.victim) && !t.isTraded()
}

// bringsAttacker reports whether the victim is attacked from a square that it was not attacked from before the move.
func (t tactic) bringsAttacker() bool {
	before := t.before(t.ply)
	attackers := func(p *rules.Position) rules.SquareSet { return p.Attackers(t.victim, before.Turn(), p.Occupied()) }
	return attackers(t.position())&^attackers(before) != 0
}

// isTraded reports whether the man that has moved is taken at once, and the defender does not lose by that.
func (t tactic) isTraded() bool { return t.isTaken() && Exchange(t.position(), t.reply()) >= 0 }

// threats returns the defender's men that the attacker's man on a square threatens: the king, what is more
// valuable than itself, and what is attacked more often than it is defended.
func threats(p *rules.Position, from rules.Square) (threatened rules.SquareSet) {
	attacker, occupied := p.At(from), p.Occupied()
	for s := range (attacker.Attacks(from, occupied) & p.Side(attacker.Color().Other())).All() {
		attackers := p.Attackers(s, attacker.Color(), occupied).Count()
		defenders := p.Attackers(s, attacker.Color().Other(), occupied).Count()
		if isMoreValuable(p.At(s), attacker) || attackers > defenders {
			threatened |= s.Set()
		}
	}
	return threatened
}

// Threatened returns the biggest man, other than the king, that the man on a square threatens.
func Threatened(p *rules.Position, from rules.Square) (target Man, found bool) {
	threatened := threats(p, from) &^ p.King(p.At(from).Color().Other()).Set()
	return biggest(p, threatened), threatened != 0
}

func isMoreValuable(a, b rules.Piece) bool {
	return b.Role() != rules.King && (a.Role() == rules.King || a.Role().Value() > b.Role().Value())
}

// biggest returns the most valuable man on some squares.
func biggest(p *rules.Position, squares rules.SquareSet) (best Man) {
	for s := range squares.All() {
		if p.At(s).Role() > best.Role {
			best = manAt(p, s)
		}
	}
	return best
}

// costlyFlight is an attack on a piece that can step aside, but not for free: mate is threatened too, or a pawn is, or
// the piece has to guard something.
func (t tactic) costlyFlight() Motif {
	if t.target().Role == rules.Pawn {
		return Motif{}
	}
	if t.attacksVictim() && threatensMate(t.position()) {
		return Motif{Kind: MateThreat, From: t.attacker(), Targets: []Man{t.target()}}
	}
	tied, fork := t.tiedPiece(), t.forkWith(t.pawnsThatMatter())
	if fork.Kind == "" || tied.Defence.Mates() {
		return tied
	}
	return fork
}

// uncovered returns the attacker's man whose line the move opens, and the biggest man that it then threatens.
func (t tactic) uncovered() []Man {
	before, p := t.before(t.ply), t.position()
	var found []Man
	for s := range (p.Side(before.Turn()) & before.Side(before.Turn()) &^ t.square().Set()).All() {
		opened := p.At(s).Attacks(s, p.Occupied()) &^ p.At(s).Attacks(s, before.Occupied())
		if opened != 0 {
			opened &= t.targetsOf(s)
		}
		if opened != 0 && (found == nil || opened.Has(t.victim)) {
			found = []Man{manAt(p, s), biggest(p, opened)}
		}
	}
	return found
}

// discovery is a move that does one thing while the piece behind it does another. One of them is aimed at the prize.
func (t tactic) discovery() Motif {
	p, opened := t.position(), t.uncovered()
	takesMore := t.captured(t.ply).Value() > t.prize.role.Value()
	if opened == nil || takesMore || t.move(t.ply).IsCastling() {
		return Motif{}
	}
	piece, target := opened[0], opened[1]
	own := t.targetsOf(t.square())
	isForcing := own&^t.victim.Set() != 0 || t.captured(t.ply) != rules.NoRole
	others := own &^ t.victim.Set() &^ p.Pieces(p.Turn(), rules.Pawn)
	switch {
	case target.Square == t.victim && others != 0 && !p.InCheck():
		return Motif{Kind: DiscoveredAttack, From: piece.Square, Targets: []Man{target, biggest(p, others)}}
	case target.Square == t.victim && target.Role != rules.Pawn && isForcing:
		return Motif{Kind: DiscoveredAttack, From: piece.Square, Targets: []Man{target}}
	case target.Square != t.victim && target.Role > rules.Pawn && own.Has(t.victim):
		return Motif{Kind: DiscoveredAttack, From: piece.Square, Targets: []Man{target, t.target()}}
	default:
		return Motif{}
	}
}

// behind returns the defender's man that the one in front shields from an attacker, or NoSquare.
func behind(p *rules.Position, attacker, front rules.Square) rules.Square {
	piece := p.At(attacker)
	withFront := piece.Attacks(attacker, p.Occupied())
	shielded := piece.Attacks(attacker, p.Occupied()&^front.Set()) &^ withFront & p.Side(p.At(front).Color())
	if !withFront.Has(front) || shielded == 0 {
		return rules.NoSquare
	}
	return shielded.First()
}

// skewer is an attack on a man that steps aside, and so gives up the prize behind it. If that is worth more, the
// man in front was pinned.
func (t tactic) skewer() Motif {
	p, front := t.position(), t.reply().From()
	if t.isTaken() || behind(p, t.square(), front) != t.victim || t.move(t.prize.ply).From() != t.square() {
		return Motif{}
	}
	if isMoreValuable(p.At(t.victim), p.At(front)) {
		return Motif{Kind: Pin, From: t.square(), Targets: []Man{manAt(p, front), t.target()}}
	}
	if p.At(front).Role() == rules.Pawn {
		return Motif{}
	}
	return Motif{Kind: Skewer, From: t.square(), Targets: []Man{manAt(p, front), t.target()}}
}

// pinner returns the square of a piece that pins a man to the king, to something more valuable, or to an undefended
// piece of the same value. It returns NoSquare if there is none.
func pinner(p *rules.Position, front rules.Square) rules.Square {
	for s := range p.Attackers(front, p.At(front).Color().Other(), p.Occupied()).All() {
		back := behind(p, s, front)
		if back == rules.NoSquare || isMoreValuable(p.At(front), p.At(back)) || p.At(back).Role() == rules.Pawn {
			continue
		}
		isLoose := isLooseWithout(p, back, front)
		if isLoose || isMoreValuable(p.At(back), p.At(s)) && isMoreValuable(p.At(back), p.At(front)) {
			return s
		}
	}
	return rules.NoSquare
}

// pin is an attack on the prize that it cannot run from, because it is pinned.
func (t tactic) pin() Motif {
	p := t.position()
	by := pinner(p, t.victim)
	attacks := p.At(t.square()).Attacks(t.square(), p.Occupied()).Has(t.victim) || t.attacksVictim()
	// A pinned man may sell itself dearly, but if it gets away for longer, it is not the pin that wins it.
	isHeld := t.prize.square == t.victim || t.prize.square == by || t.prize.ply == t.ply+2
	isTakenOff := t.isTaken() && t.reply().From() != t.victim
	if by == rules.NoSquare || !attacks || !isHeld || isTakenOff || t.target().Role == rules.Pawn || t.takesPinner(by) {
		return Motif{}
	}
	if !t.staysPinned() {
		return Motif{}
	}
	if by == t.square() { // a pin that the move makes names what is behind
		return Motif{Kind: Pin, From: by, Targets: []Man{manAt(p, behind(p, by, t.victim)), t.target()}}
	}
	return Motif{Kind: Pin, From: by, Targets: []Man{t.target()}}
}

// staysPinned reports whether the victim has no turn to get away before it is taken.
func (t tactic) staysPinned() bool {
	for ply := t.ply + 2; ply < t.exchangeStart(t.prize); ply += 2 {
		later := t.after(ply)
		if later.At(t.victim) != t.position().At(t.victim) || pinner(later, t.victim) == rules.NoSquare {
			return false
		}
	}
	return true
}

// takesPinner reports whether the victim can take a more valuable piece that pins it, which makes that no pin.
func (t tactic) takesPinner(by rules.Square) bool {
	p, victim := t.position(), t.position().At(t.victim)
	return by != rules.NoSquare && victim.Attacks(t.victim, p.Occupied()).Has(by) && isMoreValuable(p.At(by), victim)
}

// defenderIsPinned reports whether the move takes a man whose defenders are all pinned.
func (t tactic) defenderIsPinned() bool {
	p := t.position()
	defenders := p.Attackers(t.square(), p.Turn(), p.Occupied())
	if p.Attackers(t.square(), p.Turn().Other(), p.Occupied()) != 0 {
		defenders &^= p.King(p.Turn()).Set()
	}
	for s := range defenders.All() {
		if by := pinner(p, s); by == rules.NoSquare || by == t.square() {
			return false
		}
	}
	return defenders != 0 && !t.isTaken()
}

// removedDefender is a move that takes a defender of the prize, or forces one away. Deep in a line, that is no
// more than the next step.
func (t tactic) removedDefender() Motif {
	before, p := t.before(t.ply), t.position()
	fallsNext := t.exchangeStart(t.prize) == t.ply+2 && t.ply+2 < len(t.Line)
	if t.ply > 2 || !fallsNext || t.prize.square != t.victim || t.square() == t.victim {
		return Motif{}
	}
	defenders, later := before.Attackers(t.victim, p.Turn(), before.Occupied()), t.after(t.ply+1)
	isDrivenOff := defenders.Has(t.reply().From()) && t.replyLeavesVictim()
	fallsAnyway := isMoreValuable(later.At(t.victim), later.At(t.move(t.ply+2).From()))
	if fallsAnyway || !defenders.Has(t.square()) && !isDrivenOff {
		return Motif{}
	}
	if fork := t.forkOfGuard(); isDrivenOff && fork.Kind != "" {
		return fork
	}
	return Motif{Kind: RemovedDefender, From: t.move(t.ply + 2).From(), Targets: []Man{t.target()}}
}

// replyLeavesVictim reports whether the reply takes back or flees, to a square from which it does not guard the victim.
func (t tactic) replyLeavesVictim() bool {
	later, reply := t.after(t.ply+1), t.reply()
	isForced := t.isTaken() || threats(t.position(), t.square()).Has(reply.From())
	return isForced && !later.Attackers(t.victim, t.position().Turn(), later.Occupied()).Has(reply.Lands())
}

// trap is a threat to a piece that has no safe square. If that is because it is pinned to its king, it is a pin.
func (t tactic) trap() Motif {
	p := t.position()
	passed, err := p.Pass()
	if err != nil || t.target().Role == rules.Pawn || GainOn(&passed, t.victim) < 2 {
		return Motif{}
	}
	if t.flights() != nil || t.fleesForAPawn() {
		return Motif{}
	}
	if by := pinner(p, t.victim); by != rules.NoSquare && behind(p, by, t.victim) == p.King(p.Turn()) {
		return t.pin()
	}
	return Motif{Kind: TrappedPiece, From: t.attacker(), Targets: []Man{t.target()}}
}

// attacker returns the square of a man that attacks the victim: the one that has moved, if that does.
func (t tactic) attacker() rules.Square {
	p := t.position()
	attackers := p.Attackers(t.victim, p.Turn().Other(), p.Occupied())
	if attackers.Has(t.square()) {
		return t.square()
	}
	return attackers.First()
}
