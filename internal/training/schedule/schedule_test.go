package schedule

import (
	"reflect"
	"slices"
	"testing"
	"time"
)

var now = time.Date(2026, 3, 6, 19, 0, 0, 0, time.UTC)

func TestWaitsGrowAndAWrongAnswerStartsThemAgain(t *testing.T) {
	var card Card
	var days []time.Duration
	for _, right := range []bool{true, false, true, true, true, true} {
		card = card.Answered(right, now)
		days = append(days, card.Due.Sub(now).Round(day)/day)
	}
	if want := []time.Duration{1, 0, 1, 3, 7, 21}; !slices.Equal(days, want) {
		t.Errorf("the waits are %d days, want %d", days, want)
	}
	if card.Known() || !card.Answered(true, now).Known() {
		t.Error("it is not known after exactly five right answers")
	}
}

func TestQueue(t *testing.T) {
	wrongDate := Card{Solved: 1, Due: now.AddDate(1, 0, 0)}
	old, soon, later := Card{Due: now.Add(-day)}, Card{Due: now.Add(time.Minute)}, Card{Due: now.Add(time.Hour)}
	got := NewQueue([]Card{later, wrongDate, {Solved: 5}, soon, old}, func(c Card) Card { return c }, now)
	want := Queue[Card]{Due: []Card{old, wrongDate}, Later: 2, Known: 1, Next: soon.Due}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
