package review

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

var evalCommand = regexp.MustCompile(`\[%eval [^\]]*\] ?`)

// betterLength is how many plies of a better line are written.
const betterLength = 6

// Annotated returns a recording with the review's evaluations, marks, reasons in English and better lines.
// The game must be the recording's. Older evaluations are replaced. Comments, marks and side lines stay,
// and a move that already has a mark does not get a second one.
func (r *Review) Annotated(recording recordings.Recording, game *rules.Game) recordings.Recording {
	recording.Moves = slices.Clone(recording.Moves)
	for _, after := range game.History()[1:] {
		if !r.Has(after) {
			break
		}
		r.annotate(&recording.Moves[after.Plies()-1], after)
	}
	return recording
}

// annotate adds the review's notes to a move, given the game after it.
func (r *Review) annotate(m *recordings.Move, after *rules.Game) {
	position := after.Position()
	verdict, prose := r.Verdict(after), evalCommand.ReplaceAllString(m.Comment, "")
	says := cmp.Or(verdict.Reason.Whole(), verdict.Praise.Says())
	if says != nil && !strings.Contains(prose, says.Error()) {
		prose = says.Error() + " " + prose
	}
	if score := r.Evaluations[after.Plies()].Score; score != engine.Mated {
		prose = fmt.Sprintf("[%%eval %s] %s", evalText(score.For(position.Turn())), prose)
	}
	m.Comment = strings.TrimSpace(prose)
	isMoveMark := func(n recordings.NAG) bool { return n <= recordings.Inaccuracy }
	if mark := cmp.Or(verdict.Mark, verdict.Praise.Mark()); mark != 0 && !slices.ContainsFunc(m.NAGs, isMoveMark) {
		m.NAGs = append([]recordings.NAG{mark}, m.NAGs...)
	}
	var line []recordings.Move
	for _, better := range verdict.Better[:min(len(verdict.Better), betterLength)] {
		line = append(line, recordings.Move{Text: position.Coordinates(better.LastMove())})
	}
	startsAlike := func(other []recordings.Move) bool { return len(other) > 0 && other[0].Text == line[0].Text }
	if line != nil && !slices.ContainsFunc(m.Lines, startsAlike) {
		m.Lines = append(slices.Clip(m.Lines), line)
	}
}

func evalText(s engine.Score) string {
	if moves, isMate := s.MateIn(); isMate {
		return fmt.Sprint("#", moves)
	}
	return fmt.Sprintf("%.2f", float64(s)/100)
}
