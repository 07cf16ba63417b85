package humanlike

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike/network"
	"sixtyfour/rules"
)

// This file makes the second network's input: what a short search says of each move, beside the
// first network's opinion. How far players of each rating go by the search is learnt.

const (
	// Every move is searched to shallowDepth. The likeliest by sight, and the best of that search,
	// are searched on to deepDepth.
	shallowDepth, deepDepth = 2, 7
	likelyMoves, bestMoves  = 5, 2
	// unlikely is the chance by sight below which a move does not count as likely.
	unlikely = 0.02
	// mostNodes bounds each search in wild positions, and so the time for a move.
	mostNodes = 20_000
)

// searchedDepths are those whose scores are features.
var searchedDepths = [...]int{1, shallowDepth, 4, deepDepth}

var (
	calculationLayout = newLayout()

	calculatingPlayer = newPlayerGroups(calculationLayout)
	bestChance        = calculationLayout.addScale(5, 15, 30, 45, 55, 70, 85, 95)
	calculatingPly    = calculationLayout.addScale(6, 12, 20, 40, 70)
	calculatingMen    = calculationLayout.addScale(6, 10, 16, 24)
	likeliestChance   = calculationLayout.addScale(0.2, 0.35, 0.5, 0.7, 0.9)
	likeliestLoss     = calculationLayout.addScale(2, 5, 10, 20)

	chanceBySight = calculationLayout.addScale(0.002, 0.01, 0.03, 0.06, 0.12, 0.25, 0.5, 0.8)
	moveKind      = calculationLayout.add(yesNo, yesNo, yesNo) // capture, check, back
	movedRole     = calculationLayout.add(roles)
	bestReply     = calculationLayout.add(roles, anyRole, yesNo, yesNo) // role, victim, check, on the move's square
	replyIsNew    = calculationLayout.add(yesNo, 4)                     // and how far it goes
	followUp      = calculationLayout.add(anyRole, yesNo, yesNo)        // its victim, check, by the same piece
	byDepth       = newDepthGroups(calculationLayout)
)

// depthGroups describe a move's score at one depth, beside the best move's.
type depthGroups struct {
	searched, mates   *group
	chanceLost, score scale
}

func newDepthGroups(l *layout) (groups [len(searchedDepths)]depthGroups) {
	for i := range groups {
		groups[i] = depthGroups{
			searched:   l.add(yesNo, yesNo), // and whether it is the best
			mates:      l.add(yesNo, 3),
			chanceLost: l.addScale(1, 2.5, 5, 10, 15, 25, 40),
			score:      l.addScale(10, 25, 50, 100, 175, 300, 500, 900),
		}
	}
	return groups
}

// CalculationFeatures returns the number of rows that the second network needs.
func CalculationFeatures() network.Feature { return calculationLayout.size }

// Calculator searches, and makes the second network's input. The same game always gives the same input.
type Calculator struct {
	engine *engine.Engine
	scores [len(searchedDepths)]map[rules.Move]engine.Score
	best   [len(searchedDepths)]engine.Score
	lines  map[rules.Move][]rules.Move // the deepest of each move
}

// NewCalculator returns a calculator with a small engine of its own, which takes 5 MB.
func NewCalculator() *Calculator { return &Calculator{engine: engine.New(1)} }

// Calculate is given the legal moves of a game, and their chances by sight.
func (c *Calculator) Calculate(game *rules.Game, player Player, moves []rules.Move, chances []float32) network.Input {
	c.engine.Forget()
	c.scores = [len(searchedDepths)]map[rules.Move]engine.Score{}
	c.lines = map[rules.Move][]rules.Move{}
	shallow := c.search(game, moves, 0, shallowDepth)
	c.search(game, worthSearching(moves, chances, shallow), shallowDepth, deepDepth)

	best := &c.best
	*best = [len(searchedDepths)]engine.Score{}
	for i, scores := range c.scores {
		if len(scores) > 0 {
			best[i] = slices.Max(slices.Collect(maps.Values(scores)))
		} else if i > 0 {
			best[i] = best[i-1]
		}
	}
	position := game.Position()
	in := network.Input{Context: c.describeContext(position, player, moves, chances, best[len(best)-1])}
	for i, m := range moves {
		features := describeKind(chanceBySight.appendTo(nil, chances[i]), position, m)
		for depth, groups := range byDepth {
			score, searched := c.scores[depth][m]
			features = groups.appendTo(features, score, best[depth], searched)
		}
		features = describeLine(features, position, c.lines[m])
		base := float32(math.Log(float64(max(chances[i], 1e-7))))
		in.Choices = append(in.Choices, network.Choice{Features: features, Base: base})
	}
	return in
}

