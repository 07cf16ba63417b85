package study

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

const plotHeight = 56

// plot is White's winning chance through the game. A tap or a drag on it picks a move.
type plot struct {
	View *fyne.Container

	plies, at int
	chances   []float64 // from 0 to 1, as far as they are known
	dots      map[int]widgets.Object
	area      *canvas.Raster
	marks     *fyne.Container
	pointer   *widgets.Panel
}

// newPlot returns a plot that takes no touches if pick is nil.
func newPlot(pick func(ply int)) *plot {
	p := &plot{plies: 1, pointer: widgets.NewPanel(widgets.Accent, 0)}
	p.area, p.marks = canvas.NewRaster(p.draw), widgets.Custom(p.arrange)
	surface := widgets.NewSurface()
	surface.OnMove = func(at fyne.Position) {
		pick(int(math.Round(float64(max(at.X, 0) / p.View.Size().Width * float32(p.plies)))))
	}
	surface.OnPress = func(at fyne.Position) {
		if surface.Accept() {
			surface.OnMove(at)
		}
	}
	surface.Hidden = pick == nil
	name := widgets.NewName(fyne.AccessibleRoleText, p.spoken)
	p.View = widgets.Stack(widgets.Gap(plotHeight), p.area, p.marks, name, surface)
	return p
}

func (p *plot) spoken() string {
	if p.at >= len(p.chances) || !p.pointer.Visible() {
		return tr.T("review.winning_chances")
	}
	return tr.T("review.white_winning_chances", tr.Number(int(math.Round(100*p.chances[p.at]))))
}

func (p *plot) show(r *review.Review, game *rules.Game) {
	p.plies = max(game.Plies(), 1)
	p.chances = nil
	p.dots = map[int]widgets.Object{}
	p.marks.Objects = []widgets.Object{p.pointer}
	for ply, after := range game.History()[:min(len(r.Evaluations), game.Plies()+1)] {
		p.chances = append(p.chances, r.Chance(after)/100)
		if mark := cmp.Or(r.Mark(after), r.Praise(after).Mark()); mark != 0 && mark != recordings.Inaccuracy {
			p.dots[ply] = canvas.NewCircle(board.MarkColor(mark))
			p.marks.Objects = append(p.marks.Objects, p.dots[ply])
		}
	}
	p.area.Refresh()
}

// point moves the line that shows where the board is.
func (p *plot) point(ply int, shown bool) {
	p.at = ply
	widgets.SetVisible(p.pointer, shown)
}

func (p *plot) arrange(size fyne.Size) {
	const dot = 8
	x := func(ply int) float32 { return size.Width * float32(ply) / float32(p.plies) }
	widgets.Place(p.pointer, min(max(x(p.at)-1, 0), size.Width-2), 0, 2, size.Height)
	for ply, o := range p.dots {
		widgets.Place(o, x(ply)-dot/2, min(max(size.Height*float32(1-p.chances[ply])-dot/2, 0), size.Height-dot), dot, dot)
	}
}

// draw fills each column with White's share from below, shading the pixel at the border.
func (p *plot) draw(width, height int) image.Image {
	const black, white, unknown, middle = 0x10, 0xDC, 0x50, 0x80
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(color.Gray{unknown}), image.Point{}, draw.Src)
	for x := range width {
		whole, part := math.Modf((float64(x) + 0.5) / float64(width) * float64(p.plies))
		if int(whole)+1 >= len(p.chances) {
			break
		}
		border := float64(height) * (1 - p.chances[int(whole)]*(1-part) - p.chances[int(whole)+1]*part)
		for y := range height {
			shade := uint8(black + (white-black)*min(max(float64(y+1)-border, 0), 1))
			if y == height/2 {
				shade = middle
			}
			img.SetRGBA(x, y, color.RGBA{shade, shade, shade, 0xFF})
		}
	}
	return img
}
