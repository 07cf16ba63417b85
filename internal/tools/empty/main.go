//go:build unix

// Command empty is the smallest Fyne app, with which `make measure` compares ours.
// SIGUSR1 sends it to the background.
package main

import (
	"image/color"
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sixtyfour/internal/tools/empty/hide"
)

func main() {
	empty := app.NewWithID("app.sixtyfour.empty")
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	go func() {
		<-signals
		fyne.Do(func() { hide.Window(empty) })
	}()
	window := empty.NewWindow("Empty")
	// The colour of our cards, by which the measurement knows that it is on screen.
	card := canvas.NewRectangle(color.NRGBA{R: 0x22, G: 0x26, B: 0x2D, A: 0xFF})
	window.SetContent(container.NewStack(card, widget.NewLabel("Empty")))
	window.ShowAndRun()
}
