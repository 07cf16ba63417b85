// Package home has the first screens: the splash, the menu and the games in progress.
package home

import (
	"strings"

	"sixtyfour/internal/play"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// New returns the menu.
func New(env *screen.Env) *screen.Screen {
	resume, pill, exercises := widgets.Stack(), widgets.Stack(), widgets.Stack()
	resume.Hide()
	s := env.TabPage(screen.PlayTab, widgets.PageTitle("Sixty-Four", pill), widgets.TwoPane(
		resume,
		widgets.Section(tr.T("New game"),
			env.Entry(rules.Knight.Of(rules.Black), tr.T("Play the computer"), tr.T("From first steps to full strength"), func() { env.Go.PlayComputer(nil) }),
			env.Entry(rules.King.Of(rules.White), tr.T("Two players"), tr.T("Share this phone"), func() { env.Go.PlayFriend(nil) }),
			env.Entry(rules.Rook.Of(rules.White), tr.T("Nearby friend"), tr.T("Same Wi-Fi or hotspot"), env.Go.PlayNearby),
			exercises,
		),
	))
	s.OnShow = func() {
		owner := env.Account.Profile
		env.Work(func() func() {
			standing, _ := env.Ratings.Standing(owner) // a failure shows in the list of games
			agenda, _ := env.Exercises.Queue(owner)
			return func() {
				pill.Objects, exercises.Objects = []widgets.Object{accountPill(env, standing.Points)}, []widgets.Object{exercisesEntry(env, &agenda)}
			}
		})
		loadGames(env, func(games []play.Summary, damaged int) {
			resume.Objects = []widgets.Object{continueSection(env, games, damaged)}
			widgets.SetVisible(resume, len(games)+damaged > 0)
			s.View.Refresh()
		})
	}
	return s
}

func exercisesEntry(env *screen.Env, agenda *mistakes.Queue) widgets.Object {
	detail := tr.T("Review a game to get exercises")
	if len(agenda.Due) > 0 {
		detail = tr.N("{n} exercises due", len(agenda.Due))
	} else if agenda.Later > 0 {
		detail = tr.T("Done for now")
	}
	return env.Entry(rules.Bishop.Of(rules.White), tr.T("Fix your mistakes"), detail, env.Go.Exercises)
}

func accountPill(env *screen.Env, points int) widgets.Object {
	name := screen.NameOf(env.Account)
	words := widgets.Middle(widgets.Column(0, widgets.NewText(name, widgets.Label.Shrinking()), widgets.NewText(tr.N("{n} pts", points), widgets.Style{Size: 12, Color: widgets.Dim}.Shrinking())))
	face := widgets.Stack(widgets.NewPanel(widgets.Card, widgets.TouchSize/2), widgets.Inset(6, 0, 16, 0, widgets.Row(8, widgets.Avatar(name, 36), widgets.Grow(words))))
	return widgets.Fixed(min(widgets.WidthOf(face)+1, 140), widgets.TouchSize, widgets.NewButton(tr.T("Profile of {1}", name), widgets.Clear, face, env.Go.Profile))
}

func loadGames(env *screen.Env, show func(games []play.Summary, damaged int)) {
	var games []play.Summary
	var damaged int
	owner := env.Account.Profile
	env.Try(tr.T("Your games could not be listed"), func() (err error) {
		games, damaged, err = env.Games.List(owner)
		return err
	}, func() { show(games, damaged) })
}

func continueSection(env *screen.Env, games []play.Summary, damaged int) widgets.Object {
	var parts []widgets.Object
	if len(games) > 0 {
		label := tr.T("All games in progress ({1})", tr.Number(len(games)))
		all := widgets.NewButton(label, widgets.Card, widgets.Pad(12, 0, widgets.Row(8, widgets.Grow(widgets.NewText(label, widgets.Body.Wrapped(2))), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))),
			func() { env.Push(inProgress(env)) })
		parts = append(parts, latestCard(env, &games[0]), all)
	}
	if damaged > 0 {
		parts = append(parts, screen.DamageNote(damaged))
	}
	return widgets.Section(tr.T("Continue|a heading above unfinished games"), parts...)
}

func latestCard(env *screen.Env, game *play.Summary) widgets.Object {
	resume := func() { env.Go.Resume(game.ID) }
	return widgets.Stack(widgets.NewButton(screen.Pairing(game.White, game.Black), widgets.Card, widgets.Stack(), resume), widgets.Pad(12, 12, widgets.Row(16,
		env.Thumbnail(game.Position, 120),
		widgets.Grow(widgets.Column(2,
			widgets.NewText(against(game), widgets.Strong.Wrapped(2).Shrinking()),
			widgets.Grow(widgets.Column(0, widgets.NewText(game.Name, widgets.Detail.Shrinking()), widgets.NewText(progress(env, game), widgets.Detail.Wrapped(3)))),
			widgets.Primary(tr.T("Continue"), resume),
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
		return tr.T("{1} has not seen the result yet.", screen.Short(game.Opponent))
	}
	if position, err := rules.ParseFEN(game.Position); err == nil {
		parts = append(parts, tr.T("Move {1}", tr.Number(position.MoveNumber())))
	}
	if game.TimeControl.Timed() {
		parts = append(parts, screen.TimeControl(game.TimeControl))
	}
	return strings.Join(append(parts, screen.Day(game.Date, env.Clock.Now())), " · ")
}
