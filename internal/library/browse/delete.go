package browse

import (
	"errors"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/recordings"
)

// Delete takes a recording from a profile, with its review and exercises. It returns the function that
// brings them back, or nil if the recording could not be read. Both touch the disk.
func Delete(
	l *library.Library, exercises *mistakes.Exercises, owner profile.ID, id recordings.ID,
) (undo func() error, err error) {
	deleted, err := l.Delete(owner, id)
	if err != nil || deleted.ID == "" {
		return nil, err
	}
	var forgotten mistakes.Forgotten
	if game, err := deleted.Replay(); err == nil && deleted.TookReview {
		forgotten, _ = exercises.Forget(owner, game) // if they stay, they can be removed one by one
	}
	return func() error { return errors.Join(l.PutBack(deleted), exercises.PutBack(forgotten)) }, nil
}
