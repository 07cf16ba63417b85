package ui

import (
	"sixtyfour/internal/littlegames"
	"sixtyfour/internal/training/endgames"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
	"sixtyfour/ui/internal/screens/learn"
	"sixtyfour/ui/internal/screens/little"
	"sixtyfour/ui/internal/screens/solver"
)

// This file wires the screens that the Learn tab leads to.

func (sh *shell) showLearn() { sh.nav.Reset(learn.New(sh.learnDeps())) }

func (sh *shell) learnDeps() learn.Deps {
	return learn.Deps{
		Nav:             sh.nav,
		User:            sh.user,
		Pieces:          sh.pieces,
		Share:           sh.share,
		Rand:            sh.device.rand,
		Exercises:       sh.services.Exercises,
		Puzzles:         sh.services.Puzzles,
		Today:           sh.services.Today,
		Ratings:         sh.services.Ratings,
		Lessons:         sh.services.Lessons,
		Endgames:        sh.services.Endgames,
		Repertoires:     sh.services.Repertoires,
		OpenRepertoire:  sh.openRepertoire,
		Tabs:            sh.tabs(),
		Train:           sh.train,
		OpenExercises:   func() { solver.OpenExercises(sh.solverDeps()) },
		OpenLittleGames: func() { sh.nav.Push(little.NewMenu(sh.littleDeps())) },
		OpenLesson:      sh.openLesson,
		Solve:           sh.solve,
	}
}

func (sh *shell) train() {
	sh.solve(sh.services.Today.Session(sh.user.Profile(), sh.device.rand.Uint64()))
}

func (sh *shell) solve(source series.Source) { solver.OpenSeries(sh.solverDeps(), source) }

func (sh *shell) solverDeps() solver.Deps {
	return solver.Deps{
		Nav:            sh.nav,
		User:           sh.user,
		Boards:         sh.boards,
		Exercises:      sh.services.Exercises,
		Engine:         sh.services.Engine,
		Lessons:        sh.services.Lessons,
		Practise:       sh.practise,
		OpenRecordings: sh.showRecordings,
		ReviewAll:      sh.reviewAll,
		OpenGame:       sh.openGameAt,
		Analyse:        sh.analyseLine,
		PlayOn:         sh.playOn,
	}
}

func (sh *shell) openLesson(lesson *lessons.Lesson) {
	solver.OpenLesson(sh.solverDeps(), lesson, sh.nav.Push)
}

func (sh *shell) littleDeps() little.Deps {
	return little.Deps{Nav: sh.nav, User: sh.user, Boards: sh.boards, Rand: sh.device.rand, Activity: sh.services.Activity}
}

// practise opens what a lesson leads into. A test sees that all of it exists.
func (sh *shell) practise(p lessons.LeadsTo) {
	switch {
	case p.Puzzles != "":
		learn.SolveTheme(sh.learnDeps(), puzzles.Theme(p.Puzzles))
	case p.Endgame != "":
		learn.PlayEndgame(sh.learnDeps(), endgames.ByID(endgames.ID(p.Endgame)))
	case p.LittleGame != "":
		kind, _ := littlegames.KindOf(littlegames.ID(p.LittleGame))
		little.Open(sh.littleDeps(), kind)
	default:
		sh.askComputer(nil)
	}
}
