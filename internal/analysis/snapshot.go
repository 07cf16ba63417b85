package analysis

import (
	"strings"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// Snapshot is a session at one moment. Its nodes are the session's own: read them, and change none.
type Snapshot struct {
	Recording recordings.Recording
	// At is the cursor's node, and Outcome how the game ended there, if it did.
	At       *recordings.Node
	Outcome  rules.Outcome
	MainLine *rules.Game
	// MovesVersion changes whenever the tree of moves or one of its notes does.
	MovesVersion int
	Mode         Mode
	Flipped      bool
	// Remark says why a move is illegal. It may be nil.
	Remark     *i18n.Phrase
	CanPromote bool
	CanUndo    bool
	// Playing is set during autoplay, whose Speed is in moves a second.
	Playing bool
	Speed   float64
	Engine  EngineState
	Review  ReviewState
	Guess   GuessState
}

// Game returns the game up to the cursor.
func (s *Snapshot) Game() *rules.Game { return s.At.Game }

// AtStart reports whether the cursor is before the first move.
func (s *Snapshot) AtStart() bool { return s.At.Parent() == nil }

// AtEnd reports whether the cursor's line has no further move.
func (s *Snapshot) AtEnd() bool { return len(s.At.Children()) == 0 }

// InSideLine reports whether the cursor has left the main line.
func (s *Snapshot) InSideLine() bool { return s.At.Branch() != nil }

// CanCut reports whether the moves from the cursor on may be deleted. Those that were played may not.
func (s *Snapshot) CanCut() bool {
	return !s.AtStart() && s.At.Kept() && (s.InSideLine() || !s.Recording.WasPlayed())
}

// ShowsOutcome reports whether the game, or the cursor's line, ends at the cursor.
func (s *Snapshot) ShowsOutcome() bool {
	lastPlayed := !s.InSideLine() && s.Game().Plies() == len(s.Recording.Moves)
	return s.Outcome.Over() && (s.AtEnd() || lastPlayed && s.Outcome == s.Recording.Outcome)
}

// Comment returns what a person has written about the cursor's move.
func (s *Snapshot) Comment() string {
	prose, _ := pgn.SplitComment(wholeComment(s.At))
	return strings.TrimSpace(prose)
}

// WhiteChance returns White's chance of winning from 0 to 1, if anything is known of it.
func (s *Snapshot) WhiteChance() (chance float64, known bool) {
	game := s.Game()
	switch outcome := game.Outcome(); {
	case outcome.Result == rules.WhiteWins:
		return 1, true
	case outcome.Result == rules.BlackWins:
		return 0, true
	case len(s.Engine.Lines) > 0:
		return s.Engine.Lines[0].Score.For(game.Position().Turn()).Chance() / 100, true
	case s.IsReviewed():
		return s.Review.Chance(game) / 100, true
	default:
		return 0.5, outcome.Over()
	}
}

// Clock returns a side's time at the cursor, if the recording has readings.
func (s *Snapshot) Clock(side rules.Color) (left time.Duration, known bool) {
	for n := s.At; n.Parent() != nil && left == 0; n = n.Parent() {
		if n.Parent().Game.Position().Turn() == side {
			left = n.Move.Clock
		}
	}
	if r := &s.Recording; left == 0 && len(r.Moves) > 0 && r.Moves[0].Clock > 0 {
		left = r.TimeControl.Base
	}
	if winner, won := s.Outcome.Winner(); won && winner != side && s.Outcome.Reason == rules.Timeout {
		return 0, left > 0
	}
	return left, left > 0
}

// Signs returns a move's annotation signs, such as "?!" or "! ±".
func Signs(n *recordings.Node) (text string) {
	for _, nag := range n.Move.NAGs {
		if isOfPosition := nag > recordings.Inaccuracy; isOfPosition && nag.Sign() != "" {
			text += " "
		}
		text += nag.Sign()
	}
	return text
}
