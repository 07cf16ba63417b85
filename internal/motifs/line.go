package motifs

import (
	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// Line is the game after each of some moves. The attacker makes the first, and so each one with an even index.
type Line []*rules.Game

// Follow plays moves from a game, as far as they are legal.
func Follow(game *rules.Game, moves []rules.Move) (line Line) {
	for _, m := range moves {
		next, err := game.Play(m)
		if err != nil {
			break
		}
		line, game = append(line, next), next
	}
	return line
}

func (l Line) move(i int) rules.Move        { return l[i].LastMove() }
func (l Line) before(i int) *rules.Position { return l[i].Before().Position() }
func (l Line) after(i int) *rules.Position  { return l[i].Position() }
func (l Line) end() *rules.Position         { return l.after(len(l) - 1) }

// captured returns the role that a move takes, or NoRole.
func (l Line) captured(i int) rules.Role { return l.before(i).Captured(l.move(i)).Role() }

// IsCapture reports whether a game's last move takes something.
func IsCapture(game *rules.Game) bool {
	return game.LastMove() != rules.NoMove && Line{game}.captured(0) != rules.NoRole
}

// IsRecapture reports whether a game's last move takes the man that has just taken.
func IsRecapture(game *rules.Game) bool {
	return IsCapture(game.Before()) && game.Before().LastMove().To() == game.LastMove().To()
}

// IsRepeated reports whether a game's position has been on the board before.
func IsRepeated(game *rules.Game) bool {
	hash, earlier := game.Position().Hash(), game.Before()
	for range game.Position().HalfmoveClock() {
		if earlier == nil {
			break
		}
		if earlier.Position().Hash() == hash {
			return true
		}
		earlier = earlier.Before()
	}
	return false
}

// First returns at most so many of the line's moves.
func (l Line) First(plies int) Line { return l[:min(len(l), plies)] }

// traceBack returns where the man that stands on a square before one move stood before an earlier one.
func (l Line) traceBack(s rules.Square, from, to int) rules.Square {
	for i := from - 1; i >= to; i-- {
		switch m := l.move(i); {
		case m.Lands() == s:
			s = m.From()
		case m.IsCastling() && l.after(i).At(s) != l.before(i).At(s): // it is the rook
			s = m.To()
		}
	}
	return s
}

// victimSquare returns the square of the man that a move takes.
func (l Line) victimSquare(i int) rules.Square {
	m := l.move(i)
	if m.IsEnPassant() {
		return rules.SquareAt(m.To().File(), m.From().Rank())
	}
	return m.To()
}

// Taken returns the squares, at the line's start, of the men that are taken in it.
func (l Line) Taken() (squares rules.SquareSet) {
	for i := range l {
		if l.captured(i) != rules.NoRole {
			squares |= l.traceBack(l.victimSquare(i), i, 0).Set()
		}
	}
	return squares
}

// TakenInPlace is Taken for the men that have not moved.
func (l Line) TakenInPlace() (squares rules.SquareSet) {
	for i := range l {
		if s := l.victimSquare(i); l.captured(i) != rules.NoRole && l.traceBack(s, i, 0) == s {
			squares |= s.Set()
		}
	}
	return squares
}

// Gain is the material that the attacker wins in a line, in pawns. It is counted only where nothing is
// about to be taken.
type Gain struct {
	// Soon is the gain after Plies, and Lasting is as much of that as is left at the end of the line.
	Soon, Lasting int
	Plies         int
}

// Gain counts up to a horizon, in plies, or to the first calm position after it. A piece that is won stays won,
// whatever pawns are given later. If a piece comes back, the count goes on until it has.
func (l Line) Gain(horizon int) (g Gain) {
	if len(l) == 0 {
		return g
	}
	attacker := l.before(0).Turn()
	last, pawnsSince := 0, 0
	settled := 0 // the plies up to the latest calm position
	for i := range l {
		isEnd := i == len(l)-1
		if !engine.IsCalm(l.after(i)) && !isEnd {
			continue
		}
		last = l.after(i).MaterialLead(attacker) - l.leadAtStart()
		if isEnd { // the line may be cut in the middle of an exchange
			last += bestExchange(l.after(i)) * sign(i%2 == 1)
		}
		if i < horizon || settled < horizon-2 {
			g.Soon, g.Plies = last, i+1
		}
		pawnsSince = pawnLead(l.after(i), attacker) - pawnLead(l.after(max(g.Plies-1, 0)), attacker)
		settled = i + 1
	}
	if max(g.Soon, -g.Soon) >= aPiece && pawnsSince*g.Soon < 0 {
		last -= pawnsSince
	}
	g.Lasting = min(max(last, min(g.Soon, 0)), max(g.Soon, 0))
	if max(g.Soon-g.Lasting, g.Lasting-g.Soon) >= aPiece && g.Lasting != 0 && g.Plies < len(l) {
		return l.Gain(max(horizon, g.Plies) + 2)
	}
	return g
}

func pawnLead(p *rules.Position, side rules.Color) int {
	return p.Pieces(side, rules.Pawn).Count() - p.Pieces(side.Other(), rules.Pawn).Count()
}

func sign(positive bool) int {
	if positive {
		return 1
	}
	return -1
}
