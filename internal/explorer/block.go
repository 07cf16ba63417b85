package explorer

import (
	"encoding/binary"
	"iter"
	"slices"
	"strings"
	"time"

	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// block is a profile's games in one group. Its data is a series of parts, each led by its length: a collection's
// ID, all of that collection's entries, the next collection's ID, and so on.
//
// An entry is four parts: the set of structures, the start's FEN, the moves and the details. The details are a
// byte of flags, the date, two ratings, and three parts: the ID without the group's name, and the two names.
// If this layout changes, raise layoutVersion.
type block struct {
	group library.GroupName
	data  []byte
}

// The flags of an entry. The lowest two bits are the result's place in results.
const (
	resultMask  = 3
	hasDateBit  = 1 << 2
	ownWhiteBit = 1 << 3
	ownBlackBit = 1 << 4
)

var results = [...]rules.Result{rules.Undecided, rules.WhiteWins, rules.Draw, rules.BlackWins}

// entry is one game of a block, and shares its memory.
type entry struct {
	group      library.GroupName
	structures structureSet
	start      []byte
	moves      moveList
	details    reader
}

// moveList has the 16 bits of each move, the low byte first. A null move is [rules.NoMove].
type moveList []byte

func (l moveList) count() int { return len(l) / 2 }

// first returns no more than some moves.
func (l moveList) first(plies int) moveList { return l[:2*min(plies, l.count())] }

// at returns NoMove past the last move.
func (l moveList) at(ply int) rules.Move {
	if ply >= l.count() {
		return rules.NoMove
	}
	return rules.Move(binary.LittleEndian.Uint16(l[2*ply:]))
}

// entries yields the games of some collections. Each is valid until the next.
func (b *block) entries(isShown func(library.CollectionID) bool) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		game := entry{group: b.group}
		for collections := reader(b.data); len(collections) > 0; {
			id, games := library.CollectionID(collections.part()), reader(collections.part())
			if !isShown(id) {
				continue
			}
			for len(games) > 0 {
				game.structures, game.start = games.part(), games.part()
				game.moves, game.details = games.part(), games.part()
				if !yield(&game) {
					return
				}
			}
		}
	}
}

func (e *entry) result() rules.Result {
	details := e.details
	return results[details.number()&resultMask]
}

// seconds returns the game's date, in Unix time.
func (e *entry) seconds() int64 {
	details := e.details
	details.number()
	return details.signed()
}

func (e *entry) id() recordings.ID {
	details := e.details
	for range 4 { // the flags, the date and the ratings
		details.number()
	}
	return recordings.ID(string(e.group) + string(details.part()))
}

func (e *entry) facts() (f library.Facts) {
	details := e.details
	flags := details.number()
	f.Result, f.HasDate = results[flags&resultMask], flags&hasDateBit != 0
	f.IsOwn = [2]bool{flags&ownWhiteBit != 0, flags&ownBlackBit != 0}
	f.Date = time.Unix(details.signed(), 0)
	f.Ratings = [2]int{int(details.number()), int(details.number())}
	details.part()
	f.Names = [2]string{string(details.part()), string(details.part())}
	return f
}

// reader takes values from the front of some bytes. After a fault it is empty, and gives zero values.
type reader []byte

func (r *reader) number() uint64 {
	n, length := binary.Uvarint(*r)
	if length <= 0 {
		*r = nil
		return 0
	}
	*r = (*r)[length:]
	return n
}

func (r *reader) signed() int64 {
	n := r.number() // the lowest bit is the sign, as in [binary.Varint]
	return int64(n>>1) ^ -int64(n&1)
}

func (r *reader) part() (part []byte) {
	length := r.number()
	if length > uint64(len(*r)) {
		*r = nil
		return nil
	}
	part, *r = (*r)[:length], (*r)[length:]
	return part
}

func appendPart[T ~string | ~[]byte](data []byte, part T) []byte {
	return append(binary.AppendUvarint(data, uint64(len(part))), part...)
}

func appendDetails(data []byte, group library.GroupName, line *library.Line) []byte {
	flags := max(slices.Index(results[:], line.Result), 0)
	for i, isSet := range []bool{line.HasDate, line.IsOwn[rules.White], line.IsOwn[rules.Black]} {
		if isSet {
			flags |= hasDateBit << i
		}
	}
	data = binary.AppendVarint(append(data, byte(flags)), line.Date.Unix())
	for _, rating := range line.Ratings {
		data = binary.AppendUvarint(data, uint64(rating))
	}
	data = appendPart(data, strings.TrimPrefix(string(line.ID), string(group)))
	return appendPart(appendPart(data, line.Names[rules.White]), line.Names[rules.Black])
}
