package crashlog

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

// TestMain acts as the app if CRASH_IN is set: it takes any earlier crash, and then crashes.
func TestMain(m *testing.M) {
	if dir := os.Getenv("CRASH_IN"); dir != "" {
		if err := Watch(dir); err != nil {
			os.Exit(0)
		}
		TakeNew(dir)
		go func() { panic(os.Getenv("CRASH_WITH")) }()
		select {}
	}
	m.Run()
}

func crash(t *testing.T, dir, cause string) {
	t.Helper()
	app := exec.Command(os.Args[0])
	app.Env = append(os.Environ(), "CRASH_IN="+dir, "CRASH_WITH="+cause)
	if app.Run() == nil {
		t.Fatal("the app did not crash")
	}
}

func TestEachCrashIsOfferedOnceAndTheLastIsKept(t *testing.T) {
	dir := t.TempDir() + "/not there yet"
	if _, ok := TakeNew(dir); ok {
		t.Error("a new app has crashed")
	}
	crash(t, dir, "the first")
	crash(t, dir, "the second")
	got, _ := TakeNew(dir)
	if !strings.HasPrefix(got.Trace, "panic: the second") || !strings.Contains(got.Trace, "crashlog_test.go") {
		t.Errorf("the trace is %q", got.Trace)
	}
	if _, again := TakeNew(dir); again {
		t.Error("it is offered again")
	}
	if last, _ := Last(dir); last.Trace != got.Trace || !last.At.Equal(got.At) {
		t.Errorf("kept %v, want %v", last, got)
	}
}

func TestALongTraceIsCut(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, os.WriteFile(dir+"/"+newFile, []byte(strings.Repeat("goroutine\n", 1e5)), 0o600))
	if got, _ := TakeNew(dir); len(got.Trace) != longestTrace {
		t.Errorf("%d bytes", len(got.Trace))
	}
}
