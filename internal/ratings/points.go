package ratings

import (
	"sixtyfour/rules"
)

// The points for a result.
const (
	WinPoints  = 300
	DrawPoints = 150
)

// CapturePoints returns what a side has earned by taking pieces.
func CapturePoints(game *rules.Game, c rules.Color) (points int) {
	const pointsPerPawn = 10
	for _, piece := range game.CapturedBy(c) {
		points += pointsPerPawn * piece.Role().Value()
	}
	return points
}

// Points returns what a side has earned by captures and by the outcome, if any.
func Points(game *rules.Game, outcome rules.Outcome, c rules.Color) int {
	points := CapturePoints(game, c)
	if winner, won := outcome.Winner(); won && winner == c {
		points += WinPoints
	} else if outcome.Result == rules.Draw {
		points += DrawPoints
	}
	return points
}
