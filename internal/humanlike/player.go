package humanlike

import "sixtyfour/internal/humanlike/network"

// Rating is a strength on the scale of Lichess's blitz and rapid games.
type Rating int

// The ratings that can be asked for. Few of the fitted games had a player below LowestFitted, so play
// below that is extrapolated.
const (
	Lowest       Rating = 400
	LowestFitted Rating = 800
	Highest      Rating = 2400
)

// Player is whose move is predicted. The app sets only the rating. The other fields let the networks
// learn from games that are unlike the app's, without taking on their habits.
type Player struct {
	Rating Rating
	// Bullet is set for a game of under three minutes.
	Bullet bool
	// OtherSource is set for a game from another collection than the one that the ratings should fit.
	OtherSource bool
}

type playerGroups struct {
	rating scale
	game   *group
}

func newPlayerGroups(l *layout) playerGroups {
	var thresholds []float32
	for rating := float32(850); rating < 2600; rating += 100 {
		thresholds = append(thresholds, rating)
	}
	return playerGroups{rating: l.addScale(thresholds...), game: l.add(yesNo, yesNo)}
}

func (g playerGroups) appendTo(features []network.Feature, p Player) []network.Feature {
	return append(g.rating.appendTo(features, float32(p.Rating)), g.game.at(flag(p.Bullet), flag(p.OtherSource)))
}
