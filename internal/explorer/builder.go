package explorer

import (
	"encoding/binary"
	"maps"
	"slices"

	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// builder makes the data of one block.
type builder struct {
	group   library.GroupName
	entries map[library.CollectionID][]byte

	// These are of the latest game, and are kept for their memory.
	structures     []structure
	moves, details []byte
}

func newBuilder(group library.GroupName) *builder {
	return &builder{group: group, entries: map[library.CollectionID][]byte{}}
}

// add leaves out a game whose moves cannot be played, which the library counts as damaged.
func (b *builder) add(line *library.Line) {
	if b.replay(line) != nil {
		return
	}
	b.details = appendDetails(b.details[:0], b.group, line)
	data := appendPart(b.entries[line.Collection], newStructureSet(b.structures))
	data = appendPart(data, line.Start)
	data = appendPart(data, b.moves)
	b.entries[line.Collection] = appendPart(data, b.details)
}

// replay checks a game's moves, and notes them and its structures.
func (b *builder) replay(line *library.Line) error {
	position, err := (&recordings.Recording{Start: line.Start}).StartPosition()
	if err != nil {
		return err
	}
	b.moves, b.structures = b.moves[:0], append(b.structures[:0], structureOf(&position))
	for i := range line.Moves {
		move := rules.NoMove
		if text := line.Moves[i].Text; text == recordings.NullMove {
			_, err = position.Pass()
		} else {
			move, err = position.ParseMove(text)
		}
		if err != nil {
			return err
		}
		play(&position, move)
		b.moves = binary.LittleEndian.AppendUint16(b.moves, uint16(move))
		if wasPawnMoveOrCapture := position.HalfmoveClock() == 0; wasPawnMoveOrCapture {
			b.structures = append(b.structures, structureOf(&position))
		}
	}
	return nil
}

func (b *builder) data() (data []byte) {
	for _, id := range slices.Sorted(maps.Keys(b.entries)) {
		data = appendPart(appendPart(data, id), b.entries[id])
	}
	return data
}
