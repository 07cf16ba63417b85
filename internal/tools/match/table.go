package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"time"

	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// verdict is one game's result for the first engine.
type verdict struct {
	halfPoints int
	forfeit    string // what the offender did, if the game was not played out
	offender   int
}

// table is a pair of running engines. A nil one is the random mover.
type table struct {
	settings
	players [2]*uci.Client
}

func newTable(s settings) *table {
	t := &table{settings: s}
	for i, spec := range s.engines {
		parts := strings.Split(spec, ",")
		command := strings.Fields(parts[0])
		if len(command) == 0 {
			log.Fatal("an engine's command is empty")
		}
		if spec == "random" {
			continue
		}
		player, err := uci.Start(command, parts[1:]...)
		if err != nil {
			log.Fatal(err)
		}
		t.players[i] = player
	}
	return t
}

func (t *table) close() {
	for _, player := range t.players {
		if player != nil {
			player.Close()
		}
	}
}

func (t *table) playPair(opening *rules.Game) [2]verdict {
	return [2]verdict{t.play(opening, rules.White), t.play(opening, rules.Black)}
}

// play plays one game, the first engine having the given colour. Draws are claimed for the engines.
func (t *table) play(game *rules.Game, first rules.Color) verdict {
	for _, player := range t.players {
		if player != nil {
			if err := player.NewGame(); err != nil {
				log.Fatal(err)
			}
		}
	}
	clocks := [2]time.Duration{t.base, t.base}
	referee := t.adjudicator
	for !game.Outcome().Over() && game.Claim() == rules.NoReason {
		turn := game.Position().Turn()
		mover := int(turn ^ first) // 0 for the first engine, and 1 for the second
		began := time.Now()
		answer := t.ask(t.players[mover], game, clocks)
		clocks[turn] -= time.Since(began)
		if clocks[turn] < 0 && t.nodes == 0 {
			return forfeitBy(mover, "out of time")
		}
		clocks[turn] += t.increment
		next, err := game.PlayText(answer.Move)
		if err != nil {
			return forfeitBy(mover, fmt.Sprintf("%v in %s", err, game.Position().FEN()))
		}
		game = next
		score := answer.Centipawns
		if turn != first {
			score = -score
		}
		if v, over := referee.judge(game.Plies(), score); over {
			return v
		}
	}
	winner, won := game.Outcome().Winner()
	if !won {
		return verdict{halfPoints: 1}
	}
	return decided(winner == first)
}

func decided(firstEngineWins bool) verdict {
	if firstEngineWins {
		return verdict{halfPoints: 2}
	}
	return verdict{halfPoints: 0}
}

func forfeitBy(offender int, cause string) verdict {
	v := decided(offender != 0)
	v.forfeit = cause
	v.offender = offender
	return v
}

func (t *table) ask(player *uci.Client, game *rules.Game, clocks [2]time.Duration) uci.Answer {
	if player == nil {
		var legal rules.MoveList
		game.Position().LegalMoves(&legal)
		return uci.Answer{Move: legal.Moves()[rand.IntN(len(legal.Moves()))].String()}
	}
	history := game.History()
	start := history[0].Position()
	var moves []string
	for _, node := range history[1:] {
		moves = append(moves, start.Coordinates(node.LastMove()))
	}
	limits := fmt.Sprintf("wtime %d btime %d winc %[3]d binc %[3]d",
		clocks[rules.White].Milliseconds(), clocks[rules.Black].Milliseconds(), t.increment.Milliseconds())
	if t.nodes > 0 {
		limits = fmt.Sprint("nodes ", t.nodes)
	}
	answer, err := player.Go(start.FEN(), moves, limits)
	if err != nil {
		log.Fatal(err)
	}
	return answer
}
