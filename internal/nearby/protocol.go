// Package nearby plays a game between two devices on one network, with no server.
// The host's [play.Session] is the game; a friend's app or browser sends actions and
// is sent the whole state after each change. docs/nearby.md describes the protocol.
package nearby

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// version changes when an older app could not play with a newer one.
const version = 1

const (
	// The longest messages, in bytes. A state can hold the longest legal game.
	longestAction = 1 << 10
	longestState  = 2 << 20
	// heartbeat is how often each side sends a ping.
	heartbeat = time.Second
	// linkTimeout is how long a silence lasts before the link counts as down.
	linkTimeout = 4 * time.Second
)

type kind string

// The kinds of message, beside a friend's [play.ActionKind].
const (
	hello   kind = "hello"
	ping    kind = "ping"
	waiting kind = "waiting" // for the host to accept the friend
	state   kind = "state"
	refused kind = "refused" // and the connection closes
	ignored kind = "ignored" // an action, and the game goes on
)

// Refusal is why a host refuses a friend or an action.
type Refusal string

// The refusals.
const (
	OtherVersion Refusal = "version"
	WrongSecret  Refusal = "secret"
	TooManyTries Refusal = "slow"
	SeatTaken    Refusal = "taken"
	NotAccepted  Refusal = "declined"
	Replaced     Refusal = "replaced"

	malformed Refusal = "malformed"
	stale     Refusal = "stale"
	outOfTurn Refusal = "turn"
	illegal   Refusal = "illegal"
)

// Phrase returns the likely cause, for the friend.
func (r Refusal) Phrase() *i18n.Phrase {
	switch r {
	case OtherVersion:
		return i18n.New("nearby.different_version")
	case WrongSecret:
		return i18n.New("nearby.wrong_code")
	case TooManyTries:
		return i18n.New("nearby.too_many_tries")
	case SeatTaken:
		return i18n.New("nearby.seat_taken")
	case NotAccepted:
		return i18n.New("nearby.not_accepted")
	case Replaced:
		return i18n.New("nearby.open_elsewhere")
	default:
		return errIllegalState
	}
}

var errIllegalState = i18n.New("nearby.illegal_game")

// message is one WebSocket text message, in either direction.
type message struct {
	Version int  `json:"v"`
	Kind    kind `json:"type"`

	Secret string `json:"secret,omitempty"`
	Token  string `json:"token,omitempty"`
	Name   string `json:"name,omitempty"`

	Game string `json:"game,omitempty"` // in a ping: the game whose end has been seen
	At   string `json:"at,omitempty"`   // the state that an action answers
	Move string `json:"move,omitempty"`

	Why   Refusal    `json:"why,omitempty"`
	Says  string     `json:"says,omitempty"`
	State *wireState `json:"state,omitempty"`
}

// wireState is the whole game. Pairs are White's, then Black's; times are milliseconds.
type wireState struct {
	Game      string        `json:"game"`
	At        string        `json:"at"`
	You       rules.Color   `json:"you"`
	Names     [2]string     `json:"names"`
	Start     string        `json:"start,omitempty"`
	Moves     []string      `json:"moves"`
	Readings  []int64       `json:"readings,omitempty"` // the mover's clock after each move
	Base      int64         `json:"base,omitempty"`
	Increment int64         `json:"increment,omitempty"`
	Clocks    [2]int64      `json:"clocks"`
	Running   bool          `json:"running,omitempty"`
	Helped    bool          `json:"helped,omitempty"`
	Began     [2]int64      `json:"began,omitzero"` // the clocks at the start, with odds of time
	Asked     play.Offer    `json:"asked,omitzero"`
	Outcome   rules.Outcome `json:"outcome,omitzero"`
	Page      *pageState    `json:"page,omitempty"`
}

// decode returns a message, or why it cannot be used.
func decode(text []byte) (m message, why Refusal) {
	var head struct{ V int }
	switch {
	case json.Unmarshal(text, &head) != nil || head.V == 0:
		return m, malformed
	case head.V != version:
		return m, OtherVersion
	case json.Unmarshal(text, &m) != nil || m.Kind == state && m.State == nil:
		return message{}, malformed
	default:
		return m, ""
	}
}

