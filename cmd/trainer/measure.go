package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// This file compares the built-in human-like model with people, on games that nothing was fitted on.

// band is the ratings from its value up to bandWidth more. The lowest and the highest are open-ended.
type band humanlike.Rating

const bandWidth, lowestBand, highestBand = 200, 800, 2200

func bandOf(rating humanlike.Rating) band {
	return band(min(max(rating/bandWidth*bandWidth, lowestBand), highestBand))
}

// testMoves returns up to so many of the counted test moves for each band.
func testMoves(s peopleSettings) (map[band][]decision, error) {
	games, err := readRatedGames(s.games, s.reference)
	if err != nil {
		return nil, err
	}
	moves := map[band][]decision{}
	for _, d := range games.test {
		if b := bandOf(d.player.Rating); d.isCounted() && len(moves[b]) < s.positions {
			moves[b] = append(moves[b], d)
		}
	}
	return moves, nil
}

// habit compares how often people and the model make a kind of move, where one can be made.
type habit struct{ positions, people, model float64 }

func (h *habit) add(choices []humanlike.Candidate, played rules.Move, is func(rules.Move) bool) {
	if !slices.ContainsFunc(choices, func(c humanlike.Candidate) bool { return is(c.Move) }) {
		return
	}
	h.positions++
	if is(played) {
		h.people++
	}
	for _, c := range choices {
		if is(c.Move) {
			h.model += c.Chance
		}
	}
}

func (h habit) String() string {
	people, model := 100*h.people/h.positions, 100*h.model/h.positions
	return fmt.Sprintf("people %.0f%%, model %.0f%% of %.0f", people, model, h.positions)
}

// measureMatches prints how often the likeliest move was played, and how reliably mates and recaptures are.
func measureMatches(s peopleSettings) error {
	moves, err := testMoves(s)
	if err != nil {
		return err
	}
	var model humanlike.Model
	for _, b := range slices.Sorted(maps.Keys(moves)) {
		var mates, recaptures habit
		var times []time.Duration
		matched := 0
		for _, d := range moves[b] {
			began, played := time.Now(), d.after.LastMove()
			predicted := model.Predict(d.before(), d.player.Rating)
			times = append(times, time.Since(began))
			if predicted[0].Move == played {
				matched++
			}
			isMate, isRecapture := mateIn(d.before()), recaptureIn(d.before())
			isEither := func(c humanlike.Candidate) bool { return isMate(c.Move) || isRecapture(c.Move) }
			if slices.ContainsFunc(predicted, isEither) {
				choices := model.Choices(d.before(), humanlike.Opponent{Rating: max(d.player.Rating, humanlike.LowestFitted)})
				mates.add(choices, played, isMate)
				recaptures.add(choices, played, isRecapture)
			}
		}
		slices.Sort(times)
		count := len(times)
		fmt.Printf("%d: %.1f%% of %d; mates in one: %v; recaptures: %v; median %v, 99%% %v\n",
			b, 100*float64(matched)/float64(count), count, mates, recaptures, times[count/2], times[count*99/100])
	}
	return nil
}

func mateIn(game *rules.Game) func(rules.Move) bool {
	return func(m rules.Move) bool {
		after, err := game.Play(m)
		return err == nil && after.Position().InCheck() && after.Outcome().Reason == rules.Checkmate
	}
}

func recaptureIn(game *rules.Game) func(rules.Move) bool {
	last := game.LastMove()
	wasCapture := game.Before().Position().Captured(last) != rules.NoPiece
	return func(m rules.Move) bool { return wasCapture && m.Lands() == last.Lands() }
}

// losses sums up the winning chance that some moves give away, in points of 100.
type losses struct{ moves, total, blunders float64 }

func (l *losses) add(loss float64) {
	const blunder = 15 // as in the review
	l.moves++
	l.total += loss
	if loss >= blunder {
		l.blunders++
	}
}

// measureErrors prints how much people and the model give away in the same positions, as Stockfish judges it.
func measureErrors(s peopleSettings) error {
	const draws = 3 // of the model's moves, in each position
	moves, err := testMoves(s)
	if err != nil {
		return err
	}
	stockfish, err := uci.Start([]string{"stockfish"})
	if err != nil {
		return err
	}
	defer stockfish.Close()
	var model humanlike.Model
	random := rand.New(rand.NewPCG(6, 4))
	for _, b := range slices.Sorted(maps.Keys(moves)) {
		var people, ours losses
		for _, d := range moves[b] {
			choices := model.Choices(d.before(), humanlike.Opponent{Rating: max(d.player.Rating, humanlike.LowestFitted)})
			played := []rules.Move{d.after.LastMove()}
			for range draws {
				played = append(played, humanlike.Pick(choices, random))
			}
			lost, err := chancesLost(stockfish, d.before().Position(), played)
			if err != nil {
				return err
			}
			people.add(lost[0])
			for _, loss := range lost[1:] {
				ours.add(loss)
			}
		}
		fmt.Printf("%d: %.0f positions; mean loss: people %.2f, model %.2f; blunders: people %.1f%%, model %.1f%%\n",
			b, people.moves, people.total/people.moves, ours.total/ours.moves,
			100*people.blunders/people.moves, 100*ours.blunders/ours.moves)
	}
	return nil
}

// chancesLost returns how far each move falls short of the judge's own, at depth 9.
func chancesLost(judge *uci.Client, p *rules.Position, moves []rules.Move) ([]float64, error) {
	best, err := judge.Go(p.FEN(), nil, "depth 9")
	chances := map[string]float64{best.Move: engine.Score(best.Centipawns).Chance()}
	var lost []float64
	for _, m := range moves {
		text := p.Coordinates(m)
		if _, known := chances[text]; !known && err == nil {
			var answer uci.Answer
			answer, err = judge.Go(p.FEN(), nil, "depth 9 searchmoves "+text)
			chances[text] = engine.Score(answer.Centipawns).Chance()
		}
		lost = append(lost, max(chances[best.Move]-chances[text], 0))
	}
	return lost, err
}
