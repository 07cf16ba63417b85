package screen

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/profile"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

const (
	sheetCorner = 20
	sheetWidth  = 400 // on a screen too wide for it to span
)

// Sheet is a card that rises from the bottom, over a dimmed screen.
type Sheet struct {
	// OnDismiss, if set, is called when the sheet is closed by Back or a tap beside it.
	OnDismiss func()
	// Leave, if set, is called in place of closing the sheet by Back or a tap beside it.
	Leave   func()
	hold    func() // if set, Back calls it, and only Close takes the sheet away
	onClose func()
	stage   *Navigator
	scrim   *widgets.Panel
}

// ShowSheet opens a sheet, in place of any other. The title may be empty.
func (s *Navigator) ShowSheet(title string, parts ...widgets.Object) *Sheet {
	scrim := widgets.NewPanel(widgets.Scrim, 0)
	sheet := &Sheet{stage: s, scrim: scrim}
	if title != "" {
		parts = append([]widgets.Object{widgets.NewText(title, widgets.Title.Wrapped(6))}, parts...)
	}
	body := widgets.Inset(widgets.Margin, 20, widgets.Margin, widgets.Margin, widgets.Column(12, parts...))
	scroll, card := widgets.NewScroll(body), widgets.NewPanel(widgets.Card, sheetCorner)
	// A screen reader's user closes the sheet by a tap above it, like anyone else.
	above, leastAbove := widgets.NewName(fyne.AccessibleRoleButton, func() string { return tr.T("Close") }), float32(8)
	above.Hidden = !s.Reader.Running()
	if s.Reader.Running() {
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

	s.canvas.Unfocus()
	s.sheet = sheet
	s.fill(s.sheets, widgets.Pad(-widgets.Overhang, -widgets.Overhang, scrim), widgets.Backdrop(func() {
		if sheet.hold == nil {
			sheet.Dismiss()
		}
	}), placed)
	s.focusFirstField(body)
	return sheet
}

// Interject shows a sheet in place of the open one, which comes back when this one is closed.
// Back calls cancel and closes it. A tap beside it does nothing.
func (s *Navigator) Interject(title string, cancel func(), parts ...widgets.Object) *Sheet {
	before, content := s.sheet, s.sheets.Objects
	sheet := s.ShowSheet(title, parts...)
	sheet.hold = func() {
		sheet.Close()
		cancel()
	}
	sheet.onClose = func() {
		s.sheet = before
		s.fill(s.sheets, content...)
	}
	return sheet
}

// CloseSheet closes whichever sheet is open.
func (s *Navigator) CloseSheet() { s.sheet.Close() }

// Closing returns an action that first closes the sheet.
func (s *Navigator) Closing(action func()) func() {
	return func() {
		s.CloseSheet()
		action()
	}
}

// Close takes the sheet away, if it is not nil and is still on show.
func (sh *Sheet) Close() {
	if sh != nil && sh.stage.sheet == sh {
		sh.stage.canvas.Unfocus()
		sh.stage.sheet = nil
		sh.stage.fill(sh.stage.sheets)
		if sh.onClose != nil {
			sh.onClose()
		}
	}
}

// Undim leaves the screen behind the sheet as bright as it was.
func (sh *Sheet) Undim() { sh.scrim.SetColors(widgets.Clear, widgets.Clear) }

// Dismiss closes the sheet as a tap beside it does.
func (sh *Sheet) Dismiss() {
	switch {
	case sh.hold != nil:
		sh.hold()
	case sh.Leave != nil:
		sh.Leave()
	default:
		if sh.Close(); sh.OnDismiss != nil {
			sh.OnDismiss()
		}
	}
}

// Explain opens a sheet that says what failed, why, and what to do.
func (s *Navigator) Explain(failed string, err error) { s.Alert(failed, Advice(err)) }

// Alert opens a sheet that only needs reading.
func (s *Navigator) Alert(title string, paragraphs ...string) {
	s.ShowSheet(title, widgets.Notes(paragraphs...), widgets.Secondary(tr.T("OK"), s.CloseSheet))
}

// MostProblems is how many of an import's problems are spelt out.
const MostProblems = 8

// Problems returns the first few of an import's problems as paragraphs, and counts the rest.
func Problems(count int, describe func(i int) string) (said []string) {
	for i := range min(count, MostProblems) {
		said = append(said, describe(i))
	}
	if count > MostProblems {
		said = append(said, tr.N("And {n} more.", count-MostProblems))
	}
	return said
}

// AskName opens a sheet for renaming a recording.
func (s *Navigator) AskName(name string, save func(name string)) {
	field := widgets.NewField(tr.T("Name of the recording"), name)
	submit := func() {
		if name, ok := NameIn(field); ok {
			s.CloseSheet()
			save(name)
		}
	}
	field.OnSubmitted = func(string) { submit() }
	s.ShowSheet(tr.T("Rename"), field.View, widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), s.CloseSheet), widgets.Primary(tr.T("Save"), submit)))
	s.canvas.Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// NameIn returns the name typed in a field, or says beside it why it will not do.
func NameIn(field *widgets.Field) (string, bool) {
	name, err := profile.CleanName(field.Text)
	if err != nil {
		field.SetProblem(Advice(err))
	}
	return name, err == nil
}
