package repertoire

import (
	"maps"
	"slices"

	"sixtyfour/internal/profile"
	"sixtyfour/rules"
)

// Change is what one command did to a book. [Repertoires.Undo] takes it back.
type Change struct {
	owner         profile.ID
	before, after *Book
}

// Book returns the book after the change.
func (c Change) Book() *Book { return c.after }

// Moves returns how many moves of both sides were added. It is below zero if moves were removed.
func (c Change) Moves() int { return c.after.size - c.before.size }

// OwnMoves is Moves for the player's side alone.
func (c Change) OwnMoves() int { return c.after.ownSize - c.before.ownSize }

// IsEmpty reports whether the book is as it was.
func (c Change) IsEmpty() bool {
	for hash, e := range c.after.entries {
		if !e.equal(c.before.entries[hash]) {
			return false
		}
	}
	return true
}

// AddLine adds every move of a game. The error may be [ErrFull], [ErrOtherStart] or [ErrNullMove].
func (r *Repertoires) AddLine(owner profile.ID, side rules.Color, line *rules.Game) (Change, error) {
	return r.change(owner, side, func(b *Book) error { return b.addLine(line) })
}

// Remove takes a move out, with whatever no other line leads to.
func (r *Repertoires) Remove(owner profile.ID, side rules.Color, p *rules.Position, m rules.Move) (Change, error) {
	return r.change(owner, side, func(b *Book) error {
		b.entries[p.Hash()] = b.entries[p.Hash()].without(m)
		return nil
	})
}

// SetNote writes a note about the position that a line ends in. If the book lacks that position, the line is added.
func (r *Repertoires) SetNote(owner profile.ID, side rules.Color, line *rules.Game, note string) (Change, error) {
	return r.change(owner, side, func(b *Book) (err error) {
		if note != "" && !b.Contains(line.Position()) {
			err = b.addLine(line)
		}
		b.setNote(line.Position(), note)
		return err
	})
}

// Undo takes a change back, and keeps whatever else has been changed since. Removed moves come back with their cards.
func (r *Repertoires) Undo(c Change) (Change, error) {
	return r.change(c.owner, c.after.Side, func(b *Book) error {
		maps.Copy(b.cutOff, c.before.cutOff) // what the change brought back is cut off again, and not deleted
		for hash, after := range c.after.entries {
			b.entries[hash] = b.entries[hash].undone(c.before.entries[hash], after)
		}
		for hash, before := range c.before.entries {
			if _, wasKept := c.after.entries[hash]; !wasKept {
				b.entries[hash] = b.entries[hash].undone(before, entry{})
			}
		}
		return nil
	})
}

// undone returns the entry without the difference between two earlier states of it.
func (e entry) undone(before, after entry) entry {
	for _, m := range after.Moves {
		if before.index(m.Move) < 0 {
			e = e.without(m.Move)
		}
	}
	for i, m := range before.Moves {
		if after.index(m.Move) < 0 && e.index(m.Move) < 0 {
			e.Moves = slices.Insert(slices.Clone(e.Moves), min(i, len(e.Moves)), m)
		}
	}
	if e.Note == after.Note {
		e.Note = before.Note
	}
	return e
}
