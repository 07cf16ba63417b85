package boardview

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

const noticeSize, adviceSize = 14, 16

// Notice is the line under the board, with at most one thing to do about it.
type Notice struct {
	View   *fyne.Container
	text   *widgets.Text
	action *widgets.Button
}

func newNotice() *Notice {
	style := widgets.Style{Size: noticeSize}.Centered().Wrapped(2).Shrinking()
	n := &Notice{text: widgets.NewText("", style), action: widgets.Chip("", nil)}
	n.action.Hide()
	n.View = widgets.Pad(12, 0, widgets.Row(8, widgets.Grow(n.text), widgets.Middle(n.action)))
	return n
}

// Say shows a text.
func (n *Notice) Say(text string, color widgets.ColorRole) { n.Offer(text, color, "", nil) }

// Advise shows a text that teaches, in larger letters.
// It can be turned towards someone on the far side of the phone.
func (n *Notice) Advise(text string, upsideDown bool) {
	n.show(text, adviceSize, widgets.Foreground, "", nil)
	n.text.SetUpsideDown(upsideDown)
}

// SayAloud has a screen reader say other words than the text, unasked. "" has it say nothing unasked.
func (n *Notice) SayAloud(words string) {
	n.text.SetLive(words != "")
	if words != "" {
		n.text.Spoken = func() string { return words }
	}
}

// Offer shows a text with a button.
func (n *Notice) Offer(text string, color widgets.ColorRole, label string, do func()) {
	n.show(text, noticeSize, color, label, do)
	n.text.SetUpsideDown(false)
}

func (n *Notice) show(text string, size float32, color widgets.ColorRole, label string, do func()) {
	n.text.SetText(text)
	n.text.SetSize(size)
	n.text.Spoken = nil
	n.text.SetColor(color)
	n.text.SetLive(color != widgets.Dim) // whose move it is goes without saying
	n.action.OnTap = do
	n.action.SetLabel(label)
	widgets.SetVisible(n.action.SetEnabled(do != nil), do != nil)
	widgets.Relayout(n.View)
}
