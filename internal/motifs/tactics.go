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

func (t tactic) find() Motif {
	// A trapped queen is the point of a move, whatever else that attacks.
	if motif := t.trap(); motif.Kind != "" && t.target().Role == rules.Queen && t.pin().Kind == "" {
		return motif
	}
	for _, find := range []func() Motif{t.discovery, t.fork, t.skewer, t.pin, t.removedDefender, t.trap} {
		if motif := find(); motif.Kind != "" {
			return motif
		}
	}
	return Motif{}
}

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

// fork is one man that threatens the prize and another piece or the king.
func (t tactic) fork() Motif {
	p := t.position()
	threatened := threats(p, t.square())
	others := threatened &^ t.victim.Set() &^ p.Pieces(p.Turn(), rules.Pawn)
	// The defender may take the forking man, and lose the man that took it.
	if t.prize.square == t.square() && t.prize.ply == t.ply+2 && others.Count() >= 2 {
		first := biggest(p, others)
		return Motif{Kind: Fork, From: t.square(), Targets: []Man{first, biggest(p, others&^first.Square.Set())}}
	}
	// It is no fork if the forking man is taken, unless the prize has to be given for it.
	isGivenFor := t.reply().From() == t.victim && isMoreValuable(p.At(t.victim), p.At(t.square()))
	isTaken := t.reply().To() == t.square() && !isGivenFor
	if !threatened.Has(t.victim) || others == 0 || isTaken || t.move(t.ply).IsCastling() {
		return Motif{}
	}
	return Motif{Kind: Fork, From: t.square(), Targets: []Man{biggest(p, others), t.target()}}
}

