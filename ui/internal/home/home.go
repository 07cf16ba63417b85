// Package home has the first screens: the splash, the menu and the games in progress.
package home

import (
	"strings"

	"sixtyfour/internal/play"
	"sixtyfour/internal/practice"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// New returns the menu.
func New(env *screen.Env) *screen.Screen {
	resume, pill, exercises := kit.Stack(), kit.Stack(), kit.Stack()
	resume.Hide()
	s := env.TabPage(screen.PlayTab, kit.PageTitle("Sixty-Four", pill), kit.Spread(
		resume,
		kit.Section(say.T("New game"),
			env.Entry(rules.Knight.Of(rules.Black), say.T("Play the computer"), say.T("From first steps to full strength"), func() { env.Go.PlayComputer(nil) }),
			env.Entry(rules.King.Of(rules.White), say.T("Two players"), say.T("Share this phone"), func() { env.Go.PlayFriend(nil) }),
			env.Entry(rules.Rook.Of(rules.White), say.T("Nearby friend"), say.T("Same Wi-Fi or hotspot"), env.Go.PlayNearby),
			exercises,
		),
	))
	s.OnShow = func() {
		owner := env.Account.Profile
		env.Work(func() func() {
			standing, _ := env.Accounts.Standing(owner) // a failure shows in the list of games
			agenda, _ := env.Practice.Agenda(owner)
			return func() {
				pill.Objects, exercises.Objects = []kit.Object{accountPill(env, standing.Points)}, []kit.Object{exercisesEntry(env, &agenda)}
			}
		})
		loadGames(env, func(games []play.Summary, damaged int) {
			resume.Objects = []kit.Object{continueSection(env, games, damaged)}
			kit.SetVisible(resume, len(games)+damaged > 0)
			s.View.Refresh()
		})
	}
	return s
}

func exercisesEntry(env *screen.Env, agenda *practice.Agenda) kit.Object {
	detail := say.T("Review a game to get exercises")
	if len(agenda.Due) > 0 {
		detail = say.N("{n} exercises due", len(agenda.Due))
	} else if agenda.Later > 0 {
		detail = say.T("Done for now")
	}
	return env.Entry(rules.Bishop.Of(rules.White), say.T("Fix your mistakes"), detail, env.Go.Exercises)
}

func accountPill(env *screen.Env, points int) kit.Object {
	name := screen.NameOf(env.Account)
	words := kit.Middle(kit.Column(0, kit.NewText(name, kit.Label.Shrinking()), kit.NewText(say.N("{n} pts", points), kit.Style{Size: 12, Tone: kit.Dim}.Shrinking())))
	face := kit.Stack(kit.NewPanel(kit.Card, kit.TouchSize/2), kit.Inset(6, 0, 16, 0, kit.Row(8, kit.Avatar(name, 36), kit.Grow(words))))
	return kit.Fixed(min(kit.WidthOf(face)+1, 140), kit.TouchSize, kit.NewButton(say.T("Profile of {1}", name), kit.Clear, face, env.Go.Profile))
}

func loadGames(env *screen.Env, show func(games []play.Summary, damaged int)) {
	var games []play.Summary
	var damaged int
	owner := env.Account.Profile
	env.Try(say.T("Your games could not be listed"), func() (err error) {
		games, damaged, err = env.Games.List(owner)
		return err
	}, func() { show(games, damaged) })
}

func continueSection(env *screen.Env, games []play.Summary, damaged int) kit.Object {
	var parts []kit.Object
	if len(games) > 0 {
		label := say.T("All games in progress ({1})", say.Number(len(games)))
		all := kit.NewButton(label, kit.Card, kit.Pad(12, 0, kit.Row(8, kit.Grow(kit.NewText(label, kit.Body.Wrapped(2))), kit.NewIcon(kit.GlyphNext, kit.Dim))),
			func() { env.Push(inProgress(env)) })
		parts = append(parts, latestCard(env, &games[0]), all)
	}
	if damaged > 0 {
		parts = append(parts, screen.DamageNote(damaged))
	}
	return kit.Section(say.T("Continue|a heading above unfinished games"), parts...)
}

func latestCard(env *screen.Env, game *play.Summary) kit.Object {
	resume := func() { env.Go.Resume(game.ID) }
	return kit.Stack(kit.NewButton(screen.Pairing(game.White, game.Black), kit.Card, kit.Stack(), resume), kit.Pad(12, 12, kit.Row(16,
		env.Thumbnail(game.Position, 120),
		kit.Grow(kit.Column(2,
			kit.NewText(against(game), kit.Strong.Wrapped(2).Shrinking()),
			kit.Grow(kit.Column(0, kit.NewText(game.Name, kit.Detail.Shrinking()), kit.NewText(progress(env, game), kit.Detail.Wrapped(3)))),
			kit.Primary(say.T("Continue"), resume),
		)),
	)))
}

// against names the one opponent, or else both players.
func against(game *play.Summary) string {
	if game.Opponent != "" {
		return game.Opponent
	}
	return screen.Pairing(game.White, game.Black)
}

// progress returns "Move 8 · 10+5 · Today".
func progress(env *screen.Env, game *play.Summary) string {
	var parts []string
	if game.Outcome.Over() {
		return say.T("{1} has not seen the result yet.", screen.Short(game.Opponent))
	}
	if position, err := rules.ParseFEN(game.Position); err == nil {
		parts = append(parts, say.T("Move {1}", say.Number(position.MoveNumber())))
	}
	if game.TimeControl.Timed() {
		parts = append(parts, screen.TimeControl(game.TimeControl))
	}
	return strings.Join(append(parts, screen.Day(game.Date, env.Clock.Now())), " · ")
}
