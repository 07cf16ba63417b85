package lichess

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"sixtyfour/internal/library"
	"sixtyfour/internal/prefs"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

// Importer brings downloads into a library. Each user and each study has one collection.
type Importer struct {
	client  *Client
	store   *store.Store
	library *library.Library
}

// NewImporter returns an importer into a store's library.
func NewImporter(client *Client, s *store.Store) *Importer {
	return &Importer{client, s, library.New(s)}
}

// Request says what to import.
type Request struct {
	Source
	// IsOwn is set if the user on Lichess is the library's owner.
	IsOwn bool
	// OnGame is given the number of games that have arrived.
	OnGame func(count int)
}

// remembered is how far a profile has fetched one user's games. Its JSON form is stored.
type remembered struct {
	Bookmark
	// Collections are those that may hold the games. If one of them is removed, or IsOwn is set anew, all the games
	// are fetched again.
	Collections []library.CollectionID `json:"collections,omitempty"`
	IsOwn       bool                   `json:"own,omitempty"`
}

// Import reports what it has added, even with an error. The same request then does the rest.
func (x *Importer) Import(ctx context.Context, im library.Importer, o Request) (library.ImportReport, error) {
	if o.User != "" {
		return x.importGames(ctx, im, o)
	}
	pgn, err := x.client.Study(ctx, o.Source)
	if err != nil {
		return library.ImportReport{}, err
	}
	im.Into = library.Destination{Key: "lichess-study/" + o.Study, Name: Tag(pgn, "StudyName")}
	return x.library.Import(ctx, im, bytes.NewReader(pgn))
}

func (x *Importer) importGames(ctx context.Context, im library.Importer, o Request) (library.ImportReport, error) {
	var all library.ImportReport
	key := "lichess/" + strings.ToLower(o.User)
	im.Into = library.Destination{Key: key, Name: o.User + " (Lichess)"}
	if o.IsOwn {
		im.Into.Player = o.User
	}
	present, err := x.collections(ctx, im.Owner)
	if err != nil {
		return all, err
	}
	last := prefs.Load(x.store, im.Owner, key, remembered{})
	isGone := func(id library.CollectionID) bool { return !slices.Contains(present, id) }
	if slices.ContainsFunc(last.Collections, isGone) || o.IsOwn && !last.IsOwn {
		last = remembered{}
	}
	// The games are saved before their bookmark, so a kill between the two only has them fetched twice.
	save := func(pgn []byte, next Bookmark) error {
		if len(pgn) > 0 {
			report, err := x.library.Import(context.WithoutCancel(ctx), im, bytes.NewReader(pgn))
			if all = sum(all, report); err != nil {
				return err
			}
		}
		holders := slices.Clone(last.Collections)
		if all.Added > 0 {
			holders = append(holders, all.Collection)
		}
		if all.Known > 1 || all.Known > 0 && !last.Since.After(last.Seen) { // after a cut, one game comes twice
			holders = append(holders, present...)
		}
		slices.Sort(holders)
		return prefs.Save(x.store, im.Owner, key, remembered{next, slices.Compact(holders), o.IsOwn})
	}
	err = x.client.Games(ctx, Download{User: o.User, From: last.Bookmark, Save: save, OnGame: o.OnGame})
	if !last.Since.IsZero() {
		all.Known = 0 // they came twice only because a bookmark is not exact
	}
	return all, err
}

func (x *Importer) collections(ctx context.Context, owner profile.ID) (ids []library.CollectionID, err error) {
	all, err := x.library.Collections(ctx, owner)
	for _, c := range all {
		ids = append(ids, c.ID)
	}
	return ids, err
}

func sum(a, b library.ImportReport) library.ImportReport {
	return library.ImportReport{
		Added: a.Added + b.Added, Known: a.Known + b.Known, Refused: a.Refused + b.Refused, Flaws: a.Flaws + b.Flaws,
		Last: cmp.Or(b.Last, a.Last), Collection: cmp.Or(b.Collection, a.Collection),
	}
}
