// Package jobstest lets a test's goroutine stand in for the UI goroutine, so that a model is tested without Fyne.
package jobstest

import (
	"testing"
	"time"

	"sixtyfour/internal/jobs"
)

// Loop is a job queue whose results wait until the test asks for them.
type Loop struct {
	*jobs.Queue
	t      *testing.T
	posted chan func()
}

// New returns a loop that is stopped when the test ends.
func New(t *testing.T) *Loop {
	l := &Loop{t: t, posted: make(chan func(), 1<<12)}
	l.Queue = jobs.NewQueue(func(do func()) { l.posted <- do })
	t.Cleanup(l.Stop)
	return l
}

// Until runs what is posted until a condition holds. It fails the test if that takes a minute.
func (l *Loop) Until(what string, holds func() bool) {
	l.t.Helper()
	deadline := time.After(time.Minute)
	for len(l.posted) > 0 || !holds() {
		select {
		case do := <-l.posted:
			do()
		case <-deadline:
			l.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// Settle waits for all saves and loads.
func (l *Loop) Settle() {
	l.t.Helper()
	l.Until("the jobs", func() bool { return !l.Busy() })
}
