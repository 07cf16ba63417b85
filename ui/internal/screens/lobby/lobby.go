// Package lobby has the screens before a nearby game: hosting one, and joining one.
package lobby

import (
	"context"
	"errors"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/nearby"
	"sixtyfour/internal/play"
	"sixtyfour/internal/prefs"
	"sixtyfour/mobile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

const namePref = "nearby-name"

// localNetworkAlert is how long a player is given to answer the iPhone's question.
const localNetworkAlert = 30 * time.Second

// Open shows the choice between hosting and joining. host is given the player's name.
func Open(env *screen.Env, host func(name string)) {
	account := env.Account
	screen.Open(env, "", func() (string, error) { return prefs.Load(env.Store, account.Profile, namePref, account.Name), nil }, func(remembered string) (*screen.Screen, error) {
		name, code := widgets.NewField(tr.T("Your name"), remembered), widgets.NewField(tr.T("Your friend’s code"), "")
		named := func(next func(name string)) func() {
			return func() {
				typed, ok := screen.NameIn(name)
				if !ok {
					env.Focus(name)
					return
				}
				screen.Remember(env, namePref, typed)
				next(typed)
			}
		}
		joining := named(func(name string) { join(env, name, code) })
		code.OnSubmitted, name.OnSubmitted = func(string) { joining() }, func(string) { env.Focus(nil) }
		paste := widgets.Secondary(tr.T("Paste"), func() { code.SetText(screen.Cut(strings.TrimSpace(env.Clipboard.Content()), 60)) })
		return env.Subpage(tr.T("Nearby friend"),
			widgets.Section(tr.T("Your name"), name.View),
			env.Entry(rules.Rook.Of(rules.White), tr.T("Host a game"), tr.T("Your friend needs only a browser"), named(host)),
			widgets.Section(tr.T("Join a game"), code.View, widgets.EqualRow(8, paste, widgets.Primary(tr.T("Join"), joining))),
			widgets.NewText(tr.T("Both phones must be on the same Wi-Fi, or one on the other’s hotspot. No internet is needed."), widgets.Detail.Wrapped(6)),
		), nil
	})
}

func join(env *screen.Env, name string, field *widgets.Field) {
	if strings.TrimSpace(field.Text) == "" {
		field.SetProblem(tr.T("Type the code on your friend’s screen."))
		return
	}
	code, err := nearby.ParseCode(field.Text)
	if err != nil {
		field.SetProblem(screen.Advice(err))
		return
	}
	link, own, title := nearby.NewLink(code), play.Seat{Profile: env.Account.Profile}, screen.GameName(env.Clock.Now())
	var wait time.Duration
	if env.Phone.System() == mobile.IOS {
		wait = localNetworkAlert
	}
	env.Do(screen.Task{
		Title: tr.T("Joining"), Progress: func(int) string { return tr.T("Waiting for your friend to accept…") },
		Run: func(ctx context.Context, knocked func(int)) (func(), error) {
			// The code of a game in progress takes it up again, as when the host's address has changed.
			record, known := env.Games.FindFollowed(own.Profile, link.Secret)
			if known {
				link.Token, record.Link.Host = record.Link.Token, link.Host
			}
			game, err := nearby.JoinWithin(ctx, wait, link, name, func() { knocked(0) })
			if err == nil && !known {
				record = play.NewFollower(game, title, own, link)
			}
			if err == nil {
				_ = env.Games.Save(record) // a failure is retried, and the game shows it
				return func() { env.Go.Begin(record) }, nil
			} else if errors.Is(err, context.Canceled) {
				return nil, err
			}
			return func() { explainFailure(env, field, err) }, nil
		},
	})
}

func explainFailure(env *screen.Env, code *widgets.Field, err error) {
	if env.Phone.System() == mobile.IOS && errors.Is(err, nearby.ErrUnreachable) {
		env.Alert(tr.T("That did not work"), screen.Advice(err),
			tr.T("Sixty-Four must also be switched on in the iPhone’s Settings, under Privacy & Security, Local Network."))
		return
	}
	code.SetProblem(screen.Advice(err))
}

// Wait returns the screen that shows a new game's code. seat makes the game with the
// friend who is accepted.
func Wait(env *screen.Env, seat func(friend string, link play.Link) play.SavedGame) *screen.Screen {
	codes, closed := NewCodes(env), false
	var host *nearby.Host
	var asking nearby.JoinRequest
	var sheet *screen.Sheet
	host = nearby.NewHost(play.Link{Secret: nearby.NewSecret()}, env.Addresses, func(status nearby.Status) {
		fyne.Do(func() {
			first := append(status.JoinRequests, nearby.JoinRequest{})[0]
			if closed {
				return
			}
			if codes.Show(status.Codes); first != asking {
				sheet.Close()
				asking, sheet = first, ask(env, host, first, seat)
			}
		})
	})
	page := env.Subpage(tr.T("Host a game"), widgets.NewText(tr.T("Waiting for your friend…"), widgets.Body.Centered().Wrapped(2)), codes.View)
	open := func(open bool) {
		host.SetOpen(open)
		env.Phone.KeepAwake(open)
	}
	page.OnShow, page.OnBackground = func() { open(true) }, func(background bool) { open(!background) }
	page.OnClose = func() {
		closed = true
		open(false)
	}
	return page
}

func ask(env *screen.Env, host *nearby.Host, k nearby.JoinRequest, seat func(string, play.Link) play.SavedGame) *screen.Sheet {
	if k.Token == "" {
		return nil
	}
	sheet := env.ShowSheet(tr.T("{1} wants to play", k.Name), widgets.Note(tr.T("Once you accept, nobody else can take the seat.")), widgets.EqualRow(8,
		widgets.Secondary(tr.T("Decline"), func() { host.Decline(k) }),
		widgets.Primary(tr.T("Accept"), func() {
			record := seat(k.Name, host.Link(k))
			env.Try(tr.T("The game is not saved yet"), func() error { return env.Games.Save(record) }, nil)
			env.Go.Begin(record)
		}),
	))
	sheet.OnDismiss = func() { host.Decline(k) }
	return sheet
}
