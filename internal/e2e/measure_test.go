//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
)

// showsACard reports whether a place that our first card covers has that colour.
func (p *phone) showsACard() bool {
	screen, err := os.Open(filepath.Join(p.home, "Xvfb_screen0"))
	testenv.Must(p.t, err)
	defer screen.Close()
	var header [25]uint32 // of the XWD format
	testenv.Must(p.t, binary.Read(screen, binary.BigEndian, &header))
	const x, y = 440, 145
	pixel := make([]byte, 3)
	_, err = screen.ReadAt(pixel, int64(header[0]+12*header[19]+y*header[12]+4*x))
	return err == nil && bytes.Equal(pixel, []byte{0x2D, 0x26, 0x22})
}

// startPlain starts a program with no probe, and returns how long its first screen took.
func (p *phone) startPlain(program string, args ...string) (took time.Duration, out io.Reader) {
	p.kill()
	p.waitFor("the last window to go", func() bool { return !p.showsACard() })
	p.app = p.command(program, args...)
	p.app.Env = append(p.app.Env, "SIXTYFOUR_PROBE=")
	out, err := p.app.StdoutPipe()
	began := time.Now()
	testenv.Must(p.t, err)
	testenv.Must(p.t, p.app.Start())
	p.findWindow()
	p.xdotool(fmt.Sprintf("windowsize %s %fdp %fdp", p.window, p.size.Width, p.size.Height))
	for !p.showsACard() && time.Since(began) < patience {
		time.Sleep(2 * time.Millisecond)
	}
	return time.Since(began), out
}

func (p *phone) megabytes() (mb float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.app.Process.Pid))
	testenv.Must(p.t, err)
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	_, _ = fmt.Sscan(rest, &mb)
	return mb * 1024 / 1e6
}

// cpuTime returns what the app's threads have used so far, but for the software renderer's.
func (p *phone) cpuTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.app.Process.Pid))
	for _, path := range threads {
		if name, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "comm")); bytes.HasPrefix(name, []byte("llvmpipe")) {
			continue
		}
		var one time.Duration
		text, _ := os.ReadFile(path)
		_, _ = fmt.Sscan(string(text), &one)
		total += one
	}
	return total
}

// cpuShare returns the percentage of a core that the app uses over twenty seconds.
func (p *phone) cpuShare() float64 {
	time.Sleep(3 * time.Second)
	const span = 20 * time.Second
	before := p.cpuTime()
	time.Sleep(span)
	return 100 * (p.cpuTime() - before).Seconds() / span.Seconds()
}

// BenchmarkBesideAnEmptyApp is `make measure`. With SIXTYFOUR_DATA it also times a
// start on that data folder.
func BenchmarkBesideAnEmptyApp(b *testing.B) {
	p := newScreen(b, "dark", portrait)
	programs := map[string][]string{"empty": {"../../build/empty-phone"}, "ours": {appBinary}}
	if dir := os.Getenv("SIXTYFOUR_DATA"); dir != "" {
		programs["data"] = []string{appBinary, "--data", dir}
	}
	starts := map[string][]time.Duration{}
	for range 11 {
		for name, program := range programs {
			took, _ := p.startPlain(program[0], program[1:]...)
			starts[name] = append(starts[name], took)
			if name != "empty" { // as a phone leaves it
				time.Sleep(100 * time.Millisecond)
				testenv.Must(b, p.app.Process.Signal(syscall.SIGUSR1))
				time.Sleep(1500 * time.Millisecond)
			}
		}
	}
	for name, times := range starts {
		b.ReportMetric(slices.Sorted(slices.Values(times))[len(times)/2].Seconds()*1000, name+"-start-ms")
	}
	empty := newScreen(b, "dark", portrait)
	empty.startPlain(programs["empty"][0])
	measureAGame(b, p)
	b.ReportMetric(empty.megabytes(), "empty-MB")

	emptyShare := make(chan float64)
	testenv.Must(b, errors.Join(p.app.Process.Signal(syscall.SIGUSR1), empty.app.Process.Signal(syscall.SIGUSR1)))
	go func() { emptyShare <- empty.cpuShare() }()
	b.ReportMetric(p.cpuShare(), "background-cpu-%")
	b.ReportMetric(<-emptyShare, "empty-cpu-%")
}

func measureAGame(b *testing.B, p *phone) {
	b.Helper()
	p.kill()
	p.launch() // with the probe, to learn where to tap
	script := moveTo(p.see("Two players").middle()) + "sleep 0.5 click 1 sleep 0.5"
	p.tap("Two players")
	script += moveTo(p.see("Start game").middle()) + "click 1 sleep 0.5"

	_, out := p.startPlain(appBinary)
	p.xdotool(script)
	testenv.Must(b, p.app.Process.Signal(syscall.SIGUSR2))
	var touch, frames float64
	_, err := fmt.Fscan(bufio.NewReader(out), &touch, &frames)
	testenv.Must(b, err)
	b.ReportMetric(touch, "touch-ms")
	b.ReportMetric(frames, "idle-frames")
	b.ReportMetric(p.megabytes(), "game-MB")
}
