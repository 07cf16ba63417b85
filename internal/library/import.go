package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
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
	Collection            CollectionID  // the one that it is in
}

// Importer brings PGN into a profile's library. Its hooks may be nil.
type Importer struct {
	Owner profile.ID
	// Into is the collection that the games go to.
	Into Destination
	// Now dates a new collection.
	Now time.Time
	// OnProgress is called after each commit, and OnRefused for each game that is left out.
	OnProgress func(ImportReport)
	OnRefused  func(error)
	// OnFlaw is called for each flaw of a game that is added.
	OnFlaw func(pgn.Flaw)
	// ChooseEncoding is asked about a file that is not Unicode. No save waits for its answer.
	ChooseEncoding pgn.ChooseEncoding
}

// Import adds a file's games, except those that are there already. It commits
// whole games, some hundreds at a time, so after an error or a kill the same import
// does the rest.
func (l *Library) Import(ctx context.Context, im Importer, file io.Reader) (report ImportReport, err error) {
	releaseMemory := limitMemory()
	defer releaseMemory()
	file, stopReading := stream.Until(ctx, file)
	defer stopReading()
	next, stop := iter.Pull2(pgn.ReadGames(file, im.ChooseEncoding))
	defer stop()
	// IDs that rise keep the file's order among games of one day, and Badger compacts less.
	prefix := recordings.NewID()[:importIDLength]
	batch := importBatch{Importer: im, next: next, target: target{Destination: im.Into}, prefix: prefix}
	for !batch.ended || len(batch.waiting) > 0 {
		batch.readAhead(ctx) // outside the transaction, where a slow source would hold up every save
		if err := l.store.RoomForImport(); err != nil {
			return report, err
		}
		if err := l.store.Update(batch.write); err != nil {
			return report, err
		}
		report = batch.ImportReport
		if im.OnProgress != nil {
			im.OnProgress(report)
		}
	}
	return report, batch.stopped
}

// An imported game's ID is the random letters of its import, of 5 bits each, and then its number.
const (
	importIDLength = 12
	importDigits   = 7
)

// importBatch is the state of one import.
type importBatch struct {
	Importer
	ImportReport
	next    func() (pgn.Game, error, bool)
	waiting []parsedGame
	target  target
	prefix  recordings.ID
	ended   bool
	stopped error // why the file was not read to its end
}

// parsedGame is a game, or the reason why it was refused.
type parsedGame struct {
	pgn.Game
	refusal error
}

// The bounds of what is read ahead for one commit. The number of games grows with the import, so that the
// first progress shows soon. A game's size is that of its moves and notes.
const (
	leastWaiting    = 128
	mostWaiting     = 1024
	mostWaitingSize = 10 << 20    // bytes
	longestWait     = time.Second // a slow source is committed this often, if it has given a game
)

// errNextCommit is for a game that the transaction has no room for.
var errNextCommit = errors.New("the transaction is full")

func (b *importBatch) readAhead(ctx context.Context) {
	if ctx.Err() != nil {
		b.waiting = nil
		b.ended = true
		b.stopped = ctx.Err()
	}
	size := 0
	for i := range b.waiting {
		size += sizeOf(b.waiting[i].Moves)
	}
	wanted, began := min(max(b.Added+b.Known, leastWaiting), mostWaiting), time.Now()
	for !b.ended && len(b.waiting) < wanted && size < mostWaitingSize && time.Since(began) < longestWait {
		game, err, ok := b.next()
		if _, bad := errors.AsType[*pgn.GameError](err); !bad {
			b.stopped = err
		}
		b.stopped = cmp.Or(ctx.Err(), b.stopped)
		b.ended = !ok || b.stopped != nil
		if !b.ended {
			b.waiting = append(b.waiting, parsedGame{game, err})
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
	b.target.isRead = false
	for ; len(b.waiting) > 0; b.waiting = b.waiting[1:] {
		game := b.waiting[0]
		if game.refusal == nil {
			switch err := b.add(tx, game.Game); {
			case errors.Is(err, errNextCommit):
				return nil
			case errors.Is(err, store.ErrTooLarge):
				number := b.Added + b.Known + b.Refused + 1
				game.refusal = i18n.New("error.numbered_game_too_large", fmt.Sprint(number))
			case err != nil:
				return err
			}
		}
		if game.refusal != nil {
			b.Refused++
			if b.OnRefused != nil {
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
	if held, ok := gameWithFingerprint(tx, b.Owner, full); ok {
		if err := addSeats(tx, held, b.Into.seatsIn(&r, b.Owner)); err != nil {
			return err
		}
		b.Known++
		return nil
	}
	if hasWithReview(tx, b.Owner, game, bare, full) || hasFirstReleaseFingerprint(tx, b.Owner, &r, game) {
		b.Known++
		return nil
	}
	r.ID = b.prefix + recordings.ID(fmt.Sprintf("%0*d", importDigits, b.Added))
	hashes := slices.Compact([]string{bare, full})
	record := gameRecord{Recording: r, Owners: []profile.ID{b.Owner}, Fingerprints: hashes}
	record.Seats = b.Into.seatsIn(&r, b.Owner)
	if !tx.Fits(len(record.pack())) {
		return errNextCommit
	}
	collection, err := b.target.accept(tx, &b.Importer, &r)
	if err != nil {
		return err
	}
	record.place(b.Owner, collection)
	if err := errors.Join(record.write(tx, Summarize(&r, game)), restamp(tx, r.ID)); err != nil {
		return err
	}
	b.Collection = collection
	b.Added++
	b.Last = r.ID
	for _, flaw := range read.Flaws {
		b.Flaws++
		if b.OnFlaw != nil {
			b.OnFlaw(flaw)
		}
	}
	return nil
}

// addSeats gives seats to a game that an earlier import has brought in without any.
func addSeats(tx *store.Tx, old gameRecord, seats [2]profile.ID) error {
	var none [2]profile.ID
	if seats == none || old.Seats != none {
		return nil
	}
	if !tx.Fits(len(old.pack())) {
		return errNextCommit
	}
	next := old
	next.Seats = seats
	return replace(tx, old, next)
}
