package training

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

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

// SnapshotOf is an attempt at one moment.
type SnapshotOf[G Game[G]] struct {
	Task  TaskOf[G]
	State State
	// Game is the position to move in, Tried the one after the last try, and Board the one to show.
	Game, Tried, Board G
	// Judgement is that of the last try, in the states Wrong and Solved.
	Judgement JudgementOf[G]
	// Solution is the best play from Game, in the states Solved and Shown, and once there is a hint.
	Solution []G
	Hint     Hint
	// Remark says why a move is illegal, or is the judge's note. It may be nil. Shapes go with it.
	Remark *i18n.Phrase
	Shapes []pgn.Shape
	// Slips counts the wrong moves and the hints.
	Slips int
}

// IsOver reports whether this part of the task is solved or given up.
func (s *SnapshotOf[G]) IsOver() bool { return s.State == Solved || s.State == Shown }

// IsOtherSolution reports whether the task was solved by another move than the judge's own.
func (s *SnapshotOf[G]) IsOtherSolution() bool {
	return s.State == Solved && len(s.Solution) > 0 && s.Solution[0].LastMove() != s.Tried.LastMove()
}

// CanHint reports whether a hint would tell something new.
func (s *SnapshotOf[G]) CanHint() bool {
	return s.State == YourMove && s.Hint < MoveHint && len(s.Task.Judge.Solution(s.Game)) > 0
}

// replyDelay lets a move be seen before the answer to it is played.
const replyDelay = 600 * time.Millisecond

// OptionsOf is what an attempt needs of its screen.
type OptionsOf[G Game[G]] struct {
	Queue    *jobs.Queue
	Clock    clockwork.Clock
	OnChange func(SnapshotOf[G])
	// OnResult, if set, is told once whether the task was solved with no wrong try and no help.
	OnResult func(right bool)
	// OnMoveResult, if set, is told the same once for each position. It is given the game after the right move.
	OnMoveResult func(after G, right bool)
}

// AttemptOf is a player's work on one task. It belongs to the UI goroutine.
type AttemptOf[G Game[G]] struct {
	ctx      context.Context
	options  OptionsOf[G]
	now      SnapshotOf[G]
	judging  jobs.Latest
	reply    *jobs.Timer
	reported bool
	// moveReported is set once the position to move in has a result.
	moveReported bool
}

// NewAttempt publishes the task's first snapshot. Its work ends with ctx.
func NewAttempt[G Game[G]](ctx context.Context, task TaskOf[G], options OptionsOf[G]) *AttemptOf[G] {
	a := &AttemptOf[G]{ctx: ctx, options: options, reply: options.Queue.NewTimer(options.Clock)}
	a.begin(task)
	return a
}

// Retry takes back a wrong move.
func (a *AttemptOf[G]) Retry() {
	if a.now.State == Wrong {
		a.askForMove(nil)
	}
}

// Refuse says why a move is illegal, while the player is to move. The reason may be nil.
func (a *AttemptOf[G]) Refuse(reason *i18n.Phrase, shapes ...pgn.Shape) {
	if a.now.State == YourMove {
		a.askForMove(reason, shapes...)
	}
}

func (a *AttemptOf[G]) askForMove(remark *i18n.Phrase, shapes ...pgn.Shape) {
	a.reset(YourMove)
	a.now.Remark, a.now.Shapes = remark, shapes
	if isNew := a.now.Task.IsNewMove; isNew != nil && isNew(a.now.Game) {
		a.now.Hint = MoveHint
	}
	if a.now.Hint != NoHint {
		a.now.Solution = a.now.Task.Judge.Solution(a.now.Game)
	}
	a.publish()
}

// Hint tells the piece to move, and the next time the move. The task then no longer counts as right.
func (a *AttemptOf[G]) Hint() {
	if a.now.CanHint() {
		a.now.Hint++
		a.slip()
		a.askForMove(nil)
	}
}

// Continue goes on to the task's next part, once this one is over.
func (a *AttemptOf[G]) Continue() {
	if next := a.now.Task.Next; next != nil && a.now.IsOver() {
		a.begin(*next)
	}
}

