package eventlog

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/play"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestTheLogKeepsWholeLinesUnderItsCap(t *testing.T) {
	log, s := Of(t.TempDir(), "guest"), new(play.Snapshot)
	s.Recording.ID, s.Recording.Outcome = "G", rules.Win(rules.White, rules.Checkmate)
	now := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	for range 30 {
		testenv.Must(t, log.Append(now, s, slices.Repeat([]play.Event{{Kind: play.MoveMade, SAN: "e4"}}, 1000)))
	}
	capture := play.Event{Kind: play.PieceCaptured, Piece: rules.Rook.Of(rules.Black)}
	testenv.Must(t, log.Append(now, s, []play.Event{capture, {Kind: play.GameEnded}}))

	var text strings.Builder
	testenv.Must(t, log.CopyTo(&text))
	const end = `{"time":"2026-01-02T03:04:05Z","game":"G","event":"capture","color":"white","piece":"rook"}
{"time":"2026-01-02T03:04:05Z","game":"G","event":"end","result":"1-0","reason":"checkmate"}
`
	if text.Len() > MaxSize || text.Len() < MaxSize/3 || !strings.HasSuffix(text.String(), end) {
		t.Errorf("%d bytes, ending in %s", text.Len(), text.String()[text.Len()-200:])
	}
	for line := range strings.Lines(text.String()) {
		if !json.Valid([]byte(line)) {
			t.Fatalf("not JSON: %s", line)
		}
	}
}
