package motifs

import (
	"slices"

	"sixtyfour/rules"
)

// This file finds which man a line wins. tactics.go finds how.

// Question says how to read a line that wins material.
type Question struct {
	// CountsPreviousMove is set if the move before the line counts with it, so that to take back wins nothing.
	CountsPreviousMove bool
	// Ignore are men whose capture does not count, by their squares at the line's start.
	Ignore rules.SquareSet
}

// Tactic returns the motif by which the attacker makes its main gain, if it gains anything.
func (l Line) Tactic(q Question) Motif {
	if len(l) == 0 {
		return Motif{}
	}
	if l.takesBackAtALoss() {
		if first := l[:1].Tactic(q); first.Kind == FreePiece {
			return first
		}
	}
	return l.proven(l.mainGain(q), q)
}

// mainGain goes by what is taken in the line, whether or not the defender could have taken back.
func (l Line) mainGain(q Question) Motif {
	all := l.captures(q)
	uneven := all.withoutEvenTrades()
	prize := uneven.prize()
	if promotion := l.promotion(prize); promotion.Kind != "" {
		return promotion
	}
	if prize.role == rules.NoRole || uneven.net(prize) <= 0 {
		return Motif{}
	}
	motif := l.explain(prize, q)
	motif.End = prize.ply
	if motif.Kind == WinsMaterial && motif.Defence == nil {
		motif = l.explainCombination(motif, prize, all, q)
	}
	// What the prize's own exchange has come to is plainer than the whole line's balance, if the line keeps about that
	// much or the prize was simply free.
	short := all.through(prize).withoutEvenTrades()
	wasFree := motif.Kind == FreePiece || motif.Kind == BadTrade
	if net := short.net(prize); net > 0 && (net < uneven.net(prize)+aPiece || wasFree) {
		uneven = short
	}
	motif.Won, motif.Given = uneven.balance(prize)
	motif.Prize = prize.origin.Set()
	if len(motif.Won) > 1 && motif.Defence == nil {
		motif.End = max(motif.End, uneven.lastWon())
	}
	return motif
}

// takesBackAtALoss reports whether the defender answers the capture of a piece by giving up more, which it need not.
func (l Line) takesBackAtALoss() bool {
	isAnswered := len(l) > 2 && l.captured(0) > rules.Pawn && IsRecapture(l[1]) && IsRecapture(l[2])
	return isAnswered && !l.after(0).InCheck() && Exchange(l.after(0), l.move(1)) <= -aPiece
}

// PiecesWon returns the squares, at the line's start, of the pieces that either side takes with a clear gain in the
// first plies.
func (l Line) PiecesWon(plies int) (squares rules.SquareSet) {
	if len(l) == 0 {
		return 0
	}
	all := l.captures(Question{})
	for _, c := range all {
		if c.ply < plies && c.role != rules.Pawn && all.gainIn(c.exchange)*sign(c.isAttackers()) >= 2 {
			squares |= c.origin.Set()
		}
	}
	return squares
}

// explainCombination looks for a tactic that is aimed at a piece other than the prize, because one piece is won and
// another given. If there is none, it returns the plain motif, up to where what was given for the prize is won back.
func (l Line) explainCombination(plain Motif, prize capture, all captures, q Question) Motif {
	isSacrifice := all.gainIn(prize.exchange) <= 0
	for _, c := range all {
		if !c.isAttackers() || c.role == rules.Pawn || c.exchange == prize.exchange || all.gainIn(c.exchange) <= 0 {
			continue
		}
		winsBack := isSacrifice && c.ply > prize.ply
		m := l.explain(c, q)
		if (m.Kind.IsNamedTactic() || m.Defence != nil && c.ply > 0) && (m.Ply == 0 || winsBack) {
			m.End = max(c.ply, prize.ply)
			return m
		}
		if winsBack {
			plain.End = c.ply
			break
		}
	}
	return plain
}

// isForcing reports whether a move takes or checks.
func (l Line) isForcing(i int) bool { return l.captured(i) != rules.NoRole || l.after(i).InCheck() }

// IsForcedUntil reports whether each of the attacker's moves before a ply takes or checks.
func (l Line) IsForcedUntil(ply int) bool {
	for i := 0; i < ply; i += 2 {
		if !l.isForcing(i) {
			return false
		}
	}
	return true
}

// keepsForcing reports whether each of the attacker's moves before a ply takes, checks or threatens another piece.
func (l Line) keepsForcing(until int) bool {
	for i := 0; i < until; i += 2 {
		if target, _ := Threatened(l.after(i), l.move(i).Lands()); target.Role <= rules.Pawn && !l.isForcing(i) {
			return false
		}
	}
	return true
}

// promotion finds a new queen that stays on the board, or that costs the defender the prize.
func (l Line) promotion(prize capture) Motif {
	for i := 0; i < len(l); i += 2 {
		m := l.move(i)
		if m.Promotion() == rules.NoRole {
			continue
		}
		isTaken := i+1 < len(l) && l.move(i+1).To() == m.To()
		costsPrize := prize.role != rules.NoRole && prize.square == m.To() && prize.ply > i
		captureMattersMore := prize.role == rules.Queen || prize.role > rules.Pawn && prize.ply == 0 && i > 2
		if !isTaken && !captureMattersMore || costsPrize {
			return Motif{Kind: Promotion, Ply: i, From: m.To(), End: max(i, prize.ply)}
		}
	}
	return Motif{}
}

