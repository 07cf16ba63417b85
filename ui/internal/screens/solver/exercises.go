package solver

import (
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// OpenExercises goes through the exercises that are due, and then says what is to come.
func OpenExercises(d Deps) { d.showNext(d.Nav.Push) }

func (d Deps) showNext(show func(*nav.Screen)) {
	owner := d.User.Profile()
	read := func() (mistakes.Queue, error) { return d.Exercises.Queue(owner) }
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), read, func(queue mistakes.Queue) { show(d.nextScreen(&queue)) })
}

func (d Deps) nextScreen(queue *mistakes.Queue) *nav.Screen {
	owner := d.User.Profile()
	for _, exercise := range queue.Due {
		task, err := exercise.Task(d.Engine)
		if err != nil {
			continue
		}
		return d.newScreen(page{
			title:  tr.N("exercise.due", len(queue.Due)),
			task:   task,
			onward: widgets.Primary(tr.T("common.continue"), func() { d.showNext(d.Nav.Replace) }),
			remove: func() { d.remove(exercise) },
			onResult: func(right bool) {
				answer := func() error { return d.Exercises.Answer(owner, exercise, right) }
				d.Nav.Save(tr.T("error.change_not_saved"), answer, nil)
			},
		})
	}
	return d.nothingDue(queue)
}

func (d Deps) nothingDue(queue *mistakes.Queue) *nav.Screen {
	title := tr.T("exercise.none_yet")
	advice := tr.T("exercise.how_to_get_some")
	switch {
	case queue.Later > 0:
		title = tr.T("exercise.done_for_now")
		advice = tr.T("exercise.next_due", format.Moment(queue.Next))
	case queue.Known > 0:
		title = tr.T("exercise.all_known")
	}
	picture := cards.Tile(d.Boards.Pieces, rules.Bishop.Of(rules.White), 72)
	body := widgets.Empty(picture, title, advice, widgets.Primary(tr.T("exercise.choose_game"), d.OpenRecordings))
	return &nav.Screen{View: d.Nav.Titled(tr.T("exercise.fix_your_mistakes"), d.Nav.AboveToasts(body, 0))}
}

func (d Deps) remove(exercise mistakes.Exercise) {
	owner := d.User.Profile()
	setRemoved := func(removed bool, done func()) {
		save := func() error { return d.Exercises.SetRemoved(owner, exercise, removed) }
		d.Nav.Save(tr.T("error.change_not_saved"), save, done)
	}
	setRemoved(true, func() {
		d.Nav.OfferUndo(tr.T("exercise.removed"), func() {
			setRemoved(false, func() { d.Nav.Toast(tr.T("exercise.brought_back")) })
		})
	})
	d.showNext(d.Nav.Replace)
}
