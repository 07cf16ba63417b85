package ui

import (
	"net/http"
	"testing"

	"sixtyfour/internal/library"
	"sixtyfour/internal/lichess"
	"sixtyfour/internal/lichess/lichesstest"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func withLichess(t *testing.T, state lichesstest.State) (*person, *lichesstest.Server) {
	t.Helper()
	u, server := atHome(t), lichesstest.New(t, state)
	u.device.lichess = lichess.New(server.URL, u.clock)
	u.tap("Recordings")
	return u, server
}

// getFromLichess leaves the field as it is if there is nothing to type.
func (u *person) getFromLichess(typed string) {
	u.t.Helper()
	u.tap("Add games", "Get from Lichess")
	if typed != "" {
		u.fill("Name, or link to a study", typed)
	}
	u.tap("Get games")
}

func TestGamesComeFromLichessAfterACutAndAreThePlayersOwn(t *testing.T) {
	u, server := withLichess(t, lichesstest.State{Games: 5, Fault: lichesstest.Breaks, FaultAfter: 3})
	if requests, _ := server.Counts(); requests != 0 {
		t.Error("the app has called Lichess unasked")
	}
	u.getFromLichess("wren_64")
	u.see("3 games imported", "The download broke off.*")
	u.tap("OK")

	server.Set(lichesstest.State{Games: 5})
	u.getFromLichess("")
	u.see("2 games imported")
	u.tap("OK")
	u.getFromLichess("")
	u.see("No new games")

	page, err := u.services.Library.List(u.user.Profile(), library.Newest, "", 10)
	testenv.Must(t, err)
	for _, game := range page.Games {
		r, err := u.services.Library.Get(u.user.Profile(), game.ID)
		testenv.Must(t, err)
		side, isOwn := u.services.Library.SideOf(u.user.Profile(), &r)
		if !isOwn || (side == rules.White) != (r.White == lichesstest.User) {
			t.Errorf("in %s – %s, the player has %v: %v", r.White, r.Black, side, isOwn)
		}
	}
}

func TestADownloadThatIsCancelledKeepsItsGames(t *testing.T) {
	u, _ := withLichess(t, lichesstest.State{Games: 5, Fault: lichesstest.Stalls, FaultAfter: 1})
	u.getFromLichess(lichesstest.User)
	u.see("1 game so far*")
	found := u.see("Cancel") // to tap it by its label would wait for the download
	u.tapAt(middle(found.At, found.Size))
	u.see("1 game imported")
}

func TestLichessSaysWhatIsWrongAndBringsAStudy(t *testing.T) {
	u, server := withLichess(t, lichesstest.State{})
	u.getFromLichess("two words")
	u.see("Type a Lichess user name, or paste the link to a study.")
	u.tap("Cancel")
	u.getFromLichess("nobody")
	u.see("Lichess has no player with that name.*")
	u.tap("OK")
	u.getFromLichess("https://lichess.org/study/" + lichesstest.Study)
	u.see("2 games imported")
	u.tap("OK")
	server.Set(lichesstest.State{Status: http.StatusTooManyRequests})
	u.getFromLichess(lichesstest.User)
	u.see("Lichess asks for a break.*")
}

func TestDeletedGamesThatComeInAgainCannotBeDoubledByUndo(t *testing.T) {
	for collection, bringIn := range map[string]func(*person){
		"wren_64 (Lichess)": func(u *person) { u.getFromLichess("wren_64") },
		"Novak, Eva":        func(u *person) { u.paste(opponentsGames) },
	} {
		t.Run(collection, func(t *testing.T) {
			u, _ := withLichess(t, lichesstest.State{Games: 2})
			bringIn(u)
			u.tap("OK", "Collection: *", "More for "+collection, "Delete with its games", "Delete", "Back")
			u.see("Undo")
			bringIn(u)
			u.see("OK")
			u.seeNo("Undo")
		})
	}
}
