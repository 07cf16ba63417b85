package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Scroll shows part of something longer. Fyne's own cannot hold text that wraps
// to its width, and never sees a drag that starts on a touchable child.
type Scroll struct {
	widget.BaseWidget
	Pointer
	// Sideways makes it scroll horizontally.
	Sideways bool
	// NoPager leaves out the buttons that scroll it for a screen reader's user.
	NoPager bool

	content Object
	// length and window are set for content that places only what is in view.
	length func(view fyne.Size) float32
	window func(offset float32, view fyne.Size)

	thumb        *Panel
	offset       float32
	lastFling    time.Time
	flingStopped bool // a finger has come down, so the rest of a fling is ignored
	held         bool // a finger is down on it, and is not just hovering

	pager            *fyne.Container
	pageUp, pageDown *Button
}

// NewScroll returns a vertical scroll.
func NewScroll(content Object) *Scroll {
	s := &Scroll{content: content, thumb: NewPanel(Faint, 1.5), pager: Stack()}
	s.pager.Hidden = true
	s.length = func(view fyne.Size) float32 { return HeightFor(content, view.Width) }
	s.Pointer = Pointer{
		OnPress:   func(fyne.Position) { s.fingerDown() },
		OnRelease: func(fyne.Position) {},
		OnCancel:  func() {},
		OnScroll:  s.drag,
		OnLift:    s.fingerUp,
	}
	s.ExtendBaseWidget(s)
	return s
}

// NewWindowScroll returns a scroll over something too long to build. The length
// function measures it, and window places in content whatever is in view.
func NewWindowScroll(
	content Object, length func(view fyne.Size) float32, window func(offset float32, view fyne.Size),
) *Scroll {
	s := NewScroll(content)
	s.length, s.window = length, window
	return s
}

// ScrollTo puts the given distance from the start at the view's edge.
func (s *Scroll) ScrollTo(offset float32) {
	s.offset = offset
	s.relayout()
}

// Reveal scrolls just enough to bring the part from start to end into view.
func (s *Scroll) Reveal(start, end float32) {
	s.ScrollTo(min(max(s.offset, end-s.along(s.viewSize())), start))
}

// RevealObject brings a part of the content into view, if it is one.
func (s *Scroll) RevealObject(target Object, margin float32) {
	Walk(s.content, func(o Object, at fyne.Position) bool {
		if o == target {
			top := at.Y - s.content.Position().Y
			s.Reveal(top-margin, top+o.Size().Height+margin)
		}
		return o != target
	})
}

func (s *Scroll) along(size fyne.Size) float32 {
	if s.Sideways {
		return size.Width
	}
	return size.Height
}

func (s *Scroll) relayout() {
	length := s.length(s.Size())
	s.pager.Hidden = !s.needsPager(length)
	view := s.viewSize()
	room := s.along(view)
	s.offset = max(min(s.offset, length-room), 0)
	if s.pager.Visible() {
		s.placePager(length)
	}
	if s.window == nil {
		Place(s.content, 0, -s.offset, view.Width, max(length, room))
	} else {
		Place(s.content, 0, 0, view.Width, view.Height)
		s.window(s.offset, view)
	}
	SetVisible(s.thumb, !s.Sideways && length > room+1)
	if s.thumb.Visible() {
		size := max(room*room/length, 24)
		Place(s.thumb, view.Width-5, (room-size)*s.offset/(length-room), 3, size)
	}
	canvas.Refresh(s)
}

func (s *Scroll) drag(by fyne.Delta, fling bool) {
	if !fling {
		if !s.held {
			return
		}
		s.flingStopped = false
	}
	if s.flingStopped {
		return
	}
	before := s.offset
	s.ScrollTo(s.offset - s.along(fyne.NewSize(by.DX, by.DY)))
	if fling && s.offset != before {
		s.lastFling = time.Now()
	}
}

// fingerDown lets drags scroll from now on. It also stops a fling, and reports whether
// there was one. The touch that does so is not a tap.
func (s *Scroll) fingerDown() bool {
	s.flingStopped, s.held = true, true
	return time.Since(s.lastFling) < 50*time.Millisecond
}

func (s *Scroll) fingerUp() { s.held = false }

// Scrolled implements [fyne.Scrollable], which also makes Fyne clip the content.
func (s *Scroll) Scrolled(ev *fyne.ScrollEvent) {
	s.ScrollTo(s.offset - ev.Scrolled.DX - ev.Scrolled.DY)
}

// CreateRenderer implements [fyne.Widget].
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{
		objects: []Object{s.content, s.thumb, s.pager},
		layout:  func(fyne.Size) { s.relayout() },
		refresh: s.relayout,
	}
}

// scrollAround returns the scroll that an object lies in, or nil.
func scrollAround(target Object) (found *Scroll) {
	c := fyne.CurrentApp().Driver().CanvasForObject(target)
	if c == nil {
		return nil
	}
	Walk(c.Content(), func(o Object, _ fyne.Position) bool {
		if s, ok := o.(*Scroll); ok {
			Walk(s.content, func(inner Object, _ fyne.Position) bool {
				if inner == target {
					found = s
				}
				return true
			})
		}
		return true
	})
	return found
}

// scrollingPointer returns a pointer that only scrolls whatever scroll an object lies in.
func scrollingPointer(o Object) Pointer {
	withScroll := func(do func(*Scroll)) {
		if s := scrollAround(o); s != nil {
			do(s)
		}
	}
	return Pointer{
		OnPress:   func(fyne.Position) { withScroll(func(s *Scroll) { s.fingerDown() }) },
		OnRelease: func(fyne.Position) {},
		OnCancel:  func() {},
		OnScroll:  func(by fyne.Delta, fling bool) { withScroll(func(s *Scroll) { s.drag(by, fling) }) },
		OnLift:    func() { withScroll((*Scroll).fingerUp) },
	}
}
