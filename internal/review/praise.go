package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Praise is what is good about a move. The zero value is none.
type Praise string

// The kinds of praise.
const (
	Sacrifice  Praise = "sacrifice" // a sound one
	OnlyMove   Praise = "only-move"
	Punishment Praise = "punishment" // of a blunder
)

// Mark returns "!!" for a sacrifice, "!" for other praise, and zero for none.
func (p Praise) Mark() recordings.NAG {
	const good, brilliant = 1, 3
	return map[Praise]recordings.NAG{Sacrifice: brilliant, OnlyMove: good, Punishment: good}[p]
}

// Says returns one sentence, or nil for none.
func (p Praise) Says() *i18n.Phrase {
	switch p {
	case Sacrifice:
		return i18n.New("praise.sacrifice")
	case OnlyMove:
		return i18n.New("praise.only_move")
	case Punishment:
		return i18n.New("praise.punishment")
	default:
		return nil
	}
}

// Praise is the verdict's praise alone. Only the engine's own choice gets any, and never a recapture.
func (r *Review) Praise(game *rules.Game) Praise {
	if game.Before() == nil || !r.Has(game) || !r.isConfirmedBest(game) || motifs.IsRecapture(game) {
		return ""
	}
	switch before := r.Evaluations[game.Plies()-1]; {
	case before.OnlyMove && isSacrifice(game) || before.Deep && r.isSoundSacrifice(game):
		return Sacrifice
	case r.punishes(game):
		return Punishment
	case before.OnlyMove:
		return OnlyMove
	default:
		return ""
	}
}

// isConfirmedBest reports whether a move is the engine's choice, and the search after it bears that out.
func (r *Review) isConfirmedBest(game *rules.Game) bool {
	const mostDoubt = 7.5 // in points of winning chance; two short searches of one good move often differ by 5
	before, after := r.Evaluations[game.Plies()-1], r.Evaluations[game.Plies()]
	return before.Line != "" && isBest(game, before) && fallInChance(before, after) < mostDoubt
}

// punishes reports whether a move carries out the tactic that a blunder has just allowed, and leaves its player ahead.
func (r *Review) punishes(game *rules.Game) bool {
	const better = 55 // in percent
	blunder := game.Before()
	if r.Mark(blunder) != recordings.Blunder || r.Evaluations[blunder.Plies()].Score.Chance() < better {
		return false
	}
	reason := judge(blunder, r.Evaluations[blunder.Plies()-1], r.Evaluations[blunder.Plies()]).Reason
	return reason.weight >= likely && !reason.Kind.IsMiss()
}

// isSacrifice reports whether a move puts a piece where it can be won, when it could have stayed safe.
func isSacrifice(game *rules.Game) bool {
	const least = 2
	before, m := game.Before().Position(), game.LastMove()
	if passed, err := before.Pass(); err != nil || motifs.GainOn(&passed, m.From()) >= least {
		return false
	}
	return !m.IsCastling() && m.Promotion() == rules.NoRole && motifs.Exchange(before, m) <= -least
}

// isSoundSacrifice leaves out a game that is lost, and one that is won whatever is played, unless the move mates.
func (r *Review) isSoundSacrifice(game *rules.Game) bool {
	const lost, won = 45, 90
	score := r.Evaluations[game.Plies()-1].Score
	moves, _ := score.MateIn()
	return isSacrifice(game) && score.Chance() >= lost && (score.Chance() < won || moves > 0 && moves <= longestMarkedMate)
}

// isObvious reports whether anybody would find a game's last move: it answers a check, mates, takes back,
// takes what stands free, or moves a threatened piece.
func isObvious(game *rules.Game) bool {
	before, m := game.Before().Position(), game.LastMove()
	passed, err := before.Pass()
	if err != nil || game.Outcome().Over() || motifs.IsRecapture(game) || m.Promotion() == rules.Queen {
		return true
	}
	takesSafely := before.Captured(m) != rules.NoPiece && motifs.Exchange(before, m) >= 0
	return takesSafely || motifs.GainOn(&passed, m.From()) >= 2
}
