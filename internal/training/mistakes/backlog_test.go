package mistakes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

var wren = accounts.Account{Profile: profile.Guest, Name: "Wren"}

const scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"

// importGame adds a game that was played on a day of March.
func (p player) importGame(day int, white, black, moves string) OwnGame {
	p.t.Helper()
	text := fmt.Sprintf(`[Date "2026.03.%02d"] [White %q] [Black %q] %s`, day, white, black, moves)
	report, err := p.library.Import(p.t.Context(), library.Importer{Owner: profile.Guest}, strings.NewReader(text))
	testenv.Must(p.t, err)
	recording, game, err := p.replay(profile.Guest, report.Last)
	testenv.Must(p.t, err)
	return OwnGame{Recording: recording, Game: game}
}

// review stores a game's review, and nothing else.
func (p player) review(own *OwnGame) {
	p.t.Helper()
	own.Review = review.Run(p.t.Context(), review.NewEngines(), own.Game, review.Review{}, func(review.Review, float64) {})
	testenv.Must(p.t, p.library.SaveReview(profile.Guest, own.Game, own.Review))
}

func (p player) catchUp() Backlog {
	p.t.Helper()
	backlog, err := p.CatchUp(p.t.Context(), wren)
	testenv.Must(p.t, err)
	return backlog
}

func (p player) progress() Progress {
	p.t.Helper()
	progress, err := p.Progress(profile.Guest)
	testenv.Must(p.t, err)
	return progress
}

// ownNames returns the name on the player's side of each game, with the game's day.
func ownNames(games []Unreviewed) (names []string) {
	for _, game := range games {
		names = append(names, fmt.Sprint([]string{game.White, game.Black}[game.Side], " ", game.Date.Day()))
	}
	return names
}

func TestTheBacklogHasOwnGamesAndOffersFrequentNames(t *testing.T) {
	p := newcomer(t)
	p.importGame(1, "Wren", "Ash", "1. e4 *")
	p.importGame(2, "Ash", "wren", "1. d4 *")
	p.importGame(3, "Wren", "Noor", "1. e4 *") // the moves of the first
	p.importGame(4, "wren_99", "Noor", "1. c4 *")
	p.importGame(5, "Ilka", "wren_99", "1. b4 *")
	p.importGame(6, "?", "?", "1. a4 *")
	p.importGame(7, "?", "Sam", "1. h4 *")
	backlog := p.catchUp()
	if got := ownNames(backlog.Games); !slices.Equal(got, []string{"Wren 3", "wren 2"}) {
		t.Errorf("the own games are %q", got)
	}
	if len(backlog.Aliases) != 1 || !slices.Equal(ownNames(backlog.Aliases[0].Games), []string{"wren_99 5", "wren_99 4"}) {
		t.Errorf("the aliases are %+v", backlog.Aliases)
	}
}

func TestCatchingUpUsesAFinishedReviewOnce(t *testing.T) {
	p := newcomer(t)
	own := p.importGame(1, "Ash", "Wren", scholarsMate)
	p.review(&own)
	if backlog := p.catchUp(); !backlog.IsEmpty() {
		t.Errorf("the backlog is %+v", backlog)
	}
	p.wantDue(1)
	before := p.commits()
	p.catchUp()
	if p.commits() != before {
		t.Error("there was a commit")
	}
}

func TestAGameThatHasGrownNeedsAReviewAgain(t *testing.T) {
	p := newcomer(t)
	own := p.importGame(1, "Wren", "Ash", "1. e4 *")
	p.review(&own)
	p.catchUp()
	longer := p.importGame(2, "Noor", "Ilka", "1. e4 e5 *")
	own.Recording.Moves = longer.Recording.Moves
	testenv.Must(t, p.library.Save(profile.Guest, own.Recording))
	if got := ownNames(p.catchUp().Games); !slices.Equal(got, []string{"Wren 1"}) {
		t.Errorf("the games to review are %q", got)
	}
}

// releasedRecords stores a game as the first release did after the player had chosen Black in its review.
func (p player) releasedRecords() OwnGame {
	p.t.Helper()
	own := p.importGame(1, "Ash", "wren_99", scholarsMate)
	p.review(&own)
	before := own.Game.History()[5].Position()
	exercise := fmt.Sprintf(`{"fen":%q,"played":"Nf6","finding":{"s":20,"l":"g7g6 h5f3"}}`, before.FEN())
	result := fmt.Sprintf(`{"date":%q,"side":1,"accuracy":40}`, own.Recording.Date.Format("2006-01-02T15:04:05Z07:00"))
	testenv.Must(p.t, p.store.Update(func(tx *store.Tx) error {
		testenv.Must(p.t, tx.Put(exerciseKey(profile.Guest, before), []byte(exercise)))
		return tx.Put(resultKey(profile.Guest, own.Game), []byte(result))
	}))
	return own
}

func TestAReleasedExerciseGainsItsGameAndItsReason(t *testing.T) {
	p := newcomer(t)
	own := p.releasedRecords()
	first := p.firstDue()
	if first.source == nil || first.source.Recording.ID != own.Recording.ID || first.source.Game.Plies() != 6 {
		t.Errorf("the source is %+v", first.source)
	}
	if !first.task.AsksForThreat || !strings.Contains(first.task.Next.Lesson.Error(), "Qxf7#") {
		t.Errorf("the task is %+v", first.task)
	}
}

func TestAReleasedResultGainsItsExamplesAndKeepsItsSide(t *testing.T) {
	p := newcomer(t)
	own := p.releasedRecords()
	if progress := p.progress(); !slices.Equal(progress.Accuracies, []int{40}) {
		t.Errorf("at first the progress is %+v", progress)
	}
	p.catchUp()
	p.wantDue(1)
	habits := p.progress().Habits
	if side, _ := p.SideIn(profile.Guest, own.Game); side != rules.Black || len(habits) != 1 {
		t.Fatalf("the side is %v, and the habits are %+v", side, habits)
	}
	explained, err := p.Explain(t.Context(), profile.Guest, habits[0].Examples)
	if err != nil || len(explained) != 1 || explained[0].Mark != recordings.Blunder || explained[0].Game.Plies() != 6 {
		t.Fatalf("the examples are %+v: %v", explained, err)
	}
	_, err = p.library.Delete(profile.Guest, own.Recording.ID)
	testenv.Must(t, err)
	if explained, err = p.Explain(t.Context(), profile.Guest, habits[0].Examples); err != nil || len(explained) != 0 {
		t.Errorf("without the game, the examples are %+v: %v", explained, err)
	}
}
