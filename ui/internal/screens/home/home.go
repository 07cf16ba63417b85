// Package home has the first screens: the splash, the menu and the games in progress.
package home

import (
	"cmp"
	"context"
	"strings"

	"sixtyfour/internal/art"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/internal/training/today"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the first screens need, and where they can go.
type Deps struct {
	Nav     *nav.Navigator
	User    *user.Current
	Pieces  *art.Pieces
	Games   *play.Games
	Ratings *ratings.Ratings
	Today   *today.Training
	Lessons *lessons.Records

	Tabs                                 nav.Tabs
	PlayComputer, PlayFriend, PlayNearby func()
	Train, ChoosePlayer                  func()
	OpenClock                            func()
	OpenLesson                           func(*lessons.Lesson)
	Resume                               func(recordings.ID)
	Analyse, EnterGame, SetUp            func()
}

// overview is what the menu shows of the user.
type overview struct {
	standing ratings.Standing
	today    today.Overview
	course   lessons.Progress
	// lesson is the next one of a beginner who is learning the rules, and else nil.
	lesson   *lessons.Lesson
	games    []play.Summary
	damaged  int
	gamesErr error
}

// earned returns the player's points, or the lessons' stars if those are all that they have.
func (o *overview) earned() string {
	if o.standing.Points == 0 && o.course.Stars() > 0 {
		return tr.N("lesson.stars", o.course.Stars())
	}
	return tr.N("common.points_short", o.standing.Points)
}

// New returns the menu.
func New(d Deps) *nav.Screen {
	resume, pill, training := widgets.Stack(), widgets.Stack(), widgets.Stack()
	resume.Hide()
	lastRow := widgets.Stack()
	lastRow.Hide()
	training.Add(cards.Today(today.FirstOverview(), d.Train)) // so that the menu does not move when it is read
	computer := widgets.Stack(d.computerEntry(&ratings.Standing{}))
	king, rook := rules.King.Of(rules.White), rules.Rook.Of(rules.White)
	withFriends := widgets.EqualRow(8,
		d.smallEntry(king, tr.T("two_players.title"), d.PlayFriend),
		d.smallEntry(rook, tr.T("nearby.title"), d.PlayNearby),
	)
	menu, tools := widgets.Section(tr.T("home.new_game"), computer, withFriends), d.tools()
	// A low screen has room for only one card beside the menu, and a game in progress comes first.
	besideMenu := widgets.Column(12, resume, training, tools)
	column := widgets.Column(12, training, resume, menu, tools, lastRow)
	body := widgets.ColumnOrTwoPane(column, besideMenu, widgets.Column(8, menu, lastRow))
	screen := d.Nav.TabPage(d.Tabs, nav.PlayTab, widgets.PageTitle("Sixty-Four", pill), body)
	screen.OnBackground = func(background bool) {
		if !background { // it may be a new day
			d.Nav.Reshow()
		}
	}
	screen.OnShow = func(ctx context.Context) {
		jobs.Load(ctx, d.Nav.Jobs, d.readOverview(), func(o overview, _ error) {
			pill.Objects = []widgets.Object{d.accountPill(o.earned())}
			computer.Objects = []widgets.Object{d.computerEntry(&o.standing)}
			training.Objects = []widgets.Object{d.trainingCard(&o)}
			resume.Objects = []widgets.Object{d.continueSection(o.games, o.damaged)}
			widgets.SetVisible(resume, len(o.games)+o.damaged > 0)
			lastRow.Objects = []widgets.Object{d.allGamesButton(len(o.games))}
			widgets.SetVisible(lastRow, len(o.games) == 1)
			before := tools.Position()
			screen.View.Refresh()
			if tools.Position() != before { // a game in progress has pushed them down
				d.Nav.Moved(besideMenu, menu)
			}
			if o.gamesErr != nil {
				d.Nav.Explain(tr.T("error.games_not_listed"), o.gamesErr)
			}
		})
	}
	return screen
}

// readOverview returns a job that reads as much as it can. A store that fails shows in gamesErr.
func (d Deps) readOverview() func() (overview, error) {
	owner := d.User.Profile()
	return func() (o overview, _ error) {
		o.standing, _ = d.Ratings.Standing(owner)
		o.today, _ = d.Today.Overview(owner)
		o.course, _ = d.Lessons.Progress(owner)
		if o.standing.IsBeginner() {
			o.lesson = o.course.NextInTheRules()
		}
		o.games, o.damaged, o.gamesErr = d.Games.List(owner)
		return o, nil
	}
}

// trainingCard offers the day's puzzles, unless the player is a beginner who is still learning the rules. Someone who
// may not know them is offered the first lesson too.
func (d Deps) trainingCard(o *overview) widgets.Object {
	if o.lesson != nil {
		return cards.NextLesson(d.Pieces, &o.course, o.lesson, func() { d.OpenLesson(o.lesson) })
	}
	if hasHabit := o.today.Days >= 2; hasHabit || o.course.IsBegun() || !o.standing.IsBeginner() {
		return cards.Today(o.today, d.Train)
	}
	begin := func() { d.OpenLesson(lessons.Builtin().Lessons()[0]) }
	return cards.Today(o.today, d.Train, widgets.Secondary(tr.T("home.new_to_chess"), begin))
}

func (d Deps) computerEntry(player *ratings.Standing) widgets.Object {
	detail := tr.T("home.computer_subtitle")
	if player.Rated() || player.Guess != 0 {
		detail = format.GoodMatch(player)
	}
	return cards.Entry(d.Pieces, rules.Knight.Of(rules.Black), tr.T("computer.title"), detail, d.PlayComputer)
}

// smallEntry returns a card that shares its row with another.
func (d Deps) smallEntry(piece rules.Piece, title string, open func()) widgets.Object {
	text := widgets.NewText(title, widgets.Label.Wrapped(2).Shrinking())
	row := widgets.Row(8, cards.Tile(d.Pieces, piece, 36), widgets.Grow(text))
	return widgets.NewButton(title, widgets.Card, widgets.Inset(10, 10, 6, 10, row), open)
}

func (d Deps) accountPill(earned string) widgets.Object {
	const mostWidth = 140
	name := d.User.Name()
	texts := widgets.Middle(widgets.Column(0,
		widgets.NewText(name, widgets.Label.Shrinking()),
		widgets.NewText(earned, widgets.Style{Size: 12, Color: widgets.Dim}.Shrinking()),
	))
	picture := cards.PictureOf(d.Pieces, d.User.Account, 36)
	row := widgets.Inset(6, 0, 16, 0, widgets.Row(8, picture, widgets.Grow(texts)))
	face := widgets.Stack(widgets.NewPanel(widgets.Card, widgets.TouchSize/2), row)
	button := widgets.NewButton(tr.T("home.profile_of", name), widgets.Clear, face, d.ChoosePlayer)
	return widgets.Fixed(min(widgets.WidthOf(face)+1, mostWidth), widgets.TouchSize, button)
}

// continueSection leads to the list only if that has more to show. The list of a single game is there to delete it,
// and can wait at the foot of the menu.
func (d Deps) continueSection(games []play.Summary, damaged int) widgets.Object {
	section := widgets.Column(8)
	if len(games) > 0 {
		section.Add(d.latestCard(&games[0]))
	}
	if len(games) > 1 {
		section.Add(d.allGamesButton(len(games)))
	}
	if damaged > 0 {
		section.Add(cards.DamageNote(damaged))
	}
	return section
}

func (d Deps) allGamesButton(count int) widgets.Object {
	label := tr.T("home.all_games_in_progress", tr.Number(count))
	text := widgets.NewText(label, widgets.Body.Wrapped(2))
	row := widgets.Row(8, widgets.Grow(text), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	return widgets.NewButton(label, widgets.Card, widgets.Pad(12, 0, row), func() { d.Nav.Push(d.inProgress()) })
}

func (d Deps) latestCard(game *play.Summary) widgets.Object {
	label, players := tr.T("common.continue"), format.Pairing(game.White, game.Black)
	texts := widgets.Column(0,
		widgets.NewText(label, widgets.Label.In(widgets.AccentText)),
		widgets.NewText(cmp.Or(game.Opponent, players), widgets.Strong.Wrapped(2).Shrinking()),
		widgets.NewText(d.progress(game), widgets.Detail.Wrapped(4)),
	)
	arrow := widgets.NewIcon(widgets.GlyphNext, widgets.Dim)
	row := widgets.Row(12, cards.Thumbnail(d.Pieces, game.Position, 64), widgets.Grow(widgets.Middle(texts)), arrow)
	return widgets.NewButton(label, widgets.Card, widgets.Pad(12, 10, row), func() { d.Resume(game.ID) })
}

// progress returns "Move 8 · 10+5 · Today".
func (d Deps) progress(game *play.Summary) string {
	if game.Outcome.Over() {
		return tr.T("nearby.result_not_seen", format.Short(game.Opponent))
	}
	var parts []string
	if position, err := rules.ParseFEN(game.Position); err == nil {
		parts = append(parts, tr.T("home.move_number", tr.Number(position.MoveNumber())))
	}
	if game.TimeControl.Timed() {
		parts = append(parts, format.TimeControl(game.TimeControl))
	}
	return strings.Join(append(parts, format.Day(game.Date, d.Nav.Clock.Now())), " · ")
}
