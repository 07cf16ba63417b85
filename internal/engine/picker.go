package engine

import "sixtyfour/rules"

// stage is a step of the picker. The steps run in this order.
type stage uint8

const (
	hashMoveStage stage = iota
	makeNoisy
	goodNoisy
	makeQuiet
	quiet
	badNoisy
	finished
)

// picker hands out a node's moves, the likeliest first, and generates each kind
// only when it is reached.
type picker struct {
	stage     stage
	hashMove  rules.Move
	noisyOnly bool // also leaves out captures that lose material
	skipQuiet bool

	list        rules.MoveList
	left        []rules.Move
	ranks       [256]int32      // of the moves in left
	losing      [256]rules.Move // the noisy moves that lose material, kept for last
	losingCount int
	losingGiven int
}

func (pk *picker) start(hashMove rules.Move, noisyOnly bool) {
	pk.stage = hashMoveStage
	pk.hashMove = hashMove
	pk.noisyOnly, pk.skipQuiet = noisyOnly, noisyOnly
	pk.losingCount, pk.losingGiven = 0, 0
}

// next returns NoMove when there are no more.
func (pk *picker) next(w *worker, ply int) rules.Move {
	for {
		var m rules.Move
		switch pk.stage {
		case hashMoveStage:
			pk.stage++
			if pk.hashMoveFits(&w.position) {
				return pk.hashMove
			}
			pk.hashMove = rules.NoMove
			continue
		case makeNoisy:
			pk.rankNoisy(w)
		case goodNoisy:
			m = pk.nextGoodNoisy(w)
		case makeQuiet:
			pk.rankQuiet(w, ply)
		case quiet:
			if !pk.skipQuiet {
				m = pk.best()
			}
		case badNoisy:
			if pk.losingGiven < pk.losingCount && !pk.noisyOnly {
				m = pk.losing[pk.losingGiven]
				pk.losingGiven++
			}
		default:
			return rules.NoMove
		}
		if m != rules.NoMove {
			return m
		}
		pk.stage++
	}
}

func (pk *picker) hashMoveFits(p *rules.Position) bool {
	return pk.hashMove != rules.NoMove && (!pk.noisyOnly || isNoisy(p, pk.hashMove)) && p.IsLegal(pk.hashMove)
}

func (pk *picker) rankNoisy(w *worker) {
	w.position.NoisyMoves(&pk.list)
	pk.left = pk.list.Moves()
	for i, m := range pk.left {
		gain := seeValue[w.position.Captured(m).Role()] + seeValue[m.Promotion()&7]
		attacker := w.position.At(m.From()).Role()
		pk.ranks[uint8(i)] = int32(16*gain + int(*w.captureMerit(m))/2 - int(attacker))
	}
}

func (pk *picker) rankQuiet(w *worker, ply int) {
	if pk.skipQuiet {
		return
	}
	w.position.QuietMoves(&pk.list)
	pk.left = pk.list.Moves()
	plain := &w.history.quiet[w.position.Turn()&1]
	reply, followUp := w.frame(ply-1).continuation, w.frame(ply-2).continuation
	killer := w.frame(ply).killer
	checks := checkingSquares(&w.position)
	for i, m := range pk.left {
		piece, to := w.position.At(m.From())&15, m.To()
		rank := int32(plain[m&0xFFF]) + int32(reply[piece][to]) + int32(followUp[piece][to])
		if m == killer {
			rank = 4 * maxMerit
		} else if checks[piece.Role()].Has(to) {
			rank += maxMerit / 2
		}
		pk.ranks[uint8(i)] = rank
	}
}

// checkingSquares returns, by role, where a piece of the side to move would give check.
func checkingSquares(p *rules.Position) (squares [8]rules.SquareSet) {
	them := p.Turn().Other()
	for r := rules.Pawn; r <= rules.Rook; r++ {
		squares[r] = r.Of(them).Attacks(p.King(them), p.Occupied())
	}
	squares[rules.Queen] = squares[rules.Bishop] | squares[rules.Rook]
	return squares
}

// checksDirectly reports whether the moved piece itself attacks the enemy king.
func checksDirectly(p *rules.Position, m rules.Move) bool {
	return p.At(m.From()).Attacks(m.To(), p.Occupied()).Has(p.King(p.Turn().Other()))
}

func (pk *picker) nextGoodNoisy(w *worker) rules.Move {
	for {
		m := pk.best()
		if m == rules.NoMove {
			return m
		}
		underpromotes := m.Promotion() != rules.NoRole && m.Promotion() != rules.Queen
		if !underpromotes && gainsAtLeast(&w.position, m, 0) {
			return m
		}
		pk.losing[uint8(pk.losingCount)] = m
		pk.losingCount++
	}
}

// best takes the highest-ranked move out of those left.
func (pk *picker) best() rules.Move {
	for len(pk.left) > 0 {
		last := len(pk.left) - 1
		highest := pk.ranks[0] << 8 // with its index in the low byte, so that the loop has no branch
		for i, rank := range pk.ranks[:last+1] {
			highest = max(highest, rank<<8|int32(i))
		}
		top := uint8(highest)
		m := pk.left[top]
		pk.left[top], pk.ranks[top] = pk.left[last], pk.ranks[last]
		pk.left = pk.left[:last]
		if m != pk.hashMove {
			return m
		}
	}
	return rules.NoMove
}
