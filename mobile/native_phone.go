//go:build android || ios

package mobile

// #include "protocol.h"
import "C"

import (
	"path/filepath"
	"slices"
	_ "time/tzdata" // Go finds no list of zones on iOS, and an old one on Android
	"unsafe"

	"fyne.io/fyne/v2"
)

var nativeBridge = newBridge(func(r request) {
	numbers, data := (*C.int32_t)(unsafe.SliceData(r.numbers)), unsafe.Pointer(unsafe.SliceData(r.data))
	C.sixtyfour_post(C.int(r.kind), C.int(r.ticket), numbers, C.int(len(r.numbers)), data, C.int(len(r.data)))
})

//export sixtyfourEvent
func sixtyfourEvent(kind C.int, numbers *C.int32_t, count C.int, text *C.char, bytes C.int) {
	nativeBridge.handle(event{
		kind:    eventKind(kind),
		numbers: slices.Clone(unsafe.Slice((*int32)(numbers), count)),
		text:    C.GoStringN(text, bytes),
	})
}

func dataDir(app fyne.App) (string, error) {
	return filepath.Join(app.Storage().RootURI().Path(), "sixtyfour"), nil
}
