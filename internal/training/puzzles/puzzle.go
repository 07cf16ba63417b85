// Package puzzles finds, rates, reads and judges chess puzzles. docs/puzzles.md has the methods and the figures.
package puzzles

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// Puzzle is a puzzle as it is kept. Its JSON form is stored.
type Puzzle struct {
	// FEN is the position before Last, the opponent's last move. A composed problem has no such move.
	FEN  string `json:"fen"`
	Last string `json:"last,omitempty"`
	// Solution is the solver's moves and the replies to them, in coordinates, with spaces between them.
	Solution string  `json:"solution"`
	Rating   int     `json:"rating"`
	Themes   []Theme `json:"themes,omitempty"`
	// Game names the players of the game that it was found in, if that is in the player's library.
	Game string `json:"game,omitempty"`
}

// ID names a puzzle by the position that it sets. The values are stored.
type ID string

// ID is the same wherever the puzzle comes from.
func (p *Puzzle) ID() ID {
	const base, placementAndTurn = 36, 2
	hash, fields := fnv.New64a(), strings.Fields(p.FEN)
	_, _ = hash.Write([]byte(strings.Join(fields[:min(len(fields), placementAndTurn)], " ") + p.Last)) // it never fails
	return ID(strconv.FormatUint(hash.Sum64(), base))
}

// mostPlies is the longest solution that is read: 30 moves.
const mostPlies = 60

// Line plays the puzzle's moves.
func (p *Puzzle) Line() (Line, error) {
	if strings.Count(p.Solution, " ") >= mostPlies {
		return Line{}, i18n.New("puzzle.error_long_solution")
	}
	position, err := rules.ParseFEN(p.FEN)
	if err != nil {
		return Line{}, err
	}
	game := rules.NewGame(position)
	for text := range strings.FieldsSeq(p.Last + " " + p.Solution) {
		if game, err = game.PlayText(text); err != nil {
			return Line{}, err
		}
	}
	solution := game.History()[1+len(strings.Fields(p.Last)):]
	if len(solution)%2 == 0 {
		return Line{}, i18n.New("puzzle.error_no_solution")
	}
	return Line{solution}, nil
}

// Line is a puzzle whose moves have been played.
type Line struct {
	// Solution is the game after each of the solver's moves and each reply. It ends with one of the solver's.
	Solution motifs.Line
}

// Start returns the game in which the solver is to move.
func (l Line) Start() *rules.Game { return l.Solution[0].Before() }

// TwinKey is the same for puzzles in which the same men make the same moves against a king on the same square.
func (l Line) TwinKey() string {
	start := l.Start().Position()
	key := start.King(start.Turn().Other()).String()
	for ply := 0; ply < len(l.Solution); ply += 2 {
		before, move := l.Solution[ply].Before().Position(), l.Solution[ply].LastMove()
		key += fmt.Sprint(" ", before.At(move.From()), before.Coordinates(move))
	}
	return key
}

// SolverMoves counts the moves that the solver has to find.
func (l Line) SolverMoves() int { return (len(l.Solution) + 1) / 2 }

// IsMate reports whether the solution ends in checkmate.
func (l Line) IsMate() bool { return isCheckmate(l.Solution[len(l.Solution)-1]) }

func isCheckmate(game *rules.Game) bool { return game.Outcome().Reason == rules.Checkmate }

// Puzzle returns the line's moves as text, with its themes. It has no rating yet.
func (l Line) Puzzle() Puzzle {
	coordinates := func(game *rules.Game) string { return game.Before().Position().Coordinates(game.LastMove()) }
	var moves []string
	for _, game := range l.Solution {
		moves = append(moves, coordinates(game))
	}
	p := Puzzle{FEN: l.Start().Position().FEN(), Solution: strings.Join(moves, " "), Themes: l.Themes()}
	if before := l.Start().Before(); before != nil {
		p.FEN, p.Last = before.Position().FEN(), coordinates(l.Start())
	}
	return p
}
