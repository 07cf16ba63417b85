package widgets

import "fyne.io/fyne/v2"

// Host is what the controls in a window need of the app. Every function must be set.
type Host struct {
	// AcceptPress is called when a finger comes down on a control, at a place on the canvas. If it
	// returns false, the press does nothing.
	AcceptPress func(target Object, at fyne.Position) bool
	// BeginTyping is called when a field takes the keyboard, and whether it is for a password.
	BeginTyping func(secret bool)
	// PageTurned is called when a screen reader's user has scrolled by a button.
	PageTurned func()
}

// SetHost gives the controls in a window their host. The container is any of the window's layouts.
func SetHost(c *fyne.Container, host Host) { arrangerOf(c).host = &host }

// hostOf returns the host of an object's window, or one that accepts everything.
func hostOf(target Object) Host {
	var found *Host
	if c := fyne.CurrentApp().Driver().CanvasForObject(target); c != nil && c.Content() != nil {
		Walk(c.Content(), func(o Object, _ fyne.Position) bool {
			if a := arrangerOf(o); a != nil && a.host != nil {
				found = a.host
			}
			return found == nil
		})
	}
	if found == nil {
		return Host{
			AcceptPress: func(Object, fyne.Position) bool { return true },
			BeginTyping: func(bool) {},
			PageTurned:  func() {},
		}
	}
	return *found
}

// CancelTouches cancels the current gesture of every control under root.
func CancelTouches(root Object) {
	Walk(root, func(o Object, _ fyne.Position) bool {
		if control, ok := o.(interface{ Cancel() }); ok {
			control.Cancel()
		}
		return true
	})
}
