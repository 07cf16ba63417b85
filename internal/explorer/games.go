package explorer

import (
	"cmp"
	"context"
	"slices"

	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Game is a game that reaches a position.
type Game struct {
	library.Summary
	// Ply is where it first does, and Next is the move that follows, or [rules.NoMove].
	Ply  int
	Next rules.Move
}

// Cursor is a place in a list of games. The zero value is its start.
type Cursor struct {
	seconds int64 // the game's date
	id      recordings.ID
}

// compare puts the newest first.
func (c Cursor) compare(other Cursor) int {
	return cmp.Or(cmp.Compare(other.seconds, c.seconds), cmp.Compare(c.id, other.id))
}

// Page is a stretch of a list of games.
type Page struct {
	Games []Game
	Next  Cursor // where the list goes on; zero at its end
}

// Games returns up to limit of the games that [Explorer.Explore] counts, the newest first.
// The limit must be 1 or more.
func (e *Explorer) Games(
	ctx context.Context, scope Scope, position *rules.Position, from Cursor, limit int,
) (Page, error) {
	best := newest[Game]{limit: limit}
	err := e.eachVisit(ctx, scope, position, func(game *entry, ply int) {
		if place, ok := best.placeFor(game); ok && (from == Cursor{} || place.compare(from) > 0) {
			best.add(place, Game{Ply: ply, Next: game.moves.at(ply)})
		}
	})
	if err != nil {
		return Page{}, err
	}
	best.trim()
	var ids []recordings.ID
	for _, kept := range best.kept {
		ids = append(ids, kept.place.id)
	}
	summaries, err := e.library.Summaries(scope.Owner, ids)
	page := Page{Next: best.last}
	for _, kept := range best.kept {
		if summary, isReadable := summaries[kept.place.id]; isReadable {
			kept.value.Summary = summary
			page.Games = append(page.Games, *kept.value)
		}
	}
	return page, err
}

// newest keeps a value for each of the newest games that it is given. Its limit must be 1 or more.
type newest[T any] struct {
	limit int
	kept  []placed[T]
	last  Cursor // the place of the last one that is kept, once a game has been left out
}

type placed[T any] struct {
	place Cursor
	value *T
}

// placeFor reports false if the game is known to be older than those that are kept.
func (n *newest[T]) placeFor(game *entry) (Cursor, bool) {
	hasLast, seconds := n.last != Cursor{}, game.seconds()
	if hasLast && seconds < n.last.seconds {
		return Cursor{}, false
	}
	place := Cursor{seconds, game.id()}
	return place, !hasLast || place.compare(n.last) < 0
}

func (n *newest[T]) add(place Cursor, value T) {
	n.kept = append(n.kept, placed[T]{place, &value})
	if len(n.kept) > 2*n.limit {
		n.trim()
	}
}

func (n *newest[T]) trim() {
	slices.SortFunc(n.kept, func(a, b placed[T]) int { return a.place.compare(b.place) })
	if len(n.kept) > n.limit {
		n.kept = n.kept[:n.limit]
		n.last = n.kept[n.limit-1].place
	}
}
