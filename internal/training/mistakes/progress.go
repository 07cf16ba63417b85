package mistakes

import (
	"maps"
	"slices"
	"time"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// result is how the player did in one game. Its JSON form is stored.
type result struct {
	Date     time.Time     `json:"date"`
	Side     rules.Color   `json:"side"`
	Accuracy float64       `json:"accuracy"`
	Kinds    []review.Kind `json:"kinds,omitempty"`
}

func resultPrefix(owner profile.ID) string { return "accuracy/" + string(owner) + "/" }

func resultKey(owner profile.ID, game *rules.Game) string {
	return resultPrefix(owner) + library.LineID(game)
}

// SideIn returns the side that AddFromReview was last given for a game.
func (x *Exercises) SideIn(owner profile.ID, game *rules.Game) (side rules.Color, known bool) {
	err := x.store.View(func(tx *store.Tx) error {
		r, err := store.GetJSON[result](tx, resultKey(owner, game))
		side = min(r.Side, rules.Black)
		return err
	})
	return side, err == nil
}

// Progress is what a player's reviewed games show.
type Progress struct {
	Accuracies []int // the oldest game's first
	// Habit is the most frequent kind of mistake that has a name, made Times times.
	Habit review.Kind
	Times int
}

// Progress sums up all the reviewed games of a profile.
func (x *Exercises) Progress(owner profile.ID) (progress Progress, err error) {
	results, err := all[result](x.store, resultPrefix(owner))
	slices.SortFunc(results, func(a, b result) int { return a.Date.Compare(b.Date) })
	counts := map[review.Kind]int{}
	for _, r := range results {
		progress.Accuracies = append(progress.Accuracies, int(r.Accuracy+0.5))
		for _, kind := range r.Kinds {
			counts[kind]++
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		if kind.Name() != nil && counts[kind] > progress.Times {
			progress.Habit, progress.Times = kind, counts[kind]
		}
	}
	return progress, err
}
