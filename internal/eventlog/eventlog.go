// Package eventlog keeps what happens in games as JSON lines, in a file of
// bounded size for each profile.
package eventlog

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// MaxSize is the most that a log grows to, in bytes. Its older half then goes.
const MaxSize = 1 << 20

// Log is the path of one profile's log.
type Log string

// Of returns a profile's log in a data folder.
func Of(dataDir string, p profile.ID) Log {
	return Log(filepath.Join(dataDir, "events-"+filepath.Base(string(p))+".jsonl"))
}

type line struct {
	Time  time.Time      `json:"time"`
	Game  recordings.ID  `json:"game"`
	Event play.EventKind `json:"event"`
	Color string         `json:"color,omitempty"`
	Move  string         `json:"move,omitempty"`
	Piece string         `json:"piece,omitempty"`
	rules.Outcome
}

// Append adds the events that led to a snapshot.
func (l Log) Append(now time.Time, s *play.Snapshot, events []play.Event) error {
	var text bytes.Buffer
	for _, e := range events {
		entry := line{Time: now, Game: s.Recording.ID, Event: e.Kind, Color: e.Color.String(), Move: e.SAN}
		switch e.Kind {
		case play.PieceCaptured:
			entry.Piece = e.Piece.Role().String()
		case play.GameEnded:
			entry.Color = ""
			entry.Outcome = s.Recording.Outcome
		default: // the other events have no more to say
		}
		if err := json.NewEncoder(&text).Encode(entry); err != nil {
			return err
		}
	}
	if text.Len() == 0 {
		return nil
	}
	if err := l.makeRoom(text.Len()); err != nil {
		return err
	}
	f, err := os.OpenFile(string(l), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = text.WriteTo(f)
	return errors.Join(err, f.Close())
}

func (l Log) makeRoom(needed int) error {
	if info, _ := os.Stat(string(l)); info == nil || info.Size()+int64(needed) <= MaxSize {
		return nil
	}
	text, err := os.ReadFile(string(l))
	if err != nil {
		return err
	}
	_, newer, _ := bytes.Cut(text[max(len(text)-MaxSize/2, 0):], []byte("\n"))
	if err := os.WriteFile(string(l)+".new", newer, 0o600); err != nil {
		return err
	}
	return os.Rename(string(l)+".new", string(l))
}

// Exists reports whether anything has been logged.
func (l Log) Exists() bool {
	_, err := os.Stat(string(l))
	return err == nil
}

// CopyTo writes the log out.
func (l Log) CopyTo(w io.Writer) error {
	text, err := os.ReadFile(string(l))
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

// Remove deletes the log, if there is one.
func (l Log) Remove() error {
	if err := os.Remove(string(l)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Feature declares the logs, which are files beside the store and have no keys.
func Feature(dataDir string) feature.Feature {
	purge := func(owner profile.ID) error { return Of(dataDir, owner).Remove() }
	return feature.Feature{Name: "eventlog", Purge: purge}
}
