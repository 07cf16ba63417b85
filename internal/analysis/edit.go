package analysis

import (
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
)

// Undo takes back one edit. It may be called after other edits, and after the session's end.
type Undo func()

// Keep makes the cursor's line part of the recording.
func (s *Session) Keep() { s.edit(s.cursor.Keep) }

// Rename names the recording.
func (s *Session) Rename(name string) {
	s.now.Recording.Name = name
	s.save()
	s.changed()
}

// SetComment replaces what a person has written about a move. Commands such as [%eval 0.3] stay.
func (s *Session) SetComment(prose string) {
	move := &s.cursor.At().Move
	old, commands := pgn.SplitComment(move.Before + " " + move.Comment)
	if prose == strings.TrimSpace(old) {
		return
	}
	s.edit(func() {
		move.Before, move.Comment = "", strings.TrimSpace(commands+" "+prose)
		s.cursor.Keep()
	})
}

// Promote moves the cursor's side line forward.
func (s *Session) Promote() Undo {
	return s.editMovesAfter(s.cursor.At().Branch().Parent(), s.cursor.Promote)
}

// Cut deletes the cursor's move and all that follow it.
func (s *Session) Cut() Undo { return s.editMovesAfter(s.cursor.At().Parent(), s.cursor.Cut) }

// DeleteSideLine deletes the cursor's side line. It returns nil if that was only being tried.
func (s *Session) DeleteSideLine() Undo {
	branch := s.cursor.At().Branch()
	if branch.Kept() {
		return s.editMovesAfter(branch.Parent(), s.cursor.Delete)
	}
	s.cursor.Delete()
	s.moved()
	return nil
}

// edit changes the moves or their notes, and saves them.
func (s *Session) edit(change func()) {
	line := s.cursor.MainLine()
	change()
	s.cursor.Store(&s.now.Recording)
	s.save()
	s.followMainLine(line)
	s.moved()
}

func (s *Session) editMovesAfter(n *recordings.Node, change func()) Undo {
	cursor, at := s.cursor, s.cursor.At()
	var restore func()
	s.edit(func() { restore = n.Undoable(change) })
	return func() {
		if s.cursor != cursor { // Reload has replaced the moves
			s.reportSave(i18n.New("error.game_changed"))
			return
		}
		if s.ctx.Err() != nil {
			s.undoAfterEnd(restore)
			return
		}
		s.edit(func() {
			restore()
			if !at.InTree() { // a later edit has deleted it
				at = s.cursor.Root()
			}
			s.cursor.Go(at)
		})
	}
}

// undoAfterEnd must not overwrite what has been done to the recording elsewhere.
func (s *Session) undoAfterEnd(restore func()) {
	edited, line := s.now.Recording, s.cursor.MainLine()
	restore()
	s.cursor.Store(&s.now.Recording)
	restored, o := s.now.Recording, s.options
	o.Queue.Save(func() error { return o.Library.SaveMovesOver(o.Account.Profile, edited, restored) }, func(err error) {
		s.reportSave(err)
		if err == nil {
			s.followMainLine(line)
		}
		o.OnChangedLater()
	})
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
	s.moved()
}

func (s *Session) reportSave(err error) {
	if err != nil {
		s.options.OnError(i18n.New("error.change_not_saved"), err)
	}
}
