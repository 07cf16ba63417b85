package rules

import "slices"

// LegalMoves fills the list with every legal move.
func (p *Position) LegalMoves(l *MoveList) {
	p.generate(l, everySquare, everySquare, everySquare)
}

// NoisyMoves fills the list with the legal captures and promotions.
//
// Low level: this is for a search. Most programs want [Position.LegalMoves].
func (p *Position) NoisyMoves(l *MoveList) {
	p.generate(l, everySquare, p.Side(p.turn.Other()), p.noisyPawnTargets())
}

// QuietMoves fills the list with the legal moves that NoisyMoves leaves out.
//
// Low level: this is for a search. Most programs want [Position.LegalMoves].
func (p *Position) QuietMoves(l *MoveList) {
	p.generate(l, everySquare, ^p.Side(p.turn.Other()), ^p.noisyPawnTargets())
}

func (p *Position) noisyPawnTargets() SquareSet {
	return p.Side(p.turn.Other()) | endRanks() | 1<<p.state.enPassant
}

// IsLegal reports whether m, which may be any value, is a legal move.
func (p *Position) IsLegal(m Move) bool {
	var l MoveList
	p.generate(&l, m.From().Set(), m.To().Set(), m.To().Set())
	return slices.Contains(l.Moves(), m)
}

func (p *Position) hasLegalMove() bool {
	var l MoveList
	p.generate(&l, p.Pieces(p.turn, King), everySquare, 0) // the king alone is quicker, and usually enough
	if l.n == 0 {
		p.LegalMoves(&l)
	}
	return l.n > 0
}

// generate fills the list with the legal moves that start in from and end in
// to, or in pawnTo for a pawn. Castling ends on its rook's square.
func (p *Position) generate(l *MoveList, from, to, pawnTo SquareSet) {
	l.n = 0
	own, king, checkers := p.Side(p.turn), p.King(p.turn), p.state.checkers
	from &= own
	if from.Has(king) {
		p.kingMoves(l, king, to&^own)
		if checkers == 0 {
			p.castlingMoves(l, king, p.state.castling&own&to)
		}
	}
	if checkers.several() {
		return
	}
	open := ^own
	if checkers != 0 {
		open = between(king, checkers.First()) | checkers
	}
	pinned := p.pinned(king) & from
	free := from &^ pinned
	p.pawnMoves(l, free&p.byRole[Pawn], pawnTo&open)
	to &= open
	knightMoves(l, free&p.byRole[Knight], to)
	bishopMoves(l, free&p.diagonalSliders(), to, p.Occupied())
	rookMoves(l, free&p.straightSliders(), to, p.Occupied())
	for s := range pinned.All() {
		line := through(king, s)
		if p.board[s&63].Role() == Pawn {
			p.pawnMoves(l, s.Set(), pawnTo&open&line)
		} else {
			l.addFrom(s, p.board[s&63].Attacks(s, p.Occupied())&to&line)
		}
	}
	if target := p.state.enPassant; pawnTo.Has(target) {
		for s := range (p.enPassantTakers(target) & from).All() {
			l.add(newMove(s, target) | enPassant)
		}
	}
}

func knightMoves(l *MoveList, knights, to SquareSet) {
	for ; knights != 0; knights &= knights - 1 {
		l.addFrom(knights.First(), knightAttacks(knights.First())&to)
	}
}

// bishopMoves also gives a queen's diagonal moves.
func bishopMoves(l *MoveList, bishops, to, occupied SquareSet) {
	for ; bishops != 0; bishops &= bishops - 1 {
		l.addFrom(bishops.First(), bishopAttacks(bishops.First(), occupied)&to)
	}
}

// rookMoves also gives a queen's straight moves.
func rookMoves(l *MoveList, rooks, to, occupied SquareSet) {
	for ; rooks != 0; rooks &= rooks - 1 {
		l.addFrom(rooks.First(), rookAttacks(rooks.First(), occupied)&to)
	}
}

func (p *Position) kingMoves(l *MoveList, king Square, to SquareSet) {
	lifted := p.Occupied() ^ king.Set() // a king does not shelter the square behind it
	for targets := kingAttacks(king) & to; targets != 0; targets &= targets - 1 {
		if s := targets.First(); p.Attackers(s, p.turn.Other(), lifted) == 0 {
			l.add(newMove(king, s))
		}
	}
}

// pawnPushes returns where the pawns of the side to move get in one step and in two.
func (p *Position) pawnPushes(pawns SquareSet) (single, double SquareSet) {
	ahead, empty := forward(p.turn), ^p.Occupied()
	single = pawns.shift(ahead) & empty
	return single, single.shift(ahead) & empty & rankOf(3+int(p.turn&1))
}

func (p *Position) pawnMoves(l *MoveList, pawns, to SquareSet) {
	ahead := forward(p.turn) & 7
	one, other := pawnCaptures(p.turn)
	single, double := p.pawnPushes(pawns)
	single &= to
	victims := p.Side(p.turn.Other()) & to
	takeOne, takeOther := pawns.shift(one)&victims, pawns.shift(other)&victims

	if last := border[ahead]; (single|takeOne|takeOther)&last != 0 {
		l.addPromotions(takeOne&last, step[one&7])
		l.addPromotions(takeOther&last, step[other&7])
		l.addPromotions(single&last, step[ahead])
		single, takeOne, takeOther = single&^last, takeOne&^last, takeOther&^last
	}
	l.addSteps(takeOne, step[one&7])
	l.addSteps(takeOther, step[other&7])
	l.addSteps(single, step[ahead])
	l.addSteps(double&to, 2*step[ahead])
}

// enPassantTakers returns the pawns that may legally capture on target. Two
// pawns leave one rank at once, so looking for pins is not enough: the capture is tried out.
func (p *Position) enPassantTakers(target Square) (takers SquareSet) {
	victim := passedPawn(target).Set()
	for s := range (pawnAttacks(p.turn.Other(), target) & p.Pieces(p.turn, Pawn)).All() {
		after := p.Occupied() ^ s.Set() ^ victim | target.Set()
		if p.Attackers(p.King(p.turn), p.turn.Other(), after)&^victim == 0 {
			takers |= s.Set()
		}
	}
	return takers
}

func (p *Position) castlingMoves(l *MoveList, king Square, rooks SquareSet) {
	for ; rooks != 0; rooks &= rooks - 1 {
		if p.castlingObstacle(king, rooks.First()) == NoObstacle {
			l.add(newMove(king, rooks.First()) | castling)
		}
	}
}

// castlingObstacle judges the way of a king that has the right and is not in check.
func (p *Position) castlingObstacle(king, rook Square) Obstacle {
	kingTo, rookTo := castlingEnds(king, rook)
	others := p.Occupied() ^ king.Set() ^ rook.Set()
	crossed := between(king, kingTo)
	if (crossed|kingTo.Set()|between(rook, rookTo)|rookTo.Set())&others != 0 {
		return CastlingBlocked
	}
	for s := range crossed.All() {
		if p.Attackers(s, p.turn.Other(), others|rook.Set()) != 0 {
			return CastlingThroughCheck
		}
	}
	if p.Attackers(kingTo, p.turn.Other(), others|rookTo.Set()) != 0 {
		return IntoCheck
	}
	return NoObstacle
}
