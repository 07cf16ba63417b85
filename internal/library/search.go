package library

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// Order is a way to sort a list. Its value is part of the index's keys.
type Order string

// The orders.
const (
	Newest   Order = "date"
	ByName   Order = "name"
	ByResult Order = "result"
)

// Query says which of a profile's games are wanted, and in what order.
type Query struct {
	Order Order
	// Text is words that must all be in the name, players, event or opening.
	// Case and accents do not matter.
	Text       string
	Favourites bool
}

// visitor takes the list key of a game, and reports whether it wants more.
type visitor func(key string, favourite bool) (more bool)

// each visits every game that matches.
func (q Query) each(ctx context.Context, tx *store.Tx, owner profile.ID, from Cursor, visit visitor) error {
	if err := tx.CheckIndex(indexName); err != nil {
		return err
	}
	words := bytes.FieldsFunc([]byte(fold(q.Text)), separatesWords)
	for entry := range tx.Scan(orderPrefix(owner, q.Order), string(from)) {
		if ctx.Err() != nil {
			break
		}
		value, err := entry.Value()
		if err != nil || len(value) == 0 {
			value = listValueFromGame(tx, owner, idIn(entry.Key()))
		}
		favourite := value[0] == favouriteMark
		matches := (favourite || !q.Favourites) && containsAll(value[1:], words)
		if matches && !visit(entry.Key(), favourite) {
			break
		}
	}
	return ctx.Err()
}

func separatesWords(r rune) bool { return strings.ContainsRune(" \t\n\u00A0,:–", r) }

func containsAll(text []byte, words [][]byte) bool {
	for _, word := range words {
		if !bytes.Contains(text, word) {
			return false
		}
	}
	return true
}

// listValueFromGame stands in for a list entry that is damaged.
func listValueFromGame(tx *store.Tx, owner profile.ID, id recordings.ID) []byte {
	record, _ := readGame(tx, id) // if that is damaged too, the list counts it
	summary, _ := record.summary()
	return listValue(&summary, slices.Contains(record.Favourites, owner))
}

// countUnlisted counts the damaged games that a rebuild could put on nobody's list. They may be
// anyone's, so they count for every profile. They match no text and are not favourites.
func (q Query) countUnlisted(tx *store.Tx) (count int) {
	if q.Text != "" || q.Favourites {
		return 0
	}
	for entry := range tx.Scan(damagedPrefix, "") {
		if _, err := readGame(tx, idIn(entry.Key())); errors.Is(err, store.ErrDamaged) {
			count++
		}
	}
	return count
}

// Cursor is a place in a list. The zero value is its start.
type Cursor string

// Page is a stretch of a list.
type Page struct {
	Games   []Summary
	Next    Cursor // where the list goes on; empty at its end
	Damaged int    // games that could not be read
}

// List returns up to limit of a profile's recordings.
func (l *Library) List(owner profile.ID, order Order, from Cursor, limit int) (Page, error) {
	return l.Search(context.Background(), owner, Query{Order: order}, from, limit)
}

// Search is List for the games that match a query.
func (l *Library) Search(ctx context.Context, owner profile.ID, q Query, from Cursor, limit int) (Page, error) {
	var page Page
	err := l.store.View(func(tx *store.Tx) error {
		if from == "" {
			page.Damaged = q.countUnlisted(tx)
		}
		last := from
		return q.each(ctx, tx, owner, from, func(key string, favourite bool) bool {
			if len(page.Games) == limit {
				page.Next = last
				return false
			}
			last = Cursor(key)
			if summary, err := readSummary(tx, idIn(key)); err == nil {
				summary.Favourite = favourite
				page.Games = append(page.Games, summary)
			} else {
				page.Damaged++
			}
			return true
		})
	})
	return page, err
}
