package analysis

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/app"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/engine/enginetest"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// student stands in for the study screen.
type student struct {
	*Session
	t        *testing.T
	loop     *jobstest.Loop
	clock    *clockwork.FakeClock
	services *app.Services
	shown    Snapshot
	leave    context.CancelFunc
}

func study(t *testing.T, text string) *student {
	t.Helper()
	db := store.New(t.TempDir())
	t.Cleanup(func() { testenv.Must(t, db.Close()) })
	s := &student{t: t, loop: jobstest.New(t), clock: clockwork.NewFakeClock()}
	s.services = app.New(db, s.clock)
	for r, err := range pgn.Read(strings.NewReader(text)) {
		testenv.Must(t, err)
		r.ID = "game"
		testenv.Must(t, s.services.Library.Add(profile.Guest, r))
		s.open(r)
	}
	return s
}

func (s *student) open(r recordings.Recording) {
	ctx, leave := context.WithCancel(s.t.Context())
	session, err := New(ctx, r, Options{
		Queue:          s.loop.Queue,
		Clock:          s.clock,
		Engine:         enginetest.Quick{Searcher: engine.New(1)},
		ReviewEngines:  func() []review.Engine { return []review.Engine{enginetest.Quick{Searcher: engine.New(1)}} },
		Library:        s.services.Library,
		Exercises:      s.services.Exercises,
		Account:        accounts.Account{Profile: profile.Guest},
		OnChange:       func(snapshot Snapshot) { s.shown = snapshot },
		OnError:        func(what *i18n.Phrase, err error) { s.t.Errorf("%v: %v", what, err) },
		OnChangedLater: func() { s.Reload() },
	})
	testenv.Must(s.t, err)
	s.Session, s.leave = session, leave
	s.SetVisible(true)
	s.loop.Settle()
}

func (s *student) play(moves string) {
	s.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := s.shown.Game().Position().ParseMove(text)
		testenv.Must(s.t, err)
		s.Play(m)
	}
}

func (s *student) wantStored(want string) {
	s.t.Helper()
	s.loop.Settle()
	r, err := s.services.Library.Get(profile.Guest, "game")
	testenv.Must(s.t, err)
	text, err := pgn.Append(nil, &r)
	testenv.Must(s.t, err)
	if !strings.HasSuffix(string(text), "\n"+want+"\n\n") {
		s.t.Errorf("the library has %s\nwant %s", text, want)
	}
}

func (s *student) awaitPly(ply int) {
	s.t.Helper()
	s.loop.Until(fmt.Sprint("ply ", ply), func() bool { return s.shown.Game().Plies() == ply })
}

const played = `[White "Wren"] [Black "Ash"] `

func TestAnAnalysisBoardKeepsEveryMove(t *testing.T) {
	s := study(t, "1. e4 *")
	s.open(recordings.Recording{ID: "game"})
	s.play("d4 d5")
	s.wantStored("1. d4 d5 *")
	undo := s.Cut()
	s.wantStored("1. d4 *")
	undo()
	s.wantStored("1. d4 d5 *")
	s.awaitPly(2)
}

func TestAnUndoWorksAfterLeaving(t *testing.T) {
	s := study(t, played+"1. e4 (1. d4) 1-0")
	s.play("d4")
	undo := s.DeleteSideLine()
	s.wantStored("1. e4 1-0")
	s.leave()
	undo()
	s.wantStored("1. e4 (1. d4) 1-0")
}

func TestACommentKeepsItsCommands(t *testing.T) {
	s := study(t, played+"1. e4 {[%eval 0.3] Old} 1-0")
	s.Step(1)
	if s.shown.Comment() != "Old" || s.shown.CanCut() || !s.shown.ShowsOutcome() {
		t.Errorf("at the end of a played game it shows %+v", s.shown)
	}
	s.SetComment("New")
	s.wantStored("1. e4 {[%eval 0.3] New} 1-0")
}

func TestAutoplayFollowsItsSpeedAndStopsOutOfSight(t *testing.T) {
	s := study(t, "1. e4 e5 2. Nf3 Nc6 *")
	s.ToggleAutoplay()
	s.NextSpeed()
	s.clock.Advance(time.Second / 2)
	s.awaitPly(2)
	s.SetVisible(false)
	if s.shown.Playing {
		t.Error("it plays on")
	}
}

func TestClocks(t *testing.T) {
	s := study(t, `[TimeControl "180"] 1. e4 {[%clk 0:02:50]} e5 {[%clk 0:02:40]} *`)
	s.Step(1)
	white, _ := s.shown.Clock(rules.White)
	black, _ := s.shown.Clock(rules.Black)
	if white != 170*time.Second || black != 180*time.Second {
		t.Errorf("the clocks are %v and %v", white, black)
	}
}

