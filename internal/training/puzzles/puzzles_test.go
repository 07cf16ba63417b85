package puzzles

import (
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// The puzzles that the tests share.
var (
	knightFork = Puzzle{FEN: "r3k3/7p/8/3N4/8/8/1P3PPP/4K3 b - - 0 1", Last: "h7h6", Solution: "d5c7 e8d7 c7a8"}
	twoMates   = Puzzle{FEN: "6k1/2r2ppp/8/8/8/8/5PPP/RR4K1 b - - 0 1", Last: "c7c3", Solution: "a1a8 c3c8 a8c8"}
	eitherRook = Puzzle{FEN: "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1", Solution: "a1a8"}
)

func lineOf(t *testing.T, p Puzzle) Line {
	t.Helper()
	line, err := p.Line()
	testenv.Must(t, err)
	return line
}

func TestThemes(t *testing.T) {
	for _, c := range []struct {
		fen, solution string
		want          []Theme
	}{
		{"r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", []Theme{Fork}},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", []Theme{BackRankMate, Mate, MateIn1}},
		{"4r2k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#", []Theme{Mate, MateIn2, SmotheredMate}},
		{"4q3/8/8/4k3/8/8/8/R5K1 w", "Re1+ Kd6 Rxe8", []Theme{Skewer}},
		{"4k3/1q6/8/8/4B3/8/8/4R1K1 w", "Bxb7+", []Theme{DiscoveredAttack, HangingPiece}},
		{"4k3/8/8/4n3/8/8/5P2/4R1K1 w", "f4 Kd7 fxe5", []Theme{Pin}},
		{"8/P6k/8/8/8/8/8/6K1 w", "a8=Q", []Theme{Promotion}},
	} {
		if got := lineOf(t, Puzzle{FEN: c.fen, Solution: c.solution}).Themes(); !slices.Equal(got, c.want) {
			t.Errorf("%s has the themes %v, want %v", c.solution, got, c.want)
		}
	}
}

func TestFindWantsAnOnlyMove(t *testing.T) {
	finder := Finder{Searcher: engine.New(1), Nodes: DeepNodes}
	line, found := finder.Find(t.Context(), lineOf(t, knightFork).Start())
	if !found || line.Solution[0].LastMove().To().String() != "c7" {
		t.Errorf("the fork is not found: %v", found)
	}
	if _, found := finder.Find(t.Context(), lineOf(t, twoMates).Start()); found {
		t.Error("a position in which either rook mates in two is a puzzle")
	}
	level, _ := rules.NewGame(rules.Start()).PlayText("e4")
	if _, found := finder.Find(t.Context(), level); found {
		t.Error("a level position is a puzzle")
	}
}

func TestTheMinerRepeatsItself(t *testing.T) {
	mine := func() (ids []ID) {
		miner := Miner{Model: new(humanlike.Model), Searcher: engine.New(1)}
		for seed := range uint64(8) {
			for _, line := range miner.Game(t.Context(), 1100, seed) {
				p := line.Puzzle()
				ids = append(ids, p.ID())
			}
		}
		return ids
	}
	if first, second := mine(), mine(); len(first) == 0 || !slices.Equal(first, second) {
		t.Errorf("it finds %v, and then %v", first, second)
	}
}

func TestAHarderPuzzleIsRatedHigher(t *testing.T) {
	sacrifice := Puzzle{FEN: "r1b2k1r/pp2bppp/8/1B1Q4/5q2/8/PP3PPP/R3R1K1 w", Solution: "Qd8+ Bxd8 Re8#"}
	var rater Rater
	easy, hard := rater.Classify(lineOf(t, eitherRook)), rater.Classify(lineOf(t, sacrifice))
	if hard.Rating < easy.Rating+200 {
		t.Errorf("a mate in one has %d, and a queen's sacrifice %d", easy.Rating, hard.Rating)
	}
}

func TestTheJudge(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle           Puzzle
		move, reply, why string
		right            bool
	}{
		"the solution is answered": {puzzle: knightFork, move: "Nc7+", reply: "d7", right: true},
		"any mate counts":          {puzzle: eitherRook, move: "Rb8#", right: true},
		"a wrong move is refuted": {
			puzzle: Puzzle{FEN: "3r2k1/5ppp/8/8/8/8/4RPPP/6K1 w", Solution: "h3"}, move: "Re7", why: "Rd1+ forces mate in 2.",
		},
		"a quiet wrong move": {puzzle: knightFork, move: "Nb6", why: "lets the win slip"},
		"stalemate": {
			puzzle: Puzzle{FEN: "7k/8/6K1/8/8/8/8/5Q2 w", Solution: "Qf8#"}, move: "Qf7", why: "stalemate",
		},
	} {
		task, err := c.puzzle.Task(engine.New(1), "")
		testenv.Must(t, err)
		tried, err := task.Game.PlayText(c.move)
		testenv.Must(t, err)
		j := task.Judge.Judge(t.Context(), tried)
		var reply, why string
		if j.Reply != rules.NoMove {
			reply = j.Reply.To().String()
		}
		if j.Reason != nil {
			why = j.Reason.Error()
		}
		if j.Right != c.right || reply != c.reply || !strings.Contains(why, c.why) {
			t.Errorf("%s: right %v, reply %q, reason %q", name, j.Right, reply, why)
		}
	}
}

