package library

import (
	"fmt"
	"strings"
	"time"

	"sixtyfour/internal/openings"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Summary is what a list shows of a game. It can be rebuilt from the recording.
type Summary struct {
	ID   recordings.ID `json:"id"`
	Name string        `json:"name"`
	Date time.Time     `json:"date"`
	// DatePrecision is how much of the date is the game's own.
	DatePrecision DatePrecision `json:"known,omitempty"`
	White         string        `json:"white"`
	Black         string        `json:"black"`
	Plies         int           `json:"plies"`
	Outcome       rules.Outcome `json:"outcome,omitzero"`
	Position      string        `json:"position"` // the last one, as FEN
	Opening       string        `json:"opening,omitempty"`
	// Favourite is the choice of the profile whose list this is from.
	Favourite bool `json:"-"`

	text []byte // what a search looks in
}

// DatePrecision is the precision of an imported game's date.
type DatePrecision string

// The precisions.
const (
	WholeDate DatePrecision = ""
	YearOnly  DatePrecision = "year"
	NoDate    DatePrecision = "none" // Date is when it was imported
)

// PrecisionOf returns the precision of a recording's date.
func PrecisionOf(r *recordings.Recording) DatePrecision {
	tag := r.Tag("Date")
	switch {
	case tag == "":
		return WholeDate
	case !strings.Contains(tag, fmt.Sprint(r.Date.Year())) && r.Tag("UTCDate") == "":
		return NoDate
	case strings.Contains(tag, "?"):
		return YearOnly
	default:
		return WholeDate
	}
}

// Summarize returns the summary of a recording whose moves lead to game.
func Summarize(r *recordings.Recording, game *rules.Game) Summary {
	opening := openings.Of(game)
	s := Summary{
		ID:            r.ID,
		Name:          clip(r.Name),
		Date:          r.Date,
		DatePrecision: PrecisionOf(r),
		White:         clip(r.White),
		Black:         clip(r.Black),
		Plies:         game.Plies(),
		Outcome:       r.Outcome,
		Position:      game.Position().FEN(),
		Opening:       opening.Name,
	}
	event := clip(r.Tag("Event"))
	if event == s.Name {
		event = ""
	}
	searchable := []string{s.Name, s.White, s.Black, event, opening.ECO, opening.Name, openings.Parent(game)}
	s.text = []byte(fold(strings.Join(searchable, "\n")))
	return s
}

func summaryKey(id recordings.ID) string { return summaryPrefix + string(id) }

// readSummary rebuilds a damaged summary from its game.
func readSummary(tx *store.Tx, id recordings.ID) (Summary, error) {
	if summary, err := store.GetJSON[Summary](tx, summaryKey(id)); err == nil {
		return summary, nil
	}
	found, err := readGame(tx, id)
	if err != nil {
		return Summary{}, err
	}
	return found.summary()
}
