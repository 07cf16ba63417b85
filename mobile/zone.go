package mobile

import "time"

// Start must be called first in main, while nothing uses the time. It sets [time.Local] to
// the phone's zone, with its summer time: left alone, Go has UTC on iOS, and a fixed offset on
// Android. On an iPhone it also turns an uncaught exception into a panic, which leaves a trace.
func Start() {
	startNative()
	if zone, ok := nativeBridge.zone(); ok {
		time.Local = zone
	}
}

// zone returns the zone that the phone has reported. One that is newer than Go's list
// is taken as its present offset.
func (b *bridge) zone() (*time.Location, bool) {
	e, ok := b.last(eventZone)
	if !ok || e.text == "" {
		return nil, false
	}
	if zone, err := time.LoadLocation(e.text); err == nil {
		return zone, true
	}
	return time.FixedZone(e.text, int(e.numbers[0])), true
}
