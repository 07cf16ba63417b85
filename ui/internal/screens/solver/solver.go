// Package solver has the screen for finding a better move: in a game's review, and in
// the exercises that come back from the player's own mistakes.
package solver

import (
	"cmp"
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/review"
	"sixtyfour/mobile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// task is one position to solve.
type task struct {
	remove  func() // takes it off the agenda; it may be nil
	title   string
	game    *rules.Game
	played  string // the move that was made in the game
	finding review.Evaluation
	// answered, if set, is told how the first try went.
	answered func(right bool)
	// onward is the button that leaves a solved task.
	onward *widgets.Button
}

type view struct {
	task
	env   *screen.Env
	board *board.Board
	panel *fyne.Container
	bar   *fyne.Container
	view  *fyne.Container
	halt  context.CancelFunc
	timer screen.Timer
}

// TryAgain returns the screen for the position before a game's last move.
func TryAgain(env *screen.Env, mistake *rules.Game, before review.Evaluation) *screen.Screen {
	return newScreen(env, task{
		title: tr.T("Try again"), game: mistake.Before(), played: mistake.Before().Position().SAN(mistake.LastMove()), finding: before,
		onward: widgets.Primary(tr.T("Done"), env.Pop),
	})
}

func newScreen(env *screen.Env, t task) *screen.Screen {
	remove := widgets.IconButton(widgets.GlyphDelete, tr.T("Remove this exercise"), t.remove).SetForeground(widgets.Dim)
	remove.Hidden = t.remove == nil
	v := &view{task: t, env: env, board: env.NewBoard(env.Settings.Options), panel: widgets.Column(4), bar: widgets.EqualRow(8), halt: func() {}}
	v.board.OnMove, v.board.OnRefused = v.try, v.try
	v.view = boardview.PanelLayout{
		Header: widgets.Header(env.Pop, widgets.NewText(t.title, widgets.Title), remove), Board: v.board.View,
		Panel: widgets.NewScroll(widgets.Narrow(widgets.Pad(widgets.Margin, 8, widgets.Middle(v.panel)))), Bar: widgets.Narrow(widgets.Inset(12, 0, 12, 8, v.bar)), LeastPanel: func() float32 { return 112 },
	}.View()
	v.ask("")
	return &screen.Screen{View: v.view, OnBack: v.board.Interrupt, OnClose: v.rest}
}

func (v *view) rest() {
	v.halt()
	v.timer.Stop()
}

func (v *view) showBoard(game *rules.Game, state board.State) {
	state.Flipped = v.game.Position().Turn() == rules.Black
	v.board.Show(boardview.StateOf(game, state))
}

func (v *view) tell(heading string, tone widgets.ColorRole, detail string, buttons ...widgets.Object) {
	v.panel.Objects = []widgets.Object{widgets.NewText(heading, widgets.Strong.In(tone).Centered().Wrapped(3)).SetLive(true)}
	for paragraph := range strings.SplitSeq(detail, "\n") {
		v.panel.Objects = append(v.panel.Objects, widgets.NewText(paragraph, widgets.Style{Size: 14, Color: widgets.Dim}.Centered().Wrapped(8)).SetLive(true))
	}
	v.bar.Objects = buttons
	v.view.Refresh()
}

// ask shows the position. The remark says why a try was no move.
func (v *view) ask(remark string) {
	v.rest()
	p := v.game.Position()
	v.showBoard(v.game, board.State{Moves: boardview.LegalMoves(p)})
	heading := [...]string{tr.T("Find a better move for White"), tr.T("Find a better move for Black")}[p.Turn()]
	v.tell(heading, widgets.Foreground, cmp.Or(remark, tr.T("In the game, {1} was played.", v.played)), v.answerButton())
}

func (v *view) answerButton() widgets.Object {
	return widgets.Secondary(tr.T("Show the answer"), func() {
		v.rest()
		v.note(false)
		state := board.State{}
		if best := v.finding.Follow(v.game); len(best) > 0 {
			state.Arrow = boardview.Arrow(v.game.Position(), best[0].LastMove())
		}
		v.showBoard(v.game, state)
		v.tell(tr.T("The best move"), widgets.Foreground, lineText(v.finding.Follow(v.game)), v.onward)
	})
}

func lineText(stages []*rules.Game) string {
	if len(stages) == 0 {
		return ""
	}
	return boardview.LineText(stages[len(stages)-1], stages[0].Plies(), 6)
}

func (v *view) note(right bool) {
	if v.answered != nil {
		v.answered(right)
		v.answered = nil
	}
}

func (v *view) try(m board.Move) {
	move, err := boardview.Resolve(v.game.Position(), m)
	if err != nil {
		v.ask(boardview.Refusal(v.game.Position().Obstacle(m.From, m.To)))
		return
	}
	tried, _ := v.game.Play(move)
	v.showBoard(tried, board.State{})
	v.env.Cue(mobile.MoveCue)
	v.tell(tr.T("Thinking…"), widgets.Dim, "")
	ctx, halt := context.WithCancel(context.Background())
	v.halt = halt
	searcher, before, played := v.env.Games.Engine, v.finding, v.played
	v.env.Beside(func() {
		verdict := review.Try(ctx, searcher(), before, played, tried)
		fyne.Do(func() {
			if ctx.Err() == nil {
				v.judge(tried, &verdict)
			}
		})
	})
}

// replyDelay lets a wrong move be seen before its refutation is played.
const replyDelay = 600 * time.Millisecond

func (v *view) judge(tried *rules.Game, verdict *review.Verdict) {
	move, best := recordings.MoveText(tried, true), v.finding.Follow(v.game)
	if v.note(verdict.Mark == 0); verdict.Mark == 0 {
		heading, detail := tr.T("Yes! {1} is best", move), ""
		if len(best) > 1 {
			detail = lineText(best)
		}
		if len(best) > 0 && best[0].LastMove() != tried.LastMove() {
			heading, detail = tr.T("Yes! {1} is about as good as the best", move), tr.T("{1} was best.", v.game.Position().SAN(best[0].LastMove()))
		}
		v.tell(heading, widgets.AccentText, detail, v.onward)
		return
	}
	// Naming what was missed would give the answer away.
	var said []string
	if kind := verdict.Reason.Kind; kind != "" && kind != review.MissesMate && kind != review.MissesMaterial {
		said = append(said, tr.Phrase(verdict.Reason.Says))
	}
	v.showBoard(tried, board.State{Badge: board.Badge{Square: tried.LastMove().Lands(), Mark: verdict.Mark}})
	if len(verdict.Refutation) > 0 {
		said = append(said, tr.T("The answer to it: {1}", lineText(verdict.Refutation)))
		v.timer.Set(v.env.Clock, replyDelay, func() { v.showBoard(verdict.Refutation[0], board.State{}) })
	}
	v.tell(tr.T("Not {1}", move), widgets.Danger, strings.Join(said, "\n"), v.answerButton(), widgets.Primary(tr.T("Try again"), func() { v.ask("") }))
}
