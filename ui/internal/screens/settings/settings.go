// Package settings has the Settings screen, and what it does with files.
package settings

import (
	"context"
	"io"
	"net/netip"
	"slices"
	"time"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/art"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/play"
	"sixtyfour/internal/store"
	"sixtyfour/mobile"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Phone is what the settings need of the device. [mobile.Phone] says what each method does.
type Phone interface {
	share.Phone
	Checks() []mobile.Check
	ShareCheck(text string) mobile.Check
}

// Deps is what the settings' screens need, and where they can go.
type Deps struct {
	Nav      *nav.Navigator
	User     *user.Current
	Pieces   *art.Pieces
	Share    *share.Sharer
	Phone    Phone
	Store    *store.Store
	Accounts *accounts.Accounts
	Games    *play.Games
	// Addresses are those that a nearby game is hosted on.
	Addresses func() []netip.Addr

	Tabs nav.Tabs
}

// New returns the Settings screen.
func New(d Deps) *nav.Screen {
	// Texts are set when a screen is built, so the language and the text size build the screens again.
	rebuild := func() {
		d.User.SaveSettings()
		d.Tabs.Profile()
		d.Nav.Push(New(d))
	}
	data := widgets.Stack()
	page := d.Nav.Subpage(tr.T("settings.title"),
		widgets.Section(tr.T("settings.language"), d.languages(rebuild)),
		widgets.Section(tr.T("settings.text_size"), d.textSizes(rebuild)),
		d.themeSection(),
		d.boardSection(),
		d.movesSection(),
		d.logSection(),
		data,
		widgets.Menu(widgets.MenuItem(widgets.GlyphInfo, tr.T("about.title"), func() { d.Nav.Push(d.about()) })),
	)
	page.OnShow = func(ctx context.Context) {
		nav.LoadValue(ctx, d.Nav, d.Store.LastRestore, func(restoredAt time.Time) {
			data.Objects = []widgets.Object{d.dataSection(restoredAt)}
			page.View.Refresh()
		})
	}
	return page
}

func (d Deps) themeSection() widgets.Object {
	return widgets.Section(tr.T("settings.theme"), widgets.Choice(&d.User.Settings.Mode, d.User.SaveSettings,
		widgets.Opt(tr.T("settings.system"), widgets.SystemMode),
		widgets.Opt(tr.T("settings.light_theme"), widgets.LightMode),
		widgets.Opt(tr.T("settings.dark_theme"), widgets.DarkMode),
	))
}

func (d Deps) boardSection() widgets.Object {
	s, save := &d.User.Settings, d.User.SaveSettings
	colors := widgets.Choice(&s.Board, save,
		swatch(tr.T("settings.green_board"), widgets.GreenBoard),
		swatch(tr.T("settings.wood_board"), widgets.WoodBoard),
		swatch(tr.T("settings.blue_board"), widgets.BlueBoard),
		swatch(tr.T("settings.grey_board"), widgets.GreyBoard),
	)
	return widgets.Section(tr.T("settings.board"), colors, widgets.Switches(
		widgets.InvertedSwitch(tr.T("settings.coordinates"), &s.NoCoordinates, save),
		widgets.InvertedSwitch(tr.T("settings.legal_move_dots"), &s.NoDots, save),
		widgets.InvertedSwitch(tr.T("settings.animation"), &s.NoAnimation, save),
	))
}

func (d Deps) movesSection() widgets.Object {
	s, save := &d.User.Settings, d.User.SaveSettings
	vibration := widgets.InvertedSwitch(tr.T("settings.vibration"), &s.NoVibration, save)
	vibration.Hidden = !d.Phone.IsPhone()
	return widgets.Section(tr.T("settings.moves"), widgets.Switches(
		widgets.InvertedSwitch(tr.T("settings.sounds"), &s.NoSound, save),
		vibration,
		widgets.Switch(tr.T("settings.confirm_moves"), &s.ConfirmMoves, save),
		widgets.Switch(tr.T("settings.always_queen"), &s.AlwaysQueen, save),
	))
}

func (d Deps) logSection() widgets.Object {
	return widgets.Section(tr.T("settings.event_log"), widgets.Switches(
		widgets.Switch(tr.T("settings.log_moves"), &d.User.Settings.EventLog, d.User.SaveSettings),
		widgets.Pad(8, 0, widgets.MenuItem(widgets.GlyphImport, tr.T("settings.save_log"), d.saveLog)),
	))
}

func (d Deps) languages(changed func()) widgets.Object {
	options := []widgets.Option[i18n.Language]{widgets.Opt(tr.T("settings.system"), i18n.Language(""))}
	for _, l := range i18n.Languages() {
		options = append(options, widgets.Opt(l.Name(), l))
	}
	const perRow = 3
	rows := widgets.Column(8)
	for row := range slices.Chunk(options, perRow) {
		rows.Objects = append(rows.Objects, widgets.Choice(&d.User.Settings.Language, changed, row...))
	}
	return rows
}

func (d Deps) textSizes(changed func()) widgets.Object {
	const system = -1
	s := &d.User.Settings
	chosen := s.LargerText
	options := []widgets.Option[int]{
		widgets.Opt("100%", 0),
		widgets.Opt("115%", 15),
		widgets.Opt("130%", widgets.MostLargerText),
	}
	if d.Phone.IsPhone() {
		options = slices.Insert(options, 0, widgets.Opt(tr.T("settings.system"), system))
		if s.FollowsSystemTextSize() {
			chosen = system
		}
	}
	return widgets.Choice(&chosen, func() {
		s.FixedTextSize = chosen != system
		s.LargerText = max(chosen, 0)
		changed()
	}, options...)
}

func swatch(label string, colors widgets.BoardColors) widgets.Option[widgets.BoardColors] {
	return widgets.Opt(label, colors).With(widgets.Swatch(colors))
}

func (d Deps) saveLog() {
	log := d.User.Log()
	exists := func() (bool, error) { return log.Exists(), nil }
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), exists, func(exists bool) {
		if !exists {
			d.Nav.Alert(tr.T("settings.log_empty"), tr.T("settings.log_empty_advice"))
			return
		}
		d.Share.SaveAs("sixtyfour-events.jsonl", func(_ context.Context, w io.Writer) (func(), error) {
			return func() { d.Nav.Toast(tr.T("settings.log_saved")) }, log.CopyTo(w)
		})
	})
}
