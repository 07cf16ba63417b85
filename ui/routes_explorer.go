package ui

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screens/explorer"
	"sixtyfour/ui/internal/screens/study"
	"sixtyfour/ui/internal/tr"
)

// This file wires the study board's Explorer tab, and the screens around it.

func (sh *shell) explorerDeps() explorer.Deps {
	return explorer.Deps{
		Nav:            sh.nav,
		User:           sh.user,
		Pieces:         sh.pieces,
		Library:        sh.services.Library,
		Explorer:       sh.services.Explorer,
		Repertoires:    sh.services.Repertoires,
		OpenGame:       func(r recordings.Recording, ply int) { sh.studyAt(r, study.Start{Ply: ply}, sh.nav.Push) },
		ShowRecordings: sh.showRecordings,
		Explore:        sh.explore,
	}
}

func (sh *shell) studyExplorerDeps() study.ExplorerDeps {
	screens := sh.explorerDeps()
	return study.ExplorerDeps{
		Explorer:      sh.services.Explorer,
		Ratings:       sh.services.Ratings,
		AskCollection: screens.AskCollection,
		AskFilter:     screens.AskFilter,
		ListGames:     screens.ListGames,
		OpenNames:     screens.OpenNames,
		Prepare:       screens.Prepare,
	}
}

// explore opens a new board at the end of a line, with the Explorer tab.
func (sh *shell) explore(line *rules.Game, side rules.Color, games *exploring.Choice) {
	board := analysis.BoardWith(tr.T("study.analysis"), line, side, sh.device.clock.Now())
	sh.studyAt(board, study.Start{Ply: line.Plies(), Explores: true, Games: games}, sh.nav.Push)
}

func (sh *shell) exploreFromStart() { sh.explore(rules.NewGame(rules.Start()), rules.White, nil) }

// indexGames has new games indexed before the explorer is opened. After a failure, it does that itself.
func (sh *shell) indexGames() {
	queue, owner := sh.nav.Jobs, sh.user.Profile()
	queue.Background(func() { _ = sh.services.Explorer.Update(queue.Context(), owner) })
}
