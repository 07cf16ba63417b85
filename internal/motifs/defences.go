package motifs

import (
	"slices"

	"sixtyfour/rules"
)

// This file tries the defences that a person would think of, where a line plays another.

// refutation returns a defence and then the moves that mate or give the attacker a material lead, or nil.
func refutation(game *rules.Game, defence rules.Move, lead int) Line {
	defended, _ := game.Play(defence)
	if mate := mateByChecks(defended); mate != nil {
		return append(Line{defended}, mate...)
	}
	answer := winningLine(defended, lead, 1)
	if answer == nil {
		return nil
	}
	if !answer.Mates() {
		answer = answer.until(lead)
	}
	return append(Line{defended}, answer...)
}

// plainly returns as much of a refutation as is worth telling, or nil if a person could not follow it.
func plainly(refutation Line) Line {
	const longest = 5 // plies
	answer := refutation[1:]
	switch last := len(answer) - 1; {
	case answer.Mates():
		return refutation
	case last < 0 || last >= longest || !answer.IsForcedUntil(last):
		return nil
	case answer.Choices(last) > 0: // the defender's moves would be only one way of many
		return refutation[:2]
	default:
		return refutation
	}
}

// until cuts a line after the attacker's first move that secures a material lead. It returns nil if none does.
func (l Line) until(lead int) Line {
	for i := 0; i < len(l); i += 2 {
		if p := l.after(i); -p.MaterialLead(p.Turn())-GainOn(p, l.move(i).Lands()) >= lead {
			return l[:i+1]
		}
	}
	return nil
}

// Choices counts the defender's moves before a ply that neither answer a check nor take back.
func (l Line) Choices(ply int) (count int) {
	for i := 1; i < ply; i += 2 {
		if !l.before(i).InCheck() && !IsRecapture(l[i]) {
			count++
		}
	}
	return count
}

// refuteAll returns nil unless each of some defences is refuted. It picks a plain refutation whose first
// move answers the most of them.
func refuteAll(game *rules.Game, defences []rules.Move, lead int) (typical Line) {
	var lines []Line
	uses := map[rules.Move]int{}
	for _, defence := range defences {
		line := refutation(game, defence, lead)
		if line == nil {
			return nil
		}
		if line = plainly(line); line != nil {
			lines = append(lines, line)
			uses[line.move(1)]++
		}
	}
	for _, line := range lines {
		if typical == nil || uses[line.move(1)] > uses[typical.move(1)] {
			typical = line
		}
	}
	return typical
}

// safeMoves returns the legal moves from some squares to others that do not lose material where they land.
func safeMoves(p *rules.Position, from, to rules.SquareSet) (safe []rules.Move) {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	for _, m := range biggestCapturesFirst(p, legal.Moves()) {
		if from.Has(m.From()) && to.Has(m.To()) && Exchange(p, m) >= 0 {
			safe = append(safe, m)
		}
	}
	return safe
}

const anySquare = ^rules.SquareSet(0)

// flights returns the safe moves of the victim.
func (t tactic) flights() []rules.Move { return safeMoves(t.position(), t.victim.Set(), anySquare) }

// fleesForAPawn reports whether the victim has a move that costs only a pawn.
func (t tactic) fleesForAPawn() bool {
	var legal rules.MoveList
	p := t.position()
	p.LegalMoves(&legal)
	return slices.ContainsFunc(legal.Moves(), func(m rules.Move) bool {
		return m.From() == t.victim && p.Captured(m) == rules.NoPiece && Exchange(p, m) == -1
	})
}

// tiedPiece is an attack on a piece that has safe squares, but that loses something else by going to any of them.
func (t tactic) tiedPiece() Motif {
	p := t.position()
	flees := t.reply().From() == t.victim && Exchange(p, t.reply()) >= 0
	if t.ply > 0 || flees || !t.attacksVictim() {
		return Motif{}
	}
	defence := refuteAll(t.Line[t.ply], t.flights(), aPiece-p.MaterialLead(p.Turn()))
	if defence == nil || GainOn(t.before(t.ply), defence.move(1).To()) >= aPiece {
		return Motif{}
	}
	return Motif{Kind: WinsMaterial, From: t.attacker(), Targets: []Man{t.target()}, Defence: defence}
}

// failedRecapture shows why the defender does not take back, if it seems that it could. A pawn is not worth a long
// row of trades, nor a capture that was there all along.
func (t tactic) failedRecapture() Line {
	const longestForPawn = 4 // plies
	p := t.position()
	if t.isTaken() || GainOn(p, t.square()) == 0 {
		return nil
	}
	gain := max(t.prize.role.Value()-1, 1) // a piece may cost a pawn
	defence := refuteAll(t.Line[t.ply], safeMoves(p, anySquare, t.square().Set()), t.Line[t.ply:].leadAtStart()+gain)
	if defence == nil || defence.Mates() {
		return defence
	}
	isLong := len(defence) > longestForPawn && defence[1:].Checks(2).Kind == ""
	punished := defence.move(1).To()
	wasThere := punished != t.square() && GainOn(t.before(t.ply), punished) >= gain
	if t.prize.role == rules.Pawn && (isLong || wasThere) {
		return nil
	}
	return defence
}

// WithFailedCapture adds why the man that makes a tactic with a line's first move cannot be taken, if it seems that it
// could.
func (l Line) WithFailedCapture(m Motif) Motif {
	if m.Kind.IsNamedTactic() && m.Ply == 0 && m.End > 0 && m.Defence == nil {
		m.Defence = tactic{Line: l, prize: capture{role: rules.Knight}}.failedRecapture()
	}
	return m
}

// lastChoice returns the ply of the defender's last move before a motif's end that does not take back, or else 1.
func (l Line) lastChoice(m Motif) int {
	ply := max(m.End-1, 1)
	for ply > 1 && IsRecapture(l[ply]) {
		ply -= 2
	}
	return ply
}

// IsOffered reports whether the defender gives a motif's prize away itself, though neither that nor its king is
// attacked. It does so to stop something worse, which the line does not show.
func (l Line) IsOffered(m Motif) bool {
	ply := l.lastChoice(m)
	if m.End == 0 || l.before(ply).InCheck() || IsRecapture(l[ply]) {
		return false
	}
	p, move := l.before(ply), l.move(ply)
	passed, _ := p.Pass() // there is no check
	isPrize := m.Prize.Has(l.traceBack(move.From(), ply, 0))
	return isPrize && Exchange(p, move) < 0 && GainOn(&passed, move.From()) == 0
}

// BuysOffCheck reports whether the defender gives a motif's prize to answer a check, though its king could move.
func (l Line) BuysOffCheck(m Motif) bool {
	ply := l.lastChoice(m)
	if m.End == 0 || !l.before(ply).InCheck() {
		return false
	}
	p, move := l.before(ply), l.move(ply)
	isPrize := m.Prize.Has(l.traceBack(move.From(), ply, 0))
	return isPrize && Exchange(p, move) < 0 && safeMoves(p, p.King(p.Turn()).Set(), anySquare) != nil
}

// Forces reports whether a motif's material is won by force: the defender has at most one choice, offers nothing, and
// loses whatever it chooses.
func (l Line) Forces(m Motif) bool {
	lead := l.leadAtStart() + min(m.Net(), aPiece)
	if IsRecapture(l[0]) && m.End > 0 {
		lead += max(Exchange(l.before(0), l.move(0)), 0)
	}
	return l.Choices(m.End) <= 1 && !l.IsOffered(m) && concedes(*l.after(l.lastChoice(m) - 1), lead)
}
