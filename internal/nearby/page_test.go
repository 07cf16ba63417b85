//go:build e2e

package nearby

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"sixtyfour/internal/play"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// tab is a phone's browser.
type tab struct {
	*rod.Page
	t         *testing.T
	downloads string
}

func newTab(t *testing.T) *tab {
	t.Helper()
	program, found := launcher.LookPath()
	if !found {
		t.Fatal("Chromium is not installed")
	}
	// It is kept off the internet, and has no sandbox only as root, where it cannot.
	chromium := launcher.New().Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	address, err := chromium.Launch()
	testenv.Must(t, err)
	t.Cleanup(func() {
		chromium.Kill()
		chromium.Cleanup()
	})
	browser := rod.New().ControlURL(address).Timeout(3 * time.Minute)
	browser = browser.WithPanic(func(failure any) { t.Fatal(failure) }).MustConnect()
	b := &tab{browser.MustPage(), t, t.TempDir()}
	allowDownloads := proto.BrowserSetDownloadBehavior{
		Behavior:     proto.BrowserSetDownloadBehaviorBehaviorAllow,
		DownloadPath: b.downloads,
	}
	testenv.Must(t, allowDownloads.Call(browser))
	testenv.Must(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(b))
	b.resize(360, 640)
	return b
}

func (b *tab) resize(width, height int) { b.MustSetViewport(width, height, 2, true).MustWaitIdle() }

// find waits for something in view with a text or a label, and returns its middle.
func (b *tab) find(text string) (at proto.InputTouchPoint) {
	b.t.Helper()
	eventually(b.t, text, func() bool {
		found, err := b.Eval(`text => [...document.querySelectorAll("button:enabled, a, p, b")]
			.filter(e => e.checkVisibility() && (e.ariaLabel ?? e.textContent).startsWith(text))
			.sort((a, b) => (b.tagName === "BUTTON") - (a.tagName === "BUTTON"))
			.map(e => e.getBoundingClientRect())
			.map(r => ({ x: r.x + r.width / 2, y: r.y + r.height / 2 }))[0]`, text)
		if err == nil { // it fails during a reload
			at.X, at.Y = found.Value.Get("x").Num(), found.Value.Get("y").Num()
		}
		return at.X > 0
	})
	return at
}

func (b *tab) tap(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		at := b.find(text)
		b.Touch.MustTap(at.X, at.Y)
	}
}

func (b *tab) drag(from, to, picture string) {
	b.t.Helper()
	start, end := b.find(from), b.find(to)
	b.Touch.MustStart(&start).MustMove(&end)
	b.shot(picture)
	b.Touch.MustEnd()
}

func (b *tab) shot(name string) {
	time.Sleep(100 * time.Millisecond) // for pictures to load
	b.MustScreenshot("../../build/page/" + name + ".png")
}

// TestWholeGameInABrowser leaves pictures in build/page, to look over.
func TestWholeGameInABrowser(t *testing.T) {
	const name = `<img src=x onerror="alert(1)">`
	host, b := newApp(t), newTab(t)
	code, accept := host.lobby()
	b.MustNavigate(code.URL()).MustElement("#name").MustWaitVisible().MustInput(name)
	b.tap("Join")
	b.find("Waiting for your friend")
	b.shot("1-door")
	if request := accept(rules.StartFEN); request.Name != name {
		t.Errorf("%q asked to join", request.Name)
	}
	b.find(name)
	b.find("Wren <i> to move")
	turn := func(ply int, white, square string) {
		t.Helper()
		host.move(ply, white)
		b.find(square + ", white")
	}
	turn(0, "f3", "f3")
	b.drag("h7,", "h5,", "2-drag")
	turn(2, "a3", "a3")
	b.tap("a7,", "a6,")
	b.find("a6, black pawn")
	b.tap("Undo")
	host.until("the request", func(s *play.Snapshot) bool { return s.PendingOffer.Kind == play.Takeback })
	host.insist(play.Takeback, "", func(s *play.Snapshot) bool { return s.Game.Plies() == 3 })
	b.find("a7, black pawn")
	b.tap("h5,", "h4,")

	turn(4, "g4", "g4")
	b.MustReload()
	b.find("Your move")
	b.tap("h4,", "g3,") // en passant
	turn(6, "a4", "a4")
	host.insist(play.Draw, "", func(s *play.Snapshot) bool { return s.PendingOffer.Kind == play.Draw })
	b.find("Wren <i> offers a draw")
	b.shot("3-offer")
	b.tap("Decline")
	host.until("the answer", func(s *play.Snapshot) bool { return s.PendingOffer.Kind == "" })
	host.end.SetOpen(false)
	b.find("The link is down")
	b.shot("4-down")
	host.restart()
	host.until("the page", func(s *play.Snapshot) bool { return !s.Disconnected })
	b.MustElement("#cover").MustWaitInvisible()
	b.tap("g3,", "h2,")
	turn(8, "a5", "a5")
	b.tap("h2,", "g1,")
	b.shot("5-promotion")
	b.tap("black queen")
	turn(10, "a6", "a6")
	b.resize(640, 320)
	b.tap("h8,")
	b.shot("6-landscape")
	b.tap("h1,")
	turn(12, "axb7", "b7")
	b.resize(360, 640)
	b.tap("g1,", "f1,")
	b.find(name + " wins by checkmate")
	b.shot("7-end")
	b.tap("Save as a PGN file")
	takeDownload(b, "7. axb7 Qxf1# 0-1")

	b.tap("Rematch")
	host.until("the request", func(s *play.Snapshot) bool {
		return s.PendingOffer.Kind == play.Rematch && s.Link.ResultAcknowledged
	})
	host.insist(play.Rematch, "", func(s *play.Snapshot) bool { return !s.Over() })
	b.find("Your move")
	b.tap("Resign", "Resign")
	b.find("Wren <i> wins")
	b.MustReload()
	b.find("Wren <i> wins")

	host.end.SetOpen(false)
	takeDownload(b, "0-1") // it starts by itself, because the page could not be loaded again
	b.resize(320, 454)
	b.shot("8-small")
	bottom := b.MustEval(`() => document.querySelector("nav").getBoundingClientRect().bottom`).Num()
	if bottom > 454 {
		t.Errorf("the buttons reach down to %v", bottom)
	}
}

func takeDownload(b *tab, ending string) {
	b.t.Helper()
	eventually(b.t, "the download", func() bool {
		text, _ := os.ReadFile(filepath.Join(b.downloads, "chess.pgn"))
		moves := regexp.MustCompile(`\{.*?\}|\d+\.\.\.`).ReplaceAllString(string(text), "")
		return strings.HasSuffix(strings.Join(strings.Fields(moves), " "), ending)
	})
	testenv.Must(b.t, os.Remove(filepath.Join(b.downloads, "chess.pgn")))
}
