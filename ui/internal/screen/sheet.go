package screen

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/library"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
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
	stage   *Stage
	scrim   *kit.Panel
}

// ShowSheet opens a sheet, in place of any other. The title may be empty.
func (s *Stage) ShowSheet(title string, parts ...kit.Object) *Sheet {
	scrim := kit.NewPanel(kit.Scrim, 0)
	sheet := &Sheet{stage: s, scrim: scrim}
	if title != "" {
		parts = append([]kit.Object{kit.NewText(title, kit.Title.Wrapped(6))}, parts...)
	}
	body := kit.Inset(kit.Margin, 20, kit.Margin, kit.Margin, kit.Column(12, parts...))
	scroll, card := kit.NewScroll(body), kit.NewPanel(kit.Card, sheetCorner)
	// A screen reader's user closes the sheet by a tap above it, like anyone else.
	above, leastAbove := kit.NewName(fyne.AccessibleRoleButton, func() string { return say.T("Close") }), float32(8)
	above.Hidden = !s.Reader.Running()
	if s.Reader.Running() {
		leastAbove = kit.TouchSize
	}
	placed := kit.Custom(func(size fyne.Size) {
		x, width := float32(0), size.Width
		if size.Width > kit.PageWidth {
			x, width = (size.Width-sheetWidth)/2, sheetWidth
			if size.Width > size.Height { // beside the board, not over it
				x = size.Width - sheetWidth
			}
		}
		height := min(kit.HeightFor(body, width), size.Height-leastAbove)
		kit.Place(above, x, 0, width, size.Height-height)
		kit.Place(card, x, size.Height-height, width, height+kit.Overhang)
		kit.Place(scroll, x, size.Height-height, width, height)
	}, card, scroll, above)

	s.canvas.Unfocus()
	s.sheet = sheet
	s.fill(s.sheets, kit.Pad(-kit.Overhang, -kit.Overhang, scrim), kit.Backdrop(func() {
		if sheet.hold == nil {
			sheet.Dismiss()
		}
	}), placed)
	s.focusFirstField(body)
	return sheet
}

// Interject shows a sheet in place of the open one, which comes back when this one is closed.
// Back calls cancel and closes it. A tap beside it does nothing.
func (s *Stage) Interject(title string, cancel func(), parts ...kit.Object) *Sheet {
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
func (s *Stage) CloseSheet() { s.sheet.Close() }

// Closing returns an action that first closes the sheet.
func (s *Stage) Closing(action func()) func() {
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
func (sh *Sheet) Undim() { sh.scrim.SetTones(kit.Clear, kit.Clear) }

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
func (s *Stage) Explain(failed string, err error) { s.Tell(failed, Advice(err)) }

// Tell opens a sheet that only needs reading.
func (s *Stage) Tell(title string, paragraphs ...string) {
	s.ShowSheet(title, kit.Notes(paragraphs...), kit.Secondary(say.T("OK"), s.CloseSheet))
}

// MostProblems is how many of an import's problems are spelt out.
const MostProblems = 8

// Problems returns the first few of an import's problems as paragraphs, and counts the rest.
func Problems(count int, describe func(i int) string) (said []string) {
	for i := range min(count, MostProblems) {
		said = append(said, describe(i))
	}
	if count > MostProblems {
		said = append(said, say.N("And {n} more.", count-MostProblems))
	}
	return said
}

// AskName opens a sheet for renaming a recording.
func (s *Stage) AskName(name string, save func(name string)) {
	field := kit.NewField(say.T("Name of the recording"), name)
	submit := func() {
		if name, ok := NameIn(field); ok {
			s.CloseSheet()
			save(name)
		}
	}
	field.OnSubmitted = func(string) { submit() }
	s.ShowSheet(say.T("Rename"), field.View, kit.Even(8, kit.Secondary(say.T("Cancel"), s.CloseSheet), kit.Primary(say.T("Save"), submit)))
	s.canvas.Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// NameIn returns the name typed in a field, or says beside it why it will not do.
func NameIn(field *kit.Field) (string, bool) {
	name, err := library.CleanName(field.Text)
	if err != nil {
		field.SetProblem(Advice(err))
	}
	return name, err == nil
}
