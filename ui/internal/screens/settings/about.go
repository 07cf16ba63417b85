package settings

import (
	_ "embed"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/crashlog"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

//go:generate sh -c "go run sixtyfour/internal/tools/licences >licences.txt"
//go:embed licences.txt
var licences string

func version() string {
	app := fyne.CurrentApp().Metadata()
	return app.Version + " (" + strconv.Itoa(app.Build) + ")"
}

// troubleshooting returns the menu of what helps to find a fault.
func troubleshooting(env *screen.Env) widgets.Object {
	var crash crashlog.Crash
	lastCrash := widgets.MenuItem(widgets.GlyphFlag, tr.T("The last crash"), func() { OfferCrash(env, crash) })
	lastCrash.Hidden = true
	env.Work(func() func() {
		last, crashed := crashlog.Last(env.Store.Dir())
		return func() {
			crash = last
			widgets.SetVisible(lastCrash, crashed)
			widgets.Relayout(env.View)
		}
	})
	check := widgets.MenuItem(widgets.GlyphTick, tr.T("Check this phone"), func() { env.Push(newPhoneCheck(env)) })
	return widgets.Menu(check, lastCrash)
}

func about(env *screen.Env) *screen.Screen {
	var rows []widgets.Object
	for _, entry := range strings.Split(licences, "\f")[1:] {
		name, text, _ := strings.Cut(entry, "\n")
		rows = append(rows, widgets.MenuItem(widgets.GlyphList, strings.TrimPrefix(name, "github.com/"), func() { env.Push(licence(env, name, text)) }))
	}
	return env.Subpage(tr.T("About"),
		widgets.Column(8,
			widgets.Tile(72, widgets.PiecePicture(env.Pieces, rules.Knight.Of(rules.White))), widgets.NewText("Sixty-Four", widgets.Display.Centered()),
			widgets.NewText(tr.T("Version {1}", version()), widgets.Detail.Centered()),
		),
		troubleshooting(env),
		widgets.Notes(
			tr.T("The app and its art are free, under the MIT licence."),
			tr.T("Opening names are from the Lichess list, which is in the public domain."),
			tr.T("The translations were made by a language model."),
		),
		widgets.Section(tr.T("Licences of what it is built with"), widgets.Menu(rows...)),
	)
}

func licence(env *screen.Env, name, text string) *screen.Screen {
	page := widgets.Column(8)
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		page.Objects = append(page.Objects, widgets.NewText(strings.Join(strings.Fields(paragraph), " "), widgets.Detail.Wrapped(200)))
	}
	return env.Subpage(name, page)
}
