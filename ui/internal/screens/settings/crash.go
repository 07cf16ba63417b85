package settings

import (
	"fmt"
	"strings"
	"time"

	"sixtyfour/internal/crashlog"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// OfferCrash opens a sheet with the ways to pass on a crash's trace.
func OfferCrash(env *screen.Env, crash crashlog.Crash) {
	report := fmt.Sprintf("%s, crashed at %s\n\n%s", buildName(), crash.At.Format(time.RFC3339), crash.Trace)
	cause, _, _ := strings.Cut(crash.Trace, "\n")
	share := widgets.Secondary(tr.T("Share"), env.Closing(func() { env.Phone.Share(report) }))
	share.Hidden = !env.Phone.IsPhone()
	env.ShowSheet(tr.T("Sixty-Four stopped unexpectedly"),
		widgets.Note(tr.T("Every move was saved as it was played.")+" "+tr.T("A report says where it went wrong, and helps the developers to mend it. Nothing is sent unless you send it.")),
		widgets.NewText(screen.Moment(crash.At)+" · "+cause, widgets.Detail.Wrapped(3)),
		widgets.EqualRow(8, widgets.Secondary(tr.T("Not now"), env.CloseSheet), share),
		widgets.Primary(tr.T("Copy the report"), env.Closing(func() { env.Copy(report) })),
	)
}
