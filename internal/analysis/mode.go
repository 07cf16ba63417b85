package analysis

import "sixtyfour/recordings"

// Mode says what a finger on the board does.
type Mode uint8

// The modes.
const (
	// Studying plays moves, and saves the new ones.
	Studying Mode = iota
	// Drawing makes arrows and marks squares.
	Drawing
	// Guessing hides the next move, and takes each move as a guess at it.
	Guessing
)

// SetMode changes what a finger on the board does. The engine runs only while studying.
func (s *Session) SetMode(mode Mode) {
	s.now.Mode = mode
	s.now.Guess, s.guessedAt = GuessState{}, map[*recordings.Node]bool{}
	s.moved()
}
