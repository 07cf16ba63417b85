package clock

import (
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/chessclock"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// correction is the page on which an arbiter changes a stopped clock. Each change is stored at once.
type correction struct {
	*view
	times          [2]*widgets.Text // by colour
	move, turn     *widgets.Text
	earlier, later *widgets.Button
}

func (v *view) askCorrection() {
	c := &correction{view: v}
	times := widgets.ColumnOrRow(12, c.timeCard(rules.White), c.timeCard(rules.Black))
	parts := widgets.Column(12, times, c.moveCard())
	c.show()
	v.Nav.Push(v.Nav.Subpage(tr.T("clock.correction"), parts))
}

func (c *correction) apply(corrected chessclock.Clock) {
	c.set(corrected)
	c.show()
}

func (c *correction) show() {
	for _, side := range rules.Colors {
		c.times[side].SetText(boardview.ClockText(c.Clock.Left[side]))
	}
	c.move.SetText(tr.T("home.move_number", tr.Number(c.Clock.MoveNumber())))
	turn := tr.T("position.white_to_move")
	if c.Clock.Turn() == rules.Black {
		turn = tr.T("position.black_to_move")
	}
	c.turn.SetText(turn)
	isPaused := c.Clock.Phase == chessclock.Paused
	c.earlier.SetEnabled(isPaused && c.Clock.Plies > 0)
	c.later.SetEnabled(isPaused)
}

func (c *correction) timeCard(side rules.Color) widgets.Object {
	style := widgets.Display
	style.Align = fyne.TextAlignTrailing
	c.times[side] = widgets.NewText("", style).SetLive(true)
	more, less := widgets.EqualRow(8), widgets.EqualRow(8)
	for _, step := range []time.Duration{time.Minute, 10 * time.Second, time.Second} {
		more.Add(c.timeButton(side, "+"+durationText(step), step))
		less.Add(c.timeButton(side, "−"+durationText(step), -step))
	}
	heading := widgets.EqualRow(8, widgets.NewText(format.Side(side), widgets.Strong), c.times[side])
	return widgets.OnCard(widgets.Pad(12, 12, widgets.Column(8, heading, more, less)))
}

func (c *correction) timeButton(side rules.Color, label string, by time.Duration) widgets.Object {
	text := widgets.Pad(4, 0, widgets.NewText(label, widgets.Label.Centered().Shrinking()))
	add := func() { c.apply(c.Clock.AddTime(side, by)) }
	return widgets.NewButton(format.Side(side)+" "+label, widgets.Raised, text, add)
}

func (c *correction) moveCard() widgets.Object {
	c.move = widgets.NewText("", widgets.Strong).SetLive(true)
	c.turn = widgets.NewText("", widgets.Body.In(widgets.Dim).Shrinking()).SetLive(true)
	c.earlier = widgets.IconButton(widgets.GlyphMinus, tr.T("clock.one_move_less"), func() {
		c.apply(c.Clock.TakeBackPress())
	})
	c.later = widgets.IconButton(widgets.GlyphPlus, tr.T("clock.one_move_more"), func() {
		c.apply(c.Clock.AddPress())
	})
	row := widgets.Row(8, widgets.Grow(widgets.Column(0, c.move, c.turn)), c.earlier, c.later)
	return widgets.OnCard(widgets.Inset(12, 8, 4, 8, row))
}
