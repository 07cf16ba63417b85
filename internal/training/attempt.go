// Package training is the one solver. Whatever a player can practise is a [Task]: a position, and a
// [Judge] of the moves that are tried in it. An [Attempt] leads through one task.
package training

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Judge decides whether a move solves a task.
type Judge interface {
	// Judge is given the game after the player's move. It is called off the UI goroutine.
	Judge(ctx context.Context, tried *rules.Game) Judgement
	// Solution returns the game after each move of the best play from a position. It must be quick.
	Solution(game *rules.Game) []*rules.Game
}

// Judgement is what a judge says of one move.
type Judgement struct {
	Right bool
	// Reply answers a right move, and the task goes on. With NoMove, the task is solved.
	Reply rules.Move
	// Mark, Reason and Refutation say what is wrong with a wrong move. Each may be empty.
	// Refutation is the game after each move of the play that punishes it.
	Mark       recordings.NAG
	Reason     *i18n.Phrase
	Refutation []*rules.Game
}

// Task is one position to solve.
type Task struct {
	Game  *rules.Game
	Judge Judge
	// AsksForThreat is set if the player is to make the other side's move.
	AsksForThreat bool
	// PlaysLastMove has the board show the position before the game's last move, and then play that move.
	PlaysLastMove bool
	// PlaysSolution has the board play the whole solution, if the player asks for the answer.
	PlaysSolution bool
	// Question says what to do, and Context where the position comes from.
	Question, Context *i18n.Phrase
	// Idea says what the solution does, and Lesson what else there is to learn. They are for when the
	// task is over, and may be nil.
	Idea, Lesson *i18n.Phrase
	// Praise, if set, is the heading for when the task is solved.
	Praise *i18n.Phrase
	// Threat, if set, is the game after a move that the other side threatens, for the board to show.
	Threat *rules.Game
	// Next, if set, is the second part of the task. It has one result with this part.
	Next *Task
}

// Side returns the player's own side.
func (t *Task) Side() rules.Color {
	if t.AsksForThreat {
		return t.Game.Position().Turn().Other()
	}
	return t.Game.Position().Turn()
}

// Hint is how much of the solution's first move the player has been told.
type Hint int

// The steps of a hint.
const (
	NoHint Hint = iota
	PieceHint
	MoveHint
)

// State is how far an attempt has got.
type State int

// The states.
const (
	YourMove State = iota
	Judging        // which includes the wait for a reply
	Wrong
	Solved
	Shown    // the player has asked for the answer
	Watching // the move that sets the task is about to be played
)

// Snapshot is an attempt at one moment.
type Snapshot struct {
	Task  Task
	State State
	// Game is the position to move in, Tried the one after the last try, and Board the one to show.
	Game, Tried, Board *rules.Game
	// Judgement is that of the last try, in the states Wrong and Solved.
	Judgement Judgement
	// Solution is the best play from Game, in the states Solved and Shown, and once there is a hint.
	Solution []*rules.Game
	Hint     Hint
	// Remark says why a move is illegal. It may be nil.
	Remark *i18n.Phrase
}

// IsOver reports whether this part of the task is solved or given up.
func (s *Snapshot) IsOver() bool { return s.State == Solved || s.State == Shown }

// IsOtherSolution reports whether the task was solved by another move than the judge's own.
func (s *Snapshot) IsOtherSolution() bool {
	return s.State == Solved && len(s.Solution) > 0 && s.Solution[0].LastMove() != s.Tried.LastMove()
}

// CanHint reports whether a hint would tell something new.
func (s *Snapshot) CanHint() bool {
	return s.State == YourMove && s.Hint < MoveHint && len(s.Task.Judge.Solution(s.Game)) > 0
}

// replyDelay lets a move be seen before the answer to it is played.
const replyDelay = 600 * time.Millisecond

// Options is what an attempt needs of its screen.
type Options struct {
	Queue    *jobs.Queue
	Clock    clockwork.Clock
	OnChange func(Snapshot)
	// OnResult, if set, is told once whether the task was solved with no wrong try and no help.
	OnResult func(right bool)
}

// Attempt is a player's work on one task. It belongs to the UI goroutine.
type Attempt struct {
	ctx      context.Context
	options  Options
	now      Snapshot
	judging  jobs.Latest
	reply    *jobs.Timer
	reported bool
}

