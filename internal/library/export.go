package library

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
)

// ExportReport counts the games written, and those that could not be read.
type ExportReport struct{ Games, Damaged int }

// exportChunk is how many bytes of PGN are collected before they are written.
const exportChunk = 1 << 16

// Export writes the games that match a query as PGN, with their reviews, the oldest first.
func (l *Library) Export(ctx context.Context, owner profile.ID, q Query, w io.Writer) (report ExportReport, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		keys, err := oldestFirst(ctx, tx, owner, q)
		if err != nil {
			return err
		}
		report.Damaged = q.countUnlisted(tx)
		var text []byte
		for i, key := range keys {
			text, err = appendPGN(text, tx, owner, idIn(key))
			if err != nil {
				report.Damaged++
			} else {
				report.Games++
			}
			if len(text) > exportChunk || i == len(keys)-1 {
				if _, err := w.Write(text); err != nil || ctx.Err() != nil {
					return cmp.Or(err, ctx.Err())
				}
				text = text[:0]
			}
		}
		return nil
	})
	return report, err
}

// oldestFirst returns the list keys of the games that match. Games with the same time keep their order.
func oldestFirst(ctx context.Context, tx *store.Tx, owner profile.ID, q Query) (keys []string, err error) {
	q.Order = Newest
	err = q.each(ctx, tx, owner, "", func(key string, _ bool) bool {
		keys = append(keys, key)
		return true
	})
	withoutID := func(key string) string { return key[:strings.LastIndexByte(key, '/')] }
	slices.SortStableFunc(keys, func(a, b string) int { return strings.Compare(withoutID(b), withoutID(a)) })
	return keys, err
}

func appendPGN(text []byte, tx *store.Tx, owner profile.ID, id recordings.ID) ([]byte, error) {
	record, err := owned(tx, owner, id)
	if err != nil {
		return text, err
	}
	r, err := reviewed(tx, owner, record.Recording)
	if err != nil {
		return text, err
	}
	return pgn.Append(text, &r)
}
