package widgets

import "fyne.io/fyne/v2"

// VisibleLabel is a labelled thing on screen, as the tests find it.
type VisibleLabel struct {
	Label    string
	Control  bool
	Disabled bool
	Selected bool
	At       fyne.Position
	Size     fyne.Size
	Object   Object `json:"-"`
}

// VisibleLabels lists the labelled things under root in the order they are drawn,
// texts on buttons included.
func VisibleLabels(root Object) (seen []VisibleLabel) {
	Walk(root, func(o Object, at fyne.Position) bool {
		labelled, ok := o.(fyne.Accessible)
		if !ok || labelled.AccessibilityLabel() == "" || labelled.AccessibilityRole() == fyne.AccessibleRoleContainer {
			return true
		}
		s := VisibleLabel{Label: labelled.AccessibilityLabel(), At: at, Size: o.Size(), Object: o}
		s.Control = labelled.AccessibilityRole() == fyne.AccessibleRoleButton
		b, ok := o.(*Button)
		if !ok {
			seen = append(seen, s)
			return true
		}
		s.Disabled, s.Selected = b.disabled, b.selected
		seen = append(seen, s)
		for _, inner := range VisibleLabels(b.body) {
			inner.At = inner.At.Add(at)
			seen = append(seen, inner)
		}
		return true
	})
	return seen
}
