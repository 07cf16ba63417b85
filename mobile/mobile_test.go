package mobile

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"testing"
)

func TestSoundsAreShortDistinctAndDoNotClick(t *testing.T) {
	heard := map[[32]byte]bool{}
	for c := range Cue(cues) {
		samples, file := c.samples(), c.wave()
		peak, last := max(slices.Max(samples), -slices.Min(samples)), samples[len(samples)-1]
		if len(samples) > 3*sampleRate/2 || peak < 8000 || peak > 30000 || samples[0] != 0 || max(last, -last) > 50 {
			t.Errorf("cue %d: %d samples, peak %d, ending at %d", c, len(samples), peak, last)
		}
		statedSize := int(binary.LittleEndian.Uint32(file[4:]))
		if string(file[36:40]) != "data" || statedSize != len(file)-8 || heard[sha256.Sum256(file)] {
			t.Errorf("cue %d is no WAV file of its own", c)
		}
		heard[sha256.Sum256(file)] = true
	}
}
