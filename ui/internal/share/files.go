package screen

import (
	"context"
	"errors"
	"io"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Task is slow work, done behind a sheet that shows its progress and can cancel it.
type Task struct {
	Title, Failed string
	// Progress puts the count that Run reports into words. It may be nil.
	Progress func(count int) string
	// Run is called off the UI goroutine. What it returns, if not nil, runs on the
	// UI goroutine and replaces the explanation of an error.
	Run func(ctx context.Context, report func(count int)) (then func(), err error)
}

const reportGap = 100 * time.Millisecond

// Do runs a task, once the jobs before it are done. Later jobs do not wait for it, since
// it may be waiting for a person or a slow source.
func (e *Env) Do(task Task) {
	ctx, cancel := context.WithCancel(e.alive)
	status := widgets.NewText(tr.T("Working…"), widgets.Body.In(widgets.Dim))
	sheet := e.ShowSheet(task.Title, status, widgets.Secondary(tr.T("Cancel"), cancel))
	sheet.hold = cancel
	var last time.Time
	report := func(count int) {
		if task.Progress != nil && time.Since(last) >= reportGap {
			last = time.Now()
			fyne.Do(func() { status.SetText(task.Progress(count)) })
		}
	}
	ready := make(chan struct{})
	e.Work(func() func() {
		close(ready)
		return nil
	})
	e.Beside(func() {
		defer cancel()
		<-ready
		then, err := task.Run(ctx, report)
		fyne.Do(func() {
			sheet.Close()
			switch {
			case then != nil:
				then()
			case err != nil && !errors.Is(err, context.Canceled):
				e.Explain(task.Failed, err)
			}
		})
	})
}

// PickFile asks for a file to read, which picked must close.
func (e *Env) PickFile(picked func(io.ReadCloser)) {
	e.Phone.OpenFile(func(file io.ReadCloser, err error) {
		if err != nil {
			e.Explain(tr.T("The file could not be opened"), err)
			return
		}
		picked(file)
	})
}

// SaveAs asks for a place and writes a file there. If that works, what write
// returns says so to the player.
func (e *Env) SaveAs(name string, write func(context.Context, io.Writer) (done func(), err error)) {
	failed := tr.T("The file could not be saved")
	e.Phone.SaveFile(name, func(file io.WriteCloser, err error) {
		if err != nil {
			e.Explain(failed, err)
			return
		}
		e.Do(Task{Title: tr.T("Saving the file"), Failed: failed, Progress: Kilobytes, Run: func(ctx context.Context, report func(int)) (func(), error) {
			done, err := write(ctx, io.MultiWriter(file, &Meter{Report: report}))
			err = mobile.FinishFile(ctx, file, err)
			switch {
			case errors.Is(err, mobile.ErrNotSaved):
				return nil, nil
			case errors.Is(err, context.Canceled):
				return func() { e.Alert(tr.T("Cancelled"), tr.T("The file is incomplete, and can be deleted.")) }, nil
			case err != nil:
				return nil, err
			default:
				return done, nil
			}
		}})
	})
}

// Meter is a writer that reports how many bytes it has been given.
type Meter struct {
	Report func(bytes int)
	total  int
}

func (m *Meter) Write(p []byte) (int, error) {
	m.total += len(p)
	m.Report(m.total)
	return len(p), nil
}

// Kilobytes is the progress of a task that reports bytes.
func Kilobytes(bytes int) string { return tr.T("{1} kB so far", tr.Number(bytes/1000)) }
