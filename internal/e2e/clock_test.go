//go:build e2e

package e2e

func (p *phone) tourClock(snap func()) {
	p.reach("Clock")
	snap()
	p.tap("Time", "Classical")
	snap()
	p.tap("Set the clock", "Start", "White: press the clock")
	p.kill()
	p.launch()
	p.see("Your move")
	snap()
	p.tap("Pause")
	snap()
	p.tap("Correct")
	snap()
	p.tap("Back", "Time", "Custom")
	p.reach("Different times", "Delay in place of increment", "Second period")
	p.scrollTo("Time added")
	snap()
	p.tap("Set the clock", "Start", "Pause", "Correct")
	for range 10 {
		p.tap(p.say("White") + " −" + p.say("1 min"))
	}
	p.tap("Back", "Resume")
	snap()
	p.see("Out of time")
	snap()
	p.tap("Back")
	p.reach("Two players")
	p.tap("Start game")
	p.play("e2e4")
	p.tap("More")
	p.reach("Share or export")
	p.see("The game as a GIF")
	snap()
}

// say returns a part of a label in the phone's language.
func (p *phone) say(english string) string { return append(p.translations(english), english)[0] }
