package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dgraph-io/badger/v4"

	"sixtyfour/internal/testenv"
)

// testSchema has an index that holds a copy of each record under "key". Like the library's, its
// older format kept records under the index's prefix, and a migration moves them.
func testSchema() Schema {
	move := func(tx *Tx, key string) error {
		value, err := tx.Get(key)
		return errors.Join(err, tx.Put(strings.TrimPrefix(key, oldPrefix), value), tx.Delete(key))
	}
	add := func(tx *Tx, key string) error {
		value, _ := tx.Get(key)
		return tx.Put(copyPrefix+key, value)
	}
	return Schema{
		Migrations: []Migration{{Name: "move", Source: oldPrefix, Apply: move}},
		Indexes:    []Index{{Name: "copies", Version: 1, Prefixes: []string{copyPrefix}, Source: "key", Add: add}},
	}
}

const (
	copyPrefix = "copy/"
	oldPrefix  = copyPrefix + "old/"
)

func withSchema(s *Store) *Store {
	s.SetSchema(testSchema())
	return s
}

// There are enough old records for several transactions in each pass.
const oldRecords = 30

func oldValue(i int) string { return strings.Repeat(fmt.Sprint("value ", i, " "), 2000) }

// oldFolder returns a closed store with no schema, whose snapshots hold all its records.
func oldFolder(t *testing.T) string {
	t.Helper()
	s := New(t.TempDir())
	testenv.Must(t, s.Update(func(tx *Tx) (err error) {
		for i := range oldRecords {
			err = errors.Join(err, tx.Put(fmt.Sprint(oldPrefix, "key", i), []byte(oldValue(i))))
		}
		return errors.Join(err, tx.Put(copyPrefix+"stale", nil))
	}))
	testenv.Must(t, s.Close())
	return s.dir
}

func keysUnder(t *testing.T, s *Store, prefix string) (keys []string) {
	t.Helper()
	testenv.Must(t, s.View(func(tx *Tx) error {
		for entry := range tx.Scan(prefix, "") {
			keys = append(keys, entry.Key())
		}
		return nil
	}))
	return keys
}

func checkIndex(s *Store) error {
	return s.View(func(tx *Tx) error { return tx.CheckIndex("copies") })
}

func wantUpgraded(t *testing.T, s *Store) {
	t.Helper()
	for i := range oldRecords {
		wantValue(t, s, fmt.Sprint("key", i), oldValue(i))
		wantValue(t, s, fmt.Sprint(copyPrefix, "key", i), oldValue(i))
	}
	if keys := keysUnder(t, s, copyPrefix); len(keys) != oldRecords {
		t.Fatalf("the index holds %q", keys)
	}
	testenv.Must(t, checkIndex(s))
}

// countingSchema counts the calls of testSchema's migration and index.
func countingSchema(calls *int) Schema {
	counted := func(change func(*Tx, string) error) func(*Tx, string) error {
		return func(tx *Tx, key string) error {
			*calls++
			return change(tx, key)
		}
	}
	schema := testSchema()
	schema.Migrations[0].Apply = counted(schema.Migrations[0].Apply)
	schema.Indexes[0].Add = counted(schema.Indexes[0].Add)
	return schema
}

func saveBackup(t *testing.T, s *Store) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	_, err := s.Backup(t.Context(), &file)
	testenv.Must(t, err)
	return &file
}

func TestOpeningAnUpToDateStoreWritesNothing(t *testing.T) {
	s := withSchema(newStore(t, t.TempDir()))
	testenv.Must(t, s.Open())
	if commits := s.db.MaxVersion(); commits != 0 {
		t.Errorf("opening a new store took %d commits", commits)
	}
	testenv.Must(t, errors.Join(put(s, oldPrefix+"not migrated", "value"), s.Close()))
	testenv.Must(t, os.Remove(s.path(formatFile)))

	s = withSchema(newStore(t, s.dir))
	wantValue(t, s, oldPrefix+"not migrated", "value")
	if commits := s.db.MaxVersion(); commits != 1 {
		t.Errorf("one update and two openings took %d commits", commits)
	}
}

