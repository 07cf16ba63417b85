package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Name is an invisible label for screen readers. Moving it asks for no repaint.
type Name struct {
	widget.BaseWidget
	// State, if set, returns what is said after the label, and whether the thing is selected.
	State func() (note string, selected bool)

	role  fyne.AccessibleRole
	label func() string
	live  bool
	at    fyne.Position
	size  fyne.Size
}

// NewName returns a name whose text is worked out when it is read.
func NewName(role fyne.AccessibleRole, label func() string) *Name {
	n := &Name{role: role, label: label}
	n.ExtendBaseWidget(n)
	return n
}

// NewAnnouncer returns a name that has no place on screen. Its text is spoken when it changes.
func NewAnnouncer(text func() string) *Name {
	n := NewName(fyne.AccessibleRoleContainer, text)
	n.live = true
	return n
}

// Position implements [fyne.CanvasObject].
func (n *Name) Position() fyne.Position { return n.at }

// Move implements [fyne.CanvasObject].
func (n *Name) Move(at fyne.Position) { n.at = at }

// Size implements [fyne.CanvasObject].
func (n *Name) Size() fyne.Size { return n.size }

// Resize implements [fyne.CanvasObject].
func (n *Name) Resize(size fyne.Size) { n.size = size }

// AccessibilityLabel implements [fyne.Accessible].
func (n *Name) AccessibilityLabel() string { return n.label() }

// AccessibilityRole implements [fyne.Accessible].
func (n *Name) AccessibilityRole() fyne.AccessibleRole { return n.role }

// CreateRenderer implements [fyne.Widget].
func (n *Name) CreateRenderer() fyne.WidgetRenderer { return &renderer{} }
