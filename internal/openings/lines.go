package openings

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"sixtyfour/rules"
)

// Line is an opening with the moves that usually lead to it.
type Line struct {
	Opening
	Moves string // in SAN, with spaces between them
}

// Plies returns the number of its moves.
func (l Line) Plies() int { return strings.Count(l.Moves, " ") + 1 }

// Game plays the line from the start.
func (l Line) Game() *rules.Game {
	game := rules.NewGame(rules.Start())
	for move := range strings.FieldsSeq(l.Moves) {
		next, err := game.PlayText(move)
		if err != nil {
			panic(err) // a test plays every line
		}
		game = next
	}
	return game
}

// Lines returns every named line, the shortest first. The list must not be changed.
var Lines = sync.OnceValue(func() (all []Line) {
	for _, line := range tableRows {
		all = append(all, line)
	}
	slices.SortStableFunc(all, func(a, b Line) int { return a.Plies() - b.Plies() })
	return all
})

// Family is the shortest line of each of the names that begin alike. Its own line is the one that has
// no variation in its name, or else the shortest.
type Family struct {
	Line
	Lines []Line
}

// Families returns all families. Those with the most lines come first, since they are the best known.
func Families() []Family {
	var all []Family
	places, isListed := map[string]int{}, map[string]bool{}
	for _, line := range Lines() {
		place, isKnown := places[line.Family()]
		if !isKnown {
			place = len(all)
			places[line.Family()] = place
			all = append(all, Family{Line: line})
		}
		if !isListed[line.Name] {
			isListed[line.Name] = true
			all[place].Lines = append(all[place].Lines, line)
			if line.Name == line.Family() {
				all[place].Line = line
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Family) int { return len(b.Lines) - len(a.Lines) })
	return all
}

// MainLinesFirst returns the family's lines, in the order of how many others begin with their moves.
func (f *Family) MainLinesFirst() []Line {
	branches := map[Line]int{}
	for _, line := range f.Lines {
		for _, other := range f.Lines {
			if strings.HasPrefix(other.Moves, line.Moves) {
				branches[line]++
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(f.Lines), func(a, b Line) int { return branches[b] - branches[a] })
}

// Continuation is a move that leads to a named opening.
type Continuation struct {
	Move rules.Move
	// Opening is the nearest that it leads to, and Lines is how many lines go on with the move.
	Opening
	Lines int
}

// step is a move in the position with a hash.
type step struct {
	from uint64
	move rules.Move
}

var continuations = sync.OnceValue(func() map[step]Continuation {
	all := map[step]Continuation{}
	for _, line := range Lines() {
		for game := line.Game(); game.Before() != nil; game = game.Before() {
			s := step{game.Before().Position().Hash(), game.LastMove()}
			c := all[s]
			all[s] = Continuation{s.move, cmp.Or(c.Opening, line.Opening), c.Lines + 1}
		}
	}
	return all
})

// From returns the moves that lead from a position to a named opening, those with the most lines first.
func From(position *rules.Position) (found []Continuation) {
	var legal rules.MoveList
	position.LegalMoves(&legal)
	for _, move := range legal.Moves() {
		c := continuations()[step{position.Hash(), move}]
		next, _ := position.Play(move)
		c.Move, c.Opening = move, cmp.Or(byHash()[next.Hash()], c.Opening) // it may transpose
		if c.Opening != (Opening{}) {
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b Continuation) int { return b.Lines - a.Lines })
	return found
}