// NewAttempt publishes the task's first snapshot. Its work ends with ctx.
func NewAttempt(ctx context.Context, task Task, options Options) *Attempt {
	a := &Attempt{ctx: ctx, options: options, reply: options.Queue.NewTimer(options.Clock)}
	a.begin(task)
	return a
}

// Retry takes back a wrong move.
func (a *Attempt) Retry() {
	if a.now.State == Wrong {
		a.askForMove(nil)
	}
}

// Refuse says why a move is illegal, while the player is to move. The reason may be nil.
func (a *Attempt) Refuse(reason *i18n.Phrase) {
	if a.now.State == YourMove {
		a.askForMove(reason)
	}
}

func (a *Attempt) askForMove(remark *i18n.Phrase) {
	a.reset(YourMove)
	a.now.Remark = remark
	if a.now.Hint != NoHint {
		a.now.Solution = a.now.Task.Judge.Solution(a.now.Game)
	}
	a.publish()
}

// Hint tells the piece to move, and the next time the move. The task then no longer counts as right.
func (a *Attempt) Hint() {
	if a.now.CanHint() {
		a.now.Hint++
		a.report(false)
		a.askForMove(nil)
	}
}

// Continue goes on to the task's next part, once this one is over.
func (a *Attempt) Continue() {
	if next := a.now.Task.Next; next != nil && a.now.IsOver() {
		a.begin(*next)
	}
}

func (a *Attempt) begin(task Task) {
	a.now = Snapshot{Task: task, Game: task.Game}
	if !task.PlaysLastMove {
		a.askForMove(nil)
		return
	}
	a.reset(Watching)
	a.now.Board = task.Game.Before()
	a.afterDelay(func() { a.askForMove(nil) })
	a.publish()
}

// Try has a legal move judged.
func (a *Attempt) Try(m rules.Move) {
	tried, err := a.now.Game.Play(m)
	if err != nil || a.now.State != YourMove {
		return
	}
	a.reset(Judging)
	a.now.Tried, a.now.Board = tried, tried
	a.publish()
	ctx := a.judging.Next(a.ctx)
	judge := a.now.Task.Judge
	queue := a.options.Queue
	queue.Background(func() {
		judgement := judge.Judge(ctx, tried)
		queue.Post(ctx, func() { a.judged(judgement) })
	})
}

// ShowAnswer gives up.
func (a *Attempt) ShowAnswer() {
	a.reset(Shown)
	a.report(false)
	a.now.Solution = a.now.Task.Judge.Solution(a.now.Game)
	if a.now.Task.PlaysSolution {
		a.play(a.now.Solution)
	}
	a.publish()
}

// play shows a line on the board, slowly enough for each move to be followed.
func (a *Attempt) play(line []*rules.Game) {
	if len(line) == 0 {
		return
	}
	a.reply.Set(2*replyDelay, func() {
		if a.ctx.Err() == nil {
			a.now.Board = line[0]
			a.play(line[1:])
			a.publish()
		}
	})
}

func (a *Attempt) judged(j Judgement) {
	a.now.Judgement = j
	switch {
	case !j.Right:
		a.now.State = Wrong
		a.report(false)
		if len(j.Refutation) > 0 {
			a.afterDelay(a.showRefutation)
		}
	case j.Reply != rules.NoMove:
		a.afterDelay(a.playReply)
	default:
		a.now.State = Solved
		a.now.Solution = a.now.Task.Judge.Solution(a.now.Game)
		if a.now.Task.Next == nil {
			a.report(true)
		}
	}
	a.publish()
}

func (a *Attempt) afterDelay(do func()) {
	a.reply.Set(replyDelay, func() {
		if a.ctx.Err() == nil {
			do()
		}
	})
}

func (a *Attempt) showRefutation() {
	a.now.Board = a.now.Judgement.Refutation[0]
	a.publish()
}

func (a *Attempt) playReply() {
	if next, err := a.now.Tried.Play(a.now.Judgement.Reply); err == nil {
		a.now.Game, a.now.Hint = next, NoHint
	}
	a.askForMove(nil)
}

// reset stops the work on the last try, and goes back to the position to move in.
func (a *Attempt) reset(state State) {
	a.judging.Cancel()
	a.reply.Stop()
	a.now = Snapshot{Task: a.now.Task, State: state, Game: a.now.Game, Board: a.now.Game, Hint: a.now.Hint}
}

func (a *Attempt) report(right bool) {
	if !a.reported && a.options.OnResult != nil {
		a.options.OnResult(right)
	}
	a.reported = true
}

func (a *Attempt) publish() { a.options.OnChange(a.now) }
