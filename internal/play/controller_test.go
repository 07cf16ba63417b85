package play

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// fakeConnection notes the actions that would go to the other phone.
type fakeConnection struct{ sent []ActionKind }

func (*fakeConnection) Serve(*Session, Snapshot) {}
func (*fakeConnection) Publish(Snapshot)         {}
func (*fakeConnection) SetOpen(bool)             {}
func (c *fakeConnection) Act(a Action)           { c.sent = append(c.sent, a.Kind) }

// screen stands in for the game screen.
type screen struct {
	*Controller
	t          *testing.T
	loop       *jobstest.Loop
	shown      View
	connection fakeConnection
}

func newScreen(t *testing.T, game SavedGame, confirmMoves bool) *screen {
	t.Helper()
	db := store.New(t.TempDir())
	t.Cleanup(func() { testenv.Must(t, db.Close()) })
	s := &screen{t: t, loop: jobstest.New(t)}
	games := newGames(db, clockwork.NewFakeClock()) // which stands still, so the computer never moves
	games.Connect = func(*SavedGame, func(ConnectionStatus)) Connection { return &s.connection }
	var err error
	s.Controller, err = games.Control(game, s.loop.Queue, ControllerOptions{
		ConfirmMoves: confirmMoves,
		NewGameName:  func() string { return "Next" },
		ColorNames:   [2]string{"White", "Black"},
		OnChange:     func(view View, _ []Event) { s.shown = view },
		OnEvents:     func(*Snapshot, []Event) {},
	})
	testenv.Must(t, err)
	t.Cleanup(s.Close)
	s.shown = s.View()
	return s
}

func (s *screen) parse(text string) rules.Move {
	s.t.Helper()
	m, err := s.shown.Game.Position().ParseMove(text)
	testenv.Must(s.t, err)
	return m
}

func (s *screen) awaitPlies(plies int) {
	s.t.Helper()
	s.loop.Until(fmt.Sprint(plies, " plies"), func() bool { return s.shown.Game.Plies() == plies })
}

func (s *screen) wantStatus(want Status) {
	s.t.Helper()
	if got := s.shown.Status(); got != want {
		s.t.Fatalf("the status is %d, want %d", got, want)
	}
}

func gameAgainst(t *testing.T, black Seat, link Link) SavedGame {
	game := guestGame(t, rules.StartFEN, blitz)
	game.Seats[rules.Black], game.Link = black, link
	game.Recording.Moves = []recordings.Move{{Text: "e2e4"}, {Text: "e7e5"}}
	return game
}

var hosted, followed = Link{Token: "key"}, Link{Token: "key", Host: "host"}

func TestWhatEachKindOfSeatAllows(t *testing.T) {
	white, both := []rules.Color{rules.White}, rules.Colors[:]
	for name, c := range map[string]struct {
		black     Seat
		link      Link
		connected bool
		want      Allowed
	}{
		"a friend here": {Seat{}, Link{}, true, Allowed{
			Sides: both, Move: true, TypeMove: true,
			Undo: Enabled, Redo: Disabled, Pause: Enabled, OfferDraw: Enabled, Resign: Enabled,
			Coach: Enabled,
		}},
		"the computer": {Seat{Level: 1}, Link{}, true, Allowed{
			Sides: white, Move: true, TypeMove: true,
			Undo: Enabled, Redo: Disabled, Hint: Enabled, Pause: Enabled, OfferDraw: Enabled, Resign: Enabled,
			Coach: Enabled,
		}},
		"a peer": {Seat{Remote: true}, hosted, true, Allowed{
			Sides: white, Move: true, TypeMove: true, Undo: Enabled, OfferDraw: Enabled, Resign: Enabled,
		}},
		"a peer who is gone": {Seat{Remote: true}, hosted, false, Allowed{
			Sides: white, Undo: Disabled, OfferDraw: Disabled, Resign: Enabled,
		}},
		"a host who is gone": {Seat{Remote: true}, followed, false, Allowed{
			Sides: white, Undo: Disabled, OfferDraw: Disabled, Resign: Disabled, Shelve: Enabled,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t, gameAgainst(t, c.black, c.link), false)
			s.session.SetDisconnected(!c.connected, 0)
			s.loop.Until("the connection", func() bool { return s.shown.Disconnected != c.connected })
			if !reflect.DeepEqual(s.shown.Allowed, c.want) {
				t.Errorf("got  %+v\nwant %+v", s.shown.Allowed, c.want)
			}
		})
	}
}

