package selfcheck

import (
	"context"
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
)

func runAll(ctx context.Context, checks ...Check) (results []Result) {
	Run(ctx, checks, func(r Result) { results = append(results, r) })
	return results
}

func TestFailuresPanicsAndHangsAreReportedWithinAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		never := make(chan struct{})
		defer close(never)
		hangs := Check{"hangs", func(context.Context) (string, error) {
			<-never
			return "", nil
		}}
		checks := []Check{
			{"works", func(context.Context) (string, error) { return "NEON", nil }},
			{"fails", func(context.Context) (string, error) { return "2 px", errors.New("two\nlines") }},
			{"panics", func(context.Context) (string, error) { panic("oh") }},
			hangs,
			{"comes after", func(context.Context) (string, error) { return "", nil }},
		}
		const want = "Sixty-Four\nworks: ok (NEON)\nfails: FAILED (2 px; two lines)\npanics: FAILED (panic: oh)\n" +
			"hangs: FAILED (no answer in time)\ncomes after: ok\n"
		if got := Report("Sixty-Four", runAll(t.Context(), checks...)); got != want {
			t.Errorf("the report is\n%s", got)
		}

		began := time.Now()
		results := runAll(t.Context(), slices.Repeat([]Check{hangs}, 20)...)
		if took := time.Since(began); took >= time.Minute || len(results) != 20 {
			t.Errorf("%d results in %v of the test's clock", len(results), took)
		}
	})
}

func addresses(texts ...string) func() []netip.Addr {
	return func() (list []netip.Addr) {
		for _, text := range texts {
			list = append(list, netip.MustParseAddr(text))
		}
		return list
	}
}

func TestTheChecksPassHereAndLeaveNothing(t *testing.T) {
	own := store.New(t.TempDir())
	defer own.Close()
	for _, check := range []Check{Store(own), VectorCode(), Engine(), Network(addresses("127.0.0.1"))} {
		if _, err := check.Run(t.Context()); err != nil {
			t.Errorf("%s: %v", check.Name, err)
		}
	}
	if _, err := os.Stat(filepath.Join(own.Dir(), "check")); err == nil {
		t.Error("the small store is left")
	}
}

// blindEngine sees no further than its own move.
type blindEngine struct{}

func (blindEngine) Search(ctx context.Context, r engine.Request) engine.Result {
	r.Limits = engine.Limits{Nodes: 1}
	return engine.New(1).Search(ctx, r)
}

func TestTheChecksFailWhenTheirSubjectsDo(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, os.WriteFile(filepath.Join(dir, "format"), []byte("999"), 0o600))
	newer := store.New(dir)
	defer newer.Close()
	for _, c := range []struct {
		check Check
		want  string
	}{
		{Store(newer), "newer version"},
		{engineCheck(func() engine.Searcher { return blindEngine{} }), "no mate in three"},
		{Network(addresses()), "no Wi-Fi"},
	} {
		if _, err := c.check.Run(t.Context()); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v, want %q", c.check.Name, err, c.want)
		}
	}
}
