package play

import (
	"context"
	"hash/fnv"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

const (
	// The computer seems to think for between one and two of these.
	shortestPause = 500 * time.Millisecond
	// Without a clock it spends time as if it had paceClock left, but never more
	// than longestUntimed. With one, longestOnClock spares the battery.
	paceClock      = 40 * time.Second
	longestUntimed = 2500 * time.Millisecond
	longestOnClock = 8 * time.Second
)

// adviceLimits bound the search behind a hint or the answer to an offer.
var adviceLimits = engine.Limits{Nodes: 200_000, MoveTime: 450 * time.Millisecond}

// computer is the [Player] at one of the engine's levels.
type computer struct {
	engine engine.Searcher
	clock  clockwork.Clock
	level  engine.Level
}

func (c computer) Move(ctx context.Context, s *Snapshot) Action {
	began := c.clock.Now()
	seed := seedOf(s)
	limits := engine.Limits{Remaining: paceClock, MoveTime: longestUntimed}
	pause := shortestPause + time.Duration((seed^s.Game.Position().Hash())%uint64(shortestPause))
	if tc := s.Recording.TimeControl; tc.Timed() {
		left := max(s.Remaining(s.Turn(), began), 1)
		limits = engine.Limits{Remaining: left, Increment: tc.Increment, MoveTime: longestOnClock}
		pause = min(pause, left/60)
	}
	result := c.engine.Search(ctx, engine.Request{Game: s.Game, Level: c.level, Seed: seed, Limits: limits})
	c.waitUntil(ctx, began.Add(pause))
	if s.Game.Claim() != rules.NoReason && result.Lines[0].Score <= 0 {
		return Action{Kind: Claim, Revision: s.Revision}
	}
	return Action{Kind: Move, Revision: s.Revision, Move: result.Best()}
}

// seedOf returns a number that is the same throughout a game, so that taking a move back and playing it
// again gets the same answer.
func seedOf(s *Snapshot) uint64 {
	id := fnv.New64()
	id.Write([]byte(s.Recording.ID))
	return id.Sum64() | 1
}

// waitUntil returns early if ctx is done.
func (c computer) waitUntil(ctx context.Context, due time.Time) {
	timer := c.clock.NewTimer(c.clock.Until(due))
	defer timer.Stop()
	select {
	case <-ctx.Done():
	case <-timer.Chan():
	}
}

// score returns the engine's opinion of the game, for the side to move.
func (c computer) score(ctx context.Context, game *rules.Game) engine.Score {
	return c.engine.Search(ctx, engine.Request{Game: game, Limits: adviceLimits}).Lines[0].Score
}

// AnswerOffer accepts a draw when the computer stands clearly worse. It also accepts in an even game that has
// little play left in it, unless the other side's flag is about to fall.
func (c computer) AnswerOffer(ctx context.Context, s *Snapshot) Action {
	const worse, even = -150, 30 // centipawns
	score := c.score(ctx, s.Game)
	if s.Turn() == s.PendingOffer.By {
		score = -score
	}
	position, tc := s.Game.Position(), s.Recording.TimeControl
	playedOut := position.MoveNumber() >= 30 || position.Occupied().Count() <= 14 || position.HalfmoveClock() >= 20
	flagging := tc.Timed() && tc.Increment == 0 && s.Clocks[s.PendingOffer.By] < 5*time.Second
	isDrawish := score <= even && playedOut && !flagging
	if score <= worse || isDrawish {
		return Action{Kind: Draw, Revision: s.Revision}
	}
	return Action{Kind: Decline, Revision: s.Revision}
}
