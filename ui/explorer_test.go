package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// withNovaksGames has the guest import Eva Novak's games, and play one of their own.
func withNovaksGames(t *testing.T) *person {
	t.Helper()
	var pgn strings.Builder
	for year := 1971; year <= 2010; year++ {
		moves := "e4 c5 2. Nf3 d6 0-1"
		if year > 2006 {
			moves = "e4 e6 2. d4 d5 1-0"
		}
		fmt.Fprintf(&pgn, `[Event "Cup %d"] [Date "%[1]d.05.05"] [White "Ola"] [Black "Novak, Eva"] 1. %s `, year, moves)
	}
	u := atHome(t)
	importer := library.Importer{Owner: profile.Guest, Now: u.clock.Now()}
	_, err := u.services.Library.Import(t.Context(), importer, strings.NewReader(pgn.String()))
	testenv.Must(t, err)
	u.addRecording("Fool's mate")
	return u
}

func TestExploringFiltersGamesAndOpensOneAtItsMove(t *testing.T) {
	u := withNovaksGames(t)
	u.tap("Learn", "Your openings", "Explorer")
	u.see("41 games", "1. f3, 1 game: White won 0, drawn 0, Black won 1")
	u.seeNo("White") // a board without players leaves their row to the moves
	u.tap("1. e4, 40 games: White won 4, drawn 0, Black won 36")
	u.seeAbove("1… c5, 36 games*", "1… e6, 4 games*")

	u.tap("Player and dates: All players", "By name")
	u.fill("Player’s name", "novak")
	u.fill("First date", "soon")
	u.tap("Black", "Done")
	u.see("Type a date*")
	u.fill("First date", "2005")
	u.tap("Done")
	u.see("Player and dates: novak · Black · 2005–", "1… c5, 2 games*")
	u.tap("Player and dates: *", "Clear filters", "40 games")
	u.seeAbove("Cup 2010", "Cup 2009")
	for _, lastOfPage := range []string{"Cup 1981", "Cup 1971"} {
		u.settle()
		test.Scroll(u.window.Canvas(), fyne.NewPos(180, 400), 0, -1e6)
		u.see(lastOfPage)
	}
	u.tapAt(fyne.NewPos(180, u.see("Cup 1971").At.Y+8))
	u.see("King's Pawn", "e4, white pawn", "c7, black pawn")
	u.tap("Back", "Back", "Collection: All games", "My games")
	u.see("0 games", "An estimate for players rated *")

	u.tap("Back", "Explorer")
	u.see("Collection: My games", "1 game")
	if page, err := u.services.Library.List(profile.Guest, library.Newest, "", 99); err != nil || len(page.Games) != 41 {
		t.Errorf("exploring has left %d recordings: %v", len(page.Games), err)
	}
}

func TestWithoutGamesTheExplorerEstimatesAndNamesOpenings(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Your openings", "Find opening", "Sicilian Defense")
	u.see("B20 · 1. e4 c5", "Modern Variations")
	u.tap("Back")
	u.fill("Name or ECO code", "no such")
	u.see("No opening has these words*")
	u.fill("Name or ECO code", "grunfeld defence d80")
	u.tap("Grünfeld Defense")
	u.see("0 games", "An estimate for players rated *")
	u.tap("4. cxd5, estimated *")
	u.see("4… Nxd5, estimated *")
}

func TestPreparingForAnOpponent(t *testing.T) {
	u := withNovaksGames(t)
	_, err := u.services.Repertoires.AddLine(profile.Guest, rules.White, openings.Line{Moves: "e4 c5 c3"}.Game())
	testenv.Must(t, err)
	u.tap("Learn", "Your openings", "Prepare")
	u.fill("Opponent’s name", "nobody")
	u.see("No such player*")
	u.fill("Opponent’s name", "eva")
	u.tap("Novak, Eva")
	u.see("40 games · they score 90%", "1. e4 c5 2. Nf3 d6")
	u.tap("1. e4 e6, 4 games · they score 0%")
	u.see("2. d4, 4 games*")
	u.tap("Back", "They have White")
	u.see("You have no games in which*")
	u.tap("They have Black", "Explore all their games")
	u.see("Player and dates: Novak, Eva · Black")
	u.see("1. e4, 40 games: White won 4, drawn 0, Black won 36, in your repertoire")
	u.tap("Back", "1. e4 c5")
	u.see("2. Nf3, 36 games*")
}

func TestPreparingWithoutGamesLeadsToWhereTheyAreAdded(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Your openings", "Prepare")
	u.see("See what an opponent plays*")
	u.tap("Go to Recordings")
	u.see("No recordings yet", "Add games")
}
