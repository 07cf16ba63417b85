package analysis

// Mode says what a finger on the board does.
type Mode uint8

// The modes.
const (
	// Studying plays moves, and saves the new ones.
	Studying Mode = iota
	// Drawing makes arrows and marks squares.
	Drawing
)

// SetMode changes what a finger on the board does. The engine runs only while studying.
func (s *Session) SetMode(mode Mode) {
	s.now.Mode = mode
	s.moved()
}
