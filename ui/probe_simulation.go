//go:build probe

package ui

import (
	"fmt"
	"reflect"

	"fyne.io/fyne/v2"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/widgets"
)

// barHeight is that of the simulated status bar and navigation bar, in dp.
const barHeight = 24

// simulateAndroid gives the phone driver what it has on Android and lacks on X11: bars
// that the page must keep clear of.
//
// With the option fyne-bridge, it also does what Fyne's screen-reader bridge does there.
// After each frame that bridge lists the labels. If one has changed or moved, it makes all
// its views anew, Android lays them out, and Fyne takes that for a new size of the window.
func simulateAndroid(sh *shell, android *mobile.Simulation, paints *paintCounter) {
	driver := driverParts{reflect.ValueOf(sh.app.Driver()).Elem()}
	driver.events().RegisterFilter(func(event any) any {
		return withInsets(event, int64(barHeight*android.DPI()/160))
	})
	driver.events().Send(driver.field("currentSize")) // the first size came before the filter
	if !android.Has("fyne-bridge") {
		return
	}
	var before string
	paints.afterFrame = func() {
		var labels []byte
		for _, seen := range widgets.VisibleLabels(sh.window.Content()) {
			labels = fmt.Append(labels, seen.Label, seen.At, seen.Size)
		}
		if string(labels) != before {
			before = string(labels)
			driver.events().Send(driver.field("currentSize"))
		}
	}
}

// driverParts reaches into Fyne's phone driver, whose events are of private types.
type driverParts struct{ driver reflect.Value }

type eventQueue interface {
	Send(event any)
	RegisterFilter(func(event any) any)
}

func (d driverParts) field(name string) any {
	field := d.driver.FieldByName(name)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem().Interface()
}

func (d driverParts) events() eventQueue { return d.field("app").(eventQueue) }

func withInsets(event any, pixels int64) any {
	changed := reflect.New(reflect.TypeOf(event)).Elem()
	changed.Set(reflect.ValueOf(event))
	if changed.Kind() == reflect.Struct && changed.FieldByName("InsetTopPx").IsValid() {
		changed.FieldByName("InsetTopPx").SetInt(pixels)
		changed.FieldByName("InsetBottomPx").SetInt(pixels)
	}
	return changed.Interface()
}

type memoryClipboard struct{ text string }

var _ fyne.Clipboard = (*memoryClipboard)(nil)

func (c *memoryClipboard) Content() string        { return c.text }
func (c *memoryClipboard) SetContent(text string) { c.text = text }
