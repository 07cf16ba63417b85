package repertoire

import (
	"cmp"
	"context"
	"slices"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
)

// Predictor returns every legal move of a position with the chance that an opponent plays it, the likeliest first.
// It is too slow for the UI goroutine.
type Predictor func(*rules.Game) []humanlike.Candidate

// Opponents returns what people of a profile's own rating play.
func (r *Repertoires) Opponents(owner profile.ID) Predictor {
	standing, _ := ratings.New(r.store).Standing(owner) // without it, the player counts as new
	rating := min(max(humanlike.Rating(standing.Current().Value), humanlike.LowestFitted), humanlike.Highest)
	return func(game *rules.Game) []humanlike.Candidate { return r.model.Predict(game, rating) }
}

// LikelyGaps returns the likeliest replies in one position that lead out of the book. Their chances are those of the
// reply alone.
func (b *Book) LikelyGaps(game *rules.Game, predict Predictor) (gaps []Gap) {
	const least, most = 0.03, 4
	if game.Turn() == b.Side {
		return nil
	}
	for _, reply := range predict(game) {
		after, err := game.Play(reply.Move)
		if err == nil && reply.Chance >= least && len(gaps) < most && !b.Contains(after.Position()) {
			gaps = append(gaps, Gap{Game: after, Chance: reply.Chance})
		}
	}
	return gaps
}

// Gap is a reply of the other side to which the player has no move.
type Gap struct {
	// Game ends with the reply.
	Game *rules.Game
	// Chance is the share of the player's games with this colour that get there, from 0 to 1.
	Chance float64
}

const (
	// leastGap is the chance below which a gap is not worth a player's time, and leastLine that below which one move
	// order is not followed. Several of those may add up to a gap.
	leastGap, leastLine = 0.005, 0.002
	mostGaps            = 20
)

// Gaps returns the likeliest gaps, in that order. The replies at the end of a line count too.
func (b *Book) Gaps(ctx context.Context, predict Predictor) ([]Gap, error) {
	f := gapFinder{book: b, predict: predict, predicted: map[uint64][]humanlike.Candidate{}}
	if !b.IsEmpty() {
		f.follow(ctx, Start(), 1)
	}
	gaps := slices.DeleteFunc(f.gaps, func(g Gap) bool { return g.Chance < leastGap })
	slices.SortStableFunc(gaps, func(x, y Gap) int { return cmp.Compare(y.Chance, x.Chance) })
	return gaps[:min(len(gaps), mostGaps)], ctx.Err()
}

type gapFinder struct {
	book      *Book
	predict   Predictor
	predicted map[uint64][]humanlike.Candidate
	gaps      []Gap
}

// follow shares the chance of reaching a game among its next moves. The player's own are all as likely.
func (f *gapFinder) follow(ctx context.Context, game *rules.Game, chance float64) {
	if chance < leastLine || ctx.Err() != nil || Repeats(game) || game.Outcome().Over() {
		return
	}
	if game.Turn() == f.book.Side {
		next := f.book.Next(game)
		if len(next) == 0 {
			f.note(game, chance)
		}
		for _, after := range next {
			f.follow(ctx, after, chance/float64(len(next)))
		}
		return
	}
	hash := game.Position().Hash()
	if f.predicted[hash] == nil {
		f.predicted[hash] = f.predict(game)
	}
	for _, reply := range f.predicted[hash] {
		if after, err := game.Play(reply.Move); err == nil {
			f.follow(ctx, after, chance*reply.Chance)
		}
	}
}

// note counts a position once, however many move orders reach it.
func (f *gapFinder) note(game *rules.Game, chance float64) {
	hash := game.Position().Hash()
	i := slices.IndexFunc(f.gaps, func(g Gap) bool { return g.Game.Position().Hash() == hash })
	if i < 0 {
		i, f.gaps = len(f.gaps), append(f.gaps, Gap{Game: game})
	}
	f.gaps[i].Chance += chance
}

// Repeats reports whether a game has been in its position before.
func Repeats(game *rules.Game) bool {
	hash := game.Position().Hash()
	for earlier := game.Before(); earlier != nil; earlier = earlier.Before() {
		if earlier.Position().Hash() == hash {
			return true
		}
	}
	return false
}
