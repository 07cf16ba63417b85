package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// Slop is how far, in dp, a finger may slip and still have tapped. Fyne calls
// 4 dp a drag.
const Slop = 10

// flingEnd is the step, in dp, at which Fyne ends a fling.
const flingEnd = 2

// Pointer turns Fyne's touch, mouse and drag events into one plain gesture:
// a press, any moves, then a release or a cancel. Embed it in a widget.
//
// It works around Fyne's phone driver. There, a slow press is never Tapped. A drag
// has no TouchUp: the only sign that the finger has lifted is the first momentum
// event, which Fyne generates. DragEnd comes half a second later, possibly in the
// middle of the next gesture. DragEvent.Position is off by the first step.
type Pointer struct {
	OnPress   func(at fyne.Position)
	OnMove    func(at fyne.Position)
	OnRelease func(at fyne.Position)
	OnCancel  func()
	// OnScroll, if set, gets every step of a drag and of the fling after it,
	// even of one that began on a neighbour.
	// Android's hovering, as when TalkBack explores, comes as such steps too.
	OnScroll func(by fyne.Delta, fling bool)
	// OnLift, if set, is called when the finger lifts, even if it came down on a neighbour.
	OnLift func()

	active, mouse bool
	dragged       bool
	handled       bool // a press was seen, so the Tapped that follows is ignored
	finger        int
	start, at     fyne.Position
	origin        fyne.Position // of the widget on the canvas
	travel        float32
	flings        []fling
}

// fling is the momentum after one drag. Fyne sends the same event throughout.
type fling struct {
	event *fyne.DragEvent
	spent bool // its DragEnd comes next
}

// Slipped reports whether the gesture has gone too far to be a tap.
func (p *Pointer) Slipped() bool { return p.travel > Slop }

// Start returns where the gesture began.
func (p *Pointer) Start() fyne.Position { return p.start }

func (p *Pointer) startOnCanvas() fyne.Position { return p.origin.Add(p.start) }

// Cancel abandons the gesture, if there is one. Android's back swipe takes a
// drag over without any event, so the owner calls this on Back and on leaving.
func (p *Pointer) Cancel() {
	if p.active {
		p.active = false
		p.OnCancel()
	}
}

func (p *Pointer) press(ev *fyne.PointEvent, finger int, mouse bool) {
	p.Cancel()
	p.active, p.handled = true, true
	p.dragged = false
	p.travel = 0
	p.finger = finger
	p.mouse = mouse
	p.start, p.at = ev.Position, ev.Position
	p.origin = ev.AbsolutePosition.Subtract(ev.Position)
	p.OnPress(p.at)
}

func (p *Pointer) moveTo(at fyne.Position) {
	p.at = at
	p.travel = max(p.travel, float32(math.Hypot(float64(at.X-p.start.X), float64(at.Y-p.start.Y))))
}

func (p *Pointer) release(at fyne.Position) {
	if p.OnLift != nil {
		p.OnLift()
	}
	if p.active {
		p.active = false
		p.moveTo(at)
		p.OnRelease(at)
	}
}

// TouchDown implements [mobile.Touchable].
func (p *Pointer) TouchDown(ev *mobile.TouchEvent) { p.press(&ev.PointEvent, ev.ID, false) }

// TouchUp implements [mobile.Touchable].
func (p *Pointer) TouchUp(ev *mobile.TouchEvent) {
	if ev.ID == p.finger {
		p.release(ev.Position)
	}
}

// TouchCancel implements [mobile.Touchable]. It means only that the finger has
// left the widget; a drag that has begun goes on.
func (p *Pointer) TouchCancel(*mobile.TouchEvent) {
	if !p.dragged {
		p.Cancel()
	}
}

// MouseDown implements [desktop.Mouseable].
func (p *Pointer) MouseDown(ev *desktop.MouseEvent) {
	if ev.Button == desktop.MouseButtonPrimary {
		p.press(&ev.PointEvent, 0, true)
	} else {
		p.Cancel()
	}
}

// MouseUp implements [desktop.Mouseable].
func (p *Pointer) MouseUp(ev *desktop.MouseEvent) { p.release(ev.Position) }

// Tapped implements [fyne.Tappable], for a tap that comes without a press.
func (p *Pointer) Tapped(ev *fyne.PointEvent) {
	if !p.handled {
		p.press(ev, 0, false)
		p.release(ev.Position)
	}
	p.handled = false
}

// Dragged implements [fyne.Draggable].
func (p *Pointer) Dragged(ev *fyne.DragEvent) {
	// On a phone only momentum events have an absolute position.
	isMomentum := !p.mouse && !ev.AbsolutePosition.IsZero()
	switch {
	case isMomentum:
		p.trackFling(ev)
	case p.active:
		p.dragged = true
		if p.mouse {
			p.moveTo(ev.AbsolutePosition.Subtract(p.origin))
		} else {
			p.moveTo(p.at.Add(ev.Dragged))
		}
		if p.OnMove != nil {
			p.OnMove(p.at)
		}
	}
	if p.OnScroll != nil {
		p.OnScroll(ev.Dragged, isMomentum)
	}
}

// trackFling handles a momentum event. The first one of a fling means that the finger has lifted.
func (p *Pointer) trackFling(ev *fyne.DragEvent) {
	i := slices.IndexFunc(p.flings, func(f fling) bool { return f.event == ev })
	if i < 0 {
		i = len(p.flings)
		p.flings = append(p.flings, fling{event: ev})
		if p.dragged || !p.active { // else it is the last gesture's, and a busy phone has sent it late
			p.release(ev.AbsolutePosition.Subtract(p.origin))
		}
	}
	p.flings[i].spent = max(ev.Dragged.DX, -ev.Dragged.DX, ev.Dragged.DY, -ev.Dragged.DY) <= flingEnd
}

// DragEnd implements [fyne.Draggable].
func (p *Pointer) DragEnd() {
	if i := slices.IndexFunc(p.flings, func(f fling) bool { return f.spent }); i >= 0 {
		p.flings = slices.Delete(p.flings, i, i+1)
	} else if p.dragged || !p.active {
		p.release(p.at)
	}
}
