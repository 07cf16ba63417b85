package solver

import (
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Open goes through the exercises that are due, and then says what is to come.
func Open(env *screen.Env) { load(env, env.Push) }

func load(env *screen.Env, show func(*screen.Screen)) {
	var agenda mistakes.Queue
	owner, from := env.Account.Profile, env.Top()
	env.Try(tr.T("That did not work"), func() (err error) {
		agenda, err = env.Exercises.Queue(owner)
		return err
	}, func() {
		if env.Top() == from {
			show(next(env, &agenda))
		}
	})
}

func next(env *screen.Env, agenda *mistakes.Queue) *screen.Screen {
	owner := env.Account.Profile
	for _, e := range agenda.Due {
		if position, err := rules.ParseFEN(e.FEN); err == nil {
			return newScreen(env, task{
				title: tr.N("{n} exercises due", len(agenda.Due)), game: rules.NewGame(position), played: e.Played, finding: e.Evaluation,
				answered: func(right bool) {
					env.Try(tr.T("The change could not be saved"), func() error { return env.Exercises.Answer(owner, e, right) }, nil)
				},
				remove: func() { remove(env, e) },
				onward: widgets.Primary(tr.T("Continue"), func() { load(env, env.Replace) }),
			})
		}
	}
	title, advice := tr.T("No exercises yet"), tr.T("Review one of your games. Each of your mistakes that has one clear answer becomes an exercise.")
	if agenda.Later > 0 {
		title, advice = tr.T("Done for now"), tr.T("Exercises come back until you know them. The next is due on {1}.", screen.Moment(agenda.Next))
	} else if agenda.Known > 0 {
		title = tr.T("You know them all")
	}
	picture := widgets.Tile(72, widgets.PiecePicture(env.Pieces, rules.Bishop.Of(rules.White)))
	body := widgets.Empty(picture, title, advice, widgets.Primary(tr.T("Choose a game to review"), env.Go.Recordings))
	return &screen.Screen{View: env.Titled(tr.T("Fix your mistakes"), env.AboveToasts(body, 0))}
}

func remove(env *screen.Env, e mistakes.Exercise) {
	owner, failed := env.Account.Profile, tr.T("The change could not be saved")
	env.Try(failed, func() error { return env.Exercises.SetRemoved(owner, e, true) }, func() {
		load(env, env.Replace)
		env.OfferUndo(tr.T("The exercise is removed"), func() {
			env.Try(failed, func() error { return env.Exercises.SetRemoved(owner, e, false) }, func() {
				env.Toast(tr.T("The exercise is back among the others"))
			})
		})
	})
}
