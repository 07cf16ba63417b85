package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// dataSettings say how positions are made and labelled.
type dataSettings struct {
	path      string
	forks     int
	playDepth int
	teacher   string
}

// highestLabel leaves out mates, and wins so large that their size means nothing.
const highestLabel = 3000

// makeData appends records to a file until it has enough. It goes on from where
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
	count := int(info.Size() / recordSize)
	if err := file.Truncate(int64(count) * recordSize); err != nil { // a killed run may have left half a record
		return err
	}
	teacher, err := uci.Start([]string{s.teacher}, "Hash=1", "UCI_Chess960=true", fmt.Sprint("MultiPV=", forkWidth))
	if err != nil {
		return err
	}
	defer teacher.Close()
	random := rand.New(rand.NewPCG(uint64(count), uint64(s.forks)))
	pl := player{engine: engine.New(1), random: random, depth: s.playDepth}
	firstCount := count
	began, lastLogged := time.Now(), time.Now()
	for count < s.forks {
		var batch []fork
		for len(batch) < 256 {
			batch = append(batch, slices.DeleteFunc(pl.game(), func(f fork) bool { return len(f.moves) == 0 })...)
		}
		records, err := askTeacher(teacher, batch)
		if err != nil {
			return err
		}
		if _, err := file.Write(bytesOf(records)); err != nil {
			return err
		}
		count += len(records)
		if time.Since(lastLogged) > 10*time.Second {
			lastLogged = time.Now()
			speed := float64(count-firstCount) / time.Since(began).Seconds()
			log.Printf("%d of %d forks, %.0f a second", count, s.forks, speed)
		}
	}
	return nil
}

// askTeacher has the teacher search each fork's moves, which costs far less than searching the positions after them
// one by one.
func askTeacher(teacher *uci.Client, batch []fork) (records []record, err error) {
	questions := make([]uci.Question, len(batch))
	for i, f := range batch {
		// Without its counters, so that the fifty-move rule does not affect the label.
		fen := strings.Join(strings.Fields(f.position.FEN())[:4], " ")
		limits := []string{"depth 1 searchmoves"}
		for _, m := range f.moves {
			limits = append(limits, m.String())
		}
		questions[i] = uci.Question{FEN: fen, Limits: strings.Join(limits, " ")}
	}
	answers, err := teacher.GoEach(questions)
	for i, answer := range answers {
		if r := newRecord(&batch[i], answer.Lines); r.Count > 0 {
			records = append(records, r)
		}
	}
	return records, err
}

// newRecord keeps the positions that the teacher finds quiet too: its line ends there.
func newRecord(f *fork, lines []uci.Line) (r record) {
	for _, m := range f.moves {
		name := m.String()
		at := slices.IndexFunc(lines, func(l uci.Line) bool { return len(l.Moves) == 1 && l.Moves[0] == name })
		if at < 0 || max(lines[at].Centipawns, -lines[at].Centipawns) > highestLabel {
			continue
		}
		p := f.position
		p.MakeUnchecked(m, new(rules.Undo))
		r.Samples[r.Count] = newSample(&p)
		r.Samples[r.Count].setScore(-lines[at].Centipawns)
		r.Count++
		if m == f.played {
			r.Result = f.result.opposite()
		}
	}
	return r
}
