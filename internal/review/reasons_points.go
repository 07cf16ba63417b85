package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file names the point of a line's first move. It is for lines that do not differ by a plain win of material.

// A point is something that a line's first move does.
type point struct {
	motif motifs.Motif
	says  *i18n.Phrase
}

func pointOf(line motifs.Line, m motifs.Motif) point {
	if m.Kind == "" {
		return point{}
	}
	return point{m, sentenceOf(line, m)}
}

func (p point) reason(line motifs.Line, missed bool) Reason {
	if p.says == nil {
		return Reason{}
	}
	return Reason{kindOf(p.motif.Kind, missed), reasonSentence(line, p.motif, missed, p.says), p.motif, line}
}

// firstPoint tries each finder on both lines, and starts with the line that more of the change belongs to.
func (c *comparison) firstPoint(finders ...func(missed bool) point) Reason {
	for _, find := range finders {
		for _, missed := range []bool{c.losesMostlyALead(), !c.losesMostlyALead()} {
			if len(c.line(missed)) < 2 {
				continue
			}
			if r := find(missed).reason(c.line(missed), missed); r.Kind != "" {
				return r
			}
		}
	}
	return Reason{}
}

// strongPoint is one that can account for a large change.
func (c *comparison) strongPoint() Reason {
	return c.firstPoint(c.takesPiece, c.takesPawnAndMore, c.threatens)
}

// smallPoint is one that is named only if nothing else is.
func (c *comparison) smallPoint() Reason {
	return c.firstPoint(c.checks, c.takesPawn, c.invades, c.chases, c.advancesKing)
}

// comesAnyway reports whether the other line soon has a line's first move too.
func (c *comparison) comesAnyway(missed bool) bool {
	const plies = 4
	first, other := c.line(missed)[0], c.better
	if missed {
		other = c.played
	}
	return slices.ContainsFunc(other.First(plies), func(g *rules.Game) bool {
		return g.LastMove() == first.LastMove() && g.Turn() == first.Turn()
	})
}

// exchangeOf returns what a game's last move gains on its square.
func exchangeOf(game *rules.Game) int {
	return motifs.Exchange(game.Before().Position(), game.LastMove())
}

// takesPiece is a piece that a line's first move wins. What the bad move takes is counted against it.
func (c *comparison) takesPiece(missed bool) point {
	line := c.line(missed)
	gain := exchangeOf(line[0])
	if missed {
		gain -= max(exchangeOf(c.played[0]), 0)
	} else {
		gain -= c.played[0].Before().Position().Captured(c.played[0].LastMove()).Role().Value()
	}
	if gain < 2 || c.comesAnyway(missed) {
		return point{}
	}
	m := line.First(2).Tactic(motifs.Question{CountsPreviousMove: !missed && motifs.IsRecapture(line[0])})
	isTakenAnyway := !missed && c.beforeMove(m.Prize)&c.better.First(atOnce).TakenInPlace() != 0
	if !winsPiece(m) || isTakenAnyway && c.isWonInBoth(m, false) {
		return point{}
	}
	return pointOf(line, m)
}

// freePawn returns the capture of a pawn that a line starts with, unless the other line has it too.
func (c *comparison) freePawn(missed bool) motifs.Motif {
	line := c.line(missed)
	if !motifs.IsCapture(line[0]) || motifs.IsRecapture(line[1]) || c.comesAnyway(missed) {
		return motifs.Motif{}
	}
	m := line[:1].Tactic(motifs.Question{})
	isFairTrade := !missed && motifs.IsRecapture(line[0]) || missed && exchangeOf(c.played[0]) > 0
	if len(m.Targets) == 0 || winsPiece(m) || isFairTrade {
		return motifs.Motif{}
	}
	return m
}

// takesPawnAndMore is a pawn that is taken with a check or a threat.
func (c *comparison) takesPawnAndMore(missed bool) point {
	line, m := c.line(missed), c.freePawn(missed)
	if m.Kind == "" {
		return point{}
	}
	isQueen := line[0].Position().At(line[0].LastMove().To()).Role() == rules.Queen
	if fork := line.Threat(); fork.Kind == motifs.Fork && !isQueen {
		return pointOf(line, fork)
	}
	m.Kind = motifs.WinsMaterial
	move, pawn := movesOf(line, 0), manOf(m.Targets[0])
	if line[0].Position().InCheck() {
		return point{m, i18n.Compose("motif.takes_with_check", move, pawn)}
	}
	switch threat := motifs.Threatens(line[0]); {
	case threat == nil:
		return point{}
	case threat[len(threat)-1].Outcome().Reason == rules.Checkmate:
		return point{m, i18n.Compose("motif.takes_and_threatens_mate", move, pawn)}
	case winsPiece(threat.Tactic(motifs.Question{})):
		return point{m, i18n.Compose("motif.takes_and_threatens", move, pawn, movesOf(threat, 0))}
	default:
		return point{}
	}
}

