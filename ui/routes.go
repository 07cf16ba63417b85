package ui

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/internal/lichess"
	"sixtyfour/internal/play"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/screens/batch"
	"sixtyfour/ui/internal/screens/editor"
	"sixtyfour/ui/internal/screens/game"
	"sixtyfour/ui/internal/screens/home"
	"sixtyfour/ui/internal/screens/keymoments"
	"sixtyfour/ui/internal/screens/learn"
	"sixtyfour/ui/internal/screens/library"
	"sixtyfour/ui/internal/screens/lobby"
	"sixtyfour/ui/internal/screens/newgame"
	"sixtyfour/ui/internal/screens/profile"
	"sixtyfour/ui/internal/screens/settings"
	"sixtyfour/ui/internal/screens/solver"
	"sixtyfour/ui/internal/screens/study"
	"sixtyfour/ui/internal/tr"
)

// This file fills each screen's Deps: its services, and its ways to other screens.

func (sh *shell) tabs() nav.Tabs {
	return nav.Tabs{Home: sh.showHome, Learn: sh.showLearn, Recordings: sh.showRecordings, Profile: sh.showProfile}
}

func (sh *shell) showHome() {
	sh.nav.Reset(home.New(home.Deps{
		Nav:          sh.nav,
		User:         sh.user,
		Pieces:       sh.pieces,
		Games:        sh.services.Games,
		Ratings:      sh.services.Ratings,
		Today:        sh.services.Today,
		Lessons:      sh.services.Lessons,
		Tabs:         sh.tabs(),
		PlayComputer: func() { sh.askComputer(nil) },
		PlayFriend:   func() { sh.askTwoPlayers(nil) },
		PlayNearby:   func() { lobby.Open(sh.lobbyDeps()) },
		Train:        sh.train,
		ChoosePlayer: func() { profile.AskWhoIsPlaying(sh.profileDeps(sh.showHome)) },
		OpenLesson:   sh.openLesson,
		OpenClock:    sh.openClock,
		Resume:       sh.resume,
		Analyse:      sh.analyse,
		EnterGame:    sh.enterGame,
		SetUp:        sh.setUpFromHome,
	}))
}

func (sh *shell) showRecordings() { sh.nav.Reset(library.New(sh.libraryDeps())) }

func (sh *shell) libraryDeps() library.Deps {
	return library.Deps{
		Nav:         sh.nav,
		User:        sh.user,
		Pieces:      sh.pieces,
		Share:       sh.share,
		Library:     sh.services.Library,
		Exercises:   sh.services.Exercises,
		Tabs:        sh.tabs(),
		Lichess:     lichess.NewImporter(sh.device.lichess, sh.services.Store),
		KeepAwake:   sh.device.phone.KeepAwake,
		AfterImport: sh.indexGames,
		Replay:      func(r recordings.Recording) { sh.study(r, false, sh.nav.Push) },
		Review:      func(r recordings.Recording) { sh.study(r, true, sh.nav.Push) },
		SetUp:       sh.setUpAnalysis,
	}
}

func (sh *shell) showProfile() { sh.nav.Reset(profile.New(sh.profileDeps(sh.showProfile))) }

func (sh *shell) profileDeps(showTab func()) profile.Deps {
	return profile.Deps{
		Nav:          sh.nav,
		User:         sh.user,
		Share:        sh.share,
		Pieces:       sh.pieces,
		Accounts:     sh.services.Accounts,
		People:       sh.services.People(),
		Ratings:      sh.services.Ratings,
		Exercises:    sh.services.Exercises,
		Puzzles:      sh.services.Puzzles,
		Tabs:         sh.tabs(),
		OpenSettings: func() { sh.nav.Push(settings.New(sh.settingsDeps())) },
		ReviewAll:    sh.reviewAll,
		SolveTheme:   func(theme puzzles.Theme) { learn.SolveTheme(sh.learnDeps(), theme) },
		OpenGame:     sh.openGameAt,
		Return:       showTab,
	}
}

func (sh *shell) reviewAll() {
	sh.nav.Push(batch.New(batch.Deps{
		Nav:       sh.nav,
		User:      sh.user,
		Pieces:    sh.pieces,
		Library:   sh.services.Library,
		Exercises: sh.services.Exercises,
		KeepAwake: sh.device.phone.KeepAwake,

		OpenExercises: func() { solver.OpenExercises(sh.solverDeps()) },
	}))
}

func (sh *shell) openGameAt(r recordings.Recording, ply int) {
	sh.studyAt(r, study.Start{Ply: ply, ShowsReview: ply > 0}, sh.nav.Push)
}

func (sh *shell) settingsDeps() settings.Deps {
	return settings.Deps{
		Nav:       sh.nav,
		User:      sh.user,
		Pieces:    sh.pieces,
		Share:     sh.share,
		Phone:     sh.device.phone,
		Store:     sh.services.Store,
		Accounts:  sh.services.Accounts,
		Games:     sh.services.Games,
		Addresses: sh.device.addresses,
		Tabs:      sh.tabs(),
	}
}

func (sh *shell) askComputer(from *rules.Position)   { newgame.AskComputer(sh.newGameDeps(), from) }
func (sh *shell) askTwoPlayers(from *rules.Position) { newgame.AskTwoPlayers(sh.newGameDeps(), from) }

