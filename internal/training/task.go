// Package training is the one solver. Whatever a player can practise is a [Task]: a position, and a
// [Judge] of the moves that are tried in it. An [Attempt] leads through one task.
package training

import (
	"context"

	"sixtyfour/internal/i18n"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// Game is a position with the moves that led to it. It never changes. Most tasks are on a [rules.Game], but a
// lesson's may have stars and no kings.
type Game[G any] interface {
	Play(rules.Move) (G, error)
	Before() G
	LastMove() rules.Move
	Turn() rules.Color
}

type (
	// Judge is [JudgeOf] a game of chess.
	Judge = JudgeOf[*rules.Game]
	// Judgement is [JudgementOf] a game of chess.
	Judgement = JudgementOf[*rules.Game]
	// Task is [TaskOf] a game of chess.
	Task = TaskOf[*rules.Game]
	// Snapshot is [SnapshotOf] a game of chess.
	Snapshot = SnapshotOf[*rules.Game]
	// Options is [OptionsOf] a game of chess.
	Options = OptionsOf[*rules.Game]
	// Attempt is [AttemptOf] a game of chess.
	Attempt = AttemptOf[*rules.Game]
)

// JudgeOf decides whether a move solves a task.
type JudgeOf[G Game[G]] interface {
	// Judge is given the game after the player's move. It is called off the UI goroutine.
	Judge(ctx context.Context, tried G) JudgementOf[G]
	// Solution returns the game after each move of the best play from a position. It must be quick.
	Solution(game G) []G
}

// JudgementOf is what a judge says of one move.
type JudgementOf[G Game[G]] struct {
	Right bool
	// Reply answers a right move, and the task goes on. With NoMove, the task is solved.
	Reply rules.Move
	// MovesAgain is set if the task goes on with no reply.
	MovesAgain bool
	// IsOtherMove is set for a move that is allowed, but is not the one that the task asks for. It is taken back, and
	// counts as no slip.
	IsOtherMove bool
	// Note, if set, is said when the player is to move again.
	Note *i18n.Phrase
	// Mark, Reason and Refutation say what is wrong with a wrong move. Each may be empty.
	// Refutation is the game after each move of the play that punishes it.
	Mark       recordings.NAG
	Reason     *i18n.Phrase
	Refutation []G
	// Shapes show on the board why the move is right or wrong.
	Shapes []pgn.Shape
}

// TaskOf is one position to solve.
type TaskOf[G Game[G]] struct {
	Game  G
	Judge JudgeOf[G]
	// AsksForThreat is set if the player is to make the other side's move.
	AsksForThreat bool
	// PlaysLastMove has the board show the position before the game's last move, and then play that move.
	PlaysLastMove bool
	// Demonstrates has the board play the solution's first move and take it back, before the player moves.
	Demonstrates bool
	// IsPlayedOut is set for a whole ending. Its context stays in sight, and its right moves get no praise.
	IsPlayedOut bool
	// PlaysSolution has the board play the whole solution, if the player asks for the answer.
	PlaysSolution bool
	// IsByHeart is set for a line that the player is to remember. After a slip or a call for the answer, the board
	// shows the move, and the line goes on once the player has made it.
	IsByHeart bool
	// IsForBeginners has moves told in words, and lines only shown on the board.
	IsForBeginners bool
	// IsNewMove, if set, reports whether the move in a position is shown without being asked for.
	IsNewMove func(G) bool
	// Question says what to do, and Context where the position comes from.
	Question, Context *i18n.Phrase
	// Idea says what the solution does, and Lesson what else there is to learn. They are for when the
	// task is over, and may be nil.
	Idea, Lesson *i18n.Phrase
	// Praise, if set, is the heading for when the task is solved.
	Praise *i18n.Phrase
	// Threat, if set, is the game after a move that the other side threatens, for the board to show.
	Threat G
	// Mistake, if set, is the move that the player is to improve on, for the board to show.
	Mistake rules.Move
	// Next, if set, is the second part of the task. It has one result with this part.
	Next *TaskOf[G]
}

// Side returns the player's own side.
func (t *TaskOf[G]) Side() rules.Color {
	if t.AsksForThreat {
		return t.Game.Turn().Other()
	}
	return t.Game.Turn()
}
