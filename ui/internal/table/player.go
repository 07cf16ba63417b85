package table

import (
	"fmt"
	"image"
	"image/draw"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/internal/art"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
)

const trayHeight = 20

// Player is one side's name, captures and clock.
type Player struct {
	View *fyne.Container
	Name *kit.Text
	// Badge is the piece on the player's tile. Set it before the first Show.
	Badge rules.Role
	// Points are shown after the material lead, unless there are none.
	Points int

	color      rules.Color
	upsideDown bool
	captured   []rules.Piece
	king, men  *canvas.Raster
	lead, time *kit.Text
	points     *kit.Text
	tray, face *kit.Panel
}

func newPlayer(pieces *art.Pieces, color rules.Color) *Player {
	p := &Player{
		color: color, Badge: rules.King, Name: kit.NewText("", kit.Style{Size: 15, Bold: true}.Shrinking()), lead: kit.NewText("", kit.Heading),
		time:   kit.NewText("", kit.Style{Size: 22, Bold: true}.Centered().Unscaled()),
		points: kit.NewText("", kit.Heading.In(kit.AccentInk)),
		tray:   kit.NewPanel(kit.Tray, 6), face: kit.NewPanel(kit.Clear, 10),
	}
	p.king = kit.Picture(func(px int) *image.RGBA { return pieces.Image(p.Badge.Of(color), px, p.upsideDown) })
	p.men = canvas.NewRaster(func(width, height int) image.Image { return p.drawCaptured(pieces, width, height) })
	tile, clock := kit.Tile(40, p.king), kit.Stack(p.face, p.time)
	p.View = kit.Custom(func(size fyne.Size) {
		const margin, left = 12, 12 + 40 + 8
		middle, clockWidth := size.Height/2, float32(0)
		if text := p.time.AccessibilityLabel(); text != "" {
			clockWidth = max(88, kit.WidthOf(p.time)+16)
		}
		kit.Place(tile, margin, middle-20, 40, 40)
		kit.Place(clock, size.Width-margin-clockWidth, middle-21, clockWidth, 42)
		p.arrangeDetails(left, middle, size.Width-left-clockWidth-margin-4)
	}, tile, p.Name, p.tray, p.men, p.lead, p.points, clock)
	return p
}

func (p *Player) arrangeDetails(left, middle, width float32) {
	var tray float32
	lead := kit.WidthOf(p.lead)
	nameTop := middle - 10
	if len(p.captured) > 0 {
		tray = min(trayHeight+4+12*float32(len(p.captured)-1), width-lead-6)
		nameTop = middle - 21
	}
	points := kit.WidthOf(p.points)
	kit.Place(p.Name, left, nameTop, min(width-points-8, kit.WidthOf(p.Name)), 20)
	kit.Place(p.points, left+p.Name.Size().Width+8, nameTop, points, 20)
	kit.Place(p.tray, left, middle, tray, trayHeight)
	kit.Place(p.men, left+2, middle, max(tray-4, 1), trayHeight)
	if len(p.captured) > 0 {
		kit.Place(p.lead, left+tray+6, middle, lead, trayHeight)
	} else {
		kit.Place(p.lead, p.points.Position().X+points, nameTop, lead, trayHeight)
	}
	kit.SetVisible(p.tray, tray > 0)
}

// drawCaptured spreads the men over the width, overlapping as they must.
func (p *Player) drawCaptured(pieces *art.Pieces, width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, piece := range p.captured {
		x := i * (width - height) / max(len(p.captured)-1, 1)
		draw.Draw(img, image.Rect(x, 0, x+height, height), pieces.Image(piece, height, p.upsideDown), image.Point{}, draw.Over)
	}
	return img
}

func (p *Player) show(game *rules.Game, upsideDown bool) {
	captured, lead, points := game.CapturedBy(p.color), "", ""
	if pawns := materialLead(game.Position(), p.color); pawns > 0 {
		lead = fmt.Sprintf("+%d", pawns)
		p.lead.Spoken = func() string { return say.T("Lead in material: {1}", say.Number(pawns)) }
	} else {
		p.lead.Spoken = nil
	}
	if p.Points > 0 {
		points = say.N("{n} pts", p.Points)
	}
	p.lead.SetText(lead)
	p.points.SetText(points)
	for _, text := range []*kit.Text{p.Name, p.lead, p.points, p.time} {
		text.SetUpsideDown(upsideDown)
	}
	if upsideDown != p.upsideDown || !slices.Equal(captured, p.captured) {
		p.upsideDown, p.captured = upsideDown, captured
		p.king.Refresh()
		p.men.Refresh()
	}
	kit.Relayout(p.View)
}

// SetClock shows a reading. Only a changed text or state causes a repaint.
func (p *Player) SetClock(left time.Duration, running bool) {
	text := ClockText(left)
	p.time.Spoken = func() string { return spokenClock(left, running) + ", " + p.Name.AccessibilityLabel() }
	resized := len(text) != len(p.time.AccessibilityLabel())
	p.time.SetText(text)
	face, ink := kit.Card, kit.Dim
	switch {
	case left <= LowTime && (running || left == 0):
		face, ink = kit.Danger, kit.Background
	case running:
		face, ink = kit.Ink, kit.Background
	}
	p.face.SetTones(face, kit.Clear)
	p.time.SetTone(ink)
	if resized {
		kit.Relayout(p.View)
	}
}
