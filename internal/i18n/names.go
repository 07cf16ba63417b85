package i18n

import (
	"time"

	"sixtyfour/rules"
)

var months = [...]*Phrase{
	time.January:   New("month.january"),
	time.February:  New("month.february"),
	time.March:     New("month.march"),
	time.April:     New("month.april"),
	time.May:       New("month.may"),
	time.June:      New("month.june"),
	time.July:      New("month.july"),
	time.August:    New("month.august"),
	time.September: New("month.september"),
	time.October:   New("month.october"),
	time.November:  New("month.november"),
	time.December:  New("month.december"),
}

var weekdays = [...]*Phrase{
	time.Sunday:    New("weekday.sunday"),
	time.Monday:    New("weekday.monday"),
	time.Tuesday:   New("weekday.tuesday"),
	time.Wednesday: New("weekday.wednesday"),
	time.Thursday:  New("weekday.thursday"),
	time.Friday:    New("weekday.friday"),
	time.Saturday:  New("weekday.saturday"),
}

var pieces = [...][rules.King + 1]*Phrase{
	rules.White: {
		rules.Pawn:   New("piece.white_pawn"),
		rules.Knight: New("piece.white_knight"),
		rules.Bishop: New("piece.white_bishop"),
		rules.Rook:   New("piece.white_rook"),
		rules.Queen:  New("piece.white_queen"),
		rules.King:   New("piece.white_king"),
	},
	rules.Black: {
		rules.Pawn:   New("piece.black_pawn"),
		rules.Knight: New("piece.black_knight"),
		rules.Bishop: New("piece.black_bishop"),
		rules.Rook:   New("piece.black_rook"),
		rules.Queen:  New("piece.black_queen"),
		rules.King:   New("piece.black_king"),
	},
}

// Month returns a month's short name, as it stands in a date.
func (c *Catalog) Month(m time.Month) string { return c.Phrase(months[m]) }

// Weekday returns a day's name, with a capital.
func (c *Catalog) Weekday(d time.Weekday) string { return c.Phrase(weekdays[d]) }

// Piece returns a name such as "white knight", or "empty" for [rules.NoPiece].
func (c *Catalog) Piece(p rules.Piece) string {
	if p == rules.NoPiece {
		return c.Phrase(New("board.empty_square"))
	}
	return c.Phrase(pieces[p.Color()][p.Role()])
}
