package board

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

const (
	slideTime = 180 * time.Millisecond
	// handScale is the size of a dragged piece, in squares.
	handScale = 1.7
	// handLift is how many squares above the finger a dragged piece is drawn, so that it is not hidden.
	handLift = 0.9
)

// sprite is one piece's picture.
type sprite struct {
	*canvas.Raster
	piece      rules.Piece
	upsideDown bool
}

func (b *Board) newSprite() *sprite {
	s := &sprite{}
	s.Raster = widgets.Picture(func(px int) *image.RGBA { return b.art.Image(s.piece, px, s.upsideDown) })
	return s
}

func (s *sprite) setPiece(b *Board, piece rules.Piece, translucency float64) {
	upsideDown := b.upsideDown(piece.Color())
	s.Translucency = translucency
	if s.piece != piece || s.upsideDown != upsideDown {
		s.piece, s.upsideDown = piece, upsideDown
		s.Refresh()
	}
}

// pieces draws the pieces: those at rest, those that slide or fade, and the one being dragged.
type pieces struct {
	board      *Board
	view, hand *fyne.Container

	shown, before [64]rules.Piece
	standing      [64]*sprite
	fading        [64]*sprite
	held          *sprite

	slides    []slide
	gone      rules.SquareSet
	progress  float32 // of the slides, from 0 to 1
	animation *fyne.Animation
}

func newPieces(b *Board) *pieces {
	p := &pieces{board: b, held: b.newSprite()}
	for s := range p.standing {
		p.standing[s], p.fading[s] = b.newSprite(), b.newSprite()
	}
	p.view = widgets.Custom(func(fyne.Size) { p.arrange() })
	p.hand = widgets.Custom(func(fyne.Size) {}, p.held.Raster)
	return p
}

// stopAnimation ends any slide at once, so that none delays the next.
func (p *pieces) stopAnimation() {
	if p.animation != nil {
		p.animation.Stop()
	}
	p.clearAnimation()
}

func (p *pieces) clearAnimation() {
	p.animation = nil
	p.slides = nil
	p.gone = 0
}

// drop shows a piece on the square where the finger left it, until the next state.
func (p *pieces) drop(m Move) {
	p.stopAnimation()
	p.shown[m.To], p.shown[m.From] = p.shown[m.From], rules.NoPiece
}

func (p *pieces) slideTo(next [64]rules.Piece) {
	if next == p.shown {
		return
	}
	p.stopAnimation()
	p.before, p.shown = p.shown, next
	p.progress = 0
	if p.board.options.NoAnimation {
		return
	}
	p.slides, p.gone = compare(&p.before, &p.shown)
	if len(p.slides) == 0 && p.gone == 0 {
		return
	}
	var run *fyne.Animation
	run = &fyne.Animation{Duration: slideTime, Curve: fyne.AnimationEaseOut, Tick: func(progress float32) {
		if p.animation != run {
			return
		}
		p.progress = progress
		if progress >= 1 {
			p.clearAnimation()
		}
		p.arrange()
	}}
	p.animation = run
	run.Start()
}

func (p *pieces) arrange() {
	b := p.board
	objects := p.view.Objects[:0]
	for s := range p.gone.All() {
		p.fading[s].setPiece(b, p.before[s], float64(p.progress))
		b.cover(p.fading[s].Raster, s, 1)
		objects = append(objects, p.fading[s].Raster)
	}
	for s := range rules.NoSquare {
		if p.shown[s] == rules.NoPiece {
			continue
		}
		translucency := 0.0
		if b.input.dragging && s == b.input.selected {
			translucency = 0.7
		}
		p.standing[s].setPiece(b, p.shown[s], translucency)
		if !slices.ContainsFunc(p.slides, func(sl slide) bool { return sl.to == s }) {
			b.cover(p.standing[s].Raster, s, 1)
			objects = append(objects, p.standing[s].Raster)
		}
	}
	for _, sl := range p.slides {
		from, to := b.corner(sl.from), b.corner(sl.to)
		x := from.X + (to.X-from.X)*p.progress
		y := from.Y + (to.Y-from.Y)*p.progress
		widgets.Place(p.standing[sl.to].Raster, x, y, b.cell(), b.cell())
		objects = append(objects, p.standing[sl.to].Raster)
	}
	p.view.Objects = objects
	p.arrangeHand()
	canvas.Refresh(p.view)
}

func (p *pieces) arrangeHand() {
	b := p.board
	widgets.SetVisible(p.held.Raster, b.input.dragging)
	if !b.input.dragging {
		return
	}
	p.held.setPiece(b, p.shown[b.input.selected], 0)
	size, lift := b.cell()*handScale, b.cell()*handLift
	if p.held.upsideDown {
		lift = -lift // that player's hand comes from the top
	}
	widgets.Place(p.held.Raster, b.finger.X-size/2, b.finger.Y-size/2-lift, size, size)
}
