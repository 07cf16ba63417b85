package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// marks is what is drawn on squares: the last move, the selection, a check,
// the targets, a premove, a hint, and the square under a dragging finger.
type marks struct {
	board       *Board
	under, over *fyne.Container // below and above the pieces

	lit, premove, hinted, check, dots, rings, aim stamps
	arrow                                         *arrow
	badge                                         *badge
}

// stamps puts one shape on each square of a set, reusing the shapes.
type stamps struct {
	view *fyne.Container
	make func() widgets.Object
}

func newStamps(shape func() widgets.Object) stamps {
	return stamps{view: &fyne.Container{}, make: shape}
}

func (st stamps) put(b *Board, squares rules.SquareSet, share float32) {
	n := 0
	for s := range squares.All() {
		if n == len(st.view.Objects) {
			st.view.Objects = append(st.view.Objects, st.make())
		}
		st.view.Objects[n].Show()
		b.cover(st.view.Objects[n], s, share)
		n++
	}
	for _, spare := range st.view.Objects[n:] {
		widgets.SetVisible(spare, false)
	}
}

func newMarks(b *Board) *marks {
	shade := widgets.RGBA(0x14200F, 0.33)
	m := &marks{
		board:   b,
		arrow:   newArrow(b),
		badge:   newBadge(),
		premove: newStamps(func() widgets.Object { return canvas.NewRectangle(widgets.RGBA(adviceBlue, 0.5)) }),
		hinted: newStamps(func() widgets.Object {
			return &canvas.Circle{FillColor: widgets.RGBA(adviceBlue, 0.3), StrokeColor: widgets.RGB(adviceBlue), StrokeWidth: 3}
		}),
		lit: newStamps(func() widgets.Object { return canvas.NewRectangle(widgets.RGBA(0xF2C94C, 0.55)) }),
		check: newStamps(func() widgets.Object {
			return canvas.NewRadialGradient(widgets.RGB(0xFF1A0D), widgets.RGBA(0xFF1A0D, 0))
		}),
		dots:  newStamps(func() widgets.Object { return canvas.NewCircle(shade) }),
		rings: newStamps(func() widgets.Object { return &canvas.Circle{StrokeColor: shade, StrokeWidth: 4} }),
		aim: newStamps(func() widgets.Object {
			return &canvas.Circle{FillColor: widgets.RGBA(0, 0.2), StrokeColor: widgets.RGBA(0xFFFFFF, 0.8), StrokeWidth: 2}
		}),
	}
	m.under = widgets.Custom(func(fyne.Size) { m.arrange() }, m.lit.view, m.premove.view, m.hinted.view, m.check.view, m.rings.view)
	m.over = widgets.Custom(func(fyne.Size) {}, m.dots.view, m.arrow.Raster, m.badge.view, m.aim.view)
	return m
}

func (m *marks) arrange() {
	b := m.board
	var occupied, aimed rules.SquareSet
	for s, piece := range b.state.Pieces {
		if piece != rules.NoPiece {
			occupied |= rules.Square(s).Set()
		}
	}
	if b.input.dragging {
		aimed = 1 << b.squareAt(b.finger)
	}
	m.lit.put(b, b.state.LastMove|1<<b.input.selected, 1)
	m.premove.put(b, b.state.Premove, 1)
	m.hinted.put(b, b.state.Hinted, 1)
	m.arrow.arrange()
	m.badge.arrange(b)
	m.check.put(b, b.state.Check, 1.5)
	if !b.options.NoDots {
		m.dots.put(b, b.input.targets()&^occupied, 0.3)
		m.rings.put(b, b.input.targets()&occupied, 0.98)
	}
	m.aim.put(b, aimed, 1.7) // wide enough to show around a fingertip
	canvas.Refresh(m.under)
}
