package library

import (
	"context"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

// row is a game as one profile's list has it. It holds all that is shown, searched and filtered.
type row struct {
	Summary
	place     string  // AGE/ID, which is the end of its key
	isOwn     [2]bool // by colour: whether the profile played that side
	isDamaged bool    // then only its ID, collection and place are known
}

// The bits of a packed row's first number.
const (
	favouriteBit = 1 << iota
	ownWhiteBit
	ownBlackBit
)

func (g *gameRecord) row(owner profile.ID, summary *Summary) row {
	r := row{Summary: *summary, place: placeOf(&g.Recording)}
	r.Favourite = slices.Contains(g.Favourites, owner)
	r.Collection = g.collectionOf(owner)
	r.isOwn = g.ownSides(owner)
	return r
}

// ownSides returns, by colour, whether the profile played that side.
func (g *gameRecord) ownSides(owner profile.ID) [2]bool {
	isOwn := [2]bool{g.Seats[0] == owner, g.Seats[1] == owner}
	if side, isNamed := g.Recording.OwnSide.Color(); isNamed {
		isOwn[side], isOwn[side.Other()] = true, false
	}
	return isOwn
}

func (r *row) pack() []byte {
	bits := 0
	for i, isSet := range []bool{r.Favourite, r.isOwn[0], r.isOwn[1]} {
		if isSet {
			bits |= 1 << i
		}
	}
	p := packer{data: make([]byte, 0, 256)}
	p.count(bits)
	p.time(r.Date)
	p.word(string(r.DatePrecision))
	p.outcome(r.Outcome)
	p.count(r.Plies)
	p.count(r.Ratings[0])
	p.count(r.Ratings[1])
	p.text(r.Position)
	p.text(r.text)
	return p.data
}

func unpackRow(value []byte) (r row, err error) {
	u := unpacker{rest: string(value)}
	bits := u.count()
	r.Favourite = bits&favouriteBit != 0
	r.isOwn = [2]bool{bits&ownWhiteBit != 0, bits&ownBlackBit != 0}
	r.Date = u.time()
	r.DatePrecision = DatePrecision(u.word())
	r.Outcome = u.outcome()
	r.Plies = u.count()
	r.Ratings = [2]int{u.count(), u.count()}
	r.Position = u.text()
	r.setText(u.text())
	return r, u.finish()
}

// readRow reads an entry of a profile's list. If that is damaged, it reads the game instead.
func readRow(tx *store.Tx, owner profile.ID, entry store.Entry) row {
	key := entry.Key()
	value, _ := entry.Value() // a damaged one is empty, and cannot be unpacked
	r, err := unpackRow(value)
	if err != nil {
		game, err := owned(tx, owner, idIn(key))
		r = row{isDamaged: true}
		if err == nil {
			r = game.freshRow(owner)
		}
	}
	_, rest, _ := strings.Cut(key, rowsPart)
	collection, place, _ := strings.Cut(rest, "/")
	r.ID, r.Collection, r.place = idIn(key), CollectionID(collection), place
	return r
}

// freshRow plays the game's moves to make its row.
func (g *gameRecord) freshRow(owner profile.ID) row {
	summary, err := g.summary()
	summary.ID = g.Recording.ID
	r := g.row(owner, &summary)
	r.isDamaged = err != nil
	return r
}

// rowScan says which of a profile's rows to visit. Removed collections are left out.
type rowScan struct {
	owner      profile.ID
	collection CollectionID
	// after is a place. The rows up to it may be skipped.
	after string
	// visit reports whether it wants the older rows of the same collection. It may get them anyway.
	visit func(*row) (wantsOlder bool)
}

func (s rowScan) run(ctx context.Context, tx *store.Tx) error {
	if tx.CheckIndex(indexName) != nil {
		return s.runWithoutIndex(ctx, tx)
	}
	collections := []CollectionID{s.collection}
	if s.collection == AllGames {
		collections = listedCollections(tx, s.owner)
	}
	var r row
	for _, id := range collections {
		if readCollection(tx, s.owner, id).State != inUse {
			continue
		}
		prefix := collectionRowsPrefix(s.owner, id)
		for entry := range tx.Scan(prefix, prefix+s.after) {
			r = readRow(tx, s.owner, entry)
			if ctx.Err() != nil || !s.visit(&r) {
				break
			}
		}
	}
	return ctx.Err()
}

// runWithoutIndex reads every game, which is slow. It lets games be seen and exported
// while the disk is too full to build the index.
func (s rowScan) runWithoutIndex(ctx context.Context, tx *store.Tx) error {
	for entry := range tx.Scan(gamePrefix, "") {
		if ctx.Err() != nil {
			break
		}
		game, err := decodeGame(entry.Value())
		if err != nil {
			s.visit(&row{Summary: Summary{ID: idIn(entry.Key())}, place: entry.Key(), isDamaged: true})
			continue
		}
		id := game.collectionOf(s.owner)
		isWanted := slices.Contains(game.Owners, s.owner) && (s.collection == AllGames || s.collection == id)
		if isWanted && readCollection(tx, s.owner, id).State == inUse {
			r := game.freshRow(s.owner)
			s.visit(&r)
		}
	}
	return ctx.Err()
}

// listedCollections returns the collections that have a row. It reads one key of each.
func listedCollections(tx *store.Tx, owner profile.ID) (ids []CollectionID) {
	prefix := rowsPrefix(owner)
	for after, found := "", true; found; {
		found = false
		for entry := range tx.Scan(prefix, after) {
			id, _, _ := strings.Cut(strings.TrimPrefix(entry.Key(), prefix), "/")
			ids = append(ids, CollectionID(id))
			after = max(prefix+id+"/\xff", entry.Key()) // past all of its rows
			found = true
			break
		}
	}
	return ids
}
