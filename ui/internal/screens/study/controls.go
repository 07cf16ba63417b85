package study

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/analysis"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// controls is the bar that steps through the moves.
type controls struct {
	first, back, autoplay, next, last, repertoire *widgets.Button
	repertoireBox                                 widgets.Object
}

func (v *view) newControls() widgets.Object {
	c, session := &v.controls, v.session
	c.first = widgets.IconButton(widgets.GlyphFirst, tr.T("study.first_move"), func() { session.Seek(0) })
	c.back = widgets.IconButton(widgets.GlyphBack, tr.T("study.previous_move"), func() { session.Step(-1) })
	c.autoplay = widgets.IconButton(widgets.GlyphPlay, tr.T("study.autoplay"), session.ToggleAutoplay)
	c.autoplay.SetForeground(widgets.AccentText)
	c.next = widgets.IconButton(widgets.GlyphNext, tr.T("study.next_move"), func() { session.Step(1) })
	c.last = widgets.IconButton(widgets.GlyphLast, tr.T("study.last_move"), func() { session.Go(v.now.At.End()) })
	c.repertoire = v.newRepertoireButton()
	c.repertoireBox = widgets.Fixed(72, widgets.BarHeight, c.repertoire)
	steps := widgets.EqualRow(0, c.first, c.back, c.autoplay, c.next, c.last)
	return widgets.Bar(widgets.Row(0, widgets.Grow(steps), c.repertoireBox))
}

func (c *controls) key(name fyne.KeyName) {
	switch name {
	case fyne.KeyHome:
		c.first.OnTap()
	case fyne.KeyLeft:
		c.back.OnTap()
	case fyne.KeySpace:
		c.autoplay.OnTap()
	case fyne.KeyRight:
		c.next.OnTap()
	case fyne.KeyEnd:
		c.last.OnTap()
	default: // other keys do nothing
	}
}

func (c *controls) show(s *analysis.Snapshot) {
	c.first.SetEnabled(!s.AtStart())
	c.back.SetEnabled(!s.AtStart())
	c.next.SetEnabled(!s.AtEnd())
	c.last.SetEnabled(!s.AtEnd())
	glyph, label := widgets.GlyphPlay, tr.T("study.autoplay")
	if s.Playing {
		glyph, label = widgets.GlyphPause, tr.T("study.stop_autoplay")
	}
	c.autoplay.SetGlyph(glyph)
	c.autoplay.SetEnabled(!s.AtStart() || !s.AtEnd()).SetLabel(label)
}

func (v *view) speedButton() widgets.Object {
	return widgets.Middle(widgets.Secondary(tr.T("study.speed", tr.Decimal(v.now.Speed)), v.session.NextSpeed))
}
