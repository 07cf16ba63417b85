package moments

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/review"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// screen stands in for the tour's screen.
type screen struct {
	*Tour
	t     *testing.T
	loop  *jobstest.Loop
	clock *clockwork.FakeClock
	shown Snapshot
}

// newScreen opens the moment at one of a side's moves, in a reviewed game.
func newScreen(t *testing.T, moves string, side rules.Color, moveNumber int) *screen {
	game, searcher := rules.NewGame(rules.Start()), engine.New(1)
	for move := range strings.FieldsSeq(moves) {
		var err error
		game, err = game.PlayText(move)
		testenv.Must(t, err)
	}
	r := review.Run(t.Context(), review.NewEngines(), game, review.Review{}, func(review.Review, float64) {})
	all := r.Summarize(game, side, rules.Outcome{}).Moments
	first := slices.IndexFunc(all, func(m review.Moment) bool { return m.MoveNumber() == moveNumber })
	if first < 0 {
		t.Fatalf("move %d is no key moment", moveNumber)
	}
	s := &screen{t: t, loop: jobstest.New(t), clock: clockwork.NewFakeClock()}
	s.Tour = NewTour(t.Context(), all, first, Options{
		Queue: s.loop.Queue, Clock: s.clock, Engine: searcher, OnChange: func(now Snapshot) { s.shown = now },
	})
	return s
}

func (s *screen) answer(text string) {
	m, err := s.shown.Frame.Game.Position().ParseMove(text)
	testenv.Must(s.t, err)
	s.Try(m)
	s.loop.Until("the judgement", func() bool { return s.shown.Attempt.State != training.Judging })
}

// watch returns the last move and the arrows of each of so many frames.
func (s *screen) watch(frames int) (seen []string) {
	for {
		frame := s.shown.Frame
		seen = append(seen, fmt.Sprint(frame.Game.LastMove(), frame.Arrows))
		if len(seen) == frames {
			return seen
		}
		s.clock.Advance(frameTime)
		s.loop.Until("the next frame", func() bool { return s.shown.Frame.Game != frame.Game })
	}
}

func TestAMistakeAsksForItsPunishmentAndThenPlaysIt(t *testing.T) {
	s := newScreen(t, "e4 e5 Qh5 g6 Qxe5+", rules.Black, 2)
	got := s.shown.Attempt.Task.Question.Error()
	if got != "You played g6. What can White do now?" || s.shown.Frame.Arrows != nil {
		t.Fatalf("it asks %q, with the arrows %v", got, s.shown.Frame.Arrows)
	}
	s.answer("Qd1")
	if s.shown.IsTelling() {
		t.Fatal("a wrong answer gives the right one away")
	}
	s.Retry()
	s.answer("Qxe5+")
	const fork = "h5e5 [{e5 e8 false} {e5 h8 false}]"
	seen := s.watch(5)
	if seen[0] != "g7g6 [{h5 e5 false}]" || seen[1] != fork || seen[3] != "e5h8 []" || seen[4] != fork {
		t.Errorf("it plays %q", seen)
	}
	s.ShowAgain()
	if again := s.watch(1); again[0] != seen[0] {
		t.Errorf("it starts again with %q", again)
	}
}

func TestAMissedChanceAsksForTheBetterMove(t *testing.T) {
	s := newScreen(t, "e4 e5 Qh5 g6 Qd1", rules.White, 3)
	s.answer("Qd1")
	if s.shown.Attempt.State != training.Wrong {
		t.Error("the game's own mistake is accepted")
	}
	s.Tell()
	if got := s.watch(1)[0]; got != "g7g6 [{h5 e5 true}]" || IsPunished(s.shown.Moment) {
		t.Errorf("it shows %q", got)
	}
}
