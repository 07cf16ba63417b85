package javaimport

import (
	"fmt"
	"slices"
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/rules"
)

func parseColor(text string) (rules.Color, error) {
	for _, c := range rules.Colors {
		if strings.EqualFold(strings.TrimSpace(text), c.String()) {
			return c, nil
		}
	}
	return 0, i18n.New("desktop_import.not_a_color", fmt.Sprintf("%.20q", text))
}

func normalize(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// setup reads the stored board and side to move.
func (g *game) setup() (s rules.Setup, err error) {
	s.Turn, err = parseColor(g.Turn)
	if err != nil {
		return s, fmt.Errorf("currentPlayerColor: %w", err)
	}
	for _, piece := range g.Board {
		role := rules.Role(slices.Index([]string{"p", "n", "b", "r", "q", "k"}, normalize(piece.Type)) + 1)
		if role == rules.NoRole {
			return s, i18n.New("desktop_import.not_a_piece", fmt.Sprintf("%.20q", piece.Type))
		}
		color, err := parseColor(piece.Color)
		if err != nil {
			return s, err
		}
		square, err := rules.ParseSquare(normalize(piece.Position))
		if err != nil {
			return s, i18n.New("desktop_import.not_a_square", fmt.Sprintf("%.20q", piece.Position))
		}
		if s.Board[square] != rules.NoPiece {
			return s, i18n.New("desktop_import.two_pieces_on_square", square.String())
		}
		s.Board[square] = role.Of(color)
	}
	return s, nil
}

// replay returns the game with its moves if they lead to the stored board, and
// otherwise one that starts from the board.
func (g *game) replay() (*rules.Game, error) {
	stored, err := g.setup()
	if err != nil {
		return nil, err
	}
	steps := maxSteps
	if found := g.follow(rules.NewGame(rules.Start()), &stored, &steps); found != nil {
		return found, nil
	}
	stored.Castling = g.castling(&stored)
	stored.MoveNumber = len(g.Moves)/2 + 1
	start, err := stored.Position()
	if err != nil {
		return nil, err
	}
	return rules.NewGame(start), nil
}

// maxSteps bounds the search over promotions, which are stored without their piece.
const maxSteps = 100_000

// follow plays the remaining moves, trying each piece for a promotion. It returns the game
// if that reaches the stored board, and otherwise nil.
func (g *game) follow(at *rules.Game, stored *rules.Setup, steps *int) *rules.Game {
	if at.Plies() == len(g.Moves) {
		if p := at.Position(); p.Board() == stored.Board && p.Turn() == stored.Turn {
			return at
		}
		return nil
	}
	m := g.Moves[at.Plies()]
	for _, promotion := range []string{"", "q", "n", "r", "b"} {
		next, err := at.PlayText(normalize(m.From) + normalize(m.To) + promotion)
		if err != nil {
			continue
		}
		*steps--
		if *steps < 0 || next.Plies() > maxPlies {
			return nil
		}
		if found := g.follow(next, stored, steps); found != nil || promotion == "" {
			return found
		}
	}
	return nil
}

// maxPlies is beyond the longest legal game.
const maxPlies = 18_000

// castling grants the right where king and rook stand at home, and no stored move
// shows that either has left.
func (g *game) castling(s *rules.Setup) (rooks rules.SquareSet) {
	untouched := func(square rules.Square, piece rules.Piece) bool {
		return s.Board[square] == piece && !slices.ContainsFunc(g.Moves, func(m move) bool {
			return normalize(m.From) == square.String() || normalize(m.To) == square.String()
		})
	}
	for _, c := range rules.Colors {
		homeRank := 7 * int(c)
		if !untouched(rules.SquareAt(4, homeRank), rules.King.Of(c)) {
			continue
		}
		for _, file := range []int{0, 7} {
			rook := rules.SquareAt(file, homeRank)
			if untouched(rook, rules.Rook.Of(c)) {
				rooks |= rook.Set()
			}
		}
	}
	return rooks
}
