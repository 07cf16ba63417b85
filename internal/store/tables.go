package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/table"
	"github.com/dgraph-io/ristretto/v2/z"
)

// routineCheck is how many bytes of the newest tables are read through at each
// opening, in about 3 ms. An older record is still checked when it is read.
const routineCheck = 4 << 20

// checkTables finds damage before Badger does, which would panic over a bad table
// in a goroutine of its own. It checks every table's index, and the blocks of as
// many as the budget allows. It returns the tables that MANIFEST does not list.
func checkTables(dir string, expected commitMark, budget int64) (unlisted []string, err error) {
	paths, err := filesIn(dir, ".sst")
	if err != nil {
		return nil, err
	}
	listed, err := listedTables(dir, len(paths) > 0)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		id, _ := table.ParseFileID(path)
		if slices.Contains(listed, id) {
			continue
		}
		// A kill leaves unlisted tables too, but only ones that were never in use,
		// or that newer ones have replaced.
		wasInUse := id <= expected.newestTable
		wasReplaced := len(listed) > 0 && id < listed[len(listed)-1]
		if wasInUse && !wasReplaced {
			return nil, fmt.Errorf("%w: MANIFEST has lost table %d", ErrDamaged, id)
		}
		unlisted = append(unlisted, path)
	}
	for _, id := range slices.Backward(listed) {
		if err := checkTable(table.NewFilename(id, dir), &budget); err != nil {
			return nil, fmt.Errorf("%w: table %d: %w", ErrDamaged, id, err)
		}
	}
	return unlisted, nil
}

// listedTables returns the IDs in MANIFEST, in rising order.
func listedTables(dir string, needed bool) ([]uint64, error) {
	f, err := os.Open(filepath.Join(dir, badger.ManifestFilename))
	if errors.Is(err, fs.ErrNotExist) && needed {
		return nil, fmt.Errorf("%w: there are tables but no MANIFEST", ErrDamaged)
	}
	if err != nil {
		return nil, ignoreMissing(err)
	}
	defer f.Close()
	manifest, _, err := badger.ReplayManifestFile(f, 0, badgerOptions(dir))
	if err != nil {
		return nil, fmt.Errorf("%w: MANIFEST: %w", ErrDamaged, err)
	}
	return slices.Sorted(maps.Keys(manifest.Tables)), nil
}

func checkTable(path string, budget *int64) (err error) {
	file, err := z.OpenMmapFile(path, os.O_RDONLY, 0)
	if err != nil {
		return err
	}
	defer func() {
		if recover() != nil {
			err = errors.New("it cannot be read")
		}
		_ = file.Close(-1) // read only
	}()
	if !footerFits(file.Data) {
		return errors.New("its footer is broken")
	}
	t, err := table.OpenTable(file, table.Options{ReadOnly: true})
	if err != nil || *budget <= 0 {
		return err
	}
	*budget -= t.Size()
	if t.VerifyChecksum() != nil {
		return errors.New("a block fails its checksum")
	}
	return nil
}

// footerFits bounds the lengths of the checksum and the index, each of which
// follows its data. Badger ends the process if either points outside the file.
func footerFits(data []byte) bool {
	for range 2 {
		end := len(data) - 4
		if end < 0 {
			return false
		}
		length := int(binary.BigEndian.Uint32(data[end:]))
		if length == 0 || length > end {
			return false
		}
		data = data[:end-length]
	}
	return true
}