// uncovered returns the attacker's man whose line the move opens, and the biggest man that it then threatens.
func (t tactic) uncovered() []Man {
	before, p := t.before(t.ply), t.position()
	var found []Man
	for s := range (p.Side(before.Turn()) & before.Side(before.Turn()) &^ t.square().Set()).All() {
		opened := threats(p, s) &^ p.At(s).Attacks(s, before.Occupied())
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
	own := threats(p, t.square())
	isForcing := own&^t.victim.Set() != 0 || t.captured(t.ply) != rules.NoRole
	switch {
	case target.Square == t.victim && isForcing:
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
	isTaken := t.reply().To() == t.square()
	if isTaken || behind(p, t.square(), front) != t.victim || t.move(t.prize.ply).From() != t.square() {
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

// pinner returns the square of a piece that pins a man to the king or to something more valuable, or NoSquare.
func pinner(p *rules.Position, front rules.Square) rules.Square {
	for s := range p.Attackers(front, p.At(front).Color().Other(), p.Occupied()).All() {
		back := behind(p, s, front)
		if back == rules.NoSquare || !isMoreValuable(p.At(back), p.At(front)) {
			continue
		}
		if isMoreValuable(p.At(back), p.At(s)) || p.Attackers(back, p.At(back).Color(), p.Occupied()&^front.Set()) == 0 {
			return s
		}
	}
	return rules.NoSquare
}

// pin is an attack on the prize that it cannot run from, because it is pinned.
func (t tactic) pin() Motif {
	p := t.position()
	by := pinner(p, t.victim)
	attacks := p.At(t.square()).Attacks(t.square(), p.Occupied()).Has(t.victim)
	staysOnLine := t.prize.square == t.victim || t.prize.square == by
	if by == rules.NoSquare || !attacks || !staysOnLine || t.target().Role == rules.Pawn {
		return Motif{}
	}
	for ply := t.ply + 2; ply < t.exchangeStart(t.prize); ply += 2 {
		later := t.after(ply)
		if later.At(t.victim) != p.At(t.victim) || pinner(later, t.victim) == rules.NoSquare {
			return Motif{} // it had a turn to get away
		}
	}
	return t.pinBy(by)
}

// pinBy returns the pin of the prize by the piece on a square. A pin that the piece has just made names what is behind.
func (t tactic) pinBy(by rules.Square) Motif {
	if p := t.position(); by == t.square() {
		return Motif{Kind: Pin, From: by, Targets: []Man{manAt(p, behind(p, by, t.victim)), t.target()}}
	}
	return Motif{Kind: Pin, From: by, Targets: []Man{t.target()}}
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
	isTakenBack := t.ply+1 < len(t.Line) && t.reply().To() == t.square()
	return defenders != 0 && !isTakenBack
}

// removedDefender is a move that takes a defender of the prize, or forces one away.
func (t tactic) removedDefender() Motif {
	before, p := t.before(t.ply), t.position()
	fallsNext := t.exchangeStart(t.prize) == t.ply+2 && t.ply+2 < len(t.Line)
	if !fallsNext || t.prize.square != t.victim || t.square() == t.victim {
		return Motif{}
	}
	defenders := before.Attackers(t.victim, p.Turn(), before.Occupied())
	later, reply := t.after(t.ply+1), t.reply()
	isForced := reply.To() == t.square() || threats(p, t.square()).Has(reply.From())
	stillDefends := later.Attackers(t.victim, p.Turn(), later.Occupied()).Has(reply.Lands())
	isDrivenOff := defenders.Has(reply.From()) && isForced && !stillDefends
	fallsAnyway := isMoreValuable(later.At(t.victim), later.At(t.move(t.ply+2).From()))
	if fallsAnyway || !defenders.Has(t.square()) && !isDrivenOff {
		return Motif{}
	}
	return Motif{Kind: RemovedDefender, From: t.move(t.ply + 2).From(), Targets: []Man{t.target()}}
}

// trap is a threat to a piece that has no safe square. If that is because it is pinned to its king, it is a pin.
func (t tactic) trap() Motif {
	p := t.position()
	passed, err := p.Pass()
	if err != nil || t.target().Role == rules.Pawn || GainOn(&passed, t.victim) < 2 {
		return Motif{}
	}
	var legal rules.MoveList
	p.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		if m.From() == t.victim && Exchange(p, m) >= 0 {
			return Motif{}
		}
	}
	if by := pinner(p, t.victim); by != rules.NoSquare && behind(p, by, t.victim) == p.King(p.Turn()) {
		return t.pinBy(by)
	}
	attacker := p.Attackers(t.victim, passed.Turn(), p.Occupied())
	if attacker.Has(t.square()) {
		attacker = t.square().Set()
	}
	return Motif{Kind: TrappedPiece, From: attacker.First(), Targets: []Man{t.target()}}
}

// Threat returns the fork, the pin, the trap or the discovered attack that a line's first move makes, if there is one.
func (l Line) Threat() Motif {
	t := tactic{Line: l}
	motif := t.standingThreat()
	isEscapable := motif.Kind == TrappedPiece && !winsBy(l.before(0), l.move(0)) // by a block, or in another way
	if motif.Kind == "" || isEscapable {
		motif = t.standingDiscovery()
	}
	for _, target := range motif.Targets {
		motif.Prize |= target.Square.Set()
		motif.End = min(2, len(l)-1)
	}
	return motif
}

// standingDiscovery finds a move that attacks one piece and uncovers an attack on another, or a check.
func (t tactic) standingDiscovery() Motif {
	opened := t.uncovered()
	own, found := Threatened(t.position(), t.square())
	if opened == nil || !found || own.Role == rules.Pawn || t.move(t.ply).IsCastling() {
		return Motif{}
	}
	if opened[1].Role == rules.Pawn || opened[1] == own {
		return Motif{}
	}
	return Motif{Kind: DiscoveredAttack, From: opened[0].Square, Targets: []Man{opened[1], own}}
}

// isTraded reports whether the man that has moved is taken at once, for no more than it is worth. It does not count
// if a man of its kind takes back, and so makes the threat again.
func (t tactic) isTraded() bool {
	if t.ply+2 >= len(t.Line) || t.reply().To() != t.square() {
		return false
	}
	isReplaced := t.after(t.ply+2).At(t.square()) == t.position().At(t.square())
	return !isReplaced && t.captured(t.ply+1).Value() >= t.captured(t.ply+2).Value()
}

// standingThreat finds a fork, a pin or a trap in the position after the move, whatever the line goes on with.
func (t tactic) standingThreat() Motif {
	p, from := t.position(), t.square()
	threatened := threats(p, from) &^ p.Pieces(p.Turn(), rules.Pawn)
	first := biggest(p, threatened)
	switch {
	case threatened == 0 || t.move(t.ply).IsCastling() || t.isTraded():
		return Motif{}
	case threatened.Count() > 1:
		return Motif{Kind: Fork, From: from, Targets: []Man{first, biggest(p, threatened&^first.Square.Set())}}
	case first.Role == rules.King:
		return Motif{}
	}
	back, by := behind(p, from, first.Square), pinner(p, first.Square)
	isLoose := back != rules.NoSquare && p.At(back).Role() > rules.Pawn && p.Attackers(back, p.Turn(), p.Occupied()) == 0
	switch {
	case by == from || isLoose && !isMoreValuable(p.At(first.Square), p.At(back)):
		return Motif{Kind: Pin, From: from, Targets: []Man{manAt(p, back), first}}
	case by != rules.NoSquare:
		return Motif{Kind: Pin, From: by, Targets: []Man{first}}
	default:
		t.victim = first.Square
		return t.trap()
	}
}
