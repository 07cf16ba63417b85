package library

import (
	"slices"
	"time"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Facts is what a [Filter] asks about one of a profile's games. The pairs are by colour.
type Facts struct {
	Names   [2]string
	IsOwn   [2]bool // whether the profile played that side
	Ratings [2]int  // 0 if not known
	Result  rules.Result
	// Date only places the game in lists if HasDate is not set.
	Date    time.Time
	HasDate bool
}

// Line is one of a profile's games without its tags, notes and side lines.
type Line struct {
	Facts
	ID         recordings.ID
	Collection CollectionID
	// Start is a FEN, or empty for the usual start. Of the Moves, only the Text counts.
	Start string
	Moves []recordings.Move
}

// lineFor reports false if the profile does not own the record, or if that is no game: a diagram, or an analysis
// board, which is a recording in My games that has neither players nor a result.
func (g *gameRecord) lineFor(owner profile.ID) (Line, bool) {
	r, collection := &g.Recording, g.collectionOf(owner)
	isBoard := collection == MyGames && r.White == "" && r.Black == "" && !r.Outcome.Over()
	if isBoard || r.Diagram != "" || !slices.Contains(g.Owners, owner) {
		return Line{}, false
	}
	facts := Facts{
		Names:   [2]string{clip(r.White), clip(r.Black)},
		IsOwn:   g.ownSides(owner),
		Ratings: ratingsOf(r),
		Result:  r.Outcome.Result,
		Date:    r.Date.UTC(),
		HasDate: PrecisionOf(r) != NoDate,
	}
	return Line{Facts: facts, ID: r.ID, Collection: collection, Start: r.Start, Moves: r.Moves}, true
}

// hasSameLines reports whether two states of a game differ in nothing that a [Line] holds.
func (g *gameRecord) hasSameLines(other *gameRecord) bool {
	if !slices.Equal(g.Owners, other.Owners) {
		return false
	}
	sameText := func(a, b recordings.Move) bool { return a.Text == b.Text }
	for _, owner := range g.Owners {
		a, _ := g.lineFor(owner)
		b, _ := other.lineFor(owner)
		isSameGame := a.ID == b.ID && a.Facts == b.Facts && a.Collection == b.Collection
		if !isSameGame || a.Start != b.Start || !slices.EqualFunc(a.Moves, b.Moves, sameText) {
			return false
		}
	}
	return true
}

// Matcher returns the function that reports whether the filter keeps a game. That is not safe for concurrent use.
func (f *Filter) Matcher() func(*Facts) bool {
	m := newMatcher(Query{Filter: *f})
	var r row
	return func(game *Facts) bool {
		r.White, r.Black = game.Names[rules.White], game.Names[rules.Black]
		r.isOwn, r.Ratings, r.Outcome.Result = game.IsOwn, game.Ratings, game.Result
		r.Date, r.DatePrecision = game.Date, NoDate
		if game.HasDate {
			r.DatePrecision = WholeDate
		}
		_, isKept := m.match(&r)
		return isKept
	}
}

// Summaries returns what a list shows of some of a profile's games. It leaves out those that cannot be read.
func (l *Library) Summaries(owner profile.ID, ids []recordings.ID) (found map[recordings.ID]Summary, err error) {
	found = map[recordings.ID]Summary{}
	err = l.store.View(func(tx *store.Tx) error {
		for _, id := range ids {
			if game, err := owned(tx, owner, id); err == nil {
				if r := game.freshRow(owner); !r.isDamaged {
					found[id] = r.Summary
				}
			}
		}
		return nil
	})
	return found, err
}
