package humanlike

import (
	"cmp"
	"math"
	"slices"

	"sixtyfour/rules"
)

// Opponent is someone whom the model plays as.
type Opponent struct {
	Rating Rating
	Style  Style
}

// The prediction also holds the model's own doubt, so to draw from it as it is would err more than people
// do, and the more so the stronger they are. sharpen makes up for that in two ways: it favours the likelier
// moves, and from carefulFrom up it favours those that the search likes. `trainer errors` and `trainer ladder`
// chose the numbers. The first moves stay as varied as people's.
func sharpen(game *rules.Game, candidates []Candidate, rating Rating) {
	const lowestPower, highestPower, carefulFrom, highestCare = 1.04, 1.24, 2000, 0.1
	const openingMoves, openingMen = 4, 28
	if p := game.Position(); p.MoveNumber() <= openingMoves && p.Occupied().Count() >= openingMen {
		takeEarlyGift(p, candidates, rating)
		return
	}
	power := lowestPower + (highestPower-lowestPower)*shareAbove(rating, LowestFitted)
	care := highestCare * math.Pow(shareAbove(rating, carefulFrom), 2)
	for i, c := range candidates {
		candidates[i].Chance = math.Pow(c.Chance, power) * math.Exp(-care*c.loss)
	}
	normalize(candidates)
}

// takeEarlyGift makes a mate or a free piece in the first moves likelier. Such positions are too rare in the fitted
// games, so the model alone would go on with its opening too often.
func takeEarlyGift(p *rules.Position, candidates []Candidate, rating Rating) {
	const leastCare, moreCare, noticeable = 0.05, 0.15, 10 // the last is in points of winning chance
	best := slices.MinFunc(candidates, func(a, b Candidate) int { return cmp.Compare(a.loss, b.loss) })
	if after, _ := p.Play(best.Move); p.Captured(best.Move) == rules.NoPiece && !after.InCheck() {
		return
	}
	care := leastCare + moreCare*shareAbove(rating, LowestFitted)
	for i, c := range candidates {
		candidates[i].Chance *= math.Exp(-care * max(c.loss-noticeable, 0))
	}
	normalize(candidates)
}

// shareAbove is 0 up to a rating, and rises to 1 at the highest.
func shareAbove(rating, from Rating) float64 {
	return float64(min(max(rating, from), Highest)-from) / float64(Highest-from)
}

// Choices returns the moves that an opponent chooses from, the likeliest first, or none if the game has
// no legal move. [Pick] draws one.
func (m *Model) Choices(game *rules.Game, o Opponent) []Candidate {
	candidates := m.Predict(game, o.Rating)
	if len(candidates) == 0 {
		return nil
	}
	if mustFinish(game, o.Rating) {
		return []Candidate{{Move: m.finish(game), Chance: 1}}
	}
	sharpen(game, candidates, o.Rating)
	if o.Rating < LowestFitted {
		playAsBeginner(game.Position(), candidates, o.Rating)
	}
	o.Style.apply(game, candidates)
	sortByChance(candidates)
	return candidates
}
