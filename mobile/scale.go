package mobile

import (
	"reflect"

	"fyne.io/fyne/v2"
)

// dpiOfScaleOne is the density at which Android's dp is one pixel.
const dpiOfScaleOne = 160

// KeepTrueScale makes one unit of the canvas one dp. Call it first whenever the window's
// content is laid out, with the size that Fyne gives. It returns the size to use. The
// window must not be padded.
//
// On Android, Fyne 2.8.1 rounds the density to one of five steps, which makes everything
// up to a fifth too small. It offers no setting, so this writes the canvas's private
// field. Fyne rounds again at every size event, but lays the content out before it
// paints. If a later Fyne has no such field, its own scale stays.
func (p *Phone) KeepTrueScale(size fyne.Size) fyne.Size {
	scale, known := p.trueScale()
	if !known {
		return size
	}
	canvas := p.window.Canvas()
	if canvas.Scale() != scale {
		setScale(canvas, scale)
	}
	// Fyne may have taken off the status bar's height at its own scale.
	at, size := canvas.InteractiveArea()
	canvas.Content().Move(at)
	canvas.Content().Resize(size)
	return size
}

func (p *Phone) trueScale() (scale float32, known bool) {
	e, ok := p.bridge.last(eventSettings)
	if !ok || e.dpi() <= 0 {
		return 0, false
	}
	return float32(e.dpi()) / dpiOfScaleOne, true
}

// scaledPainter is Fyne's painter, which keeps a copy of the canvas's scale.
type scaledPainter interface{ SetFrameBufferScale(float32) }

func setScale(canvas fyne.Canvas, scale float32) {
	value := reflect.ValueOf(canvas)
	field := reflect.Indirect(value).FieldByName("scale")
	getPainter := value.MethodByName("Painter")
	if field.Kind() != reflect.Float32 || !getPainter.IsValid() {
		return
	}
	if painter, ok := reflect.TypeAssert[scaledPainter](getPainter.Call(nil)[0]); ok {
		*(*float32)(field.Addr().UnsafePointer()) = scale
		painter.SetFrameBufferScale(1)
	}
}
