package lichess

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/lichess/lichesstest"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings/pgn"
)

// phone keeps what its downloads have saved.
type phone struct {
	t        *testing.T
	server   *lichesstest.Server
	clock    *clockwork.FakeClock
	client   *Client
	bookmark Bookmark
	games    map[string]bool
	onGame   func(int)
}

func newPhone(t *testing.T, state lichesstest.State) *phone {
	p := &phone{t: t, server: lichesstest.New(t, state), clock: clockwork.NewFakeClock(), games: map[string]bool{}}
	p.client, p.onGame = New(p.server.URL, p.clock), func(int) {}
	return p
}

func (p *phone) download(ctx context.Context, user string) error {
	return p.client.Games(ctx, Download{User: user, From: p.bookmark, OnGame: p.onGame, Save: p.save})
}

func (p *phone) save(text []byte, next Bookmark) error {
	p.bookmark = next
	if len(text) == 0 {
		return nil
	}
	for game, err := range pgn.ReadGames(bytes.NewReader(text), nil) {
		if err != nil || len(game.Moves) != 7 {
			p.t.Errorf("a game with %d moves is saved: %v", len(game.Moves), err)
		}
		p.games[game.White+game.Black] = true
	}
	return nil
}

func (p *phone) want(err, wantErr error, games int) {
	p.t.Helper()
	if !errors.Is(err, wantErr) || len(p.games) != games {
		p.t.Fatalf("got %v with %d games, want %v with %d", err, len(p.games), wantErr, games)
	}
}

func TestOnlyWhatIsNewIsFetched(t *testing.T) {
	p := newPhone(t, lichesstest.State{Games: 250})
	p.want(p.download(t.Context(), "wren_64"), nil, 250)
	p.server.Set(lichesstest.State{Games: 253})
	p.want(p.download(t.Context(), "wren_64"), nil, 253)
	if _, sent := p.server.Counts(); sent != 4 {
		t.Errorf("%d games were sent, for three new ones and the last known", sent)
	}
}

func TestAGameThatEndsLaterIsNotMissed(t *testing.T) {
	playing := map[int]bool{2: true}
	p := newPhone(t, lichesstest.State{Games: 9, Unfinished: playing, Fault: lichesstest.Breaks, FaultAfter: 5})
	p.want(p.download(t.Context(), lichesstest.User), ErrBroken, 4)
	p.server.Set(lichesstest.State{Games: 9, Unfinished: playing})
	p.want(p.download(t.Context(), lichesstest.User), nil, 8)
	p.server.Set(lichesstest.State{Games: 9})
	p.want(p.download(t.Context(), lichesstest.User), nil, 9)
}

func TestADownloadGoesOnAfterEveryKindOfCut(t *testing.T) {
	for name, c := range map[string]struct {
		fault lichesstest.Fault
		want  error
	}{
		"broken": {lichesstest.Breaks, ErrBroken}, "ended": {lichesstest.Ends, ErrBroken},
		"stalled": {lichesstest.Stalls, ErrStalled}, "cancelled": {lichesstest.Stalls, context.Canceled},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPhone(t, lichesstest.State{Games: 150, Fault: c.fault, FaultAfter: 120})
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			p.onGame = func(count int) {
				switch {
				case count != 120 || c.fault != lichesstest.Stalls:
				case name == "cancelled":
					cancel()
				default:
					go p.letTimePass(ctx)
				}
			}
			p.want(p.download(ctx, lichesstest.User), c.want, 120)
			cancel()
			p.server.Set(lichesstest.State{Games: 150})
			p.client = New(p.server.URL, clockwork.NewFakeClock())
			p.want(p.download(t.Context(), lichesstest.User), nil, 150)
			if _, sent := p.server.Counts(); sent != 31 {
				t.Errorf("%d games were sent again", sent)
			}
		})
	}
}

// letTimePass runs out the client's patience whenever it waits.
func (p *phone) letTimePass(ctx context.Context) {
	for p.clock.BlockUntilContext(ctx, 1) == nil {
		p.clock.Advance(Patience)
	}
}

func TestAfterA429NothingIsAskedForAMinute(t *testing.T) {
	p := newPhone(t, lichesstest.State{Status: http.StatusTooManyRequests})
	p.want(p.download(t.Context(), lichesstest.User), ErrTooSoon, 0)
	p.server.Set(lichesstest.State{Games: 2})
	p.clock.Advance(Pause - time.Second)
	p.want(p.download(t.Context(), lichesstest.User), ErrTooSoon, 0)
	p.clock.Advance(time.Second)
	p.want(p.download(t.Context(), lichesstest.User), nil, 2)
	if requests, _ := p.server.Counts(); requests != 2 {
		t.Errorf("there were %d requests", requests)
	}
}

