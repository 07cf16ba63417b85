package pgn

import (
	"errors"
	"fmt"
	"strconv"

	"sixtyfour/rules"
)

// The limits of one game.
const (
	MaxDepth   = 100     // side lines inside one another
	MaxComment = 100_000 // bytes
	MaxMoves   = 40_000  // of both sides, side lines included; the longest legal game has 17,697
	MaxTags    = 200
	MaxTag     = 4000    // bytes
	MaxText    = 4 << 20 // bytes, of a game and of whatever stands between two games
)

// The errors that end the reading of a file.
var (
	ErrNoGames = errors.New("the file holds no chess games")
	ErrPacked  = errors.New("the file is a document, or an archive that is damaged, " +
		"of another kind than zip, gz and zst, or without a .pgn file")
	ErrLargeZip     = fmt.Errorf("the zip file is larger than %d MB: unpack it first", MaxZip>>20)
	ErrLargeArchive = fmt.Errorf("the archive unpacks to more than %d MB", MaxUnpacked>>20)
	ErrLost         = fmt.Errorf("no game begins in %d MB of text", MaxText>>20)
)

// The causes of a [GameError], beside a [*VariantError] and the errors of [rules].
var (
	ErrTag         = errors.New("a tag is not closed")
	ErrOpenComment = errors.New("a comment is not closed")
	ErrBrackets    = errors.New("a side line's brackets do not match")
	ErrStart       = errors.New("the moves do not begin at move 1, and no position is given")
	ErrNumber      = errors.New("the move has another number here: is one missing, or out of order?")
	ErrLanguage    = errors.New("the piece letters give different games in different languages")
	ErrDepth       = fmt.Errorf("side lines are nested more than %d deep", MaxDepth)
	ErrLongComment = fmt.Errorf("a comment is not closed within %d bytes", MaxComment)
	ErrLongTags    = fmt.Errorf("there are more than %d tags, or one is longer than %d bytes", MaxTags, MaxTag)
	ErrLongGame    = fmt.Errorf("the game has more than %d moves, or %d MB of text", MaxMoves, MaxText>>20)
)

// The causes of a [Flaw] for which a game is never refused.
var (
	ErrCastlingRight  = errors.New("the FEN has a castling right that its board does not allow")
	ErrEnPassantRight = errors.New("the FEN has an en passant square that no pawn has passed")
)

// VariantError is a game of something other than chess or Chess960.
type VariantError struct{ Name string }

func (e *VariantError) Error() string {
	return fmt.Sprintf("the variant %.40q is not supported", e.Name)
}

// GameError is a game that could not be read.
type GameError struct {
	Game int // counted from 1
	Line int
	// MoveNumber and Turn say which move is at fault. The number is 0 if none is.
	MoveNumber int
	Turn       rules.Color
	Err        error
}

// Move returns "12." or "12...", or nothing if no move is at fault.
func (e *GameError) Move() string {
	if e.MoveNumber == 0 {
		return ""
	}
	return strconv.Itoa(e.MoveNumber) + dots(e.Turn)
}

// dots returns what follows a move number.
func dots(turn rules.Color) string {
	if turn == rules.White {
		return "."
	}
	return "..."
}

// errorAtMove blames the move that is to be played in a position.
func errorAtMove(line int, p *rules.Position, cause error) *GameError {
	return &GameError{Line: line, MoveNumber: p.MoveNumber(), Turn: p.Turn(), Err: cause}
}

func (e *GameError) Error() string {
	if e.MoveNumber == 0 {
		return fmt.Sprintf("game %d, line %d: %v", e.Game, e.Line, e.Err)
	}
	return fmt.Sprintf("game %d, line %d, move %d (%v): %v", e.Game, e.Line, e.MoveNumber, e.Turn, e.Err)
}

func (e *GameError) Unwrap() error { return e.Err }
