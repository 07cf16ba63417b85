package cards

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/internal/play"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Codes shows a hosted game's code, to scan or to type.
type Codes struct {
	View *fyne.Container

	copy        func(text string)
	changed     func()
	invitations []play.Invitation
	chosen      int
}

// NewCodes returns a view that is empty until Show. It calls changed whenever it needs a new layout.
func NewCodes(copyText func(string), changed func()) *Codes {
	return &Codes{View: widgets.Column(8), copy: copyText, changed: changed}
}

// Show gives an invitation for each network that the host is on.
func (c *Codes) Show(invitations []play.Invitation) {
	if len(c.View.Objects) == 0 || !slices.Equal(invitations, c.invitations) {
		c.invitations, c.chosen = invitations, 0
		c.render()
	}
}

func (c *Codes) render() {
	defer c.changed()
	if len(c.invitations) == 0 {
		text := tr.T("nearby.no_wifi")
		c.View.Objects = []widgets.Object{widgets.Note(text)}
		return
	}
	shown, note := c.invitations[c.chosen], widgets.Detail.Centered().Wrapped(3)
	other := widgets.Link(tr.T("nearby.another_network"), func() {
		c.chosen = (c.chosen + 1) % len(c.invitations)
		c.render()
	})
	other.Hidden = len(c.invitations) == 1
	forBrowser := widgets.Column(8,
		widgets.NewText(tr.T("nearby.scan_this"), note),
		widgets.Fixed(208, 208, widgets.Picture(func(px int) *image.RGBA { return art.QRCode(shown.URL, px) })),
		widgets.NewText(shown.URL, note),
	)
	forApp := widgets.Column(4,
		widgets.NewText(tr.T("nearby.type_this"), note),
		widgets.NewText(shown.Code, widgets.Display.Centered()),
		widgets.EqualRow(8, widgets.Link(tr.T("common.copy"), func() { c.copy(shown.Code) }), other),
	)
	c.View.Objects = []widgets.Object{widgets.ColumnOrRow(12, forBrowser, widgets.Middle(forApp))}
}
