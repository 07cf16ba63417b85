//go:build native

package mobile

import (
	"bufio"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"sixtyfour/internal/testenv"
)

// The tests with the tag "native" run the C code in OpenJDK, between this package's Go
// code and the fake Android of testdata/android. They need Debian's Android headers.

// built holds the compiled fakes and the C library.
var built string

// sourceDir is where the native code is. The test of the tests names a broken copy.
func sourceDir() string {
	if dir := os.Getenv("SIXTYFOUR_NATIVE_SOURCE"); dir != "" {
		return dir
	}
	return "."
}

func TestMain(m *testing.M) {
	var err error
	built, err = os.MkdirTemp("", "native")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(built)
	m.Run()
}

func run(name string, args ...string) error {
	if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, out)
	}
	return nil
}

var buildFakeAndroid = sync.OnceValue(func() error {
	javac := []string{"-d", built}
	err := filepath.WalkDir("testdata/android", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".java" {
			javac = append(javac, path)
		}
		return err
	})
	sources, _ := filepath.Glob(filepath.Join(sourceDir(), "*_android.c"))
	gcc := append(sources, "testdata/android/system.c", "-o", filepath.Join(built, "libsixtyfour.so"),
		"-shared", "-fPIC", "-Wall", "-Werror", "-Wl,-z,defs",
		"-D_GNU_SOURCE", "-D__INTRODUCED_IN(level)=", "-I", sourceDir(),
		"-idirafter", "android/include", "-idirafter", "/usr/include/android",
		"-idirafter", "/usr/include/android/nativehelper")
	return errors.Join(err, run("javac", javac...), run("gcc", gcc...))
})

// fakeAndroid is a phone whose native side runs in a JVM.
type fakeAndroid struct {
	*testPhone

	mu    sync.Mutex
	in    io.Writer
	out   *bufio.Scanner
	calls []string // of the fakes and of Fyne, since they were last taken
	ended bool
}

// newAndroid returns a phone of an API level, before the activity is made.
func newAndroid(t *testing.T, sdk int) *fakeAndroid {
	t.Helper()
	testenv.Must(t, buildFakeAndroid())
	java := exec.Command("java", "-Xcheck:jni", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8",
		"-XX:ErrorFile="+filepath.Join(built, "crash.log"), "-XX:-CreateCoredumpOnCrash",
		"-cp", built, "fake.Harness", filepath.Join(built, "libsixtyfour.so"))
	in, err := java.StdinPipe()
	testenv.Must(t, err)
	out, err := java.StdoutPipe()
	testenv.Must(t, err)
	java.Stderr = java.Stdout
	testenv.Must(t, java.Start())

	a := &fakeAndroid{in: in, out: bufio.NewScanner(out)}
	a.testPhone = newTestPhone(t, Android, a.post)
	a.files = documentPickers{a.bridge, a.openAddress}
	t.Cleanup(func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.ended = true
		if err := errors.Join(in.Close(), java.Wait()); err != nil {
			t.Errorf("the JVM: %v", err)
		}
	})
	for name, value := range map[string]int{"sdk": sdk, "dpi": 400, "text percent": 115, "ringer": 2, "bottom": 48} {
		a.set(name, strconv.Itoa(value))
	}
	return a
}

// runningAndroid returns a phone with the app in front.
func runningAndroid(t *testing.T, sdk int) *fakeAndroid {
	t.Helper()
	a := newAndroid(t, sdk)
	a.do("create")
	a.listen()
	a.step("start", "resume")
	a.do("layout")
	a.takeCalls()
	return a
}

// command has the harness obey, and returns its results. It is safe on any goroutine.
func (a *fakeAndroid) command(words ...string) (results []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.ended {
		return nil
	}
	fmt.Fprintln(a.in, strings.Join(words, "\t"))
	for a.out.Scan() {
		switch kind, rest, _ := strings.Cut(a.out.Text(), " "); kind {
		case "done":
			return results
		case "call":
			a.calls = append(a.calls, rest)
		case "result":
			results = append(results, rest)
		case "event":
			a.bridge.handle(parseEvent(rest))
		default:
			a.t.Errorf("after %.40q: %s", words, a.out.Text())
		}
	}
	a.ended = true
	a.t.Errorf("the JVM has ended at %.40q", words)
	return nil
}

