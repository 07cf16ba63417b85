package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
)

// Element is one thing on screen, as a screen reader should describe it.
type Element struct {
	Object             Object
	Label              string
	Button             bool
	Disabled, Selected bool
	// Live is set if the label should be spoken whenever it changes.
	Live bool
	// Size is zero for an element that is only spoken, and cannot be reached.
	At   fyne.Position
	Size fyne.Size
}

// describer is an object that a screen reader can describe. An empty label leaves it out.
type describer interface{ describe() Element }

// leastVisible is how much of a thing must be in view for a screen reader to offer it.
// A double tap lands on its middle, and Fyne moves that up by 8 dp.
const leastVisible = 20

// Describe returns what can be seen and reached under root, in reading order.
func Describe(root Object) []Element { return describeWithin(root, fyne.Position{}, nil) }

// describeWithin describes an object whose parent is at origin. view may be nil.
func describeWithin(root Object, origin fyne.Position, view *area) (found []Element) {
	Walk(root, func(o Object, at fyne.Position) bool {
		place := area{origin.Add(at), o.Size()}
		switch o := o.(type) {
		case *Scroll:
			inView := area{place.at, o.viewSize()}
			found = append(found, describeWithin(o.content, place.at, &inView)...)
			found = append(found, describeWithin(o.pager, place.at, view)...)
			return false
		case *Surface:
			if o.covers {
				covered := func(e Element) bool { return place.holdsMiddleOf(area{e.At, e.Size}) }
				found = slices.DeleteFunc(found, covered)
			}
		case describer:
			if e, shown := place.element(o, view); shown {
				found = append(found, e)
			}
		}
		return true
	})
	return found
}

// area is a rectangle on the canvas.
type area struct {
	at   fyne.Position
	size fyne.Size
}

func (a area) end() fyne.Position { return a.at.Add(a.size) }

func (a area) holdsMiddleOf(other area) bool {
	middle := other.at.AddXY(other.size.Width/2, other.size.Height/2)
	return a.at.X <= middle.X && middle.X <= a.end().X && a.at.Y <= middle.Y && middle.Y <= a.end().Y
}

func (a area) cutTo(view area) area {
	at := fyne.NewPos(max(a.at.X, view.at.X), max(a.at.Y, view.at.Y))
	return area{at, fyne.NewSize(min(a.end().X, view.end().X)-at.X, min(a.end().Y, view.end().Y)-at.Y)}
}

// element describes the object that fills the area, unless too little of it is in view.
func (a area) element(o describer, view *area) (e Element, shown bool) {
	e = o.describe()
	if e.Label == "" {
		return e, false
	}
	seen := a
	if view != nil {
		seen = a.cutTo(*view)
	}
	const rounding = 0.5
	wideEnough := seen.size.Width+rounding >= min(a.size.Width, leastVisible)
	highEnough := seen.size.Height+rounding >= min(a.size.Height, leastVisible)
	e.At, e.Size = seen.at, seen.size
	return e, wideEnough && highEnough
}

// sentence joins the parts that are not empty.
func sentence(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func (n *Name) describe() Element {
	e := Element{Object: n, Label: n.label(), Button: n.role == fyne.AccessibleRoleButton, Live: n.live}
	if n.State != nil {
		note, selected := n.State()
		e.Label = sentence(e.Label, note)
		e.Selected = selected
	}
	return e
}

func (t *Text) describe() Element {
	if t.Spoken != nil {
		return Element{Object: t, Label: t.Spoken(), Live: t.live}
	}
	return Element{Object: t, Label: t.text, Live: t.live}
}

// describe adds whatever else is written on the button to its label.
func (b *Button) describe() Element {
	e := Element{Object: b, Label: b.label, Button: true, Disabled: b.disabled}
	for _, inner := range Describe(b.body) {
		if !strings.Contains(e.Label, inner.Label) {
			e.Label = sentence(e.Label, inner.Label)
		}
	}
	switch {
	case !b.isSwitch:
		e.Selected = b.selected
	case b.selected:
		e.Label = sentence(e.Label, tr.T("speech.switch_on"))
	default:
		e.Label = sentence(e.Label, tr.T("speech.switch_off"))
	}
	return e
}

func (f *Field) describe() Element {
	content := f.Text
	switch {
	case content == "":
		content = tr.T("speech.field_empty")
	case f.Password:
		content = tr.N("speech.characters", len([]rune(content)))
	}
	label := sentence(f.label, tr.T("speech.text_field"), content)
	return Element{Object: f, Label: label, Button: true, Selected: f.focused()}
}
