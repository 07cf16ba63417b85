package drill

import (
	"sixtyfour/internal/practice"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// Open goes through the exercises that are due, and then says what is to come.
func Open(env *screen.Env) { load(env, env.Push) }

func load(env *screen.Env, show func(*screen.Screen)) {
	var agenda practice.Agenda
	owner, from := env.Account.Profile, env.Top()
	env.Try(say.T("That did not work"), func() (err error) {
		agenda, err = env.Practice.Agenda(owner)
		return err
	}, func() {
		if env.Top() == from {
			show(next(env, &agenda))
		}
	})
}

func next(env *screen.Env, agenda *practice.Agenda) *screen.Screen {
	owner := env.Account.Profile
	for _, e := range agenda.Due {
		if position, err := rules.ParseFEN(e.FEN); err == nil {
			return newScreen(env, task{
				title: say.N("{n} exercises due", len(agenda.Due)), game: rules.NewGame(position), played: e.Played, finding: e.Finding,
				answered: func(right bool) {
					env.Try(say.T("The change could not be saved"), func() error { return env.Practice.Answer(owner, e, right) }, nil)
				},
				remove: func() { remove(env, e) },
				onward: kit.Primary(say.T("Continue"), func() { load(env, env.Replace) }),
			})
		}
	}
	title, advice := say.T("No exercises yet"), say.T("Review one of your games. Each of your mistakes that has one clear answer becomes an exercise.")
	if agenda.Later > 0 {
		title, advice = say.T("Done for now"), say.T("Exercises come back until you know them. The next is due on {1}.", screen.Moment(agenda.Next))
	} else if agenda.Known > 0 {
		title = say.T("You know them all")
	}
	picture := kit.Tile(72, kit.PiecePicture(env.Pieces, rules.Bishop.Of(rules.White)))
	body := kit.Empty(picture, title, advice, kit.Primary(say.T("Choose a game to review"), env.Go.Recordings))
	return &screen.Screen{View: env.Titled(say.T("Fix your mistakes"), env.AboveToasts(body, 0))}
}

func remove(env *screen.Env, e practice.Exercise) {
	owner, failed := env.Account.Profile, say.T("The change could not be saved")
	env.Try(failed, func() error { return env.Practice.SetRemoved(owner, e, true) }, func() {
		load(env, env.Replace)
		env.OfferUndo(say.T("The exercise is removed"), func() {
			env.Try(failed, func() error { return env.Practice.SetRemoved(owner, e, false) }, func() {
				env.Toast(say.T("The exercise is back among the others"))
			})
		})
	})
}
