package mobile

import (
	"errors"
	"unsafe"

	"golang.org/x/sys/windows"
)

var playSound = windows.NewLazySystemDLL("winmm.dll").NewProc("PlaySoundW")

func playWave(c Cue) error {
	const noDefault, fromMemory = 2, 4
	if err := playSound.Find(); err != nil {
		return err
	}
	wave := c.wave()
	if played, _, _ := playSound.Call(uintptr(unsafe.Pointer(&wave[0])), 0, noDefault|fromMemory); played == 0 {
		return errors.New("PlaySound failed")
	}
	return nil
}
