package nav

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

const (
	sheetCorner = 20
	sheetWidth  = 400 // on a screen too wide for it to span
)

// Sheet is a card that rises from the bottom, over a dimmed screen.
type Sheet struct {
	// OnDismiss is called by Back and by a tap beside the sheet. At first it is Close.
	OnDismiss func()

	navigator *Navigator
	scrim     *widgets.Panel
	content   []widgets.Object
	body      widgets.Object
	covered   *Sheet // comes back when this one is closed

	// cancel is set if a job depends on the sheet. Then no other sheet replaces it, a tap beside
	// it does nothing, and another screen calls cancel.
	cancel     func()
	isProgress bool // only the end of its job closes it
	postponed  bool // it had to wait for a job, whose own report must not replace it
}

// ShowSheet opens a sheet, in place of any other. If a job's progress or question is on show,
// the new sheet comes after that. The title may be empty.
func (n *Navigator) ShowSheet(title string, parts ...widgets.Object) *Sheet {
	sheet := n.newSheet(title, parts...)
	if n.sheet == nil || n.sheet.cancel == nil {
		n.openSheet(sheet)
		return sheet
	}
	last := n.sheet
	for last.covered != nil {
		last = last.covered
	}
	last.covered, sheet.postponed = sheet, true
	return sheet
}

// openSheet shows a sheet now. It covers a sheet that must not be lost, and replaces any other.
func (n *Navigator) openSheet(sheet *Sheet) {
	sheet.covered = n.sheet
	if old := n.sheet; old != nil && old.cancel == nil && !old.postponed {
		sheet.covered = old.covered
	}
	n.setSheet(sheet)
	n.focusFirstField(sheet.body)
}

func (n *Navigator) newSheet(title string, parts ...widgets.Object) *Sheet {
	scrim := widgets.NewPanel(widgets.Scrim, 0)
	sheet := &Sheet{navigator: n, scrim: scrim}
	sheet.OnDismiss = sheet.Close
	if title != "" {
		parts = append([]widgets.Object{widgets.NewText(title, widgets.Title.Wrapped(6))}, parts...)
	}
	body := widgets.Inset(widgets.Margin, 20, widgets.Margin, widgets.Margin, widgets.Column(12, parts...))
	scroll, card := widgets.NewScroll(body), widgets.NewPanel(widgets.Card, sheetCorner)
	// A screen reader's user closes the sheet by a tap above it, like anyone else.
	above := widgets.NewName(fyne.AccessibleRoleButton, func() string { return tr.T("common.close") })
	leastAbove := float32(8)
	above.Hidden = !n.Reader.Running()
	if n.Reader.Running() {
		leastAbove = widgets.TouchSize
	}
	placed := widgets.Custom(func(size fyne.Size) {
		x, width := float32(0), size.Width
		if size.Width > widgets.PageWidth {
			x, width = (size.Width-sheetWidth)/2, sheetWidth
			if size.Width > size.Height { // beside the board, not over it
				x = size.Width - sheetWidth
			}
		}
		height := min(widgets.HeightFor(body, width), size.Height-leastAbove)
		widgets.Place(above, x, 0, width, size.Height-height)
		widgets.Place(card, x, size.Height-height, width, height+widgets.Overhang)
		widgets.Place(scroll, x, size.Height-height, width, height)
	}, card, scroll, above)

	backdrop := widgets.Backdrop(func() {
		if sheet.cancel == nil {
			sheet.OnDismiss()
		}
	})
	sheet.content = []widgets.Object{widgets.Pad(-widgets.Overhang, -widgets.Overhang, scrim), backdrop, placed}
	sheet.body = body
	return sheet
}

// setSheet shows a sheet, or none for nil.
func (n *Navigator) setSheet(sheet *Sheet) {
	n.canvas.Unfocus()
	n.sheet = sheet
	if sheet == nil {
		n.fill(n.sheetLayer)
	} else {
		n.fill(n.sheetLayer, sheet.content...)
	}
}

// ShowQuestion shows a sheet in place of the open one, which comes back when this one is closed.
// Back or another screen closes it and calls cancel. A tap beside it does nothing.
func (n *Navigator) ShowQuestion(title string, cancel func(), parts ...widgets.Object) *Sheet {
	sheet := n.newSheet(title, parts...)
	sheet.cancel, sheet.covered = cancel, n.sheet
	sheet.OnDismiss = n.Closing(cancel)
	n.setSheet(sheet)
	return sheet
}

// CloseSheet closes whichever sheet is open, unless it shows a job's progress.
func (n *Navigator) CloseSheet() {
	if n.sheet != nil && !n.sheet.isProgress {
		n.sheet.Close()
	}
}

// closeAllSheets also cancels the jobs that depend on them.
func (n *Navigator) closeAllSheets() {
	for n.sheet != nil {
		sheet := n.sheet
		sheet.Close()
		if sheet.cancel != nil {
			sheet.cancel()
		}
	}
}

// Closing returns an action that first closes the sheet.
func (n *Navigator) Closing(action func()) func() {
	return func() {
		n.CloseSheet()
		action()
	}
}

// Close removes the sheet, whether it is on show or under another. It does nothing
// for a sheet that is nil or already gone.
func (sh *Sheet) Close() {
	if sh == nil {
		return
	}
	if sh.navigator.sheet == sh {
		sh.navigator.setSheet(sh.covered)
		return
	}
	for above := sh.navigator.sheet; above != nil; above = above.covered {
		if above.covered == sh {
			above.covered = sh.covered
		}
	}
}

// Explain opens a sheet that says what failed, why, and what to do.
func (n *Navigator) Explain(title string, err error) { n.Alert(title, n.ErrorText(err)) }

// Alert opens a sheet that only needs reading.
func (n *Navigator) Alert(title string, paragraphs ...string) {
	n.ShowSheet(title, widgets.Notes(paragraphs...), widgets.Secondary(tr.T("common.ok"), n.CloseSheet))
}
