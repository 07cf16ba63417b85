package table

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/kit"
)

// Notice is the line under the board, with at most one thing to do about it.
type Notice struct {
	View   *fyne.Container
	text   *kit.Text
	action *kit.Button
}

func newNotice() *Notice {
	n := &Notice{text: kit.NewText("", kit.Style{Size: 14}.Centered().Wrapped(2).Shrinking()), action: kit.Secondary("", nil)}
	n.action.Hide()
	n.View = kit.Pad(12, 0, kit.Row(8, kit.Grow(n.text), kit.Middle(n.action)))
	return n
}

// Say shows a text.
func (n *Notice) Say(text string, tone kit.Tone) { n.Offer(text, tone, "", nil) }

// SayAloud has a screen reader say other words than the text, unasked. "" has it say nothing unasked.
func (n *Notice) SayAloud(words string) {
	if n.text.SetLive(words != ""); words != "" {
		n.text.Spoken = func() string { return words }
	}
}

// Offer shows a text with a button.
func (n *Notice) Offer(text string, tone kit.Tone, label string, do func()) {
	n.text.SetText(text)
	n.text.Spoken = nil
	n.text.SetTone(tone)
	n.text.SetLive(tone != kit.Dim) // whose move it is goes without saying
	n.action.OnTap = do
	n.action.SetLabel(label)
	kit.SetVisible(n.action.SetEnabled(do != nil), do != nil)
	kit.Relayout(n.View)
}
