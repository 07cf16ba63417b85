// Package format puts names, dates, results and errors into the player's language.
package format

import (
	"cmp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Side returns "White" or "Black".
func Side(c rules.Color) string {
	if c == rules.White {
		return tr.T("common.white")
	}
	return tr.T("common.black")
}

// Player returns a side's name in a recording, or its colour if it has none.
func Player(r *recordings.Recording, side rules.Color) string {
	return cmp.Or(r.Player(side), Side(side))
}

// NameOf returns what an account is called.
func NameOf(a accounts.Account) string { return cmp.Or(a.Name, tr.T("common.guest")) }

// Short cuts a name so that a sentence with it still shows its end.
func Short(name string) string { return widgets.Shorten(name, 20) }

// Score returns a result as a scoresheet shows it.
func Score(r rules.Result) string {
	switch r {
	case rules.WhiteWins:
		return "1–0"
	case rules.BlackWins:
		return "0–1"
	case rules.Draw:
		return "½–½"
	default:
		return ""
	}
}

// Ending says in plain words how a game between two players ended.
func Ending(o rules.Outcome, white, black string) string {
	names := [2]string{Short(cmp.Or(white, Side(rules.White))), Short(cmp.Or(black, Side(rules.Black)))}
	return tr.Phrase(play.Ending(o, names))
}

// GameName is what a game is called until the player names it.
func GameName(now time.Time) string {
	return tr.Catalog().Weekday(now.Weekday()) + now.Format(", 15:04")
}

// Day names a date as briefly as today allows.
func Day(date, now time.Time) string {
	date = date.In(now.Location())
	is := func(day time.Time) bool { return date.Year() == day.Year() && date.YearDay() == day.YearDay() }
	switch {
	case is(now):
		return tr.T("date.today")
	case is(now.AddDate(0, 0, -1)):
		return tr.T("date.yesterday")
	case date.Year() == now.Year():
		return tr.T("date.day_month", strconv.Itoa(date.Day()), month(date))
	default:
		return Date(date)
	}
}

// Date returns "6 Mar 2026".
func Date(date time.Time) string {
	return tr.T("date.day_month_year", strconv.Itoa(date.Day()), month(date), strconv.Itoa(date.Year()))
}

// Moment returns "6 Mar 2026, 19:00".
func Moment(t time.Time) string { return Date(t.Local()) + t.Local().Format(", 15:04") }

func month(date time.Time) string { return tr.Catalog().Month(date.Month()) }

// HasNames reports whether a game's players are called anything but "White" and "Black".
func HasNames(white, black string) bool {
	return white != "" && white != Side(rules.White) || black != "" && black != Side(rules.Black)
}

// Pairing returns "Wren – Ash".
func Pairing(white, black string) string {
	white, black = cmp.Or(white, Side(rules.White)), cmp.Or(black, Side(rules.Black))
	isRightToLeft := func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) }
	if strings.ContainsFunc(white+black, isRightToLeft) {
		const leftToRight = "\u200E" // keeps White on the left
		return leftToRight + white + leftToRight + " – " + black
	}
	return white + " – " + black
}

// When is Day for a date that may be known only in part, or not at all.
func When(date time.Time, known library.DatePrecision, now time.Time) string {
	switch known {
	case library.WholeDate:
		return Day(date, now)
	case library.YearOnly:
		return strconv.Itoa(date.Year())
	default:
		return ""
	}
}

// TimeControl returns "10+5", or "½+0".
func TimeControl(tc recordings.TimeControl) string {
	if tc.Base == 30*time.Second {
		return "½+" + strconv.Itoa(int(tc.Increment.Seconds()))
	}
	return tc.String()
}

// GoodMatch returns "Marek, 1300, is a good match".
func GoodMatch(player *ratings.Standing) string {
	match := player.GoodMatch()
	return tr.T("opponent.good_match", match.Name, strconv.Itoa(int(match.Rating)))
}

// PairingAndDay returns "Wren – Marek, 6 Mar".
func PairingAndDay(r *recordings.Recording, now time.Time) string {
	pairing := Pairing(Short(r.White), Short(r.Black))
	if r.White == "" && r.Black == "" && r.Name != "" { // "White – Black" would not tell which game it is
		pairing = r.Name
	}
	if when := When(r.Date, library.PrecisionOf(r), now); when != "" {
		return pairing + ", " + when
	}
	return pairing
}
