package jobs_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/jobs"
	"sixtyfour/internal/jobs/jobstest"
)

func TestSavesRunInOrderAndALoadSeesThem(t *testing.T) {
	loop := jobstest.New(t)
	var written, seen []int
	release := make(chan struct{})
	for i := range 3 {
		loop.Save(func() error {
			<-release
			written = append(written, i)
			return nil
		}, nil)
	}
	read := func() ([]int, error) { return written, nil }
	jobs.Load(t.Context(), loop.Queue, read, func(value []int, _ error) { seen = value })
	close(release)
	loop.Settle()
	if !slices.Equal(seen, []int{0, 1, 2}) {
		t.Errorf("the load saw %v", seen)
	}
}

func TestAStalledLoadHoldsUpNoOtherJob(t *testing.T) {
	loop := jobstest.New(t)
	stall := func() (int, error) {
		<-loop.Context().Done()
		return 0, nil
	}
	jobs.Load(loop.Context(), loop.Queue, stall, func(int, error) { t.Error("the stalled load was shown") })
	var saveErr error
	var loaded int
	loop.Save(func() error { return io.ErrShortWrite }, func(err error) { saveErr = err })
	jobs.Load(t.Context(), loop.Queue, func() (int, error) { return 64, nil }, func(n int, _ error) { loaded = n })
	loop.Until("the other jobs", func() bool { return loaded == 64 && errors.Is(saveErr, io.ErrShortWrite) })
}

func TestOnlyTheLatestRequestOfALivingOwnerIsShown(t *testing.T) {
	loop := jobstest.New(t)
	var latest jobs.Latest
	var shown []string
	search := func(ctx context.Context, text string) {
		read := func() (string, error) { return text, nil }
		jobs.Load(ctx, loop.Queue, read, func(found string, _ error) { shown = append(shown, found) })
	}
	screen, leave := context.WithCancel(t.Context())
	for _, text := range []string{"s", "si", "sic"} {
		search(latest.Next(screen), text)
	}
	loop.Settle()
	search(latest.Next(screen), "sicilian")
	leave()
	loop.Settle()
	if !slices.Equal(shown, []string{"sic"}) {
		t.Errorf("shown: %q", shown)
	}
}

func TestStopWaitsForSaves(t *testing.T) {
	loop := jobstest.New(t)
	saved := false
	loop.Save(func() error {
		<-loop.Context().Done()
		saved = true
		return nil
	}, nil)
	loop.Stop()
	if !saved {
		t.Error("the save had not finished")
	}
}

func TestATimerThatIsSetAgainForgetsItsFirstFunction(t *testing.T) {
	loop, clock := jobstest.New(t), clockwork.NewFakeClock()
	timer := loop.NewTimer(clock)
	timer.Set(time.Second, func() { t.Error("the first function was called") })
	clock.Advance(time.Second) // it is due, but has not run yet
	called := false
	timer.Set(time.Second, func() { called = true })
	clock.Advance(time.Second)
	loop.Until("the second function", func() bool { return called })
}
