package settings

import (
	"context"
	_ "embed"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/crashlog"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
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

// troubleshooting returns the menu of what helps to find a fault, and the function that completes it.
func (d Deps) troubleshooting() (menu widgets.Object, load func(context.Context)) {
	lastCrash := widgets.MenuItem(widgets.GlyphFlag, tr.T("about.last_crash"), nil)
	lastCrash.Hidden = true
	check := widgets.MenuItem(widgets.GlyphTick, tr.T("phone_check.title"), func() { d.Nav.Push(d.newPhoneCheck()) })
	read := func() *crashlog.Crash {
		if crash, crashed := crashlog.Last(d.Store.Dir()); crashed {
			return &crash
		}
		return nil
	}
	show := func(crash *crashlog.Crash) {
		lastCrash.OnTap = func() { OfferCrash(d, *crash) }
		widgets.SetVisible(lastCrash, crash != nil)
		d.Nav.Relayout()
	}
	load = func(ctx context.Context) { nav.LoadValue(ctx, d.Nav, read, show) }
	return widgets.Menu(check, lastCrash), load
}

func (d Deps) about() *nav.Screen {
	var rows []widgets.Object
	for _, entry := range strings.Split(licences, "\f")[1:] {
		name, text, _ := strings.Cut(entry, "\n")
		open := func() { d.Nav.Push(d.licence(name, text)) }
		rows = append(rows, widgets.MenuItem(widgets.GlyphList, strings.TrimPrefix(name, "github.com/"), open))
	}
	menu, loadMenu := d.troubleshooting()
	page := d.Nav.Subpage(tr.T("about.title"),
		widgets.Column(8,
			cards.Tile(d.Pieces, rules.Knight.Of(rules.White), 72),
			widgets.NewText("Sixty-Four", widgets.Display.Centered()),
			widgets.NewText(tr.T("about.version", version()), widgets.Detail.Centered()),
		),
		menu,
		widgets.Notes(
			tr.T("about.licence"),
			tr.T("about.opening_names_credit"),
			tr.T("about.opponents_credit"),
			tr.T("language.credit"),
		),
		widgets.Section(tr.T("about.library_licences"), widgets.Menu(rows...)),
	)
	page.OnShow = loadMenu
	return page
}

func (d Deps) licence(name, text string) *nav.Screen {
	page := widgets.Column(8)
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		oneLine := strings.Join(strings.Fields(paragraph), " ")
		page.Objects = append(page.Objects, widgets.NewText(oneLine, widgets.Detail.Wrapped(200)))
	}
	return d.Nav.Subpage(name, page)
}
