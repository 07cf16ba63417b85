package engine

import (
	"context"
	"sync"

	"sixtyfour/rules"
)

// Searcher is anything that searches as an [Engine] does.
type Searcher interface {
	Search(context.Context, Request) Result
}

// serviceTableMB keeps the app's engine, with its one thread, at about 22 MB.
const serviceTableMB = 16

// Service shares one engine between a game and analysis. A game's search goes first: it interrupts
// any analysis, which starts again afterwards. It is safe for concurrent use.
type Service struct {
	engine func() Searcher
	turn   chan struct{} // full while a search runs

	mu           sync.Mutex
	gamesWaiting int
	interrupt    context.CancelFunc // stops the latest analysis
}

// NewService returns a service. Its engine takes no memory until the first search.
func NewService() *Service {
	return &Service{
		engine:    sync.OnceValue(func() Searcher { return New(serviceTableMB) }),
		turn:      make(chan struct{}, 1),
		interrupt: func() {},
	}
}

type searchFunc func(context.Context, Request) Result

func (f searchFunc) Search(ctx context.Context, r Request) Result { return f(ctx, r) }

// ForGames returns the searcher for a live game's moves and hints.
func (s *Service) ForGames() Searcher { return searchFunc(s.searchForGame) }

// ForAnalysis returns the searcher for everything that can wait.
func (s *Service) ForAnalysis() Searcher { return searchFunc(s.searchForAnalysis) }

func (s *Service) searchForGame(ctx context.Context, r Request) Result {
	s.mu.Lock()
	s.gamesWaiting++
	s.interrupt()
	s.mu.Unlock()

	hasTurn := s.takeTurn(ctx)

	s.mu.Lock()
	s.gamesWaiting--
	s.mu.Unlock()
	if !hasTurn {
		return anyLegalMove(r)
	}
	defer s.endTurn()
	return s.engine().Search(ctx, r)
}

func (s *Service) searchForAnalysis(ctx context.Context, r Request) Result {
	for s.takeTurn(ctx) {
		result, interrupted := s.searchUntilInterrupted(ctx, r)
		s.endTurn()
		if !interrupted {
			return result
		}
	}
	return anyLegalMove(r)
}

func (s *Service) searchUntilInterrupted(ctx context.Context, r Request) (result Result, interrupted bool) {
	attempt, interrupt := context.WithCancel(ctx)
	defer interrupt()
	s.mu.Lock()
	s.interrupt = interrupt
	gameWaits := s.gamesWaiting > 0
	s.mu.Unlock()
	if gameWaits {
		return Result{}, true
	}
	result = s.engine().Search(attempt, r)
	return result, attempt.Err() != nil && ctx.Err() == nil
}

// takeTurn waits until no other search runs. It returns false if ctx is done first.
func (s *Service) takeTurn(ctx context.Context) bool {
	select {
	case s.turn <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s *Service) endTurn() { <-s.turn }

// anyLegalMove is the result of a search that was cancelled before it began.
func anyLegalMove(r Request) Result {
	moves := r.Only
	if len(moves) == 0 {
		var legal rules.MoveList
		r.Game.Position().LegalMoves(&legal)
		moves = legal.Moves()
	}
	if len(moves) == 0 {
		return Result{}
	}
	return Result{Lines: []Line{{Moves: []rules.Move{moves[0]}}}}
}
