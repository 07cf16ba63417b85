package pgn_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

func TestWriteStopsBeforeABadGame(t *testing.T) {
	first := &recordings.Recording{Moves: []recordings.Move{{Text: "e4"}, {Text: "e5"}}}
	second := &recordings.Recording{Moves: []recordings.Move{{Text: "d4"}}}
	bad := &recordings.Recording{Moves: []recordings.Move{{Text: "e4"}, {Text: "e4"}}}
	want, err := pgn.Append(nil, first)
	testenv.Must(t, err)
	want, err = pgn.Append(want, second)
	testenv.Must(t, err)

	var file strings.Builder
	err = pgn.Write(&file, first, second, bad, first)
	if !errors.Is(err, rules.ErrIllegal) || !strings.HasPrefix(err.Error(), "game 3: ") {
		t.Errorf("got the error %v", err)
	}
	if file.String() != string(want) {
		t.Errorf("wrote %q, want %q", file.String(), want)
	}
}

func TestWriteReportsTheWritersError(t *testing.T) {
	reader, writer := io.Pipe()
	testenv.Must(t, reader.Close())
	if err := pgn.Write(writer, &recordings.Recording{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got the error %v", err)
	}
}
