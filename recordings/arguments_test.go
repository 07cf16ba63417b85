package recordings_test

import (
	"testing"
	"time"

	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestMoveTextIsEmptyWithoutAMove(t *testing.T) {
	for _, game := range []*rules.Game{nil, {}, rules.NewGame(rules.Start())} {
		if text := recordings.MoveText(game, true); text != "" {
			t.Errorf("got %q", text)
		}
	}
}

func TestClocksOfAGameThatIsNotTheRecordings(t *testing.T) {
	longer := recordings.Recording{Moves: []recordings.Move{{Text: "e4"}, {Text: "e5"}, {Text: "Nf3"}, {Text: "Nc6"}}}
	game, err := longer.Replay()
	testenv.Must(t, err)
	r := recordings.Recording{
		TimeControl: recordings.TimeControl{Base: time.Minute},
		Moves:       []recordings.Move{{Text: "e4", Clock: 50 * time.Second}, {Text: "e5", Clock: 40 * time.Second}},
	}
	for _, c := range []struct {
		name string
		game *rules.Game
		want [2]time.Duration
	}{
		{"no game", nil, [2]time.Duration{time.Minute, time.Minute}},
		{"one ply after the end", game.Before(), [2]time.Duration{0, 40 * time.Second}},
		{"two plies after the end", game, [2]time.Duration{0, 0}},
	} {
		if got := r.Clocks(c.game); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
