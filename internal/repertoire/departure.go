package repertoire

import "sixtyfour/rules"

// Cause is why a game left a repertoire.
type Cause int

// The causes.
const (
	// PlayerLeft: the player had a move there, and played another.
	PlayerLeft Cause = iota
	// OpponentLeft: the repertoire has replies there, and the opponent played another.
	OpponentLeft
	// LineEnded: the repertoire has no move there.
	LineEnded
)

// Departure is where a game left a repertoire for good.
type Departure struct {
	Cause Cause
	// Game ends with the first move that is not in the repertoire.
	Game *rules.Game
	// ToAnswer ends where the player was next to move, and WithAnswer with the move that they made there. WithAnswer is
	// nil if the game ended first.
	ToAnswer, WithAnswer *rules.Game
}

// Addition returns what to add so that the book has the player's answer. It begins at the last position in the book,
// so a move order by which the game only transposed into the book is left out. WithAnswer must not be nil.
func (d Departure) Addition() *rules.Game {
	line := rules.NewGame(*d.Game.Before().Position())
	for _, after := range d.WithAnswer.History()[d.Game.Plies():] {
		line, _ = line.Play(after.LastMove()) // the game has played it
	}
	return line
}

// Departure finds the move after the last of a game's positions that is in the book. So a game that transposes back has
// not left. It reports false if the book is empty, or if the game was never in it or ended in it.
func (b *Book) Departure(game *rules.Game) (d Departure, found bool) {
	history := game.History()
	last := len(history) - 1
	for last >= 0 && !b.Contains(history[last].Position()) {
		last--
	}
	if b.IsEmpty() || last < 0 || last == len(history)-1 || history[last+1].LastMove() == rules.NoMove {
		return Departure{}, false
	}
	d.Game, d.ToAnswer = history[last+1], history[last+1]
	isOwnTurn := history[last].Turn() == b.Side
	if isOwnTurn {
		d.ToAnswer, d.WithAnswer = history[last], d.Game
	} else if last+2 < len(history) {
		d.WithAnswer = history[last+2]
	}
	switch {
	case len(b.Moves(history[last].Position())) == 0:
		d.Cause = LineEnded
	case !isOwnTurn:
		d.Cause = OpponentLeft
	}
	return d, true
}

// IsOpening reports whether a game is a line of one to fifteen moves from the usual start.
func IsOpening(game *rules.Game) bool {
	const mostPlies = 30
	start := rules.Start()
	return game.Plies() > 0 && game.Plies() <= mostPlies && game.History()[0].Position().Hash() == start.Hash()
}
