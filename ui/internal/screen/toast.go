package screen

import (
	"time"

	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
)

const undoTime, toastTime = 8 * time.Second, 3 * time.Second

// undoTimeWithReader allows for finding the button by ear.
const undoTimeWithReader = time.Minute

// Toast says for a moment what was just done.
func (e *Env) Toast(done string) {
	e.Reader.Say(done)
	e.toast(toastTime, kit.Grow(kit.NewText(done, kit.Body.Wrapped(2))))
}

// OfferUndo says for a few seconds what was just done, with a way back.
func (e *Env) OfferUndo(done string, undo func()) {
	lasts := undoTime
	if e.Reader.Running() {
		lasts = undoTimeWithReader
		e.Reader.Say(done + ". " + say.T("Undo is the last button on the screen"))
	}
	e.toast(lasts, kit.Grow(kit.NewText(done, kit.Body)), kit.Link(say.T("Undo"), func() {
		e.HideToast()
		e.Reader.Say(say.T("Undone"))
		undo()
	}).SetInk(kit.Ink))
}

func (e *Env) toast(lasts time.Duration, parts ...kit.Object) {
	bar := kit.Stack(kit.Gap(kit.BarHeight), kit.NewPanel(kit.Raised, kit.Corner), kit.Cover(), kit.Inset(kit.Margin, 4, 4, 4, kit.Row(8, parts...)))
	e.fill(e.toasting, kit.Narrow(kit.Inset(8, 0, 8, kit.BarHeight+16, kit.Column(0, kit.Grow(), bar))))
	e.toastEnd.Set(e.Clock, lasts, e.HideToast)
}

// Copy puts a text on the clipboard.
func (e *Env) Copy(text string) {
	e.Clipboard.SetContent(text)
	e.Toast(say.T("Copied"))
}
