// Package profile has the screens for accounts: the profile with its points and
// rating, what to work on, who is playing, everyone's progress, and the ways in and out.
package profile

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strconv"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/app"
	"sixtyfour/internal/art"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/solving"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the profile's screens need, and where they can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Share     *share.Sharer
	Pieces    *art.Pieces
	Accounts  *accounts.Accounts
	People    app.People
	Ratings   *ratings.Ratings
	Exercises *mistakes.Exercises
	Puzzles   *solving.Puzzles

	Tabs                    nav.Tabs
	OpenSettings, ReviewAll func()
	SolveTheme              func(puzzles.Theme)
	// Return shows afresh the tab that the user came from, after a change of player.
	Return func()
	// OpenGame shows a recording at a ply, with its review.
	OpenGame func(r recordings.Recording, ply int)
}

// figures is what the tab shows at once.
type figures struct {
	standing ratings.Standing
	progress mistakes.Progress
	puzzles  solving.Progress
	ranking  []app.Ranked
}

// caughtUp is what the tab shows once the games have been looked through, which may take longer.
type caughtUp struct {
	backlog  mistakes.Backlog
	progress mistakes.Progress
}

type tab struct {
	Deps
	figures
	backlog       mistakes.Backlog
	screen        *nav.Screen
	first, second *fyne.Container
}

// New returns the Profile tab.
func New(d Deps) *nav.Screen {
	t := &tab{Deps: d, first: widgets.Column(20), second: widgets.Column(20)}
	settings := widgets.IconButton(widgets.GlyphSettings, tr.T("settings.title"), d.OpenSettings)
	title := widgets.PageTitle(tr.T("profile.title"), settings)
	t.screen = d.Nav.TabPage(d.Tabs, nav.ProfileTab, title, widgets.TwoPane(t.first, t.second))
	t.screen.OnShow = t.load
	return t.screen
}

func (t *tab) load(ctx context.Context) {
	owner := t.User.Profile()
	read := func() (f figures, err error) {
		var rankingErr, progressErr, puzzlesErr error
		f.standing, err = t.Ratings.Standing(owner)
		f.ranking, rankingErr = t.People.Ranking()
		f.progress, progressErr = t.Exercises.Progress(owner)
		f.puzzles, puzzlesErr = t.Puzzles.Progress(owner)
		return f, errors.Join(err, rankingErr, progressErr, puzzlesErr)
	}
	nav.Load(ctx, t.Nav, tr.T("error.profile_not_read"), read, func(f figures) {
		t.figures = f
		t.render()
		t.catchUp(ctx)
	})
}

func (t *tab) catchUp(ctx context.Context) {
	player := t.User.Account
	read := func() (caughtUp, error) {
		backlog, _ := t.Exercises.CatchUp(ctx, player) // the Recordings tab says why games cannot be listed
		progress, err := t.Exercises.Progress(player.Profile)
		return caughtUp{backlog, progress}, err
	}
	nav.Load(ctx, t.Nav, tr.T("error.profile_not_read"), read, func(c caughtUp) {
		if !reflect.DeepEqual(c, caughtUp{t.backlog, t.progress}) {
			t.backlog, t.progress = c.backlog, c.progress
			t.render()
		}
	})
}

func (t *tab) render() {
	hasPlayers := len(t.ranking) > 0
	family := widgets.Menu(widgets.MenuItem(widgets.GlyphPlot, tr.T("family.title"), t.showFamily))
	family.Hidden = !hasPlayers
	top := widgets.Column(8, t.identity(hasPlayers), family, tally(&t.standing))
	t.first.Objects = []widgets.Object{top, t.workOn(&t.progress, &t.backlog)}
	t.second.Objects = []widgets.Object{t.puzzleThemes(&t.puzzles), rating(&t.standing), accuracy(&t.progress)}
	if !t.User.Account.IsGuest() {
		t.second.Add(t.management())
	}
	if hasPlayers {
		t.second.Add(t.rankingTable(t.ranking))
	}
	t.screen.View.Refresh()
}

