package motifs

import "sixtyfour/rules"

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
	all := l.captures(q)
	uneven := all.withoutEvenTrades()
	prize := uneven.prize()
	if promotion := l.promotion(prize); promotion.Kind != "" {
		return promotion
	}
	won, given := uneven.balance(prize)
	if prize.role == rules.NoRole || worth(won) <= worth(given) {
		return Motif{}
	}
	// What the prize's own exchange has come to is plainer than the whole line's balance, if it is a gain too.
	if w, g := all.through(prize).withoutEvenTrades().balance(prize); worth(w) > worth(g) {
		won, given = w, g
	}
	motif := l.explain(prize, q)
	motif.End = prize.ply
	if motif.Kind == WinsMaterial {
		motif = l.explainIndirectly(motif, all, q)
	}
	motif.Won, motif.Given, motif.Prize = won, given, prize.origin.Set()
	return motif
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

// explainIndirectly looks for a tactic that is not aimed at the prize: one that wins back a piece that was given for
// it, or a threat that the defender gives the prize to stop. If there is none, it returns the plain motif.
func (l Line) explainIndirectly(plain Motif, all captures, q Question) Motif {
	if m := l.winsBack(plain.End, all, q); m.Kind != "" {
		return m
	}
	if plain.End == 0 || l.captured(0) != rules.NoRole {
		return plain
	}
	if m := (tactic{Line: l}).standingThreat(); m.Kind != "" && plain.Targets[0].Role != rules.Pawn {
		m.End = plain.End
		return m
	}
	if threatensMate(l.after(0)) {
		return Motif{Kind: MateThreat, End: plain.End}
	}
	return plain
}

// winsBack finds a tactic, after a ply, by which the attacker wins back a piece that it has given.
func (l Line) winsBack(after int, all captures, q Question) Motif {
	hasGiven := false
	for _, c := range all {
		hasGiven = hasGiven || !c.isAttackers() && c.ply > 0 && c.role != rules.Pawn
		if !hasGiven || !c.isAttackers() || c.role == rules.Pawn || c.ply <= after || !l.isForcing(0) {
			continue
		}
		if m := l.explain(c, q); m.Kind == Fork || m.Kind == Skewer || m.Kind == DiscoveredAttack {
			m.End = c.ply
			return m
		}
	}
	return Motif{}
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
		if _, threatens := Threatened(l.after(i), l.move(i).Lands()); !threatens && !l.isForcing(i) {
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

// explain looks for the first move that made the prize's capture possible.
func (l Line) explain(prize capture, q Question) Motif {
	first := l.exchangeStart(prize)
	victimBefore := func(ply int) rules.Square { return l.traceBack(l.victimSquare(prize.ply), prize.ply, ply) }
	origin := manAt(l.before(0), victimBefore(0))
	if first == 0 {
		return l.immediate(prize, origin, q)
	}
	standsFree := origin.Square == prize.square && GainOn(l.before(0), prize.square) >= min(origin.Role.Value(), 2)
	isPinned := tactic{Line: l, victim: victimBefore(1), prize: prize}.pin().Kind != ""
	if standsFree && !isPinned && prize.ply == first && l.keepsForcing(first) {
		return Motif{Kind: FreePiece, Ply: first, Targets: []Man{origin}, From: l.move(first).From()}
	}
	// A tactic that comes later than the attacker's second move is not what a person would have had to see.
	const latestTactic, longestTactic = 2, 6
	for ply := max(first-longestTactic, 0) &^ 1; ply <= min(first-1, latestTactic); ply += 2 {
		t := tactic{Line: l, ply: ply, victim: victimBefore(ply + 1), prize: prize}
		if motif := t.find(); motif.Kind != "" {
			motif.Ply = ply
			return motif
		}
	}
	t := tactic{Line: l, ply: first, victim: prize.square, prize: prize}
	if first == prize.ply && first <= latestTactic && t.defenderIsPinned() {
		return Motif{Kind: Pin, Ply: first, Targets: []Man{{prize.role, prize.square}}, From: l.move(first).From()}
	}
	return Motif{Kind: WinsMaterial, Targets: []Man{origin}, From: l.move(0).Lands()}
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
	opened := t.uncovered()
	switch {
	case IsRecapture(l[0]) && q.CountsPreviousMove:
		motif.Kind = BadTrade
	case IsRecapture(l[0]) && prize.ply == 0:
		motif.Kind = Recapture
	case prize.ply == 0 && t.defenderIsPinned():
		motif.Kind = Pin
	case prize.ply > 0 || l.givesMoreFirst():
		motif.Kind = WinsMaterial
	case Exchange(l.before(0), l.move(0)) > 0:
	case prize.role != rules.Pawn && opened != nil && opened[1].Role != rules.Pawn:
		motif.Kind, motif.Targets = DiscoveredAttack, []Man{opened[1], origin}
	default: // it is defended, but taking back would cost more
		motif.Kind = WinsMaterial
	}
	return motif
}
