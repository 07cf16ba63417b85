// Package eval judges a position without searching, by a small neural network in
// whole numbers. Every processor gets exactly the same score.
package eval

import "sixtyfour/rules"

// sums is one board, and its hidden layer from both sides.
type sums struct {
	hidden [2]Row
	hash   uint64 // zero until a board is set
	board  Board
	pieces [64]rules.Piece
	from   [2]Viewpoint
	summed bool     // hidden is that of the board
	_      [43]byte // keeps the next one's rows on cache lines
}

// Evaluator judges the positions of one search, on one goroutine.
//
// It remembers the board that it last saw at each ply, and works out a position
// from its differences to the board one ply up. That is nearly always its parent,
// but any board gives the right answer.
type Evaluator struct {
	network   *Network
	kernels   kernels
	plies     []sums
	on, off   inputs // the changes from the nearby board
	all, none inputs
	recent    recentScores
}

// inputs lists rows of the network's first layer. No plane has more than 32 men.
type inputs struct {
	count int
	rows  [128]uint16
}

// addMen adds the inputs of the men on some squares.
func (l *inputs) addMen(plane int, squares rules.SquareSet, pieces *[64]rules.Piece) {
	for ; squares != 0; squares &= squares - 1 {
		s := squares.First() & 63
		l.rows[l.count&127] = Input(plane, Kind(pieces[s]), s)
		l.count++
	}
}

// New returns an evaluator for plies from 0 to deepest.
func New(deepest int) *Evaluator {
	return &Evaluator{network: shipped(), kernels: fastest(), plies: make([]sums, deepest+2)}
}

// Highest is the most that the network scores. Above it are the positions that are known to be won.
const Highest = 1900

// Evaluate returns the position's value for the side to move, in centipawns.
func (e *Evaluator) Evaluate(p *rules.Position, ply int) int {
	score, known := e.recent.find(p.Hash())
	if known {
		return score
	}
	if score, known = bareKing(p); !known {
		score = towardsDraw(p, e.networkScore(p, ply))
	}
	e.recent.store(p.Hash(), score)
	return score
}

func (e *Evaluator) networkScore(p *rules.Position, ply int) int {
	e.Visit(p, ply)
	s := &e.plies[ply+1]
	if !s.summed {
		e.sum(ply + 1)
	}
	us := p.Turn() & 1
	bucket := Bucket(p.Occupied().Count())
	sum := e.kernels.weigh(&s.hidden[us], &s.hidden[us^1], &e.network.Output[bucket])
	score := int(sum)*Centipawns/(HiddenOne*HiddenOne*OutputOne) + int(e.network.OutputBias[bucket])
	return min(max(score, -Highest), Highest)
}

// Visit makes a position the board of its ply, so that its children are quick to judge.
// The board that it returns is valid until another position is visited or judged at that ply.
func (e *Evaluator) Visit(p *rules.Position, ply int) *Board {
	s := &e.plies[ply+1]
	if s.hash != p.Hash() {
		s.set(p)
	}
	return &s.board
}

func (s *sums) set(p *rules.Position) {
	m := &s.board.Men
	white, black := rules.White, rules.Black
	m[0], m[1] = p.Pieces(white, rules.Pawn), p.Pieces(black, rules.Pawn)
	m[2], m[3] = p.Pieces(white, rules.Knight), p.Pieces(black, rules.Knight)
	m[4], m[5] = p.Pieces(white, rules.Bishop), p.Pieces(black, rules.Bishop)
	m[6], m[7] = p.Pieces(white, rules.Rook), p.Pieces(black, rules.Rook)
	m[8], m[9] = p.Pieces(white, rules.Queen), p.Pieces(black, rules.Queen)
	m[10], m[11] = p.Pieces(white, rules.King), p.Pieces(black, rules.King)
	s.board.Complete()
	s.hash, s.pieces, s.summed = p.Hash(), p.Board(), false
	s.from = [2]Viewpoint{ViewpointOf(m, white), ViewpointOf(m, black)}
}

// sum computes the hidden layer of one of the plies, from that of the ply before where it can.
func (e *Evaluator) sum(at int) {
	s, near := &e.plies[at], &e.plies[at-1]
	if near.hash != 0 && !near.summed {
		e.sum(at - 1)
	}
	s.summed = true
	moved := s.board.Men.differences(&near.board.Men)
	e.on.count, e.off.count = 0, 0
	for plane, now := range &s.board.Planes {
		before := near.board.Planes[plane]
		unchanged := now & before &^ moved
		e.on.addMen(plane, now^unchanged, &s.pieces)
		e.off.addMen(plane, before^unchanged, &near.pieces)
	}
	for c, from := range s.from {
		if near.summed && from == near.from[c] {
			e.kernels.update(&s.hidden[c], &near.hidden[c], &e.network.Input, &e.on, &e.off, from)
		} else {
			e.refresh(s, c)
		}
	}
}

// refresh computes one side's hidden row from nothing.
func (e *Evaluator) refresh(s *sums, side int) {
	e.all.count = 0
	for plane, squares := range &s.board.Planes {
		e.all.addMen(plane, squares, &s.pieces)
	}
	e.kernels.update(&s.hidden[side], &e.network.Bias, &e.network.Input, &e.all, &e.none, s.from[side])
}
