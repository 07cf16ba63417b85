package explorer

import (
	"context"
	"slices"

	"sixtyfour/rules"
)

// The bounds of a [Tree].
const (
	TreeGames = 2000
	treePlies = 24
)

// Tree is the openings of some games, by position. It answers without the disk, and never changes.
type Tree struct{ byHash map[uint64]*Answer }

// Tree reads the first twelve moves of a scope's newest games from the usual start, up to [TreeGames] of them.
func (e *Explorer) Tree(ctx context.Context, scope Scope) (*Tree, error) {
	type opening struct {
		moves  moveList
		result rules.Result
	}
	latest := newest[opening]{limit: TreeGames}
	hasUsualStart := func(game *entry) bool { return len(game.start) == 0 }
	err := e.eachGame(ctx, scope, hasUsualStart, func(game *entry) {
		if place, ok := latest.placeFor(game); ok {
			latest.add(place, opening{slices.Clone(game.moves.first(treePlies)), game.result()})
		}
	})
	latest.trim()
	t := &Tree{byHash: map[uint64]*Answer{}}
	for _, kept := range latest.kept {
		t.add(kept.value.moves, kept.value.result)
	}
	return t, err
}

func (t *Tree) add(moves moveList, result rules.Result) {
	position := rules.Start()
	var visited []uint64
	for ply := range moves.count() + 1 {
		hash := position.Hash()
		if t.byHash[hash] == nil {
			t.byHash[hash] = &Answer{}
		}
		if !slices.Contains(visited, hash) {
			t.byHash[hash].add(moves.at(ply), result)
		}
		visited = append(visited, hash)
		if ply < moves.count() {
			play(&position, moves.at(ply))
		}
	}
}

// At returns what was played from a position.
func (t *Tree) At(position *rules.Position) Answer {
	found := t.byHash[position.Hash()]
	if found == nil {
		return Answer{}
	}
	answer := Answer{Tally: found.Tally, Moves: slices.Clone(found.Moves)}
	answer.sort(position)
	return answer
}
