package analysis

import (
	"errors"

	"sixtyfour/internal/library"
	"sixtyfour/rules"
)

// droppedReviews has, by [library.LineID], the functions that put back the reviews and exercises of
// earlier main lines. Only saves use it, and they run one after another.
type droppedReviews map[string]func() error

// followMainLine is called after an edit's save is asked for. If the edit has changed the main line, the
// old line's review and exercises go. They come back if this session returns to that line, as by an Undo.
func (s *Session) followMainLine(old *rules.Game) {
	line := s.cursor.MainLine()
	if line == old {
		return
	}
	s.dropReview(old)
	dropped := s.dropped
	s.options.Queue.Save(func() error {
		id := library.LineID(line)
		putBack, ok := dropped[id]
		if !ok {
			return nil
		}
		delete(dropped, id)
		return putBack()
	}, s.reportReviewSave)
}

// dropReview deletes a line's review and exercises, unless a game in the library still has that line.
func (s *Session) dropReview(line *rules.Game) {
	dropped, o := s.dropped, s.options
	o.Queue.Save(func() error {
		putReviewBack, err := o.Library.DropUnusedReview(o.Account.Profile, line)
		if putReviewBack == nil {
			return err
		}
		forgotten, err := o.Exercises.Forget(o.Account.Profile, line)
		dropped[library.LineID(line)] = func() error { return errors.Join(putReviewBack(), o.Exercises.PutBack(forgotten)) }
		return err
	}, nil) // after a failure the records only stay
}
