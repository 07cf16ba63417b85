package ui

import (
	"sixtyfour/rules"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/screens/newgame"
	"sixtyfour/ui/internal/screens/repertoire"
	"sixtyfour/ui/internal/screens/study"
)

// This file wires the repertoire's screens, and the study board's ways to them.

func (sh *shell) openRepertoire() { sh.nav.Push(repertoire.New(sh.repertoireDeps())) }

func (sh *shell) bookEditor() books.Editor {
	return books.Editor{Nav: sh.nav, User: sh.user, Repertoires: sh.services.Repertoires}
}

func (sh *shell) repertoireDeps() repertoire.Deps {
	return repertoire.Deps{
		Editor:      sh.bookEditor(),
		Boards:      sh.boards,
		Share:       sh.share,
		Rand:        sh.device.rand,
		Engine:      sh.services.Engine,
		Solve:       sh.solve,
		Analyse:     sh.analyseLine,
		Explore:     sh.exploreFromStart,
		OpenNames:   sh.explorerDeps().OpenNames,
		Prepare:     sh.explorerDeps().Prepare,
		AskCodePage: sh.libraryDeps().AskCodePage,
	}
}

func (sh *shell) studyRepertoireDeps() study.RepertoireDeps {
	return study.RepertoireDeps{
		Editor:   sh.bookEditor(),
		Open:     func(side rules.Color, line *rules.Game) { repertoire.OpenBoard(sh.repertoireDeps(), side, line) },
		Practise: func(position *rules.Position) { repertoire.Practise(sh.repertoireDeps(), position) },
	}
}

func (sh *shell) playOn(from *rules.Position, side rules.Color) {
	newgame.AskComputerAs(sh.newGameDeps(), from, side)
}