func TestEachFailureNamesItsCause(t *testing.T) {
	p := newPhone(t, lichesstest.State{Games: 2})
	p.want(p.download(t.Context(), "nobody"), ErrUnknownUser, 0)
	p.server.Set(lichesstest.State{Status: http.StatusServiceUnavailable})
	if err := p.download(t.Context(), lichesstest.User); err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("got %v", err)
	}
	gone := httptest.NewServer(http.NotFoundHandler())
	gone.Close()
	p.client = New(gone.URL, p.clock)
	p.want(p.download(t.Context(), lichesstest.User), ErrUnreachable, 0)
}

func TestAFullDiskStopsTheDownload(t *testing.T) {
	p, full, saves := newPhone(t, lichesstest.State{Games: 250}), errors.New("full"), 0
	save := func([]byte, Bookmark) error {
		saves++
		return full
	}
	err := p.client.Games(t.Context(), Download{User: lichesstest.User, OnGame: p.onGame, Save: save})
	if !errors.Is(err, full) || saves != 1 {
		t.Errorf("got %v after %d saves", err, saves)
	}
}

func TestStudy(t *testing.T) {
	p := newPhone(t, lichesstest.State{})
	text, err := p.client.Study(t.Context(), Source{Study: lichesstest.Study, Chapter: "chapter2"})
	if testenv.Must(t, err); Tag(text, "Event") != "Sharp lines: Dutch" {
		t.Errorf("got %s", text)
	}
	if _, err := p.client.Study(t.Context(), Source{Study: "private1"}); !errors.Is(err, ErrNoStudy) {
		t.Errorf("got %v", err)
	}
	p.server.Set(lichesstest.State{Fault: lichesstest.Ends, FaultAfter: 1})
	if text, err := p.client.Study(t.Context(), Source{Study: lichesstest.Study}); !errors.Is(err, ErrBroken) {
		t.Errorf("got %s and %v", text, err)
	}
}

func TestParseSource(t *testing.T) {
	for typed, want := range map[string]Source{
		" Wren_64\n":                            {User: "Wren_64"},
		"@wren":                                 {User: "wren"},
		"https://lichess.org/@/wren/all?x=1":    {User: "wren"},
		"Lichess.org/study/abcd1234":            {Study: "abcd1234"},
		"https://lichess.org/study/abcd1234/":   {Study: "abcd1234"},
		"lichess.org/study/abcd1234/efgh5678#3": {Study: "abcd1234", Chapter: "efgh5678"},
		"lichess.org/study/abcd1234.pgn":        {Study: "abcd1234"},
		"":                                      {},
		"two words":                             {},
		"../account":                            {},
		"https://example.org/study/abcd1234":    {},
		"lichess.org/study/abc":                 {},
	} {
		if got, err := ParseSource(typed); got != want || (err != nil) != (want == Source{}) {
			t.Errorf("%q: got %+v and %v", typed, got, err)
		}
	}
}

func FuzzParseSource(f *testing.F) {
	f.Add("https://lichess.org/study/abcd1234/efgh5678")
	f.Fuzz(func(t *testing.T, typed string) {
		s, _ := ParseSource(typed)
		if all := s.User + s.Study + s.Chapter; url.PathEscape(all) != all || strings.Contains(all, ".") {
			t.Errorf("%q gives %+v", typed, s)
		}
	})
}

func FuzzEachGame(f *testing.F) {
	f.Add([]byte("[Result \"1-0\"]\n\n1. e4 1-0\n\n[Result"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		_ = eachGame(bytes.NewReader(stream), func(game []byte) error { // any error will do
			if _ = Tag(game, "Result"); !endsAGame(bytes.TrimSpace(game)) {
				t.Errorf("%q is passed on", game)
			}
			return nil
		})
	})
}

func TestADeletedGameIsNotSavedAgain(t *testing.T) {
	p := newPhone(t, lichesstest.State{})
	for _, step := range []struct {
		state    lichesstest.State
		newGames int
	}{
		{lichesstest.State{Games: 3}, 3},
		{lichesstest.State{Games: 3}, 0},
		{lichesstest.State{Games: 9, Unfinished: map[int]bool{4: true, 6: true}}, 4},
		{lichesstest.State{Games: 9, Unfinished: map[int]bool{6: true}}, 1},
		{lichesstest.State{Games: 10}, 2},
		{lichesstest.State{Games: 10}, 0},
	} {
		clear(p.games)
		p.server.Set(step.state)
		p.want(p.download(t.Context(), lichesstest.User), nil, step.newGames)
	}
}
