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
				if a.isAttackers() != b.isAttackers() && a.role.Value() == b.role.Value() && distance < nearest {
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

// through returns the captures up to the end of a capture's exchange. It also keeps a piece, but not a pawn, that the
// defender takes on the next move.
func (cs captures) through(last capture) captures {
	isLater := func(c capture) bool {
		return c.exchange > last.exchange && (c.ply > last.ply+1 || c.role == rules.Pawn)
	}
	return slices.DeleteFunc(slices.Clone(cs), isLater)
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

// prize returns the capture that makes the attacker's main gain. That is the first gain, unless a later one is
// clearly bigger. It is the zero value if nothing is gained.
func (cs captures) prize() (best capture) {
	most := 0
	for _, c := range cs {
		gain := cs.gainIn(c.exchange)
		isBigger := gain > most && (most < 2 || gain > most+1)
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
	mostValuableFirst := func(a, b rules.Role) int { return cmp.Compare(b, a) }
	slices.SortFunc(won, mostValuableFirst)
	slices.SortFunc(given, mostValuableFirst)
	return won, given
}

func worth(roles []rules.Role) (pawns int) {
	for _, role := range roles {
		pawns += role.Value()
	}
	return pawns
}