// do is command, and then lets the UI goroutine react.
func (a *fakeAndroid) do(words ...string) []string {
	defer a.runUI()
	return a.command(words...)
}

func (a *fakeAndroid) set(name, value string) { a.command("set", name, value) }

// step takes the first activity through steps of its life.
func (a *fakeAndroid) step(steps ...string) {
	for _, step := range steps {
		a.do("step", step, "0")
	}
}

func parseEvent(line string) event {
	words := strings.Fields(line)
	kind, _ := strconv.Atoi(words[0])
	text, _ := hex.DecodeString(strings.TrimPrefix(words[1], "x"))
	e := event{kind: eventKind(kind), text: string(text)}
	for _, word := range words[2:] {
		n, _ := strconv.Atoi(word)
		e.numbers = append(e.numbers, int32(n))
	}
	return e
}

func (a *fakeAndroid) post(r request) {
	words := []string{"post", fmt.Sprint(r.kind), fmt.Sprint(r.ticket), hex.EncodeToString(r.data)}
	for _, n := range r.numbers {
		words = append(words, fmt.Sprint(n))
	}
	a.command(words...)
}

// openAddress takes the place of the function of that name in native_android.go.
func (a *fakeAndroid) openAddress(address, mode string) (*document, error) {
	descriptor := func(results []string) (int, error) {
		result := strings.Join(results, "")
		if fd, err := strconv.Atoi(result); err == nil {
			return fd, nil
		}
		return 0, errors.New(result)
	}
	fd, err := descriptor(a.command("open", address, mode))
	if err != nil {
		return nil, err
	}
	return &document{File: os.NewFile(uintptr(fd), address), release: func() error {
		_, err := descriptor(a.command("close"))
		return err
	}}, nil
}

// offerFile makes a file with some text the next one that Android opens, and returns its path.
func (a *fakeAndroid) offerFile(text string) string {
	path := filepath.Join(a.t.TempDir(), "document")
	testenv.Must(a.t, os.WriteFile(path, []byte(text), 0o600))
	fd, err := syscall.Open(path, syscall.O_RDWR|syscall.O_CLOEXEC, 0)
	testenv.Must(a.t, err)
	a.set("fd", strconv.Itoa(fd))
	return path
}

func (a *fakeAndroid) takeCalls() (calls []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	calls, a.calls = a.calls, nil
	return calls
}

// called returns the calls so far that start with a text.
func (a *fakeAndroid) called(start string) []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(a.calls), func(call string) bool { return !strings.HasPrefix(call, start) })
}

// wantCalls checks that the calls were made in this order, and forgets all calls.
func (a *fakeAndroid) wantCalls(want ...string) {
	a.t.Helper()
	calls := a.takeCalls()
	rest := calls
	for _, call := range want {
		i := slices.Index(rest, call)
		if i < 0 {
			a.t.Errorf("%s is missing or out of order in %q", call, calls)
			return
		}
		rest = rest[i+1:]
	}
}

func (a *fakeAndroid) wantNoCall(start string) {
	a.t.Helper()
	if calls := a.called(start); len(calls) > 0 {
		a.t.Errorf("unwanted calls: %q", calls)
	}
}

func (a *fakeAndroid) wantResults(command string, want ...string) {
	a.t.Helper()
	if got := a.do(command); !slices.Equal(got, want) {
		a.t.Errorf("%s: %q, want %q", command, got, want)
	}
}

// choose waits for the picker, and closes it with an address.
func (a *fakeAndroid) choose(address string) {
	a.t.Helper()
	a.until("the picker", func() bool { return len(a.called("Activity.startActivityForResult")) > 0 })
	a.do("picked", address)
}
