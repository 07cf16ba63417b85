package store

import (
	"testing"

	"github.com/gofrs/flock"

	"sixtyfour/internal/testenv"
)

func TestOnAnIPhoneNoFileIsLocked(t *testing.T) {
	defer func() { sandboxed = false }()
	for _, sandboxed = range []bool{false, true} {
		s := newStore(t, t.TempDir())
		testenv.Must(t, put(s, "key", "value"))
		for _, name := range []string{lockFile, dbDir} {
			lock := flock.New(s.path(name), flock.SetFlag(0))
			free, _ := lock.TryLock()
			if held := !free && exists(s.path(name)); held == sandboxed {
				t.Errorf("sandboxed %v: %s is locked: %v", sandboxed, name, held)
			}
			testenv.Must(t, lock.Unlock())
		}
		testenv.Must(t, s.Close())
	}
}
