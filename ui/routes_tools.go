package ui

import (
	"sixtyfour/internal/analysis"
	entering "sixtyfour/internal/scoresheet"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/screens/details"
	"sixtyfour/ui/internal/screens/diagram"
	"sixtyfour/ui/internal/screens/editor"
	"sixtyfour/ui/internal/screens/scoresheet"
	"sixtyfour/ui/internal/screens/study"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
)

// This file wires the tools on Home. Each opens where the player left it.

// The remembered choices.
const (
	analysisPref      = "analysis"      // the ID of a recording
	analysisPlacePref = "analysisPlace" // an [analysisPlace]
	enteringPref      = "entering"      // the ID of a recording
	setUpPref         = "setUp"         // a [rules.Setup]
)

// analysisPlace is where an analysis board was left. Its JSON form is stored.
type analysisPlace struct {
	Board recordings.ID  `json:"board"`
	Place analysis.Place `json:"place"`
}

// withRemembered opens the recording that a choice names, or else a new one, if it is gone or was never saved.
func (sh *shell) withRemembered(pref string, open func(recordings.Recording), openNew func()) {
	owner, recall := sh.user.Profile(), user.Recall(sh.user, pref, recordings.ID(""))
	read := func() (recordings.Recording, error) {
		id, _ := recall()
		r, _ := sh.services.Library.Get(owner, id)
		return r, nil
	}
	nav.LoadHere(sh.nav, "", read, func(r recordings.Recording) {
		if r.ID == "" {
			openNew()
		} else {
			open(r)
		}
	})
}

func (sh *shell) analyse() {
	resume := func(r recordings.Recording) {
		nav.LoadHere(sh.nav, "", user.Recall(sh.user, analysisPlacePref, analysisPlace{}), func(left analysisPlace) {
			if left.Board != r.ID {
				left.Place = nil
			}
			sh.showAnalysis(r, left.Place, sh.nav.Push)
		})
	}
	sh.withRemembered(analysisPref, resume, func() { sh.showAnalysis(sh.newBoard(rules.Start()), nil, sh.nav.Push) })
}

func (sh *shell) newBoard(start rules.Position) recordings.Recording {
	return analysis.NewBoard(tr.T("study.analysis"), &start, sh.device.clock.Now())
}

// showAnalysis opens a board at a place, or else at its last move, as the one that Analyse comes back to.
func (sh *shell) showAnalysis(r recordings.Recording, place analysis.Place, show func(*nav.Screen)) {
	user.Remember(sh.user, analysisPref, r.ID)
	newBoard := func() {
		sh.showAnalysis(sh.newBoard(rules.Start()), nil, sh.nav.Replace)
		sh.nav.Toast(tr.T("study.boards_are_kept"))
	}
	keep := func(left analysis.Place) { user.Remember(sh.user, analysisPlacePref, analysisPlace{r.ID, left}) }
	sh.studyAt(r, study.Start{Ply: len(r.Moves), Place: place, KeepPlace: keep, NewBoard: newBoard}, show)
}

func (sh *shell) setUpFromHome() {
	start := rules.Start()
	nav.LoadHere(sh.nav, "", user.Recall(sh.user, setUpPref, start.Setup()), sh.setUp)
}

// setUp opens the editor, and keeps what is on its board. The position then becomes an analysis board.
func (sh *shell) setUp(start rules.Setup) {
	remember := func(setup rules.Setup) { user.Remember(sh.user, setUpPref, setup) }
	deps := editor.Deps{Nav: sh.nav, Boards: sh.boards, Share: sh.share, Changed: remember}
	sh.nav.Push(editor.New(deps, start, tr.T("study.study_position"), func(p rules.Position) {
		board, owner := sh.newBoard(p), sh.user.Profile()
		if board.Start != "" {
			sh.nav.Save(tr.T("error.change_not_saved"), func() error { return sh.services.Library.Add(owner, board) }, nil)
		}
		sh.showAnalysis(board, nil, sh.nav.Replace)
	}))
}

func (sh *shell) enterGame() {
	resume := func(r recordings.Recording) { sh.showEntering(r, sh.nav.Push) }
	sh.withRemembered(enteringPref, resume, func() { sh.enterNewGame(sh.nav.Push) })
}

func (sh *shell) enterNewGame(show func(*nav.Screen)) {
	r := entering.NewGame(tr.T("scoresheet.untitled"), sh.device.clock.Now())
	user.Remember(sh.user, enteringPref, r.ID)
	sh.showEntering(r, show)
}

func (sh *shell) showEntering(r recordings.Recording, show func(*nav.Screen)) {
	deps := sh.scoresheetDeps()
	deps.AskDetails = sh.finishEntering
	deps.NewGame = func() {
		sh.enterNewGame(sh.nav.Replace)
		sh.nav.Toast(tr.T("scoresheet.saved"))
	}
	screen, err := scoresheet.Enter(deps, r)
	if err != nil {
		sh.nav.Explain(tr.T("error.recording_not_opened"), err)
		return
	}
	show(screen)
}

// finishEntering asks for an entered game's details, and then shows it on the study board.
func (sh *shell) finishEntering(r recordings.Recording, changed func(recordings.Recording)) {
	deps := sh.detailsDeps(func(edited recordings.Recording) {
		r = edited
		changed(edited)
	})
	deps.Done = func() {
		if len(r.Moves) == 0 { // the details came first, and the moves are next
			return
		}
		user.Remember(sh.user, enteringPref, recordings.ID(""))
		sh.studyAt(r, study.Start{Ply: len(r.Moves), ShowsReview: true}, sh.nav.Replace)
		sh.nav.Toast(tr.T("scoresheet.saved"))
	}
	sh.nav.Push(details.New(deps, r))
}

func (sh *shell) correctMoves(r recordings.Recording, ply int, changed func(recordings.Recording)) {
	screen, err := scoresheet.Correct(sh.scoresheetDeps(), r, ply, changed)
	if err != nil {
		sh.nav.Explain(tr.T("error.recording_not_opened"), err)
		return
	}
	sh.nav.Push(screen)
}

func (sh *shell) scoresheetDeps() scoresheet.Deps {
	return scoresheet.Deps{
		Nav:       sh.nav,
		User:      sh.user,
		Boards:    sh.boards,
		Library:   sh.services.Library,
		Clipboard: sh.device.clipboard,
	}
}

func (sh *shell) editDetails(r recordings.Recording, changed func(recordings.Recording)) {
	sh.nav.Push(details.New(sh.detailsDeps(changed), r))
}

func (sh *shell) detailsDeps(changed func(recordings.Recording)) details.Deps {
	return details.Deps{Nav: sh.nav, User: sh.user, Library: sh.services.Library, Changed: changed}
}

func (sh *shell) diagramScreen(r recordings.Recording) *nav.Screen {
	deps := diagram.Deps{Nav: sh.nav, Boards: sh.boards, Share: sh.share, SetUp: sh.setUp, EditDetails: sh.editDetails}
	return diagram.New(deps, r)
}
