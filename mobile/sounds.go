package mobile

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// Cue is something that the player hears and feels.
type Cue int

// The cues.
const (
	MoveCue Cue = iota
	CaptureCue
	CheckCue
	LowTimeCue
	EndCue

	cues = iota
)

// sampleRate is that of most phones' mixers, which then need not convert.
const sampleRate = 48000

// soundLoader hands each cue to the native code when it is first needed.
type soundLoader [cues]sync.Once

func (l *soundLoader) load(b *bridge, c Cue) { l[c].Do(func() { b.post(c.loadRequest()) }) }

func (c Cue) loadRequest() request {
	return request{kind: requestLoadSound, numbers: []int32{int32(c)}, data: c.wave()}
}

// strike is a tone that starts at once and dies away. Times are in seconds.
type strike struct{ at, hertz, loudness, fade float64 }

// knock is wood on wood: a few short tones that are not in tune.
func knock(at, pitch float64) []strike {
	return []strike{{at, pitch, 0.42, 0.016}, {at, pitch * 2.3, 0.26, 0.009}, {at, pitch * 4.1, 0.16, 0.005}}
}

func bell(at, pitch, fade float64) []strike {
	return []strike{{at, pitch, 0.28, fade}, {at, 2 * pitch, 0.06, fade / 2}}
}

func (c Cue) strikes() []strike {
	switch c {
	case CaptureCue:
		return append(knock(0, 620), knock(0.055, 400)...)
	case CheckCue:
		return append(knock(0, 440), bell(0.05, 988, 0.07)...)
	case LowTimeCue:
		return append(bell(0, 1319, 0.035), bell(0.16, 1319, 0.035)...)
	case EndCue:
		return slices.Concat(bell(0, 523, 0.1), bell(0.12, 659, 0.1), bell(0.24, 784, 0.14))
	default:
		return knock(0, 440)
	}
}

// samples synthesises the cue as 16-bit mono.
func (c Cue) samples() []int16 {
	const attack, tail = 0.001, 7 // the tail is in fades
	strikes := c.strikes()
	length := 0.0
	for _, s := range strikes {
		length = max(length, s.at+tail*s.fade)
	}
	samples := make([]int16, int(length*sampleRate))
	for i := range samples {
		level := 0.0
		for _, s := range strikes {
			if t := float64(i)/sampleRate - s.at; t > 0 {
				level += s.loudness * min(t/attack, 1) * math.Exp(-t/s.fade) * math.Sin(2*math.Pi*s.hertz*t)
			}
		}
		samples[i] = int16(level * math.MaxInt16)
	}
	return samples
}

// wave returns the cue as a WAV file.
func (c Cue) wave() []byte {
	samples := c.samples()
	size := uint32(2 * len(samples))
	file := binary.LittleEndian.AppendUint32([]byte("RIFF"), 36+size)
	file = append(file, "WAVEfmt "...)
	// The header's length; PCM, one channel; samples and bytes a second; two bytes, 16 bits.
	format := []uint32{16, 1 | 1<<16, sampleRate, 2 * sampleRate, 2 | 16<<16}
	file, _ = binary.Append(file, binary.LittleEndian, format)
	file = append(file, "data"...)
	file = binary.LittleEndian.AppendUint32(file, size)
	file, _ = binary.Append(file, binary.LittleEndian, samples)
	return file
}
