package motifs

import (
	"cmp"
	"slices"

	"sixtyfour/rules"
)

// This file lists what a line takes, and strikes out the even trades.

// capture is one man taken. The move before the line has the ply -1.
type capture struct {
	ply    int
	role   rules.Role
	square rules.Square
	// origin is where the man stood at the line's start.
	origin rules.Square
	// exchange numbers the unbroken runs of captures on one square.
	exchange int
}

// isAttackers reports whether the attacker makes the capture.
func (c capture) isAttackers() bool { return c.ply%2 == 0 }

// captures are in the order of the line.
type captures []capture

func (l Line) captures(q Question) (all captures) {
	add := func(c capture) {
		if c.role == rules.NoRole {
			return
		}
		c.exchange = c.ply
		if last := len(all) - 1; last >= 0 && all[last].square == c.square && all[last].ply == c.ply-1 {
			c.exchange = all[last].exchange
		}
		all = append(all, c)
	}
	if last := l[0].Before(); q.CountsPreviousMove && last.LastMove() != rules.NoMove {
		add(capture{ply: -1, role: Line{last}.captured(0), square: last.LastMove().To()})
	}
	for i := range l {
		origin := l.traceBack(l.victimSquare(i), i, 0)
		role := l.captured(i)
		if role != rules.NoRole && l.before(0).At(origin).Role() == rules.Pawn {
			role = rules.Pawn // even if it has promoted since
		}
		if !q.Ignore.Has(origin) {
			add(capture{ply: i, role: role, square: l.move(i).To(), origin: origin})
		}
	}
	return all
}

// withoutEvenTrades strikes out pairs of captures by the two sides that are worth the same: first those of one
// exchange, and then those that are nearest to each other.
func (cs captures) withoutEvenTrades() captures {
	const otherExchange = 100 // more plies than a line has
	rest := slices.Clone(cs)
	for {
		first, second, nearest := 0, 0, 2*otherExchange
		for i, a := range rest {
			for j := i + 1; j < len(rest); j++ {
				b := rest[j]
				distance := b.ply - a.ply
				if a.exchange != b.exchange {
					distance += otherExchange
				}
				if cs.areTrade(a, b) && distance < nearest {
					first, second, nearest = i, j, distance
				}
			}
		}
		if second == 0 {
			return rest
		}
		rest = slices.Delete(slices.Delete(rest, second, second+1), first, first+1)
	}
}

// areTrade reports whether two captures make up for each other. A piece that only cuts the loss in one exchange does
// not make up for a piece that is lost in another.
func (cs captures) areTrade(a, b capture) bool {
	cutsLoss := func(c capture) bool { return c.role != rules.Pawn && cs.gainIn(c.exchange)*sign(c.isAttackers()) < 0 }
	isEven := a.isAttackers() != b.isAttackers() && a.role.Value() == b.role.Value()
	return isEven && (a.exchange == b.exchange || !cutsLoss(a) && !cutsLoss(b))
}

// through returns the captures up to the end of a capture's exchange. It also keeps an exchange that the defender
// starts on the next move by taking a piece.
func (cs captures) through(last capture) captures {
	next := last.ply + 1
	if slices.ContainsFunc(cs, func(c capture) bool { return c.ply == next && c.role == rules.Pawn }) {
		next--
	}
	return slices.DeleteFunc(slices.Clone(cs), func(c capture) bool { return c.exchange > next })
}

// lastWon returns the ply of the attacker's last capture of a piece.
func (cs captures) lastWon() (ply int) {
	for _, c := range cs {
		if c.isAttackers() && c.role != rules.Pawn {
			ply = c.ply
		}
	}
	return ply
}

// gainIn returns what the attacker gains in one exchange, in pawns.
func (cs captures) gainIn(exchange int) (pawns int) {
	for _, c := range cs {
		if c.exchange == exchange {
			pawns += c.role.Value() * sign(c.isAttackers())
		}
	}
	return pawns
}

// prize returns the capture that makes the attacker's main gain. That is the first gain, unless a clearly
// bigger one follows at once, or is the queen. It is the zero value if nothing is gained.
func (cs captures) prize() (best capture) {
	most := 0
	for _, c := range cs {
		gain := cs.gainIn(c.exchange)
		isBigger := gain > most && (most < aPiece || gain > most+1 && (c.ply <= best.ply+2 || c.role == rules.Queen))
		isSameExchange := most > 0 && c.exchange == best.exchange && c.role.Value() > best.role.Value()
		if c.isAttackers() && (isBigger || isSameExchange) {
			best, most = c, gain
		}
	}
	return best
}

// balance returns what the attacker wins and gives, the most valuable first. Pawns that are taken beside a
// bigger gain, or only after it, are left out.
func (cs captures) balance(prize capture) (won, given []rules.Role) {
	for _, c := range cs {
		isPiece := c.role != rules.Pawn
		switch {
		case c.isAttackers() && (isPiece || c == prize):
			won = append(won, c.role)
		case !c.isAttackers() && (isPiece || c.ply <= prize.ply+1):
			given = append(given, c.role)
		}
	}
	for _, c := range cs {
		if c.isAttackers() && c.role == rules.Pawn && c != prize && worth(won) <= worth(given) {
			won = append(won, c.role)
		}
	}
	return mostValuableFirst(won), mostValuableFirst(given)
}

// roles is balance with nothing left out, except men of one role that both sides take.
func (cs captures) roles() (won, given []rules.Role) {
	for _, c := range cs {
		own, other := &won, &given
		if !c.isAttackers() {
			own, other = other, own
		}
		if i := slices.Index(*other, c.role); i >= 0 {
			*other = slices.Delete(*other, i, i+1)
		} else {
			*own = append(*own, c.role)
		}
	}
	return mostValuableFirst(won), mostValuableFirst(given)
}

func mostValuableFirst(roles []rules.Role) []rules.Role {
	slices.SortFunc(roles, func(a, b rules.Role) int { return cmp.Compare(b, a) })
	return roles
}

// net returns what the balance comes to, in pawns.
func (cs captures) net(prize capture) int {
	won, given := cs.balance(prize)
	return worth(won) - worth(given)
}

func worth(roles []rules.Role) (pawns int) {
	for _, role := range roles {
		pawns += role.Value()
	}
	return pawns
}
