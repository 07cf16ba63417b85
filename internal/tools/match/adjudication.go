package main

// adjudicator ends a game early, once the engines have agreed on its result for some plies in a row.
// The zero value lets every game be played out.
type adjudicator struct {
	winningScore, winningPlies int
	levelPlies                 int // zero if no draw is given

	winning int // the plies in a row with a winning score: up for the first engine, down against it
	level   int
}

var (
	// careful hardly ever changes a result.
	careful = adjudicator{winningScore: 900, winningPlies: 8}
	// hasty saves a third of the time. It is for two builds of one engine, whose scores mean the same.
	hasty = adjudicator{winningScore: 400, winningPlies: 4, levelPlies: 10}
)

// A game counts as level from this ply on, within this score.
const levelFrom, levelScore = 60, 12

// judge takes the score of a ply, for the first engine.
func (a *adjudicator) judge(ply, score int) (v verdict, over bool) {
	if a.winningPlies == 0 {
		return verdict{}, false
	}
	switch {
	case score >= a.winningScore:
		a.winning = max(a.winning, 0) + 1
	case score <= -a.winningScore:
		a.winning = min(a.winning, 0) - 1
	default:
		a.winning = 0
	}
	a.level++
	if ply < levelFrom || max(score, -score) > levelScore {
		a.level = 0
	}
	if max(a.winning, -a.winning) >= a.winningPlies {
		return decided(a.winning > 0), true
	}
	return verdict{halfPoints: 1}, a.levelPlies > 0 && a.level >= a.levelPlies
}