func TestAnUpgradeGoesOnFromWhereTheDiskFilled(t *testing.T) {
	prepared := oldFolder(t)
	for step, full := 0, true; full; step++ {
		full = false
		t.Run(fmt.Sprint(step), func(t *testing.T) {
			calls := 0
			s := newStore(t, copyOf(t, prepared))
			s.SetSchema(countingSchema(&calls))
			s.beforeStep = atStep(step, func() { full = true })
			s.freeSpace = freeUnless(&full)
			testenv.Must(t, s.Open())
			s.beforeStep = func() {}
			if full {
				wantError(t, put(s, "new", "value"), ErrDiskFull)
				wantError(t, checkIndex(s), ErrDiskFull)
			} else if step < 6 {
				t.Fatal("the upgrade took too few steps to test them")
			}
			backup := saveBackup(t, s)

			s.freeSpace = freeSpace
			testenv.Must(t, put(s, "new", "value"))
			wantUpgraded(t, s)
			if calls != 2*oldRecords {
				t.Errorf("%d calls for %d records", calls, oldRecords)
			}
			testenv.Must(t, s.Restore(t.Context(), backup))
			wantUpgraded(t, s)
		})
	}
}

func TestBackupsAndSnapshotsHoldNoIndex(t *testing.T) {
	s := withSchema(newStore(t, oldFolder(t)))
	backup := saveBackup(t, s)
	s.snapshotTwice()
	snapshot, err := os.ReadFile(s.path(snapshotFiles[0]))
	testenv.Must(t, err)
	if bytes.Contains(backup.Bytes(), []byte(copyPrefix)) || bytes.Contains(snapshot, []byte(copyPrefix)) {
		t.Error("the index was copied")
	}
	testenv.Must(t, s.Restore(t.Context(), backup))
	wantUpgraded(t, s)
	testenv.Must(t, s.UndoRestore(t.Context()))
	wantUpgraded(t, s)
}

func TestOldDataIsUpgradedAfterAnUndoOrARecovery(t *testing.T) {
	t.Run("undo", func(t *testing.T) {
		old := New(oldFolder(t))
		testenv.Must(t, errors.Join(old.Restore(t.Context(), bytes.NewReader(backupOf(t))), old.Close()))
		s := withSchema(newStore(t, old.dir))
		testenv.Must(t, s.UndoRestore(t.Context()))
		wantUpgraded(t, s)
	})
	t.Run("snapshot", func(t *testing.T) {
		dir := oldFolder(t)
		testenv.Must(t, os.Remove(filepath.Join(dir, dbDir, badger.ManifestFilename)))
		s := withSchema(newStore(t, dir))
		wantUpgraded(t, s)
		if report, _ := s.Recovered(); report.Snapshot.IsZero() || report.LostChanges != 0 {
			t.Errorf("the report is %v", report)
		}
	})
}

func TestARecordSalvagedFromAnOldSnapshotIsMigrated(t *testing.T) {
	toUpper := Migration{Name: "upper", Source: "key", Apply: func(tx *Tx, key string) error {
		value, err := tx.Get(key)
		return errors.Join(err, tx.Put(key, bytes.ToUpper(value)))
	}}
	open := func(dir string) *Store {
		s := newStore(t, dir)
		s.SetSchema(Schema{Migrations: []Migration{toUpper}})
		return s
	}
	s := open(closedStore(t))
	testenv.Must(t, errors.Join(s.Open(), s.Close()))
	replaceInTables(t, s.dir, "VALUE17", "XXXXXXX")
	s = open(s.dir)
	wantValue(t, s, "key17", "VALUE17")
	if report, _ := s.Recovered(); !report.Salvaged || report.BadRecords != 1 {
		t.Errorf("the report is %v", report)
	}
}

