package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// dataSettings say how positions are made and labelled.
type dataSettings struct {
	path      string
	positions int
	playDepth int
	teacher   string
}

// highestLabel leaves out mates, and wins so large that their size means nothing.
const highestLabel = 3000

// makeData appends samples to a file until it has enough. It goes on from where
// an earlier run stopped.
func makeData(s dataSettings) (err error) {
	file, err := os.OpenFile(s.path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	count := int(info.Size() / sampleSize)
	if err := file.Truncate(int64(count) * sampleSize); err != nil { // a killed run may have left half a sample
		return err
	}
	teacher, err := uci.Start([]string{s.teacher}, "Hash=1", "UCI_Chess960=true", fmt.Sprint("MultiPV=", forkWidth))
	if err != nil {
		return err
	}
	defer teacher.Close()
	random := rand.New(rand.NewPCG(uint64(count), uint64(s.positions)))
	pl := player{engine: engine.New(1), random: random, depth: s.playDepth}
	firstCount := count
	began, lastLogged := time.Now(), time.Now()
	for count < s.positions {
		var batch []fork
		for len(batch) < 256 {
			batch = append(batch, pl.game()...)
		}
		samples, err := label(teacher, batch)
		if err != nil {
			return err
		}
		if _, err := file.Write(samples); err != nil {
			return err
		}
		count += len(samples) / sampleSize
		if time.Since(lastLogged) > 10*time.Second {
			lastLogged = time.Now()
			speed := float64(count-firstCount) / time.Since(began).Seconds()
			log.Printf("%d of %d positions, %.0f a second", count, s.positions, speed)
		}
	}
	return nil
}

// label has the teacher search each fork's moves, which costs a third of searching
// the positions after them one by one. A position is kept if the teacher finds it
// quiet too: its line ends there.
func label(teacher *uci.Client, batch []fork) (samples []byte, err error) {
	questions := make([]uci.Question, len(batch))
	for i, f := range batch {
		// Without its counters, so that the fifty-move rule does not affect the label.
		fen := strings.Join(strings.Fields(f.position.FEN())[:4], " ")
		questions[i] = uci.Question{FEN: fen, Limits: "depth 1 searchmoves"}
		for _, m := range f.moves {
			questions[i].Limits += " " + m.String()
		}
	}
	answers, err := teacher.GoEach(questions)
	for i, answer := range answers {
		for _, line := range answer.Lines {
			p := batch[i].position
			m, err := p.ParseMove(line.Moves[0])
			if err != nil || len(line.Moves) > 1 || max(line.Centipawns, -line.Centipawns) > highestLabel {
				continue
			}
			p.MakeUnchecked(m, new(rules.Undo))
			s := newSample(&p)
			s.setScore(-line.Centipawns)
			samples = append(samples, s[:]...)
		}
	}
	return samples, err
}
