package study

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/mobile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// guessingSwitch is the menu's item.
func (v *view) guessingSwitch() widgets.Object {
	on := v.now.Mode == analysis.Guessing
	item := widgets.MenuSwitch(widgets.GlyphEyeShut, tr.T("study.guess"), &on, v.Nav.Closing(func() {
		if on {
			v.startGuessing()
		} else {
			v.leaveMode()
		}
	}))
	item.Hidden = v.now.MainLine.Plies() == 0
	return item
}

// startGuessing begins at the cursor, or at the start if no move is left there.
func (v *view) startGuessing() {
	if v.now.AtEnd() {
		v.session.Seek(0)
	}
	v.session.SetMode(analysis.Guessing)
}

// play makes a finger's move, which may be a guess.
func (v *view) play(m rules.Move) {
	v.session.Play(m)
	if guess := v.now.Guess; guess.Last != nil && guess.LastRight {
		v.Boards.Cue(mobile.MoveCue)
	}
}

// stepByBoard follows a tap on a half of the board. One that misses a piece must not give the next move away.
func (v *view) stepByBoard(by int) {
	if v.now.Mode != analysis.Guessing {
		v.session.Step(by)
	}
}

// guessingRow takes the place of the tabs, and has the count.
func (v *view) guessingRow() widgets.Object {
	title := tr.T("study.guess")
	if guess := v.now.Guess; guess.Tried > 0 {
		title = tr.T("study.guesses_right", tr.Number(guess.Right), tr.Number(guess.Tried))
	}
	return v.modeRow(widgets.NewText(title, widgets.Label.Wrapped(2).Shrinking()))
}

// guessAnswer says whether the last guess was right, or asks for one.
func guessAnswer(s *analysis.Snapshot) widgets.Object {
	say := func(text string, color widgets.ColorRole) widgets.Object {
		return widgets.NewText(text, widgets.Strong.In(color).Centered().Wrapped(2).Shrinking()).SetLive(true)
	}
	switch move := recordings.MoveText(s.Guess.Last, true); {
	case s.Guess.Last != nil && !s.Guess.LastRight:
		return say(tr.T("study.guess_wrong", move), widgets.Danger)
	case s.Guess.Last != nil && s.AtEnd():
		return say(tr.T("study.last_guess_right", move), widgets.Success)
	case s.Guess.Last != nil:
		return say(tr.T("study.guess_right", move), widgets.Success)
	case s.AtEnd():
		return say(tr.T("study.nothing_to_guess"), widgets.Foreground)
	case s.Game().Position().Turn() == rules.White:
		return say(tr.T("study.guess_white"), widgets.Foreground)
	default:
		return say(tr.T("study.guess_black"), widgets.Foreground)
	}
}
