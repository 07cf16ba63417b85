//go:build e2e

package e2e

import (
	"fmt"
	"strings"
)

// tourExplorer pictures the Explorer tab, its games and filters, the openings by name, and preparing.
func (p *phone) tourExplorer(snap func()) {
	var pgn strings.Builder
	for round, moves := range []string{
		"c5 2. Nf3 d6 0-1", "c5 2. Nf3 d6 1/2-1/2", "c5 2. Nf3 Nc6 0-1", "c5 2. c3 d5 1-0", "c5 2. Nf3 d6 0-1",
		"e6 2. d4 d5 1-0", "e6 2. d4 d5 1-0", "e6 2. d4 d5 1/2-1/2",
	} {
		fmt.Fprintf(&pgn, `[Event "Club"] [Round "%d"] [White "Berg, Ola"] [Black "Novak, Eva"] 1. e4 %s `, round, moves)
	}
	p.restartWithGames(pgn.String())
	p.tap("OK", "Learn")
	p.reach("Your openings", "Explorer")
	p.tap("1. e4, *")
	p.see("1… c5, *")
	snap()
	p.tap("11 games")
	p.see("Club")
	snap()
	p.tap("Back", "Player and dates: *", "Me")
	snap()
	p.tap("Done")
	p.see("An estimate for players rated *")
	snap()
	p.tap("Back")
	p.reach("Find opening")
	snap()
	p.tap("Sicilian Defense")
	snap()
	p.tap("Back", "Back")
	p.reach("Prepare")
	p.see("Novak, Eva")
	snap()
	p.tap("Novak, Eva")
	p.see("Their usual lines")
	snap()
	p.scrollTo("Explore all their games")
	snap()
}
