package rules

import "math/rand/v2"

// zobristKeys are the random numbers that a position's hash is the XOR of.
type zobristKeys struct {
	piece [16][64]uint64
	// mark is for a castling rook or an en passant target, which never share a rank.
	mark  [64]uint64
	black uint64
}

var zobrist = newZobristKeys()

func newZobristKeys() (keys zobristKeys) {
	// Hashes are stored, so neither the seed nor the order in which the keys are drawn may ever change.
	source := rand.NewPCG(64, 64)
	for s := range NoSquare {
		for piece := 1; piece < len(keys.piece); piece++ {
			keys.piece[piece][s] = source.Uint64()
		}
		keys.mark[s] = source.Uint64()
	}
	keys.black = source.Uint64()
	return keys
}

func pieceKey(piece Piece, s Square) uint64 { return zobrist.piece[piece&15][s&63] }

func marksKey(squares SquareSet) (key uint64) {
	for ; squares != 0; squares &= squares - 1 {
		key ^= zobrist.mark[squares.First()&63]
	}
	return key
}

// computeHash works out from scratch what making a move keeps up to date.
func (p *Position) computeHash() uint64 {
	hash := marksKey(p.state.castling | 1<<p.state.enPassant)
	for s := range p.Occupied().All() {
		hash ^= pieceKey(p.board[s], s)
	}
	if p.turn == Black {
		hash ^= zobrist.black
	}
	return hash
}
