package lobby

import (
	"context"

	"sixtyfour/internal/nearby"
	"sixtyfour/internal/play"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// waiting is the screen that shows a new game's code.
type waiting struct {
	Deps
	newGame func(friend string, link play.Link) play.SavedGame
	host    *nearby.Host
	codes   *cards.Codes
	// asking is the request that the sheet is about. The zero value is none.
	asking nearby.JoinRequest
	sheet  *nav.Sheet
}

// Wait returns the screen that waits for a friend. newGame makes the game with the one who is accepted.
func Wait(d Deps, newGame func(friend string, link play.Link) play.SavedGame) *nav.Screen {
	w := &waiting{Deps: d, newGame: newGame, codes: cards.NewCodes(d.Share.Copy, d.Nav.View.Refresh)}
	note := widgets.NewText(tr.T("nearby.waiting_for_friend"), widgets.Body.Centered().Wrapped(2))
	screen := d.Nav.Subpage(tr.T("nearby.host_game"), note, w.codes.View)
	ctx := screen.Context()
	w.host = nearby.NewHost(play.Link{Secret: nearby.NewSecret()}, d.Addresses, func(status nearby.Status) {
		d.Nav.Jobs.Post(ctx, func() { w.render(status) })
	})
	screen.OnShow = func(context.Context) { w.setOpen(true) }
	screen.OnBackground = func(background bool) { w.setOpen(!background) }
	screen.OnClose = func() { w.setOpen(false) }
	return screen
}

func (w *waiting) setOpen(open bool) {
	w.host.SetOpen(open)
	w.KeepAwake(open)
}

func (w *waiting) render(status nearby.Status) {
	w.codes.Show(status.Invitations())
	var first nearby.JoinRequest
	if len(status.JoinRequests) > 0 {
		first = status.JoinRequests[0]
	}
	if first == w.asking {
		return
	}
	w.sheet.Close()
	w.asking = first
	if len(status.JoinRequests) > 0 {
		w.ask(first)
	}
}

func (w *waiting) ask(request nearby.JoinRequest) {
	decline := w.Nav.Closing(func() { w.host.Decline(request) })
	accept := func() {
		game := w.newGame(request.Name, w.host.Link(request))
		w.Nav.Save(tr.T("error.game_not_saved_yet"), func() error { return w.Games.Save(game) }, nil)
		w.Begin(game)
	}
	note := widgets.Note(tr.T("nearby.accepting_takes_seat"))
	buttons := widgets.EqualRow(8,
		widgets.Secondary(tr.T("common.decline"), decline),
		widgets.Primary(tr.T("common.accept"), accept),
	)
	w.sheet = w.Nav.ShowSheet(tr.T("nearby.wants_to_play", request.Name), note, buttons)
	w.sheet.OnDismiss = decline
}
