package solver

import (
	"cmp"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/training"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/mobile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// lessonScreen shows a [lessons.Session]: its tasks on one board, and then what it has earned.
type lessonScreen struct {
	Deps
	session *lessons.Session
	now     lessons.Snapshot

	board                   *board.Board
	progress                *widgets.ShareBar
	par                     *widgets.Text
	scroll                  *widgets.Scroll
	body, stars, words, bar *fyne.Container
}

// OpenLesson reads the user's progress, and has show put the lesson on the stack.
func OpenLesson(d Deps, lesson *lessons.Lesson, show func(*nav.Screen)) {
	owner := d.User.Profile()
	read := func() (lessons.Progress, error) { return d.Lessons.Progress(owner) }
	nav.LoadHere(d.Nav, tr.T("error.profile_not_read"), read, func(progress lessons.Progress) {
		l := &lessonScreen{Deps: d}
		l.build(lesson)
		screen := &nav.Screen{View: l.body, OnBack: l.board.Interrupt, OnBackground: func(bool) { l.board.Interrupt() }}
		l.session = lessons.NewSession(screen.Context(), lesson, progress, lessons.Options{
			Queue: d.Nav.Jobs, Clock: d.Nav.Clock, Records: d.Lessons, Owner: owner, OnChange: l.render,
			OnError: func(err error) { d.Nav.Explain(tr.T("error.change_not_saved"), err) },
		})
		show(screen)
	})
}

func (l *lessonScreen) build(lesson *lessons.Lesson) {
	// The lessons need the dots, the coordinates and the choice of a promotion, whatever the settings say.
	l.board = l.Boards.New(board.Options{NoAnimation: l.User.Settings.NoAnimation})
	try := func(m board.Move) { l.session.Try(m.From, m.To, m.Promotion) }
	l.board.OnMove, l.board.OnRefused = try, try
	l.board.OnIdleTap = func(s rules.Square) { l.session.TapSquare(s) }

	l.progress = widgets.NewShareBar(widgets.Accent, 0)
	l.par = widgets.NewText("", widgets.Style{Size: 16}.Centered().Shrinking())
	l.stars, l.words, l.bar = widgets.Stack(), widgets.Column(4), widgets.EqualRow(8)
	picture := cards.Tile(l.Boards.Pieces, lesson.Picture, 44)
	widgets.SetVisible(picture, widgets.TextScale() <= 1)
	card := widgets.Row(12, picture, widgets.Grow(widgets.Middle(l.words)))
	l.scroll = widgets.NewScroll(widgets.Middle(widgets.Pad(12, 6, card)))
	title := widgets.NewText(tr.Phrase(lesson.Title), widgets.Title)
	l.body = widgets.Stack(boardview.PanelLayout{
		Header:       widgets.Header(l.Nav.Pop, title, widgets.Inset(8, 0, 12, 0, l.stars)),
		Progress:     widgets.Inset(12, 0, 12, 4, l.progress.View),
		Panel:        widgets.Narrow(widgets.Inset(12, 4, 12, 8, widgets.OnCard(l.scroll))),
		Board:        l.board.View,
		Strip:        widgets.Stack(widgets.Gap(28*widgets.TextScale()), l.par),
		Bar:          widgets.Narrow(widgets.Inset(12, 0, 12, 8, l.bar)),
		LeastPanel:   func() float32 { return 128 * widgets.TextScale() },
		IsPanelAbove: true,
	}.View())
}

func (l *lessonScreen) render(now lessons.Snapshot) {
	before := l.now
	l.now = now
	if now.IsOver {
		l.Boards.Cue(mobile.EndCue)
		l.body.Objects[0] = l.ending()
		l.body.Refresh()
		return
	}
	l.sound(&before.Attempt)
	l.board.Show(lessonBoard(&now))
	if now.Attempt.State == training.Judging && !now.Attempt.Judgement.Right {
		return // the judge takes only a moment
	}
	solved := now.Index
	if now.Attempt.State == training.Solved {
		solved++
	}
	l.progress.Set(float64(solved) / float64(len(now.Lesson.Tasks)))
	l.stars.Objects = []widgets.Object{cards.Stars(now.Stars(), 20)}
	l.par.SetText(parText(&now))
	l.renderWords()
	l.renderBar()
	l.body.Refresh()
	l.scroll.ScrollTo(0)
}

func (l *lessonScreen) sound(before *training.SnapshotOf[*lessons.Board]) {
	switch now := &l.now.Attempt; {
	case now.State == training.Solved:
		l.Boards.Cue(mobile.EndCue)
	case before.Board == nil || now.Board.Before() != before.Board:
	case now.Board.Stars() != before.Board.Stars():
		l.Boards.Cue(mobile.CaptureCue)
	default:
		l.Boards.Cue(mobile.MoveCue)
	}
}

func lessonBoard(s *lessons.Snapshot) board.State {
	shown := s.Attempt.Board
	state := board.State{
		Pieces: shown.Pieces(), LastMove: boardview.SquaresOf(shown.LastMove()), Stars: shown.Stars(), Dots: s.Dots(),
		Shapes: boardview.Shapes(s.Shapes()), Flipped: s.Task.Start.Turn() == rules.Black,
	}
	if shown.Game() != nil {
		state = boardview.StateOf(shown.Game(), state)
	}
	switch {
	case s.Attempt.State != training.YourMove:
	case shown.Game() != nil:
		state.Moves = boardview.LegalMoves(shown.Game().Position())
	default:
		state.Moves = boardview.FreeMoves(shown.Movable(), shown.Targets)
	}
	return state
}

// parText counts the moves of a walk, or says that the player has Black. Otherwise it is empty.
func parText(s *lessons.Snapshot) string {
	switch {
	case s.Task.Start.Turn() == rules.Black:
		return tr.T("lesson.you_play_black")
	case !s.IsWalk():
		return ""
	case s.Moves() == 0:
		return tr.N("lesson.moves_are_enough", s.Task.Par)
	default:
		return tr.T("lesson.moves_of_par", tr.Number(s.Moves()), tr.Number(s.Task.Par))
	}
}

func (l *lessonScreen) renderWords() {
	s, attempt := &l.now, &l.now.Attempt
	l.words.Objects = nil
	say := func(text string, style widgets.Style) {
		if text != "" {
			l.words.Objects = append(l.words.Objects, widgets.NewText(text, style.Wrapped(12)).SetLive(true))
		}
	}
	large, small, strong := widgets.Style{Size: 17}, widgets.Style{Size: 16}, widgets.Strong
	const tabletSide = 600
	if screen := l.Nav.View.Size(); min(screen.Width, screen.Height) >= tabletSide { // beside so large a board
		large.Size, small.Size, strong.Size = 22, 20, 22
	}
	switch attempt.State {
	case training.Wrong:
		say(tr.T("lesson.not_quite"), strong.In(widgets.Danger))
		say(tr.Phrase(attempt.Judgement.Reason), small)
	case training.Solved:
		say(tr.Phrase(s.Praise()), strong.In(widgets.Success))
		say(textOf(s.Task.Afterwards), small)
		if s.Moves() > s.Task.Par {
			say(tr.N("lesson.try_fewer_moves", s.Task.Par), small)
		}
	default:
		say(tr.Phrase(cmp.Or(attempt.Remark, s.Task.Question)), large)
	}
}

func (l *lessonScreen) renderBar() {
	again := widgets.Secondary(tr.T("lesson.start_again"), func() { l.session.StartAgain() })
	switch s := &l.now; {
	case s.MovesOnByItself(): // a finger on its way to a button would hit the next task's
		l.bar.Objects = nil
	case s.Attempt.State == training.Wrong:
		l.bar.Objects = []widgets.Object{widgets.Primary(tr.T("common.try_again"), func() { l.session.Retry() })}
	case s.Attempt.State == training.Solved:
		again.Hidden = s.Stars() == lessons.MostStars
		l.bar.Objects = []widgets.Object{again, widgets.Primary(tr.T("puzzle.next"), func() { l.session.Next() })}
	default:
		hint := widgets.Secondary(tr.T("game.hint"), func() { l.session.Hint() })
		l.bar.Objects = []widgets.Object{again.SetEnabled(s.IsBegun()), hint.SetEnabled(s.CanHint())}
	}
}
