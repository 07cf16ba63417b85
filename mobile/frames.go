package mobile

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// framesAfterTouch covers the two taps of a move, and the next step through a recording.
const framesAfterTouch = 1500 * time.Millisecond

// keepFramesComing has the screen painted for a moment although nothing changes. While
// Fyne 2.8.1 has nothing to paint, it holds the iPhone's main thread for 100 ms at a
// time, and the next touch has to wait for that.
func (p *Phone) keepFramesComing() {
	if p.frames != nil {
		p.frames.Stop()
	}
	unseen := &canvas.Rectangle{} // to refresh it asks for a frame, and frees no texture
	p.frames = fyne.NewAnimation(framesAfterTouch, func(float32) { p.window.Canvas().Refresh(unseen) })
	p.frames.Start()
}
