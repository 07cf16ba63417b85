package settings

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/selfcheck"
	"sixtyfour/mobile"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// The checks that this screen adds.
const (
	clipboardName selfcheck.Name = "clipboard"
	saveFileName  selfcheck.Name = "save a file"
	openFileName  selfcheck.Name = "open a file"
)

// phoneCheck is the screen "Check this phone".
type phoneCheck struct {
	Deps
	ctx     context.Context // ends with the screen
	results []selfcheck.Result
	running bool

	page               *nav.Screen
	summary            *widgets.Text
	rows               *fyne.Container
	files, copy, share *widgets.Button
}

func (d Deps) newPhoneCheck() *nav.Screen {
	c := &phoneCheck{Deps: d, running: true, rows: widgets.Column(12)}
	c.summary = widgets.NewText("", widgets.Title.Wrapped(2)).SetLive(true)
	c.files = widgets.Secondary(tr.T("phone_check.try_files"), c.trySaving)
	c.copy = widgets.Primary(tr.T("crash.copy_report"), func() { d.Share.Copy(c.report()) })
	c.share = widgets.Secondary(tr.T("common.share"), c.shareReport)
	c.share.Hidden = !d.Phone.IsPhone()
	c.page = d.Nav.FormPage(tr.T("phone_check.title"), widgets.EqualRow(8, c.share, c.copy),
		widgets.Column(8, c.summary, widgets.Note(tr.T("phone_check.report_is_private")), c.files),
		widgets.OnCard(widgets.Pad(widgets.Margin, 12, c.rows)),
	)
	c.ctx = c.page.Context()
	c.run(c.checks(), func() {
		c.running = false
		c.render()
	})
	c.render()
	return c.page
}

func fromPhone(check mobile.Check) selfcheck.Check {
	return selfcheck.Check{Name: selfcheck.Name(check.Feature), Run: check.Run}
}

func (c *phoneCheck) checks() (checks []selfcheck.Check) {
	for _, check := range c.Phone.Checks() {
		checks = append(checks, fromPhone(check))
	}
	return append(checks, clipboardCheck(c.Share.Clipboard),
		selfcheck.Store(c.Store), selfcheck.VectorCode(), selfcheck.Engine(), selfcheck.Network(c.Addresses))
}

// clipboardCheck does its work at once, on the UI goroutine. It does not put back what was
// there: to read that, an iPhone would ask for permission.
func clipboardCheck(clipboard fyne.Clipboard) selfcheck.Check {
	const sample = "Sixty-Four ♞"
	var err error
	clipboard.SetContent(sample)
	if clipboard.Content() != sample {
		err = errors.New("what was copied could not be pasted")
	}
	return selfcheck.Check{Name: clipboardName, Run: func(context.Context) (string, error) { return "", err }}
}

func (c *phoneCheck) run(checks []selfcheck.Check, done func()) {
	c.Nav.Jobs.Background(func() {
		selfcheck.Run(c.ctx, checks, func(r selfcheck.Result) { c.Nav.Jobs.Post(c.ctx, func() { c.add(r) }) })
		c.Nav.Jobs.Post(c.ctx, done)
	})
}

// add shows a result, in place of an earlier one of the same check.
func (c *phoneCheck) add(r selfcheck.Result) {
	c.results = slices.DeleteFunc(c.results, func(old selfcheck.Result) bool { return old.Name == r.Name })
	c.results = append(c.results, r)
	c.render()
}

func (c *phoneCheck) report() string {
	heading := fmt.Sprintf("%s, %s", buildName(), c.Nav.Clock.Now().Format("2006-01-02 15:04"))
	return selfcheck.Report(heading, c.results)
}

// buildName says which build of the app this is, in a report.
func buildName() string {
	return fmt.Sprintf("Sixty-Four %s, %s/%s, %s", version(), runtime.GOOS, runtime.GOARCH, runtime.Version())
}

func (c *phoneCheck) shareReport() {
	c.run([]selfcheck.Check{fromPhone(c.Phone.ShareCheck(c.report()))}, func() {})
}

// The pickers need the player, so they are tried only when asked: a game is saved, and opened again.
const (
	sampleFile = "sixty-four-check.pgn"
	sampleGame = "1. e4 e5 {Sixty-Four ♞} *\n"
)

func (c *phoneCheck) trySaving() {
	c.Phone.SaveFile(sampleFile, func(file io.WriteCloser, err error) {
		c.Nav.Jobs.Background(func() {
			if err == nil {
				_, err = io.WriteString(file, sampleGame)
				err = mobile.FinishFile(c.ctx, file, err)
			}
			c.Nav.Jobs.Post(c.ctx, func() { c.saved(err) })
		})
	})
}

func (c *phoneCheck) saved(err error) {
	if errors.Is(err, mobile.ErrNotSaved) {
		return
	}
	c.add(selfcheck.Result{Name: saveFileName, Err: err})
	if err == nil {
		choose := widgets.Primary(tr.T("file.choose", sampleFile), c.Nav.Closing(c.tryOpening))
		c.Nav.ShowSheet(tr.T("file.saved"), widgets.Note(tr.T("phone_check.open_it_again")), choose)
	}
}

func (c *phoneCheck) tryOpening() {
	c.Phone.OpenFile(func(file io.ReadCloser, err error) {
		read := func(context.Context) (string, error) {
			if err != nil {
				return "", err
			}
			return "", checkSample(file)
		}
		c.run([]selfcheck.Check{{Name: openFileName, Run: read}}, func() {})
	})
}

// checkSample reads and closes a file, which should hold the sample game.
func checkSample(file io.ReadCloser) error {
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, 2*int64(len(sampleGame))))
	if err == nil && string(text) != sampleGame {
		return errors.New("it is not the file that was saved")
	}
	return err
}
