package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Surface is an invisible widget that takes every touch over it.
type Surface struct {
	widget.BaseWidget
	Pointer
	covers bool
}

// NewSurface returns a surface that does nothing until the callbacks of its Pointer are set.
func NewSurface() *Surface {
	s := &Surface{}
	s.OnPress = func(fyne.Position) {}
	s.OnRelease = func(fyne.Position) {}
	s.OnCancel = func() {}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements [fyne.Widget].
func (s *Surface) CreateRenderer() fyne.WidgetRenderer { return &renderer{} }

// Cover returns a surface for laying over other things. A screen reader skips what it covers.
func Cover() *Surface {
	s := NewSurface()
	s.covers = true
	return s
}

// Backdrop returns a cover for behind a sheet, which a tap dismisses.
func Backdrop(onTap func()) *Surface {
	s := Cover()
	s.OnPress = func(fyne.Position) { s.Accept() }
	s.OnRelease = func(fyne.Position) { onTap() }
	return s
}

// Accept asks the host whether the press that has just begun should count, and cancels it if not.
func (s *Surface) Accept() bool {
	accepted := hostOf(s).AcceptPress(s, s.startOnCanvas())
	if !accepted {
		s.Cancel()
	}
	return accepted
}
