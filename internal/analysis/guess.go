package analysis

import (
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// GuessState is how the guessing has gone since it began.
type GuessState struct {
	// Tried is the number of moves that the player has guessed at, and Right how many they found at the first try.
	Right, Tried int
	// Last is the game after the last guess, until the cursor moves again. It may be nil.
	Last      *rules.Game
	LastRight bool
}

// guess judges a move against the next one of the cursor's line, and goes on if it is the same. Nothing is saved.
func (s *Session) guess(m rules.Move) {
	at, state := s.cursor.At(), &s.now.Guess
	guessed, err := at.Game.Play(m)
	if err != nil || s.cursor.AtEnd() {
		s.moved()
		return
	}
	next := at.Children()[0]
	isRight := next.Game.LastMove() == m
	if !s.guessedAt[at] {
		s.guessedAt[at] = true
		state.Tried++
		if isRight {
			state.Right++
		}
	}
	if isRight {
		s.cursor.Go(next)
	}
	state.Last, state.LastRight = guessed, isRight
	s.now.Remark = nil
	s.cancelAutoplay()
	s.changed()
}

// lineSoFar writes the moves up to the cursor, and nothing that could tell the next one: no side line, and no comment
// on the cursor's move. The comment before the first move stays, because it may set the task.
func (w *paragraphWriter) lineSoFar(n *recordings.Node) {
	if n.Parent() == nil {
		return
	}
	w.lineSoFar(n.Parent())
	w.comment(n.Move.Before, 0)
	w.move(n, 0)
	if n != w.snapshot.At || w.snapshot.AtEnd() {
		w.comment(n.Move.Comment, 0)
	}
}
