package library

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"sixtyfour/internal/openings"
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
	// Ratings are by colour, and 0 if not known.
	Ratings [2]int `json:"ratings,omitzero"`
	// Favourite and Collection are the choices of the profile whose list this is from.
	Favourite  bool         `json:"-"`
	Collection CollectionID `json:"-"`

	text string // what a search looks in
}

// HighestRating is the highest number that is taken for a rating.
const HighestRating = 9999

// DatePrecision is the precision of an imported game's date.
type DatePrecision string

// The precisions.
const (
	WholeDate DatePrecision = ""
	YearOnly  DatePrecision = "year"
	NoDate    DatePrecision = "none" // Date is zero, or a day that only places the game in lists
)

// PrecisionOf returns the precision of a recording's date.
func PrecisionOf(r *recordings.Recording) DatePrecision {
	tag := r.Tag("Date")
	switch {
	case r.Date.IsZero():
		return NoDate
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
		Date:          r.Date,
		DatePrecision: PrecisionOf(r),
		Ratings:       ratingsOf(r),
		Plies:         game.Plies(),
		Outcome:       r.Outcome,
		Position:      cmp.Or(r.Diagram, game.Position().FEN()),
	}
	event := r.Tag("Event")
	if event == r.Name {
		event = ""
	}
	lines := []string{clip(r.Name), clip(r.White), clip(r.Black), opening.Name}
	lines = append(lines, clip(event), opening.ECO, openings.Parent(game))
	for i := range lines {
		lines[i] = strings.ReplaceAll(lines[i], "\n", " ")
	}
	s.setText(strings.Join(lines, "\n"))
	return s
}

// setText sets what a search looks in, and the fields that are its first lines.
func (s *Summary) setText(text string) {
	s.text = text
	s.Name, text, _ = strings.Cut(text, "\n")
	s.White, text, _ = strings.Cut(text, "\n")
	s.Black, text, _ = strings.Cut(text, "\n")
	s.Opening, _, _ = strings.Cut(text, "\n")
}

func ratingsOf(r *recordings.Recording) [2]int {
	return [2]int{ratingIn(r.Tag("WhiteElo")), ratingIn(r.Tag("BlackElo"))}
}

// ratingIn returns 0 for a tag that is no rating.
func ratingIn(tag string) int {
	rating, err := strconv.Atoi(tag)
	if err != nil || rating < 0 || rating > HighestRating {
		return 0
	}
	return rating
}
