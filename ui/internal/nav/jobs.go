package nav

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"sixtyfour/internal/jobs"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file runs jobs for screens. Each takes the title under which its failure is explained.

// Save runs write after all earlier saves. If it succeeds, done is called unless it is nil.
func (n *Navigator) Save(errorTitle string, write func() error, done func()) {
	n.Jobs.Save(write, func(err error) {
		switch {
		case err != nil:
			n.Explain(errorTitle, err)
		case done != nil:
			done()
		}
	})
}

// Load reads something in the background and shows it, unless ctx is done by then.
func Load[T any](ctx context.Context, n *Navigator, errorTitle string, read func() (T, error), show func(T)) {
	jobs.Load(ctx, n.Jobs, read, func(value T, err error) {
		if err != nil {
			n.Explain(errorTitle, err)
			return
		}
		show(value)
	})
}

// LoadValue is Load for a read that cannot fail.
func LoadValue[T any](ctx context.Context, n *Navigator, read func() T, show func(T)) {
	Load(ctx, n, "", func() (T, error) { return read(), nil }, show)
}

// LoadHere is Load for the screen on show. The result is dropped if the player has gone
// elsewhere meanwhile, as after a double tap.
func LoadHere[T any](n *Navigator, errorTitle string, read func() (T, error), show func(T)) {
	from := n.Top()
	Load(from.Context(), n, errorTitle, read, func(value T) {
		if n.Top() == from {
			show(value)
		}
	})
}

// LongJob is slow work, done behind a sheet that shows its progress and can cancel it.
type LongJob struct {
	// Title heads the progress sheet, and ErrorTitle the explanation of an error.
	Title, ErrorTitle string
	// Progress puts the count that Run reports into words. It may be nil.
	Progress func(count int) string
	// Run is called off the UI goroutine. What it returns, if not nil, runs on the
	// UI goroutine and replaces the explanation of an error.
	Run func(ctx context.Context, report func(count int)) (then func(), err error)
}

const reportGap = 100 * time.Millisecond

// RunWithProgress runs a job after the saves before it. Later jobs do not wait for it, since it may
// be waiting for a person or a slow source. Its sheet cancels it, and so does a change of screen.
func (n *Navigator) RunWithProgress(job LongJob) {
	ctx, cancel := context.WithCancel(n.Jobs.Context())
	status := widgets.NewText(tr.T("common.working"), widgets.Body.In(widgets.Dim))
	sheet := n.newSheet(job.Title, status, widgets.Secondary(tr.T("common.cancel"), cancel))
	sheet.cancel, sheet.OnDismiss = cancel, cancel
	sheet.isProgress = true
	n.openSheet(sheet)
	reports := rate.Sometimes{Interval: reportGap}
	report := func(count int) {
		if job.Progress != nil {
			reports.Do(func() { n.Jobs.Post(ctx, func() { status.SetText(job.Progress(count)) }) })
		}
	}
	n.Jobs.Background(func() {
		defer cancel()
		then, err := job.Run(ctx, report)
		n.Jobs.Post(n.Jobs.Context(), func() {
			sheet.Close()
			switch {
			case then != nil:
				then()
			case err != nil && !errors.Is(err, context.Canceled):
				n.Explain(job.ErrorTitle, err)
			}
		})
	})
}
