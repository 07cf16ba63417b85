package recordings_test

import (
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
)

func TestEditing(t *testing.T) {
	for _, c := range []struct{ game, steps, want string }{
		{"1. e4 e5 1-0", "e4 c5", "1. e4 e5 1-0"},
		{"1. e4 e5 1-0", "e4 c5 back e6 keep", "1. e4 e5 (1... e6) 1-0"},
		{"1. e4 e5 1-0", "e4 e5 Nf3 keep", "1. e4 e5 (1... e5 2. Nf3) 1-0"},
		{"1. e4 e5 *", "e4 e5 Nf3 back Nc3 keep", "1. e4 e5 2. Nc3 *"},
		{"1. e4 (1. d4 (1. c4) 1... d5) *", "d4 d5 promote", "1. d4 (1. e4) (1. c4) 1... d5 *"},
		{"1. e4 (1. d4) (1. c4) 1/2-1/2", "c4 promote promote", "1. e4 (1. c4) (1. d4) 1/2-1/2"},
		{"1. e4 (1. d4 d5 (1... f5)) 1-0", "d4 f5 promote", "1. e4 (1. d4 f5 (1... d5)) 1-0"},
		{"1. e4 (1. d4 d5 (1... f5)) *", "d4 f5 delete", "1. e4 (1. d4 d5) *"},
		{"1. f3 e5 2. g4 d5 1-0", "f3 e5 g4 Qh4 promote", "1. f3 e5 2. g4 d5 (2... Qh4#) 1-0"},
		{"1. f3 e5 2. g4 d5 *", "f3 e5 g4 Qh4 promote", "1. f3 e5 2. g4 Qh4# (2... d5) *"},
		{`[Termination "unterminated"] 1. e4 (1. d4) *`, "d4 promote", "1. e4 (1. d4) *"},
		{"1. e4 {[%clk 0:03:00]} (1. d4) *", "d4 promote", "1. e4 {[%clk 0:03:00]} (1. d4) *"},
		{"1. e4 e5 2. d4 *", "e4 e5 cut", "1. e4 *"},
		{"1. e4 e5 2. d4 *", "e4 mark e5 cut e5 Nf3 keep restore", "1. e4 e5 2. d4 (2. Nf3) *"},
		{"1. e4 -- 2. d4 *", "delete promote", "1. e4 -- 2. d4 *"},
	} {
		for r, err := range pgn.Read(strings.NewReader(c.game)) {
			testenv.Must(t, err)
			p, err := recordings.NewPlayback(&r)
			testenv.Must(t, err)
			commands := map[string]func(){"keep": p.Keep, "promote": p.Promote, "delete": p.Delete, "cut": p.Cut}
			commands["back"] = func() { p.Seek(p.Ply() - 1) }
			var marked *recordings.Node // the next edit is to this node's moves, and "restore" takes it back
			commands["mark"] = func() { marked = p.At() }
			for step := range strings.FieldsSeq(c.steps) {
				if isEdit := step == "promote" || step == "delete" || step == "cut"; isEdit && marked != nil {
					commands["restore"] = marked.Undoable(commands[step])
					marked = nil
					continue
				}
				if command, ok := commands[step]; ok {
					command()
					continue
				}
				m, err := p.Game().Position().ParseMove(step)
				testenv.Must(t, err)
				testenv.Must(t, p.Play(m))
			}
			p.Store(&r)
			if text, err := pgn.Append(nil, &r); !strings.HasSuffix(string(text), "\n"+c.want+"\n\n") {
				t.Errorf("%s after %s gave %s%v", c.game, c.steps, text, err)
			}
		}
	}
}
