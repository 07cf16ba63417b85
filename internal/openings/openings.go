// Package openings names openings by position, so that transpositions count. The
// names are the English ones of Lichess's list, which is in the public domain (CC0).
package openings

import (
	_ "embed"
	"iter"
	"strconv"
	"strings"
	"sync"

	"sixtyfour/rules"
)

//go:generate sh -c "go run ./generate >table.txt"
//go:embed table.txt
var table string

// Opening is a named position. The zero value is none.
type Opening struct{ ECO, Name string }

// deepest is more plies than the longest line of the list has.
const deepest = 40

var byHash = sync.OnceValue(func() map[uint64]Opening {
	named := make(map[uint64]Opening, strings.Count(table, "\n"))
	for hash, line := range tableRows {
		named[hash] = line.Opening
	}
	return named
})

// tableRows yields each line of the table, with the hash of its last position.
func tableRows(yield func(uint64, Line) bool) {
	for row := range strings.Lines(table) {
		hash, err := strconv.ParseUint(row[:16], 16, 64)
		if err != nil { // the heading
			continue
		}
		name, moves, _ := strings.Cut(strings.TrimSpace(row[21:]), "\t")
		if !yield(hash, Line{Opening{ECO: row[17:20], Name: name}, moves}) {
			return
		}
	}
}

// Variation returns the name without its family. It may be empty.
func (o Opening) Variation() string {
	_, variation, _ := strings.Cut(o.Name, ": ")
	return variation
}

// Family returns the name without its variation, such as "Sicilian Defense".
func (o Opening) Family() string {
	family, _, _ := strings.Cut(o.Name, ":")
	return family
}

// Of returns the last named position that a game went through.
func Of(game *rules.Game) Opening {
	for opening := range along(game) {
		return opening
	}
	return Opening{}
}

// Parent returns the family that a game's opening grew from, as the Giuoco Piano
// grows from the Italian Game. It is empty if there is none.
func Parent(game *rules.Game) string {
	lastFamily := ""
	for opening := range along(game) {
		family := opening.Family()
		if lastFamily != "" && family != lastFamily {
			return family
		}
		lastFamily = family
	}
	return ""
}

// along yields a game's named positions, the last first.
func along(game *rules.Game) iter.Seq[Opening] {
	return func(yield func(Opening) bool) {
		for ; game != nil; game = game.Before() {
			if game.Plies() > deepest {
				continue
			}
			if opening, ok := byHash()[game.Position().Hash()]; ok && !yield(opening) {
				return
			}
		}
	}
}
