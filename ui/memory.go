package ui

import (
	"runtime/debug"
	"time"
)

// heapSlack is the garbage that may gather between two collections, in percent of what
// is live. Most of that is fonts, tables and pictures with few pointers, so collecting
// often is cheap.
const heapSlack = 30

// trimMemorySoon returns free memory to the system, and keeps the heap small from then on.
// It is for the start, when each theme that Fyne applies leaves its fonts behind, and for
// the background, where a phone ends large apps first. It waits for either to settle.
func trimMemorySoon() {
	time.AfterFunc(time.Second, func() {
		debug.SetGCPercent(heapSlack)
		debug.FreeOSMemory()
	})
}
