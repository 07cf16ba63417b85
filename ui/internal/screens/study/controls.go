package study

import (
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// speeds are autoplay's rates in moves a second, in the order that the button
// goes through them.
var speeds = [...]float64{1, 2, 4, 0.5}

// controls is the bar that steps through the moves, and autoplay.
type controls struct {
	first, back, auto, next, last *widgets.Button

	playing bool
	speed   int // an index into speeds
	timer   screen.Timer
}

func (v *view) newControls() widgets.Object {
	v.first = widgets.IconButton(widgets.GlyphFirst, tr.T("First move"), func() { v.seek(0) })
	v.back = widgets.IconButton(widgets.GlyphBack, tr.T("Previous move"), func() { v.step(-1) })
	v.auto = widgets.IconButton(widgets.GlyphPlay, tr.T("Autoplay"), v.toggleAutoplay).SetForeground(widgets.AccentText)
	v.next = widgets.IconButton(widgets.GlyphNext, tr.T("Next move"), func() { v.step(1) })
	v.last = widgets.IconButton(widgets.GlyphLast, tr.T("Last move"), func() { v.goTo(v.cursor.At().End()) })
	return widgets.Bar(v.first, v.back, v.auto, v.next, v.last)
}

func (v *view) key(name fyne.KeyName) {
	buttons := map[fyne.KeyName]*widgets.Button{fyne.KeyHome: v.first, fyne.KeyLeft: v.back, fyne.KeySpace: v.auto, fyne.KeyRight: v.next, fyne.KeyEnd: v.last}
	if button, ok := buttons[name]; ok {
		button.OnTap()
	}
}

func (v *view) stopAutoplay() {
	v.playing = false
	v.timer.Stop()
}

func (v *view) toggleAutoplay() {
	switch {
	case v.playing:
		v.moved()
	case v.cursor.AtEnd():
		v.playFrom(0)
	default:
		v.playFrom(v.cursor.Ply() + 1)
	}
}

func (v *view) playFrom(ply int) {
	v.cursor.Seek(ply)
	if v.playing = !v.cursor.AtEnd(); v.playing {
		v.timer.Set(v.env.Clock, time.Duration(float64(time.Second)/speeds[v.speed]), func() { v.playFrom(v.cursor.Ply() + 1) })
	}
	v.draw()
}

func (v *view) speedButton() widgets.Object {
	return widgets.Middle(widgets.Secondary(tr.T("Speed {1}×", tr.Decimal(speeds[v.speed])), func() {
		if v.speed = (v.speed + 1) % len(speeds); v.playing {
			v.playFrom(v.cursor.Ply())
		}
		v.drawNotes()
	}))
}

func (v *view) drawControls() {
	started, more := v.cursor.Ply() > 0, !v.cursor.AtEnd()
	v.first.SetEnabled(started)
	v.back.SetEnabled(started)
	v.next.SetEnabled(more)
	v.last.SetEnabled(more)
	glyph, label := widgets.GlyphPlay, tr.T("Autoplay")
	if v.playing {
		glyph, label = widgets.GlyphPause, tr.T("Stop autoplay")
	}
	v.auto.SetGlyph(glyph)
	v.auto.SetEnabled(started || more).SetLabel(label)
}
