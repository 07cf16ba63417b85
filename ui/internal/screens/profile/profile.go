// Package profile has the screens for accounts: the profile with its points and
// rating, and the ways in and out.
package profile

import (
	"errors"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/app"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// New returns the Profile tab.
func New(env *screen.Env) *screen.Screen {
	own, others := widgets.Column(20), widgets.Column(20)
	title := widgets.PageTitle(tr.T("Profile"), widgets.IconButton(widgets.GlyphSettings, tr.T("Settings"), env.Go.Settings))
	s := env.TabPage(screen.ProfileTab, title, widgets.TwoPane(own, others))
	s.OnShow = func() {
		var standing ratings.Standing
		var progress mistakes.Progress
		var ranking []app.Ranked
		owner := env.Account.Profile
		env.Try(tr.T("The profile could not be read"), func() (err error) {
			var rankingErr, progressErr error
			standing, err = env.Ratings.Standing(owner)
			ranking, rankingErr = env.People().Ranking()
			progress, progressErr = env.Exercises.Progress(owner)
			return errors.Join(err, rankingErr, progressErr)
		}, func() {
			own.Objects = []widgets.Object{widgets.Column(8, identity(env), tally(&standing))}
			others.Objects = []widgets.Object{rating(&standing), accuracy(&progress)}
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

func identity(env *screen.Env) widgets.Object {
	detail := widgets.NewText(env.Account.Login, widgets.Detail)
	buttons := widgets.EqualRow(8, widgets.Secondary(tr.T("Switch account"), func() { askLogIn(env) }), widgets.Secondary(tr.T("Log out"), func() {
		env.Try(tr.T("That did not work"), env.Accounts.LogOut, func() { env.Enter(env.Go.Profile) })
	}))
	if env.Account.IsGuest() {
		detail = widgets.NewText(tr.T("An account keeps your games and points apart from others on this phone."), widgets.Detail.Wrapped(5))
		buttons = widgets.EqualRow(8, widgets.Secondary(tr.T("Log in"), func() { askLogIn(env) }), widgets.Primary(tr.T("Register"), func() { askRegister(env) }))
	}
	name := screen.NameOf(env.Account)
	return widgets.OnCard(widgets.Pad(widgets.Margin, widgets.Margin, widgets.Column(widgets.Margin,
		widgets.Row(widgets.Margin, widgets.Avatar(name, 56), widgets.Grow(widgets.Middle(widgets.Column(2, widgets.NewText(name, widgets.Title), detail)))),
		buttons,
	)))
}

func tally(s *ratings.Standing) widgets.Object {
	figure := func(label string, n int, tone widgets.ColorRole) widgets.Object {
		return widgets.Column(0, widgets.NewText(tr.Number(n), widgets.Title.In(tone).Centered().Shrinking()), widgets.NewText(label, widgets.Detail.Centered().Shrinking()))
	}
	return widgets.OnCard(widgets.Pad(4, 12, widgets.EqualRow(0,
		figure(tr.T("Points"), s.Points, widgets.AccentText), figure(tr.T("Wins"), s.Wins, widgets.Foreground),
		figure(tr.T("Draws"), s.Draws, widgets.Foreground), figure(tr.T("Losses"), s.Losses, widgets.Foreground),
	)))
}

func rounded(x float64) string { return strconv.Itoa(int(math.Round(x))) }

func rating(s *ratings.Standing) widgets.Object {
	body := widgets.Column(8, widgets.NewText(tr.T("Finish a game without hints or takebacks to get a rating."), widgets.Body.In(widgets.Dim).Wrapped(4)))
	if s.Rated() {
		values := []int{ratings.FirstRating}
		for _, point := range s.History {
			values = append(values, point.Rating)
		}
		body.Objects = []widgets.Object{
			widgets.Row(8, widgets.NewText(rounded(s.Rating.Value), widgets.Display), widgets.Grow(widgets.NewText("± "+rounded(2*s.Rating.Deviation), widgets.Detail))),
			widgets.Plot(values, 50, 112),
			widgets.NewText(tr.T("Suggested computer level: {1}", strconv.Itoa(int(s.SuggestedLevel()))), widgets.Label.Wrapped(2)),
			widgets.NewText(tr.T("This is the app’s own scale, not a club rating."), widgets.Detail.Wrapped(3)),
		}
	}
	return widgets.Section(tr.T("Rating"), widgets.OnCard(widgets.Pad(widgets.Margin, 12, body)))
}

func accuracy(p *mistakes.Progress) widgets.Object {
	body := widgets.Column(8, widgets.Note(tr.T("Review your games to see your accuracy, and your most frequent kind of mistake.")))
	if games := len(p.Accuracies); games > 0 {
		body.Objects = []widgets.Object{
			widgets.Row(8, widgets.NewText(strconv.Itoa(p.Accuracies[games-1])+"%", widgets.Display), widgets.Grow(widgets.NewText(tr.T("in the newest game with a review"), widgets.Detail.Wrapped(2)))),
			widgets.Plot(p.Accuracies, 10, 96),
		}
	}
	if p.Times > 0 {
		habit := tr.T("{1}: once", tr.Phrase(p.Habit.Name()))
		if p.Times > 1 {
			habit = tr.N("{1}: {n} times", p.Times, tr.Phrase(p.Habit.Name()))
		}
		body.Objects = append(body.Objects, widgets.Column(0, widgets.NewText(tr.T("Your most frequent mistake"), widgets.Detail.Wrapped(2)), widgets.NewText(habit, widgets.Label.Wrapped(3))))
	}
	return widgets.Section(tr.T("Accuracy"), widgets.OnCard(widgets.Pad(widgets.Margin, 12, body)))
}

func table(env *screen.Env, ranking []app.Ranked) widgets.Object {
	line := func(style widgets.Style, place, name, rating, points string) widgets.Object {
		right := style.Shrinking()
		right.Align = fyne.TextAlignTrailing
		return widgets.Row(8, widgets.Fixed(20, 36, widgets.NewText(place, style)), widgets.Grow(widgets.NewText(name, style)),
			widgets.Fixed(68, 36, widgets.NewText(rating, right)), widgets.Fixed(64, 36, widgets.NewText(points, right)))
	}
	rows := widgets.Column(0, line(widgets.Detail, "", tr.T("Player"), tr.T("Rating"), tr.T("Points")))
	for i, r := range ranking {
		style, rating := widgets.Body, "–"
		if r.Profile == env.Account.Profile {
			style.Bold, style.Color = true, widgets.AccentText
		}
		if r.Rated() {
			rating = rounded(r.Rating.Value)
		}
		rows.Objects = append(rows.Objects, line(style, strconv.Itoa(i+1), r.Name, rating, tr.Number(r.Points)))
	}
	return widgets.Section(tr.T("On this phone"), widgets.OnCard(widgets.Pad(widgets.Margin, 4, rows)))
}
