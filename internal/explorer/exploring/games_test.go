package exploring

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/app"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestAGameListReadsEachPageOnceAndKeepsItsLengthWhenReloaded(t *testing.T) {
	const games = 2*pageSize + 1
	s, loop := app.New(store.New(t.TempDir()), clockwork.NewFakeClock()), jobstest.New(t)
	t.Cleanup(func() { testenv.Must(t, s.Store.Close()) })
	var file strings.Builder
	for i := range games {
		fmt.Fprintf(&file, "[White \"Player %d\"]\n[Date \"%d.01.01\"]\n\n1. e4 *\n\n", i, 2020-i)
	}
	_, err := s.Library.Import(t.Context(), library.Importer{Owner: profile.Guest}, strings.NewReader(file.String()))
	testenv.Must(t, err)
	var shown []explorer.Game
	start := rules.Start()
	list := GameList{
		Queue: loop.Queue, Explorer: s.Explorer, Scope: explorer.Scope{Owner: profile.Guest}, Position: &start,
		OnChange: func(all []explorer.Game) { shown = all },
		OnError:  func(err error) { t.Error(err) },
	}
	want := func(count int) {
		t.Helper()
		loop.Settle()
		if len(shown) != count || shown[count-1].White != fmt.Sprint("Player ", count-1) {
			t.Fatalf("the list has %d games, want the newest %d", len(shown), count)
		}
	}
	list.Reload(t.Context())
	want(pageSize)
	list.More()
	list.More() // while the page is being read
	want(2 * pageSize)
	list.Reload(t.Context())
	want(2 * pageSize)
	for range 2 {
		list.More()
		want(games)
	}
}
