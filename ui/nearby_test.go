package ui

import (
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/nearby"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/mobile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func loopback() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.1")} }

// friend is the other phone, without a screen.
type friend struct {
	states chan play.Snapshot
	act    func(play.Action)
}

func newFriend(t *testing.T, saved play.SavedGame) *friend {
	t.Helper()
	connection := nearby.Connector(loopback)(&saved, func(play.ConnectionStatus) {})
	f := &friend{states: make(chan play.Snapshot, 1<<10), act: connection.Act}
	s := store.New(t.TempDir())
	observe := func(state play.Snapshot, _ []play.Event) {
		connection.Publish(state)
		f.states <- state
	}
	session, first, err := play.NewGames(s, clockwork.NewFakeClock()).Open(saved, observe)
	testenv.Must(t, err)
	connection.Serve(session, first)
	connection.SetOpen(true)
	t.Cleanup(func() {
		connection.SetOpen(false)
		<-session.Close()
		_ = s.Close()
	})
	return f
}

// once acts as soon as the game has that many plies, and the given offer stands.
func (f *friend) once(t *testing.T, plies int, asked, kind play.ActionKind, move string) {
	t.Helper()
	for deadline := time.After(*patience); ; {
		select {
		case s := <-f.states:
			if s.Game.Plies() == plies && s.PendingOffer.Kind == asked && !s.Disconnected {
				m, _ := s.Game.Position().ParseMove(move)
				f.act(play.Action{Kind: kind, Revision: s.Revision, Move: m})
				return
			}
		case <-deadline:
			t.Fatalf("the friend waited in vain to %s", kind)
		}
	}
}

func TestHostANearbyGame(t *testing.T) {
	u := atHome(t)
	u.tap("Nearby friend", "Host a game")
	u.see("Type a name.")
	u.fill("Your name", "Wren")
	u.tap("Host a game", "White", "Show the code", "Copy")
	code, err := nearby.ParseCode(u.device.clipboard.Content())
	testenv.Must(t, err)
	link, joined := nearby.NewLink(code), make(chan play.RemoteState, 1)
	go func() {
		// The test can accept, and so cut the first connection, before the friend has heard that it waits.
		game, err := nearby.JoinWithin(t.Context(), *patience, link, "Ash", func() {})
		if err != nil {
			t.Error(err)
		}
		joined <- game
	}()
	u.tap("Ash wants to play", "Accept")
	u.see("e2, white pawn")
	ash := newFriend(t, play.NewFollower(<-joined, "", play.Seat{Profile: profile.Guest}, link))
	ash.once(t, 0, "", play.Decline, "")
	u.see("Your move")
	u.play("e2e4")
	ash.once(t, 1, "", play.Move, "e5")
	u.see("e5, black pawn")
	u.tap("Undo")
	u.see("Waiting for an answer…")
	ash.once(t, 2, play.Takeback, play.Decline, "")
	u.see("Your friend declines")

	u.setHiddenByFyne(true)
	u.see("Waiting for Ash*")
	if conn, err := net.Dial("tcp", code.Host.String()); err == nil || !u.phone.awake {
		t.Errorf("in the background it listens: %v", conn)
	}
	u.restart()
	u.tap("Continue")
	u.see("Your move")
	u.play("d2d4")
	ash.once(t, 3, "", play.Draw, "")
	u.tap("Ash offers a draw", "Accept")
	u.see("Draw by agreement", "+150")
	u.clock.Advance(time.Hour)
	u.tap("Rematch")
	ash.once(t, 3, play.Rematch, play.Rematch, "")
	u.see("Ash to move", "e2, white pawn", "Friday, 20:00")
}

func TestAGameWhoseHostIsGoneCanBeKept(t *testing.T) {
	u := atHome(t)
	closed, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Must(t, err)
	testenv.Must(t, closed.Close())
	game := play.NewGame(play.Options{
		Name: "Stranded", Start: rules.Start(), Seats: [2]play.Seat{{Profile: profile.Guest}, {Remote: true}},
		Link: play.Link{Host: closed.Addr().String(), Token: "token"},
	})
	game.Recording.Moves = []recordings.Move{{Text: "e2e4"}}
	testenv.Must(t, u.services.Games.Save(game))
	u.restart()
	u.tap("Continue", "More", "End it without a result", "Confirm", "Recordings", "Stranded")
	u.wantInProgress(0)
	u.play("d2d4")
	u.see("Leave line")
	u.seeNo("Promote") // what was played stays the main line
}

func TestJoinANearbyGame(t *testing.T) {
	u, statuses := atHome(t), make(chan nearby.Status, 16)
	lobby := nearby.NewHost(play.Link{Secret: nearby.NewSecret()}, loopback, func(s nearby.Status) { statuses <- s })
	lobby.SetOpen(true)
	defer lobby.SetOpen(false)
	code := (<-statuses).Codes[0]
	u.tap("Nearby friend")
	u.fill("Your name", "Wren")
	wrongSecret := nearby.Code{Host: code.Host, Secret: "0000"}
	for typed, problem := range map[string]string{
		" ":                  "Type the code*",
		"ABC":                "That code is mistyped*",
		wrongSecret.String(): "That code is not this game’s*",
	} {
		u.fill("Your friend’s code", typed)
		u.tap("Join")
		u.see(problem)
	}
	u.device.clipboard.SetContent(code.URL())
	u.tap("Paste", "Join")
	u.see("Waiting for your friend to accept…")
	link := lobby.Link((<-statuses).JoinRequests[0])
	lobby.SetOpen(false)
	ash := newFriend(t, play.NewGame(play.Options{
		Players: [2]string{"Ash", "Wren"},
		Seats:   [2]play.Seat{{Profile: profile.Guest}, {Remote: true}},
		Start:   rules.Start(),
		Link:    link,
	}))
	u.see("Ash to move")
	for len(ash.states) > 1 { // those of the connection that only joined
		<-ash.states
	}
	ash.once(t, 0, "", play.Move, "e4")
	u.see("Your move")
	u.play("d7d5")
	ash.once(t, 2, "", play.Move, "exd5")
	u.see("d5, white pawn")
	u.restart()
	u.tap("Continue")
	u.see("Your move")
	u.tap("More", "Resign", "I resign")
	u.see("You lost to Ash")
	u.tap("Back", "Recordings")
	u.see("Ash", "Wren", "Scandinavian Defense")
}

// An iPhone refuses to connect until its alert about the local network is answered.
func TestTheFirstJoinOnAnIPhoneOutlastsItsAlert(t *testing.T) {
	u, statuses := atHome(t), make(chan nearby.Status, 16)
	u.phone.system = mobile.IOS
	host := nearby.NewHost(play.Link{Secret: nearby.NewSecret()}, loopback, func(s nearby.Status) { statuses <- s })
	host.SetOpen(true)
	code := (<-statuses).Codes[0]
	host.SetOpen(false)
	alert, err := net.Listen("tcp", code.Host.String()) // it cuts each connection
	testenv.Must(t, err)
	u.tap("Nearby friend")
	u.fill("Your name", "Wren")
	u.fill("Your friend’s code", code.String())
	u.tap("Join")
	u.see("Joining")
	for range 2 {
		testenv.Must(t, alert.(*net.TCPListener).SetDeadline(time.Now().Add(*patience)))
		refused, err := alert.Accept()
		testenv.Must(t, err)
		testenv.Must(t, refused.Close())
	}
	testenv.Must(t, alert.Close())

	host.SetOpen(true)
	defer host.SetOpen(false)
	u.see("Waiting for your friend to accept…")
}
