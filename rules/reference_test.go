package rules

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"sixtyfour/internal/testenv"
)

// plainBoard generates moves the slow way, with nothing but the 64-square array
// and the border tables. The fast generator is held to it.
type plainBoard struct{ Setup }

var (
	straight = []direction{north, south, east, west}
	diagonal = []direction{northEast, northWest, southEast, southWest}
)

func (b *plainBoard) slide(from Square, ways []direction, most int) (seen []Square) {
	for _, d := range ways {
		for s, n := walk(from, d), 0; s != NoSquare && n < most; s, n = walk(s, d), n+1 {
			seen = append(seen, s)
			if b.Board[s] != NoPiece {
				break
			}
		}
	}
	return seen
}

func (b *plainBoard) attacks(from Square) []Square {
	switch piece := b.Board[from]; piece.Role() {
	case Pawn:
		return b.slide(from, diagonal[2*piece.Color():][:2], 1)
	case Knight:
		var seen []Square
		for _, along := range straight[:2] {
			for _, across := range straight[2:] {
				seen = append(seen, walk(from, along, along, across), walk(from, across, across, along))
			}
		}
		return slices.DeleteFunc(seen, func(s Square) bool { return s == NoSquare })
	case Bishop:
		return b.slide(from, diagonal, 7)
	case Rook:
		return b.slide(from, straight, 7)
	case Queen:
		return b.slide(from, slices.Concat(straight, diagonal), 7)
	default:
		return b.slide(from, slices.Concat(straight, diagonal), 1)
	}
}

func (b *plainBoard) holds(s Square, c Color) bool {
	return b.Board[s] != NoPiece && b.Board[s].Color() == c
}

// safeAfter reports whether the mover's king is unattacked once the piece on
// from stands on to and the square cleared is empty.
func (b *plainBoard) safeAfter(from, to, cleared Square) bool {
	next := *b
	next.Board[from], next.Board[cleared] = NoPiece, NoPiece
	next.Board[to] = b.Board[from]
	king := Square(slices.Index(next.Board[:], King.Of(b.Turn)))
	for s := range NoSquare {
		if next.holds(s, b.Turn.Other()) && slices.Contains(next.attacks(s), king) {
			return false
		}
	}
	return true
}

func (b *plainBoard) pawnTargets(from Square) (targets []Square) {
	ahead := straight[b.Turn]
	if one := walk(from, ahead); b.Board[one] == NoPiece {
		targets = append(targets, one)
		if stepsToBorder[from][ahead] == 6 && b.Board[walk(one, ahead)] == NoPiece {
			targets = append(targets, walk(one, ahead))
		}
	}
	for _, s := range b.attacks(from) {
		if b.holds(s, b.Turn.Other()) || s == b.EnPassant {
			targets = append(targets, s)
		}
	}
	return targets
}

func (b *plainBoard) pawnMoves(from Square) (moves []string) {
	for _, to := range b.pawnTargets(from) {
		cleared := to
		if to == b.EnPassant {
			cleared = walk(to, straight[b.Turn.Other()])
		}
		if !b.safeAfter(from, to, cleared) {
			continue
		}
		endings := []string{""}
		if stepsToBorder[to][straight[b.Turn]] == 0 {
			endings = []string{"q", "r", "b", "n"}
		}
		for _, ending := range endings {
			moves = append(moves, from.String()+to.String()+ending)
		}
	}
	return moves
}

func (b *plainBoard) mayCastle(king, rook Square) bool {
	kingTo, rookTo := SquareAt(2, king.Rank()), SquareAt(3, king.Rank())
	if rook > king {
		kingTo, rookTo = SquareAt(6, king.Rank()), SquareAt(5, king.Rank())
	}
	for s := min(king, rook, kingTo, rookTo); s <= max(king, rook, kingTo, rookTo); s++ {
		if s != king && s != rook && b.Board[s] != NoPiece {
			return false
		}
	}
	for s := min(king, kingTo); s <= max(king, kingTo); s++ {
		if !b.safeAfter(king, s, s) {
			return false
		}
	}
	after := *b
	after.Board[king], after.Board[rook] = NoPiece, NoPiece
	after.Board[kingTo], after.Board[rookTo] = b.Board[king], b.Board[rook]
	return after.safeAfter(kingTo, kingTo, kingTo)
}

func (b *plainBoard) moves() (moves []string) {
	for from := range NoSquare {
		if !b.holds(from, b.Turn) {
			continue
		}
		if b.Board[from].Role() == Pawn {
			moves = append(moves, b.pawnMoves(from)...)
			continue
		}
		for _, to := range b.attacks(from) {
			if !b.holds(to, b.Turn) && b.safeAfter(from, to, to) {
				moves = append(moves, from.String()+to.String())
			}
		}
		if king := Square(slices.Index(b.Board[:], King.Of(b.Turn))); b.Castling.Has(from) && b.mayCastle(king, from) {
			moves = append(moves, king.String()+from.String())
		}
	}
	slices.Sort(moves)
	return moves
}

