package art

import (
	"image"
	"math"
	"testing"

	"sixtyfour/rules"
)

// outlineShare returns how much of an image is outline, from 0 to 1.
func outlineShare(img *image.RGBA) (share float64) {
	for i := 0; i < len(img.Pix); i += 4 {
		share += float64(img.Pix[i+3]-img.Pix[i]) / 255
	}
	return share / float64(len(img.Pix)/4)
}

func TestStrokesScaleWithThePiece(t *testing.T) {
	var pieces Pieces
	for role := rules.Pawn; role <= rules.King; role++ {
		small := outlineShare(pieces.Image(role.Of(rules.White), 20, false))
		large := outlineShare(pieces.Image(role.Of(rules.White), 300, false))
		if large == 0 || math.Abs(small/large-1) > 0.25 {
			t.Errorf("%v: outline covers %.3f at 20 px and %.3f at 300 px", role, small, large)
		}
	}
}

func TestImagesAreShared(t *testing.T) {
	var pieces Pieces
	king := rules.King.Of(rules.Black)
	first := pieces.Image(king, 40, false)
	if pieces.Image(king, 40, false) != first || pieces.Image(king, 40, true).At(19, 35) != first.At(20, 4) {
		t.Error("want one image for each size, and the same image upside down")
	}
}
