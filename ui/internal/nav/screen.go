package nav

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/jobs"
	"sixtyfour/ui/internal/widgets"
)

// Screen is one full page. Every hook may be nil.
type Screen struct {
	View widgets.Object
	// Bar, if not nil, is a child of View that toasts keep to the width of, so that they cover nothing beside it.
	Bar widgets.Object
	// OnShow is called each time it comes to the top, and by [Navigator.Reshow]. The context
	// is for what it loads then, and ends when it is covered or shown anew.
	OnShow func(context.Context)
	// OnHide is called each time it leaves the top: it is covered by another, or closed.
	OnHide func()
	// OnClose is called once, when it leaves the stack.
	OnClose func()
	// OnBackground is called when the app goes out of sight or comes back.
	OnBackground func(background bool)
	// OnBack may deal with Back itself, and then returns true.
	OnBack func() bool
	// OnKey is given the keys of a desktop keyboard.
	OnKey func(fyne.KeyName)

	ctx     context.Context
	cancel  context.CancelFunc
	showing jobs.Latest
	visible bool
}

// Context returns the context for the screen's jobs. It ends when the screen is closed.
func (s *Screen) Context() context.Context {
	if s.ctx == nil {
		s.ctx, s.cancel = context.WithCancel(context.Background())
	}
	return s.ctx
}

func (s *Screen) show() {
	s.visible = true
	ctx := s.showing.Next(s.Context())
	if s.OnShow != nil {
		s.OnShow(ctx)
	}
}

func (s *Screen) hide() {
	if !s.visible {
		return
	}
	s.visible = false
	s.showing.Cancel()
	if s.OnHide != nil {
		s.OnHide()
	}
}

func (s *Screen) close() {
	if s.OnClose != nil {
		s.OnClose()
	}
	s.cancel()
}
