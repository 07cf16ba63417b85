package cards

import (
	"sixtyfour/internal/art"
	"sixtyfour/internal/humanlike"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// portrait is a piece on a disc of some colour.
type portrait struct {
	role  rules.Role
	color rules.Color
	disc  uint32
}

const orange, teal, purple, pink, blue, green = 0xDB9060, 0x5FB0A8, 0xA883C4, 0xD07C88, 0x6E90C8, 0x7F9C78

var portraits = map[humanlike.CharacterID]portrait{
	"pip":   {rules.Pawn, rules.White, orange},
	"noor":  {rules.Queen, rules.White, teal},
	"ilka":  {rules.Bishop, rules.White, purple},
	"sam":   {rules.Rook, rules.White, pink},
	"marek": {rules.Bishop, rules.Black, blue},
	"asha":  {rules.King, rules.Black, green},
	"odile": {rules.Knight, rules.White, orange},
	"tomas": {rules.Rook, rules.Black, teal},
	"vera":  {rules.Queen, rules.Black, purple},
}

// Portrait returns the picture of a named opponent. For any other it is the computer's knight.
func Portrait(pieces *art.Pieces, id humanlike.CharacterID, size float32) widgets.Object {
	p, isNamed := portraits[id]
	if !isNamed {
		return Tile(pieces, rules.Knight.Of(rules.Black), size)
	}
	return widgets.Disc(size, widgets.RGB(p.disc), Piece(pieces, p.role.Of(p.color)))
}
