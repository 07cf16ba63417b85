// Package settings has the Settings screen, and what it does with files.
package settings

import (
	"context"
	"io"
	"slices"

	"sixtyfour/internal/messages"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// New returns the Settings screen.
func New(env *screen.Env) *screen.Screen {
	s, save := &env.Settings, env.SaveSettings
	data, vibration := kit.Stack(), kit.Inverse(say.T("Vibration"), &s.NoVibration, save)
	vibration.Hidden = !env.Phone.IsPhone()
	// Texts are set when a screen is built, so these build the screens again.
	rebuild := func() {
		save()
		env.Go.Profile()
		env.Go.Settings()
	}
	page := env.Subpage(say.T("Settings"),
		kit.Section(say.T("Language"), languages(env, rebuild)),
		kit.Section(say.T("Text size"), textSizes(env, rebuild)),
		kit.Section(say.T("Theme"), kit.Choice(&s.Mode, save,
			kit.Opt(say.T("System"), kit.SystemMode), kit.Opt(say.T("Light"), kit.LightMode), kit.Opt(say.T("Dark"), kit.DarkMode))),
		kit.Section(say.T("Board"),
			kit.Choice(&s.Board, save,
				swatch(say.T("Green"), kit.GreenBoard), swatch(say.T("Wood"), kit.WoodBoard),
				swatch(say.T("Blue"), kit.BlueBoard), swatch(say.T("Grey"), kit.GreyBoard)),
			kit.Switches(
				kit.Inverse(say.T("Coordinates"), &s.NoCoordinates, save),
				kit.Inverse(say.T("Dots on legal moves"), &s.NoDots, save),
				kit.Inverse(say.T("Animation"), &s.NoAnimation, save),
			)),
		kit.Section(say.T("Moves"), kit.Switches(
			kit.Inverse(say.T("Sounds"), &s.NoSound, save), vibration,
			kit.Switch(say.T("Confirm each move"), &s.ConfirmMoves, save),
			kit.Switch(say.T("Always promote to a queen"), &s.AlwaysQueen, save),
		)),
		kit.Section(say.T("Event log"), kit.Switches(
			kit.Switch(say.T("Log moves and results"), &s.EventLog, save),
			kit.Pad(8, 0, kit.MenuItem(kit.GlyphImport, say.T("Save the log"), func() { saveLog(env) })),
		)),
		data,
		kit.Menu(kit.MenuItem(kit.GlyphInfo, say.T("About"), func() { env.Push(about(env)) })),
	)
	page.OnShow = func() {
		env.Work(func() func() {
			restoredAt := env.Store.LastRestore()
			return func() {
				data.Objects = []kit.Object{dataSection(env, restoredAt)}
				page.View.Refresh()
			}
		})
	}
	return page
}

func languages(env *screen.Env, changed func()) kit.Object {
	options := []kit.Option[messages.Language]{kit.Opt(say.T("System"), messages.Language(""))}
	for _, l := range messages.Languages() {
		options = append(options, kit.Opt(l.Name(), l))
	}
	chosen, half := &env.Settings.Language, len(options)/2
	return kit.Column(8, kit.Choice(chosen, changed, options[:half]...), kit.Choice(chosen, changed, options[half:]...))
}

func textSizes(env *screen.Env, changed func()) kit.Object {
	const system = -1
	s := &env.Settings
	chosen := s.LargerText
	options := []kit.Option[int]{kit.Opt("100%", 0), kit.Opt("115%", 15), kit.Opt("130%", kit.MostLargerText)}
	if env.Phone.IsPhone() {
		options = slices.Insert(options, 0, kit.Opt(say.T("System"), system))
		if s.FollowsSystemTextSize() {
			chosen = system
		}
	}
	return kit.Choice(&chosen, func() {
		s.FixedTextSize, s.LargerText = chosen != system, max(chosen, 0)
		changed()
	}, options...)
}

func swatch(label string, colors kit.BoardColors) kit.Option[kit.BoardColors] {
	return kit.Opt(label, colors).With(kit.Swatch(colors))
}

func saveLog(env *screen.Env) {
	log := env.Log()
	env.Work(func() func() {
		if !log.Exists() {
			return func() { env.Tell(say.T("The log is empty"), say.T("Switch it on and play some moves first.")) }
		}
		return func() {
			env.SaveAs("sixtyfour-events.jsonl", func(_ context.Context, w io.Writer) (func(), error) {
				return func() { env.Toast(say.T("The log is saved")) }, log.CopyTo(w)
			})
		}
	})
}
