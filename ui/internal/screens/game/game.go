// Package game has the screen for playing a live game. Its model is [play.Controller].
package game

import (
	"context"

	"sixtyfour/internal/illegal"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the game screen needs, and where it can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Boards    *boardview.Boards
	Share     *share.Sharer
	Games     *play.Games
	Ratings   *ratings.Ratings
	Books     books.Editor
	KeepAwake func(bool)

	// These replace the game screen.
	Begin          func(play.SavedGame)
	Replay, Review func(recordings.Recording)
}

// view draws what the controller publishes, and forwards touches to it.
type view struct {
	Deps
	game   *play.Controller
	now    play.View
	warned [2]bool // of low time, by colour
	// isBeginner is by colour, and refusal is why the last illegal try was not a move.
	isBeginner [2]bool
	refusal    illegal.Reason

	layout *boardview.GameLayout
	title  *boardview.Title
	bar    actionBar
	result *result
	cover  widgets.Object
	codes  *cards.Codes
	ticker *jobs.Timer
	// waiting is a sheet that closes by itself when the offer or the connection changes.
	waiting *nav.Sheet
}

// New returns the screen for a new or a resumed game.
func New(d Deps, saved play.SavedGame) (*nav.Screen, error) {
	v := &view{Deps: d, ticker: d.Nav.Jobs.NewTimer(d.Nav.Clock)}
	game, err := d.Games.Control(saved, d.Nav.Jobs, play.ControllerOptions{
		ConfirmMoves: d.User.Settings.ConfirmMoves,
		NewGameName:  func() string { return format.GameName(d.Nav.Clock.Now()) },
		ColorNames:   [2]string{format.Side(rules.White), format.Side(rules.Black)},
		OnChange:     v.update,
		OnEvents:     v.log,
	})
	if err != nil {
		return nil, err
	}
	v.game, v.now = game, game.View()
	v.build()
	return &nav.Screen{
		View:         v.layout.View,
		OnShow:       v.show,
		OnClose:      v.close,
		OnBack:       v.layout.Board.Interrupt,
		OnBackground: v.setBackground,
	}, nil
}

func (v *view) build() {
	chessboard := v.Boards.NewWithInput(boardview.MoveInput{
		Position:  func() *rules.Position { return v.now.Game.Position() },
		OnMove:    v.game.Move,
		OnRefused: v.refuse,
		OnPremove: func(m board.Move) { v.game.SetPremove(play.Premove(m)) },
	})
	chessboard.OnStep = v.game.Step
	chessboard.OnTouch = v.game.CancelMove
	v.title = boardview.NewTitle()
	v.cover, v.result = v.pauseCover(), newResult()
	v.codes = cards.NewCodes(v.Share.Copy, v.Nav.View.Refresh)
	v.layout = boardview.NewGameLayout(v.Boards.Pieces, chessboard, boardview.GameParts{
		Back:   v.Nav.Pop,
		Title:  v.title.View,
		Action: widgets.IconButton(widgets.GlyphFlip, tr.T("board.flip"), v.game.Flip),
		Bar:    v.newActionBar(),
		Cover:  v.cover,
		Above:  v.result.above,
		Below:  v.result.below,
		OnPly:  v.game.LookAt,
	})
	for side, seat := range v.now.Seats {
		player := v.layout.Players[side]
		facesComputer := v.now.Seats[rules.Color(side).Other()].Kind() == play.Computer
		switch account := v.User.Account; {
		case seat.Character != "":
			player.SetPicture(cards.Portrait(v.Boards.Pieces, seat.Character, boardview.PictureSize))
		case seat.Kind() == play.Computer:
			player.Badge = rules.Knight
		case facesComputer && !account.IsGuest(): // between friends, the kings say who has which colour
			player.SetPicture(cards.PictureOf(v.Boards.Pieces, account, boardview.PictureSize))
		}
	}
}

func (v *view) show(ctx context.Context) {
	v.game.Connect()
	v.announceSeat()
	v.render()
	v.loadFigures()
	v.findBeginners(ctx)
}

func (v *view) setBackground(background bool) {
	v.layout.Board.Interrupt()
	v.game.SetBackground(background)
}

func (v *view) close() {
	v.ticker.Stop()
	v.KeepAwake(false)
	v.game.Close()
}

func (v *view) update(next play.View, events []play.Event) {
	before := v.now
	v.now = next
	v.sound(events)
	v.announce(events)
	if next.Flipped != before.Flipped {
		v.Nav.Reader.Say(boardview.SpokenSides(next.BlackAtBottom()))
	}
	v.render()
	v.loadFigures()
	v.updateSheet(&before)
}

// updateSheet opens or closes whichever sheet a change calls for.
func (v *view) updateSheet(before *play.View) {
	s := &v.now
	hasEnded := s.Over() && !before.Over()
	switch {
	case hasEnded && v.Nav.Typing(): // what is being typed is not lost
	case hasEnded, s.Recording.ID != before.Recording.ID: // or a rematch has begun
		v.Nav.CloseSheet()
	case s.Allowed.Answer != before.Allowed.Answer && s.Allowed.Answer.Kind != "":
		v.showOffer(s.Allowed.Answer)
	case s.PendingOffer != before.PendingOffer || s.Disconnected != before.Disconnected:
		v.waiting.Close()
	}
}

func (v *view) log(s *play.Snapshot, events []play.Event) {
	if v.User.Settings.EventLog {
		log, now := v.User.Log(), v.Nav.Clock.Now()
		v.Nav.Jobs.Save(func() error { return log.Append(now, s, events) }, nil) // on a full disk, the game itself says so
	}
}
