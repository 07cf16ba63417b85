package art

import (
	"image"
	"image/draw"

	"sixtyfour/rules"
)

const iconSquares = `<svg viewBox="0 0 100 100"><rect width="100" height="100" fill="#5F805B"/>` +
	`<rect width="50" height="50" fill="#6F8F6B"/><rect x="50" y="50" width="50" height="50" fill="#6F8F6B"/></svg>`

// AppIcon draws the app's icon, px pixels square: a knight on four squares.
func AppIcon(px int) *image.RGBA { return withKnight(Rasterize([]byte(iconSquares), px), 0.72) }

// AdaptiveIcon draws the icon's two layers for Android, which may cut away all
// but the middle 61% of them.
func AdaptiveIcon(px int) (background, foreground *image.RGBA) {
	return Rasterize([]byte(iconSquares), px), withKnight(image.NewRGBA(image.Rect(0, 0, px, px)), 0.54)
}

func withKnight(img *image.RGBA, share float64) *image.RGBA {
	px := img.Rect.Dx()
	size := int(float64(px) * share)
	at := image.Pt((px-size)/2+size/36, (px-size)/2) // the knight leans to the left
	knight := new(Pieces).Image(rules.Knight.Of(rules.White), size, false)
	draw.Draw(img, img.Rect.Add(at), knight, image.Point{}, draw.Over)
	return img
}
