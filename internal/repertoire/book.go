// Package repertoire keeps the opening moves that a player means to play: one [Book] for each profile and colour.
//
// A book is kept by position, so two move orders that reach the same position share all that follows. It may have
// cycles. Every position in it can be reached from the standard start by its own moves.
package repertoire

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/training/schedule"
	"sixtyfour/rules"
)

// MaxMoves is the most that a book holds, the other side's replies included.
const MaxMoves = 10_000

// The reasons why moves are not added.
var (
	ErrFull       = i18n.New("repertoire.error_full", strconv.Itoa(MaxMoves))
	ErrOtherStart = i18n.New("repertoire.error_other_start")
	ErrNullMove   = i18n.New("repertoire.error_null_move")
)

// Move is one of the player's moves, or a reply of the other side. Its JSON form is stored.
type Move struct {
	Move rules.Move `json:"move"`
	// Card says when the player is asked for the move. A reply has none.
	Card schedule.Card `json:"card,omitzero"`
	// IsUnseen is set for a move that the player has not chosen themselves, until training has shown it.
	IsUnseen bool `json:"unseen,omitempty"`
}

// entry is what a book has for one position. Its JSON form is stored. Copies of a book share the slice, so it is
// replaced and never changed.
type entry struct {
	Moves []Move `json:"moves,omitempty"`
	Note  string `json:"note,omitempty"`
}

func (e entry) index(m rules.Move) int {
	return slices.IndexFunc(e.Moves, func(other Move) bool { return other.Move == m })
}

func (e entry) equal(other entry) bool {
	return e.Note == other.Note && slices.Equal(e.Moves, other.Moves)
}

// Book is one side's repertoire at one moment. Once it has been handed out it never changes, so it is safe on any
// goroutine. Changes go through [Repertoires].
type Book struct {
	Side rules.Color
	// Damaged counts the positions that could not be read.
	Damaged int

	// entries has every position by its hash, also those at the end of a line.
	entries map[uint64]entry
	// cutOff has the stored positions that no line leads to, as after a damaged one. They are no part of the book.
	// They stay in the store, and come back when the player adds the lost move again.
	cutOff map[uint64]entry
	// size counts the moves of both sides, and ownSize the player's.
	size, ownSize int
}

// Start returns the game that every line begins with.
func Start() *rules.Game { return rules.NewGame(rules.Start()) }

// NewBook returns a book without moves.
func NewBook(side rules.Color) *Book {
	return &Book{Side: side, entries: map[uint64]entry{Start().Position().Hash(): {}}, cutOff: map[uint64]entry{}}
}

func (b *Book) clone() *Book {
	c := *b
	c.entries, c.cutOff = maps.Clone(b.entries), maps.Clone(b.cutOff)
	return &c
}

// IsEmpty reports whether the book has no move of either side.
func (b *Book) IsEmpty() bool { return b.size == 0 }

// Contains reports whether a position is in the book, if only as the end of a line.
func (b *Book) Contains(p *rules.Position) bool {
	_, found := b.entries[p.Hash()]
	return found
}

// Moves returns the player's moves in a position, or the replies if the other side is to move. They are in the order
// in which they were added. Do not change the slice.
func (b *Book) Moves(p *rules.Position) []Move { return b.entries[p.Hash()].Moves }

// Find returns a move of a position, if the book has it.
func (b *Book) Find(p *rules.Position, m rules.Move) (move Move, found bool) {
	e := b.entries[p.Hash()]
	if i := e.index(m); i >= 0 {
		return e.Moves[i], true
	}
	return Move{}, false
}

// Has reports whether the book has a move in a position.
func (b *Book) Has(p *rules.Position, m rules.Move) bool { return b.entries[p.Hash()].index(m) >= 0 }

// HasLastMove reports whether the book has the move that a game ends with.
func (b *Book) HasLastMove(game *rules.Game) bool {
	return game.Before() != nil && b.Has(game.Before().Position(), game.LastMove())
}

// Note returns what the player has written about a position.
func (b *Book) Note(p *rules.Position) string { return b.entries[p.Hash()].Note }

// Next returns the game after each of the book's moves in a game's position.
func (b *Book) Next(game *rules.Game) (next []*rules.Game) {
	for _, m := range b.Moves(game.Position()) {
		if after, err := game.Play(m.Move); err == nil {
			next = append(next, after)
		}
	}
	return next
}

// Positions yields each position once, by the shortest line that leads to it. The nearest to the start come first.
func (b *Book) Positions() iter.Seq[*rules.Game] {
	return func(yield func(*rules.Game) bool) {
		queue := []*rules.Game{Start()}
		seen := map[uint64]bool{queue[0].Position().Hash(): true}
		for ; len(queue) > 0 && yield(queue[0]); queue = queue[1:] {
			for _, after := range b.Next(queue[0]) {
				if hash := after.Position().Hash(); !seen[hash] {
					seen[hash] = true
					queue = append(queue, after)
				}
			}
		}
	}
}

// OwnMoves yields each of the player's moves, with a game in whose position it is played.
func (b *Book) OwnMoves() iter.Seq2[*rules.Game, Move] {
	return func(yield func(*rules.Game, Move) bool) {
		for game := range b.Positions() {
			if game.Turn() != b.Side {
				continue
			}
			for _, m := range b.Moves(game.Position()) {
				if !yield(game, m) {
					return
				}
			}
		}
	}
}

// Count returns how many moves the player has.
func (b *Book) Count() int { return b.ownSize }

// Due returns how many of the player's moves are due.
func (b *Book) Due(now time.Time) (due int) {
	for _, m := range b.OwnMoves() {
		if m.Card.IsDue(now) {
			due++
		}
	}
	return due
}
