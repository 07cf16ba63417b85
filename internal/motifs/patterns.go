package motifs

import "sixtyfour/rules"

// Patterns returns every tactic that the attacker uses in a line that ends with its move, such as a puzzle's
// solution. [Line.Tactic] names only the one that makes the main gain.
func (l Line) Patterns() (kinds []Kind) {
	for _, pattern := range []struct {
		kind Kind
		isAt func(ply int) bool
	}{
		{Fork, l.forksAt},
		{Pin, l.pinsAt},
		{Skewer, l.skewersAt},
		{DiscoveredAttack, l.discoversAt},
		{FreePiece, l.takesFreePieceAt},
		{Promotion, l.promotesAt},
	} {
		for ply := 0; ply < len(l); ply += 2 {
			if pattern.isAt(ply) {
				kinds = append(kinds, pattern.kind)
				break
			}
		}
	}
	if main := l.mainGain(Question{}).Kind; main == TrappedPiece || main == RemovedDefender {
		kinds = append(kinds, main)
	}
	if mate := l.Mate().Kind; mate != Mate {
		kinds = append(kinds, mate)
	}
	return kinds
}

func (l Line) promotesAt(ply int) bool { return l.move(ply).Promotion() != rules.NoRole }

// isLoose reports whether a man is attacked, and either has no defender or is worth more than an attacker.
func isLoose(p *rules.Position, s rules.Square) bool {
	man := p.At(s)
	attackers := p.Attackers(s, man.Color().Other(), p.Occupied())
	for from := range attackers.All() {
		if isMoreValuable(man, p.At(from)) {
			return true
		}
	}
	return attackers != 0 && isUndefended(p, s)
}

// isUndefended counts a defender that stands behind an attacker, too.
func isUndefended(p *rules.Position, s rules.Square) bool {
	own := p.At(s).Color()
	return p.Attackers(s, own, p.Occupied()&^p.Attackers(s, own.Other(), p.Occupied())) == 0
}

// forksAt is a man that stands safely and threatens two pieces, one of which may be the king.
func (l Line) forksAt(ply int) bool {
	p, from := l.after(ply), l.move(ply).Lands()
	if ply == len(l)-1 || p.At(from).Role() == rules.King || isLoose(p, from) {
		return false
	}
	pieces, threatened := p.Side(p.Turn())&^p.Pieces(p.Turn(), rules.Pawn), 0
	for s := range (p.At(from).Attacks(from, p.Occupied()) & pieces).All() {
		takesBack := p.At(s).Attacks(s, p.Occupied()).Has(from)
		if isMoreValuable(p.At(s), p.At(from)) || isUndefended(p, s) && !takesBack {
			threatened++
		}
	}
	return threatened > 1
}

func (l Line) pinsAt(ply int) bool { return l.pinnedAt(ply).Role != rules.NoRole }

// pinnedAt returns a man that is pinned to its king, and so cannot take what it attacks or cannot run from an attack.
func (l Line) pinnedAt(ply int) Man {
	p := l.after(ply)
	king, attackers := p.King(p.Turn()), p.Side(p.Turn().Other())
	for by := range attackers.All() {
		for s := range (p.At(by).Attacks(by, p.Occupied()) & p.Side(p.Turn())).All() {
			if behind(p, by, s) == king && pinMatters(p, by, s) {
				return manAt(p, s)
			}
		}
	}
	return Man{}
}

// Pinned returns the first man whose pin [Line.Patterns] counts.
func (l Line) Pinned() (man Man, found bool) {
	for ply := 0; ply < len(l) && !found; ply += 2 {
		man = l.pinnedAt(ply)
		found = man.Role != rules.NoRole
	}
	return man, found
}

// pinMatters is given the squares of the pinner and of the pinned man.
func pinMatters(p *rules.Position, by, s rules.Square) bool {
	man, enemies := p.At(s), p.Side(p.At(by).Color())
	reach := man.Attacks(s, p.Occupied())
	for target := range (reach & enemies &^ by.Set()).All() {
		if isMoreValuable(p.At(target), man) || isUndefended(p, target) {
			return true
		}
	}
	return isMoreValuable(man, p.At(by)) || isUndefended(p, s) && !reach.Has(by)
}

// skewersAt is a capture through the square that a more valuable man has just fled from.
func (l Line) skewersAt(ply int) bool {
	if ply < 2 || l.captured(ply) == rules.NoRole {
		return false
	}
	attacked, fled, m := l.after(ply-2), l.move(ply-1).From(), l.move(ply)
	return attacked.At(m.From()) == l.before(ply).At(m.From()) && behind(attacked, m.From(), fled) == m.To() &&
		isMoreValuable(attacked.At(fled), attacked.At(m.To())) && isLoose(l.before(ply), m.To())
}

// discoversAt is a discovered check, or a capture along a line that the attacker's move before has opened.
func (l Line) discoversAt(ply int) bool {
	p, m := l.after(ply), l.move(ply)
	checkers := p.Attackers(p.King(p.Turn()), p.Turn().Other(), p.Occupied())
	if checkers != 0 && !checkers.Has(m.Lands()) && !m.IsCastling() {
		return true
	}
	if ply < 2 || l.captured(ply) == rules.NoRole || l.move(ply-1).To() == m.To() {
		return false
	}
	opener, piece := l.move(ply-2), l.before(ply).At(m.From())
	blocked := l.before(ply).Occupied() | opener.From().Set()
	return opener.To() != m.From() && !opener.IsCastling() && !m.IsEnPassant() && piece.Role() != rules.Pawn &&
		!piece.Attacks(m.From(), blocked).Has(m.To())
}

// takesFreePieceAt is a first move that takes a piece with no defender, and keeps the gain. To take back is not that.
func (l Line) takesFreePieceAt(ply int) bool {
	p, m, victim := l.before(0), l.move(0), l.captured(0)
	if ply > 0 || victim <= rules.Pawn || !isUndefended(p, m.To()) {
		return false
	}
	if IsRecapture(l[0]) && (Line{l[0].Before()}).captured(0).Value() >= victim.Value() {
		return false
	}
	return len(l) < 3 || l.after(2).MaterialLead(p.Turn()) >= l.after(0).MaterialLead(p.Turn())
}
