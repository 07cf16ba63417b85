package study

import (
	"context"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/internal/review"
	"sixtyfour/internal/training/moments"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// summaryPage is the page that a review opens on. It lies over the study board, and shows the same session.
type summaryPage struct {
	screen *nav.Screen
	plot   *plot
	// top is above the plot, and bottom below it.
	top, bottom *fyne.Container
	button      *widgets.Button
}

func (v *view) openSummary() {
	if v.summary != nil {
		return
	}
	p := &summaryPage{top: widgets.Stack(), bottom: widgets.Column(8), button: widgets.Primary("", nil)}
	p.plot = newPlot(nil)
	buttons := widgets.EqualRow(8, widgets.Secondary(tr.T("summary.every_move"), v.Nav.Pop), p.button)
	p.screen = v.Nav.FormPage(tr.T("summary.title"), buttons,
		widgets.ColumnOrRow(8, widgets.Column(8, p.top, widgets.Stack(widgets.Gap(88), p.plot.View)), p.bottom))
	p.screen.OnShow = func(ctx context.Context) {
		v.loadBooks(ctx)
		v.setVisible(true)
	}
	p.screen.OnHide = func() { v.setVisible(false) }
	p.screen.OnBackground = func(background bool) { v.setVisible(!background) }
	p.screen.OnClose = func() { v.summary = nil }
	v.summary = p
	v.Nav.Push(p.screen)
}

func (v *view) renderSummary() {
	p, s := v.summary, &v.now
	if p == nil {
		return
	}
	p.plot.show(&s.Review.Review, s.MainLine)
	p.plot.point(0, false)
	p.bottom.Objects = nil
	switch {
	case s.Review.Wanted:
		progress := tr.T("review.progress", tr.Number(int(100*s.Review.Progress)))
		p.say(widgets.NewText(progress, lessonStyle))
		p.offer(tr.T("review.stop"), func() { v.session.SetReviewWanted(false) })
	case !s.Review.Done:
		p.say(widgets.NewText(tr.T("summary.stopped"), lessonStyle))
		p.offer(tr.T("review.finish"), func() { v.session.SetReviewWanted(true) })
	case !s.Review.SideKnown:
		p.say(v.sideQuestion())
		p.offer("", nil)
	default:
		v.renderStory(s.Review.Summarize(s.MainLine, s.Review.Side, s.Recording.Outcome))
	}
	widgets.Relayout(p.screen.View)
}

var lessonStyle = widgets.Style{Size: 16}.Wrapped(12)

func (p *summaryPage) say(content widgets.Object) {
	p.top.Objects = []widgets.Object{widgets.OnCard(widgets.Pad(12, 12, content))}
}

// offer sets the main button, or hides it if do is nil.
func (p *summaryPage) offer(label string, do func()) {
	p.button.OnTap = do
	p.button.SetLabel(label)
	widgets.SetVisible(p.button, do != nil)
}

func (v *view) sideQuestion() widgets.Object {
	buttons := widgets.EqualRow(8)
	for _, side := range rules.Colors {
		buttons.Objects = append(buttons.Objects, widgets.Secondary(format.Side(side), func() { v.session.PickSide(side) }))
	}
	players := widgets.NewText(v.pairing(), widgets.Detail.Wrapped(3))
	return widgets.Column(8, widgets.NewText(tr.T("review.pick_your_side"), lessonStyle), players, buttons)
}

func (v *view) pairing() string { return format.Pairing(v.now.Recording.White, v.now.Recording.Black) }

func (v *view) renderStory(summary review.Summary) {
	p := v.summary
	story := tr.Phrase(summary.Story[0]) + " " + tr.Phrase(summary.Story[1])
	players := widgets.NewText(v.pairing(), widgets.Detail.Wrapped(2))
	players.Hidden = !v.players.hasNames
	p.say(widgets.Column(4, players, widgets.NewText(story, lessonStyle).SetLive(true)))
	open := func(first int) { v.KeyMoments(v.pairing(), summary.Moments, first) }
	list := widgets.Section(tr.T("summary.key_moments"))
	for i := range summary.Moments {
		list.Objects = append(list.Objects, momentRow(&summary.Moments[i], func() { open(i) }))
	}
	list.Hidden = len(summary.Moments) == 0
	p.bottom.Objects = []widgets.Object{phasesCard(summary.Phases), list, v.departureCard(), v.ownSide()}
	switch len(summary.Moments) {
	case 0:
		p.offer("", nil)
	case 1:
		p.offer(tr.T("summary.go_through_one"), func() { open(0) })
	default:
		p.offer(tr.T("summary.go_through"), func() { open(0) })
	}
}

// phasesCard shows the accuracy in each phase that the player moved in.
func phasesCard(phases [3]review.PhaseTally) widgets.Object {
	names := [3]string{tr.T("summary.opening"), tr.T("summary.middlegame"), tr.T("summary.ending")}
	row := widgets.EqualRow(12)
	for i, phase := range phases {
		if phase.Moves == 0 {
			continue
		}
		percent := widgets.NewText(tr.Number(int(math.Round(phase.Accuracy)))+"%", widgets.Strong)
		row.Objects = append(row.Objects, widgets.Column(2,
			widgets.NewText(names[i], widgets.Detail.Shrinking()), percent, cards.AccuracyBar(phase.Accuracy),
		))
	}
	heading := widgets.NewText(tr.T("profile.accuracy"), widgets.Heading)
	card := widgets.OnCard(widgets.Pad(12, 10, widgets.Column(4, heading, row)))
	card.Hidden = len(row.Objects) == 0
	return card
}

// momentRow does not give the answer away.
func momentRow(m *review.Moment, open func()) widgets.Object {
	title, teaser := tr.T("moment.move_number", tr.Number(m.MoveNumber())), tr.T("summary.can_you_find_better")
	if m.Verdict.Mark == 0 {
		teaser = tr.T("summary.fine_move")
	} else if moments.IsPunished(m) {
		teaser = tr.T("summary.what_did_it_allow")
	}
	sign := widgets.NewText(m.Sign().Sign(), widgets.Label.In(widgets.OnMark).Centered().Unscaled())
	disc := widgets.Fixed(32, 32, widgets.Stack(canvas.NewCircle(board.MarkColor(m.Sign())), sign))
	texts := widgets.Column(0, widgets.NewText(title, widgets.Strong), widgets.NewText(teaser, widgets.Detail.Wrapped(2)))
	row := widgets.Row(12, disc, widgets.Grow(texts), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	return widgets.NewButton(title, widgets.Card, widgets.Pad(12, 8, row), open)
}

// ownSide says what came of the player's mistakes, and lets them pick the other side.
func (v *view) ownSide() widgets.Object {
	state := &v.now.Review
	note := widgets.NewText(tr.N("review.exercises_added", state.Exercises), widgets.Detail.Centered().Wrapped(3))
	note.Hidden = state.Exercises == 0
	other, label := state.Side.Other(), tr.T("review.i_played_black")
	if other == rules.White {
		label = tr.T("review.i_played_white")
	}
	pickOther := widgets.Link(label, func() { v.session.PickSide(other) })
	pickOther.Hidden = state.IsSeated
	return widgets.Column(0, note, pickOther)
}
