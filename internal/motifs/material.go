package motifs

import (
	"slices"

	"sixtyfour/rules"
)

// This file finds which man a line wins. tactics.go finds how.

// Question says how to read a line that wins material.
type Question struct {
	// Answers is set if the move before the line counts with it, so that to take back wins nothing.
	Answers bool
	// Ignore are men whose capture does not count, by their squares at the line's start.
	Ignore rules.SquareSet
}

// capture is one man taken. The move before the line has the ply -1.
type capture struct {
	ply    int
	role   rules.Role
	square rules.Square
}

// exchange is an unbroken run of captures on one square, without its even trades.
type exchange struct{ won, given []capture }

// gain is the attacker's.
func (e exchange) gain() (pawns int) {
	for _, c := range e.won {
		pawns += c.role.Value()
	}
	for _, c := range e.given {
		pawns -= c.role.Value()
	}
	return pawns
}

// add notes a capture, unless it evens out an earlier one.
func (e *exchange) add(c capture) {
	own, other := &e.won, &e.given
	if c.ply%2 != 0 {
		own, other = other, own
	}
	if i := slices.IndexFunc(*other, func(o capture) bool { return o.role.Value() == c.role.Value() }); i >= 0 {
		*other = slices.Delete(*other, i, i+1)
	} else {
		*own = append(*own, c)
	}
}

func mostValuable(captures []capture) (best capture) {
	for _, c := range captures {
		if c.role.Value() > best.role.Value() {
			best = c
		}
	}
	return best
}

// Tactic returns the motif by which the attacker makes its main gain, if it gains anything. That is the first
// gain, unless a later one is clearly bigger.
func (l Line) Tactic(q Question) Motif {
	if len(l) == 0 {
		return Motif{}
	}
	var main exchange
	for _, e := range withoutEvenPairs(l.exchanges(q)) {
		if gain := main.gain(); e.gain() > gain && (gain < 2 || e.gain() > gain+1) {
			main = e
		}
	}
	prize := mostValuable(main.won)
	if promotion := l.promotion(prize); promotion.Kind != "" {
		return promotion
	}
	if prize.role == rules.NoRole {
		return Motif{}
	}
	motif := l.explain(prize, q)
	motif.End, motif.Cost = prize.ply, mostValuable(main.given).role
	return motif
}

func (l Line) exchanges(q Question) (all []exchange) {
	var captures []capture
	if last := l[0].Before(); q.Answers && last.LastMove() != rules.NoMove {
		captures = append(captures, capture{-1, Line{last}.captured(0), last.LastMove().To()})
	}
	for i := range l {
		origin := l.traceBack(l.victimSquare(i), i, 0)
		role := l.captured(i)
		if role != rules.NoRole && l.before(0).At(origin).Role() == rules.Pawn {
			role = rules.Pawn // even if it has promoted since
		}
		if !q.Ignore.Has(origin) {
			captures = append(captures, capture{i, role, l.move(i).To()})
		}
	}
	var previous capture
	for _, c := range captures {
		if c.role == rules.NoRole {
			continue
		}
		if len(all) == 0 || c.square != previous.square || c.ply != previous.ply+1 {
			all = append(all, exchange{})
		}
		all[len(all)-1].add(c)
		previous = c
	}
	return all
}

// withoutEvenPairs drops each exchange that the next or the one before evens out, as in a trade on two squares.
func withoutEvenPairs(all []exchange) (rest []exchange) {
	for _, e := range all {
		switch last := len(rest) - 1; {
		case e.gain() == 0:
		case last >= 0 && rest[last].gain() == -e.gain():
			rest = rest[:last]
		default:
			rest = append(rest, e)
		}
	}
	return rest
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
		if !isTaken && prize.role != rules.Queen || costsPrize {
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

// explain looks for the move that made the prize's capture possible, from the latest one back.
func (l Line) explain(prize capture, q Question) Motif {
	first := l.exchangeStart(prize)
	victimBefore := func(ply int) rules.Square { return l.traceBack(l.victimSquare(prize.ply), prize.ply, ply) }
	origin := manAt(l.before(0), victimBefore(0))
	if first == 0 {
		return l.immediate(prize, origin, q)
	}
	standsFree := origin.Square == prize.square && GainOn(l.before(0), prize.square) >= min(origin.Role.Value(), 2)
	if standsFree && prize.ply == first {
		return Motif{Kind: FreePiece, Ply: first, Targets: []Man{origin}, From: l.move(first).From()}
	}
	// A tactic that comes later than the attacker's second move is not what a person would have had to see.
	const latestTactic, longestTactic = 2, 6
	for ply := min((first-1)&^1, latestTactic); ply >= max(first-longestTactic, 0); ply -= 2 {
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

// immediate explains a prize that is won by the exchange that the line begins with.
func (l Line) immediate(prize capture, origin Man, q Question) Motif {
	motif := Motif{Kind: FreePiece, Targets: []Man{origin}, From: l.move(0).From()}
	t := tactic{Line: l, victim: prize.square, prize: prize}
	switch {
	case IsRecapture(l[0]) && q.Answers:
		motif.Kind = BadTrade
	case IsRecapture(l[0]) && prize.ply == 0:
		motif.Kind = Recapture
	case prize.ply == 0 && t.defenderIsPinned():
		motif.Kind = Pin
	case prize.ply > 0:
		motif.Kind = WinsMaterial
	case Exchange(l.before(0), l.move(0)) > 0:
	case t.uncovered() != nil:
		motif.Kind = DiscoveredAttack
	default: // it is defended, but taking back would cost more
		motif.Kind = WinsMaterial
	}
	return motif
}
