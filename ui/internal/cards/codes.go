package lobby

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/internal/nearby"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Codes shows a hosted game's code, to scan or to type.
type Codes struct {
	View   *fyne.Container
	env    *screen.Env
	codes  []nearby.Code
	chosen int
}

// NewCodes returns a view that is empty until it is shown some codes, or none.
func NewCodes(env *screen.Env) *Codes { return &Codes{View: widgets.Column(8), env: env} }

// Show gives the code for each network that the host is on.
func (c *Codes) Show(codes []nearby.Code) {
	if len(c.View.Objects) == 0 || !slices.Equal(codes, c.codes) {
		c.codes, c.chosen = codes, 0
		c.draw()
	}
}

func (c *Codes) draw() {
	defer c.env.View.Refresh()
	if len(c.codes) == 0 {
		c.View.Objects = []widgets.Object{widgets.Note(tr.T("This phone is on no Wi-Fi. Join one or switch its hotspot on, and the code will appear."))}
		return
	}
	code, note := c.codes[c.chosen], widgets.Detail.Centered().Wrapped(3)
	other := widgets.Link(tr.T("Another network"), func() {
		c.chosen = (c.chosen + 1) % len(c.codes)
		c.draw()
	})
	other.Hidden = len(c.codes) == 1
	c.View.Objects = []widgets.Object{widgets.ColumnOrRow(12,
		widgets.Column(8,
			widgets.NewText(tr.T("Without the app, scan this:"), note),
			widgets.Fixed(208, 208, widgets.Picture(func(px int) *image.RGBA { return art.QRCode(code.URL(), px) })), widgets.NewText(code.URL(), note),
		),
		widgets.Middle(widgets.Column(4,
			widgets.NewText(tr.T("With the app, type this:"), note), widgets.NewText(code.String(), widgets.Display.Centered()),
			widgets.EqualRow(8, widgets.Link(tr.T("Copy"), func() { c.env.Copy(code.String()) }), other),
		)),
	)}
}
