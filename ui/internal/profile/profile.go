// Package profile has the screens for accounts: the profile with its points and
// rating, and the ways in and out.
package profile

import (
	"errors"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/practice"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// New returns the Profile tab.
func New(env *screen.Env) *screen.Screen {
	own, others := kit.Column(20), kit.Column(20)
	title := kit.PageTitle(say.T("Profile"), kit.IconButton(kit.GlyphSettings, say.T("Settings"), env.Go.Settings))
	s := env.TabPage(screen.ProfileTab, title, kit.Spread(own, others))
	s.OnShow = func() {
		var standing accounts.Standing
		var progress practice.Progress
		var ranking []accounts.Ranked
		owner := env.Account.Profile
		env.Try(say.T("The profile could not be read"), func() (err error) {
			var rankingErr, progressErr error
			standing, err = env.Accounts.Standing(owner)
			ranking, rankingErr = env.Accounts.Ranking()
			progress, progressErr = env.Practice.Progress(owner)
			return errors.Join(err, rankingErr, progressErr)
		}, func() {
			own.Objects = []kit.Object{kit.Column(8, identity(env), tally(&standing))}
			others.Objects = []kit.Object{rating(&standing), accuracy(&progress)}
			if len(ranking) > 0 {
				others.Objects = append(others.Objects, table(env, ranking))
			}
			if !env.Account.IsGuest() {
				others.Objects = append(others.Objects, management(env))
			}
			s.View.Refresh()
		})
	}
	return s
}

func identity(env *screen.Env) kit.Object {
	detail := kit.NewText(env.Account.Login, kit.Detail)
	buttons := kit.Even(8, kit.Secondary(say.T("Switch account"), func() { askLogIn(env) }), kit.Secondary(say.T("Log out"), func() {
		env.Try(say.T("That did not work"), env.Accounts.LogOut, func() { env.Enter(env.Go.Profile) })
	}))
	if env.Account.IsGuest() {
		detail = kit.NewText(say.T("An account keeps your games and points apart from others on this phone."), kit.Detail.Wrapped(5))
		buttons = kit.Even(8, kit.Secondary(say.T("Log in"), func() { askLogIn(env) }), kit.Primary(say.T("Register"), func() { askRegister(env) }))
	}
	name := screen.NameOf(env.Account)
	return kit.OnCard(kit.Pad(kit.Margin, kit.Margin, kit.Column(kit.Margin,
		kit.Row(kit.Margin, kit.Avatar(name, 56), kit.Grow(kit.Middle(kit.Column(2, kit.NewText(name, kit.Title), detail)))),
		buttons,
	)))
}

func tally(s *accounts.Standing) kit.Object {
	figure := func(label string, n int, tone kit.Tone) kit.Object {
		return kit.Column(0, kit.NewText(say.Number(n), kit.Title.In(tone).Centered().Shrinking()), kit.NewText(label, kit.Detail.Centered().Shrinking()))
	}
	return kit.OnCard(kit.Pad(4, 12, kit.Even(0,
		figure(say.T("Points"), s.Points, kit.AccentInk), figure(say.T("Wins"), s.Wins, kit.Ink),
		figure(say.T("Draws"), s.Draws, kit.Ink), figure(say.T("Losses"), s.Losses, kit.Ink),
	)))
}

func rounded(x float64) string { return strconv.Itoa(int(math.Round(x))) }

func rating(s *accounts.Standing) kit.Object {
	body := kit.Column(8, kit.NewText(say.T("Finish a game without hints or takebacks to get a rating."), kit.Body.In(kit.Dim).Wrapped(4)))
	if s.Rated() {
		values := []int{accounts.FirstRating}
		for _, point := range s.History {
			values = append(values, point.Rating)
		}
		body.Objects = []kit.Object{
			kit.Row(8, kit.NewText(rounded(s.Rating.Value), kit.Display), kit.Grow(kit.NewText("± "+rounded(2*s.Rating.Deviation), kit.Detail))),
			kit.Plot(values, 50, 112),
			kit.NewText(say.T("Suggested computer level: {1}", strconv.Itoa(int(s.SuggestedLevel()))), kit.Label.Wrapped(2)),
			kit.NewText(say.T("This is the app’s own scale, not a club rating."), kit.Detail.Wrapped(3)),
		}
	}
	return kit.Section(say.T("Rating"), kit.OnCard(kit.Pad(kit.Margin, 12, body)))
}

func accuracy(p *practice.Progress) kit.Object {
	body := kit.Column(8, kit.Note(say.T("Review your games to see your accuracy, and your most frequent kind of mistake.")))
	if games := len(p.Accuracies); games > 0 {
		body.Objects = []kit.Object{
			kit.Row(8, kit.NewText(strconv.Itoa(p.Accuracies[games-1])+"%", kit.Display), kit.Grow(kit.NewText(say.T("in the newest game with a review"), kit.Detail.Wrapped(2)))),
			kit.Plot(p.Accuracies, 10, 96),
		}
	}
	if p.Times > 0 {
		habit := say.T("{1}: once", say.Phrase(p.Habit.Name()))
		if p.Times > 1 {
			habit = say.N("{1}: {n} times", p.Times, say.Phrase(p.Habit.Name()))
		}
		body.Objects = append(body.Objects, kit.Column(0, kit.NewText(say.T("Your most frequent mistake"), kit.Detail.Wrapped(2)), kit.NewText(habit, kit.Label.Wrapped(3))))
	}
	return kit.Section(say.T("Accuracy"), kit.OnCard(kit.Pad(kit.Margin, 12, body)))
}

func table(env *screen.Env, ranking []accounts.Ranked) kit.Object {
	line := func(style kit.Style, place, name, rating, points string) kit.Object {
		right := style.Shrinking()
		right.Align = fyne.TextAlignTrailing
		return kit.Row(8, kit.Fixed(20, 36, kit.NewText(place, style)), kit.Grow(kit.NewText(name, style)),
			kit.Fixed(68, 36, kit.NewText(rating, right)), kit.Fixed(64, 36, kit.NewText(points, right)))
	}
	rows := kit.Column(0, line(kit.Detail, "", say.T("Player"), say.T("Rating"), say.T("Points")))
	for i, r := range ranking {
		style, rating := kit.Body, "–"
		if r.Profile == env.Account.Profile {
			style.Bold, style.Tone = true, kit.AccentInk
		}
		if r.Rated() {
			rating = rounded(r.Rating.Value)
		}
		rows.Objects = append(rows.Objects, line(style, strconv.Itoa(i+1), r.Name, rating, say.Number(r.Points)))
	}
	return kit.Section(say.T("On this phone"), kit.OnCard(kit.Pad(kit.Margin, 4, rows)))
}
