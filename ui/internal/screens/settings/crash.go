package settings

import (
	"fmt"
	"strings"
	"time"

	"sixtyfour/internal/crashlog"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// OfferCrash opens a sheet with the ways to pass on a crash's trace.
func OfferCrash(d Deps, crash crashlog.Crash) {
	report := fmt.Sprintf("%s, crashed at %s\n\n%s", buildName(), crash.At.Format(time.RFC3339), crash.Trace)
	cause, _, _ := strings.Cut(crash.Trace, "\n")
	share := widgets.Secondary(tr.T("common.share"), d.Nav.Closing(func() { d.Phone.Share(report) }))
	share.Hidden = !d.Phone.IsPhone()
	d.Nav.ShowSheet(tr.T("crash.title"),
		widgets.Note(tr.T("crash.moves_were_saved")+" "+tr.T("crash.about_the_report")),
		widgets.NewText(format.Moment(crash.At)+" · "+cause, widgets.Detail.Wrapped(3)),
		widgets.EqualRow(8, widgets.Secondary(tr.T("crash.not_now"), d.Nav.CloseSheet), share),
		widgets.Primary(tr.T("crash.copy_report"), d.Nav.Closing(func() { d.Share.Copy(report) })),
	)
}
