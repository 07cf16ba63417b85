package analysis

import (
	"testing"

	"sixtyfour/recordings/pgn"
)

func (s *student) draw(command string) {
	for _, shape := range pgn.Shapes(command) {
		s.Draw(shape)
	}
}

func TestShapesAreDrawnRecolouredAndRemoved(t *testing.T) {
	s := study(t, "{Look} {[%csl Rf7,Oa1]} 1. e4 {[%eval 0.3]} *")
	s.draw("[%cal Gf1c4]")
	s.wantStored("{[%csl Rf7,Oa1][%cal Gf1c4] Look} 1. e4 {[%eval 0.3]} *")
	s.draw("[%csl Bf7][%cal Gf1c4]")
	s.wantStored("{[%csl Bf7,Oa1] Look} 1. e4 {[%eval 0.3]} *")
	s.ClearShapes()
	s.wantStored("{[%csl Oa1] Look} 1. e4 {[%eval 0.3]} *")
	s.ClearShapes() // no change, so nothing to undo
	s.UndoLast()
	s.Step(1)
	s.draw("[%cal Yd1h5]")
	s.SetComment("Early")
	s.wantStored("{[%csl Bf7,Oa1] Look} 1. e4 {[%cal Yd1h5] [%eval 0.3] Early} *")
}
