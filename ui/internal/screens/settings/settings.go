// Package settings has the Settings screen, and what it does with files.
package settings

import (
	"context"
	"io"
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// New returns the Settings screen.
func New(env *screen.Env) *screen.Screen {
	s, save := &env.Settings, env.SaveSettings
	data, vibration := widgets.Stack(), widgets.InvertedSwitch(tr.T("Vibration"), &s.NoVibration, save)
	vibration.Hidden = !env.Phone.IsPhone()
	// Texts are set when a screen is built, so these build the screens again.
	rebuild := func() {
		save()
		env.Go.Profile()
		env.Go.Settings()
	}
	page := env.Subpage(tr.T("Settings"),
		widgets.Section(tr.T("Language"), languages(env, rebuild)),
		widgets.Section(tr.T("Text size"), textSizes(env, rebuild)),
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
			widgets.Pad(8, 0, widgets.MenuItem(widgets.GlyphImport, tr.T("Save the log"), func() { saveLog(env) })),
		)),
		data,
		widgets.Menu(widgets.MenuItem(widgets.GlyphInfo, tr.T("About"), func() { env.Push(about(env)) })),
	)
	page.OnShow = func() {
		env.Work(func() func() {
			restoredAt := env.Store.LastRestore()
			return func() {
				data.Objects = []widgets.Object{dataSection(env, restoredAt)}
				page.View.Refresh()
			}
		})
	}
	return page
}

func languages(env *screen.Env, changed func()) widgets.Object {
	options := []widgets.Option[i18n.Language]{widgets.Opt(tr.T("System"), i18n.Language(""))}
	for _, l := range i18n.Languages() {
		options = append(options, widgets.Opt(l.Name(), l))
	}
	chosen, half := &env.Settings.Language, len(options)/2
	return widgets.Column(8, widgets.Choice(chosen, changed, options[:half]...), widgets.Choice(chosen, changed, options[half:]...))
}

func textSizes(env *screen.Env, changed func()) widgets.Object {
	const system = -1
	s := &env.Settings
	chosen := s.LargerText
	options := []widgets.Option[int]{widgets.Opt("100%", 0), widgets.Opt("115%", 15), widgets.Opt("130%", widgets.MostLargerText)}
	if env.Phone.IsPhone() {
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

func saveLog(env *screen.Env) {
	log := env.Log()
	env.Work(func() func() {
		if !log.Exists() {
			return func() { env.Alert(tr.T("The log is empty"), tr.T("Switch it on and play some moves first.")) }
		}
		return func() {
			env.SaveAs("sixtyfour-events.jsonl", func(_ context.Context, w io.Writer) (func(), error) {
				return func() { env.Toast(tr.T("The log is saved")) }, log.CopyTo(w)
			})
		}
	})
}
