package ui

import (
	"sixtyfour/internal/play"
	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/screens/editor"
	"sixtyfour/ui/internal/screens/game"
	"sixtyfour/ui/internal/screens/home"
	libraryscreen "sixtyfour/ui/internal/screens/library"
	"sixtyfour/ui/internal/screens/profile"
	"sixtyfour/ui/internal/screens/settings"
	"sixtyfour/ui/internal/screens/solver"
	"sixtyfour/ui/internal/screens/study"
	"sixtyfour/ui/internal/tr"
)

// routes implements [screen.Routes].
type routes struct{ env *screen.Env }

func (r routes) Home()                             { r.env.Reset(home.New(r.env)) }
func (r routes) Recordings()                       { r.env.Reset(libraryscreen.List(r.env)) }
func (r routes) Profile()                          { r.env.Reset(profile.New(r.env)) }
func (r routes) Settings()                         { r.env.Push(settings.New(r.env)) }
func (r routes) PlayComputer(from *rules.Position) { game.AskComputer(r.env, from) }
func (r routes) PlayFriend(from *rules.Position)   { game.AskTwoPlayers(r.env, from) }

func (r routes) PlayNearby() { game.AskNearby(r.env) }

func (r routes) Begin(record play.SavedGame) {
	next, err := game.New(r.env, record)
	if err != nil {
		r.env.Explain(tr.T("The game could not be started"), err)
		return
	}
	if record.Link.Nearby() { // the way here is of no more use
		r.Home()
		r.env.Push(next)
		return
	}
	r.env.Replace(next)
}

func (r routes) Resume(id recordings.ID) {
	owner := r.env.Account.Profile
	screen.Open(r.env, tr.T("The game could not be opened"),
		func() (play.SavedGame, error) { return r.env.Games.Load(owner, id) },
		func(record play.SavedGame) (*screen.Screen, error) { return game.New(r.env, record) })
}

func (r routes) Playback(recording recordings.Recording) (*screen.Screen, error) {
	return study.New(r.env, recording, false)
}

func (r routes) Review(recording recordings.Recording) (*screen.Screen, error) {
	return study.New(r.env, recording, true)
}

func (r routes) Exercises() { solver.Open(r.env) }

func (r routes) TryAgain(mistake *rules.Game, before review.Evaluation) {
	r.env.Push(solver.TryAgain(r.env, mistake, before))
}

func (r routes) Edit(start rules.Position, label string, done func(rules.Position)) {
	r.env.Push(editor.New(r.env, start, label, done))
}

func (r routes) SetUp(start rules.Position) {
	r.Edit(start, tr.T("Study this position"), func(p rules.Position) {
		blank := recordings.Recording{ID: recordings.NewID(), Name: tr.T("Analysis"), Date: r.env.Clock.Now()}
		if fen := p.FEN(); fen != rules.StartFEN {
			blank.Start = fen
		}
		if next, err := r.Playback(blank); err != nil {
			r.env.Explain(tr.T("That did not work"), err)
		} else {
			r.env.Replace(next)
		}
	})
}
