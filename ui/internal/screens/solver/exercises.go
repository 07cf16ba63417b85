package solver

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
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
	title          *widgets.Text
}

// OpenExercises goes through the exercises that are due, and then says what is to come.
func OpenExercises(d Deps) {
	p := &practice{Deps: d, opener: d.Nav.Top(), title: widgets.NewText("", widgets.Title)}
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
	p.title.SetText(tr.N("exercise.due", s.Due))
	sameCounts := s.Later == before.Later && s.Known == before.Known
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
		p.screen = p.nothingDue(&p.now)
	} else {
		p.screen = p.newScreen(page{
			title:       p.title,
			task:        *p.now.Task,
			leaveButton: widgets.Primary(tr.T("common.continue"), func() { p.session.Next(p.screen.Context()) }),
			remove:      func() { p.session.Remove(p.screen.Context()) },
			onResult:    p.session.Answer,
		})
	}
	show(p.screen)
	p.screen.OnShow = p.session.Refresh // from now on; the snapshot is fresh
}

func (d Deps) nothingDue(queue *mistakes.Snapshot) *nav.Screen {
	title := tr.T("exercise.none_yet")
	advice := tr.T("exercise.how_to_get_some")
	switch {
	case queue.Later > 0:
		title = tr.T("exercise.done_for_now")
		advice = tr.T("exercise.next_due", format.Moment(queue.Next))
	case queue.Known > 0:
		title = tr.T("exercise.all_known")
	}
	picture := cards.Tile(d.Boards.Pieces, rules.Bishop.Of(rules.White), 72)
	body := widgets.Empty(picture, title, advice, widgets.Primary(tr.T("exercise.choose_game"), d.OpenRecordings))
	return &nav.Screen{View: d.Nav.Titled(tr.T("exercise.fix_your_mistakes"), d.Nav.AboveToasts(body, 0))}
}
