package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"sixtyfour/rules"
)

func statusCommand() command {
	return command{
		name: "status", args: "< LINES", run: status,
		summary: "Describe positions and games as JSON",
		details: `Each line is "FEN" or "FEN; MOVE MOVE ...", in coordinates or SAN, and gets one JSON object:
fen, san, legal, result, reason, claim and canMate, or error. Blank lines are skipped.`,
	}
}

type statusReport struct {
	FEN     string       `json:"fen"`
	SAN     []string     `json:"san"`
	Legal   []string     `json:"legal"`
	Result  string       `json:"result"`
	Reason  rules.Reason `json:"reason"`
	Claim   rules.Reason `json:"claim"`
	CanMate struct {
		White bool `json:"white"`
		Black bool `json:"black"`
	} `json:"canMate"`
}

type statusRefusal struct {
	Error string `json:"error"`
}

func status(args []string, std streams) error {
	if len(args) > 1 || len(args) == 1 && args[0] != "-" {
		return usageError("status reads standard input and takes no arguments")
	}
	return answerEachGame(std, describe)
}

// answerEachGame reads a game from each line, and prints one JSON object for it: the answer, or an error.
func answerEachGame[T any](std streams, answer func(*rules.Game) T) error {
	out := json.NewEncoder(std.out)
	refused := 0
	err := eachLine(std.in, func(line string, err error) error {
		var game *rules.Game
		if err == nil {
			game, err = parseGameLine(line)
		}
		if err != nil {
			refused++
			return out.Encode(statusRefusal{err.Error()})
		}
		return out.Encode(answer(game))
	})
	if err == nil && refused > 0 {
		return fmt.Errorf("lines refused: %d", refused)
	}
	return err
}

func parseGameLine(line string) (*rules.Game, error) {
	fen, moves, _ := strings.Cut(line, ";")
	start, err := rules.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	game := rules.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		next, err := game.PlayText(text)
		if err != nil {
			return nil, fmt.Errorf("ply %d: %w", game.Plies()+1, err)
		}
		game = next
	}
	return game, nil
}

func describe(game *rules.Game) statusReport {
	report := statusReport{SAN: []string{}, Legal: []string{}}
	for _, after := range game.History()[1:] {
		report.SAN = append(report.SAN, after.Before().Position().SAN(after.LastMove()))
	}
	position, outcome := game.Position(), game.Outcome()
	var legal rules.MoveList
	position.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		report.Legal = append(report.Legal, position.Coordinates(m))
	}
	report.FEN = position.FEN()
	report.Claim = game.Claim()
	report.Result, report.Reason = outcome.Result.String(), outcome.Reason
	report.CanMate.White, report.CanMate.Black = position.CanMate(rules.White), position.CanMate(rules.Black)
	return report
}