// loss returns the winning chance that a move of the last calculation gives away, by its deepest search.
func (c *Calculator) loss(m rules.Move) float64 {
	for depth, scores := range slices.Backward(c.scores[:]) {
		if score, searched := scores[m]; searched {
			return c.best[depth].Chance() - score.Chance()
		}
	}
	return 0
}

// search notes the scores of some moves at the depths above from, and returns the last lines, the best first.
func (c *Calculator) search(game *rules.Game, moves []rules.Move, from, to int) []engine.Line {
	note := func(result engine.Result) {
		i := slices.Index(searchedDepths[:], result.Depth)
		if i < 0 || result.Depth <= from {
			return
		}
		c.scores[i] = make(map[rules.Move]engine.Score, len(result.Lines))
		for _, line := range result.Lines {
			c.scores[i][line.Moves[0]] = line.Score
			c.lines[line.Moves[0]] = slices.Clone(line.Moves)
		}
	}
	limits := engine.Limits{Depth: to, Nodes: mostNodes}
	request := engine.Request{Game: game, Only: moves, Lines: len(moves), Limits: limits, OnDepth: note}
	request.WithoutTables = true // people do not know endings by heart
	return c.engine.Search(context.Background(), request).Lines
}

func worthSearching(moves []rules.Move, chances []float32, shallow []engine.Line) (chosen []rules.Move) {
	order := make([]int, len(moves))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(chances[b], chances[a]) })
	for _, i := range order[:min(len(order), likelyMoves)] {
		if chances[i] >= unlikely {
			chosen = append(chosen, moves[i])
		}
	}
	for _, line := range shallow[:min(len(shallow), bestMoves)] {
		if !slices.Contains(chosen, line.Moves[0]) {
			chosen = append(chosen, line.Moves[0])
		}
	}
	return chosen
}

func (c *Calculator) describeContext(
	p *rules.Position, player Player, moves []rules.Move, chances []float32, best engine.Score,
) []network.Feature {
	features := calculatingPlayer.appendTo(nil, player)
	features = bestChance.appendTo(features, float32(best.Chance()))
	features = calculatingPly.appendTo(features, float32(2*p.MoveNumber()))
	features = calculatingMen.appendTo(features, float32(p.Occupied().Count()))
	highest := slices.Max(chances)
	features = likeliestChance.appendTo(features, highest)
	if score, searched := c.scores[len(c.scores)-1][moves[slices.Index(chances, highest)]]; searched {
		features = likeliestLoss.appendTo(features, float32(best.Chance()-score.Chance()))
	}
	return features
}

func describeKind(features []network.Feature, p *rules.Position, m rules.Move) []network.Feature {
	after, _ := p.Play(m) // it is legal
	ranks := m.Lands().Rank() - m.From().Rank()
	goesBack := ranks != 0 && (ranks < 0) == (p.Turn() == rules.White)
	return append(features,
		moveKind.at(flag(p.Captured(m) != rules.NoPiece), flag(after.InCheck()), flag(goesBack)),
		movedRole.at(roleIndex(p.At(m.From()).Role())),
	)
}

// describeLine says what kind of reply and what next move a score rests on. People overlook some kinds
// more than others.
func describeLine(features []network.Feature, p *rules.Position, line []rules.Move) []network.Feature {
	if len(line) < 2 {
		return features
	}
	m, reply := line[0], line[1]
	after, _ := p.Play(m) // a line's moves are legal
	answered, _ := after.Play(reply)
	replier := after.At(reply.From())
	wasAttacked := replier.Attacks(reply.From(), p.Occupied()).Has(reply.To()) && p.At(reply.To()) == after.At(reply.To())
	features = append(features,
		bestReply.at(
			roleIndex(replier.Role()), int(after.Captured(reply).Role()), flag(answered.InCheck()), flag(reply.To() == m.To()),
		),
		replyIsNew.at(flag(!wasAttacked), distance(reply.From(), reply.To())-1),
	)
	if len(line) < 3 {
		return features
	}
	next := line[2]
	last, _ := answered.Play(next)
	victim := int(answered.Captured(next).Role())
	return append(features, followUp.at(victim, flag(last.InCheck()), flag(next.From() == m.To())))
}

func (g depthGroups) appendTo(features []network.Feature, score, best engine.Score, searched bool) []network.Feature {
	features = append(features, g.searched.at(flag(searched), flag(searched && score == best)))
	if !searched {
		return features
	}
	if moves, mates := score.MateIn(); mates {
		features = append(features, g.mates.at(flag(moves > 0), max(moves, -moves, 1)-1))
	}
	features = g.chanceLost.appendTo(features, float32(best.Chance()-score.Chance()))
	return g.score.appendTo(features, float32(best-score))
}
