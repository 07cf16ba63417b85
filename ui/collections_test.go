package ui

import (
	"strings"
	"testing"
	"time"
)

const opponentsGames = `
[Event "Spring"] [Date "2024.03.01"] [White "Novak, Eva"] [Black "Berg"] [WhiteElo "2100"] [BlackElo "1900"] 1. e4 1-0
[Event "Summer"] [Date "2024.07.01"] [White "Costa"] [Black "Novak, Eva"] [WhiteElo "2200"] 1. d4 1/2-1/2
[Event "Autumn"] [Date "2023.10.01"] [White "Dahl"] [Black "Novak, Eva"] [WhiteElo "1700"] 1. c4 0-1`

// withOpponentsGames is at the Recordings tab, with one game of the player's own and three imported ones.
func withOpponentsGames(t *testing.T) *person {
	t.Helper()
	u := atHome(t)
	u.addRecording("Mine")
	u.paste(opponentsGames)
	u.tap("OK")
	return u
}

func (u *person) waitForErasure() {
	u.t.Helper()
	u.until("the erasure", func() bool {
		for deadline := time.Now().Add(*patience); time.Now().Before(deadline) && len(u.queue) == 0; {
			if left, err := u.services.Library.Removals(); len(left) == 0 && err == nil {
				return true
			}
			time.Sleep(5 * time.Millisecond)
		}
		return false
	})
}

func TestACollectionIsRenamedExportedAndDeleted(t *testing.T) {
	u := withOpponentsGames(t)
	u.see("Spring", "Novak, Eva", "2100", "Berg", "1900")
	u.tap("Collection: All games", "My games")
	u.see("Mine", "1 game")
	u.seeNo("Spring")
	u.tap("Collection: My games", "More for Novak, Eva", "Rename")
	u.fill("Name of the collection", "Round 3")
	u.tap("Save", "More for Round 3", "Share or export", "Save as a PGN file")
	u.see("The file is saved")
	if strings.Count(u.phone.saved.String(), "[Event") != 3 || u.phone.savedName != "chess-Round-3.pgn" {
		t.Errorf("%s holds %s", u.phone.savedName, &u.phone.saved)
	}

	u.tap("More for Round 3", "Delete with its games", "Delete")
	u.seeNo("Round 3")
	u.tap("Undo")
	u.see("Round 3")
	u.clock.Advance(5 * time.Second)
	u.tap("More for Round 3", "Delete with its games", "Delete")
	u.see("Undo")
	u.clock.Advance(5 * time.Second) // past the time at which the first removal would have been erased
	u.tap("Undo", "Round 3")
	u.see("Spring", "3 games*")

	u.tap("Collection: Round 3", "More for Round 3", "Delete with its games", "Delete", "Back")
	u.see("Collection: All games", "Mine", "1 game*")
	u.clock.Advance(10 * time.Second)
	u.waitForErasure()

	u.paste(opponentsGames)
	u.tap("OK", "Collection: All games", "More for Novak, Eva", "Delete with its games", "Delete")
	u.see("Undo")
	u.restart()
	u.tap("Recordings")
	u.see("Mine", "1 game*")
	u.waitForErasure()
}

func TestSeveralGamesAreMovedStarredExportedAndDeleted(t *testing.T) {
	u := withOpponentsGames(t)
	u.tap("More for Mine", "Select or move", "Spring")
	u.see("Selected: 2")
	u.tap("Move", "New collection")
	u.fill("Name of the collection", "Best")
	u.tap("Save")
	u.see("Moved to “Best”")
	u.tap("Collection: All games", "Best")
	u.see("Mine", "Spring", "2 games*")
	u.tap("Undo")
	u.see("No games here yet*")

	u.tap("Collection: Best", "All games", "More for Summer", "Select or move", "All", "Select Mine")
	u.see("Selected: 3")
	u.tap("Export", "Save as a PGN file")
	u.see("The file is saved")
	if text := u.phone.saved.String(); strings.Count(text, "[Event") != 3 || strings.Contains(text, "Mine") {
		t.Errorf("the file holds %s", text)
	}
	u.tap("Favourite", "Favourites only")
	u.see("3 games*")
	u.tap("More for Spring", "Select or move")
	u.pressBack()
	u.tap("More for Summer", "Select or move", "Autumn", "Delete")
	u.see("2 games deleted", "Spring", "1 game*")
	u.tap("Undo")
	u.see("Summer", "Autumn", "3 games*")
}

func TestFiltersGiveTheCountAndTheScore(t *testing.T) {
	u := withOpponentsGames(t)
	u.see("4 games · White scores 38% (+1\u00A0=1\u00A0−2)")
	u.tap("Sort and filter", "By name")
	u.fill("Player’s name", "novak")
	u.tap("Black", "Show games")
	u.see("2 games · novak scores 75%*", "Summer", "Autumn")

	u.tap("Sort and filter")
	u.fill("First date", "last year")
	u.tap("Show games")
	u.see("Type a date as in the example.")
	u.fill("First date", "2024")
	u.pressBack()
	u.see("1 game · novak scores 50%*", "Summer")

	u.tap("Sort and filter", "Won", "Show games")
	u.see("No game matches*")
	u.tap("Sort and filter", "Clear filters", "Sort and filter")
	u.fill("Lowest rating", "1800")
	u.tap("Show games")
	u.see("1 game · White scores 100%*", "Spring")
}
