package mobile

import (
	"errors"
	"io"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/jonboulle/clockwork"
)

// queuedApp is Fyne's test app, with fyne.Do queued for the test's goroutine as a real driver has it.
type queuedApp struct {
	fyne.App
	driver queuedDriver
}

type queuedDriver struct {
	fyne.Driver
	queue chan func()
}

func (a *queuedApp) Driver() fyne.Driver                 { return a.driver }
func (d queuedDriver) DoFromGoroutine(do func(), _ bool) { d.queue <- do }

// testPhone is a Phone whose native side the test provides. The test's goroutine is its UI goroutine.
type testPhone struct {
	*Phone
	t        *testing.T
	queue    chan func()
	fakeTime *clockwork.FakeClock

	// What the listener was told.
	presences       chan Presence
	reported        []Settings
	keyboardsClosed int
	touchesGivenUp  int
	backs           int
}

func newTestPhone(t *testing.T, system System, post func(request)) *testPhone {
	t.Helper()
	p := &testPhone{t: t, queue: make(chan func(), 1024), presences: make(chan Presence, 1024)}
	base := test.NewApp()
	fyne.SetCurrentApp(&queuedApp{base, queuedDriver{base.Driver(), p.queue}})
	p.fakeTime = clockwork.NewFakeClock()
	p.Phone = &Phone{window: base.NewWindow(""), system: system, bridge: newBridge(post), clock: p.fakeTime}
	p.files = draftPickers{p.bridge}
	return p
}

func (p *testPhone) listen() {
	p.Listen(Listener{
		Presence:       func(presence Presence) { p.presences <- presence },
		Settings:       func(s Settings) { p.reported = append(p.reported, s) },
		KeyboardClosed: func() { p.keyboardsClosed++ },
		TouchCancelled: func() { p.touchesGivenUp++ },
		Back:           func() { p.backs++ },
	})
}

// runUI runs what waits for the UI goroutine.
func (p *testPhone) runUI() {
	for len(p.queue) > 0 {
		(<-p.queue)()
	}
}

// until runs the UI goroutine until something holds.
func (p *testPhone) until(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); p.runUI() {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(time.Millisecond)
	}
}

// outcome keeps what a picker's callback was given.
type outcome[File io.Closer] struct {
	called bool
	file   File
	err    error
}

func (o *outcome[File]) set(file File, err error) { *o = outcome[File]{true, file, err} }
func (o *outcome[File]) ready() bool              { return o.called }

// readAll reads and closes a picked file.
func readAll(o *outcome[io.ReadCloser]) (string, error) {
	if o.err != nil {
		return "", o.err
	}
	text, err := io.ReadAll(o.file)
	return string(text), errors.Join(err, o.file.Close())
}