func TestActionsGoToAPeersPhone(t *testing.T) {
	s := newScreen(t, gameAgainst(t, Seat{Remote: true}, followed), false)
	s.wantStatus(WaitingForPeer)
	s.Move(s.parse("Nf3"))
	s.Undo()
	_, ready := s.Rematch()
	if want := []ActionKind{Move, Takeback, Rematch}; ready || !slices.Equal(s.connection.sent, want) {
		t.Errorf("sent %v, and a rematch is ready: %v", s.connection.sent, ready)
	}
}

func TestAMoveWaitsToBeConfirmed(t *testing.T) {
	s := newScreen(t, guestGame(t, rules.StartFEN, untimed), true)
	s.Move(s.parse("d4"))
	s.wantStatus(Confirming)
	s.CancelMove()
	s.Confirm()
	s.Move(s.parse("e4"))
	s.Confirm()
	s.awaitPlies(1)
	s.wantStatus(Playing)
	if got := s.shown.Recording.Moves[0].Text; got != "e2e4" {
		t.Errorf("%s was played", got)
	}
}

func TestAPremoveIsPlayedOnlyIfItIsLegal(t *testing.T) {
	for reply, played := range map[string]bool{"d5": true, "e5": false} {
		s := newScreen(t, guestGame(t, rules.StartFEN, untimed), false)
		s.Move(s.parse("e4"))
		s.awaitPlies(1)
		from, _ := rules.ParseSquare("e4")
		to, _ := rules.ParseSquare("d5")
		s.SetPremove(Premove{From: from, To: to})
		s.Move(s.parse(reply))
		s.loop.Until("the reply", func() bool { return s.shown.Game.Plies() >= 2 })
		s.Flip() // which is carried out after the premove
		s.loop.Until("the flip", func() bool { return s.shown.Flipped })
		if (s.shown.Game.Plies() == 3) != played || s.shown.Premove != nil {
			t.Errorf("after %s the moves are %v", reply, s.shown.Recording.Moves)
		}
	}
}

func TestLookingBackTakesNoMoveOnTheBoard(t *testing.T) {
	s := newScreen(t, gameAgainst(t, Seat{}, Link{}), false)
	s.Step(-1)
	s.wantStatus(Playing)
	s.LookAt(1)
	s.Step(-5)
	s.wantStatus(LookingBack)
	if s.shown.Shown.Plies() != 0 || s.shown.Allowed.Move {
		t.Errorf("it shows ply %d, and allows %+v", s.shown.Shown.Plies(), s.shown.Allowed)
	}
}

func TestADrawIsOfferedAnsweredAndRematched(t *testing.T) {
	game := gameAgainst(t, Seat{}, Link{})
	game.Recording.Black = "Black"
	s := newScreen(t, game, false)
	s.SetRemark(declinedText(Seat{Level: 1}))
	s.OfferDraw(rules.Black)
	s.loop.Until("the offer", func() bool { return s.shown.Allowed.Answer == Offer{Draw, rules.Black} })
	s.Answer(s.shown.Allowed.Answer, true)
	s.loop.Until("the end", s.isOver)
	s.wantStatus(Ended) // and not the old remark
	next, ready := s.Rematch()
	if r := next.Recording; !ready || r.Name != "Next" || r.White != "White" || r.Black != "Wren" {
		t.Errorf("the rematch is %+v", r)
	}
}

func (s *screen) isOver() bool { return s.shown.Over() }

func TestTerms(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 4))
	terms := DefaultTerms(nil)
	terms.Clock, terms.Chess960 = BlitzClock, true
	got := terms.Options("", rules.White, random)
	if got.TimeControl != blitz || got.Start.FEN() == rules.StartFEN || got.CustomStart {
		t.Errorf("Chess960 gives %+v", got)
	}
	start := rules.Start()
	terms.Position = &start
	if got := terms.Options("", rules.White, random); got.Start.FEN() != rules.StartFEN || !got.CustomStart {
		t.Errorf("a chosen position gives %+v", got)
	}
}
