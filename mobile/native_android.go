package mobile

// #cgo LDFLAGS: -landroid
// #include <stdlib.h>
// #include "native_android.h"
import "C"

import (
	"errors"
	"os"
	"syscall"
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

func thisSystem() System { return Android }

// startNative has nothing to do: Android calls sixtyfour_onCreate before main.
func startNative() {}

func newFilePickers(fyne.Window) filePickers { return documentPickers{nativeBridge, openAddress} }

// inJava calls a C function on a thread that may wait. The function returns the text
// of an exception, or nil.
func inJava(call func(env *C.JNIEnv, activity C.jobject) *C.char) error {
	return driver.RunNative(func(context any) error {
		android := context.(*driver.AndroidContext)
		cause := call((*C.JNIEnv)(unsafe.Pointer(android.Env)), C.jobject(android.Ctx))
		if cause == nil {
			return nil
		}
		defer C.free(unsafe.Pointer(cause))
		return errors.New(C.GoString(cause))
	})
}

func openAddress(address, mode string) (*document, error) {
	cAddress, cMode := C.CString(address), C.CString(mode)
	defer C.free(unsafe.Pointer(cAddress))
	defer C.free(unsafe.Pointer(cMode))
	var opened C.struct_document
	err := inJava(func(env *C.JNIEnv, activity C.jobject) *C.char {
		return C.sixtyfour_open_document(env, activity, cAddress, cMode, &opened)
	})
	if err != nil {
		return nil, err
	}
	release := func() error {
		return inJava(func(env *C.JNIEnv, _ C.jobject) *C.char { return C.sixtyfour_close_document(env, &opened) })
	}
	fd, err := syscall.Dup(int(opened.fd)) // Java closes its own
	if err != nil {
		return nil, errors.Join(err, release())
	}
	return &document{File: os.NewFile(uintptr(fd), "document"), release: release}, nil
}
