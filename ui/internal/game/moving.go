package game

import (
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/table"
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
	if move, err := table.Resolve(position, m); err == nil {
		v.play(move)
		return
	}
	if v.remark = table.Refusal(position.Obstacle(m.From, m.To)); v.remark == "" {
		v.env.Reader.Say(say.T("It cannot go there"))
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
		if move, err := table.Resolve(v.now.Game.Position(), *v.premove); err == nil {
			defer v.play(move)
		}
	}
	v.premove = nil
}

func (v *view) mayMove() bool {
	return !v.now.Over() && !v.now.Paused && !v.now.Away && !v.now.OtherToMove()
}

// askMove takes a move in any spelling that an import would.
func (v *view) askMove() {
	field, revision := kit.NewField(say.T("A move, such as e4, Nf3 or g1f3"), ""), v.now.Revision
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
	v.env.ShowSheet(say.T("Type a move"), field.View, kit.Even(8, kit.Secondary(say.T("Cancel"), v.env.CloseSheet), kit.Primary(say.T("Move|a button: make the typed move"), submit)))
	v.env.Focus(field)
}
