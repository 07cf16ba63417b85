package art

import (
	"image"
	"image/draw"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

// QRCode draws a text as a QR code, px pixels square, black on white in either theme.
// Each module gets whole pixels, and the code gets the margin of four modules that scanners need.
func QRCode(text string, px int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, px, px))
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return canvas
	}
	modules := code.Bounds().Dx()
	side := px / (modules + 8) * modules
	code, err = barcode.Scale(code, side, side)
	if err == nil {
		draw.Draw(canvas, code.Bounds().Add(image.Pt(px-side, px-side).Div(2)), code, image.Point{}, draw.Src)
	}
	return canvas
}
