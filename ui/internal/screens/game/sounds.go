package game

import (
	"slices"

	"sixtyfour/internal/play"
	"sixtyfour/mobile"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/tr"
)

func happened(events []play.Event, kind play.EventKind) bool {
	return slices.ContainsFunc(events, func(e play.Event) bool { return e.Kind == kind })
}

// sound gives the one cue that matters most of what has just happened.
func (v *view) sound(events []play.Event) {
	switch {
	case happened(events, play.GameEnded):
		v.Boards.Cue(mobile.EndCue)
	case happened(events, play.Warned):
		v.Boards.Cue(mobile.LowTimeCue) // the one cue that asks for attention
	case !happened(events, play.MoveMade):
	case v.now.Game.Position().InCheck():
		v.Boards.Cue(mobile.CheckCue)
	case happened(events, play.PieceCaptured):
		v.Boards.Cue(mobile.CaptureCue)
	default:
		v.Boards.Cue(mobile.MoveCue)
	}
}

// warnOfLowTime warns a person at this phone each time their clock falls to the last seconds.
func (v *view) warnOfLowTime() {
	s := &v.now
	low := s.Remaining(s.Turn(), v.Nav.Clock.Now()) <= boardview.LowTime
	if s.Running() && !s.OtherToMove() {
		if low && !v.warned[s.Turn()] {
			v.Boards.Cue(mobile.LowTimeCue)
			v.Nav.Reader.Say(tr.T("speech.time_nearly_up"))
		}
		v.warned[s.Turn()] = low
	}
}
