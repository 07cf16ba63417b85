package mobile

import (
	"time"

	"fyne.io/fyne/v2"
)

// Presence says whether the app is in front, about to leave, or hidden.
type Presence int

// The degrees of presence.
const (
	InFront  Presence = iota
	Inactive          // the player is leaving, or something of the system's lies on top
	Hidden
)

// Settings is what the player has chosen in the system's own settings.
type Settings struct {
	// TextPercent is the size of text, where 100 is the usual. It is 0 if not known.
	TextPercent int
	// ScreenReader is whether TalkBack or VoiceOver is running.
	ScreenReader bool
}

// Listener is told what happens on the phone. Every function must be set.
type Listener struct {
	// Presence is called at once, on the system's thread, and must not wait for
	// anything. The others are called on the UI goroutine.
	Presence func(Presence)
	Settings func(Settings)
	// KeyboardClosed is called when the player has put the keyboard away.
	KeyboardClosed func()
	// TouchCancelled is called when the system has taken a touch for its own gesture.
	TouchCancelled func()
	// Back is called for a screen reader's gesture of that meaning.
	Back func()
}

// settingsGap is how often the system is asked for its settings. To be told of a change,
// Android wants a Java class of ours, and the APK has none.
const settingsGap = 2 * time.Second

// Listen starts the reports, with the settings if they are known. Call it once, when
// the app has started.
func (p *Phone) Listen(l Listener) {
	p.listener = l
	p.bridge.listen(func(e event) {
		if e.kind == eventPresence {
			l.Presence(e.presence())
		}
		fyne.Do(func() { p.handle(e) })
	})
	for _, kind := range []eventKind{eventSettings, eventBottomInset} {
		if e, ok := p.bridge.last(kind); ok {
			p.handle(e)
		}
	}
	if p.IsPhone() {
		p.pollSettings()
	}
}

func (p *Phone) pollSettings() {
	if e, known := p.bridge.last(eventPresence); !known || e.presence() == InFront {
		p.bridge.post(request{kind: requestSettings})
	}
	p.clock.AfterFunc(settingsGap, p.pollSettings)
}

func (p *Phone) handle(e event) {
	switch e.kind {
	case eventSettings:
		settings := e.settings()
		if settings != p.settings {
			p.settings = settings
			p.listener.Settings(settings)
		}
	case eventPresence:
		if e.presence() == InFront {
			p.bridge.post(request{kind: requestSettings})
		}
	case eventWindowReset:
		p.restoreWindow()
	case eventBottomInset:
		p.noteBottomInset(e.numbers[0])
	case eventTouched:
		p.keepFramesComing()
	case eventTouchesCancelled:
		// The widgets must give the gesture up first, or Fyne's end of it would make a move.
		p.listener.TouchCancelled()
		p.bridge.post(request{kind: requestEndTouches})
	case eventEscape:
		p.listener.Back()
	default:
	}
}

func (p *Phone) restoreWindow() {
	p.bridge.post(flagRequest(requestKeepAwake, p.awake))
	p.bridge.post(flagRequest(requestLightBars, p.lightBars))
	p.bridge.post(numberRequest(requestGuardEdges, p.guarded...))
	for _, node := range p.nodes {
		p.bridge.post(node.request())
	}
	if len(p.nodes) > 0 {
		p.bridge.post(numberRequest(requestOrderNodes, idsOf(p.nodes)...))
	}
}
