package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the reasons that are about a king's safety, where no mate is in sight.

// kingChase names checks that drive a king about in this line only.
func (b branch) kingChase() Reason {
	m := b.line.KingChase()
	if m.Kind == "" || b.pieceCount() <= fewPieces || b.comesAnyway() {
		return Reason{}
	}
	moves, square := movesOf(b.line, m.Ply), squareOf(b.line[m.End].LastMove().To())
	r := b.say(m, i18n.Compose("motif.drives_king", moves, square))
	if motifs.MayCastle(b.line[0].Position(), b.line[0].Turn()) {
		r = b.say(m, i18n.Compose("motif.drives_king_before_castling", moves, square))
	}
	if next, _ := b.sequel(); m.Ply == 0 && next.Kind == motifs.Capture {
		return b.withSequel(r)
	}
	return r
}

// openFile names a capture by a pawn that opens a file at a king.
func (b branch) openFile() Reason {
	m := b.line.OpenFile()
	if m.Kind == "" || b.comesAnyway() {
		return Reason{}
	}
	piece := motifs.Man{Role: b.line[m.Ply].Position().At(m.From).Role(), Square: m.From}
	return b.say(m, i18n.Compose("motif.opens_file", movesOf(b.line, 0), manOf(piece)))
}

// breakthrough is a sacrifice in front of a king, or a capture there if a pawn alone would not account for the change.
func (b branch) breakthrough() Reason {
	m := b.line.Breakthrough()
	isMoreThanPawn := b.change() > mostChangeByPawn || m.Ply == 0 && exchangeOf(b.line[0]) < 0
	if m.Kind == "" || b.isTakenInOther(m, soon) || !isMoreThanPawn || b.pieceCount() <= fewPieces {
		return Reason{}
	}
	square := squareOf(b.line[m.Ply].LastMove().To())
	r := b.say(m, i18n.Compose("motif.takes_shelter", movesOf(b.line, m.Ply), square))
	if m.Ply == 0 {
		return b.withSequel(r)
	}
	return r
}

// sacrifice is a first move that gives a piece for a pawn, to attack the king.
func (b branch) sacrifice() Reason {
	taken, _ := takenBy(b.line[0])
	if taken.Role != rules.Pawn || exchangeOf(b.line[0]) >= 0 || b.kingAttack() == nil || b.comesAnyway() {
		return Reason{}
	}
	return b.capture(taken)
}

// attackBehind names the attack on the king that a long win of material comes from: the queen is given to get out of
// the checks, or a pawn falls with check and the change is far bigger than that.
func (b branch) attackBehind(m motifs.Motif) Reason {
	isLong := m.Kind == motifs.WinsMaterial && m.Defence == nil && m.End > secondMove && m.End <= longestSpelt
	if !isLong || b.line.Checks(1).Kind == "" {
		return Reason{}
	}
	attack := motifs.Motif{Kind: motifs.KingHunt, End: m.End}
	taken, _ := takenBy(b.line[m.End])
	isPawnWithCheck := !winsPiece(m) && taken.Role == rules.Pawn && b.line[m.End].Position().InCheck()
	switch {
	case taken.Role == rules.Queen && b.line.BuysOffCheck(m):
		return b.say(attack, i18n.Compose("motif.attack_costs", movesOf(b.line, 0), withCost(materialOf(m.Won), m.Given)))
	case isPawnWithCheck && b.change() > mostChangeByPawn && b.pieceCount() > fewPieces:
		return b.say(attack, i18n.Compose("motif.takes_with_check", movesOf(b.line, m.End), manOf(taken)))
	default:
		return Reason{}
	}
}

// kingAttack returns the plies of the line's checks and threats of mate, if they are the point of it: there are
// several, more than in the other line, and material does not account for the change.
func (b branch) kingAttack() []int {
	const perPawn, leastRest = 120, 130 // centipawns
	plies := b.line.KingAttack()
	if len(plies) < 2 || plies[0] > thirdMove || b.pieceCount() <= fewPieces {
		return nil
	}
	gap := max(b.better.Gain(atOnce).Lasting-b.played.Gain(atOnce).Lasting, 0)
	if len(b.rival.KingAttack()) >= len(plies) || int(b.change())-gap*perPawn < leastRest {
		return nil
	}
	return plies
}

// withKingAttack makes a lesser reason the start of an attack on the king, if the line has one.
func (b branch) withKingAttack(r Reason) Reason {
	if !mayStartAttack(&r) || r.Line[0] != b.line[0] {
		return r
	}
	plies := b.kingAttack()
	next := slices.IndexFunc(plies, func(ply int) bool { return ply > r.told })
	if next < 0 || plies[next] > r.told+thirdMove {
		return r
	}
	m := motifs.Motif{Kind: motifs.KingHunt, Ply: plies[next], End: plies[next]}
	says := i18n.Compose("motif.attack_goes_on", r.sentence, movesOf(b.line[m.Ply:], 0))
	if untold := b.line[r.told+1 : m.Ply]; len(untold) > 0 {
		moves := movesOf(untold, len(untold)-1)
		says = i18n.Compose("motif.attack_goes_on_after", r.sentence, moves, movesOf(b.line[m.Ply:], 0))
	}
	attack := b.say(m, says)
	attack.sentence, attack.weight = r.sentence, max(r.weight, likely) // the start is enough beside another reason
	return attack
}

// mayStartAttack reports whether a reason tells the line's first moves, and is about less than a piece or a tactic.
func mayStartAttack(r *Reason) bool {
	m := &r.Motif
	isTactic := m.Defence != nil || m.Threat != nil || m.Kind == motifs.MateThreat
	winsByTactic := r.weight >= likely && m.Kind.IsNamedTactic()
	isPieceTaken := m.Kind == motifs.Capture && m.Targets[0].Role != rules.Pawn
	isLesser := r.weight >= plain && r.weight <= pawn && !isTactic && !winsByTactic && !isPieceTaken
	return isLesser && r.sentence != nil && m.Kind != motifs.PassedPawn
}
