package game

import (
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// try plays a finger's move, or says why not. It takes more than the targets
// on the board: a king dragged onto its rook castles too.
func (v *view) try(m board.Move) {
	position := v.now.Game.Position()
	if v.now.OtherToMove() {
		if v.moves().Targets[m.From].Has(m.To) {
			v.premove = &m
		}
		v.draw()
		return
	}
	if move, err := boardview.Resolve(position, m); err == nil {
		v.play(move)
		return
	}
	if v.remark = boardview.Refusal(position.Obstacle(m.From, m.To)); v.remark == "" {
		v.env.Reader.Say(tr.T("It cannot go there"))
	}
	v.drawNotice()
}

func (v *view) play(move rules.Move) {
	if !v.env.Settings.ConfirmMoves {
		v.move(v.now.Revision, move)
		return
	}
	v.unconfirmed, _ = v.now.Game.Play(move)
	v.draw()
}

func (v *view) confirm() {
	if v.unconfirmed != nil {
		v.move(v.now.Revision, v.unconfirmed.LastMove())
	}
}

// dropWaitingMove takes back a premove, or a move that is not confirmed.
func (v *view) dropWaitingMove() {
	if v.premove != nil || v.unconfirmed != nil {
		v.premove, v.unconfirmed = nil, nil
		v.draw()
	}
}

// playPremove plays the waiting move if the other side has just answered the
// position that it was made in, and it is legal now. Otherwise it lapses.
func (v *view) playPremove(madeIn *rules.Game) {
	if v.premove != nil && v.now.Game.Before() == madeIn {
		if move, err := boardview.Resolve(v.now.Game.Position(), *v.premove); err == nil {
			defer v.play(move)
		}
	}
	v.premove = nil
}

func (v *view) mayMove() bool {
	return !v.now.Over() && !v.now.Paused && !v.now.Disconnected && !v.now.OtherToMove()
}

// askMove takes a move in any spelling that an import would.
func (v *view) askMove() {
	field, revision := widgets.NewField(tr.T("A move, such as e4, Nf3 or g1f3"), ""), v.now.Revision
	submit := func() {
		move, err := pgn.ParseMove(v.now.Game.Position(), field.Text)
		if err != nil {
			field.SetProblem(screen.Advice(err))
			return
		}
		v.env.CloseSheet()
		v.move(revision, move)
	}
	field.OnSubmitted = func(string) { submit() }
	v.env.ShowSheet(tr.T("Type a move"), field.View, widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), v.env.CloseSheet), widgets.Primary(tr.T("Move|a button: make the typed move"), submit)))
	v.env.Focus(field)
}
