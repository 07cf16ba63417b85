package library

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Order is a way to sort a list. Its value is part of the index's keys.
type Order string

// The orders.
const (
	Newest   Order = "date"
	ByName   Order = "name"
	ByResult Order = "result"
)

func indexPrefix(owner profile.ID, order Order) string {
	return listPrefix(owner) + string(order) + "/"
}

func listPrefix(owner profile.ID) string { return "list/" + string(owner) + "/" }

// idIn returns the ID that an index key ends with.
func idIn(key string) recordings.ID { return recordings.ID(key[strings.LastIndexByte(key, '/')+1:]) }

func indexKeys(r *recordings.Recording, owner profile.ID) []string {
	// Inverted, with the sign flipped, so that a forward scan meets the newest first.
	age := fmt.Sprintf("%016x/%s", uint64(r.Date.UnixMilli())^(1<<63-1), r.ID)
	result := map[rules.Result]string{rules.WhiteWins: "0", rules.Draw: "1", rules.BlackWins: "2", rules.Undecided: "3"}[r.Outcome.Result]
	title := r.Name
	if title == "" {
		title = r.White + " " + r.Black
	}
	return []string{
		indexPrefix(owner, Newest) + age, indexPrefix(owner, ByName) + sortName(clip(title)) + "\x00" + age, indexPrefix(owner, ByResult) + result + age,
	}
}

// An index entry's value is one of these, and then the summary's text.
const plainMark, favouriteMark = '-', '*'

func indexValue(s *Summary, favourite bool) []byte {
	if favourite {
		return append([]byte{favouriteMark}, s.text...)
	}
	return append([]byte{plainMark}, s.text...)
}

// Query says which of a profile's games are wanted, and in what order.
type Query struct {
	Order Order
	// Text is words that must all be in the name, players, event or opening.
	// Case and accents do not matter.
	Text       string
	Favourites bool
}

// each calls visit with the index key of every game that matches, while it returns true.
func (q Query) each(ctx context.Context, tx *store.Tx, owner profile.ID, from Cursor, visit func(key string, favourite bool) bool) error {
	words := bytes.FieldsFunc([]byte(fold(q.Text)), func(r rune) bool { return strings.ContainsRune(" \t\n\u00A0,:–", r) })
	for entry := range tx.Scan(indexPrefix(owner, q.Order), string(from)) {
		value, err := entry.Value()
		if err != nil || len(value) == 0 {
			value = rebuildEntry(tx, owner, idIn(entry.Key()))
		}
		favourite := value[0] == favouriteMark
		matches := (favourite || !q.Favourites) && !slices.ContainsFunc(words, func(word []byte) bool { return !bytes.Contains(value[1:], word) })
		if ctx.Err() != nil || matches && !visit(entry.Key(), favourite) {
			break
		}
	}
	return ctx.Err()
}

func rebuildEntry(tx *store.Tx, owner profile.ID, id recordings.ID) []byte {
	game, _ := store.GetJSON[gameRecord](tx, gameKey(id)) // if that is damaged too, the list counts it
	summary, _ := game.summary()
	return indexValue(&summary, slices.Contains(game.Favourites, owner))
}

// Cursor is a place in a list. The zero value is its start.
type Cursor string

// Page is a stretch of a list.
type Page struct {
	Games   []Summary
	Next    Cursor // where the list goes on; empty at its end
	Damaged int    // entries that could not be read
}

// List returns up to limit of a profile's recordings.
func (l *Library) List(owner profile.ID, order Order, from Cursor, limit int) (Page, error) {
	return l.Search(context.Background(), owner, Query{Order: order}, from, limit)
}

// Search is List for the games that match a query.
func (l *Library) Search(ctx context.Context, owner profile.ID, q Query, from Cursor, limit int) (page Page, err error) {
	err = l.store.View(func(tx *store.Tx) error {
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
