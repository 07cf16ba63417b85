package mistakes

import (
	"context"
	"math"
	"slices"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Source is a move in one of the player's recordings.
type Source struct {
	Recording recordings.Recording
	// Game is the main line up to and including the move.
	Game *rules.Game
}

// sourceOfExercise returns a game in which the player made an exercise's mistake, or nil.
func (x *Exercises) sourceOfExercise(ctx context.Context, owner profile.ID, e Exercise, mistake *rules.Game) *Source {
	isMistake := func(game *rules.Game) bool {
		return game.LastMove() == mistake.LastMove() && game.Before().Position().Hash() == mistake.Before().Position().Hash()
	}
	return x.findSource(ctx, owner, x.recordingsOf(owner, e), func(line *rules.Game) *rules.Game {
		history := line.History()
		ply := slices.IndexFunc(history, isMistake)
		if ply < 0 || len(e.Games) > 0 && !e.Games[library.LineID(line)] {
			return nil
		}
		return history[ply]
	})
}

// recordingsOf returns the IDs that an exercise's games had when they were reviewed.
func (x *Exercises) recordingsOf(owner profile.ID, e Exercise) (ids []recordings.ID) {
	_ = x.store.View(func(tx *store.Tx) error { // without them, the search is only slower
		for line := range e.Games {
			if r, err := store.GetJSON[result](tx, resultPrefix(owner)+line); err == nil && r.Recording != "" {
				ids = append(ids, r.Recording)
			}
		}
		return nil
	})
	slices.Sort(ids)
	return ids
}

// findSource returns the first recording in whose main line find finds a move, or nil. It tries the likely IDs
// first. An older result names no ID, and a game may live on only as a copy, so it then tries each game that has
// the date of a result.
func (x *Exercises) findSource(
	ctx context.Context, owner profile.ID, likely []recordings.ID, find func(line *rules.Game) *rules.Game,
) *Source {
	search := func(ids []recordings.ID) *Source {
		for i := 0; i < len(ids) && ctx.Err() == nil; i++ {
			recording, line, err := x.replay(owner, ids[i])
			if err != nil {
				continue
			}
			if game := find(line); game != nil {
				return &Source{Recording: recording, Game: game}
			}
		}
		return nil
	}
	if source := search(likely); source != nil {
		return source
	}
	return search(x.recordingsByDate(ctx, owner))
}

// recordingsByDate returns the games that have the date of a result. What cannot be read is left out.
func (x *Exercises) recordingsByDate(ctx context.Context, owner profile.ID) (ids []recordings.ID) {
	reviewed, _ := x.reviewedGames(owner)
	dates := map[int64]bool{}
	for _, game := range reviewed {
		dates[game.Date.Unix()] = true
	}
	games, _ := x.allGames(ctx, owner)
	for i := range games {
		if dates[games[i].Date.Unix()] {
			ids = append(ids, games[i].ID)
		}
	}
	return ids
}

// allGames lists a profile's games, the newest first.
func (x *Exercises) allGames(ctx context.Context, owner profile.ID) ([]library.Summary, error) {
	page, err := x.library.Search(ctx, owner, library.Query{Order: library.Newest}, "", math.MaxInt)
	return page.Games, err
}

// replay reads a recording, and plays its main line.
func (x *Exercises) replay(owner profile.ID, id recordings.ID) (recordings.Recording, *rules.Game, error) {
	recording, err := x.library.Get(owner, id)
	if err != nil {
		return recording, nil, err
	}
	line, err := recording.Replay()
	return recording, line, err
}
