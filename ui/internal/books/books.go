// Package books saves a change to a repertoire, says what it did and offers its Undo, for any screen.
package books

import (
	"sixtyfour/internal/repertoire"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
)

// Editor changes the user's repertoires. After each change, the screen on show reads its data again.
type Editor struct {
	Nav         *nav.Navigator
	User        *user.Current
	Repertoires *repertoire.Repertoires
}

// Read returns a job that reads both of the user's books.
func (e Editor) Read() func() ([2]*repertoire.Book, error) {
	owner := e.User.Profile()
	return func() ([2]*repertoire.Book, error) { return e.Repertoires.Books(owner) }
}

// AddLine adds a game's moves.
func (e Editor) AddLine(side rules.Color, line *rules.Game) {
	owner := e.User.Profile()
	e.Save(func() (repertoire.Change, error) { return e.Repertoires.AddLine(owner, side, line) })
}

// Save makes a change in a job, and then calls Tell.
func (e Editor) Save(write func() (repertoire.Change, error)) {
	var change repertoire.Change
	job := func() (err error) {
		change, err = write()
		return err
	}
	e.Nav.Save(tr.T("error.change_not_saved"), job, func() { e.Tell(change) })
}

// Tell says what a change did, and offers to undo it.
func (e Editor) Tell(change repertoire.Change) {
	e.Nav.Reshow()
	if change.IsEmpty() {
		e.Nav.Toast(Describe(change))
		return
	}
	e.Nav.OfferUndoHere(Describe(change), func() { e.Undo(change) })
}

// Undo takes a change back.
func (e Editor) Undo(change repertoire.Change) {
	write := func() error {
		_, err := e.Repertoires.Undo(change)
		return err
	}
	e.Nav.Save(tr.T("error.change_not_saved"), write, e.Nav.Reshow)
}

// Describe puts a change into words. It counts the player's own moves, as the screens do.
func Describe(change repertoire.Change) string {
	switch own := change.OwnMoves(); {
	case change.IsEmpty():
		return tr.T("repertoire.nothing_new")
	case own > 0 && change.Book().Side == rules.White:
		return tr.N("repertoire.added_white", own)
	case own > 0:
		return tr.N("repertoire.added_black", own)
	case own < 0:
		return tr.N("repertoire.removed", -own)
	case change.Moves() > 0:
		return tr.T("repertoire.reply_added", Name(change.Book().Side))
	case change.Moves() < 0:
		return tr.T("repertoire.reply_removed")
	default:
		return tr.T("repertoire.note_saved")
	}
}

// Name returns "White repertoire" or "Black repertoire".
func Name(side rules.Color) string {
	if side == rules.White {
		return tr.T("repertoire.white")
	}
	return tr.T("repertoire.black")
}

// AddLabel returns "Add to the White repertoire", or Black's.
func AddLabel(side rules.Color) string {
	if side == rules.White {
		return tr.T("repertoire.add_to_white")
	}
	return tr.T("repertoire.add_to_black")
}