// forRandomGame calls visit at each position of a random game, with the move
// about to be played.
func forRandomGame(t *rapid.T, visit func(p *Position, legal []Move, chosen Move)) {
	p := Start()
	if rapid.Bool().Draw(t, "chess960") {
		p, _ = Chess960(rapid.IntRange(0, 959).Draw(t, "number"))
	}
	random := rapid.Uint64().Draw(t, "seed")
	for range 160 {
		var l MoveList
		p.LegalMoves(&l)
		if l.n == 0 {
			return
		}
		random = random*6364136223846793005 + 1442695040888963407
		m := l.moves[random>>33%uint64(l.n)]
		visit(&p, l.Moves(), m)
		p.MakeUnchecked(m, new(Undo))
	}
}

func TestFastGeneratorMatchesPlainOne(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		passed := NoSquare
		forRandomGame(t, func(p *Position, legal []Move, m Move) {
			plain := plainBoard{p.Setup()}
			plain.EnPassant = passed // whether or not the position kept it
			var got []string
			for _, m := range legal {
				got = append(got, m.String())
			}
			slices.Sort(got)
			if want := plain.moves(); !slices.Equal(got, want) {
				t.Fatalf("%s:\n%s", p.FEN(), cmp.Diff(want, got))
			}
			passed = NoSquare
			if p.At(m.From()).Role() == Pawn && m.From()^m.To() == 16 {
				passed = (m.From() + m.To()) / 2
			}
		})
	})
}

func TestUnmakeRestoresThePosition(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		forRandomGame(t, func(p *Position, legal []Move, _ Move) {
			before := *p
			for _, m := range legal {
				var undo Undo
				p.MakeUnchecked(m, &undo)
				if p.state.captured != before.Captured(m) || p.Hash() != p.computeHash() {
					t.Fatalf("%s: wrong capture or hash after %v", before.FEN(), m)
				}
				p.Unmake(m, &undo)
				if *p != before {
					t.Fatalf("%s: unmaking %v gave %s", before.FEN(), m, p.FEN())
				}
			}
		})
	})
}

func TestNoisyAndQuietMovesSplitTheLegalOnes(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		forRandomGame(t, func(p *Position, legal []Move, _ Move) {
			var noisy, quiet MoveList
			p.NoisyMoves(&noisy)
			p.QuietMoves(&quiet)
			for _, m := range legal {
				list := &quiet
				if p.Captured(m) != NoPiece || m.Promotion() != NoRole {
					list = &noisy
				}
				if !slices.Contains(list.Moves(), m) || int(noisy.n+quiet.n) != len(legal) {
					t.Fatalf("%s: %v is not in its list", p.FEN(), m)
				}
			}
		})
	})
}

func TestAttacksFromASetAreThoseFromEachOfItsSquares(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		set, occupied := SquareSet(rapid.Uint64().Draw(t, "set")), SquareSet(rapid.Uint64().Draw(t, "occupied"))
		piece := Role(rapid.IntRange(0, int(King)).Draw(t, "role")).Of(rapid.SampledFrom(Colors[:]).Draw(t, "side"))
		var want SquareSet
		for s := range set.All() {
			want |= piece.Attacks(s, occupied)
		}
		if got := piece.AttacksFrom(set, occupied); got != want {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}

func TestPassing(t *testing.T) {
	p := mustParse(t, "4k3/8/8/3pP3/8/8/8/4K3 w - d6")
	before, want := *p, mustParse(t, "4k3/8/8/3pP3/8/8/8/4K3 b - - 1 1")
	var undo Undo
	p.PassUnchecked(&undo)
	if *p != *want {
		t.Errorf("passing gave %s", p.FEN())
	}
	p.Unpass(&undo)
	if *p != before {
		t.Errorf("taking the pass back gave %s", p.FEN())
	}
}

func TestNotationReadsBack(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		forRandomGame(t, func(p *Position, legal []Move, _ Move) {
			again, err := ParseFEN(p.FEN())
			testenv.Must(t, err)
			if again.FEN() != p.FEN() || again.Hash() != p.Hash() {
				t.Fatalf("%s read back as %s", p.FEN(), again.FEN())
			}
			for _, m := range legal {
				for _, text := range []string{p.SAN(m), p.Coordinates(m), m.String()} {
					if got, err := again.ParseMove(text); got != m {
						t.Fatalf("%s: %q read as %v (%v), want %v", p.FEN(), text, got, err, m)
					}
				}
			}
		})
	})
}

// ParseMove has a short cut past the generator, which must accept nothing else.
func TestOnlyLegalMovesAreRead(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		to := Square(rapid.IntRange(0, 63).Draw(t, "to"))
		forRandomGame(t, func(p *Position, legal []Move, _ Move) {
			to = (to + 11) % 64
			for from := range p.Side(p.Turn()).All() {
				letter := string(roleLetters[p.At(from).Role()])
				for _, text := range []string{from.String(), letter, letter + from.String()[:1]} {
					if m, err := p.ParseMove(text + to.String()); err == nil && !slices.Contains(legal, m) {
						t.Fatalf("%s: %s%v read as %v", p.FEN(), text, to, m)
					}
				}
			}
		})
	})
}
