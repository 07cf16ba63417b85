package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

const (
	// MaxPlies is how far into a game a review goes.
	MaxPlies = 1000
	// deepShare is the largest share of the positions that get the deeper search. From slightShare on, it is
	// only for moves that may be mistakes, so that a wild game gets more of it than a quiet one.
	deepShare, slightShare = 0.6, 0.22
	// stretchLength is how many neighbouring positions one engine searches in a row, with what it learns from each.
	stretchLength = 16
	// movesPerRound is how many doubtful moves are chosen for the deeper search before the doubts are weighed again.
	movesPerRound = 6
)

// The shares of the whole work that are done after the quick and after the deeper search.
const quickProgress, deepProgress = 0.5, 0.95

// work is a review that is being made.
type work struct {
	Review
	ctx      context.Context
	engines  []Engine
	history  []*rules.Game
	progress func(r Review, share float64)
}

// Run reviews a game, going on from what has been found before. It calls progress with
// each new result and the share of the work that is done, and returns early if ctx is cancelled.
// The result is the same for any number of engines.
func Run(
	ctx context.Context, engines []Engine, game *rules.Game, soFar Review, progress func(r Review, share float64),
) Review {
	w := work{soFar.clone(), ctx, engines, game.History()[:min(game.Plies(), MaxPlies)+1], progress}
	if w.Done || len(w.Evaluations) > len(w.history) {
		return w.Review
	}
	steps := []func(){
		w.searchAll, w.deepenDoubtful, w.deepenSacrifices, w.replaceRefuted, w.measureMargins, w.findOnlyMoves,
	}
	for _, step := range steps {
		step()
		if ctx.Err() != nil {
			return w.Review
		}
	}
	w.Done = true
	return w.Review
}

// searchAll gives each position the quick search.
func (w *work) searchAll() {
	stretches := slices.Collect(slices.Chunk(w.history[len(w.Evaluations):], stretchLength))
	search := func(e Searcher, games []*rules.Game) []Evaluation { return w.search(e, games, quickNodes) }
	shareOut(w.ctx, w.engines, stretches, search, func(_ []*rules.Game, found []Evaluation) {
		w.Evaluations = append(w.Evaluations, found...)
		w.progress(w.clone(), quickProgress*float64(len(w.Evaluations))/float64(len(w.history)))
	})
}

// search goes from the last position to the first, so that each search finds the game's later course in the
// engine's table.
func (w *work) search(e Searcher, games []*rules.Game, budget uint64) []Evaluation {
	found := make([]Evaluation, len(games))
	for i, game := range slices.Backward(games) {
		found[i] = evaluate(w.ctx, e, game, budget)
	}
	return found
}

// deepenDoubtful gives the deeper search to the moves whose marks are most in doubt.
func (w *work) deepenDoubtful() {
	budget := w.countOf(deepShare)
	for w.ctx.Err() == nil && w.deepCount() < budget {
		moves := w.doubtfulMoves()
		if len(moves) == 0 {
			return
		}
		affordable := (budget - w.deepCount() + 1) / 2 // a move has two positions
		w.deepen(moves[:min(len(moves), movesPerRound, affordable)], func() {
			share := min(float64(w.deepCount())/float64(budget), 1)
			w.progress(w.clone(), quickProgress+(deepProgress-quickProgress)*share)
		})
	}
}

// countOf returns a share of the positions, and a few more for a short game's sake.
func (w *work) countOf(share float64) int { return int(share*float64(len(w.history))) + 4 }

func (w *work) deepCount() (count int) {
	for _, e := range w.Evaluations {
		if e.Deep {
			count++
		}
	}
	return count
}

// doubtfulMoves returns the game after each move that needs the deeper search. A drop between a mistake's and a
// blunder's comes first, and a larger one before a smaller.
func (w *work) doubtfulMoves() []*rules.Game {
	least := slightDoubt
	if w.deepCount() >= w.countOf(slightShare) {
		least = seriousDoubt
	}
	var moves []*rules.Game
	distances := make([]float64, len(w.history))
	for _, game := range w.history[1:] {
		ply, drop := game.Plies(), w.possibleDrop(game)
		if drop >= least && (!w.Evaluations[ply].Deep || !w.Evaluations[ply-1].Deep) {
			moves = append(moves, game)
			distances[ply] = math.Abs(drop-(mistakeDrop+blunderDrop)/2.0) / (1 + drop/10)
		}
	}
	slices.SortStableFunc(moves, func(a, b *rules.Game) int {
		return cmp.Compare(distances[a.Plies()], distances[b.Plies()])
	})
	return moves
}

// The drops from which a move may be an inaccuracy, and a mistake.
const slightDoubt, seriousDoubt = 2.5, 7.0

