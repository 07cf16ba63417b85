// Package crashlog keeps the trace of a crash in a file, for the player to pass on if
// they wish. It sends nothing anywhere.
package crashlog

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"
)

const (
	newFile  = "crash-new.txt"  // the runtime writes here; it is empty unless there was a crash
	lastFile = "crash-last.txt" // the trace that the player has been offered
)

// longestTrace, in bytes, is short enough for Android to share. The start matters most.
const longestTrace = 40_000

// Watch has the runtime write to a file in dir if the process dies of a panic or a fatal
// error, on any goroutine.
func Watch(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(dir, newFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}

// Crash is the time and the stack trace of a crash.
type Crash struct {
	At    time.Time
	Trace string
}

// TakeNew returns a crash that has not been returned before. After that, [Last] returns it.
func TakeNew(dir string) (Crash, bool) {
	crash, ok := read(filepath.Join(dir, newFile))
	if !ok {
		return crash, false
	}
	// The file is emptied and not moved, as this run's crash would go to it too. If the
	// disk is full it stays as it is, and the crash is offered again.
	last := filepath.Join(dir, lastFile)
	if os.WriteFile(last, []byte(crash.Trace), 0o600) == nil {
		_ = os.Chtimes(last, crash.At, crash.At)
		_ = os.Truncate(filepath.Join(dir, newFile), 0)
	}
	return crash, true
}

// Last returns the latest crash that [TakeNew] has returned, in any run.
func Last(dir string) (Crash, bool) { return read(filepath.Join(dir, lastFile)) }

func read(path string) (Crash, bool) {
	file, err := os.Open(path)
	if err != nil {
		return Crash{}, false
	}
	defer file.Close()
	info, statErr := file.Stat()
	trace, readErr := io.ReadAll(io.LimitReader(file, longestTrace))
	if statErr != nil || readErr != nil || len(trace) == 0 {
		return Crash{}, false
	}
	return Crash{At: info.ModTime(), Trace: strings.ToValidUTF8(string(trace), "?")}, true
}
