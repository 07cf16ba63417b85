package analysis

import (
	"slices"
	"time"
)

// speeds are autoplay's rates in moves a second, in the order that [Session.NextSpeed] goes through them.
var speeds = []float64{1, 2, 4, 0.5}

// ToggleAutoplay starts or stops playing through the cursor's line. At its end it starts from the beginning.
func (s *Session) ToggleAutoplay() {
	switch {
	case s.now.Playing:
		s.StopAutoplay()
	case s.cursor.AtEnd():
		s.playFrom(0)
	default:
		s.playFrom(s.cursor.Ply() + 1)
	}
}

// StopAutoplay leaves the cursor where it is.
func (s *Session) StopAutoplay() { s.moved() }

// NextSpeed changes autoplay's speed.
func (s *Session) NextSpeed() {
	s.now.Speed = speeds[(slices.Index(speeds, s.now.Speed)+1)%len(speeds)]
	if s.now.Playing {
		s.playFrom(s.cursor.Ply())
	} else {
		s.changed()
	}
}

func (s *Session) playFrom(ply int) {
	s.cursor.Seek(ply)
	s.now.Playing = !s.cursor.AtEnd()
	if s.now.Playing {
		gap := time.Duration(float64(time.Second) / s.now.Speed)
		s.autoplay.Set(gap, func() { s.playFrom(s.cursor.Ply() + 1) })
	}
	s.changed()
}

func (s *Session) cancelAutoplay() {
	s.now.Playing = false
	s.autoplay.Stop()
}
