package rules

import (
	"errors"
	"strings"
	"testing"
)

const (
	bothWays  = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
	promoting = "1n5k/P7/8/8/8/8/8/K7 w"
	twins     = "7k/8/8/R7/8/8/8/RN2KN2 w"
)

func TestParseMove(t *testing.T) {
	for _, c := range []struct{ fen, text, san, coordinates string }{
		{StartFEN, "e4", "e4", "e2e4"},
		{StartFEN, "e2-e4", "e4", "e2e4"},
		{StartFEN, "Pe4!?", "e4", "e2e4"},
		{StartFEN, "Ng1-f3", "Nf3", "g1f3"},
		{StartFEN, "g1f3", "Nf3", "g1f3"},
		{bothWays, "0-0", "O-O", "e1g1"},
		{bothWays, "e1c1", "O-O-O", "e1c1"},
		{bothWays, "e1h1", "O-O", "e1g1"},
		{bothWays, "Rxh8", "Rxh8+", "h1h8"},
		{"4k3/8/8/8/8/8/8/5KR1 w K", "O-O", "O-O", "f1g1"},
		{"4k3/8/8/8/8/8/8/RK6 w Q", "b1c1", "Kc1", "b1c1"},
		{"4k3/8/8/8/8/8/8/RK6 w Q", "b1a1", "O-O-O", "b1a1"},
		{promoting, "a8=N", "a8=N", "a7a8n"},
		{promoting, "axb8Q", "axb8=Q+", "a7b8q"},
		{promoting, "a7b8b", "axb8=B", "a7b8b"},
		{twins, "b1d2", "Nbd2", "b1d2"},
		{twins, "a1a3", "R1a3", "a1a3"},
		{"8/7k/8/8/8/Q7/8/Q1Q1K3 w", "a1b2", "Qa1b2", "a1b2"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "ed6", "exd6", "e5d6"},
		{"4k3/8/8/8/8/2p5/1P1B4/4K3 w", "bxc3", "bxc3", "b2c3"},
		{"4k3/8/8/8/8/2p5/1P1B4/4K3 w", "Bxc3", "Bxc3", "d2c3"},
		{"7k/8/6K1/8/8/8/8/1R6 w", "Rb8+", "Rb8#", "b1b8"},
	} {
		p := mustParse(t, c.fen)
		if m, err := p.ParseMove(c.text); err != nil || p.SAN(m) != c.san || p.Coordinates(m) != c.coordinates {
			t.Errorf("%s in %s: %v (%v), want %s, %s", c.text, c.fen, m, err, c.san, c.coordinates)
		}
	}
}

func TestParseMoveTellsErrorsApart(t *testing.T) {
	for _, c := range []struct {
		fen, text string
		kind      error
		says      string
	}{
		{StartFEN, "", ErrMalformed, ""},
		{StartFEN, "N", ErrMalformed, ""},
		{StartFEN, "e9", ErrMalformed, ""},
		{StartFEN, "xe4", ErrMalformed, ""},
		{StartFEN, "Nzf3", ErrMalformed, ""},
		{StartFEN, strings.Repeat("é", 500), ErrMalformed, `é..."`},
		{StartFEN, "e5", ErrIllegal, `"e5"`},
		{StartFEN, "e7e5", ErrIllegal, ""},
		{StartFEN, "e4=Q", ErrIllegal, ""},
		{StartFEN, "O-O", ErrIllegal, "in the way"},
		{bothWays, "Kh1", ErrIllegal, ""},
		{bothWays, "Kg1", ErrIllegal, ""},
		{"4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", ErrIllegal, "already moved"},
		{"4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", ErrIllegal, "pinned"},
		{promoting, "a8=K", ErrIllegal, ""},
		{promoting, "a8", ErrAmbiguous, "a8=Q or a8=R or a8=B or a8=N"},
		{twins, "Nd2", ErrAmbiguous, "Nbd2 or Nfd2"},
	} {
		_, err := mustParse(t, c.fen).ParseMove(c.text)
		if !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.20q in %s: %v, want %v with %q", c.text, c.fen, err, c.kind, c.says)
		}
	}
}

func TestObstacle(t *testing.T) {
	for _, c := range []struct {
		fen, try string
		want     Obstacle
	}{
		{StartFEN, "e2e4", NoObstacle},
		{StartFEN, "e2e5", NoObstacle},
		{StartFEN, "e7e5", NoObstacle},
		{StartFEN, "e1g1", CastlingBlocked},
		{bothWays, "e1g1", NoObstacle},
		{"4r1k1/8/8/8/8/8/4B3/4K3 w", "e2d3", Pinned},
		{"6k1/8/8/b7/8/8/3P4/4K3 w", "d2d4", Pinned},
		{"4r1k1/8/8/8/8/8/P7/4K3 w", "a2a3", StillInCheck},
		{"8/8/8/8/k2pP2R/8/8/4K3 b - e3", "d4e3", NoObstacle},
		{"3r2k1/8/8/8/8/8/8/4K3 w", "e1d1", IntoCheck},
		{"4k3/8/8/8/8/8/8/R3K2R w Q", "e1g1", CastlingRightLost},
		{"4k3/8/8/8/8/8/8/R3K2R w Q", "e1h1", CastlingRightLost},
		{"4k3/8/8/8/8/8/8/3K3R w", "d1g1", NoObstacle},
		{"4r1k1/8/8/8/8/8/8/4K2R w K", "e1g1", CastlingOutOfCheck},
		{"5rk1/8/8/8/8/8/8/4K2R w K", "e1g1", CastlingThroughCheck},
		{"k5r1/8/8/8/8/8/8/4K2R w K", "e1h1", IntoCheck},
		{"4k3/8/8/8/8/8/8/rR2K3 w B", "e1b1", IntoCheck},
	} {
		from, _ := ParseSquare(c.try[:2])
		to, _ := ParseSquare(c.try[2:])
		if got := mustParse(t, c.fen).Obstacle(from, to); got != c.want {
			t.Errorf("%s in %s: %q, want %q", c.try, c.fen, got, c.want)
		}
	}
}

func TestNames(t *testing.T) {
	got := strings.Join([]string{
		Knight.Of(White).String(), Queen.Of(Black).String(), NoPiece.String(), SquareAt(4, 3).String(),
		SquareAt(8, 0).String(), Undecided.String(), Draw.String(),
	}, ",")
	if want := "white knight,black queen,empty,e4,-,*,1/2-1/2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzParseMove(f *testing.F) {
	for _, seed := range []string{"O-O", "Nxf7", "e1c1", "dxe6+", "a8=Q", "Qf3-h3"} {
		f.Add(seed)
	}
	positions := []*Position{mustParse(f, kiwipete), mustParse(f, promoting), mustParse(f, twins)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range positions {
			m, err := p.ParseMove(text)
			if err == nil && !p.IsLegal(m) || err != nil && !errors.As(err, new(*MoveError)) {
				t.Fatalf("%q in %s: %v, %v", text, p.FEN(), m, err)
			}
		}
	})
}
