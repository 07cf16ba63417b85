package main

import (
	"encoding/binary"
	"unsafe"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/rules"
)

// record is a labelled fork, as the data file holds it.
type record struct {
	Count   uint8
	Result  result // of the game that went on from the first sample, for the side to move there
	Samples [forkWidth]sample
}

const recordSize = 2 + forkWidth*sampleSize

// bytesOf and recordsOf convert without a copy, which a record allows because it has only bytes.
func bytesOf(records []record) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(records))), len(records)*recordSize)
}

func recordsOf(data []byte) []record {
	return unsafe.Slice((*record)(unsafe.Pointer(unsafe.SliceData(data))), len(data)/recordSize)
}

func (r *record) samples() []sample { return r.Samples[:r.Count] }

// result is how a game ended for one side.
type result uint8

const (
	unknownResult result = iota
	lost
	drawn
	won
)

// opposite returns the result for the other side.
func (r result) opposite() result { return [...]result{unknownResult, won, drawn, lost}[r] }

// points returns 0, ½ or 1 for a result that is known.
func (r result) points() float64 { return float64(r-lost) / 2 }

// sample is a labelled position: the occupied squares, four bits for each man on them, and the score for the
// side to move. The board is turned so that this side is White. Numbers are little-endian.
type sample [sampleSize]byte

const sampleSize, menAt, scoreAt = 26, 8, 24

func newSample(p *rules.Position) (s sample) {
	var occupied rules.SquareSet
	for square := range rules.NoSquare {
		piece := p.At(square ^ 56*rules.Square(p.Turn()))
		if piece == rules.NoPiece {
			continue
		}
		n := occupied.Count()
		code := byte(piece.Role()) | byte(piece.Color()^p.Turn())<<3
		s[menAt+n/2] |= code << (n % 2 * 4)
		occupied |= square.Set()
	}
	binary.LittleEndian.PutUint64(s[:], uint64(occupied))
	return s
}

func (s *sample) setScore(centipawns int) {
	binary.LittleEndian.PutUint16(s[scoreAt:], uint16(centipawns))
}

func (s *sample) score() int { return int(int16(binary.LittleEndian.Uint16(s[scoreAt:]))) }

func (s *sample) occupied() rules.SquareSet { return rules.SquareSet(binary.LittleEndian.Uint64(s[:])) }

func (s *sample) men() (men eval.Men) {
	n := 0
	for set := s.occupied(); set != 0; set &= set - 1 {
		piece := rules.Piece(s[menAt+n/2] >> (n % 2 * 4) & 15)
		men[eval.Kind(piece)] |= set.First().Set()
		n++
	}
	return men
}
