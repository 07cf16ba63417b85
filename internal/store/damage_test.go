package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

// The victim's records are written one to a commit. Its snapshot has the first
// stretch, its tables the second too, and a killed one has the rest in its log.
const snapshotted, flushed, logged = 60, 80, 100

func victimRecord(i int) (key, value string) {
	return fmt.Sprintf("record/%03d", i), strings.Repeat(fmt.Sprint("value ", i), 20)
}

// victims returns two data folders: one closed, and one as a kill leaves it.
func victims(t *testing.T) (closed, killed string) {
	t.Helper()
	dir, closed, killed := t.TempDir(), t.TempDir(), t.TempDir()
	var snapshot []byte
	for _, stretch := range [][2]int{{0, snapshotted}, {snapshotted, flushed}, {flushed, logged}} {
		s := New(dir)
		for i := stretch[0]; i < stretch[1]; i++ {
			key, value := victimRecord(i)
			testenv.Must(t, put(s, key, value))
		}
		if stretch[1] == logged {
			s.setStale(false)
			testenv.Must(t, os.CopyFS(killed, os.DirFS(dir)))
		}
		testenv.Must(t, s.Close())
		if snapshot == nil {
			var err error
			snapshot, err = os.ReadFile(s.path(snapshotFiles[0]))
			testenv.Must(t, err)
		}
	}
	testenv.Must(t, os.CopyFS(closed, os.DirFS(dir)))
	for _, dir := range []string{closed, killed} {
		for _, name := range snapshotFiles {
			testenv.Must(t, os.WriteFile(filepath.Join(dir, name), snapshot, 0o600))
		}
	}
	return closed, killed
}

// harm changes a file's content, and returns nil to delete it.
type harm func(data []byte, dice *rand.Rand) []byte

func used(data []byte) int {
	return max(len(strings.TrimRight(string(data[:min(len(data), 1<<17)]), "\x00")), 1)
}

var harms = map[string]harm{
	"truncated": func(b []byte, dice *rand.Rand) []byte { return b[:dice.IntN(used(b))] },
	"zeroed":    func(b []byte, _ *rand.Rand) []byte { return make([]byte, len(b)) },
	"emptied":   func(b []byte, _ *rand.Rand) []byte { return b[:0] },
	"missing":   func([]byte, *rand.Rand) []byte { return nil },
	"flipped":   func(b []byte, dice *rand.Rand) []byte { return flipBit(b, dice.IntN(used(b)), dice) },
	"head":      func(b []byte, dice *rand.Rand) []byte { return flipBit(b, dice.IntN(min(len(b), 20)), dice) },
	"tail":      func(b []byte, dice *rand.Rand) []byte { return flipBit(b, max(used(b)-1-dice.IntN(16), 0), dice) },
}

func flipBit(data []byte, at int, dice *rand.Rand) []byte {
	data[at] ^= 1 << dice.IntN(8)
	return data
}

func spoil(t *testing.T, pattern string, h harm, dice *rand.Rand) (found bool) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	testenv.Must(t, err)
	if len(paths) == 0 {
		return false
	}
	path := paths[dice.IntN(len(paths))]
	data, err := os.ReadFile(path)
	data = h(data, dice)
	if data == nil {
		testenv.Must(t, errors.Join(err, os.Remove(path)))
	} else {
		testenv.Must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	}
	return true
}

// missingFrom counts the victim's records that are gone. None may be wrong.
func missingFrom(t *testing.T, s *Store) (missing int) {
	t.Helper()
	for i := range logged {
		key, want := victimRecord(i)
		got, err := get(s, key)
		if errors.Is(err, ErrNotFound) {
			missing++
		} else if err != nil || got != want {
			t.Fatalf("%s holds %.20q: %v", key, got, err)
		}
	}
	return missing
}

