package repertoire

import (
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Recording returns the book as one game with side lines, and its notes as comments. The moves that follow a position
// stand once, after the shortest line to it. Any other line ends where it reaches that position.
func (b *Book) Recording(name string) recordings.Recording {
	e := exporter{book: b, shortest: map[uint64]*rules.Game{}}
	for game := range b.Positions() {
		e.shortest[game.Position().Hash()] = game
	}
	start := e.shortest[Start().Position().Hash()]
	r := recordings.Recording{Name: name, Comment: b.Note(start.Position()), Moves: e.movesAfter(start)}
	r.SetTag("Orientation", b.Side.String()) // Lichess turns its board by this tag
	return r
}

type exporter struct {
	book *Book
	// shortest has the line to each position, by its hash.
	shortest map[uint64]*rules.Game
}

// movesAfter returns the line that goes on from one of the shortest lines, with the other moves as its side lines.
func (e exporter) movesAfter(game *rules.Game) []recordings.Move {
	var lines [][]recordings.Move
	for _, after := range e.book.Next(game) {
		line := []recordings.Move{{Text: game.Position().SAN(after.LastMove())}}
		if known := e.shortest[after.Position().Hash()]; known.Before() == game {
			line[0].Comment = e.book.Note(known.Position())
			line = append(line, e.movesAfter(known)...)
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		return nil
	}
	lines[0][0].Lines = lines[1:]
	return lines[0]
}
