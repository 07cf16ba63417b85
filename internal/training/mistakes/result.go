package mistakes

import (
	"cmp"
	"strings"
	"time"

	"sixtyfour/internal/library"
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// resultVersion is raised when a result gains a field, or when reviews name mistakes differently.
// [Exercises.CatchUp] then makes each stored result again.
const resultVersion = 2

// result is how the player did in one game. Its JSON form is stored.
type result struct {
	Date     time.Time     `json:"date"`
	Side     rules.Color   `json:"side"`
	Accuracy float64       `json:"accuracy"`
	Kinds    []review.Kind `json:"kinds,omitempty"` // for older apps, which do not know Mistakes

	// Older records have none of the rest.
	Version   int           `json:"version,omitempty"`
	Recording recordings.ID `json:"recording,omitempty"`
	Plies     int           `json:"plies,omitempty"`
	Outcome   rules.Outcome `json:"outcome,omitzero"`
	Opening   string        `json:"opening,omitempty"` // the family's name
	// Phases are indexed by [motifs.Phase].
	Phases    [3]phaseResult  `json:"phases,omitzero"`
	HasClocks bool            `json:"clocks,omitempty"`
	Mistakes  []resultMistake `json:"mistakes,omitempty"`
}

type phaseResult struct {
	Moves    int     `json:"moves,omitempty"`
	Accuracy float64 `json:"accuracy,omitempty"`
}

type resultMistake struct {
	Ply           int          `json:"ply"`
	Kind          review.Kind  `json:"kind,omitempty"`
	Phase         motifs.Phase `json:"phase,omitempty"`
	InTimeTrouble bool         `json:"timeTrouble,omitempty"`
}

func resultPrefix(owner profile.ID) string { return "accuracy/" + string(owner) + "/" }

func resultKey(owner profile.ID, game *rules.Game) string {
	return resultPrefix(owner) + library.LineID(game)
}

// newResult returns a result with no mistakes yet.
func newResult(own *OwnGame, accuracy float64) *result {
	family, _, _ := strings.Cut(openings.Of(own.Game).Name, ":")
	r := &result{
		Date:      own.Recording.Date,
		Side:      own.Side,
		Accuracy:  accuracy,
		Recording: own.Recording.ID,
		Plies:     own.Game.Plies(),
		Outcome:   own.Recording.Outcome,
		Opening:   family,
		HasClocks: own.firstClock() > 0,
	}
	if own.Review.Done {
		r.Version = resultVersion
	}
	for phase, tally := range own.Review.Phases(own.Game, own.Side) {
		r.Phases[phase] = phaseResult{Moves: tally.Moves, Accuracy: tally.Accuracy}
	}
	return r
}

func (r *result) isCurrent() bool { return r.Version >= resultVersion }

// addMistake adds a game's last move.
func (r *result) addMistake(own *OwnGame, game *rules.Game, kind review.Kind) {
	r.Kinds = append(r.Kinds, kind)
	r.Mistakes = append(r.Mistakes, resultMistake{
		Ply:           game.Plies(),
		Kind:          kind,
		Phase:         motifs.PhaseOf(game.Before().Position()),
		InTimeTrouble: own.isInTimeTrouble(game.Plies()),
	})
}

// clockAt returns the mover's time after a ply, or zero if that is not known.
func (own *OwnGame) clockAt(ply int) time.Duration {
	if ply > len(own.Recording.Moves) {
		return 0
	}
	return own.Recording.Moves[ply-1].Clock
}

// firstClock returns the player's first clock reading, or zero if there is none.
func (own *OwnGame) firstClock() time.Duration {
	for _, game := range own.Game.History()[1:] {
		if clock := own.clockAt(game.Plies()); clock > 0 && game.Position().Turn() != own.Side {
			return clock
		}
	}
	return 0
}

// isInTimeTrouble reports whether one of the player's moves left them less than a tenth of their starting time.
func (own *OwnGame) isInTimeTrouble(ply int) bool {
	start := cmp.Or(own.Recording.StartClocks[own.Side], own.Recording.TimeControl.Base, own.firstClock())
	left := own.clockAt(ply)
	return left > 0 && left < start/10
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
