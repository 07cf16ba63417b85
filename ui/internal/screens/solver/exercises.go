package solver

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// practice shows a [mistakes.Session], with a new screen for each exercise.
type practice struct {
	Deps
	session *mistakes.Session
	now     mistakes.Snapshot
	// opener is the screen that the session was opened from, and screen the session's latest.
	opener, screen *nav.Screen
	title          *boardview.Title
	progress       *fyne.Container
}

// OpenExercises goes through the exercises that are due, and then says what is to come.
func OpenExercises(d Deps) {
	p := &practice{Deps: d, opener: d.Nav.Top(), title: boardview.NewTitle(), progress: widgets.Stack()}
	p.session = mistakes.NewSession(mistakes.Options{
		Queue:     d.Nav.Jobs,
		Exercises: d.Exercises,
		Engine:    d.Engine,
		Owner:     d.User.Profile(),
		OnChange:  p.render,
		OnError:   func(what *i18n.Phrase, err error) { d.Nav.Explain(tr.Phrase(what), err) },
		OnRemoved: func(undo func()) { d.Nav.OfferUndo(tr.T("exercise.removed"), undo) },
		OnBroughtBack: func() {
			d.Nav.Toast(tr.T("exercise.brought_back"))
			d.Nav.Reshow()
		},
	})
	p.session.Next(p.opener.Context())
}

func (p *practice) render(s mistakes.Snapshot) {
	before := p.now
	p.now = s
	p.title.Set(tr.T("exercise.fix_your_mistakes"), tr.T("exercise.progress", tr.Number(s.Number), tr.Number(s.Length)))
	p.progress.Objects = []widgets.Object{widgets.Inset(12, 0, 12, 8, widgets.Segments(s.Length, s.Number-1, s.Results))}
	p.progress.Refresh()
	sameCounts := s.Due == before.Due && s.Later == before.Later && s.Known == before.Known
	samePage := s.Task == before.Task && (s.Task != nil || sameCounts)
	switch top := p.Nav.Top(); {
	case p.screen == nil && top == p.opener: // and not another screen, as after a double tap
		p.open(p.Nav.Push)
	case p.screen == top && !samePage:
		p.open(p.Nav.Replace)
	}
}

func (p *practice) open(show func(*nav.Screen)) {
	if p.now.Task == nil {
		p.screen = p.sittingOver()
		show(p.screen)
		return
	}
	removeShown := func() { p.session.Remove(p.screen.Context()) }
	remove := widgets.IconButton(widgets.GlyphDelete, tr.T("exercise.remove"), removeShown)
	p.screen = p.newScreen(page{
		title:       p.title.View,
		task:        *p.now.Task,
		progress:    p.progress,
		source:      p.now.Source,
		leaveButton: widgets.Primary(tr.T("common.continue"), func() { p.session.Next(p.screen.Context()) }),
		corner:      remove.SetForeground(widgets.Dim),
		onResult:    p.session.Answer,
	})
	show(p.screen)
	p.screen.OnShow = p.session.Refresh // from now on; the snapshot is fresh
}

// sittingOver returns the screen for when there is no exercise to show.
func (p *practice) sittingOver() *nav.Screen {
	title, advice := whatIsToCome(&p.now)
	if answered := len(p.now.Results); answered > 0 {
		advice = tr.T("exercise.right_at_first_try", tr.Number(p.now.Right()), tr.Number(answered)) + " " + advice
	}
	screen, action := &nav.Screen{}, widgets.Stack()
	if p.now.Due > 0 {
		action.Add(widgets.Primary(tr.T("exercise.practise_more"), func() { p.session.NextSitting(screen.Context()) }))
		screen.OnShow = p.session.Refresh
	} else {
		action.Add(widgets.Primary(tr.T("exercise.choose_game"), p.OpenRecordings))
		screen.OnShow = func(ctx context.Context) { p.offerReview(ctx, action) }
	}
	body := widgets.Empty(cards.Tile(p.Boards.Pieces, rules.Bishop.Of(rules.White), 72), title, advice, action)
	screen.View = p.Nav.Titled(tr.T("exercise.fix_your_mistakes"), p.Nav.AboveToasts(body, 0))
	return screen
}

// offerReview has the button review all the player's games, if some are left to review.
func (p *practice) offerReview(ctx context.Context, action *fyne.Container) {
	player := p.User.Account
	read := func() (mistakes.Backlog, error) { return p.Exercises.CatchUp(ctx, player) }
	nav.Load(ctx, p.Nav, tr.T("error.games_not_listed"), read, func(backlog mistakes.Backlog) {
		action.Objects[0] = widgets.Primary(tr.T("exercise.choose_game"), p.OpenRecordings)
		if !backlog.IsEmpty() {
			action.Objects[0] = widgets.Primary(tr.T("batch.review_all"), p.ReviewAll)
		}
		action.Refresh()
		p.session.NextSitting(ctx) // there may be new exercises
	})
}

func whatIsToCome(s *mistakes.Snapshot) (title, advice string) {
	switch {
	case s.Due > 0:
		return tr.T("exercise.time_for_break"), tr.N("exercise.more_are_due", s.Due)
	case s.Later > 0:
		return tr.T("exercise.done_for_now"), tr.T("exercise.next_due", format.Moment(s.Next))
	case s.Known > 0:
		return tr.T("exercise.all_known"), tr.T("exercise.how_to_get_some")
	default:
		return tr.T("exercise.none_yet"), tr.T("exercise.how_to_get_some")
	}
}
