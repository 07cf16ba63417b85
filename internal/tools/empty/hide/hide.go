// Package hide gives the phone simulation the background that it lacks, for `make measure`.
package hide

import (
	"reflect"

	"fyne.io/fyne/v2"
)

// Window takes away the driver's drawing context for good, as Android and iOS have it do
// while an app is out of sight. Call it on the UI goroutine.
func Window(app fyne.App) {
	context := reflect.ValueOf(app.Driver()).Elem().FieldByName("glctx")
	reflect.NewAt(context.Type(), context.Addr().UnsafePointer()).Elem().SetZero()
}
