package nearby

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"pgregory.net/rapid"

	"sixtyfour/internal/play"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func randomCode(t *rapid.T) Code {
	network := rapid.SampledFrom([][2]byte{{192, 168}, {10, 200}, {172, 20}, {172, 32}, {127, 0}}).Draw(t, "network")
	address := netip.AddrFrom4([4]byte{network[0], network[1], rapid.Byte().Draw(t, "c"), rapid.Byte().Draw(t, "d")})
	port := firstPort + rapid.Uint16Max(ports-1).Draw(t, "port")
	secret := rapid.StringMatching("["+digits+"]{4}").Draw(t, "secret")
	return Code{netip.AddrPortFrom(address, port), secret}
}

func TestACodeReadsBackHoweverItIsTyped(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		code := randomCode(t)
		plain := strings.ReplaceAll(code.String(), "-", "")
		if code.Host.Addr().As4()[0] == 192 && len(plain) != 10 {
			t.Fatalf("%s should have 10 digits", plain)
		}
		careless := " " + strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(plain))
		for _, typed := range []string{code.String(), code.URL() + "\n", careless} {
			if got, err := ParseCode(typed); got != code {
				t.Fatalf("%q is %v, %v", typed, got, err)
			}
		}
	})
}

func TestAWrongOrSwappedDigitIsCaught(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		plain := strings.ReplaceAll(randomCode(t).String(), "-", "")
		i := rapid.IntRange(0, len(plain)-2).Draw(t, "place")
		wrong, swapped := []byte(plain), []byte(plain)
		wrong[i] = digits[rapid.IntRange(0, 31).Draw(t, "digit")]
		swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
		for _, typo := range []string{string(wrong), string(swapped)} {
			if _, err := ParseCode(typo); err == nil && typo != plain {
				t.Fatalf("%s is accepted in place of %s", typo, plain)
			}
		}
	})
}

func TestAddresses(t *testing.T) {
	on := func(name, address string) adapter { return adapter{name, netip.MustParseAddr(address)} }
	got := choose([]adapter{
		on("lo", "127.0.0.1"),
		on("rmnet_data1", "10.7.7.7"),
		on("wlan0", "192.168.1.5"),
		on("tun0", "10.8.0.2"),
		on("swlan0", "192.168.43.1"),
		on("pdp_ip0", "10.1.1.1"),
	})
	if fmt.Sprint(got) != "[192.168.43.1 192.168.1.5]" {
		t.Errorf("chose %v", got)
	}
	standard, err := net.InterfaceAddrs()
	testenv.Must(t, err)
	for _, a := range standard {
		address := netip.MustParsePrefix(a.String()).Addr()
		listed := slices.ContainsFunc(adapters(), func(a adapter) bool { return a.address == address })
		if address.Is4() && !listed {
			t.Errorf("%v is not among %v", address, adapters())
		}
	}
}

// client speaks the protocol by hand.
type client struct {
	*websocket.Conn
	t *testing.T
}

const token = "0123456789abcdef"

func dial(t *testing.T, code Code) client {
	t.Helper()
	var conn *websocket.Conn
	eventually(t, "a connection", func() bool {
		options := &websocket.DialOptions{HTTPClient: direct}
		conn, _, _ = websocket.Dial(t.Context(), "ws://"+code.Host.String()+"/play", options)
		return conn != nil
	})
	t.Cleanup(func() { _ = conn.CloseNow() })
	return client{conn, t}
}

// say sends a text, and returns the first answer of a kind, or nothing if the connection closes.
func (c client) say(text string, want kind) message {
	err := c.Write(c.t.Context(), websocket.MessageText, []byte(text))
	for err == nil {
		var answer []byte
		_, answer, err = c.Read(c.t.Context())
		if m, _ := decode(answer); m.Kind == want {
			return m
		}
	}
	return message{}
}

func greeting(secret, token string) string {
	return fmt.Sprintf(`{"v":1,"type":"hello","secret":%q,"token":%q,"name":"Ash"}`, secret, token)
}

