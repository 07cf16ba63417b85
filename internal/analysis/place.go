package analysis

import (
	"slices"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Place is the moves that lead to a position of a recording, which may be in a side line. Its JSON form is stored.
type Place []rules.Move

// Place returns where the cursor is.
func (s *Session) Place() (place Place) {
	for _, game := range s.cursor.Game().History()[1:] {
		place = append(place, game.LastMove())
	}
	return place
}

// BeginAt puts the cursor at a place, or as near to it as the recording's moves still lead. It publishes nothing.
func (s *Session) BeginAt(place Place) {
	at := s.cursor.Root()
	for _, m := range place {
		i := slices.IndexFunc(at.Children(), func(n *recordings.Node) bool { return n.Game.LastMove() == m })
		if i < 0 {
			break
		}
		at = at.Children()[i]
	}
	s.cursor.Go(at)
}
