package analysis

import (
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// Play makes a legal move. A new one is saved at once, unless it is a guess.
func (s *Session) Play(m rules.Move) {
	if s.now.Mode == Guessing {
		s.guess(m)
		return
	}
	from := s.cursor.At()
	if s.cursor.Play(m) != nil {
		return
	}
	to, r := s.cursor.At(), &s.now.Recording
	switch {
	case to.Kept():
		s.moved()
	case r.WasPlayed() && len(r.Moves) == 0: // there is no move that a side line could stand beside
		s.showTriedMoves()
	default:
		s.cursor.Go(from)
		s.apply(to, func() func() {
			s.cursor.Go(to)
			return s.keepLine()
		})
	}
}

// keepLine makes the cursor's line part of the recording, if it was only being tried.
func (s *Session) keepLine() (restore func()) {
	var first *recordings.Node
	for n := s.cursor.At(); !n.Kept(); n = n.Parent() {
		first = n
	}
	if first == nil {
		return func() {}
	}
	s.cursor.Keep()
	return func() {
		s.cursor.Go(first)
		s.cursor.Cut()
	}
}

// Rename names the recording.
func (s *Session) Rename(name string) {
	s.now.Recording.Name = name
	s.save()
	s.changed()
}

// SetComment replaces what a person has written about a move. Commands such as [%eval 0.3] stay.
func (s *Session) SetComment(prose string) {
	old, commands := pgn.SplitComment(wholeComment(s.cursor.At()))
	if prose != strings.TrimSpace(old) {
		s.setComments("", strings.TrimSpace(commands+" "+prose))
	}
}

// wholeComment joins the comments before and after a node's move.
func wholeComment(n *recordings.Node) string { return n.Move.Before + " " + n.Move.Comment }

// setComments replaces the comments before and after the cursor's move.
func (s *Session) setComments(before, after string) {
	at := s.cursor.At()
	s.apply(at, func() func() {
		old, removeLine := at.Move, s.keepLine()
		at.Move.Before, at.Move.Comment = before, after
		return func() {
			at.Move = old
			removeLine()
		}
	})
}

// Promote moves the cursor's side line forward.
func (s *Session) Promote() Undo {
	parent := s.cursor.At().Branch().Parent()
	return s.apply(parent, func() func() {
		removeLine := s.keepLine()
		restoreOrder := parent.Undoable(s.cursor.Promote)
		return func() {
			restoreOrder()
			removeLine()
		}
	})
}

// Cut deletes the cursor's move and all that follow it.
func (s *Session) Cut() Undo { return s.editMovesAfter(s.cursor.At().Parent(), s.cursor.Cut) }

// DeleteSideLine deletes the cursor's side line. It returns nil if that was only being tried.
func (s *Session) DeleteSideLine() Undo {
	branch := s.cursor.At().Branch()
	if branch.Kept() {
		return s.editMovesAfter(branch.Parent(), s.cursor.Delete)
	}
	s.Go(branch.Parent())
	return nil
}

func (s *Session) editMovesAfter(n *recordings.Node, change func()) Undo {
	return s.apply(n, func() func() { return n.Undoable(change) })
}

// edit changes the moves or their notes, and saves them.
func (s *Session) edit(change func()) {
	line := s.cursor.MainLine()
	change()
	s.now.MovesVersion++
	s.cursor.Store(&s.now.Recording)
	s.save()
	s.followMainLine(line)
	s.moved()
}

func (s *Session) save() {
	r, o := s.now.Recording, s.options
	o.Queue.Save(func() error { return o.Library.Save(o.Account.Profile, r) }, func(err error) {
		s.unsaved = err != nil
		s.reportSave(err)
	})
}

// Reload takes on the library's moves if they were changed elsewhere, as by the Undo of an earlier session.
func (s *Session) Reload() {
	was, o := s.now.Recording, s.options
	read := func() (recordings.Recording, error) { return o.Library.Get(o.Account.Profile, was.ID) }
	jobs.Load(s.ctx, o.Queue, read, func(stored recordings.Recording, err error) {
		hasNewerMoves := s.unsaved || !library.SameMoves(&was, &s.now.Recording)
		if err == nil && !hasNewerMoves && !library.SameMoves(&was, &stored) {
			s.replaceMoves(stored)
		}
	})
}

// replaceMoves keeps the cursor at its position.
func (s *Session) replaceMoves(r recordings.Recording) {
	cursor, err := recordings.NewPlayback(&r)
	if err != nil {
		return
	}
	for _, game := range s.cursor.Game().History()[1:] {
		if cursor.Play(game.LastMove()) != nil {
			break
		}
	}
	r.Name = s.now.Recording.Name
	s.cursor, s.now.Recording = cursor, r
	s.showTriedMoves()
}

func (s *Session) reportSave(err error) {
	if err != nil {
		s.options.OnError(i18n.New("error.change_not_saved"), err)
	}
}
