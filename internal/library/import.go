package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime/debug"
	"slices"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/stream"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
)

// ImportReport is what an import has done.
type ImportReport struct {
	Added, Known, Refused int
	Flaws                 int           // in the games that were added
	Last                  recordings.ID // the last game added
}

// Importer brings PGN into a profile's library. Its hooks may be nil.
type Importer struct {
	Owner profile.ID
	// Now dates the games that have no date.
	Now time.Time
	// OnProgress is called after each commit, and OnRefused for each game that is left out.
	OnProgress func(ImportReport)
	OnRefused  func(error)
	// OnFlaw is called for each flaw of a game that is added.
	OnFlaw func(pgn.Flaw)
	// ChooseEncoding is asked about a file that is not Unicode. No save waits for its answer.
	ChooseEncoding pgn.ChooseEncoding
}

// Import adds a file's games, but for those that are there already. It commits
// whole games, some dozens at a time, so after an error or a kill the same import
// does the rest.
func (l *Library) Import(ctx context.Context, im Importer, file io.Reader) (report ImportReport, err error) {
	// Left to itself, the collector lets Badger's compactions take several times this.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(importMemory))
	file, stopReading := stream.Until(ctx, file)
	defer stopReading()
	next, stop := iter.Pull2(pgn.ReadGames(file, im.ChooseEncoding))
	defer stop()
	// IDs that rise keep the file's order among games of one day, and spare Badger's compactor.
	batch := importBatch{Importer: im, next: next, prefix: recordings.NewID()[:16]}
	for err == nil && (!batch.ended || len(batch.waiting) > 0) {
		batch.readAhead(ctx) // outside the transaction, where a slow source would hold up every save
		if err = l.store.RoomForImport(); err == nil {
			err = l.store.Update(batch.write)
		}
		if err == nil {
			if report = batch.ImportReport; im.OnProgress != nil {
				im.OnProgress(report)
			}
		}
	}
	return report, cmp.Or(err, batch.stopped)
}

const importMemory = 128 << 20

type importBatch struct {
	Importer
	ImportReport
	next    func() (pgn.Game, error, bool)
	waiting []readGame
	prefix  recordings.ID
	ended   bool
	stopped error // why the file was not read to its end
}

// readGame is a game, or the reason why it was refused.
type readGame struct {
	pgn.Game
	refusal error
}

// The bounds of what is read ahead. A game's size is that of its moves and notes.
const mostWaiting, mostWaitingSize = 256, 2 << 20

func (b *importBatch) readAhead(ctx context.Context) {
	if ctx.Err() != nil {
		b.waiting, b.ended, b.stopped = nil, true, ctx.Err()
	}
	size := 0
	for i := range b.waiting {
		size += sizeOf(b.waiting[i].Moves)
	}
	for !b.ended && len(b.waiting) < mostWaiting && size < mostWaitingSize {
		game, err, ok := b.next()
		if _, bad := errors.AsType[*pgn.GameError](err); !bad {
			b.stopped = err
		}
		b.stopped = cmp.Or(ctx.Err(), b.stopped)
		if b.ended = !ok || b.stopped != nil; !b.ended {
			b.waiting = append(b.waiting, readGame{game, err})
			size += sizeOf(game.Moves)
		}
	}
}

// sizeOf estimates how many bytes of memory some moves take.
func sizeOf(moves []recordings.Move) (size int) {
	const perMove = 112
	for i := range moves {
		size += perMove + len(moves[i].Before) + len(moves[i].Comment)
		for _, line := range moves[i].Lines {
			size += sizeOf(line)
		}
	}
	return size
}

// write stores as many of the waiting games as one transaction holds.
func (b *importBatch) write(tx *store.Tx) error {
	for len(b.waiting) > 0 && !tx.Full() {
		game := b.waiting[0]
		b.waiting = b.waiting[1:]
		if game.refusal == nil {
			if err := b.add(tx, game.Game); errors.Is(err, store.ErrTooLarge) {
				game.refusal = i18n.New("error.numbered_game_too_large", fmt.Sprint(b.Added+b.Known+b.Refused+1))
			} else if err != nil {
				return err
			}
		}
		if game.refusal != nil {
			if b.Refused++; b.OnRefused != nil {
				b.OnRefused(game.refusal)
			}
		}
	}
	return nil
}

func (b *importBatch) add(tx *store.Tx, read pgn.Game) error {
	r := read.Recording
	game, err := r.Replay()
	if err != nil {
		return err
	}
	bare, full := fingerprints(&r, game)
	if hasFingerprint(tx, b.Owner, full) || hasWithReview(tx, b.Owner, game, bare, full) || hasFirstReleaseFingerprint(tx, b.Owner, &r, game) {
		b.Known++
		return nil
	}
	if r.ID = b.prefix + recordings.ID(fmt.Sprintf("%07d", b.Added)); r.Date.IsZero() {
		r.Date = b.Now
	}
	record := gameRecord{Recording: r, Owners: []profile.ID{b.Owner}, Fingerprints: slices.Compact([]string{bare, full})}
	if err := record.write(tx, Summarize(&r, game)); err != nil {
		return err
	}
	b.Added, b.Last = b.Added+1, r.ID
	for _, flaw := range read.Flaws {
		if b.Flaws++; b.OnFlaw != nil {
			b.OnFlaw(flaw)
		}
	}
	return nil
}
