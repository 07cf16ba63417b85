package rules_test

import (
	"encoding/binary"
	"hash/fnv"
	"testing"

	"sixtyfour/rules"
)

// Stored data depends on the values in this file. If a test here fails, change the code back, never the value.

func TestHashesAreStable(t *testing.T) {
	for fen, want := range map[string]uint64{
		rules.StartFEN:                       0x8dba04aefb13baf5,
		"4k3/8/8/8/8/8/8/4K3 w - -":          0xc317cb9b567df8ef,
		"4k3/8/8/8/8/8/8/4K3 b - -":          0x53a854ca9a076986,
		"r3k2r/8/8/8/8/8/8/R3K2R w Kq -":     0x8a01473984b0585a,
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6":      0xaa4c5f40b15b1805,
		"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb": 0x0449f121edb3e95c,
	} {
		p := positionOf(t, fen)
		if p.Hash() != want {
			t.Errorf("%s has the hash %#016x, want %#016x", fen, p.Hash(), want)
		}
	}
}

// The positions of these games use far more of the hash's random keys than a list could.
func TestHashesOfManyPositionsAreStable(t *testing.T) {
	digest := fnv.New64a()
	for number := range 960 {
		p, err := rules.Chess960(number)
		if err != nil {
			t.Fatal(err)
		}
		for range 200 {
			m := arbitraryMove(&p)
			if m == rules.NoMove {
				break
			}
			p.MakeUnchecked(m, new(rules.Undo))
			digest.Write(binary.BigEndian.AppendUint64(nil, p.Hash()))
		}
	}
	const want uint64 = 0xa6577d02edd539e4
	if digest.Sum64() != want {
		t.Errorf("the digest of the hashes is %#016x, want %#016x", digest.Sum64(), want)
	}
}

// arbitraryMove picks a legal move, or NoMove, whatever the order in which they are generated.
func arbitraryMove(p *rules.Position) rules.Move {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	best, highest := rules.NoMove, uint64(0)
	for _, m := range legal.Moves() {
		const largeOddNumber = 0x9E3779B97F4A7C15
		if score := (p.Hash() ^ uint64(m)) * largeOddNumber; score >= highest {
			best, highest = m, score
		}
	}
	return best
}

func TestMoveBitsAreStable(t *testing.T) {
	p := positionOf(t, "4k3/1P6/8/3pP3/8/8/7P/R3K2R w KQ d6")
	for text, want := range map[string]rules.Move{
		"h4":    0x03DF,
		"Ra8":   0x0038,
		"b8=N":  0x2C79,
		"b8=B":  0x3C79,
		"b8=R":  0x4C79,
		"b8=Q":  0x5C79,
		"exd6":  0x892B,
		"O-O":   0x9107,
		"O-O-O": 0x9100,
	} {
		got, err := p.ParseMove(text)
		if err != nil || got != want {
			t.Errorf("%s is %#04x (%v), want %#04x", text, uint16(got), err, uint16(want))
		}
	}
}

func positionOf(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
