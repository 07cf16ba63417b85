package repertoire

import (
	"bytes"
	"context"
	"embed"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/rules"
)

//go:embed starters/*.pgn
var starterFiles embed.FS

// Starter is a short repertoire to begin with. Its lines follow named openings, and a test has the engine check them.
type Starter struct {
	Side rules.Color
	// Name is that of its main opening, which is not translated.
	Name  string
	About *i18n.Phrase
	file  string
}

// Starters returns those for one side.
func Starters(side rules.Color) []Starter {
	if side == rules.White {
		return []Starter{
			{side, "Italian Game", i18n.New("repertoire.about_italian"), "italian"},
			{side, "Queen's Gambit", i18n.New("repertoire.about_queens_gambit"), "queens-gambit"},
		}
	}
	return []Starter{
		{side, "King's Pawn Game", i18n.New("repertoire.about_kings_pawn"), "kings-pawn"},
		{side, "Caro-Kann Defense", i18n.New("repertoire.about_caro_kann"), "caro-kann"},
		{side, "Queen's Gambit Declined", i18n.New("repertoire.about_declined"), "queens-gambit-declined"},
	}
}

// Book returns the starter's lines. The player's moves are unseen, so training shows each before it asks for it.
func (s Starter) Book() (*Book, error) {
	text, err := starterFiles.ReadFile("starters/" + s.file + ".pgn")
	if err != nil {
		return nil, err
	}
	book := NewBook(s.Side)
	if _, err := book.readPGN(context.Background(), bytes.NewReader(text), nil); err != nil {
		return nil, err
	}
	for game, m := range book.OwnMoves() {
		book.replace(game.Position(), Move{Move: m.Move, IsUnseen: true})
	}
	return book, nil
}

// AddStarter adds a starter's lines to what the profile has.
func (r *Repertoires) AddStarter(owner profile.ID, s Starter) (Change, error) {
	book, err := s.Book()
	if err != nil {
		return Change{}, err
	}
	return r.change(owner, s.Side, func(b *Book) error { return b.merge(book) })
}