// possibleDrop is a move's drop, or more if the searches so far give other grounds for doubt.
func (w *work) possibleDrop(game *rules.Game) float64 {
	const rise = 6 // no move can raise the winning chance, so the position before it was misjudged
	drop := w.drop(game)
	switch fall := fallInChance(w.Evaluations[game.Plies()-1], w.Evaluations[game.Plies()]); {
	case fall >= mistakeDrop: // even for the engine's own choice, which the next search has then refuted
		return max(drop, mistakeDrop)
	case w.Mark(game) != 0 && drop < inaccuracyDrop: // it is marked by a mate
		return mistakeDrop
	case fall <= -rise:
		return seriousDoubt
	default:
		return drop
	}
}

// deepen gives the deeper search to the positions before and after some moves, unless they have had it.
func (w *work) deepen(moves []*rules.Game, afterEach func()) {
	var tasks [][]*rules.Game
	isChosen := map[*rules.Game]bool{}
	for _, move := range moves {
		var task []*rules.Game
		for _, game := range []*rules.Game{move.Before(), move} {
			if !w.Evaluations[game.Plies()].Deep && !isChosen[game] {
				task = append(task, game)
				isChosen[game] = true
			}
		}
		tasks = append(tasks, task)
	}
	search := func(e Searcher, games []*rules.Game) []Evaluation { return w.search(e, games, deepNodes) }
	shareOut(w.ctx, w.engines, tasks, search, func(games []*rules.Game, found []Evaluation) {
		for i, game := range games {
			found[i].Deep = true
			w.Evaluations[game.Plies()] = found[i]
		}
		afterEach()
	})
}

// replaceRefuted finds a better move where the player made the engine's own choice, and the search after it has
// shown that to be a mistake. If there is none, the position was worse than it looked.
func (w *work) replaceRefuted() {
	var moves []*rules.Game
	for _, game := range w.history[1:] {
		before, after := w.Evaluations[game.Plies()-1], w.Evaluations[game.Plies()]
		if isBest(game, before) && fallInChance(before, after) >= mistakeDrop && len(otherMoves(game)) > 0 {
			moves = append(moves, game)
		}
	}
	search := func(e Searcher, game *rules.Game) Evaluation {
		return evaluateAmong(w.ctx, e, game.Before(), deepNodes, otherMoves(game))
	}
	shareOut(w.ctx, w.engines, moves, search, func(game *rules.Game, other Evaluation) {
		before, played := &w.Evaluations[game.Plies()-1], -w.Evaluations[game.Plies()].Score
		before.Score = played
		if other.Score > played {
			before.Score, before.Line = other.Score, other.Line
		}
	})
}

// measureMargins finds out how good the second best move was where a mistake was made. If it was about as good as the
// best, the mistake lies in what the move allows. If it was about as bad as the move, it lies in what that misses.
func (w *work) measureMargins() {
	before := func(game *rules.Game) *Evaluation { return &w.Evaluations[game.Plies()-1] }
	var moves []*rules.Game
	for _, game := range w.history[1:] {
		if isMistake(w.Mark(game)) {
			moves = append(moves, game)
		}
	}
	measure := func(e Searcher, game *rules.Game) engine.Score {
		return marginOf(w.ctx, e, game.Before(), *before(game))
	}
	shareOut(w.ctx, w.engines, moves, measure, func(game *rules.Game, margin engine.Score) {
		before(game).Margin = margin
	})
}

// praiseworthy returns the game after each move that is the best, is not obvious, and passes a test.
func (w *work) praiseworthy(passes func(*rules.Game) bool) (moves []*rules.Game) {
	for _, game := range w.history[1:] {
		if w.isConfirmedBest(game) && !isObvious(game) && passes(game) {
			moves = append(moves, game)
		}
	}
	return moves
}

// deepenSacrifices makes sure that they are sound.
func (w *work) deepenSacrifices() { w.deepen(w.praiseworthy(w.isSoundSacrifice), func() {}) }

// findOnlyMoves finds out which of the other good moves had no good alternative.
func (w *work) findOnlyMoves() {
	const lost = 35 // in percent; to lose slowly is no feat
	before := func(game *rules.Game) *Evaluation { return &w.Evaluations[game.Plies()-1] }
	moves := w.praiseworthy(func(game *rules.Game) bool {
		return !w.isSoundSacrifice(game) && before(game).Score.Chance() >= lost
	})
	test := func(e Searcher, game *rules.Game) bool { return isOnlyMove(w.ctx, e, game, before(game).Score) }
	shareOut(w.ctx, w.engines, moves, test, func(game *rules.Game, isOnly bool) { before(game).OnlyMove = isOnly })
}
