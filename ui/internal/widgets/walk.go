package widgets

import "fyne.io/fyne/v2"

// Walk calls visit for each visible object from root down, with its position
// in root's parent, entering containers and scrolls as far as visit returns true.
func Walk(root Object, visit func(o Object, at fyne.Position) bool) {
	var walk func(o Object, origin fyne.Position)
	walk = func(o Object, origin fyne.Position) {
		at := origin.Add(o.Position())
		if !o.Visible() || !visit(o, at) {
			return
		}
		switch parent := o.(type) {
		case *fyne.Container:
			for _, child := range parent.Objects {
				walk(child, at)
			}
		case *Scroll:
			walk(parent.content, at)
			walk(parent.pager, at)
		}
	}
	walk(root, fyne.Position{})
}
