package repertoire

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/illegal"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/repertoire"
	"sixtyfour/mobile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// boardScreen walks through one repertoire. Any move can be tried on it, and is kept once it is added.
type boardScreen struct {
	Deps
	side rules.Color
	book *repertoire.Book // nil until it is read
	game *rules.Game
	// likely are the replies in the game's position that the book lacks.
	likely []repertoire.Gap
	// suggested are moves for the player, if they have none in the position.
	suggested  []repertoire.Suggestion
	predicting jobs.Latest

	screen            *nav.Screen
	title             *boardview.Title
	board             *board.Board
	panel             *fyne.Container
	scroll            *widgets.Scroll
	first, back, next *widgets.Button
}

// OpenBoard shows a repertoire at the end of a line, which need not be in it.
func OpenBoard(d Deps, side rules.Color, line *rules.Game) {
	s := &boardScreen{Deps: d, side: side, game: line, title: boardview.NewTitle(), panel: widgets.Column(8)}
	s.board = d.Boards.NewWithInput(boardview.MoveInput{
		Position:  func() *rules.Position { return s.game.Position() },
		OnMove:    s.play,
		OnRefused: s.refuse,
	})
	s.scroll = widgets.NewScroll(widgets.Narrow(widgets.Pad(12, 8, s.panel)))
	bar := s.newBar()
	s.screen = &nav.Screen{OnBack: s.board.Interrupt, OnShow: s.load, Bar: bar, View: boardview.PanelLayout{
		Header:     widgets.Header(d.Nav.Pop, s.title.View),
		Board:      s.board.View,
		Panel:      d.Nav.AboveToasts(s.scroll, widgets.BarHeight),
		Bar:        bar,
		LeastPanel: func() float32 { return 136 * widgets.TextScale() },
	}.View()}
	s.screen.OnBackground = func(bool) { s.board.Interrupt() }
	s.render()
	d.Nav.Push(s.screen)
}

func (s *boardScreen) newBar() widgets.Object {
	s.first = widgets.IconButton(widgets.GlyphFirst, tr.T("study.first_move"), func() { s.goTo(repertoire.Start()) })
	s.back = widgets.IconButton(widgets.GlyphBack, tr.T("study.previous_move"), func() { s.goTo(s.game.Before()) })
	s.next = widgets.IconButton(widgets.GlyphNext, tr.T("study.next_move"), func() { s.goTo(s.book.Next(s.game)[0]) })
	note := widgets.Action(widgets.GlyphComment, tr.T("repertoire.note"), s.askNote)
	analyse := widgets.Action(widgets.GlyphEngine, tr.T("study.analysis"), func() {
		s.Analyse(s.game, s.game.Plies(), s.side)
	})
	return widgets.Bar(s.first, s.back, s.next, note, analyse)
}

func (s *boardScreen) load(ctx context.Context) {
	owner := s.User.Profile()
	read := func() (*repertoire.Book, error) { return s.Repertoires.Book(owner, s.side) }
	nav.Load(ctx, s.Nav, tr.T("error.profile_not_read"), read, func(book *repertoire.Book) {
		s.book = book
		s.predict()
		s.render()
	})
}

func (s *boardScreen) play(m rules.Move) {
	if after, err := s.game.Play(m); err == nil {
		s.Boards.Cue(mobile.MoveCue)
		s.Nav.HideToasts() // on a small phone they take the room of the next Add button
		s.goTo(after)
	}
}

func (s *boardScreen) refuse(reason illegal.Reason) {
	if text := reason.UnlessBasic(); text != nil {
		s.Nav.Toast(tr.Phrase(text))
	}
}

func (s *boardScreen) goTo(game *rules.Game) {
	s.game = game
	s.Nav.Reader.Say(boardview.SpokenMove(game))
	s.predict()
	s.render()
	s.scroll.ScrollTo(0)
}

// predict looks for the likely replies, if the other side is to move, or for a move that the player lacks.
func (s *boardScreen) predict() {
	s.likely, s.suggested = nil, nil
	ctx, owner, book, game := s.predicting.Next(s.screen.Context()), s.User.Profile(), s.book, s.game
	switch {
	case book == nil:
	case game.Turn() != s.side:
		read := func() []repertoire.Gap { return book.LikelyGaps(game, s.Repertoires.Opponents(owner)) }
		nav.LoadValue(ctx, s.Nav, read, func(likely []repertoire.Gap) {
			s.likely = likely
			s.render()
		})
	case s.lacksMove():
		read := func() []repertoire.Suggestion { return repertoire.Suggest(ctx, s.Engine, game) }
		nav.LoadValue(ctx, s.Nav, read, func(suggested []repertoire.Suggestion) {
			s.suggested = suggested
			s.render()
		})
	}
}

// lacksMove reports whether the player is to move, and has no move in the book.
func (s *boardScreen) lacksMove() bool {
	return s.game.Turn() == s.side && len(s.book.Moves(s.game.Position())) == 0 && !s.game.Outcome().Over()
}

func (s *boardScreen) render() {
	position := s.game.Position()
	state := board.State{Flipped: s.side == rules.Black, Moves: boardview.LegalMoves(position)}
	if s.book != nil {
		for _, m := range s.book.Moves(position) {
			if position.Turn() == s.side {
				state.Shapes = append(state.Shapes, boardview.Arrow(position, m.Move))
			}
		}
		s.panel.Objects = s.panelParts()
	}
	s.board.Show(boardview.StateOf(s.game, state))
	s.title.Set(books.Name(s.side), openings.Of(s.game).Name)
	s.first.SetEnabled(s.game.Plies() > 0)
	s.back.SetEnabled(s.game.Plies() > 0)
	s.next.SetEnabled(s.book != nil && len(s.book.Moves(position)) > 0)
	widgets.Relayout(s.screen.View)
}

func (s *boardScreen) askNote() {
	if s.book == nil {
		return
	}
	owner, line, before := s.User.Profile(), s.game, s.book.Note(s.game.Position())
	field := widgets.NewTextArea(tr.T("repertoire.note"), before)
	save := func() {
		note, err := library.CleanComment(field.Text)
		if err != nil {
			field.SetProblem(format.Error(err))
			return
		}
		s.Nav.CloseSheet()
		if note != before {
			s.Save(func() (repertoire.Change, error) { return s.Repertoires.SetNote(owner, s.side, line, note) })
		}
	}
	buttons := forms.CancelOr(s.Nav, widgets.Primary(tr.T("common.save"), save))
	s.Nav.ShowSheet(tr.T("repertoire.note_title"), field.View, buttons).OnDismiss = save // only Cancel drops the text
	s.Nav.Focus(field)
}
