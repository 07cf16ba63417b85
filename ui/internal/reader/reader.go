// Package reader keeps a screen reader informed: of what is on screen, of where its
// focus should go when that changes, and of what to announce.
//
// Fyne's own bridge is not used. It works after every frame, with or without a screen
// reader, and replaces every node when one changes, which loses the reader's focus.
package reader

import (
	"slices"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/widgets"
)

// Output is the phone's screen reader.
type Output interface {
	ShowNodes([]mobile.Node)
	FocusNode(mobile.NodeID)
	Announce(text string)
}

// Reader belongs to the UI goroutine. The zero value is not running, and then does nothing.
type Reader struct {
	out Output // nil unless running

	shown         []node
	lastID        mobile.NodeID
	pressed       []widgets.Object // the latest last
	screenChanged bool
	speech        []string
}

type node struct {
	widgets.Element
	id mobile.NodeID
}

func (n node) reachable() bool { return n.Size.Width > 0 && n.Size.Height > 0 }

// pressesKept is enough to find the way back through a few screens and sheets.
const pressesKept = 16

// Start begins informing a screen reader, with the next Update.
func (r *Reader) Start(out Output) { r.out = out }

// Stop takes every node away.
func (r *Reader) Stop() {
	if r.Running() {
		r.out.ShowNodes(nil)
		*r = Reader{lastID: r.lastID}
	}
}

// Running reports whether a screen reader is running. Check it before building a text to say.
func (r *Reader) Running() bool { return r.out != nil }

// Say has a text spoken with the next Update, once the focus has moved.
func (r *Reader) Say(text string) {
	if r.Running() {
		r.speech = append(r.speech, text)
	}
}

// ScreenChanged says that another screen or sheet is shown now.
func (r *Reader) ScreenChanged() { r.screenChanged = r.Running() }

// Pressed notes a control, for the focus to come back to it.
func (r *Reader) Pressed(control widgets.Object) {
	if r.Running() {
		r.pressed = append(r.pressed[max(len(r.pressed)-pressesKept, 0):], control)
	}
}

// Update is given what is on screen now. The reader must be running.
func (r *Reader) Update(elements []widgets.Element) {
	before := r.shown
	var fresh []node
	var changed []string
	r.shown = nil
	for i, old := range r.match(before, elements) {
		n := node{elements[i], old.id}
		if n.id == 0 {
			r.lastID++
			n.id = r.lastID
			fresh = append(fresh, n)
		}
		if n.Live && n.Label != old.Label && !r.screenChanged {
			changed = append(changed, n.Label)
		}
		r.shown = append(r.shown, n)
	}
	r.out.ShowNodes(forPhone(r.shown))

	fresh = slices.DeleteFunc(fresh, func(n node) bool { return !n.reachable() })
	if len(fresh) > 0 && (r.screenChanged || r.focusIsLost(before)) {
		r.out.FocusNode(r.focusAmong(fresh).id)
	}
	for _, text := range slices.Concat(r.speech, changed) {
		r.out.Announce(text)
	}
	r.screenChanged = false
	r.speech = nil
}

// match returns each element's node from the last update, or the zero node. That is the node of the
// same object. If the screen has not changed, it may also be that of an object which stood in the same place.
func (r *Reader) match(before []node, elements []widgets.Element) []node {
	unmatched := map[widgets.Object]node{}
	for _, old := range before {
		unmatched[old.Object] = old
	}
	matches := make([]node, len(elements))
	for i, e := range elements {
		matches[i] = unmatched[e.Object]
		delete(unmatched, e.Object)
	}
	for _, old := range before {
		if _, gone := unmatched[old.Object]; !gone || r.screenChanged {
			continue
		}
		for i, e := range elements {
			if matches[i].id == 0 && e.At == old.At && e.Size == old.Size && e.Button == old.Button {
				matches[i] = old
				break
			}
		}
	}
	return matches
}

// focusIsLost guesses whether the focused node has gone, as the phone does not say. It
// has if the control that was just used is gone, or most of the screen.
func (r *Reader) focusIsLost(before []node) bool {
	gone := 0
	for _, old := range before {
		if slices.ContainsFunc(r.shown, func(n node) bool { return n.id == old.id }) {
			continue
		}
		if len(r.pressed) > 0 && old.Object == r.pressed[len(r.pressed)-1] {
			return true
		}
		gone++
	}
	return gone > len(before)/2
}

// focusAmong picks the control that led away from here, or else the first thing to read.
func (r *Reader) focusAmong(fresh []node) node {
	for _, control := range slices.Backward(r.pressed) {
		if i := slices.IndexFunc(fresh, func(n node) bool { return n.Object == control }); i >= 0 {
			return fresh[i]
		}
	}
	startsWithBackAndTitle := len(fresh) > 1 && fresh[0].Button && !fresh[1].Button
	if startsWithBackAndTitle {
		return fresh[1]
	}
	return fresh[0]
}

func forPhone(nodes []node) (converted []mobile.Node) {
	for _, n := range nodes {
		if n.reachable() {
			converted = append(converted, mobile.Node{
				ID:       n.id,
				Label:    n.Label,
				Button:   n.Button,
				Disabled: n.Disabled,
				Selected: n.Selected,
				At:       n.At,
				Size:     n.Size,
			})
		}
	}
	return converted
}
