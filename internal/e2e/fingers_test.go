//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"time"
)

func moveTo(at point) string { return fmt.Sprintf(" mousemove %fdp %fdp ", at.X, at.Y) }

// readingTime keeps a tap on a new screen from counting as half a double tap.
const readingTime = "sleep 0.5 "

// settle waits until the probe has twice described the screen after the last input.
func (p *phone) settle() {
	p.t.Helper()
	for range 2 {
		since := time.Now()
		p.waitFor("the probe", func() bool { return p.probedAt().After(since) })
	}
}

func (p *phone) touch(script string) {
	p.t.Helper()
	p.xdotool(script)
	p.settle()
}

func (p *phone) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.touch(moveTo(p.see(label).middle()) + readingTime + "click 1")
	}
}

// hold is a press too slow for Fyne to call a tap.
func (p *phone) hold(label string) {
	p.t.Helper()
	p.touch(moveTo(p.see(label).middle()) + readingTime + "mousedown 1 sleep 0.6 mouseup 1")
}

// stroke returns the script for a finger that comes down and travels, in equal
// steps, but does not lift.
func stroke(from, to point, steps int) string {
	script := moveTo(from) + "mousedown 1"
	for i := range steps {
		share := float64(i+1) / float64(steps)
		script += " sleep 0.01" + moveTo(point{from.X + (to.X-from.X)*share, from.Y + (to.Y-from.Y)*share})
	}
	return script
}

func (p *phone) square(name string) point {
	p.t.Helper()
	return p.see(name + ", *").middle()
}

// move makes one move such as "e2e4" by the given gesture, and waits until the
// game has taken it, or asks what a pawn is to become.
func (p *phone) move(move string, gesture func(from, to point) string) {
	p.t.Helper()
	before := p.notice()
	p.touch(gesture(p.square(move[:2]), p.square(move[2:4])))
	p.see(move[:2] + ", empty")
	p.waitFor("the turn to pass", func() bool {
		_, promoting := p.look("Promote to queen")
		return promoting || p.notice() != before
	})
}

// notice returns the line that says whose move it is, if there is one.
func (p *phone) notice() string {
	toMove := p.matcher("* to move")
	for _, th := range p.things() {
		if toMove(th.Label) {
			return th.Label
		}
	}
	return ""
}

func tapTap(from, to point) string   { return moveTo(from) + "click 1" + moveTo(to) + "click 1" }
func fastDrag(from, to point) string { return stroke(from, to, 2) + " mouseup 1" }

// slowDrag ends with a step too small for momentum, so Fyne sends DragEnd alone.
func slowDrag(from, to point) string {
	return stroke(from, to, 8) + " sleep 0.05" + moveTo(point{to.X + 1, to.Y}) + "mouseup 1"
}

func slowPresses(from, to point) string {
	return moveTo(from) + "mousedown 1 sleep 0.6 mouseup 1" + moveTo(to) + "mousedown 1 sleep 0.6 mouseup 1"
}

// slippingTaps slide far enough for Fyne to call each a drag.
func slippingTaps(from, to point) string {
	first := stroke(from, point{from.X + 6, from.Y}, 1)
	second := stroke(to, point{to.X, to.Y + 6}, 1)
	return first + " mouseup 1 sleep 0.05" + second + " mouseup 1"
}

func (p *phone) play(moves string) {
	p.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		p.move(move, tapTap)
	}
}
