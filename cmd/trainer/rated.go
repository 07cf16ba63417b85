package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"sixtyfour/internal/humanlike"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// firstCountedPly is where the figures begin. Earlier moves are mostly remembered, and not chosen.
const firstCountedPly = 10

// decision is one move of a rated game.
type decision struct {
	after   *rules.Game
	player  humanlike.Player
	outcome rules.Outcome // of the game
}

func (d decision) before() *rules.Game { return d.after.Before() }

// isCounted reports whether the figures include the move.
func (d decision) isCounted() bool { return !d.player.Bullet && d.before().Plies() >= firstCountedPly }

// ratedGames is the moves of the rated games, shuffled. No game is in two parts.
type ratedGames struct {
	// sight fits the first network and calculation the second. Nothing is fitted on test.
	sight, calculation, test []decision
}

// readRatedGames reads every .pgn.gz file of a folder. Half the games of the reference file are kept
// for testing, and a fifth of the rest of it and a twentieth of the others for the second network.
func readRatedGames(dir, reference string) (*ratedGames, error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.pgn.gz")) // the pattern is valid
	if !slices.Contains(paths, filepath.Join(dir, reference)) {
		return nil, fmt.Errorf("the folder %q has no file %s", dir, reference)
	}
	games := new(ratedGames)
	for _, path := range paths {
		if err := games.read(path, filepath.Base(path) != reference); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	random := rand.New(rand.NewPCG(6, 4))
	for _, part := range [][]decision{games.sight, games.calculation, games.test} {
		shuffle(part, random)
	}
	return games, nil
}

func shuffle[T any](items []T, random *rand.Rand) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func (g *ratedGames) read(path string, otherSource bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	count := 0
	for read, err := range pgn.ReadGames(file, nil) {
		if err != nil {
			return err
		}
		count++
		part := &g.sight
		switch {
		case !otherSource && count%2 == 0:
			part = &g.test
		case !otherSource && count%10 == 1, otherSource && count%20 == 1:
			part = &g.calculation
		}
		*part = append(*part, decisionsOf(&read.Recording, otherSource)...)
	}
	return nil
}

// decisionsOf returns nothing for a game without both ratings.
func decisionsOf(r *recordings.Recording, otherSource bool) (decisions []decision) {
	white, whiteErr := strconv.Atoi(r.Tag("WhiteElo"))
	black, blackErr := strconv.Atoi(r.Tag("BlackElo"))
	game, err := r.Replay()
	if errors.Join(whiteErr, blackErr, err) != nil {
		return nil
	}
	ratings := [2]humanlike.Rating{humanlike.Rating(white), humanlike.Rating(black)}
	for _, after := range game.History()[1:] {
		rating := ratings[after.Before().Position().Turn()]
		player := humanlike.Player{Rating: rating, Bullet: isBullet(r), OtherSource: otherSource}
		decisions = append(decisions, decision{after, player, r.Outcome})
	}
	return decisions
}

// isBullet uses Lichess's rule: the time for forty moves is under three minutes.
func isBullet(r *recordings.Recording) bool {
	if tc := r.TimeControl; tc.Timed() {
		return tc.Base+40*tc.Increment < 3*time.Minute
	}
	return strings.Contains(strings.ToLower(r.Tag("Event")), "bullet")
}
