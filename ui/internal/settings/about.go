package settings

import (
	_ "embed"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/crashlog"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

//go:generate sh -c "go run sixtyfour/internal/tools/licences >licences.txt"
//go:embed licences.txt
var licences string

func version() string {
	app := fyne.CurrentApp().Metadata()
	return app.Version + " (" + strconv.Itoa(app.Build) + ")"
}

// troubleshooting returns the menu of what helps to find a fault.
func troubleshooting(env *screen.Env) kit.Object {
	var crash crashlog.Crash
	lastCrash := kit.MenuItem(kit.GlyphFlag, say.T("The last crash"), func() { OfferCrash(env, crash) })
	lastCrash.Hidden = true
	env.Work(func() func() {
		last, crashed := crashlog.Last(env.Store.Dir())
		return func() {
			crash = last
			kit.SetVisible(lastCrash, crashed)
			kit.Relayout(env.View)
		}
	})
	check := kit.MenuItem(kit.GlyphTick, say.T("Check this phone"), func() { env.Push(newPhoneCheck(env)) })
	return kit.Menu(check, lastCrash)
}

func about(env *screen.Env) *screen.Screen {
	var rows []kit.Object
	for _, entry := range strings.Split(licences, "\f")[1:] {
		name, text, _ := strings.Cut(entry, "\n")
		rows = append(rows, kit.MenuItem(kit.GlyphList, strings.TrimPrefix(name, "github.com/"), func() { env.Push(licence(env, name, text)) }))
	}
	return env.Subpage(say.T("About"),
		kit.Column(8,
			kit.Tile(72, kit.PiecePicture(env.Pieces, rules.Knight.Of(rules.White))), kit.NewText("Sixty-Four", kit.Display.Centered()),
			kit.NewText(say.T("Version {1}", version()), kit.Detail.Centered()),
		),
		troubleshooting(env),
		kit.Notes(
			say.T("The app and its art are free, under the MIT licence."),
			say.T("Opening names are from the Lichess list, which is in the public domain."),
			say.T("The translations were made by a language model."),
		),
		kit.Section(say.T("Licences of what it is built with"), kit.Menu(rows...)),
	)
}

func licence(env *screen.Env, name, text string) *screen.Screen {
	page := kit.Column(8)
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		page.Objects = append(page.Objects, kit.NewText(strings.Join(strings.Fields(paragraph), " "), kit.Detail.Wrapped(200)))
	}
	return env.Subpage(name, page)
}
