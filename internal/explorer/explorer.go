// Package explorer says which moves were played from a position in a profile's games, and in which games.
//
// Its index is a copy of the games' main lines, in one file for each of the library's groups. A file is named
// after its group's stamp, so one that is out of date is never opened, and it ends with a checksum. A file that is
// missing or damaged is made again by the question that needs it. Every answer comes from playing the moves of the
// games that may have the position, so it is exact. docs/explorer.md has the layout and the figures.
package explorer

import (
	"cmp"
	"context"
	"slices"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// Explorer answers questions about the games in one library. It is safe for concurrent use. Its methods touch
// the disk, and the first after a large import or a restore takes seconds.
type Explorer struct {
	library *library.Library
	index   *index
}

// New returns the explorer of a library, and has the library tell it of erased games. It does not touch the disk.
func New(s *store.Store, l *library.Library) *Explorer {
	e := &Explorer{library: l, index: newIndex(s, l)}
	l.OnReclaim = e.index.tidy
	return e
}

// Feature declares how a profile is purged. The explorer has no records.
func (e *Explorer) Feature() feature.Feature {
	return feature.Feature{Name: "explorer", Purge: e.index.purge}
}

// Scope says which games a question is about. With only an Owner it is all of that profile's.
type Scope struct {
	Owner      profile.ID
	Collection library.CollectionID
	Filter     library.Filter
	// OnProgress, if set, is told how much of the index is ready, from 0 to 1, while a large part of it is built.
	OnProgress func(share float64)
}

// Tally counts games by their result. A game that has none counts only among Games.
type Tally struct{ Games, White, Draws, Black int }

func (t *Tally) add(result rules.Result) {
	t.Games++
	switch result {
	case rules.WhiteWins:
		t.White++
	case rules.Draw:
		t.Draws++
	case rules.BlackWins:
		t.Black++
	case rules.Undecided:
	}
}

// Finished returns how many of the games have a result.
func (t Tally) Finished() int { return t.White + t.Draws + t.Black }

// Score returns a side's share of the points, from 0 to 1. It reports false if no game has a result.
func (t Tally) Score(side rules.Color) (share float64, ok bool) {
	wins := [2]int{t.White, t.Black}
	return library.Tally{Wins: wins[side], Draws: t.Draws, Losses: wins[side.Other()]}.Score()
}

// Move is a legal move, and the games in which it was played.
type Move struct {
	Move rules.Move
	Tally
}

// Answer is what was played from a position. Its tally also counts the games that end there.
type Answer struct {
	Tally
	Moves []Move // the most played first
}

func (a *Answer) add(next rules.Move, result rules.Result) {
	a.Tally.add(result)
	if next == rules.NoMove {
		return
	}
	i := slices.IndexFunc(a.Moves, func(m Move) bool { return m.Move == next })
	if i < 0 {
		i = len(a.Moves)
		a.Moves = append(a.Moves, Move{Move: next})
	}
	a.Moves[i].add(result)
}

// sort puts the moves in order. Those that were played equally often are in the order of their SAN.
func (a *Answer) sort(position *rules.Position) {
	slices.SortFunc(a.Moves, func(x, y Move) int {
		if x.Games != y.Games {
			return y.Games - x.Games
		}
		return cmp.Compare(position.SAN(x.Move), position.SAN(y.Move))
	})
}

// Explore returns what was played from a position, by any move order. A game counts once, by its first visit.
func (e *Explorer) Explore(ctx context.Context, scope Scope, position *rules.Position) (Answer, error) {
	var answer Answer
	err := e.eachVisit(ctx, scope, position, func(game *entry, ply int) {
		answer.add(game.moves.at(ply), game.result())
	})
	answer.sort(position)
	return answer, err
}

// Update brings a profile's index up to date, so that the next question need not.
func (e *Explorer) Update(ctx context.Context, owner profile.ID) error {
	return e.index.update(ctx, owner)
}

// eachVisit calls visit for each game of the scope that reaches a position, with the ply at which it first does.
func (e *Explorer) eachVisit(
	ctx context.Context, scope Scope, position *rules.Position, visit func(game *entry, ply int),
) error {
	target := newTarget(position)
	var ply int
	reaches := func(game *entry) (found bool) {
		ply, found = target.firstVisit(game)
		return found
	}
	return e.eachGame(ctx, scope, reaches, func(game *entry) { visit(game, ply) })
}

// eachGame calls visit for each game of the scope that isWanted. An entry is valid only during the call.
func (e *Explorer) eachGame(ctx context.Context, scope Scope, isWanted func(*entry) bool, visit func(*entry)) error {
	removed, err := e.library.RemovedCollections(scope.Owner)
	if err != nil {
		return err
	}
	isShown := func(id library.CollectionID) bool {
		return (scope.Collection == library.AllGames || scope.Collection == id) && !slices.Contains(removed, id)
	}
	isFiltered, keeps := scope.Filter != library.Filter{}, scope.Filter.Matcher()
	var facts library.Facts
	return e.index.eachBlock(ctx, scope.Owner, scope.OnProgress, func(b *block) {
		for game := range b.entries(isShown) {
			if !isWanted(game) {
				continue
			}
			if isFiltered {
				if facts = game.facts(); !keeps(&facts) {
					continue
				}
			}
			visit(game)
		}
	})
}

func everyGame(*entry) bool { return true }
