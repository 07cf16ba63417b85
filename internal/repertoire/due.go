package repertoire

import (
	"slices"

	"sixtyfour/internal/activity"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/schedule"
	"sixtyfour/rules"
)

// This file keeps the schedule of the player's moves.

// MostDueCounted is as far as [Repertoires.SomeDue] counts.
const MostDueCounted = 5

// soonest returns the cards that are due first, and those that were answered last. If the phone's date lay in the
// future then, they are due as soon as it is put right.
func (b *Book) soonest() (cards []schedule.Card) {
	for _, m := range b.OwnMoves() {
		cards = append(cards, m.Card)
	}
	slices.SortFunc(cards, func(a, b schedule.Card) int { return a.Due.Compare(b.Due) })
	others := cards[min(len(cards), MostDueCounted):]
	slices.SortFunc(others, func(a, b schedule.Card) int { return b.AnsweredAt().Compare(a.AnsweredAt()) })
	return cards[:min(len(cards), 2*MostDueCounted)]
}

// SomeDue counts a profile's due moves, up to [MostDueCounted]. It reads two small records, and no book.
func (r *Repertoires) SomeDue(owner profile.ID) (due int, err error) {
	now := r.clock.Now()
	err = r.store.View(func(tx *store.Tx) error {
		for _, side := range rules.Colors {
			cards, _ := store.GetJSON[[]schedule.Card](tx, soonestKey(owner, side)) // each change writes it anew
			for _, card := range cards {
				if card.IsDue(now) {
					due++
				}
			}
		}
		return nil
	})
	return min(due, MostDueCounted), err
}

// Answer notes whether the player knew one of their moves. A move that is right before it is due keeps its date,
// because that shows nothing about the next weeks. One that was shown for the first time comes back soon.
func (r *Repertoires) Answer(owner profile.ID, p *rules.Position, m rules.Move, right bool) error {
	now := r.clock.Now()
	reschedule := func(b *Book) error {
		if move, found := b.Find(p, m); found && (move.Card.IsDue(now) || !right) {
			b.replace(p, Move{Move: m, Card: move.Card.Answered(right && !move.IsUnseen, now)})
		}
		return nil
	}
	kind := activity.OpeningMoveMissed
	if right {
		kind = activity.OpeningMove
	}
	count := func(tx *store.Tx) error { return activity.Add(tx, owner, kind, now) }
	_, err := r.changeWith(owner, p.Turn(), reschedule, count)
	return err
}
