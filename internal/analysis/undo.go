package analysis

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/recordings"
)

// Undo takes back one change. It may be called after other changes, and after the session's end.
// It does nothing if the change has been taken back already.
type Undo func()

// change is one entry of the undo stack.
type change struct {
	// restore takes the change back. It means nothing once the node has left the tree.
	restore func()
	node    *recordings.Node
	// at is where the cursor stood before the change, in the moves of that cursor.
	at     *recordings.Node
	cursor *recordings.Playback
	undone bool
}

// UndoLast takes back the newest change that is still in force, and goes to where it was made.
func (s *Session) UndoLast() {
	if last := s.lastChange(); last != nil {
		s.undo(last)
	}
}

// lastChange returns nil if there is nothing to undo.
func (s *Session) lastChange() *change {
	for _, c := range slices.Backward(s.changes) {
		if !c.undone && c.cursor == s.cursor && c.node.InTree() {
			return c
		}
	}
	return nil
}

// apply makes a change to a node or to the moves after it, saves it, and puts it on the undo stack.
// The function that makes the change returns one that takes it back.
func (s *Session) apply(node *recordings.Node, do func() (restore func())) Undo {
	c := &change{node: node, at: s.cursor.At(), cursor: s.cursor}
	s.changes = append(s.changes, c)
	s.edit(func() { c.restore = do() })
	return func() { s.undo(c) }
}

func (s *Session) undo(c *change) {
	if c.undone {
		return
	}
	c.undone = true
	switch {
	case s.cursor != c.cursor: // Reload has replaced the moves
		s.reportSave(i18n.New("error.game_changed"))
	case s.ctx.Err() != nil:
		s.undoAfterEnd(c.restore)
	default:
		s.edit(func() {
			c.restore()
			at := c.at
			for !at.InTree() {
				at = at.Parent()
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
