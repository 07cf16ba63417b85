//go:build e2e

// Package e2e drives the app, built with `make phone`, on Fyne's real phone
// driver under Xvfb. Input goes through the X server. What is on screen is read
// from the app's probe.
package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
)

const (
	appBinary = "../../build/sixtyfour-phone"
	fyneScale = 1.4 // pixels to the dp, as the phone driver has them on X11
	patience  = 20 * time.Second
)

type (
	point struct{ X, Y float64 }
	size  struct{ Width, Height float64 }
)

// thing is one labelled thing on screen.
type thing struct {
	Label             string
	Control, Disabled bool
	At                point
	Size              size
}

func (th thing) middle() point { return point{th.At.X + th.Size.Width/2, th.At.Y + th.Size.Height/2} }

type phone struct {
	t       testing.TB
	home    string
	display string
	theme   string
	size    size
	pxPerDP float64
	android string // the options of the simulated Android, if the app runs as that
	app     *exec.Cmd
	window  string
	// language is a locale such as "de_DE". Labels are then looked up by their English.
	language string
	patterns map[string][]*regexp.Regexp
}

// newPhone starts a virtual screen, and the app on it with no data.
func newPhone(t *testing.T, theme string, s size) *phone {
	t.Helper()
	p := newScreen(t, theme, s)
	p.launch()
	return p
}

// newScreen starts a virtual screen, whose pixels are in the file Xvfb_screen0.
func newScreen(t testing.TB, theme string, s size) *phone {
	t.Helper()
	p := &phone{t: t, home: t.TempDir(), theme: theme, size: s, pxPerDP: fyneScale}
	p.patterns = map[string][]*regexp.Regexp{}
	xvfb := exec.Command("Xvfb",
		"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", p.home, "-screen", "0", "1800x1800x24")
	out, err := xvfb.StdoutPipe()
	testenv.Must(t, err)
	xvfb.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	testenv.Must(t, xvfb.Start())
	t.Cleanup(func() {
		if t.Failed() && p.window != "" {
			p.picture("../../build/e2e-failure.png")
		}
		p.kill()
		_ = xvfb.Process.Signal(syscall.SIGTERM)
		_ = xvfb.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	testenv.Must(t, err)
	p.display = ":" + strings.TrimSpace(number)
	return p
}

func (p *phone) probePath() string { return filepath.Join(p.home, "probe.json") }

// dataDir is where the app keeps its games when it is given no --data.
func (p *phone) dataDir() string { return filepath.Join(p.home, "data", "sixtyfour") }

func (p *phone) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(),
		"DISPLAY="+p.display,
		"HOME="+p.home,
		"TMPDIR="+p.home,
		"XDG_DATA_HOME="+filepath.Dir(p.dataDir()),
		"FYNE_THEME="+p.theme,
		"LANG="+cmp.Or(p.language, "en_GB")+".UTF-8",
		"LANGUAGE=",
		"LC_ALL=",
		"SIXTYFOUR_PROBE="+p.probePath(),
		"SIXTYFOUR_ANDROID="+p.android,
	)
	cmd.Stderr = os.Stderr
	return cmd
}

func (p *phone) launch(args ...string) {
	p.t.Helper()
	p.app = p.command(appBinary, args...)
	testenv.Must(p.t, p.app.Start())
	p.findWindow()
	p.resize(p.size) // without a window manager, the driver draws nothing until then
}

func (p *phone) findWindow() {
	p.t.Helper()
	p.waitFor("a window", func() bool {
		out, _ := p.command("xdotool", "search", "--onlyvisible", "--name", "^App$").Output()
		p.window, _, _ = strings.Cut(string(out), "\n")
		return p.window != ""
	})
}

// kill ends the app as a phone does, without notice.
func (p *phone) kill() {
	if p.app != nil {
		_ = p.app.Process.Kill()
		_ = p.app.Wait()
		_ = os.Remove(p.probePath())
		_ = os.Remove(p.probePath() + ".android")
		p.app, p.window = nil, ""
	}
}

// xdotool runs a script, in which a number that ends in "dp" is turned into pixels.
func (p *phone) xdotool(script string) {
	p.t.Helper()
	words := strings.Fields(script)
	for i, word := range words {
		if number, ok := strings.CutSuffix(word, "dp"); ok {
			dp, err := strconv.ParseFloat(number, 64)
			testenv.Must(p.t, err)
			words[i] = fmt.Sprintf("%.0f", dp*p.pxPerDP)
		}
	}
	testenv.Must(p.t, p.command("xdotool", words...).Run())
}

func (p *phone) resize(s size) {
	p.t.Helper()
	p.size = s
	p.xdotool(fmt.Sprintf("windowsize %s %fdp %fdp", p.window, s.Width, s.Height))
	p.waitFor("the new size", func() bool {
		window, _ := p.look("window")
		return fmt.Sprintf("%.0f", window.Size) == fmt.Sprintf("%.0f", s)
	})
}

func (p *phone) waitFor(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			var labels []string
			for _, th := range p.things() {
				labels = append(labels, th.Label)
			}
			p.t.Fatalf("waited in vain for %s; on screen: %q", what, labels)
		}
	}
}

func (p *phone) things() (things []thing) {
	if text, err := os.ReadFile(p.probePath()); err == nil {
		testenv.Must(p.t, json.Unmarshal(text, &things))
	}
	return things
}

// look returns the topmost thing with the label. A * matches anything.
func (p *phone) look(label string) (found thing, ok bool) {
	matches := p.matcher(label)
	for _, th := range p.things() {
		if matches(th.Label) && (th.Control || !found.Control) {
			found, ok = th, true
		}
	}
	return found, ok
}

// see waits for each label, and returns the last one's thing once it is enabled.
func (p *phone) see(labels ...string) (found thing) {
	p.t.Helper()
	for _, label := range labels {
		p.waitFor(fmt.Sprintf("%q", label), func() (ok bool) {
			found, ok = p.look(label)
			return ok && !found.Disabled
		})
	}
	return found
}

// rest fails unless the driver stops painting, if only between two ticks of a clock.
// A field's caret may go on blinking.
func (p *phone) rest() {
	p.t.Helper()
	p.waitFor("the painting to stop", func() bool {
		before := p.see("frame *").Label
		time.Sleep(300 * time.Millisecond)
		p.settle()
		_, typing := p.look("caret")
		return typing || p.see("frame *").Label == before
	})
}

func (p *phone) shot(path string) {
	p.t.Helper()
	p.rest()
	p.picture(path)
}

func (p *phone) picture(path string) {
	p.t.Helper()
	testenv.Must(p.t, os.MkdirAll(filepath.Dir(path), 0o755))
	testenv.Must(p.t, p.command("import", "-window", p.window, "-strip", "-depth", "8", path).Run())
}

func (p *phone) probedAt() time.Time {
	info, err := os.Stat(p.probePath())
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
