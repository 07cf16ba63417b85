package engine

import (
	"context"
	"slices"
	"testing"

	"sixtyfour/rules"
)

// heldService returns a service whose searches report their seed as they start, and then wait to be
// released or cancelled. A released one has depth 1.
func heldService() (s *Service, started chan uint64, release chan struct{}) {
	s, started, release = NewService(), make(chan uint64), make(chan struct{})
	held := searchFunc(func(ctx context.Context, r Request) Result {
		started <- r.Seed
		select {
		case <-release:
			return Result{Depth: 1}
		case <-ctx.Done():
			return Result{}
		}
	})
	s.engine = func() Searcher { return held }
	return s, started, release
}

func TestAGamesMoveGoesBeforeAnalysis(t *testing.T) {
	const analysis, move = 1, 2
	s, started, release := heldService()
	results := make(chan Result, 2)
	go func() { results <- s.ForAnalysis().Search(t.Context(), Request{Seed: analysis}) }()
	order := []uint64{<-started}
	go func() { results <- s.ForGames().Search(t.Context(), Request{Seed: move}) }()
	for range 2 {
		order = append(order, <-started)
		release <- struct{}{}
		if result := <-results; result.Depth != 1 {
			t.Errorf("an interrupted search was returned after %v", order)
		}
	}
	if !slices.Equal(order, []uint64{analysis, move, analysis}) {
		t.Errorf("the searches started in the order %v", order)
	}
}

func TestACancelledSearchDoesNotWaitForItsTurn(t *testing.T) {
	s, started, release := heldService()
	defer close(release)
	go s.ForGames().Search(t.Context(), Request{})
	<-started
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	game := rules.NewGame(rules.Start())
	if best := s.ForAnalysis().Search(cancelled, Request{Game: game}).Best(); !game.Position().IsLegal(best) {
		t.Errorf("it returned %v", best)
	}
}
