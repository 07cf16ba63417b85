package mobile

import "time"

const (
	// leastKeyboard, in dp, is lower than any keyboard and higher than any navigation bar.
	leastKeyboard = 100
	// keyboardHandover is how long the keyboard may dip when Done moves on to the next field.
	keyboardHandover = 700 * time.Millisecond
)

// BeginTyping says that a field has taken the keyboard. For a secret, the keyboard
// neither learns nor alters what is typed, and a screen reader does not speak it.
func (p *Phone) BeginTyping(secret bool) {
	p.typingSince = p.clock.Now()
	p.bridge.post(flagRequest(requestSecretInput, secret))
}

// noteBottomInset finds out that Android's Back has closed the keyboard. Fyne is not
// told of that, and would spend the next two presses on closing it again.
func (p *Phone) noteBottomInset(pixels int32) {
	wasUp := p.keyboardUp
	p.keyboardUp = float32(pixels)/p.window.Canvas().Scale() >= leastKeyboard
	if wasUp && !p.keyboardUp && p.clock.Since(p.typingSince) > keyboardHandover {
		p.listener.KeyboardClosed()
	}
}
