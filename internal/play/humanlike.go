package play

import (
	"context"
	"math/rand/v2"

	"sixtyfour/internal/humanlike"
	"sixtyfour/rules"
)

// humanlikePlayer is the [Player] that moves like a person of some rating. It answers offers as the engine does.
type humanlikePlayer struct {
	computer
	model    *humanlike.Model
	opponent humanlike.Opponent
}

func (h humanlikePlayer) Move(ctx context.Context, s *Snapshot) Action {
	const movesToKeepTimeFor = 40
	began := h.clock.Now()
	random := rand.New(rand.NewPCG(seedOf(s), s.Game.Position().Hash()+uint64(s.Game.Plies())))
	choices := h.model.Choices(s.Game, h.opponent)
	action := Action{Kind: Move, Revision: s.Revision, Move: humanlike.Pick(choices, random)}
	if s.Game.Claim() != rules.NoReason && h.score(ctx, s.Game) <= 0 {
		action = Action{Kind: Claim, Revision: s.Revision}
	}
	pause := humanlike.ThinkingTime(s.Game, choices, random)
	if s.Recording.TimeControl.Timed() {
		pause = min(pause, s.Remaining(s.Turn(), began)/movesToKeepTimeFor)
	}
	h.waitUntil(ctx, began.Add(pause))
	return action
}
