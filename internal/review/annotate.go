package review

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

var evalCommand = regexp.MustCompile(`\[%eval [^\]]*\] ?`)

// betterLength is how much of a better line goes into PGN.
const betterLength = 6

// Annotated returns a recording with the review's evaluations, marks and better lines.
// The game is the recording's. Older evaluations give way; comments, marks and side
// lines stay, and a move that has a mark gets no second.
func (r *Review) Annotated(recording recordings.Recording, game *rules.Game) recordings.Recording {
	recording.Moves = slices.Clone(recording.Moves)
	for _, stage := range game.History()[1:] {
		if !r.Has(stage) {
			break
		}
		m, v := &recording.Moves[stage.Plies()-1], r.Verdict(stage)
		if score := r.Evaluations[stage.Plies()].Score; score != engine.Mated {
			m.Comment = strings.TrimSpace(fmt.Sprintf("[%%eval %s] %s", evalText(score.For(stage.Position().Turn())), evalCommand.ReplaceAllString(m.Comment, "")))
		}
		if v.Mark != 0 && !slices.ContainsFunc(m.NAGs, func(n recordings.NAG) bool { return n <= recordings.Inaccuracy }) {
			m.NAGs = append([]recordings.NAG{v.Mark}, m.NAGs...)
		}
		var line []recordings.Move
		for _, better := range v.Better[:min(len(v.Better), betterLength)] {
			line = append(line, recordings.Move{Text: stage.Position().Coordinates(better.LastMove())})
		}
		if line != nil && !slices.ContainsFunc(m.Lines, func(l []recordings.Move) bool { return len(l) > 0 && l[0].Text == line[0].Text }) {
			m.Lines = append(slices.Clip(m.Lines), line)
		}
	}
	return recording
}

func evalText(s engine.Score) string {
	if moves, mates := s.MateIn(); mates {
		return fmt.Sprint("#", moves)
	}
	return fmt.Sprintf("%.2f", float64(s)/100)
}
