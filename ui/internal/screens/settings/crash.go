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
	share := widgets.Secondary(tr.T("Share"), d.Nav.Closing(func() { d.Phone.Share(report) }))
	share.Hidden = !d.Phone.IsPhone()
	d.Nav.ShowSheet(tr.T("Sixty-Four stopped unexpectedly"),
		widgets.Note(tr.T("Every move was saved as it was played.")+" "+tr.T("A report says where it went wrong, and helps the developers to mend it. Nothing is sent unless you send it.")),
		widgets.NewText(format.Moment(crash.At)+" · "+cause, widgets.Detail.Wrapped(3)),
		widgets.EqualRow(8, widgets.Secondary(tr.T("Not now"), d.Nav.CloseSheet), share),
		widgets.Primary(tr.T("Copy the report"), d.Nav.Closing(func() { d.Share.Copy(report) })),
	)
}