// exchangeStart returns the ply of the first capture in the unbroken run on the prize's square.
func (l Line) exchangeStart(prize capture) int {
	first := prize.ply
	for first > 0 && l.move(first-1).To() == prize.square && l.captured(first-1) != rules.NoRole {
		first--
	}
	return first
}

// tacticAt asks about one of the attacker's moves before the prize is taken.
func (l Line) tacticAt(ply int, prize capture) tactic {
	return tactic{Line: l, ply: ply, victim: l.traceBack(l.victimSquare(prize.ply), prize.ply, ply+1), prize: prize}
}

// explain looks for the first move that makes the prize fall.
func (l Line) explain(prize capture, q Question) Motif {
	first, origin := l.exchangeStart(prize), manAt(l.before(0), prize.origin)
	if first == 0 {
		return l.immediate(prize, origin, q)
	}
	standsFree := origin.Square == prize.square && GainOn(l.before(0), prize.square) >= min(origin.Role.Value(), aPiece)
	if standsFree && l.tacticAt(0, prize).pin().Kind == "" && prize.ply == first && l.keepsForcing(first) {
		return Motif{Kind: FreePiece, Ply: first, Targets: []Man{origin}, From: l.move(first).From()}
	}
	for ply := 0; ply < first && l.isInSight(ply); ply += 2 {
		t := l.tacticAt(ply, prize)
		if motif := t.cause(); motif.Kind != "" && !t.isWalkedInto(motif) {
			motif.Ply = ply
			return motif
		}
	}
	t := tactic{Line: l, ply: first, victim: prize.square, prize: prize}
	if first == prize.ply && first <= 2 && t.defenderIsPinned() {
		return Motif{Kind: Pin, Ply: first, Targets: []Man{{prize.role, prize.square}}, From: l.move(first).From()}
	}
	return Motif{Kind: WinsMaterial, Targets: []Man{origin}, From: l.move(0).Lands()}
}

// isInSight reports whether a person could be expected to see one of the attacker's moves from the line's start.
func (l Line) isInSight(ply int) bool {
	return ply <= 2 || ply <= 4 && l.keepsForcing(ply) || ply <= 6 && l.IsForcedUntil(ply) && l.Choices(ply) == 0
}

// isWalkedInto reports whether the defender has just put one of a motif's targets there, though nothing made it move.
// To take a man that is offered is no free choice.
func (t tactic) isWalkedInto(m Motif) bool {
	if t.ply == 0 || t.isForcing(t.ply-2) || t.move(t.ply-1).To() == t.move(t.ply-2).Lands() {
		return false
	}
	last := t.move(t.ply - 1)
	passed, _ := t.before(t.ply - 1).Pass() // there is no check
	isTarget := slices.ContainsFunc(m.Targets, func(man Man) bool { return man.Square == last.Lands() })
	return isTarget && GainOn(&passed, last.From()) == 0
}

// cause returns the tactic by which the move wins the prize, or else a threat that the prize is given to stop.
func (t tactic) cause() Motif {
	const longest = 6 // plies from the move to the prize
	wasLost := t.ply > 0 && GainOn(t.before(t.ply), t.victim) >= t.prize.role.Value()
	if t.exchangeStart(t.prize) > t.ply+longest || wasLost {
		return Motif{}
	}
	motif := t.find()
	if motif.Kind == "" && t.ply == 0 && !t.isForcing(0) {
		motif = t.threat()
	}
	return motif
}

// givesMoreFirst reports whether the first move takes a man with a more valuable piece, which a cheaper one takes back.
func (l Line) givesMoreFirst() bool {
	p, m := l.before(0), l.move(0)
	if len(l) < 2 || l.move(1).To() != m.To() {
		return false
	}
	return isMoreValuable(p.At(m.From()), p.Captured(m)) && isMoreValuable(p.At(m.From()), p.At(l.move(1).From()))
}

// immediate explains a prize that is won by the exchange that the line begins with.
func (l Line) immediate(prize capture, origin Man, q Question) Motif {
	motif := Motif{Kind: FreePiece, Targets: []Man{origin}, From: l.move(0).From()}
	t := tactic{Line: l, victim: prize.square, prize: prize}
	if prize.ply > 0 && !IsRecapture(l[0]) {
		if fork := t.fork(); fork.Kind != "" { // the defender gives a piece for the forking man
			return fork
		}
	}
	switch {
	case IsRecapture(l[0]) && q.CountsPreviousMove:
		motif.Kind = BadTrade
	case IsRecapture(l[0]) && prize.ply == 0:
		motif.Kind = Recapture
	case prize.ply == 0 && t.defenderIsPinned():
		motif.Kind, motif.Defence = Pin, t.failedRecapture()
	case prize.ply > 0 || l.givesMoreFirst():
		motif.Kind = WinsMaterial
	case Exchange(l.before(0), l.move(0)) < min(prize.role.Value(), aPiece):
		return t.poisonedRecapture(motif)
	}
	return motif
}

// poisonedRecapture explains the capture of a man that is defended, where taking back would cost more.
func (t tactic) poisonedRecapture(motif Motif) Motif {
	if opened := t.uncovered(); t.prize.role != rules.Pawn && opened != nil && opened[1].Role != rules.Pawn {
		motif.Kind, motif.Targets = DiscoveredAttack, []Man{opened[1], motif.Targets[0]}
	} else {
		motif.Kind, motif.Defence = WinsMaterial, t.failedRecapture()
	}
	return motif
}
