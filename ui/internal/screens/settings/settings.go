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
	s, save := &d.User.Settings, d.User.SaveSettings
	data, vibration := widgets.Stack(), widgets.InvertedSwitch(tr.T("Vibration"), &s.NoVibration, save)
	vibration.Hidden = !d.Phone.IsPhone()
	// Texts are set when a screen is built, so these build the screens again.
	rebuild := func() {
		save()
		d.Tabs.Profile()
		d.Nav.Push(New(d))
	}
	page := d.Nav.Subpage(tr.T("Settings"),
		widgets.Section(tr.T("Language"), d.languages(rebuild)),
		widgets.Section(tr.T("Text size"), d.textSizes(rebuild)),
		widgets.Section(tr.T("Theme"), widgets.Choice(&s.Mode, save,
			widgets.Opt(tr.T("System"), widgets.SystemMode), widgets.Opt(tr.T("Light"), widgets.LightMode), widgets.Opt(tr.T("Dark"), widgets.DarkMode))),
		widgets.Section(tr.T("Board"),
			widgets.Choice(&s.Board, save,
				swatch(tr.T("Green"), widgets.GreenBoard), swatch(tr.T("Wood"), widgets.WoodBoard),
				swatch(tr.T("Blue"), widgets.BlueBoard), swatch(tr.T("Grey"), widgets.GreyBoard)),
			widgets.Switches(
				widgets.InvertedSwitch(tr.T("Coordinates"), &s.NoCoordinates, save),
				widgets.InvertedSwitch(tr.T("Dots on legal moves"), &s.NoDots, save),
				widgets.InvertedSwitch(tr.T("Animation"), &s.NoAnimation, save),
			)),
		widgets.Section(tr.T("Moves"), widgets.Switches(
			widgets.InvertedSwitch(tr.T("Sounds"), &s.NoSound, save), vibration,
			widgets.Switch(tr.T("Confirm each move"), &s.ConfirmMoves, save),
			widgets.Switch(tr.T("Always promote to a queen"), &s.AlwaysQueen, save),
		)),
		widgets.Section(tr.T("Event log"), widgets.Switches(
			widgets.Switch(tr.T("Log moves and results"), &s.EventLog, save),
			widgets.Pad(8, 0, widgets.MenuItem(widgets.GlyphImport, tr.T("Save the log"), func() { d.saveLog() })),
		)),
		data,
		widgets.Menu(widgets.MenuItem(widgets.GlyphInfo, tr.T("About"), func() { d.Nav.Push(d.about()) })),
	)
	lastRestore := func() (time.Time, error) { return d.Store.LastRestore(), nil }
	page.OnShow = func(ctx context.Context) {
		nav.Load(ctx, d.Nav, tr.T("That did not work"), lastRestore, func(restoredAt time.Time) {
			data.Objects = []widgets.Object{d.dataSection(restoredAt)}
			page.View.Refresh()
		})
	}
	return page
}

func (d Deps) languages(changed func()) widgets.Object {
	options := []widgets.Option[i18n.Language]{widgets.Opt(tr.T("System"), i18n.Language(""))}
	for _, l := range i18n.Languages() {
		options = append(options, widgets.Opt(l.Name(), l))
	}
	chosen, half := &d.User.Settings.Language, len(options)/2
	return widgets.Column(8, widgets.Choice(chosen, changed, options[:half]...), widgets.Choice(chosen, changed, options[half:]...))
}

func (d Deps) textSizes(changed func()) widgets.Object {
	const system = -1
	s := &d.User.Settings
	chosen := s.LargerText
	options := []widgets.Option[int]{widgets.Opt("100%", 0), widgets.Opt("115%", 15), widgets.Opt("130%", widgets.MostLargerText)}
	if d.Phone.IsPhone() {
		options = slices.Insert(options, 0, widgets.Opt(tr.T("System"), system))
		if s.FollowsSystemTextSize() {
			chosen = system
		}
	}
	return widgets.Choice(&chosen, func() {
		s.FixedTextSize, s.LargerText = chosen != system, max(chosen, 0)
		changed()
	}, options...)
}

func swatch(label string, colors widgets.BoardColors) widgets.Option[widgets.BoardColors] {
	return widgets.Opt(label, colors).With(widgets.Swatch(colors))
}

func (d Deps) saveLog() {
	log := d.User.Log()
	exists := func() (bool, error) { return log.Exists(), nil }
	nav.LoadHere(d.Nav, tr.T("That did not work"), exists, func(exists bool) {
		if !exists {
			d.Nav.Alert(tr.T("The log is empty"), tr.T("Switch it on and play some moves first."))
			return
		}
		d.Share.SaveAs("sixtyfour-events.jsonl", func(_ context.Context, w io.Writer) (func(), error) {
			return func() { d.Nav.Toast(tr.T("The log is saved")) }, log.CopyTo(w)
		})
	})
}