// stateOf describes a game to the friend. The epoch changes each time the host opens the game.
func stateOf(s *play.Snapshot, epoch string, now time.Time) *wireState {
	r := &s.Recording
	hostSide, _ := s.LocalSide()
	w := &wireState{
		Game:      string(r.ID),
		At:        stateID(s, epoch),
		You:       hostSide.Other(),
		Names:     [2]string{r.White, r.Black},
		Start:     r.Start,
		Moves:     []string{},
		Base:      r.TimeControl.Base.Milliseconds(),
		Increment: r.TimeControl.Increment.Milliseconds(),
		Running:   s.Running(),
		Helped:    s.Helped,
		Asked:     s.PendingOffer,
		Outcome:   r.Outcome,
	}
	for _, c := range rules.Colors {
		w.Clocks[c] = s.Remaining(c, now).Milliseconds()
		w.Began[c] = r.StartClocks[c].Milliseconds()
	}
	for _, m := range r.Moves {
		w.Moves = append(w.Moves, m.Text)
		if r.TimeControl.Timed() {
			w.Readings = append(w.Readings, m.Clock.Milliseconds())
		}
	}
	return w
}

// stateID names one state of a game. An action must repeat the name of the state that it answers.
func stateID(s *play.Snapshot, epoch string) string { return fmt.Sprint(epoch, ".", s.Revision) }

func duration(ms int64) time.Duration { return time.Duration(min(max(ms, 0), 1e9)) * time.Millisecond }

// check tests a host's state against the rules, and returns it as this phone's game. The
// game's ID is made from the token, so that no host can name one of our other games.
func (w *wireState) check(token string) (play.RemoteState, error) {
	white, whiteErr := profile.CleanName(w.Names[rules.White])
	black, blackErr := profile.CleanName(w.Names[rules.Black])
	r := recordings.Recording{
		ID:          recordings.ID(fmt.Sprintf("N%.12X", sha256.Sum256([]byte(token+w.Game)))),
		White:       white,
		Black:       black,
		Start:       w.Start,
		Outcome:     w.Outcome,
		TimeControl: recordings.TimeControl{Base: duration(w.Base), Increment: duration(w.Increment)},
		StartClocks: [2]time.Duration{duration(w.Began[0]), duration(w.Began[1])},
	}
	start, err := r.StartPosition()
	unknownColor := w.You > rules.Black || w.Asked.By > rules.Black
	unknownOffer := w.Asked.Kind != "" && w.Asked.Question("") == nil
	if errors.Join(whiteErr, blackErr, err) != nil || unknownColor || unknownOffer {
		return play.RemoteState{}, errIllegalState
	}
	game := rules.NewGame(start)
	for i, text := range w.Moves {
		next, err := game.PlayText(text)
		if err != nil || game.Outcome().Over() {
			return play.RemoteState{}, errIllegalState
		}
		m := recordings.Move{Text: start.Coordinates(next.LastMove())}
		if i < len(w.Readings) {
			m.Clock = duration(w.Readings[i])
		}
		r.Moves = append(r.Moves, m)
		game = next
	}
	if !couldEnd(game, w.Outcome) {
		return play.RemoteState{}, errIllegalState
	}
	return play.RemoteState{
		Recording:    r,
		Revision:     w.At,
		LocalSide:    w.You,
		Clocks:       [2]time.Duration{duration(w.Clocks[0]), duration(w.Clocks[1])},
		Running:      w.Running,
		Helped:       w.Helped,
		PendingOffer: w.Asked,
	}, nil
}

// couldEnd reports whether the rules allow a game to have an outcome, which may be none.
func couldEnd(game *rules.Game, o rules.Outcome) bool {
	p := game.Position()
	switch {
	case game.Outcome().Over(), o == rules.Outcome{}:
		return o == game.Outcome()
	case o.Reason == rules.Resignation, o.Reason == rules.Timeout:
		return o == p.Forfeit(rules.White, o.Reason) || o == p.Forfeit(rules.Black, o.Reason)
	default:
		claimed := o.Reason != rules.NoReason && o == rules.Drawn(game.Claim())
		return claimed || o == rules.Drawn(rules.Agreement)
	}
}
