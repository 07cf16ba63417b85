package nearby

import (
	"context"
	"net/netip"
	"time"

	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
)

// Connector returns what connects a saved game to its peer. A host listens on the given addresses.
func Connector(addresses func() []netip.Addr) play.Connector {
	return func(game *play.SavedGame, report func(play.ConnectionStatus)) play.Connection {
		if game.Link.Hosted() {
			return NewHost(game.Link, addresses, func(status Status) {
				report(play.ConnectionStatus{Hosting: true, Invitations: status.Invitations()})
			})
		}
		own, _ := game.LocalSide()
		return NewClient(game.Link, game.Recording.Player(own), func(err error) {
			report(play.ConnectionStatus{Trouble: err})
		})
	}
}

// Invitations returns the codes as a screen shows them.
func (s Status) Invitations() (invitations []play.Invitation) {
	for _, code := range s.Codes {
		invitations = append(invitations, play.Invitation{Code: code.String(), URL: code.URL()})
	}
	return invitations
}

// Joiner is someone who has typed a host's code.
type Joiner struct {
	Profile        profile.ID
	Name, GameName string
	// Patience is how long to go on trying if the host cannot be reached.
	Patience time.Duration
	// OnWaiting is called, on any goroutine, while the host is being asked.
	OnWaiting func()
}

// Join asks for the seat, and saves and returns the game once the host has accepted. The code of a
// game in progress takes that up again, as when the host's address has changed.
func (j Joiner) Join(ctx context.Context, games *play.Games, code Code) (play.SavedGame, error) {
	link := NewLink(code)
	game, known := games.FindFollowed(j.Profile, link.Secret)
	if known {
		link.Token = game.Link.Token
		game.Link.Host = link.Host
	}
	hosted, err := JoinWithin(ctx, j.Patience, link, j.Name, j.OnWaiting)
	if err != nil {
		return play.SavedGame{}, err
	}
	if !known {
		game = play.NewFollower(hosted, j.GameName, play.Seat{Profile: j.Profile}, link)
	}
	_ = games.Save(game) // a failure is retried, and the game shows it
	return game, nil
}
