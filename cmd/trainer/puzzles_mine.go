package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/training/puzzles"
)

// mined is a puzzle that the quick searches found.
type mined struct {
	game int
	line puzzles.Line
}

// readMined reads the rows "game,FEN,moves". A missing file has none.
func readMined(path string) (all []mined, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.FieldsPerRecord = 3
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i, row := range rows {
		game, gameErr := strconv.Atoi(row[0])
		p := puzzles.Puzzle{FEN: row[1]}
		p.Last, p.Solution, _ = strings.Cut(row[2], " ")
		line, lineErr := p.Line()
		if err := errors.Join(gameErr, lineErr); err != nil {
			return nil, fmt.Errorf("%s, row %d: %w", path, i+1, err)
		}
		all = append(all, mined{game, line})
	}
	return all, nil
}

// minePuzzles adds to a file until it has so many rows. Each game has its own seed, so it goes on after the last.
func minePuzzles(path string, wanted, firstGame int, hard bool) error {
	have, err := readMined(path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	count, game := len(have), firstGame
	if count > 0 {
		game = have[count-1].game + 1
	}
	searcher, out, began := engine.New(4), csv.NewWriter(file), time.Now()
	miner := puzzles.Miner{Model: new(humanlike.Model), Searcher: searcher, Hard: hard}
	for ; count < wanted; game++ {
		searcher.Forget()
		// An easy game and a hard one with the same number differ in rating, and so are different games.
		rating := humanlike.Rating(900 + 200*(game%5))
		if hard {
			rating += 300
		}
		for _, line := range miner.Game(context.Background(), rating, uint64(game)) {
			p := line.Puzzle()
			_ = out.Write([]string{strconv.Itoa(game), p.FEN, p.Last + " " + p.Solution}) // Error reports it below
			count++
		}
		if out.Flush(); out.Error() != nil {
			return out.Error()
		}
		if game%1000 == 0 {
			fmt.Printf("%d of %d puzzles, from %d games, after %v\n", count, wanted, game, time.Since(began).Round(time.Second))
		}
	}
	return file.Close()
}

func minedFile(folder string, hard bool) string {
	if hard {
		return filepath.Join(folder, "mined-hard.csv")
	}
	return filepath.Join(folder, "mined-easy.csv")
}
