package play

import (
	"slices"
	"time"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// state is a live game's logic, with no goroutine, timer or store. Its slices
// are shared with published snapshots, so they are replaced and never written to.
type state struct {
	Snapshot
	outOfSight  bool
	appLeft     bool // see Games.SetAppLeft
	hostStopped bool // the host of a followed game says that its clocks stand still
	events      []Event
	finished    *SavedGame // the game that a rematch has just replaced
}

// apply runs one command at the given moment. The clock is stopped first and
// started again after, so a command sees exact readings and a fallen flag.
func (s *state) apply(now time.Time, command func(*state)) {
	wasOver := s.Over()
	if s.Running() {
		turn := s.Turn()
		s.Clocks[turn] = s.Remaining(turn, now)
		s.RunningSince = time.Time{}
		if s.Clocks[turn] == 0 && !s.Link.followed() {
			s.end(s.Game.Position().Forfeit(turn, rules.Timeout))
		}
	}
	command(s)
	if !wasOver || !s.Over() {
		s.Recording.Date = now.Round(0)
	}
	underWay := s.Recording.TimeControl.Timed() && s.Game.Plies() > 0 && !s.Over()
	held := s.Paused || s.unwatched() || s.Disconnected || s.hostStopped || s.Checked.After != nil
	if underWay && !held {
		s.RunningSince = now
	}
}

// unwatched reports whether the player at this phone is not looking at the game.
func (s *state) unwatched() bool { return s.outOfSight || s.appLeft }

func (s *state) move(revision Revision, m rules.Move) {
	if revision != s.Revision || s.Over() || s.Paused || s.Disconnected {
		return
	}
	if next, err := s.Game.Play(m); err == nil && !s.holdForCoach(next) {
		s.play(next)
	}
}

// play records a new move, which leads to next.
func (s *state) play(next *rules.Game) {
	recorded := recordings.Move{Text: s.Game.Position().Coordinates(next.LastMove())}
	if tc := s.Recording.TimeControl; tc.Timed() {
		recorded.Clock = s.Clocks[s.Turn()] + tc.Increment
		s.Clocks[s.Turn()] = recorded.Clock
	}
	s.Redo = nil
	s.advance(next, recorded)
}

// advance makes next, which is one move further, the game.
func (s *state) advance(next *rules.Game, recorded recordings.Move) {
	position, m := s.Game.Position(), next.LastMove()
	mover := position.Turn()
	s.events = append(s.events, Event{Kind: MoveMade, Color: mover, SAN: position.SAN(m)})
	if victim := position.Captured(m); victim != rules.NoPiece {
		s.events = append(s.events, Event{Kind: PieceCaptured, Color: mover, Piece: victim})
	}
	s.Recording.Moves = append(slices.Clip(s.Recording.Moves), recorded)
	// To move is to decline. But the computer answers after its move, so that offers cost it no time.
	if s.PendingOffer != (Offer{Draw, mover}) && s.Seats[mover].Kind() != Computer {
		s.PendingOffer = Offer{}
	}
	s.reach(next)
}

func (s *state) reach(game *rules.Game) {
	s.Game, s.Hint, s.Checked = game, Hint{}, Checked{}
	s.Revision++
	if outcome := game.Outcome(); outcome.Over() {
		s.end(outcome)
		return
	}
	s.events = append(s.events, Event{Kind: TurnChanged, Color: s.Turn()})
}

// undo takes back a person's last move, with the computer's reply if it has come.
func (s *state) undo() {
	if s.CanUndo() {
		for range s.undoPlies() {
			s.undoPly()
		}
	}
}

func (s *state) undoPly() {
	before, moves := s.Game.Before(), s.Recording.Moves
	position := before.Position()
	s.events = append(s.events, Event{Kind: MoveUndone, Color: position.Turn(), SAN: position.SAN(s.Game.LastMove())})
	s.Redo = append(slices.Clip(s.Redo), moves[len(moves)-1])
	s.Recording.Moves = moves[:len(moves)-1]
	s.Clocks = s.Recording.Clocks(before)
	s.Helped, s.PendingOffer = true, Offer{}
	s.reach(before)
}

func (s *state) redo() {
	s.redoPly()
	if s.ComputerToMove() {
		s.redoPly()
	}
}

func (s *state) redoPly() {
	if !s.CanRedo() {
		return
	}
	recorded := s.Redo[len(s.Redo)-1]
	next, err := s.Game.PlayText(recorded.Text)
	if err != nil {
		s.Redo = nil
		return
	}
	s.Redo = s.Redo[:len(s.Redo)-1]
	s.advance(next, recorded)
	s.Clocks = s.Recording.Clocks(next)
}

func (s *state) askHint() {
	if s.CanHint() {
		s.Hint.Step++
		s.Helped = true
	}
}

func (s *state) claimDraw() {
	if reason := s.Claim(); reason != rules.NoReason {
		s.end(rules.Drawn(reason))
	}
}

// end is final: a game that has ended is a recording, and takes no more moves.
func (s *state) end(outcome rules.Outcome) {
	if s.Over() {
		return
	}
	s.Recording.Outcome = outcome
	s.Redo, s.PendingOffer, s.Paused, s.Checked = nil, Offer{}, false, Checked{}
	s.events = append(s.events, Event{Kind: GameEnded})
}