func TestOnlyTheAcceptedFriendGetsInAndNothingSaidHarmsTheGame(t *testing.T) {
	host := newApp(t)
	code, accept := host.lobby()
	dial(t, code).say(greeting(code.Secret, token), waiting)
	accept(rules.StartFEN)
	wantRefusal := func(text string, want Refusal) {
		t.Helper()
		if got := dial(t, code).say(text, refused).Why; got != want {
			t.Errorf("%s is refused with %q, want %q", text, got, want)
		}
	}
	wantRefusal(`{"v":2,"type":{"new":"form"}}`, OtherVersion)
	wantRefusal(`{"v":1,"type":"resign"}`, malformed)
	wantRefusal(greeting(code.Secret, token+"x"), SeatTaken)
	for range 5 {
		wantRefusal(greeting("none", token+"x"), WrongSecret)
	}
	wantRefusal(greeting(code.Secret, token+"x"), TooManyTries)

	friend := dial(t, code)
	move := func(at, move string) string { return fmt.Sprintf(`{"v":1,"type":"move","at":%q,"move":%q}`, at, move) }
	first := friend.say(greeting(code.Secret, token), state).State.At
	if got := friend.say(move(first, "e2e4"), ignored).Why; got != outOfTurn {
		t.Errorf("the host's move is refused with %q", got)
	}
	host.move(0, "e4")
	second := first[:len(first)-1] + "1"
	for text, want := range map[string]Refusal{
		"e7e5":                           malformed,
		`{"v":1,"type":"state"}`:         malformed,
		`{"v":1,"type":"move","move":7}`: malformed,
		move(first, "e7e5"):              stale,
		move(second, "e7e4"):             illegal,
	} {
		if got := friend.say(text, ignored).Why; got != want {
			t.Errorf("%s is ignored with %q, want %q", text, got, want)
		}
	}
	friend.say(move(second, "e7e5"), state)
	host.move(2, "Nf3")
	if got := friend.say(move(second, "d7d5"), ignored).Why; got != stale {
		t.Errorf("a second answer is ignored with %q", got)
	}
	friend.say(move(second, strings.Repeat("x", longestAction)), ignored)
	s := host.until("the oversized message to cut the link", func(s *play.Snapshot) bool { return s.Disconnected })
	if s.Game.Plies() != 3 || s.Over() || s.Running() {
		t.Errorf("the game is now %+v", s)
	}
}

func TestJoiningSaysWhyItFails(t *testing.T) {
	host := NewHost(play.Link{Secret: "GOOD"}, loopback, nil)
	codes := make(chan Code, 16)
	host.changed = func(s Status) {
		codes <- s.Codes[0]
		if len(s.JoinRequests) > 0 {
			go host.Decline(s.JoinRequests[0])
		}
	}
	host.SetOpen(true)
	code := <-codes
	join := func(secret string) error {
		_, err := Join(t.Context(), NewLink(Code{code.Host, secret}), "Ash", func() {})
		return err
	}
	for secret, want := range map[string]Refusal{"BADD": WrongSecret, "GOOD": NotAccepted} {
		if err := join(secret); err.Error() != want.Phrase().Error() {
			t.Errorf("%s: %v", secret, err)
		}
	}
	host.SetOpen(false)
	if !errors.Is(join("GOOD"), ErrUnreachable) {
		t.Error("the host still listens")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Join(ctx, NewLink(code), "Ash", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestAHostsStateIsCheckedAgainstTheRules(t *testing.T) {
	for state, legal := range map[string]bool{
		`"moves":["f2f3","e7e5","g2g4","d8h4"],"outcome":{"result":"0-1","reason":"checkmate"}`: true,
		`"moves":["e2e4"],"outcome":{"result":"1-0","reason":"resignation"}`:                    true,
		`"moves":["f2f3","e7e5","g2g4","d8h4"]`:                                                 false,
		`"moves":["e2e4"],"outcome":{"result":"1-0","reason":"checkmate"}`:                      false,
		`"moves":["e2e4"],"outcome":{"result":"1/2-1/2","reason":"fifty-moves"}`:                false,
		`"moves":["e2e5"]`:            false,
		`"you":2`:                     false,
		`"start":"8/8/8/8/8/8/8/8 w"`: false,
		`"asked":{"verb":"resign"}`:   false,
	} {
		m, _ := decode([]byte(`{"v":1,"type":"state","state":{"names":["A","B"],` + state + "}}"))
		if _, err := m.State.check(token); (err == nil) != legal {
			t.Errorf("%s: %v", state, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(greeting("ABCD", token)))
	f.Add([]byte(`{"v":1,"type":"state","state":{"names":["A","B"],"you":1,"moves":["e2e4"],` +
		`"readings":[5],"base":9,"asked":{"verb":"draw","by":0}}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if m, why := decode(text); why == "" && m.Kind == state {
			if game, err := m.State.check(token); err == nil {
				_, err = game.Recording.Replay()
				testenv.Must(t, err)
			}
		}
	})
}

func FuzzParseCode(f *testing.F) {
	f.Add(Code{netip.MustParseAddrPort("192.168.1.5:24641"), "ABCD"}.String())
	f.Add("http://10.0.0.1:24640/#ABCD")
	f.Fuzz(func(t *testing.T, typed string) {
		if code, err := ParseCode(typed); err == nil {
			if again, _ := ParseCode(code.String()); again != code {
				t.Errorf("%v reads back as %v", code, again)
			}
		}
	})
}

func TestIdleConnectionsDoNotKeepAFriendOut(t *testing.T) {
	code, _ := newApp(t).lobby()
	for range mostConnections + 1 {
		client := http.Client{Transport: &http.Transport{}} // each would keep its own connection
		defer client.CloseIdleConnections()
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, code.URL(), nil)
		testenv.Must(t, err)
		response, err := client.Do(request)
		testenv.Must(t, err)
		testenv.Must(t, response.Body.Close())
		if !response.Close {
			t.Fatal("the host keeps the connection open")
		}
	}
}
