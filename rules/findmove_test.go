package rules_test

import (
	"errors"
	"reflect"
	"testing"

	"sixtyfour/rules"
)

func TestFindMoveAgreesWithCoordinates(t *testing.T) {
	letters := map[rules.Role]string{rules.NoRole: "", rules.Knight: "n", rules.Queen: "q", rules.King: "k"}
	for _, fen := range []string{
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
		"4k3/1P6/8/3pP3/1b6/8/3N3P/R3K2R w KQ d6",
		"1r3kr1/8/8/8/8/8/8/1R3KR1 b GBgb -",
	} {
		p := positionOf(t, fen)
		for pair := range 64 * 64 {
			from, to := rules.Square(pair/64), rules.Square(pair%64)
			for promotion, letter := range letters {
				text := from.String() + to.String() + letter
				want, wantErr := p.ParseMove(text)
				got, err := p.FindMove(from, to, promotion)
				if got != want || !reflect.DeepEqual(err, wantErr) {
					t.Fatalf("%s in %s: got %v, %v; want %v, %v", text, fen, got, err, want, wantErr)
				}
			}
		}
	}
}

func TestFindMoveRefusesWhatDoesNotExist(t *testing.T) {
	p := rules.Start()
	e2, e4 := rules.SquareAt(4, 1), rules.SquareAt(4, 3)
	for _, c := range []struct {
		from, to  rules.Square
		promotion rules.Role
	}{
		{rules.NoSquare, e4, rules.NoRole},
		{e2 + 64, e4, rules.NoRole},
		{e2, e4 + 64, rules.NoRole},
		{e2, e4, 200},
	} {
		if _, err := p.FindMove(c.from, c.to, c.promotion); !errors.Is(err, rules.ErrMalformed) {
			t.Errorf("FindMove(%d, %d, %d): %v", c.from, c.to, c.promotion, err)
		}
	}
}
