package recordings

import (
	"errors"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestPlaybackStepsWithClocks(t *testing.T) {
	r := &Recording{
		Start:       "4k3/p7/8/8/8/8/P7/4K3 b - - 0 7",
		TimeControl: TimeControl{Base: 60},
		Moves:       []Move{{Text: "a7a5", Clock: 50}, {Text: "a4", Clock: 40}, {Text: "Kd7", Clock: 30}},
	}
	p, err := NewPlayback(r)
	testenv.Must(t, err)
	for _, c := range []struct {
		seek, ply int
		clocks    [2]time.Duration
	}{
		{-1, 0, [2]time.Duration{60, 60}},
		{1, 1, [2]time.Duration{60, 50}},
		{2, 2, [2]time.Duration{40, 50}},
		{9, 3, [2]time.Duration{40, 30}},
	} {
		p.Seek(c.seek)
		if p.Ply() != c.ply || r.Clocks(p.Game()) != c.clocks || p.AtEnd() != (p.Game() == p.Whole()) {
			t.Errorf("Seek(%d): ply %d, clocks %v", c.seek, p.Ply(), r.Clocks(p.Game()))
		}
	}
}

func TestBadRecordingsNameTheCause(t *testing.T) {
	_, err := NewPlayback(&Recording{Moves: []Move{{Text: "e4"}, {Text: "e5"}, {Text: "e5"}}})
	if !errors.Is(err, rules.ErrIllegal) || !strings.HasPrefix(err.Error(), "move 2:") {
		t.Errorf("illegal move: %v", err)
	}
	if _, err = NewPlayback(&Recording{Start: "8/8"}); !errors.Is(err, rules.ErrMalformed) {
		t.Errorf("bad start: %v", err)
	}
}

func TestTimeControlString(t *testing.T) {
	for want, tc := range map[string]TimeControl{
		"10+5":  {10 * time.Minute, 5 * time.Second},
		"0.5+0": {Base: 30 * time.Second},
	} {
		if tc.String() != want {
			t.Errorf("got %v, want %s", tc, want)
		}
	}
}
