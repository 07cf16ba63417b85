//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
)

// androidScale is the pixels to the dp of the simulated Android's default density.
const androidScale = 1.75

// newAndroid starts the app with no data, on the phone driver passing for Android.
// docs/testing.md lists the options.
func newAndroid(t testing.TB, options ...string) *phone {
	t.Helper()
	p := newScreen(t, "dark", portrait)
	p.android, p.pxPerDP = strings.Join(append(options, "on"), ","), androidScale
	p.launch()
	return p
}

type readerNode struct {
	ID                       int
	Label                    string
	Disabled                 bool
	Left, Top, Width, Height int
}

type androidState struct {
	Frames, Refreshes int
	Reader            struct {
		Requests int
		Nodes    []readerNode
		Spoken   []string
	}
}

func (p *phone) androidState() (state androidState) {
	if text, err := os.ReadFile(p.probePath() + ".android"); err == nil {
		testenv.Must(p.t, json.Unmarshal(text, &state))
	}
	return state
}

// cost is what the app has spent on something.
type cost struct {
	frames, refreshes, readerRequests int
	cpu                               time.Duration
}

// costOf runs an xdotool script, and counts until a span has passed.
func (p *phone) costOf(script string, span time.Duration) cost {
	p.t.Helper()
	p.settle()
	before := p.androidState()
	cpuBefore := p.cpuTime()
	began := time.Now()
	p.xdotool(script)
	time.Sleep(span - time.Since(began))
	cpu := p.cpuTime() - cpuBefore
	p.settle()
	after := p.androidState()
	return cost{
		frames:         after.Frames - before.Frames,
		refreshes:      after.Refreshes - before.Refreshes,
		readerRequests: after.Reader.Requests - before.Reader.Requests,
		cpu:            cpu,
	}
}

// actionSpan is long enough for a move's slide, or a scroll, to end.
const actionSpan = 1500 * time.Millisecond

func (p *phone) costOfMove(move string) cost {
	p.t.Helper()
	from, to := p.square(move[:2]), p.square(move[2:4])
	c := p.costOf(moveTo(from)+"click 1 sleep 0.2"+moveTo(to)+"click 1", actionSpan)
	p.see(move[:2] + ", empty")
	return c
}

// costOfScroll drags the page by 120 dp, with no fling. Its ten steps are slow enough for
// the software renderer to paint each. The direction is 1 or -1.
func (p *phone) costOfScroll(direction float64) cost {
	p.t.Helper()
	from, to := point{180, 400 + 60*direction}, point{180, 400 - 60*direction}
	script := strings.ReplaceAll(stroke(from, to, 10), "sleep 0.01", "sleep 0.1")
	return p.costOf(script+" sleep 0.05"+moveTo(point{to.X + 1, to.Y})+"mouseup 1", actionSpan)
}

func TestPhoneSpendsNothingOnAScreenReaderThatIsOff(t *testing.T) {
	costs := func(options ...string) map[string]cost {
		p := newAndroid(t, options...)
		p.tap("Profile", "Settings")
		top := p.see("Language").At.Y
		p.rest()
		scroll := p.costOfScroll(1)
		if p.see("Language").At.Y == top {
			t.Error("the page did not scroll")
		}
		p.tap("Back", "Play", "Two players", "10+5", "Start game")
		p.rest()
		move := p.costOfMove("e2e4")
		defer p.kill()
		return map[string]cost{"a scroll": scroll, "a move": move, "the clock": p.costOf("sleep 0", 2500*time.Millisecond)}
	}
	for action, c := range costs() {
		if c.frames == 0 || c.refreshes > 0 || c.readerRequests > 0 {
			t.Errorf("%s: %+v", action, c)
		}
	}
	for action, c := range costs("fyne-bridge") { // this shows that a refresh would be counted
		if c.refreshes == 0 {
			t.Errorf("%s, with Fyne's bridge: %+v", action, c)
		}
	}
}

// Fyne's own scale would make the avatar 50 pixels wide.
func TestPhoneDrawsTrueDPBetweenTheBars(t *testing.T) {
	p := newAndroid(t)
	for _, s := range []size{portrait, {760, 360}, portrait} {
		p.resize(s)
		p.rest()
		bar, pill := p.see("Recordings"), p.see("Profile of Guest")
		if end := bar.At.Y + bar.Size.Height; fmt.Sprintf("%.0f %.0f", pill.At.Y, s.Height-end) != "32 24" {
			t.Errorf("%v: the page runs from %v to %v", s, pill.At.Y-8, end)
		}
		pixels := func(dp float64) int { return int(dp * androidScale) }
		if got := p.accentRun(pixels(pill.At.X), pixels(pill.At.X+48), pixels(pill.middle().Y)); got < 61 || got > 63 {
			t.Errorf("%v: the avatar of 36 dp is %d pixels wide", s, got)
		}
	}
}

// accentRun returns how far apart the first and the last gold pixel are, in a part of one row.
func (p *phone) accentRun(left, right, y int) int {
	path := filepath.Join(p.home, "screen.png")
	p.picture(path)
	file, err := os.Open(path)
	testenv.Must(p.t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	testenv.Must(p.t, err)
	first, last := right, left
	for x := left; x < right; x++ {
		if r, g, b, _ := picture.At(x, y).RGBA(); r>>8 == 0xE5 && g>>8 == 0xB0 && b>>8 == 0x4C {
			first, last = min(first, x), x
		}
	}
	return last - first + 1
}

// BenchmarkLikeAndroid is part of `make measure`. CPU is less that of an idle span as
// long, and leaves out the software renderer's threads, whose work a phone gives to its GPU.
func BenchmarkLikeAndroid(b *testing.B) {
	for _, mode := range []string{"fyne-bridge", "no-reader", "reader"} {
		b.Run(mode, func(b *testing.B) {
			p := newAndroid(b, mode)
			var games []byte
			for i := range 20 {
				games = fmt.Appendf(games, "[White \"Player %d\"]\n%s *\n\n", i, italian)
			}
			p.restartWithGames(string(games))
			p.tap("OK")
			reportCosts(b, p, "scroll", func(i int) cost { return p.costOfScroll(float64(1 - 2*(i%2))) })
			p.tap("Play", "Two players", "Start game")
			moves := strings.Fields("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 d2d3 d7d6")
			reportCosts(b, p, "move", func(i int) cost { return p.costOfMove(moves[i]) })
		})
	}
}

func reportCosts(b *testing.B, p *phone, name string, action func(i int) cost) {
	b.Helper()
	const times = 10
	var sum cost
	p.rest()
	for i := range times {
		c := action(i)
		sum.frames += c.frames
		sum.refreshes += c.refreshes
		sum.cpu += c.cpu - p.costOf("sleep 0", actionSpan).cpu
	}
	b.ReportMetric(float64(sum.frames)/times, name+"-frames")
	b.ReportMetric(float64(sum.refreshes)/times, name+"-refreshes")
	b.ReportMetric(sum.cpu.Seconds()*1000/times, name+"-cpu-ms")
}
