package rules

// lineAttacks answers for one square along one line (file, rank or diagonal).
// Only the line's inner squares can block, and there are at most six, so one
// multiplication gathers them into an index. All 256 of these take 132 KiB,
// which stays in a phone's cache where magic bitboards would not.
type lineAttacks struct {
	inner  SquareSet
	gather uint64
	seen   [64]SquareSet
}

const gatherShift = 64 - 6

func (l *lineAttacks) index(occupied SquareSet) uint64 {
	return uint64(occupied&l.inner) * l.gather >> gatherShift
}

// The attack tables. They are filled once, by walking the border tables.
var (
	pawnTable    [2][64]SquareSet
	knightTable  [64]SquareSet
	kingTable    [64]SquareSet
	lineTable    [64][directions / 2]lineAttacks
	rookRays     [64]SquareSet     // on an empty board
	bishopRays   [64]SquareSet     // on an empty board
	betweenTable [64][64]SquareSet // strictly between two aligned squares
	throughTable [64][64]SquareSet // the whole line through two aligned squares
	lightSquares SquareSet
)

func init() { buildAttackTables() }

func buildAttackTables() {
	for s := range NoSquare {
		buildLeaps(s)
		for d := range directions {
			buildAlignments(s, d)
		}
		for line := range lineTable[s] {
			lineTable[s][line].build(s, direction(2*line))
		}
		rookRays[s], bishopRays[s] = rookAttacks(s, 0), bishopAttacks(s, 0)
		if s.IsLight() {
			lightSquares |= s.Set()
		}
	}
}

func buildLeaps(s Square) {
	reach := func(path ...direction) SquareSet { return 1 << walk(s, path...) } // empty for NoSquare
	for d := range directions {
		kingTable[s] |= reach(d)
	}
	for _, along := range []direction{north, south} {
		for _, across := range []direction{east, west} {
			knightTable[s] |= reach(along, along, across) | reach(along, across, across)
		}
	}
	for _, c := range Colors {
		one, other := pawnCaptures(c)
		pawnTable[c][s] = reach(one) | reach(other)
	}
}

func buildAlignments(s Square, d direction) {
	line := wholeLine(s, d)
	var passed SquareSet
	for t := walk(s, d); t != NoSquare; t = walk(t, d) {
		betweenTable[s][t], throughTable[s][t] = passed, line
		passed |= t.Set()
	}
}

func wholeLine(s Square, d direction) SquareSet {
	return ray(s, d, 0) | s.Set() | ray(s, d.opposite(), 0)
}

func (l *lineAttacks) build(s Square, d direction) {
	l.inner = wholeLine(s, d) &^ (border[d] | border[d.opposite()])
	// Send the n-th inner square to bit n of the index. The squares are evenly
	// spaced, so the other partial products neither overlap nor reach those bits.
	n := 0
	for t := range l.inner.All() {
		l.gather |= 1 << (gatherShift + n - int(t))
		n++
	}
	for blockers := l.inner; ; blockers = (blockers - 1) & l.inner {
		l.seen[l.index(blockers)] = ray(s, d, blockers) | ray(s, d.opposite(), blockers)
		if blockers == 0 {
			return
		}
	}
}

func pawnAttacks(c Color, s Square) SquareSet { return pawnTable[c&1][s&63] }
func knightAttacks(s Square) SquareSet        { return knightTable[s&63] }
func kingAttacks(s Square) SquareSet          { return kingTable[s&63] }

func rookAttacks(s Square, occupied SquareSet) SquareSet {
	file, rank := &lineTable[s&63][north/2], &lineTable[s&63][east/2]
	return file.seen[file.index(occupied)] | rank.seen[rank.index(occupied)]
}

func bishopAttacks(s Square, occupied SquareSet) SquareSet {
	up, down := &lineTable[s&63][northEast/2], &lineTable[s&63][northWest/2]
	return up.seen[up.index(occupied)] | down.seen[down.index(occupied)]
}

func between(a, b Square) SquareSet { return betweenTable[a&63][b&63] }
func through(a, b Square) SquareSet { return throughTable[a&63][b&63] }

// Attacks returns the squares that the piece attacks from s when the given
// squares are occupied.
func (p Piece) Attacks(s Square, occupied SquareSet) SquareSet {
	switch p.Role() {
	case Pawn:
		return pawnAttacks(p.Color(), s)
	case Knight:
		return knightAttacks(s)
	case Bishop:
		return bishopAttacks(s, occupied)
	case Rook:
		return rookAttacks(s, occupied)
	case Queen:
		return bishopAttacks(s, occupied) | rookAttacks(s, occupied)
	case King:
		return kingAttacks(s)
	default:
		return 0
	}
}

// AttacksFrom returns the squares that are attacked when such a piece stands on each square of a set.
//
// Low level: this is for a search. Most programs want [Piece.Attacks].
func (p Piece) AttacksFrom(set, occupied SquareSet) (attacked SquareSet) {
	switch p.Role() {
	case Pawn:
		return set.Forward(p.Color()).Beside()
	case Knight:
		for ; set != 0; set &= set - 1 {
			attacked |= knightAttacks(set.First())
		}
	case Bishop:
		for ; set != 0; set &= set - 1 {
			attacked |= bishopAttacks(set.First(), occupied)
		}
	case Rook:
		for ; set != 0; set &= set - 1 {
			attacked |= rookAttacks(set.First(), occupied)
		}
	case Queen:
		for ; set != 0; set &= set - 1 {
			attacked |= bishopAttacks(set.First(), occupied) | rookAttacks(set.First(), occupied)
		}
	case King:
		for ; set != 0; set &= set - 1 {
			attacked |= kingAttacks(set.First())
		}
	default: // no piece
	}
	return attacked
}
