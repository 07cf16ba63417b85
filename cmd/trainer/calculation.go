package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/humanlike/network"
	"sixtyfour/rules"
)

// example is a move with the second network's input for it.
type example struct {
	Input  network.Input
	Played int
}

// fitCalculation fits the second network, on games that the first has not seen.
func fitCalculation(s peopleSettings) error {
	examples, err := calculatedExamples(s)
	if err != nil {
		return err
	}
	heldOut, fitted := examples[:len(examples)/10], examples[len(examples)/10:]
	random := rand.New(rand.NewPCG(6, 4))
	net := network.New(humanlike.CalculationFeatures(), random)
	learner := network.NewLearner(net, random)
	for epoch := range s.epochs {
		shuffle(fitted, random)
		for i := range fitted {
			done := float64(epoch*len(fitted)+i) / float64(s.epochs*len(fitted))
			learner.Rate = float32(s.rate * (1 - done))
			learner.Learn(&fitted[i].Input, fitted[i].Played)
		}
		var found matches
		var pass network.Pass
		for i := range heldOut {
			net.Forward(&heldOut[i].Input, &pass)
			found.add(pass.Chances, heldOut[i].Played)
		}
		log.Printf("epoch %d of %d: held out %v", epoch+1, s.epochs, found)
	}
	return os.WriteFile(s.calculation, net.Encode(), 0o644)
}

// calculatedExamples searches each move's position. It keeps the results in batches, in the work folder,
// and reads those that are there already.
func calculatedExamples(s peopleSettings) (examples []example, err error) {
	const batchSize = 5000
	games, err := readRatedGames(s.games, s.reference)
	if err != nil {
		return nil, err
	}
	weights, err := os.ReadFile(s.sight)
	if err != nil {
		return nil, err
	}
	net, err := network.Decode(weights, humanlike.SightFeatures())
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(s.work, fmt.Sprintf("calculated-%08x-%d", crc32.ChecksumIEEE(weights), engineFingerprint()))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	moves := slices.DeleteFunc(games.calculation, func(d decision) bool { return d.player.Bullet })
	moves = moves[:min(len(moves), s.positions)]
	for batch := range slices.Chunk(moves, batchSize) {
		path := filepath.Join(dir, fmt.Sprintf("%d-%d.gob", len(examples), len(batch)))
		found, err := cached(path, func() ([]example, error) { return calculate(net, batch), nil })
		if err != nil {
			return nil, err
		}
		examples = append(examples, found...)
		log.Printf("searched %d of %d positions", len(examples), len(moves))
	}
	return examples, nil
}

// engineFingerprint is a number that nearly any change to the search or its network changes.
func engineFingerprint() uint64 {
	request := engine.Request{Game: rules.NewGame(rules.Start()), Limits: engine.Limits{Depth: 12}}
	return engine.New(1).Search(context.Background(), request).Nodes
}

func calculate(net *network.Network, decisions []decision) (examples []example) {
	var sight humanlike.Sight
	var pass network.Pass
	calculator := humanlike.NewCalculator()
	for _, d := range decisions {
		sight.Look(d.before(), d.player)
		net.Forward(&sight.Input, &pass)
		input := calculator.Calculate(d.before(), d.player, sight.Moves, pass.Chances)
		examples = append(examples, example{input, slices.Index(sight.Moves, d.after.LastMove())})
	}
	return examples
}

// cached returns what a file holds. If it cannot be read, it works that out and writes it there.
func cached[T any](path string, workOut func() (T, error)) (value T, err error) {
	data, err := os.ReadFile(path)
	if err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(&value) == nil {
		return value, nil
	}
	if value, err = workOut(); err != nil {
		return value, err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(value); err != nil {
		return value, err
	}
	return value, os.WriteFile(path, encoded.Bytes(), 0o644)
}
