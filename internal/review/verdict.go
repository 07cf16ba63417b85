package review

import (
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// The drops in winning chance that earn each mark.
const inaccuracyDrop, mistakeDrop, blunderDrop = 5, 10, 15

// Verdict is the judgement of one move.
type Verdict struct {
	Drop float64 // in the mover's winning chance
	// Mark is Inaccuracy, Mistake, Blunder, or zero.
	Mark recordings.NAG
	// Better is the game after each move of the best line, and Refutation after each
	// of the best play that follows the move. They and Reason are set only with a mark.
	Better, Refutation []*rules.Game
	Reason             Reason
	// Praise may be set for a move without a mark.
	Praise Praise
	// Wins says what a praised move wins. It may be nil.
	Wins *i18n.Phrase
}

// IsMistake reports whether the move is a mistake or a blunder.
func (v *Verdict) IsMistake() bool { return isMistake(v.Mark) }

func isMistake(mark recordings.NAG) bool {
	return mark == recordings.Mistake || mark == recordings.Blunder
}

// Reply returns the answer to the move, if that is what the reason is about.
func (v *Verdict) Reply() (reply rules.Move, found bool) {
	r := &v.Reason
	if r.Motif.Kind == "" || r.Kind.IsMiss() || len(v.Refutation) == 0 || r.Line[0].Before() != v.Refutation[0].Before() {
		return rules.NoMove, false
	}
	return r.Line[0].LastMove(), true
}

// HasSameAnswer reports whether two marked moves, at most two moves apart, have missed the same better move.
func (v *Verdict) HasSameAnswer(other *Verdict) bool {
	const plies = 4
	if len(v.Better) == 0 || len(other.Better) == 0 {
		return false
	}
	a, b := v.Better[0], other.Better[0]
	return a.LastMove() == b.LastMove() && max(a.Plies()-b.Plies(), b.Plies()-a.Plies()) <= plies
}

// IsExercise reports whether the move is worth trying again later. A mistake is, unless nothing plain can be said of
// it and it is no blunder. The answer must not rest on a repetition, because an exercise has no moves before it.
func (v *Verdict) IsExercise() bool {
	isClear := v.Mark == recordings.Blunder || v.Reason.Kind != ""
	return v.IsMistake() && isClear && len(v.Better) > 0 && !repeatsEarlier(v.Better)
}

// repeatsEarlier reports whether a line soon comes back to a position from before its start.
func repeatsEarlier(line []*rules.Game) bool {
	start := line[0].Before()
	for earlier := start.Before(); earlier != nil; earlier = earlier.Before() {
		for _, game := range line[:min(len(line), 2)] {
			if game.Position().Hash() == earlier.Position().Hash() && game.Claim() != rules.NoReason {
				return true
			}
		}
	}
	return false
}

// Verdict judges a game's last move. It returns the zero value if that has not been evaluated yet.
func (r *Review) Verdict(game *rules.Game) Verdict {
	if game.Before() == nil || !r.Has(game) {
		return Verdict{}
	}
	v := judge(game, r.Evaluations[game.Plies()-1], r.Evaluations[game.Plies()])
	if v.Praise = r.Praise(game); v.Praise != "" {
		before := r.Evaluations[game.Plies()-1]
		v.Wins = winningIdea(before.Follow(game.Before()), before.Score)
	}
	return v
}

// Mark is the verdict's mark alone, which is quick to find.
func (r *Review) Mark(game *rules.Game) recordings.NAG {
	if game.Before() == nil || !r.Has(game) {
		return 0
	}
	return markOf(game, r.Evaluations[game.Plies()-1], r.Evaluations[game.Plies()])
}

func (r *Review) drop(game *rules.Game) float64 {
	if game.Before() == nil || !r.Has(game) {
		return 0
	}
	return drop(game, r.Evaluations[game.Plies()-1], r.Evaluations[game.Plies()])
}

// isBest reports whether a game's last move is the engine's own choice, or whether it had none.
func isBest(game *rules.Game, before Evaluation) bool {
	best, _, _ := strings.Cut(before.Line, " ")
	played := game.LastMove()
	return played == rules.NoMove || best == "" || best == game.Before().Position().Coordinates(played)
}

// drop returns how much winning chance a game's last move lost. It is zero for the engine's
// own choice, even if the search after the move finds a worse score.
func drop(game *rules.Game, before, after Evaluation) float64 {
	if isBest(game, before) {
		return 0
	}
	return max(fallInChance(before, after), 0)
}

// fallInChance compares the mover's winning chance before and after a move.
func fallInChance(before, after Evaluation) float64 {
	return before.Score.Chance() - (-after.Score).Chance()
}

// markOf goes by the drop, or by a mate that is allowed or missed if that gives a worse mark.
func markOf(game *rules.Game, before, after Evaluation) recordings.NAG {
	if isBest(game, before) {
		return 0
	}
	lost := drop(game, before, after)
	if moves := allowedMate(before.Score, -after.Score); moves > 0 && moves <= longestMarkedMate {
		lost = max(lost, dropByMate(-before.Score))
	}
	if moves := missedMate(before.Score, -after.Score); moves > 0 && moves <= longestMarkedMate {
		lost = max(lost, dropByMate(-after.Score))
	}
	switch {
	case lost >= blunderDrop:
		return recordings.Blunder
	case lost >= mistakeDrop:
		return recordings.Mistake
	case lost >= inaccuracyDrop:
		return recordings.Inaccuracy
	default:
		return 0
	}
}

// longestMarkedMate is in moves. A longer mate is often found by one search and not by the next.
const longestMarkedMate = 5

// dropByMate returns the drop that a mate counts as, given the winning side's lead without it.
// The limits are Lichess's.
func dropByMate(lead engine.Score) float64 {
	switch {
	case lead > 999:
		return inaccuracyDrop
	case lead > 700:
		return mistakeDrop
	default:
		return blunderDrop
	}
}

// allowedMate returns the length of a mate that a move allows, or 0. Both scores are the mover's. A mate that
// was coming anyway counts only if the move turns a long one into a mate in one.
func allowedMate(before, after engine.Score) int {
	const long = 4
	was, _ := before.MateIn()
	is, _ := after.MateIn()
	if is < 0 && (was >= 0 || is == -1 && was <= -long) {
		return -is
	}
	return 0
}

// missedMate returns the length of a mate that a move lets go, or 0.
func missedMate(before, after engine.Score) int {
	if after == -engine.Mated { // the move mates
		return 0
	}
	return allowedMate(-after, -before)
}

func judge(game *rules.Game, before, after Evaluation) Verdict {
	v := Verdict{Drop: drop(game, before, after), Mark: markOf(game, before, after)}
	if v.Mark != 0 {
		v.Better = before.Follow(game.Before())
		v.Refutation = after.Follow(game)
		v.Reason = explain(game, &v, before, after)
	}
	return v
}
