package settings

import (
	"fmt"
	"strings"
	"time"

	"sixtyfour/internal/crashlog"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// OfferCrash opens a sheet with the ways to pass on a crash's trace.
func OfferCrash(env *screen.Env, crash crashlog.Crash) {
	report := fmt.Sprintf("%s, crashed at %s\n\n%s", buildName(), crash.At.Format(time.RFC3339), crash.Trace)
	cause, _, _ := strings.Cut(crash.Trace, "\n")
	share := kit.Secondary(say.T("Share"), env.Closing(func() { env.Phone.Share(report) }))
	share.Hidden = !env.Phone.IsPhone()
	env.ShowSheet(say.T("Sixty-Four stopped unexpectedly"),
		kit.Note(say.T("Every move was saved as it was played.")+" "+say.T("A report says where it went wrong, and helps the developers to mend it. Nothing is sent unless you send it.")),
		kit.NewText(screen.Moment(crash.At)+" · "+cause, kit.Detail.Wrapped(3)),
		kit.Even(8, kit.Secondary(say.T("Not now"), env.CloseSheet), share),
		kit.Primary(say.T("Copy the report"), env.Closing(func() { env.Copy(report) })),
	)
}
