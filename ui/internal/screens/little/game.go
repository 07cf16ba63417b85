package little

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/activity"
	"sixtyfour/internal/littlegames"
	"sixtyfour/mobile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// view draws what a [littlegames.Session] publishes.
type view struct {
	Deps
	kind    littlegames.Kind
	session *littlegames.Session
	now     littlegames.Snapshot

	board           *board.Board
	heading, advice *widgets.Text
	root, bar       *fyne.Container
}

func (d Deps) newScreen(kind littlegames.Kind, game littlegames.Game) *nav.Screen {
	v := &view{
		Deps: d, kind: kind, now: kind.Replay(game), board: d.Boards.New(d.User.Settings.Options), bar: widgets.EqualRow(8),
		heading: widgets.NewText("", widgets.Strong.Wrapped(3)).SetLive(true),
		advice:  widgets.NewText("", widgets.Style{Size: 16}.Wrapped(8)),
	}
	try := func(m board.Move) { v.session.Try(m.From, m.To) }
	v.board.OnMove, v.board.OnRefused = try, try
	card := widgets.OnCard(widgets.Pad(12, 10, widgets.Column(4, v.heading, v.advice)))
	v.root = boardview.PanelLayout{
		Header:     widgets.Header(d.Nav.Pop, widgets.NewText(tr.Phrase(kind.Title), widgets.Title)),
		Board:      v.board.View,
		Panel:      widgets.NewScroll(widgets.Narrow(widgets.Pad(12, 8, widgets.Column(0, card)))),
		Bar:        widgets.Narrow(widgets.Inset(12, 0, 12, 8, v.bar)),
		LeastPanel: func() float32 { return 136 * widgets.TextScale() },
	}.View()
	screen := &nav.Screen{View: v.root, OnBack: v.board.Interrupt, OnBackground: func(bool) { v.board.Interrupt() }}
	v.session = littlegames.NewSession(screen.Context(), kind, game, littlegames.Options{
		Queue: d.Nav.Jobs, Clock: d.Nav.Clock, Seed: d.Rand.Uint64(), OnChange: v.render,
		Save: func(game littlegames.Game) { user.Remember(d.User, prefOf(&kind), game) },
	})
	return screen
}

func (v *view) render(s littlegames.Snapshot) {
	if len(s.Moves) > len(v.now.Moves) {
		v.Boards.Cue(cueOf(&v.now, &s))
	}
	if s.End != littlegames.NotOver && v.now.End == littlegames.NotOver {
		owner := v.User.Profile()
		v.Nav.Save(tr.T("error.change_not_saved"), func() error { return v.Activity.Count(owner, activity.LittleGame) }, nil)
	}
	v.now = s
	state := board.State{
		Pieces: s.Position.Board(), Shapes: boardview.Shapes(s.Refusal.Shapes), Flipped: s.Side == rules.Black,
	}
	if len(s.Moves) > 0 {
		state.LastMove = boardview.SquaresOf(s.Moves[len(s.Moves)-1])
	}
	if s.CanMove() {
		state.Moves = boardview.FreeMoves(s.Position.Side(s.Position.Turn), s.Position.Targets)
	}
	v.board.Show(state)
	v.heading.SetText(headingOf(&s))
	v.advice.SetText(v.adviceText())

	undo := widgets.Secondary(tr.T("game.undo_move"), func() { v.session.Undo() }).SetEnabled(s.CanUndo())
	newGame := widgets.Secondary(tr.T("home.new_game"), v.askNewGame)
	if s.End != littlegames.NotOver {
		newGame = widgets.Primary(tr.T("home.new_game"), v.askNewGame)
	}
	v.bar.Objects = []widgets.Object{undo, newGame}
	v.root.Refresh()
}

func (v *view) askNewGame() {
	v.askSides(&v.kind, v.now.Game, func(game littlegames.Game) { v.Nav.Replace(v.newScreen(v.kind, game)) })
}

func cueOf(before, after *littlegames.Snapshot) mobile.Cue {
	switch {
	case after.End != littlegames.NotOver:
		return mobile.EndCue
	case after.Position.Occupied().Count() < before.Position.Occupied().Count():
		return mobile.CaptureCue
	default:
		return mobile.MoveCue
	}
}

func headingOf(s *littlegames.Snapshot) string {
	withFriend := s.Opponent == littlegames.Friend
	switch {
	case s.End == littlegames.Blocked:
		return tr.T("little.draw")
	case s.End != littlegames.NotOver && (withFriend || s.Winner() != s.Side):
		return tr.T("result.win", format.Side(s.Winner()))
	case s.End != littlegames.NotOver:
		return tr.T("little.you_won")
	case s.IsComputersTurn():
		return tr.T("common.thinking")
	case withFriend:
		return tr.T("game.player_to_move", format.Side(s.Position.Turn))
	default:
		return tr.T("game.your_move")
	}
}

func (v *view) adviceText() string {
	switch s := &v.now; {
	case s.Refusal.Text != nil:
		return tr.Phrase(s.Refusal.Text)
	case s.End == littlegames.PawnArrived:
		return tr.T("little.pawn_arrived")
	case s.End == littlegames.AllTaken && s.Winner() == rules.White:
		return tr.T("little.black_is_taken")
	case s.End == littlegames.AllTaken:
		return tr.T("little.white_is_taken")
	case s.End == littlegames.Blocked:
		return tr.T("little.no_move")
	default:
		return tr.Phrase(v.kind.Rules)
	}
}
