// Package analysis is the model of the study board: a cursor over a recording, edits that can be
// undone, drawing, guessing, autoplay, the engine's lines and the review.
package analysis

import (
	"context"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Options is what a session needs. The functions are called on the UI goroutine.
type Options struct {
	Queue  *jobs.Queue
	Clock  clockwork.Clock
	Engine engine.Searcher
	// ReviewEngines makes the engines for one review.
	ReviewEngines func() []review.Engine
	Library       *library.Library
	Exercises     *mistakes.Exercises
	// Account is the player, who appears in games as PlayerName.
	Account    accounts.Account
	PlayerName string
	// StartReview has the game reviewed at once.
	StartReview bool
	// StartPly is where in the main line the cursor begins.
	StartPly int

	OnChange func(Snapshot)
	// OnError is told what could not be saved, and why.
	OnError func(what *i18n.Phrase, err error)
	// OnChangedLater is told when an undo has changed the library after the session's end.
	OnChangedLater func()
}

// Session is one recording being studied. It belongs to the UI goroutine.
type Session struct {
	ctx     context.Context
	options Options
	cursor  *recordings.Playback
	now     Snapshot
	visible bool
	unsaved bool // the last save failed, so the library has older moves

	changes       []*change // the undo stack
	hasTriedMoves bool

	guessedAt map[*recordings.Node]bool // the positions that have had their first guess

	autoplay  *jobs.Timer
	search    jobs.Latest
	searched  *rules.Game // what the running or finished search is of
	reviewJob jobs.Latest
	reviewing bool // the review is being loaded or worked on
	dropped   droppedReviews
}

// New returns a session at a recording's start. It does no work until it is visible, and its work ends
// with ctx. A recording that is not in the library is put there by its first change.
func New(ctx context.Context, r recordings.Recording, options Options) (*Session, error) {
	cursor, err := recordings.NewPlayback(&r)
	if err != nil {
		return nil, err
	}
	cursor.Seek(options.StartPly)
	s := &Session{ctx: ctx, options: options, cursor: cursor, autoplay: options.Queue.NewTimer(options.Clock)}
	s.dropped = droppedReviews{}
	s.now.Recording = r
	if r.Black != "" && r.Black == options.PlayerName {
		s.turnTo(rules.Black)
	} else {
		s.turnTo(rules.White)
	}
	s.now.Speed = speeds[0]
	s.now.Review.Wanted = options.StartReview
	return s, nil
}

// NewBoard returns the recording of an analysis board, which has a position but no players or moves.
func NewBoard(name string, start *rules.Position, date time.Time) recordings.Recording {
	r := recordings.Recording{ID: recordings.NewID(), Name: name, Date: date}
	if fen := start.FEN(); fen != rules.StartFEN {
		r.Start = fen
	}
	return r
}

// BoardWith is [NewBoard] with a line of play on it, seen from one side.
func BoardWith(name string, line *rules.Game, side rules.Color, date time.Time) recordings.Recording {
	history := line.History()
	r := NewBoard(name, history[0].Position(), date)
	for _, game := range history[1:] {
		r.Moves = append(r.Moves, recordings.Move{Text: game.Before().Position().Coordinates(game.LastMove())})
	}
	r.SetTag("Orientation", [2]string{"white", "black"}[side])
	return r
}

// SetVisible stops all that would go on by itself while the board is out of sight, or takes it up again.
func (s *Session) SetVisible(visible bool) {
	s.visible = visible
	if !visible {
		s.cancelAutoplay()
		s.reviewJob.Cancel()
	}
	s.changed()
}

// changed starts whatever work the new state calls for, and publishes it.
func (s *Session) changed() {
	s.dropTriedMoves()
	s.loadReview()
	s.continueReview()
	s.searchAtCursor()
	at := s.cursor.At()
	s.now.At = at
	s.now.Outcome = s.cursor.Outcome(at)
	s.now.CanPromote = s.cursor.CanPromote()
	s.now.CanUndo = s.lastChange() != nil
	s.options.OnChange(s.now)
}

// moved follows every step by hand, which ends autoplay.
func (s *Session) moved() {
	s.now.Remark, s.now.Guess.Last = nil, nil
	s.cancelAutoplay()
	s.changed()
}

// Go moves the cursor to a node.
func (s *Session) Go(n *recordings.Node) {
	s.cursor.Go(n)
	s.moved()
}

// Seek moves the cursor along its line to a ply, or to the nearest end.
func (s *Session) Seek(ply int) {
	s.cursor.Seek(ply)
	s.moved()
}

// Step moves the cursor by some plies.
func (s *Session) Step(by int) { s.Seek(s.cursor.Ply() + by) }

// SeekMainLine moves the cursor to a ply of the main line.
func (s *Session) SeekMainLine(ply int) {
	s.cursor.Go(s.cursor.Root())
	s.Seek(min(ply, s.now.MainLine.Plies()))
}

// TryInstead shows a line in place of the last move, and stands after its first move. The line is saved only if
// the player changes it. Otherwise it goes when the cursor leaves it.
func (s *Session) TryInstead(line []*rules.Game) {
	ply := s.cursor.Ply()
	s.cursor.Seek(ply - 1)
	for _, game := range line {
		if s.cursor.Play(game.LastMove()) != nil {
			break
		}
	}
	s.cursor.Seek(ply)
	s.showTriedMoves()
}

// Try makes a legal move. A new one is not saved, and goes as those of [Session.TryInstead] do.
func (s *Session) Try(m rules.Move) {
	if s.cursor.Play(m) == nil {
		s.showTriedMoves()
	}
}

// showTriedMoves follows the adding of moves that are not saved.
func (s *Session) showTriedMoves() {
	s.hasTriedMoves = true
	s.now.MovesVersion++
	s.moved()
}

// dropTriedMoves removes the moves that are not saved, once the cursor has left them.
func (s *Session) dropTriedMoves() {
	if s.hasTriedMoves && s.cursor.At().Kept() {
		s.cursor.DropTried()
		s.hasTriedMoves = false
		s.now.MovesVersion++
	}
}

// Refuse says why a move is illegal, until the next step. The reason may be nil.
func (s *Session) Refuse(reason *i18n.Phrase) {
	s.now.Remark = reason
	s.changed()
}

// turnTo puts the player's side at the bottom, unless the recording's Orientation tag names a side.
func (s *Session) turnTo(own rules.Color) {
	switch strings.ToLower(s.now.Recording.Tag("Orientation")) {
	case "white":
		s.now.Flipped = false
	case "black":
		s.now.Flipped = true
	default:
		s.now.Flipped = own == rules.Black
	}
}

// Flip turns the board round.
func (s *Session) Flip() {
	s.now.Flipped = !s.now.Flipped
	s.changed()
}
