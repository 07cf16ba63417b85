package widgets

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
)

// A screen reader takes over the swipes, and does not know that a scroll holds more. So while
// one runs, a scroll that is too short for its content shows two scroll buttons at its bottom.

// pageShare is how much of the view one of those buttons scrolls by.
const pageShare = 0.75

func (s *Scroll) needsPager(length float32) bool {
	height := s.Size().Height
	return !s.Sideways && !s.NoPager && length > height+1 && height >= 2*TouchSize && ScreenReaderRuns()
}

// viewSize returns the size of the part that shows the content.
func (s *Scroll) viewSize() fyne.Size {
	if s.pager.Visible() {
		return s.Size().SubtractWidthHeight(0, TouchSize)
	}
	return s.Size()
}

func (s *Scroll) placePager(length float32) {
	if s.pageUp == nil {
		turn := func(pages float32) func() {
			return func() {
				s.ScrollTo(s.offset + pages*pageShare*s.viewSize().Height)
				hostOf(s).PageTurned()
			}
		}
		s.pageUp = Link(tr.T("speech.scroll_up"), turn(-1))
		s.pageDown = Link(tr.T("speech.scroll_down"), turn(1))
		s.pager.Objects = []Object{NewPanel(Raised, 0), EqualRow(0, s.pageUp, s.pageDown)}
	}
	view := s.viewSize()
	s.pageUp.SetEnabled(s.offset > 0).SetForeground(Foreground)
	s.pageDown.SetEnabled(s.offset < length-view.Height-1).SetForeground(Foreground)
	Place(s.pager, 0, view.Height, view.Width, TouchSize)
}
