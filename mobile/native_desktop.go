//go:build !android && !ios

package mobile

import (
	"runtime"

	"fyne.io/fyne/v2"
)

var nativeBridge = newBridge(nil)

func init() { nativeBridge.post = serveOnDesktop }

// desktopSystem is what the desktop passes for. Only the simulation of Android changes it.
var desktopSystem = Desktop

func thisSystem() System { return desktopSystem }

func startNative() {}

// serveOnDesktop takes the place of the native code. A desktop has no vibration, share
// sheet or back swipe, and gets its files as arguments.
func serveOnDesktop(r request) {
	var answer string
	var err error
	switch r.kind {
	case requestPlaySound: // never on the UI goroutine
		err = playWave(Cue(r.numbers[0]))
	case requestKeepAwake:
		fyne.Do(func() { fyne.CurrentApp().Driver().SetDisableScreenBlanking(r.numbers[0] != 0) })
	case requestModel:
		answer = runtime.GOOS
	default:
	}
	if err != nil {
		answer = err.Error()
	}
	if r.ticket != 0 {
		nativeBridge.handle(event{kind: eventAnswer, numbers: []int32{r.ticket, number(err == nil)}, text: answer})
	}
}
