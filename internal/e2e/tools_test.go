//go:build e2e

package e2e

const kinglessDiagram = `[Event "The isolani"] [FEN "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1"]
{[%csl Rd4] No neighbour can guard this pawn, and the square before it is a home for Black's pieces.} *`

func (p *phone) tourTools(snap func()) {
	p.scrollTo("Enter game")
	snap()
	p.tap("Enter game")
	snap()
	for _, move := range []string{"e2e4", "e7e5", "f1b5", "b8c6", "b5c6"} {
		p.try(move)
	}
	p.tap("2. Bb5")
	snap()
	p.try("f1c4")
	p.see("Undo")
	snap()
	p.tap("Type moves")
	snap()
	p.tap("Back") // beside the sheet, which offers the dropped move and cannot add it
	p.tap("Details", "I had White")
	snap()
	p.scrollTo("Date")
	snap()
	p.restartWithGames(kinglessDiagram)
	p.tap("Open")
	snap()
	p.tap("Back", "Play")
	p.reach("Analyse")
	p.try("e2e4")
	snap()
}
