// Package learn has the Learn tab, which leads to all training, and the menus of the puzzles.
package learn

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"sixtyfour/internal/art"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
	"sixtyfour/internal/training/today"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the Learn tab's screens need, and where they can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Pieces    *art.Pieces
	Share     *share.Sharer
	Rand      *rand.Rand
	Exercises *mistakes.Exercises
	Puzzles   *solving.Puzzles
	Today     *today.Training

	Tabs                 nav.Tabs
	Train, OpenExercises func()
	Solve                func(series.Source)
}

// overview is what the tab shows of the user.
type overview struct {
	today     today.Overview
	progress  solving.Progress
	exercises mistakes.Queue
}

// New returns the Learn tab.
func New(d Deps) *nav.Screen {
	first, second := widgets.Column(0), widgets.Column(0)
	screen := d.Nav.TabPage(d.Tabs, nav.LearnTab, widgets.PageTitle(tr.T("tab.learn")), widgets.TwoPane(first, second))
	screen.OnBackground = func(background bool) {
		if !background { // it may be a new day
			d.Nav.Reshow()
		}
	}
	screen.OnShow = func(ctx context.Context) {
		nav.Load(ctx, d.Nav, tr.T("error.profile_not_read"), d.readOverview(), func(o overview) {
			first.Objects = []widgets.Object{cards.Today(o.today, d.Train)}
			second.Objects = []widgets.Object{
				widgets.Section(tr.T("learn.practise"), d.puzzlesEntry(&o.progress), d.exercisesEntry(&o.exercises)),
			}
			screen.View.Refresh()
		})
	}
	return screen
}

func (d Deps) readOverview() func() (overview, error) {
	owner := d.User.Profile()
	return func() (o overview, err error) {
		var progressErr, exercisesErr error
		o.today, err = d.Today.Overview(owner)
		o.progress, progressErr = d.Puzzles.Progress(owner)
		o.exercises, exercisesErr = d.Exercises.Queue(owner)
		return o, errors.Join(err, progressErr, exercisesErr)
	}
}

func (d Deps) puzzlesEntry(progress *solving.Progress) widgets.Object {
	detail := tr.T("puzzle.subtitle")
	if progress.Tried > 0 {
		detail = tr.T("puzzle.rated", strconv.Itoa(progress.Value()))
	}
	if _, weak := progress.StrongAndWeak(); len(weak) > 0 {
		detail += " · " + tr.T("puzzle.weakest", tr.Phrase(weak[0].Name()))
	}
	open := func() { d.Nav.Push(d.puzzlesMenu()) }
	return cards.Entry(d.Pieces, rules.Queen.Of(rules.Black), tr.T("puzzle.title"), detail, open)
}

func (d Deps) exercisesEntry(queue *mistakes.Queue) widgets.Object {
	detail := tr.T("home.exercises_subtitle")
	if len(queue.Due) > 0 {
		detail = tr.N("exercise.due", len(queue.Due))
	} else if queue.Later > 0 {
		detail = tr.T("exercise.done_for_now")
	}
	return cards.Entry(d.Pieces, rules.Bishop.Of(rules.White), tr.T("exercise.fix_your_mistakes"), detail, d.OpenExercises)
}
