package main

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/rules"
)

// This file compares how the model and people begin a game, and how they finish one that is won.

// measureOpenings prints the commonest first moves of people, beside the model's chances for them.
func measureOpenings(s peopleSettings) error {
	games, err := readRatedGames(s.games, s.reference)
	if err != nil {
		return err
	}
	var model humanlike.Model
	start := rules.NewGame(rules.Start())
	for _, rating := range []humanlike.Rating{1000, 1500, 2000} {
		people, total := map[rules.Move]float64{}, 0.0
		for _, d := range games.test {
			if d.after.Plies() == 1 && max(d.player.Rating-rating, rating-d.player.Rating) <= bandWidth {
				people[d.after.LastMove()]++
				total++
			}
		}
		ours := map[rules.Move]float64{}
		for _, c := range model.Choices(start, humanlike.Opponent{Rating: rating}) {
			ours[c.Move] = c.Chance
		}
		commonerFirst := func(a, b rules.Move) int { return cmp.Compare(people[b], people[a]) }
		commonest := slices.SortedFunc(maps.Keys(people), commonerFirst)
		fmt.Printf("%d, %.0f games, people and model:", rating, total)
		for _, m := range commonest[:min(len(commonest), 6)] {
			fmt.Printf(" %s %.0f%% %.0f%%;", start.Position().SAN(m), 100*people[m]/total, 100*ours[m])
		}
		fmt.Println()
	}
	return nil
}

// measureWins plays on from the moment when a person first stood a rook ahead, with the model on both sides.
// People's games also end by resignation and on time, and the model's only on the board.
func measureWins(s peopleSettings) error {
	games, err := readRatedGames(s.games, s.reference)
	if err != nil {
		return err
	}
	a := &arena{random: rand.New(rand.NewPCG(6, 4))}
	people, ours := map[band]*results{}, map[band]*results{}
	for _, d := range games.test {
		b, side := bandOf(d.player.Rating), d.before().Position().Turn()
		if people[b] == nil {
			people[b], ours[b] = new(results), new(results)
		}
		if !d.isCounted() || people[b].games() >= s.positions || !isFirstRookAhead(d.before()) {
			continue
		}
		player := a.rated(max(d.player.Rating, humanlike.LowestFitted))
		people[b].add(d.outcome, side)
		ours[b].add(playOut(d.before(), [2]mover{player, player}).Outcome(), side)
	}
	for _, b := range slices.Sorted(maps.Keys(people)) {
		fmt.Printf("%d: people %v, model %v\n", b, people[b], ours[b])
	}
	return nil
}

// isFirstRookAhead reports whether the side to move is a rook ahead, and was not at any of its earlier moves.
func isFirstRookAhead(game *rules.Game) bool {
	isAhead := func(g *rules.Game) bool {
		p, lead := g.Position(), 0
		for role := rules.Pawn; role < rules.King; role++ {
			lead += role.Value() * (p.Pieces(p.Turn(), role).Count() - p.Pieces(p.Turn().Other(), role).Count())
		}
		return p.Turn() == game.Position().Turn() && lead >= rules.Rook.Value() && engine.IsCalm(p)
	}
	return isAhead(game) && !slices.ContainsFunc(game.Before().History(), isAhead)
}
