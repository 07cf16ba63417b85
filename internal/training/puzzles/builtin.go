package puzzles

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"sync"
)

// builtinFile is written by "trainer pack".
//
//go:embed builtin.csv.gz
var builtinFile []byte

// Builtin returns the puzzles that the app ships, the easiest first. They are unpacked at the first call, and must
// not be changed.
var Builtin = sync.OnceValue(unpackBuiltin)

func unpackBuiltin() (all []Puzzle) {
	text, err := gzip.NewReader(bytes.NewReader(builtinFile))
	if err != nil {
		panic(err)
	}
	for row, err := range ReadRows(text) {
		if err != nil {
			panic(err)
		}
		all = append(all, row.Puzzle())
	}
	return all
}
