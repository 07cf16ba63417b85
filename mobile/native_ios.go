package mobile

/*
#cgo CFLAGS: -fobjc-arc
#cgo LDFLAGS: -framework UIKit -framework AVFoundation -framework CoreGraphics -framework UniformTypeIdentifiers

void sixtyfour_start(void);
*/
import "C"

import "fyne.io/fyne/v2"

func thisSystem() System { return IOS }

func startNative() { C.sixtyfour_start() }

func newFilePickers(fyne.Window) filePickers { return draftPickers{nativeBridge} }
