package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
)

// This file has the human-like model play whole games.

// mover returns a move for a game that is not over.
type mover func(*rules.Game) rules.Move

type arena struct {
	model  humanlike.Model
	random *rand.Rand
}

func (a *arena) opponent(o humanlike.Opponent) mover {
	return func(game *rules.Game) rules.Move { return humanlike.Pick(a.model.Choices(game, o), a.random) }
}

func (a *arena) rated(rating humanlike.Rating) mover {
	return a.opponent(humanlike.Opponent{Rating: rating})
}

// capturer takes something whenever it can, and otherwise moves at random. It does not look for mates.
func (a *arena) capturer(game *rules.Game) rules.Move {
	var legal rules.MoveList
	p := game.Position()
	p.LegalMoves(&legal)
	isQuiet := func(m rules.Move) bool { return p.Captured(m) == rules.NoPiece }
	moves := slices.DeleteFunc(slices.Clone(legal.Moves()), isQuiet)
	if len(moves) == 0 {
		moves = legal.Moves()
	}
	return moves[a.random.IntN(len(moves))]
}

// level returns one of the engine's levels, with blind spots of its own for each game.
func (a *arena) level(level engine.Level) mover {
	searcher, seed := engine.New(1), uint64(1)
	return func(game *rules.Game) rules.Move {
		if game.Plies() < 2 {
			seed = a.random.Uint64() | 1
		}
		return searcher.Search(context.Background(), engine.Request{Game: game, Level: level, Seed: seed}).Best()
	}
}

// playOut plays to the end, or until a draw can be claimed.
func playOut(game *rules.Game, movers [2]mover) *rules.Game {
	for !game.Outcome().Over() && game.Claim() == rules.NoReason {
		game, _ = game.Play(movers[game.Position().Turn()](game)) // the move is legal
	}
	return game
}

// results are the first player's.
type results struct{ wins, draws, losses int }

func (r results) games() int { return r.wins + r.draws + r.losses }

func (r *results) add(outcome rules.Outcome, side rules.Color) {
	switch winner, won := outcome.Winner(); {
	case !won:
		r.draws++
	case winner == side:
		r.wins++
	default:
		r.losses++
	}
}

func (r results) String() string {
	score := (float64(r.wins) + float64(r.draws)/2) / float64(r.games())
	return fmt.Sprintf("%.0f%% (+%d =%d -%d)", 100*score, r.wins, r.draws, r.losses)
}

// match plays games from the start, with the colours changing after each.
func match(first, second mover, games int) (r results) {
	for i := range games {
		side := rules.Colors[i%2]
		var movers [2]mover
		movers[side], movers[side.Other()] = first, second
		r.add(playOut(rules.NewGame(rules.Start()), movers).Outcome(), side)
	}
	return r
}

// measureLadder prints how each rating scores against the one 200 points below it.
func measureLadder(games int) {
	a := &arena{random: rand.New(rand.NewPCG(6, 4))}
	fmt.Printf("%d against a random mover that likes captures: %v\n",
		humanlike.Lowest, match(a.rated(humanlike.Lowest), a.capturer, games))
	for rating := humanlike.Lowest + bandWidth; rating <= humanlike.Highest; rating += bandWidth {
		fmt.Printf("%d against %d: %v\n", rating, rating-bandWidth, match(a.rated(rating), a.rated(rating-bandWidth), games))
	}
}

// measureLevels prints how the engine's levels score against the ratings that they were placed at.
func measureLevels(games int) {
	a := &arena{random: rand.New(rand.NewPCG(6, 4))}
	for level := engine.Weakest; level < engine.Strongest; level++ {
		if rating := humanlike.Rating(ratings.OfLevel(level)); rating <= humanlike.Highest {
			fmt.Printf("level %d against %d: %v\n", level, rating, match(a.level(level), a.rated(rating), games))
		}
	}
}

// measureStyles prints how often each character makes the moves of its habit, beside how often a plain opponent
// of its rating would in the same positions, and how it scores against that one.
func measureStyles(games int) {
	a := &arena{random: rand.New(rand.NewPCG(6, 4))}
	for _, c := range humanlike.Characters() {
		var moves, own, plain float64
		counting := func(game *rules.Game) rules.Move {
			m := a.opponent(c.Opponent)(game)
			moves++
			if c.Style.Habit.Shows(game.Position(), m) {
				own++
			}
			for _, choice := range a.model.Choices(game, humanlike.Opponent{Rating: c.Rating}) {
				if c.Style.Habit.Shows(game.Position(), choice.Move) {
					plain += choice.Chance
				}
			}
			return m
		}
		score := match(counting, a.rated(c.Rating), games)
		fmt.Printf("%s, %d, %s: %.1f%% of moves against %.1f%%; scores %v\n",
			c.Name, c.Rating, c.Style.Habit, 100*own/moves, 100*plain/moves, score)
	}
}