func (sh *shell) newGameDeps() newgame.Deps {
	return newgame.Deps{
		Nav:      sh.nav,
		User:     sh.user,
		Pieces:   sh.pieces,
		Accounts: sh.services.Accounts,
		Ratings:  sh.services.Ratings,
		Lessons:  sh.services.Lessons,
		Rand:     sh.device.rand,
		Edit:     sh.edit,
		Begin:    sh.begin,
		WaitForFriend: func(newGame func(string, play.Link) play.SavedGame) {
			sh.nav.Replace(lobby.Wait(sh.lobbyDeps(), newGame))
		},
	}
}

func (sh *shell) lobbyDeps() lobby.Deps {
	overHome := func(screen *nav.Screen) { // so that Back does not lead to the lobby
		sh.showHome()
		sh.nav.Push(screen)
	}
	return lobby.Deps{
		Nav:       sh.nav,
		User:      sh.user,
		Pieces:    sh.pieces,
		Share:     sh.share,
		Games:     sh.services.Games,
		System:    sh.device.phone.System(),
		KeepAwake: sh.device.phone.KeepAwake,
		Addresses: sh.device.addresses,
		Host:      func(name string) { newgame.AskHost(sh.newGameDeps(), name) },
		Begin:     func(saved play.SavedGame) { sh.play(saved, overHome) },
	}
}

// begin shows a new game in place of the screen that asked for it.
func (sh *shell) begin(saved play.SavedGame) { sh.play(saved, sh.nav.Replace) }

func (sh *shell) resume(id recordings.ID) {
	owner := sh.user.Profile()
	read := func() (play.SavedGame, error) { return sh.services.Games.Load(owner, id) }
	show := func(saved play.SavedGame) { sh.play(saved, sh.nav.Push) }
	nav.LoadHere(sh.nav, tr.T("error.game_not_opened"), read, show)
}

// play builds a game's screen, and has show put it on the stack.
func (sh *shell) play(saved play.SavedGame, show func(*nav.Screen)) {
	screen, err := game.New(game.Deps{
		Nav:       sh.nav,
		User:      sh.user,
		Boards:    sh.boards,
		Share:     sh.share,
		Games:     sh.services.Games,
		Ratings:   sh.services.Ratings,
		Books:     sh.bookEditor(),
		KeepAwake: sh.device.phone.KeepAwake,
		Begin:     sh.begin,
		Replay:    func(r recordings.Recording) { sh.study(r, false, sh.nav.Replace) },
		Review:    func(r recordings.Recording) { sh.study(r, true, sh.nav.Replace) },
	}, saved)
	if err != nil {
		sh.nav.Explain(tr.T("error.game_not_opened"), err)
		return
	}
	show(screen)
}

// study builds a recording's screen, and has show put it on the stack.
func (sh *shell) study(r recordings.Recording, startReview bool, show func(*nav.Screen)) {
	sh.studyAt(r, study.Start{BeginsReview: startReview}, show)
}

func (sh *shell) studyAt(r recordings.Recording, start study.Start, show func(*nav.Screen)) {
	if r.Diagram != "" {
		show(sh.diagramScreen(r))
		return
	}
	screen, err := study.New(study.Deps{
		Nav:          sh.nav,
		User:         sh.user,
		Boards:       sh.boards,
		Share:        sh.share,
		Library:      sh.services.Library,
		Exercises:    sh.services.Exercises,
		Engine:       sh.services.Engine,
		Repertoire:   sh.studyRepertoireDeps(),
		Explorer:     sh.studyExplorerDeps(),
		PlayComputer: sh.askComputer,
		PlayFriend:   sh.askTwoPlayers,
		SetUp:        sh.setUpAnalysis,
		TryAgain:     sh.tryAgain,
		KeyMoments:   sh.showKeyMoments,
		EditDetails:  sh.editDetails,
		CorrectMoves: sh.correctMoves,
	}, r, start)
	if err != nil {
		sh.nav.Explain(tr.T("error.recording_not_opened"), err)
		return
	}
	show(screen)
}

func (sh *shell) tryAgain(mistake *rules.Game, before review.Evaluation) {
	solver.TryAgain(sh.solverDeps(), mistake, before)
}

func (sh *shell) showKeyMoments(players string, all []review.Moment, first int) {
	deps := keymoments.Deps{Nav: sh.nav, Boards: sh.boards, Engine: sh.services.Engine, TryAgain: sh.tryAgain}
	sh.nav.Push(keymoments.New(deps, players, all, first))
}

func (sh *shell) analyseLine(line *rules.Game, ply int, side rules.Color) {
	board := analysis.BoardWith(tr.T("study.analysis"), line, side, sh.device.clock.Now())
	sh.studyAt(board, study.Start{Ply: ply}, sh.nav.Push)
}

func (sh *shell) edit(start rules.Position, label string, done func(rules.Position)) {
	sh.nav.Push(editor.New(editor.Deps{Nav: sh.nav, Boards: sh.boards, Share: sh.share}, start.Setup(), label, done))
}

// setUpAnalysis opens the editor, and then an analysis board with its position.
func (sh *shell) setUpAnalysis(start rules.Position) {
	sh.edit(start, tr.T("study.study_position"), func(p rules.Position) {
		sh.study(analysis.NewBoard(tr.T("study.analysis"), &p, sh.device.clock.Now()), false, sh.nav.Replace)
	})
}
