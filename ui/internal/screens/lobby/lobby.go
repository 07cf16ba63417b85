// Package lobby has the screens before a nearby game: joining one, and waiting for a friend to join.
package lobby

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"time"

	"sixtyfour/internal/art"
	"sixtyfour/internal/nearby"
	"sixtyfour/internal/play"
	"sixtyfour/mobile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the lobby needs, and where it can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Pieces    *art.Pieces
	Share     *share.Sharer
	Games     *play.Games
	System    mobile.System
	KeepAwake func(bool)
	// Addresses are those that a game is hosted on.
	Addresses func() []netip.Addr

	// Host opens the form for hosting under a name. Begin shows a game in place of the lobby.
	Host  func(name string)
	Begin func(play.SavedGame)
}

const namePref = "nearby-name"

// localNetworkAlert is how long a player is given to answer the iPhone's question.
const localNetworkAlert = 30 * time.Second

// Open shows the choice between hosting and joining.
func Open(d Deps) {
	recall := user.Recall(d.User, namePref, d.User.Account.Name)
	nav.LoadHere(d.Nav, tr.T("That did not work"), recall, func(name string) { d.Nav.Push(d.hostOrJoin(name)) })
}

func (d Deps) hostOrJoin(remembered string) *nav.Screen {
	name := widgets.NewField(tr.T("Your name"), remembered)
	code := widgets.NewField(tr.T("Your friend’s code"), "")
	withName := func(next func(name string)) func() {
		return func() {
			typed, ok := forms.NameIn(name)
			if !ok {
				d.Nav.Focus(name)
				return
			}
			user.Remember(d.User, namePref, typed)
			next(typed)
		}
	}
	join := widgets.Primary(tr.T("Join"), withName(func(name string) { d.join(name, code) }))
	name.OnSubmitted = func(string) { d.Nav.Focus(nil) }
	code.OnSubmitted = func(string) { join.OnTap() }
	paste := widgets.Secondary(tr.T("Paste"), func() {
		code.SetText(format.Cut(strings.TrimSpace(d.Share.Clipboard.Content()), 60))
	})
	rook := rules.Rook.Of(rules.White)
	note := tr.T("Both phones must be on the same Wi-Fi, or one on the other’s hotspot. No internet is needed.")
	return d.Nav.Subpage(tr.T("Nearby friend"),
		widgets.Section(tr.T("Your name"), name.View),
		cards.Entry(d.Pieces, rook, tr.T("Host a game"), tr.T("Your friend needs only a browser"), withName(d.Host)),
		widgets.Section(tr.T("Join a game"), code.View, widgets.EqualRow(8, paste, join)),
		widgets.NewText(note, widgets.Detail.Wrapped(6)),
	)
}

func (d Deps) join(name string, field *widgets.Field) {
	if strings.TrimSpace(field.Text) == "" {
		field.SetProblem(tr.T("Type the code on your friend’s screen."))
		return
	}
	code, err := nearby.ParseCode(field.Text)
	if err != nil {
		field.SetProblem(format.Error(err))
		return
	}
	joiner := nearby.Joiner{Profile: d.User.Profile(), Name: name, GameName: format.GameName(d.Nav.Clock.Now())}
	if d.System == mobile.IOS {
		joiner.Patience = localNetworkAlert
	}
	d.Nav.RunWithProgress(nav.Task{
		Title:    tr.T("Joining"),
		Progress: func(int) string { return tr.T("Waiting for your friend to accept…") },
		Run: func(ctx context.Context, report func(int)) (func(), error) {
			joiner.OnWaiting = func() { report(0) }
			switch game, err := joiner.Join(ctx, d.Games, code); {
			case err == nil:
				return func() { d.Begin(game) }, nil
			case errors.Is(err, context.Canceled):
				return nil, err
			default:
				return func() { d.explainFailure(field, err) }, nil
			}
		},
	})
}

func (d Deps) explainFailure(code *widgets.Field, err error) {
	if d.System == mobile.IOS && errors.Is(err, nearby.ErrUnreachable) {
		d.Nav.Alert(tr.T("That did not work"), format.Error(err),
			tr.T("Sixty-Four must also be switched on in the iPhone’s Settings, under Privacy & Security, Local Network."))
		return
	}
	code.SetProblem(format.Error(err))
}
