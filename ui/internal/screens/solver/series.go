package solver

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/training/series"
	"sixtyfour/mobile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// seriesScreen shows a [series.Session]: its tasks on one board, and then its ending.
type seriesScreen struct {
	Deps
	session *series.Session
	now     series.Snapshot

	screen         *nav.Screen
	view           *view
	title          *boardview.Title
	body, progress *fyne.Container
	// figure is the rating or the time, in the header, and change is what the last answer did to the rating.
	figure, change *widgets.Text
}

// OpenSeries goes through the tasks of a source.
func OpenSeries(d Deps, source series.Source) {
	s := &seriesScreen{
		Deps: d, title: boardview.NewTitle(), body: widgets.Stack(d.Nav.Titled("", widgets.Stack())),
		progress: widgets.Stack(), figure: widgets.NewText("", widgets.Strong), change: widgets.NewText("", widgets.Label),
	}
	s.screen = &nav.Screen{View: s.body}
	s.session = series.NewSession(s.screen.Context(), series.Options{
		Queue: d.Nav.Jobs, Clock: d.Nav.Clock, Source: source, OnChange: s.render,
		OnError: func(what *i18n.Phrase, err error) { d.Nav.Explain(tr.Phrase(what), err) },
	})
	s.view = d.newView(page{
		title:          s.title.View,
		progress:       s.progress,
		corner:         widgets.Inset(8, 0, 12, 0, widgets.Row(4, widgets.Middle(s.figure), widgets.Middle(s.change))),
		leaveButton:    widgets.Primary(tr.T("puzzle.next"), s.session.Next),
		onResult:       s.session.Answer,
		onMoveResult:   s.session.AnswerMove,
		offersAnalysis: true,
	})
	s.screen.OnBack = s.view.board.Interrupt
	s.screen.OnShow = func(context.Context) { s.session.SetVisible(true) }
	s.screen.OnHide = func() { s.session.SetVisible(false) }
	s.screen.OnBackground = func(background bool) {
		s.view.board.Interrupt()
		s.session.SetVisible(!background)
	}
	d.Nav.Push(s.screen)
}

func (s *seriesScreen) render(now series.Snapshot) {
	before := s.now
	s.now = now
	switch {
	case now.Ending != nil:
		s.showPage(s.ending())
	case now.Task == nil:
		s.showPage(s.waiting())
	default:
		s.renderHeader()
		if now.Task != before.Task || len(now.Results) != len(before.Results) {
			s.renderProgress()
		}
		if now.Task != before.Task {
			s.showTask()
		}
	}
}

func (s *seriesScreen) showTask() {
	plan := &s.now.Plan
	s.view.hasNoHints, s.view.movesOnByItself = plan.IsContest(), plan.Time > 0
	s.view.start(s.screen.Context(), *s.now.Task)
	s.show(s.view.root)
}

func (s *seriesScreen) showPage(body widgets.Object) {
	s.view.attempts.Cancel()
	s.show(s.Nav.Titled(textOf(s.now.Plan.Title), body))
}

func (s *seriesScreen) show(view widgets.Object) {
	if s.body.Objects[0] != view {
		s.body.Objects[0] = view
		s.body.Refresh()
	}
}

func (s *seriesScreen) renderHeader() {
	now, plan := &s.now, &s.now.Plan
	subtitle, figure, change := textOf(plan.Subtitle), "", ""
	score := tr.T("puzzle.score", tr.Number(now.Results.Right()))
	switch {
	case plan.Time > 0:
		seconds := int(math.Ceil(now.Left.Seconds()))
		subtitle, figure = score, fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	case plan.Misses > 0:
		subtitle, figure = tr.T("puzzle.misses", tr.Number(now.Results.Misses()), tr.Number(plan.Misses)), score
	case now.Rating != 0:
		figure = strconv.Itoa(now.Rating)
	}
	if plan.Length > 0 {
		subtitle = tr.T("exercise.progress", tr.Number(now.Index+1), tr.Number(plan.Length))
	}
	if now.Change > 0 {
		change = "+" + strconv.Itoa(now.Change)
		s.change.SetColor(widgets.Success)
	} else if now.Change < 0 {
		change = "−" + strconv.Itoa(-now.Change)
		s.change.SetColor(widgets.Dim) // a miss is part of learning, and no cause for alarm
	}
	s.title.Set(tr.Phrase(plan.Title), subtitle)
	s.figure.SetText(figure)
	s.change.SetText(change)
	widgets.Relayout(s.view.root)
}

// renderProgress shows all of a short series, and else the group of five that the task is in.
func (s *seriesScreen) renderProgress() {
	const group, longest = 5, 12
	count, first := s.now.Plan.Length, 0
	if count == 0 || count > longest {
		count, first = group, s.now.Index/group*group
	}
	segments := widgets.Segments(count, s.now.Index-first, s.now.Results[first:])
	s.progress.Objects = []widgets.Object{widgets.Inset(12, 0, 12, 8, segments)}
	s.progress.Refresh()
}

func (s *seriesScreen) picture() widgets.Object {
	return cards.Tile(s.Boards.Pieces, rules.Queen.Of(rules.Black), 72)
}

func (s *seriesScreen) waiting() widgets.Object {
	plan := &s.now.Plan
	cancel := widgets.Secondary(tr.T("common.cancel"), s.Nav.Pop)
	return widgets.Empty(s.picture(), textOf(plan.Subtitle), textOf(plan.Waiting), cancel)
}

func (s *seriesScreen) ending() widgets.Object {
	ending := s.now.Ending
	texts := widgets.Column(8, s.picture(), widgets.Gap(0),
		widgets.NewText(tr.Phrase(ending.Title), widgets.Title.Centered().Wrapped(4).Shrinking()).SetLive(true))
	for _, sentence := range ending.Says {
		texts.Add(widgets.NewText(tr.Phrase(sentence), widgets.Style{Size: 16}.Centered().Wrapped(8)))
	}
	buttons := widgets.EqualRow(8)
	if ending.Again != nil {
		buttons.Add(widgets.Secondary(tr.Phrase(ending.Again), s.session.Restart))
	}
	buttons.Add(widgets.Primary(tr.T("common.done"), s.Nav.Pop))
	if s.now.Results.Right() > 0 {
		s.Boards.Cue(mobile.EndCue)
	}
	return widgets.Column(0,
		widgets.Grow(widgets.NewScroll(widgets.Middle(widgets.Narrow(widgets.Pad(24, 24, texts))))),
		widgets.Narrow(widgets.Inset(12, 8, 12, 8, buttons)),
	)
}