func TestAnIndexIsRebuiltOnlyWhenItMustBe(t *testing.T) {
	dir := oldFolder(t)
	wantCalls := func(when string, version, want int, work func(*Store) error) {
		t.Helper()
		calls := 0
		schema := countingSchema(&calls)
		schema.Indexes[0].Version = version
		s := newStore(t, dir)
		s.SetSchema(schema)
		wantUpgraded(t, s)
		testenv.Must(t, errors.Join(work(s), s.Open(), s.Close()))
		if calls != want {
			t.Errorf("%s: %d calls, want %d", when, calls, want)
		}
	}
	wantCalls("at first", 1, 2*oldRecords, (*Store).Open)
	wantCalls("in compacting", 1, 0, (*Store).Compact)
	wantCalls("for a new version", 2, oldRecords, func(s *Store) error { return put(s, schemaKey, "damaged") })
	wantCalls("with a damaged state", 2, oldRecords, (*Store).Open)
}

func TestAnIndexOfFormat1IsKept(t *testing.T) {
	schema := testSchema()
	schema.Indexes[0].InFormat1 = true
	s := newStore(t, oldFolder(t))
	s.SetSchema(schema)
	if keys := keysUnder(t, s, copyPrefix); len(keys) != 1 || keys[0] != copyPrefix+"stale" {
		t.Errorf("the index holds %q", keys)
	}
}

func TestABackupKeepsTheKeyOfADamagedRecordThatHasAnIndex(t *testing.T) {
	s := withSchema(newStore(t, t.TempDir()))
	testenv.Must(t, put(s, "whole", "value"))
	testenv.Must(t, s.db.Update(func(txn *badger.Txn) error {
		return errors.Join(txn.Set([]byte("key0"), []byte("bad")), txn.Set([]byte("other"), []byte("bad")))
	}))
	var file bytes.Buffer
	damaged, err := s.Backup(t.Context(), &file)
	testenv.Must(t, errors.Join(err, s.Restore(t.Context(), &file)))
	wantValue(t, s, copyPrefix+"key0", "")
	if _, err := get(s, "other"); damaged != 2 || !errors.Is(err, ErrNotFound) {
		t.Errorf("%d were damaged, and the one without an index gives %v", damaged, err)
	}
}

func TestAMigrationThatFailsLetsNothingBeReadOrRestored(t *testing.T) {
	failure := errors.New("it failed")
	schema := testSchema()
	schema.Migrations[0].Apply = func(*Tx, string) error { return failure }
	old := newStore(t, oldFolder(t))
	backup := saveBackup(t, old)
	old.SetSchema(schema)
	_, err := get(old, oldPrefix+"key0")
	wantError(t, err, failure)

	s := newStore(t, t.TempDir())
	s.SetSchema(schema)
	testenv.Must(t, put(s, "mine", "kept"))
	wantError(t, s.Restore(t.Context(), backup), failure)
	wantValue(t, s, "mine", "kept")
}

func TestCloseStopsAnUpgrade(t *testing.T) {
	s := New(oldFolder(t))
	closed := make(chan error)
	schema := testSchema()
	move := schema.Migrations[0].Apply
	schema.Migrations[0].Apply = func(tx *Tx, key string) error {
		if key == oldPrefix+"key0" {
			go func() { closed <- s.Close() }()
			<-s.untilClosed.Done()
		}
		return move(tx, key)
	}
	s.SetSchema(schema)
	wantError(t, s.Open(), ErrClosed)
	testenv.Must(t, <-closed)
	wantUpgraded(t, withSchema(newStore(t, s.dir)))
}

func TestASchemaWithAMistakeIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Schema){
		"a name used twice":    func(s *Schema) { s.Migrations = append(s.Migrations, s.Migrations[0]) },
		"no name":              func(s *Schema) { s.Indexes[0].Name = "" },
		"no version":           func(s *Schema) { s.Indexes[0].Version = 0 },
		"no source":            func(s *Schema) { s.Migrations[0].Source = "" },
		"a source in an index": func(s *Schema) { s.Indexes[0].Source = oldPrefix },
	} {
		schema := testSchema()
		spoil(&schema)
		if schema.check() == nil {
			t.Errorf("a schema with %s passes", name)
		}
	}
}
