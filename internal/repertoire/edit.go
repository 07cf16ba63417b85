package repertoire

import (
	"slices"

	"sixtyfour/rules"
)

// This file changes a book that has not been handed out yet.

// add gives a position of the book a legal move, unless it has that move already.
func (b *Book) add(p *rules.Position, m Move) error {
	e := b.entries[p.Hash()]
	if e.index(m.Move) >= 0 {
		return nil
	}
	if b.size >= MaxMoves {
		return ErrFull
	}
	after, err := p.Play(m.Move)
	if err != nil {
		return err
	}
	e.Moves = append(slices.Clip(e.Moves), m)
	b.entries[p.Hash()] = e
	b.count(p, 1)
	if !b.Contains(&after) {
		b.entries[after.Hash()] = entry{}
	}
	return nil
}

func (b *Book) count(p *rules.Position, moves int) {
	b.size += moves
	if p.Turn() == b.Side {
		b.ownSize += moves
	}
}

// addLine adds every move of a game that begins in one of the book's positions.
func (b *Book) addLine(line *rules.Game) error {
	history := line.History()
	if !b.Contains(history[0].Position()) {
		return ErrOtherStart
	}
	for _, after := range history[1:] {
		if after.LastMove() == rules.NoMove {
			return ErrNullMove
		}
		if err := b.add(after.Before().Position(), Move{Move: after.LastMove()}); err != nil {
			return err
		}
	}
	return nil
}

// merge adds the moves of another book, and takes over its notes.
func (b *Book) merge(other *Book) error {
	for game := range other.Positions() {
		position := game.Position()
		for _, m := range other.Moves(position) {
			if err := b.add(position, m); err != nil {
				return err
			}
		}
		if note := other.Note(position); note != "" {
			b.setNote(position, note)
		}
	}
	return nil
}

// setNote does nothing if the position is not in the book.
func (b *Book) setNote(p *rules.Position, note string) {
	if e, found := b.entries[p.Hash()]; found {
		e.Note = note
		b.entries[p.Hash()] = e
	}
}

// without returns the entry less one move.
func (e entry) without(m rules.Move) entry {
	e.Moves = slices.DeleteFunc(slices.Clone(e.Moves), func(other Move) bool { return other.Move == m })
	return e
}

// replace stores a new state of a move that the book has.
func (b *Book) replace(p *rules.Position, m Move) {
	e := b.entries[p.Hash()]
	e.Moves = slices.Clone(e.Moves)
	e.Moves[e.index(m.Move)] = m
	b.entries[p.Hash()] = e
}

// prune drops the positions that no line leads to, and the moves that are illegal or repeated, as a forged backup may
// have them. It returns the hashes of the positions that are left, the nearest to the start first.
func (b *Book) prune() (order []uint64) {
	kept := make(map[uint64]entry, len(b.entries))
	b.size, b.ownSize = 0, 0
	for game := range b.Positions() {
		position := game.Position()
		e := entry{Note: b.Note(position)}
		for _, m := range b.Moves(position) {
			if position.IsLegal(m.Move) && e.index(m.Move) < 0 {
				e.Moves = append(e.Moves, m)
			}
		}
		kept[position.Hash()] = e
		b.count(position, len(e.Moves))
		order = append(order, position.Hash())
	}
	b.entries = kept
	return order
}