func TestATaskNamesItsIdea(t *testing.T) {
	p := lineOf(t, knightFork).Puzzle()
	task, err := p.Task(nil, "")
	testenv.Must(t, err)
	const lesson = "Nc7+ attacks the king and the rook on a8 at once. In a fork, one piece attacks two at once."
	if task.Praise.Error() != "Solved · Fork" || task.Lesson.Error() != lesson || !task.PlaysLastMove {
		t.Errorf("it says %q and %q", task.Praise, task.Lesson)
	}
}

func TestATaskNamesThePinnedMan(t *testing.T) {
	p := lineOf(t, Puzzle{FEN: "4k3/8/8/4n3/8/8/5P2/4R1K1 w", Solution: "f4 Kd7 fxe5"}).Puzzle()
	task, err := p.Task(nil, Pin)
	testenv.Must(t, err)
	if !strings.HasSuffix(task.Lesson.Error(), "A pin holds the knight on e5 in place.") {
		t.Errorf("it says %q", task.Lesson)
	}
}

func TestOtherChanceSeesASecondSolution(t *testing.T) {
	finder := Finder{Searcher: engine.New(1), Nodes: QuickNodes}
	for fen, hasSecond := range map[string]bool{
		"r3k3/7p/8/3N4/8/8/P7/6K1 w":   false,
		"r3k3/7p/8/3N4/8/8/P2Q4/6K1 w": true,
	} {
		line := lineOf(t, Puzzle{FEN: fen, Solution: "d5c7"})
		if chance := finder.OtherChance(t.Context(), line); (chance >= leastChance) != hasSecond {
			t.Errorf("%s: another move gives %.0f%%", fen, chance)
		}
	}
}

func TestTheWantedThemeLeadsUnlessItIsAFreePieceInAMate(t *testing.T) {
	for _, c := range []struct {
		themes       []Theme
		wanted, want Theme
	}{
		{[]Theme{Fork, HangingPiece}, HangingPiece, HangingPiece},
		{[]Theme{Fork, HangingPiece}, Pin, Fork},
		{[]Theme{HangingPiece, Mate, MateIn1}, HangingPiece, MateIn1},
		{[]Theme{Mate, MateIn2, Pin}, Pin, Pin},
	} {
		p := Puzzle{Themes: c.themes}
		if got := p.leadingTheme(c.wanted); got != c.want {
			t.Errorf("%v, asked for %s, leads with %s", c.themes, c.wanted, got)
		}
	}
}
