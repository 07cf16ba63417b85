package rules

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

func played(t *testing.T, fen, moves string) *Game {
	t.Helper()
	g := NewGame(*mustParse(t, fen))
	for text := range strings.FieldsSeq(moves) {
		var err error
		g, err = g.PlayText(text)
		testenv.Must(t, err)
	}
	return g
}

func TestOutcomesAndClaims(t *testing.T) {
	const shuffle, rookEnding = "Nf3 Nf6 Ng1 Ng8 ", "7k/8/6K1/8/8/8/8/1R6 w - - "
	for _, c := range []struct {
		name, fen, moves string
		outcome          Outcome
		claim            Reason
	}{
		{"fool's mate", StartFEN, "f3 e5 g4 Qh4", Win(Black, Checkmate), NoReason},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", Drawn(Stalemate), NoReason},
		{"last pawn taken", "8/8/8/8/8/4k3/1p6/K5N1 w", "Kxb2", Drawn(InsufficientMaterial), NoReason},
		{"twice", StartFEN, shuffle, Outcome{}, NoReason},
		{"three times", StartFEN, strings.Repeat(shuffle, 2), Outcome{}, ThreefoldRepetition},
		{"four times", StartFEN, strings.Repeat(shuffle, 3), Outcome{}, ThreefoldRepetition},
		{"five times", StartFEN, strings.Repeat(shuffle, 4), Drawn(FivefoldRepetition), NoReason},
		{"castling rights differ", bothWays, strings.Repeat("Ke2 Ke7 Ke1 Ke8 ", 2), Outcome{}, NoReason},
		{"99 plies", rookEnding + "98 90", "Rb2", Outcome{}, NoReason},
		{"100 plies", rookEnding + "99 90", "Rb2", Outcome{}, FiftyMoves},
		{"150 plies", rookEnding + "149 90", "Rb2", Drawn(SeventyFiveMoves), NoReason},
		{"mate on ply 150", rookEnding + "149 90", "Rb8", Win(White, Checkmate), NoReason},
	} {
		if g := played(t, c.fen, c.moves); g.Outcome() != c.outcome || g.Claim() != c.claim {
			t.Errorf("%s: %v and claim %q, want %v and %q", c.name, g.Outcome(), g.Claim(), c.outcome, c.claim)
		}
	}
}

func TestFlagFallNeedsMatingMaterial(t *testing.T) {
	for name, c := range map[string]struct {
		board     string
		whiteWins bool
	}{
		"bare king":                {"kq6/8/8/8/8/8/8/7K", false},
		"pawn":                     {"k7/8/8/8/8/8/7P/7K", true},
		"two knights":              {"k7/8/8/8/8/8/8/5NNK", true},
		"knight against queen":     {"kq6/8/8/8/8/8/8/6NK", false},
		"knight against rook":      {"kr6/8/8/8/8/8/8/6NK", true},
		"bishop against rook":      {"kr6/8/8/8/8/8/8/6BK", false},
		"bishop against knight":    {"kn6/8/8/8/8/8/8/6BK", true},
		"bishops of one colour":    {"kb6/8/8/8/8/8/8/6BK", false},
		"bishops of either colour": {"k1b5/8/8/8/8/8/8/6BK", true},
	} {
		outcome := mustParse(t, c.board+" b").Forfeit(Black, Timeout)
		if winner, won := outcome.Winner(); won != c.whiteWins || winner != White || outcome.Reason != Timeout {
			t.Errorf("%s: %v", name, outcome)
		}
	}
	if winner, won := mustParse(t, StartFEN).Forfeit(White, Timeout).Winner(); !won || winner != Black {
		t.Error("Black should win when White's flag falls")
	}
}

func TestGameIsImmutable(t *testing.T) {
	g := played(t, StartFEN, "e4 e5")
	other, err := g.Before().PlayText("c5")
	testenv.Must(t, err)
	history := g.History()
	if len(history) != 3 || history[0].Position().FEN() != StartFEN || history[2] != g ||
		g.LastMove().String() != "e7e5" || other.Plies() != 2 || other.LastMove().String() != "c7c5" {
		t.Errorf("branching changed the game: %v, %v", g.LastMove(), other.LastMove())
	}
}

func TestCapturedBy(t *testing.T) {
	g := played(t, StartFEN, "e4 Nf6 e5 d5 exd6 Qxd6 Qf3 Qd5 Qxd5")
	white, black := fmt.Sprintf("%v", g.CapturedBy(White)), fmt.Sprintf("%v", g.CapturedBy(Black))
	if white != "[black pawn black queen]" || black != "[white pawn]" {
		t.Errorf("White took %s and Black %s", white, black)
	}
}

func TestGameRefusesIllegalMoves(t *testing.T) {
	g := played(t, StartFEN, "e4")
	if _, err := g.Play(g.LastMove()); !errors.Is(err, ErrIllegal) {
		t.Errorf("Play: %v", err)
	}
	if _, err := g.PlayText("e4"); !errors.Is(err, ErrIllegal) {
		t.Errorf("PlayText: %v", err)
	}
	legal, p := uint64(0), mustParse(t, kiwipete)
	for m := range 1 << 16 {
		if p.IsLegal(Move(m)) {
			legal++
		}
	}
	if legal != p.Perft(1) {
		t.Errorf("%d of all 16-bit values are legal, want %d", legal, p.Perft(1))
	}
}

func TestPass(t *testing.T) {
	start, _ := ParseFEN("4k3/8/8/3p4/4P3/8/8/R3K3 w - - 0 1")
	g, _ := NewGame(start).PlayText("exd5")
	passed, err := g.Pass()
	if err != nil || passed.Position().FEN() != "4k3/8/8/3P4/8/8/8/R3K3 w - - 1 2" || len(passed.CapturedBy(White)) != 1 {
		t.Fatalf("passing gave %s, %v", passed.Position().FEN(), err)
	}
	checked, _ := passed.PlayText("Ra8")
	if _, err := checked.Pass(); err == nil {
		t.Error("a side in check passed")
	}
}
