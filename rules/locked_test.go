package rules

import (
	"math/rand/v2"
	"testing"

	"sixtyfour/internal/testenv"
)

func TestLockedPawnsAreADraw(t *testing.T) {
	for fen, dead := range map[string]bool{
		"8/3k4/8/1p2p2p/1P2P2P/8/3K4/8 w":                 true,
		"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b":             true,
		"4k3/1p6/1p6/1p2p2p/1P2P2P/8/8/4K3 w":             true,  // tripled pawns
		"8/3k4/8/1p2p3/1P2P3/8/3K4/8 w":                   false, // a way round
		"8/3K4/8/1p2p2p/1P2P2P/8/3k4/8 w":                 false, // the kings are behind the pawns
		"8/3k3p/8/1p2p2p/1P2P2P/8/3K4/8 w":                false, // a spare move
		"8/3k4/8/1p2pp1p/1P2PP1P/8/3K4/8 w":               false, // a capture
		"8/3k4/8/1p2p2p/1P2P2P/8/3K4/6N1 w":               false,
		"4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b":      true,
		"4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3": false, // en passant
	} {
		p, err := ParseFEN(fen)
		testenv.Must(t, err)
		if got := NewGame(p).Outcome(); (got == Drawn(DeadPosition)) != dead {
			t.Errorf("%s: %v", fen, got)
		}
	}
}

// Every position that can follow a dead one is searched, and in none is a pawn moved or taken.
func TestNoLivePositionIsCalledDead(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 4))
	dead := 0
	for range 20000 {
		setup := Setup{Turn: Color(random.IntN(2)), EnPassant: NoSquare, MoveNumber: 1}
		for range 3 + random.IntN(5) {
			file, rank := random.IntN(8), 2+random.IntN(3)
			setup.Board[SquareAt(file, rank)], setup.Board[SquareAt(file, rank+1)] = Pawn.Of(White), Pawn.Of(Black)
		}
		setup.Board[random.IntN(40)], setup.Board[24+random.IntN(40)] = King.Of(White), King.Of(Black)
		start, err := setup.Position()
		if err != nil || !start.isLocked() {
			continue
		}
		dead++
		seen := map[uint64]bool{start.Hash(): true}
		for queue := []Position{start}; len(queue) > 0; queue = queue[1:] {
			var legal MoveList
			queue[0].LegalMoves(&legal)
			for _, m := range legal.Moves() {
				next, _ := queue[0].Play(m)
				if next.byRole[Pawn] != start.byRole[Pawn] || next.InCheck() {
					t.Fatalf("%s is called dead, but leads to %s", start.FEN(), next.FEN())
				}
				if !seen[next.Hash()] {
					seen[next.Hash()], queue = true, append(queue, next)
				}
			}
		}
	}
	if dead < 50 {
		t.Errorf("only %d dead positions were tried", dead)
	}
}