func TestTheEnginesLinesAreOfTheCursorsPosition(t *testing.T) {
	s := study(t, "1. f3 e5 2. g4 *")
	s.SetEngine(true)
	s.Seek(3)
	s.loop.Until("the lines", func() bool { return s.shown.Engine.Finished })
	best := s.shown.Game().Position().SAN(s.shown.Engine.Best())
	if chance, _ := s.shown.WhiteChance(); best != "Qh4#" || len(s.shown.Engine.Lines) != 3 || chance > 0.1 {
		t.Errorf("the best move is %s, and White's chance %v", best, chance)
	}
	s.SetEngine(false)
	if _, known := s.shown.WhiteChance(); known {
		t.Error("the lines outlast the engine")
	}
}

func TestAReviewIsKeptAndGivesTheChosenSideExercises(t *testing.T) {
	s := study(t, played+`[FEN "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"] 1... Rb3 2. Ra2!? Rb1# 0-1`)
	s.SetReviewWanted(true)
	s.loop.Until("the review", func() bool { return s.shown.Review.Done })
	s.wantParagraphs("1… Rb3?? 2. Ra2?? Rb1#!")
	if next := s.shown.NextMistake(); next != 1 {
		t.Errorf("the next mistake is at ply %d", next)
	}
	if s.PickSide(rules.Black); !s.shown.Flipped {
		t.Error("the chosen side is not at the bottom")
	}
	s.PickSide(rules.White)
	s.open(s.shown.Recording)
	queue, err := s.services.Exercises.Queue(profile.Guest)
	testenv.Must(t, err)
	if state := s.shown.Review; !state.Done || !state.SideKnown || state.Exercises != 1 {
		t.Errorf("opened again, the review is %+v", state)
	}
	if len(queue.Due) != 1 || queue.Due[0].Played != "Ra2" {
		t.Errorf("the exercises are %+v", queue.Due)
	}
}

func TestAnUndoBringsBackOnlyItsOwnSideLine(t *testing.T) {
	s := study(t, played+"1. e4 (1. d4) (1. c4) 1-0")
	s.play("d4")
	undoFirst := s.DeleteSideLine()
	s.play("c4")
	s.DeleteSideLine()
	undoFirst()
	s.wantStored("1. e4 (1. d4) 1-0")
}

func TestAnUndoReachesTheGameThatWasOpenedAgain(t *testing.T) {
	s := study(t, played+"1. e4 (1. d4) 1-0")
	s.play("d4")
	undo := s.DeleteSideLine()
	s.leave()
	s.open(s.shown.Recording)
	s.Step(1)
	undo()
	s.loop.Settle()
	s.SetComment("Best")
	s.wantStored("1. e4 {Best} (1. d4) 1-0")
}

func TestAReviewGoesWithItsMainLineAndComesBackWithAnUndo(t *testing.T) {
	s := study(t, `[FEN "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"] 1... Rb3 2. Ra2 Rb1# *`)
	s.SetReviewWanted(true)
	s.loop.Until("the review", func() bool { return s.shown.Review.Done })
	s.PickSide(rules.White)
	line := s.shown.MainLine
	wantKept := func(want bool) {
		t.Helper()
		s.loop.Settle()
		found, err := s.services.Library.Review(profile.Guest, line)
		testenv.Must(t, err)
		queue, err := s.services.Exercises.Queue(profile.Guest)
		testenv.Must(t, err)
		_, hasAccuracy := s.services.Exercises.SideIn(profile.Guest, line)
		if found.Done != want || hasAccuracy != want || (len(queue.Due) == 1) != want {
			t.Fatalf("review: %v, accuracy: %v, exercises: %d", found.Done, hasAccuracy, len(queue.Due))
		}
	}
	s.Seek(2)
	undo := s.Cut()
	wantKept(false)
	undo()
	wantKept(true)

	testenv.Must(t, s.services.Library.Add(profile.Guest, recordings.Recording{
		ID: "twin", Start: s.shown.Recording.Start, Moves: s.shown.Recording.Moves,
	}))
	s.Cut()
	wantKept(true)
}

func TestTheOrientationTagComesBeforeThePlayersSide(t *testing.T) {
	for tag, wantFlipped := range map[string]bool{"black": true, "White": false, "sideways": true} {
		s := study(t, played+`[Orientation "`+tag+`"] 1. f3 e5 2. g4 Qh4# 0-1`)
		if s.shown.Flipped != (tag == "black") {
			t.Errorf("with %q a stranger's game is flipped: %v", tag, s.shown.Flipped)
		}
		s.turnTo(rules.Black)
		if s.now.Flipped != wantFlipped {
			t.Errorf("with %q Black's own game is flipped: %v", tag, s.now.Flipped)
		}
	}
}

func TestAnUndoDoesNotLengthenAPlayedGame(t *testing.T) {
	s := study(t, played+"1. e4 (1. d4) (1. e4 e5) 1-0")
	s.play("d4")
	s.DeleteSideLine()()
	s.wantStored("1. e4 (1. d4) (1. e4 e5) 1-0")
}
