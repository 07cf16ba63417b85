package screen

import (
	"io"

	"fyne.io/fyne/v2"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/reader"
)

// Phone is what the device provides. [mobile.Phone] says what each method does.
type Phone interface {
	reader.Output
	System() mobile.System
	IsPhone() bool
	Listen(mobile.Listener)
	KeepTrueScale(fyne.Size) fyne.Size
	SetLightBars(light bool)
	BeginTyping(secret bool)
	Checks() []mobile.Check
	ShareCheck(text string) mobile.Check
	Play(mobile.Cue)
	Vibrate(mobile.Cue)
	KeepAwake(bool)
	GuardEdges(corners []fyne.Position, side float32)
	Share(text string)
	OnReceive(func(io.ReadCloser, error))
	OpenFile(picked func(io.ReadCloser, error))
	SaveFile(name string, picked func(io.WriteCloser, error))
}

// Cue plays a sound and vibrates, as far as the settings allow.
func (e *Env) Cue(c mobile.Cue) {
	if !e.Settings.NoSound {
		e.Phone.Play(c)
	}
	if !e.Settings.NoVibration {
		e.Phone.Vibrate(c)
	}
}

// NewBoard returns a board whose pieces can be dragged from the screen's edges.
func (e *Env) NewBoard(options board.Options) *board.Board {
	b := board.New(e.Pieces, options)
	b.OnEdgePieces = e.Phone.GuardEdges
	return b
}
