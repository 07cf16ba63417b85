package lichess

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"slices"
	"strconv"
	"time"
)

// Bookmark is how far a user's games have been fetched. The zero value is before the first. Its JSON form is stored.
type Bookmark struct {
	// Since is when the game began from which the next download goes on. Lichess sends that game again.
	Since time.Time `json:"since,omitzero"`
	// Unfinished is when the oldest game began that was still being played. Games come in the order in which they
	// began, so once a download is complete, the next one goes back to it.
	Unfinished time.Time `json:"unfinished,omitzero"`
	// Seen is when the last game of a complete download began, and Playing has the same for the unfinished games.
	// Together they tell which games were saved before, so that one which the player has deleted stays away.
	Seen    time.Time   `json:"seen,omitzero"`
	Playing []time.Time `json:"playing,omitempty"`
}

// hasSaved reports whether a complete download has brought the game that began at a time.
func (b *Bookmark) hasSaved(began time.Time) bool {
	return !began.After(b.Seen) && !slices.ContainsFunc(b.Playing, began.Equal)
}

// completed returns the bookmark for a download that has reached its end.
func (b *Bookmark) completed() Bookmark {
	next := Bookmark{Since: cmp.Or(b.Unfinished, b.Since), Seen: b.Since}
	for _, began := range b.Playing {
		if !b.Unfinished.IsZero() && !began.Before(b.Unfinished) {
			next.Playing = append(next.Playing, began)
		}
	}
	return next
}

// Download fetches a user's finished games, the oldest first.
type Download struct {
	User string
	From Bookmark
	// Save is given whole games, which may be none, and the bookmark that follows them. It is called every few seconds,
	// and also after an error or a cancellation, so nothing that has arrived is fetched in vain.
	Save func(pgn []byte, next Bookmark) error
	// OnGame is given the number of games that have arrived.
	OnGame func(count int)
}

// gamesInABatch take Lichess five seconds to send.
const gamesInABatch = 100

// Games runs a download to its end.
func (c *Client) Games(ctx context.Context, d Download) error {
	query := url.Values{
		"sort": {"dateAsc"}, "clocks": {"true"}, "ongoing": {"true"},
		"perfType": {"ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960"}, // and no other variant
	}
	if !d.From.Since.IsZero() {
		query.Set("since", strconv.FormatInt(d.From.Since.UnixMilli(), 10))
	}
	r := request{path: "/api/games/user/" + url.PathEscape(d.User), query: query, ifMissing: ErrUnknownUser}
	return c.get(ctx, r, func(body io.Reader) error {
		b := batch{Download: d, next: d.From}
		err := eachGame(body, b.add)
		if err == nil {
			b.next = b.next.completed()
		}
		if b.saveErr != nil {
			return b.saveErr
		}
		return cmp.Or(b.save(), err)
	})
}

// batch is the games that have arrived and are not saved yet.
type batch struct {
	Download
	pgn     []byte
	count   int
	next    Bookmark
	saveErr error
}

func (b *batch) add(game []byte) error {
	began, err := time.Parse("2006.01.02 15:04:05", Tag(game, "UTCDate")+" "+Tag(game, "UTCTime"))
	if err == nil {
		b.next.Since = began
	}
	if Tag(game, "Result") == "*" {
		b.next.Unfinished = cmp.Or(b.next.Unfinished, b.next.Since)
		if !slices.ContainsFunc(b.next.Playing, b.next.Since.Equal) {
			b.next.Playing = append(slices.Clip(b.next.Playing), b.next.Since)
		}
		return nil
	}
	if err == nil && b.From.hasSaved(began) {
		return nil
	}
	b.pgn = append(append(b.pgn, game...), '\n')
	b.count++
	b.OnGame(b.count)
	if b.count%gamesInABatch == 0 {
		b.saveErr = b.save()
	}
	return b.saveErr
}

func (b *batch) save() error {
	pgn := b.pgn
	b.pgn = nil
	return b.Save(pgn, b.next)
}

// eachGame cuts a stream into games. It never passes on one that the stream has broken off in.
func eachGame(stream io.Reader, take func(game []byte) error) error {
	const longestGame = 1 << 20
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, longestGame)
	var game []byte
	for lines.Scan() && len(game) < longestGame {
		line := bytes.TrimSpace(lines.Bytes())
		game = append(append(game, line...), '\n')
		if !endsAGame(line) {
			continue
		}
		if err := take(game); err != nil {
			return err
		}
		game = nil
	}
	if err := lines.Err(); err != nil && !errors.Is(err, bufio.ErrTooLong) {
		return err
	}
	if lines.Err() != nil || len(bytes.TrimSpace(game)) > 0 {
		return ErrBroken
	}
	return nil
}
