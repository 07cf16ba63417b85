package main

import (
	"encoding/binary"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/rules"
)

// sample is a labelled position, as the data file holds it: the occupied squares,
// four bits for each man on them, and the score for the side to move. The board is
// turned so that this side is White. Numbers are little-endian.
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
		code := s[menAt+n/2] >> (n % 2 * 4)
		role, color := code&7, code>>3&1
		men[role-1+6*color] |= set.First().Set()
		n++
	}
	return men
}
