package mobile

import "time"

// UseLocalTime sets [time.Local] to the phone's zone, with its summer time. Left alone,
// Go has UTC on iOS, and on Android the offset of the moment when the app started.
// Call it first in main: nothing may be using the time yet.
func UseLocalTime() {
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
