package store

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

// formatVersion makes an older app refuse data that it would misread. Raise it, and add a fixture, with
// each release that has a new migration or index. Which migrations run does not depend on it.
const formatVersion = 4

func newerError(version int) error {
	return fmt.Errorf("%w: format %d, and this app reads up to %d", ErrNewer, version, formatVersion)
}

// storedFormat reads the version from a file beside the database, so that a store
// from a newer app is refused before anything is touched. It is 0 if not known.
func (s *Store) storedFormat() (int, error) {
	text, err := os.ReadFile(s.path(formatFile))
	version, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	if version > formatVersion {
		return version, newerError(version)
	}
	return version, ignoreMissing(err)
}

func (s *Store) writeFormat() error {
	return writeAtomically(s.path(formatFile), func(w io.Writer) error {
		_, err := fmt.Fprintln(w, formatVersion)
		return err
	})
}
