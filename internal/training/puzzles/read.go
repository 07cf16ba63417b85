package puzzles

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"

	"sixtyfour/internal/i18n"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// RowError is the fault of one row of a CSV file, or one problem of a PGN file. The others can still be read.
type RowError struct {
	// Place says which it is.
	Place *i18n.Phrase
	Err   error
}

func (e *RowError) Error() string { return e.Place.Error() + ": " + e.Err.Error() }
func (e *RowError) Unwrap() error { return e.Err }

func lineError(number int, err error) *RowError {
	return &RowError{i18n.New("puzzle.at_line", strconv.Itoa(number)), err}
}

// Read yields the puzzles of a CSV file in the form of Lichess's, or of a PGN file of problems. Either may be packed.
// Each puzzle's moves are legal. After a [*RowError] the next one follows, and any other error is the last thing
// yielded.
func Read(file io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for member, err := range pgn.Unpack(file) {
			if err != nil {
				yield(Puzzle{}, err)
				return
			}
			text, read := bufio.NewReader(member), readProblems
			if start, _ := text.Peek(text.Size()); isCSV(start) { // a failure comes again with the first read
				read = readCSV
			}
			for p, err := range read(text) {
				if _, isOneRow := errors.AsType[*RowError](err); !yield(p, err) || err != nil && !isOneRow {
					return
				}
			}
		}
	}
}

func readCSV(text io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for row, err := range ReadRows(text) {
			var p Puzzle
			if err == nil {
				p, _, err = row.Check()
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

func readProblems(text io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		number := 0
		for game, err := range pgn.ReadGames(text, nil) {
			number++
			var p Puzzle
			fault, isOneGame := errors.AsType[*pgn.GameError](err)
			switch {
			case isOneGame:
				err = problemError(number, fault.Err)
			case err == nil:
				if p, err = problemOf(&game); err != nil {
					err = problemError(number, err)
				}
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

func problemError(number int, err error) *RowError {
	return &RowError{i18n.New("puzzle.at_problem", strconv.Itoa(number)), err}
}

// problemOf takes a game's main line as the solution. The side to move solves, unless the other side wins. Then the
// first move is the opponent's last. A reply after the solver's last move is left out.
func problemOf(game *pgn.Game) (Puzzle, error) {
	end, err := mainLineOf(game)
	if err != nil {
		return Puzzle{}, err
	}
	history := end.History()
	solution := history[1:]
	if slices.ContainsFunc(solution, func(g *rules.Game) bool { return g.LastMove() == rules.NoMove }) {
		return Puzzle{}, i18n.New("puzzle.error_null_move")
	}
	winner, isWon := game.Outcome.Winner()
	if end.Outcome().Reason == rules.Checkmate {
		winner, isWon = end.Outcome().Winner()
	}
	if isWon && winner != history[0].Position().Turn() && len(solution) > 1 {
		solution = solution[1:]
	}
	if len(solution) == 0 {
		return Puzzle{}, i18n.New("puzzle.error_no_solution")
	}
	if len(solution) > mostPlies {
		return Puzzle{}, i18n.New("puzzle.error_long_solution")
	}
	return Line{solution[:len(solution)-1+len(solution)%2]}.Puzzle(), nil
}

// mainLineOf refuses a game that has lost a move in the reading, or that has no position of its own.
func mainLineOf(game *pgn.Game) (*rules.Game, error) {
	for _, flaw := range game.Flaws {
		if flaw.Remedy == pgn.DroppedMove {
			return nil, flaw.Fault.Err
		}
	}
	if game.Start == "" {
		return nil, i18n.New("puzzle.error_no_position")
	}
	return game.Replay()
}
