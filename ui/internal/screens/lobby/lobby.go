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
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), recall, func(name string) { d.Nav.Push(d.hostOrJoin(name)) })
}

func (d Deps) hostOrJoin(remembered string) *nav.Screen {
	name := widgets.NewField(tr.T("nearby.your_name"), remembered)
	code := widgets.NewField(tr.T("nearby.friends_code"), "")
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
	join := widgets.Primary(tr.T("nearby.join"), withName(func(name string) { d.join(name, code) }))
	name.OnSubmitted = func(string) { d.Nav.Focus(nil) }
	code.OnSubmitted = func(string) { join.OnTap() }
	paste := widgets.Secondary(tr.T("common.paste"), func() {
		code.SetText(widgets.Shorten(strings.TrimSpace(d.Share.Clipboard.Content()), 60))
	})
	rook := rules.Rook.Of(rules.White)
	note := tr.T("nearby.same_wifi")
	return d.Nav.Subpage(tr.T("nearby.title"),
		widgets.Section(tr.T("nearby.your_name"), name.View),
		cards.Entry(d.Pieces, rook, tr.T("nearby.host_game"), tr.T("nearby.only_a_browser"), withName(d.Host)),
		widgets.Section(tr.T("nearby.join_game"), code.View, widgets.EqualRow(8, paste, join)),
		widgets.NewText(note, widgets.Detail.Wrapped(6)),
	)
}

func (d Deps) join(name string, field *widgets.Field) {
	if strings.TrimSpace(field.Text) == "" {
		field.SetProblem(tr.T("nearby.type_the_code"))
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
	d.Nav.RunWithProgress(nav.LongJob{
		Title:    tr.T("nearby.joining"),
		Progress: func(int) string { return tr.T("nearby.waiting_for_accept") },
		Run: func(ctx context.Context, report func(int)) (func(), error) {
			joiner.OnWaiting = func() { report(0) }
			game, err := joiner.Join(ctx, d.Games, code)
			switch {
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
		d.Nav.Alert(tr.T("error.did_not_work"), format.Error(err), tr.T("nearby.iphone_permission"))
		return
	}
	code.SetProblem(format.Error(err))
}