func tally(s *ratings.Standing) widgets.Object {
	figure := func(label string, n int, color widgets.ColorRole) widgets.Object {
		return widgets.Column(0,
			widgets.NewText(tr.Number(n), widgets.Title.In(color).Centered().Shrinking()),
			widgets.NewText(label, widgets.Detail.Centered().Shrinking()),
		)
	}
	return widgets.OnCard(widgets.Pad(4, 12, widgets.EqualRow(0,
		figure(tr.T("profile.points"), s.Points, widgets.AccentText),
		figure(tr.T("profile.wins"), s.Wins, widgets.Foreground),
		figure(tr.T("profile.draws"), s.Draws, widgets.Foreground),
		figure(tr.T("profile.losses"), s.Losses, widgets.Foreground),
	)))
}

func rounded(x float64) string { return strconv.Itoa(int(math.Round(x))) }

func rating(s *ratings.Standing) widgets.Object {
	body := widgets.Column(8, widgets.NewText(tr.T("profile.how_to_get_rating"), widgets.Body.In(widgets.Dim).Wrapped(6)))
	if s.Rated() {
		values := []int{s.StartRating()}
		for _, point := range s.History {
			values = append(values, point.Rating)
		}
		value := widgets.NewText(rounded(s.Rating.Value), widgets.Display)
		margin := widgets.NewText("± "+rounded(2*s.Rating.Deviation), widgets.Detail)
		provisional := widgets.NewText(tr.T("profile.rating_is_provisional"), widgets.Body.Wrapped(5))
		provisional.Hidden = !s.IsProvisional()
		body.Objects = []widgets.Object{
			widgets.Row(8, value, widgets.Grow(margin)),
			provisional,
			widgets.Plot(values, 50, 112),
			widgets.NewText(format.GoodMatch(s), widgets.Label.Wrapped(2)),
			widgets.NewText(tr.T("profile.rating_is_near_lichess"), widgets.Detail.Wrapped(5)),
		}
	}
	return widgets.Section(tr.T("profile.rating"), widgets.OnCard(widgets.Pad(widgets.Margin, 12, body)))
}

// accuracy is empty until a game has been reviewed.
func accuracy(p *mistakes.Progress) widgets.Object {
	games := len(p.Accuracies)
	if games == 0 {
		return widgets.Stack()
	}
	newest := widgets.NewText(strconv.Itoa(p.Accuracies[games-1])+"%", widgets.Display)
	caption := widgets.NewText(tr.T("profile.in_newest_review"), widgets.Detail.Wrapped(2))
	body := widgets.Column(8, widgets.Row(8, newest, widgets.Grow(caption)), widgets.Plot(p.Accuracies, 10, 96))
	return widgets.Section(tr.T("profile.accuracy"), widgets.OnCard(widgets.Pad(widgets.Margin, 12, body)))
}

func (d Deps) rankingTable(ranking []app.Ranked) widgets.Object {
	line := func(style widgets.Style, place, name, rating, points string) widgets.Object {
		right := style.Shrinking()
		right.Align = fyne.TextAlignTrailing
		return widgets.Row(8,
			widgets.Fixed(24, 36, widgets.NewText(place, style.Shrinking())),
			widgets.Grow(widgets.NewText(name, style)),
			widgets.Fixed(68, 36, widgets.NewText(rating, right)),
			widgets.Fixed(64, 36, widgets.NewText(points, right)),
		)
	}
	heading := line(widgets.Detail, "", tr.T("profile.player"), tr.T("profile.rating"), tr.T("profile.points"))
	rows := widgets.Column(0, heading)
	for i, r := range ranking {
		style, rating := widgets.Body, "–"
		if r.Profile == d.User.Profile() {
			style.Bold, style.Color = true, widgets.AccentText
		}
		if r.Rated() {
			rating = rounded(r.Rating.Value)
		}
		rows.Objects = append(rows.Objects, line(style, strconv.Itoa(i+1), r.Name, rating, tr.Number(r.Points)))
	}
	return widgets.Section(tr.T("account.on_this_phone"), widgets.OnCard(widgets.Pad(widgets.Margin, 4, rows)))
}
