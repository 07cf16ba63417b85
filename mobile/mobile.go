// Package mobile is what the phone provides, behind one small API with a side
// each for Android, iOS and the desktop. The phone simulation counts as a desktop.
//
// The native code only carries out requests and reports events (see protocol.go).
// What to ask for, and what an event means, is decided here in Go.
//
// Nothing here blocks the UI goroutine. What a device cannot do is left undone, and
// [Phone.Checks] says why.
package mobile

import (
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/jonboulle/clockwork"
)

// DataDir returns the folder for the player's games: inside the app's sandbox
// on a phone, and in the user's data folder elsewhere. It may not exist yet.
func DataDir(app fyne.App) (string, error) { return dataDir(app) }

// System is a kind of device.
type System int

// The systems.
const (
	Desktop System = iota
	Android
	IOS
)

// Phone is the device's services. Call its methods on the UI goroutine.
type Phone struct {
	window fyne.Window
	system System
	bridge *bridge
	files  filePickers
	clock  clockwork.Clock

	// What the window was last asked for, to ask again when Android makes a new one.
	awake     bool
	lightBars bool
	guarded   []int32
	nodes     []nativeNode

	listener    Listener
	settings    Settings
	keyboardUp  bool
	typingSince time.Time
	frames      *fyne.Animation
	sounds      soundLoader
}

// New returns the services for the app's window.
func New(window fyne.Window) *Phone {
	return &Phone{
		window: window,
		system: thisSystem(),
		bridge: nativeBridge,
		files:  newFilePickers(window),
		clock:  clockwork.NewRealClock(),
	}
}

// System returns the kind of device.
func (p *Phone) System() System { return p.system }

// IsPhone reports whether the device can vibrate and share.
func (p *Phone) IsPhone() bool { return p.system != Desktop }

// Play plays a cue's sound, unless the phone is on silent.
func (p *Phone) Play(c Cue) {
	go func() {
		p.sounds.load(p.bridge, c)
		p.bridge.post(numberRequest(requestPlaySound, int32(c)))
	}()
}

// Vibrate gives a cue's tap, if the system's settings allow it.
func (p *Phone) Vibrate(c Cue) { p.bridge.post(flagRequest(requestVibrate, c != MoveCue)) }

// KeepAwake keeps the screen on, or lets it sleep again.
func (p *Phone) KeepAwake(awake bool) {
	if p.awake != awake {
		p.awake = awake
		p.bridge.post(flagRequest(requestKeepAwake, awake))
	}
}

// SetLightBars says whether the page under the status bar is light, so that its icons are dark.
func (p *Phone) SetLightBars(light bool) {
	p.lightBars = light
	p.bridge.post(flagRequest(requestLightBars, light))
}

// Share offers a text to other apps.
func (p *Phone) Share(text string) { p.bridge.post(textRequest(requestShare, text)) }

// GuardEdges asks Android not to take a drag for Back if it starts on one of the
// squares, which are given by their corners on the canvas. Android grants 200 dp of
// each edge, from the bottom up.
func (p *Phone) GuardEdges(corners []fyne.Position, side float32) {
	canvas := p.window.Canvas()
	inset, _ := canvas.InteractiveArea()
	var sides []int32
	for _, corner := range corners {
		left, top := canvas.PixelCoordinateForPosition(corner.Add(inset))
		right, bottom := canvas.PixelCoordinateForPosition(corner.Add(inset).AddXY(side, side))
		sides = append(sides, int32(left), int32(top), int32(right), int32(bottom))
	}
	if !slices.Equal(sides, p.guarded) {
		p.guarded = sides
		p.bridge.post(numberRequest(requestGuardEdges, sides...))
	}
}

// OnReceive calls the given function, on the UI goroutine, with each file or text that
// another app sends or has already sent. The function must close the file. Call OnReceive once.
func (p *Phone) OnReceive(received func(io.ReadCloser, error)) {
	go func() {
		for e := range p.bridge.inbox {
			file, err := p.openReceived(e)
			fyne.Do(func() { received(file, err) })
		}
	}()
}

// openReceived may wait for a cloud drive.
func (p *Phone) openReceived(e event) (io.ReadCloser, error) {
	switch {
	case e.kind == eventReceivedText:
		return io.NopCloser(strings.NewReader(e.text)), nil
	case e.text == "":
		return nil, fs.ErrPermission
	default:
		return p.files.read(e.text)
	}
}