func (a *AttemptOf[G]) begin(task TaskOf[G]) {
	a.now = SnapshotOf[G]{Task: task, Game: task.Game}
	switch {
	case task.PlaysLastMove:
		a.reset(Watching)
		a.now.Board = task.Game.Before()
		a.afterDelay(func() { a.askForMove(nil) })
	case task.Demonstrates:
		a.reset(Watching)
		a.afterDelay(a.demonstrate)
	default:
		a.askForMove(nil)
		return
	}
	a.publish()
}

func (a *AttemptOf[G]) demonstrate() {
	a.now.Board = a.now.Task.Judge.Solution(a.now.Game)[0]
	a.afterDelay(func() { a.afterDelay(func() { a.askForMove(nil) }) })
	a.publish()
}

// Try has a legal move judged.
func (a *AttemptOf[G]) Try(m rules.Move) {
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
func (a *AttemptOf[G]) ShowAnswer() {
	if a.now.Task.IsByHeart {
		a.now.Hint = MoveHint
		a.slip()
		a.askForMove(nil)
		return
	}
	a.reset(Shown)
	a.report(false)
	a.now.Solution = a.now.Task.Judge.Solution(a.now.Game)
	if a.now.Task.PlaysSolution {
		a.play(a.now.Solution)
	}
	a.publish()
}

// play shows a line on the board, slowly enough for each move to be followed.
func (a *AttemptOf[G]) play(line []G) {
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

func (a *AttemptOf[G]) judged(j JudgementOf[G]) {
	a.now.Judgement = j
	if j.Right {
		a.reportMove(a.now.Tried, true)
	}
	switch {
	case j.IsOtherMove:
		a.afterDelay(func() { a.askForMove(j.Note) })
	case !j.Right && a.now.Task.IsByHeart:
		a.now.State, a.now.Hint = Wrong, MoveHint
		a.slip()
		a.afterDelay(func() { a.askForMove(j.Reason) })
	case !j.Right:
		a.now.State = Wrong
		a.slip()
		if len(j.Refutation) > 0 {
			a.afterDelay(a.showRefutation)
		}
	case j.MovesAgain:
		a.moveOnTo(a.now.Tried)
		a.askForMove(j.Note)
		return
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

func (a *AttemptOf[G]) afterDelay(do func()) {
	a.reply.Set(replyDelay, func() {
		if a.ctx.Err() == nil {
			do()
		}
	})
}

func (a *AttemptOf[G]) showRefutation() {
	a.now.Board = a.now.Judgement.Refutation[0]
	a.publish()
}

func (a *AttemptOf[G]) playReply() {
	if next, err := a.now.Tried.Play(a.now.Judgement.Reply); err == nil {
		a.moveOnTo(next)
	}
	a.askForMove(a.now.Judgement.Note)
}

// reset stops the work on the last try, and goes back to the position to move in.
func (a *AttemptOf[G]) reset(state State) {
	a.judging.Cancel()
	a.reply.Stop()
	now := a.now
	a.now = SnapshotOf[G]{Task: now.Task, State: state, Game: now.Game, Board: now.Game, Hint: now.Hint, Slips: now.Slips}
}

func (a *AttemptOf[G]) moveOnTo(game G) {
	a.now.Game, a.now.Hint, a.moveReported = game, NoHint, false
}

// slip counts a wrong move or a hint.
func (a *AttemptOf[G]) slip() {
	a.now.Slips++
	if a.options.OnMoveResult != nil {
		if solution := a.now.Task.Judge.Solution(a.now.Game); len(solution) > 0 {
			a.reportMove(solution[0], false)
		}
	}
	a.report(false)
}

func (a *AttemptOf[G]) reportMove(after G, right bool) {
	if !a.moveReported && a.options.OnMoveResult != nil {
		a.options.OnMoveResult(after, right)
	}
	a.moveReported = true
}

func (a *AttemptOf[G]) report(right bool) {
	if !a.reported && a.options.OnResult != nil {
		a.options.OnResult(right)
	}
	a.reported = true
}

func (a *AttemptOf[G]) publish() { a.options.OnChange(a.now) }
