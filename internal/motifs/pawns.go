package motifs

import "sixtyfour/rules"

// SpoiltPawns finds an early recapture by one of a side's pawns that opens its castled king, or that doubles a pawn and
// splits the others or bares the king. If it is the line's first move, it may also just isolate the pawn. The pawn must
// not be traded off at once. Doubled pawns are two targets.
func (l Line) SpoiltPawns(side rules.Color) Motif {
	const plies = 4
	for i := range l.First(plies) {
		p, m := l.after(i), l.move(i)
		if p.At(m.To()) != rules.Pawn.Of(side) || !IsRecapture(l[i]) || i+1 < len(l) && IsRecapture(l[i+1]) {
			continue
		}
		motif := Motif{Kind: WeakPawns, Ply: i, End: i, Targets: []Man{manAt(p, m.To())}}
		twin := p.Pieces(side, rules.Pawn) & fileOf(m.To()) &^ m.To().Set()
		if twin != 0 {
			motif.Targets = append(motif.Targets, manAt(p, twin.First()))
		}
		if leavesKing(l.before(i), m) && hasQueen(p, side.Other()) {
			motif.Kind = OpenedKing
			return motif
		}
		splits := isolatedPawns(p, side) > isolatedPawns(l.before(i), side) || opensDiagonal(l.before(i), m)
		if splits && (twin != 0 || i == 0 && isIsolated(p, m.To())) && !isPassed(p, m.To()) {
			return motif
		}
	}
	return Motif{}
}

func isolatedPawns(p *rules.Position, side rules.Color) (count int) {
	for s := range p.Pieces(side, rules.Pawn).All() {
		if isIsolated(p, s) {
			count++
		}
	}
	return count
}

// leavesKing reports whether a pawn's capture takes it off the file of its castled king.
func leavesKing(p *rules.Position, m rules.Move) bool {
	return shelterOf(p, p.Turn()).Has(m.From()) && m.From().File() == p.King(p.Turn()).File()
}

// opensDiagonal reports whether a pawn's capture takes it from beside a king on its home square, where it covers the
// short diagonal.
func opensDiagonal(p *rules.Position, m rules.Move) bool {
	const fFile = 5
	king := p.King(p.Turn())
	return isCentral(king) && m.From().File() == fFile && distance(king, m.From()) == 1
}
