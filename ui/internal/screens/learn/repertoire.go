package learn

import (
	"sixtyfour/internal/profile"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// repertoireCount is how many moves the user has with each colour, and how many of them all are due.
type repertoireCount struct {
	moves [2]int
	due   int
}

func (d Deps) countRepertoire(owner profile.ID) (count repertoireCount, err error) {
	books, err := d.Repertoires.Books(owner)
	if err != nil {
		return count, err
	}
	for side, book := range books {
		count.moves[side] = book.Count()
		count.due += book.Due(d.Nav.Clock.Now())
	}
	return count, nil
}

func (d Deps) repertoireEntry(count repertoireCount) widgets.Object {
	detail := tr.T("repertoire.subtitle")
	if white, black := count.moves[rules.White], count.moves[rules.Black]; white+black > 0 {
		detail = tr.N("repertoire.sizes", white, tr.Number(black))
	}
	if count.due > 0 {
		detail += " · " + tr.N("repertoire.due", count.due)
	}
	return cards.Entry(d.Pieces, rules.Pawn.Of(rules.White), tr.T("repertoire.title"), detail, d.OpenRepertoire)
}