func (c *comparison) takesPawn(missed bool) point {
	line := c.line(missed)
	const worse = -100 // centipawns
	isBesideThePoint := missed && c.before < worse || !missed && motifs.IsCapture(c.played[0])
	if c.before-c.after > mostChangeByTwoPawns || line.Gain(3).Soon <= 0 || isBesideThePoint {
		return point{}
	}
	return pointOf(line, c.freePawn(missed))
}

// threatens is a quiet move that threatens mate, or that prepares a tactic by the same man.
func (c *comparison) threatens(missed bool) point {
	line := c.line(missed)
	staysAhead := !missed && c.losesMostlyALead() && c.after > 0
	if motifs.IsCapture(line[0]) || motifs.IsCapture(line[1]) || !c.isOnlyHere(missed) || staysAhead {
		return point{}
	}
	return threatIn(line)
}

// threatIn names the mate or the tactic that a line's first move threatens.
func threatIn(line motifs.Line) point {
	threat := motifs.Threatens(line[0])
	if threat == nil {
		return point{}
	}
	move, next := movesOf(line, 0), movesOf(threat, 0)
	if threat[len(threat)-1].Outcome().Reason == rules.Checkmate {
		says := i18n.Compose("motif.threatens_tactic", move, nounOf(threat.Mate().Kind), next)
		return point{motifs.Motif{Kind: motifs.MateThreat}, says}
	}
	m := threat.Tactic(motifs.Question{})
	isSameMan := threat[0].LastMove().From() == line[0].LastMove().Lands()
	if !isSameMan || m.Ply > 0 || m.End == 0 && m.Kind == motifs.Pin || !isNamedTactic(m) && m.Kind != motifs.Promotion {
		return point{}
	}
	return point{motifs.Motif{Kind: motifs.Threat}, i18n.Compose("motif.threatens_tactic", move, nounOf(m.Kind), next)}
}

// isOnlyHere reports whether a line's first move can be what the lines differ by, though it wins nothing. A chance that
// is missed counts only for a side that stood well.
func (c *comparison) isOnlyHere(missed bool) bool {
	return !c.comesAnyway(missed) && (!missed || c.losesMostlyALead())
}

func (c *comparison) checks(missed bool) point {
	if !c.isOnlyHere(missed) || missed && c.before-c.after > 2*mostChangeByPawn {
		return point{}
	}
	return pointOf(c.line(missed), c.line(missed).Checks(2))
}

func (c *comparison) invades(missed bool) point {
	if !c.isOnlyHere(missed) || c.before-c.after > mostChangeByTwoPawns {
		return point{}
	}
	return pointOf(c.line(missed), c.line(missed).Invasion())
}

// chases accounts for a larger change if it is the piece that has just moved that is driven away.
func (c *comparison) chases(missed bool) point {
	line, change := c.line(missed), c.before-c.after
	movesAgain := !missed && line[1].LastMove().From() == c.played[0].LastMove().Lands()
	if !c.isOnlyHere(missed) || change > mostChangeByTwoPawns || change > mostChangeByPawn && !movesAgain {
		return point{}
	}
	return pointOf(line, line.Chase())
}

func (c *comparison) advancesKing(missed bool) point {
	if c.comesAnyway(missed) {
		return point{}
	}
	return pointOf(c.line(missed), c.line(missed).KingAdvance())
}

// kingWalk names a pawn that a king goes to take, and that the other line keeps for longer.
func (c *comparison) kingWalk() Reason {
	return c.firstPoint(func(missed bool) point {
		line, other := c.line(missed), c.played
		m := line.KingWalk()
		pawn := m.Prize
		if !missed {
			other, pawn = c.better, c.beforeMove(pawn)
		}
		if other.First(m.End+2).Taken()&pawn != 0 {
			return point{}
		}
		return pointOf(line, m)
	})
}