// TestDamage does each harm to each kind of file. Whatever happens, the store
// opens, no value is wrong, and nothing is missing unless the player is told.
func TestDamage(t *testing.T) {
	trials, _ := strconv.Atoi(os.Getenv("SIXTYFOUR_DAMAGE_TRIALS"))
	closed, killed := victims(t)
	var total, told, whole, worst int
	badgerFiles := []string{"db/*.sst", "db/*.mem", "db/MANIFEST", "db/*.vlog", "db/KEYREGISTRY", "db/DISCARD"}
	for _, file := range append(badgerFiles, commitMarkFile, formatFile) {
		for name, h := range harms {
			for trial := range max(trials, 1) {
				victim := closed
				if trial%2 == 1 || file == "db/*.mem" {
					victim = killed
				}
				t.Run(fmt.Sprint(file, " ", name, " ", trial), func(t *testing.T) {
					dice := rand.New(rand.NewPCG(uint64(trial), uint64(len(name))))
					missing, reported := damageTrial(t, victim, file, h, dice)
					total++
					told += reported
					if missing == 0 {
						whole++
					}
					worst = max(worst, missing)
				})
			}
		}
	}
	t.Logf("%d faults, %d reported to the player; %d lost nothing", total, told, whole)
	t.Logf("the worst lost %d of the %d records newer than the snapshot", worst, logged-snapshotted)
}

func damageTrial(t *testing.T, victim, file string, h harm, dice *rand.Rand) (missing, reported int) {
	t.Helper()
	dir := copyOf(t, victim)
	if !spoil(t, filepath.Join(dir, file), h, dice) {
		t.Fatal("no such file")
	}
	s := newStore(t, dir)
	if err := s.Open(); errors.Is(err, ErrNewer) && file == formatFile {
		return 0, 1 // the flip made another digit: refused, with a message
	}
	missing = missingFrom(t, s)
	report, ok := s.Recovered()
	if missing > 0 && !ok || missing > logged-snapshotted || ok && !exists(report.SetAside) {
		t.Errorf("%d records are missing, and the report is %+v", missing, report)
	}
	testenv.Must(t, put(s, "after", "all"))
	if ok {
		reported = 1
	}
	return missing, reported
}

// replaceInTables damages a value in a closed store.
func replaceInTables(t *testing.T, dir, old, damaged string) {
	t.Helper()
	tables, err := filesIn(filepath.Join(dir, dbDir), ".sst")
	testenv.Must(t, err)
	for _, path := range tables {
		data, err := os.ReadFile(path)
		testenv.Must(t, err)
		testenv.Must(t, os.WriteFile(path, []byte(strings.Replace(string(data), old, damaged, 1)), 0o600))
	}
}

func TestOneBadRecordCostsOnlyThatRecord(t *testing.T) {
	for record, wantMissing := range map[int]int{snapshotted + 5: 1, 5: 0} { // the snapshot has the second
		dir, _ := victims(t)
		_, value := victimRecord(record)
		replaceInTables(t, dir, value, strings.ToUpper(value))
		s := newStore(t, dir)
		missing := missingFrom(t, s)
		if report, _ := s.Recovered(); missing != wantMissing || report.BadRecords != 1 || !report.Salvaged {
			t.Errorf("%d missing, report %v", missing, report)
		}
	}
}

func TestTheOlderSnapshotServesWhenTheNewerIsBad(t *testing.T) {
	dir, _ := victims(t)
	testenv.Must(t, os.RemoveAll(filepath.Join(dir, dbDir)))
	spoil(t, filepath.Join(dir, snapshotFiles[0]), harms["flipped"], rand.New(rand.NewPCG(1, 1)))
	s := newStore(t, dir)
	missing := missingFrom(t, s)
	const lost = logged - snapshotted
	if report, _ := s.Recovered(); missing != lost || report.LostChanges != lost || report.Snapshot.IsZero() {
		t.Errorf("%d missing, report %v", missing, report)
	}
	testenv.Must(t, s.Acknowledge())
	if _, again := s.Recovered(); again {
		t.Error("the report is still there")
	}
}
