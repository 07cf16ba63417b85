package motifs

import "sixtyfour/rules"

// This file finds what a move threatens, whatever the line goes on with.

// Threat returns the tactic that a line's first move sets up, or else the mate or the combination that it threatens.
// A mere attack on one piece, which can step aside, is none.
func (l Line) Threat() Motif {
	if len(l) < 2 {
		return Motif{}
	}
	motif := tactic{Line: l}.threat()
	for _, target := range motif.Targets {
		motif.Prize |= target.Square.Set()
		motif.End = min(2, len(l)-1)
	}
	return motif
}

func (t tactic) threat() Motif {
	if t.isTraded() {
		return Motif{}
	}
	standing := t.standingTactic()
	if next := t.ply + 2; standing.Kind == Pin && next < len(t.Line) { // the pin may only gain the time for a fork
		if double := t.attackAndFork(t.move(next).To().Set()); double.Kind != "" {
			return double
		}
	}
	if standing.Kind != "" && !standing.IsAimedAtPawn() {
		return standing
	}
	if deep := t.deepThreat(); standing.Kind == "" || deep.Kind == MateThreat {
		return deep
	}
	return standing
}

// standingTactic tries each of the defender's pieces as the prize, the most valuable first.
func (t tactic) standingTactic() Motif {
	p := t.position()
	for role := rules.Queen; role > rules.Pawn; role-- {
		for s := range p.Pieces(p.Turn(), role).All() {
			if p.Attackers(s, p.Turn().Other(), p.Occupied()) == 0 {
				continue
			}
			t.victim, t.prize = s, capture{ply: t.ply + 2, role: role, square: s}
			if !t.attacksVictim() && !p.InCheck() {
				continue
			}
			if motif := firstOf(t.fork, t.doubleDiscovery, t.pin, t.sureTrap, t.costlyFlight); motif.Kind != "" {
				return motif
			}
		}
	}
	return Motif{}
}

// doubleDiscovery is a discovered attack with two targets.
func (t tactic) doubleDiscovery() Motif {
	if motif := t.discovery(); len(motif.Targets) == 2 {
		return motif
	}
	return Motif{}
}

// sureTrap is a trap that no block or counter-attack opens.
func (t tactic) sureTrap() Motif {
	answered := t.after(t.ply + 1)
	isShielded := t.reply().From() != t.victim && !answered.InCheck() && GainOn(answered, t.victim) < aPiece
	if motif := t.trap(); motif.Kind != "" && !isShielded && t.Line[t.ply:].Wins(1) {
		return motif
	}
	return Motif{}
}

// deepThreat is a mate, a promotion, or a short combination. To take what the move attacks is none of them.
func (t tactic) deepThreat() Motif {
	threat := Threatens(t.Line[t.ply])
	if threat.Mates() {
		return Motif{Kind: MateThreat, Threat: threat}
	}
	if threat == nil || t.before(t.ply).InCheck() { // nothing else could have been played sooner
		return Motif{}
	}
	isPlainCapture := bestExchange(threat.before(0)) >= aPiece
	if !threat.promotesAt(0) && (isPlainCapture || !threat.isForcing(0) && len(threat) > 4) {
		return Motif{}
	}
	return Motif{Kind: Threat, Threat: threat}
}
