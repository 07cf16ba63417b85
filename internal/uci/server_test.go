package uci

import (
	"regexp"
	"strings"
	"testing"

	"sixtyfour/rules"
)

// converse sends a server the commands of a script, which are separated by "|", and returns its output.
func converse(script string) string {
	var out strings.Builder
	s := NewServer(&out)
	s.hash.value = 1
	for line := range strings.SplitSeq(script, "|") {
		if !s.Handle(line) {
			break
		}
	}
	s.Finish()
	return out.String()
}

func TestConversations(t *testing.T) {
	const asPerson = "setoption name UCI_LimitStrength value true|setoption name UCI_Elo value 1200|"
	const whiteThenBlack = `(?s)depth 4 .*bestmove \w[12].*depth 3 .*bestmove \w[78]`
	const castlingMates = "position fen 2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1|go depth 3 searchmoves "
	for script, want := range map[string]string{
		"uci":                             `(?s)^id name Sixty-Four.*name Level type spin default 12 min 1 max 12.*uciok\n$`,
		"joho isready":                    `^readyok\n$`,
		"go infinite|isready|stop":        `(?s)readyok.*bestmove \w{4}\n$`,
		"go":                              `bestmove \w{4}\n$`,
		"go nodes 700":                    `nodes 700 .*\nbestmove`,
		"go wtime -5 btime 1000":          `bestmove \w{4}`,
		"go depth x":                      `(?s)depth takes a number`,
		"quit|isready":                    `^$`,
		"fly":                             `unknown command "fly"`,
		"setoption name hash value 0":     `Hash takes a number from 1 to`,
		"setoption name Own Book value 1": `unknown option "Own Book"`,
		castlingMates + "e1c1":            `score mate 1 .*\nbestmove e1c1`,

		"setoption name UCI_Chess960 value true|" + castlingMates + "e1a1": `bestmove e1a1`,
		"setoption name MultiPV value 3|ucinewgame|go depth 2":             `depth 2 .*multipv 3`,
		"setoption name Threads value 2|go depth 5":                        `depth 5 .*\nbestmove`,
		"setoption name Level value 1|go":                                  `info depth 1 .*\nbestmove`,
		"position startpos moves f2f3 e7e5 g2g4|go mate 1":                 `bestmove d8h4`,
		"position startpos moves f2f3 e7e5 g2g4 d8h4|go depth 1":           `mate 0\nbestmove 0000`,
		"position startpos moves e2e5|go depth 1":                          `(?s)illegal move "e2e5".*bestmove 0000`,
		"go depth 60|ucinewgame|setoption name Hash value 2|isready|stop":  `(?s)readyok.*bestmove \w{4}\n$`,
		"go depth 60|go depth 60|stop|go depth 1":                          `(?s)bestmove.*bestmove.*bestmove \w{4}\n$`,
		"position fen 8/8/8/8/8/8/8/8 w":                                   `no king`,

		asPerson + "go":                                             `bestmove \w{4}\n$`,
		asPerson + "go searchmoves a2a3":                            `bestmove a2a3`,
		asPerson + "go infinite|isready|stop":                       `(?s)readyok.*bestmove \w{4}\n$`,
		asPerson + "position startpos moves f2f3 e7e5 g2g4 d8h4|go": `bestmove 0000`,
		"setoption name UCI_Elo value 3000":                         `UCI_Elo takes a number from 400 to 2400`,

		"go depth 4|position startpos moves 0000|go depth 3": whiteThenBlack,
	} {
		if got := converse(script); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s:\n%swant %s", script, got, want)
		}
	}
}

func FuzzCommands(f *testing.F) {
	for _, seed := range []string{
		"startpos moves e2e4", "fen " + rules.StartFEN, "name Level value 3", "wtime 5 winc 1 searchmoves e2e4 depth",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, args string) {
		s := NewServer(nil)
		start := rules.Start()
		words := strings.Fields(args)
		if err := s.setPosition(words); (err == nil) != (s.game != nil) {
			t.Fatalf("position: %v, with game %v", err, s.game)
		}
		_ = s.setOption(words)
		for _, o := range s.spins() {
			if o.value < o.least || o.value > o.most {
				t.Fatalf("option out of range: %+v", o)
			}
		}
		g, _ := parseGo(words, &start)
		if g.limits.Depth < 0 || g.limits.Remaining < 0 || g.limits.MoveTime < 0 {
			t.Fatalf("negative limits: %+v", g)
		}
	})
}
