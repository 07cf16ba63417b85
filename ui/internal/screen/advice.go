package screen

import (
	"errors"
	"io/fs"
	"math"
	"strings"
	"syscall"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/internal/messages"
	"sixtyfour/internal/store"
	"sixtyfour/mobile"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/say"
)

// Advice says what went wrong and what to do next.
func Advice(err error) string {
	if game, ok := errors.AsType[*pgn.GameError](err); ok {
		where := say.T("Game {1}, line {2}", say.Number(game.Game), say.Number(game.Line))
		if game.MoveNumber > 0 {
			where = say.T("{1}, move {2}", where, say.Number(game.MoveNumber))
		}
		return where + ": " + Advice(game.Err)
	}
	if variant, ok := errors.AsType[*pgn.VariantError](err); ok {
		return say.T("The variant “{1}” is not supported.", Short(variant.Name))
	}
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		return map[error]string{
			rules.ErrMalformed: say.T("“{1}” cannot be read as a move.", Short(move.Text)),
			rules.ErrIllegal:   say.T("“{1}” is not a legal move here.", Short(move.Text)),
			rules.ErrAmbiguous: say.T("“{1}” could mean several moves: {2}.", Short(move.Text), strings.Join(move.Choices, ", ")),
		}[move.Kind]
	}
	if phrase, ok := errors.AsType[*messages.Phrase](err); ok {
		return say.Phrase(phrase)
	}
	if wait, ok := errors.AsType[*accounts.WaitError](err); ok {
		if seconds := int(math.Ceil(wait.Wait.Seconds())); seconds < 100 {
			return say.N("Too many wrong tries. Try again in {n} seconds.", seconds)
		}
		return say.N("Too many wrong tries. Try again in {n} minutes.", int(math.Ceil(wait.Wait.Minutes())))
	}
	if impossible, ok := errors.AsType[*rules.SetupError](err); ok {
		return faults(impossible)
	}
	for _, known := range knownErrors() {
		if errors.Is(err, known.err) {
			return known.advice
		}
	}
	return say.T("Try again. The cause: {1}.", err.Error())
}

type knownError struct {
	err    error
	advice string
}

func knownErrors() []knownError {
	full := say.T("This device is nearly out of space. Free at least 100 MB.")
	return []knownError{
		{library.ErrNameEmpty, say.T("Type a name.")},
		{library.ErrNameLong, say.N("Shorten it to {n} characters.", library.MaxName)},
		{library.ErrCommentLong, say.T("That is too long for one comment.")},
		{store.ErrTooLarge, say.T("A game with its notes can take 1 MB at most.")},
		{errLongText, say.T("That is too much to pass on as text. Save it as a file.")},
		{rules.ErrMalformed, say.T("A position must be in FEN, such as 4k3/8/8/8/8/8/8/4K2R w K -")},
		{pgn.ErrNoGames, say.T("No chess games were found in it. Games must be text, in PGN or as a list of moves.")},
		{pgn.ErrPacked, say.T("That is a document, a damaged archive, or one without a PGN file. PGN opens as text, or packed as zip, gz or zst.")},
		{pgn.ErrLargeZip, say.T("A zip file may take {1} MB at most. Unpack it first.", say.Number(pgn.MaxZip>>20))},
		{pgn.ErrLargeArchive, say.T("An archive may unpack to {1} MB at most.", say.Number(pgn.MaxUnpacked>>20))},
		{pgn.ErrCastlingRight, say.T("A castling right lacks its king or rook.")},
		{pgn.ErrEnPassantRight, say.T("No pawn can have just passed the en passant square.")},
		{pgn.ErrLost, say.T("The rest of the file is not PGN.")},
		{pgn.ErrTag, say.T("A tag is not closed.")},
		{pgn.ErrOpenComment, say.T("A comment is not closed.")},
		{pgn.ErrLongComment, say.T("A comment is too long, or not closed.")},
		{pgn.ErrBrackets, say.T("A side line’s brackets do not match.")},
		{pgn.ErrStart, say.T("The moves do not begin at move 1, and no position is given.")},
		{pgn.ErrNumber, say.T("The move has another number here. Is one missing, or out of order?")},
		{pgn.ErrLanguage, say.T("The piece letters give different games in different languages.")},
		{pgn.ErrDepth, say.T("Side lines are nested too deeply.")},
		{pgn.ErrLongTags, say.T("There are too many tags, or one is too long.")},
		{pgn.ErrLongGame, say.T("The game is too long.")},
		{accounts.ErrLoginEmpty, say.T("Type an e-mail address or a user name.")},
		{accounts.ErrLoginLong, say.N("Shorten it to {n} characters.", accounts.MaxLogin)},
		{accounts.ErrLoginForm, say.T("An address looks like name@example.com. A user name has no @.")},
		{accounts.ErrLoginTaken, say.T("This phone already has an account with that address or user name.")},
		{accounts.ErrNameTaken, say.T("Another account on this phone has that name.")},
		{accounts.ErrUnknownLogin, say.T("This phone has no account with that address or user name.")},
		{accounts.ErrPasswordShort, say.N("Use at least {n} characters.", accounts.MinPassword)},
		{accounts.ErrPasswordLong, say.N("Shorten it to {n} characters.", accounts.MaxPassword)},
		{accounts.ErrWrongPassword, say.T("That password is wrong.")},
		{accounts.ErrWrongCode, say.T("That is not this account’s recovery code.")},
		{store.ErrDiskFull, full},
		{syscall.ENOSPC, full},
		{store.ErrInUse, say.T("Sixty-Four is already running with these games. Close the other copy and try again.")},
		{store.ErrNewer, say.T("These games were saved by a newer version of Sixty-Four, and have not been touched. Install that version to open them.")},
		{store.ErrNotBackup, say.T("That file is not a Sixty-Four backup.")},
		{store.ErrBadBackup, say.T("That backup is damaged or incomplete. Try another copy.")},
		{store.ErrNotFound, say.T("That game is no longer here.")},
		{store.ErrDamaged, say.T("The saved data is damaged. Nothing has been erased. A backup, restored in Settings, can bring it back.")},
		{mobile.ErrNotWritten, say.T("The file did not arrive whole. Check that there is room for it, or choose another place.")},
		{fs.ErrNotExist, say.T("That file is not there.")},
		{fs.ErrPermission, say.T("Sixty-Four is not allowed to use that file or folder.")},
	}
}

// faults says why a position cannot arise.
func faults(impossible *rules.SetupError) string {
	words := map[rules.Fault]string{
		rules.FaultValue:         say.T("A move counter is out of range."),
		rules.FaultMissingKing:   say.T("A side has no king."),
		rules.FaultExtraKing:     say.T("A side has more than one king."),
		rules.FaultPawnRank:      say.T("A pawn stands on the first or last rank."),
		rules.FaultMaterial:      say.T("A side has more pieces than promotions could explain."),
		rules.FaultOppositeCheck: say.T("The side that is not to move is in check."),
		rules.FaultCheckers:      say.T("No single move could have given these checks."),
		rules.FaultCastling:      say.T("A castling right lacks its king or rook."),
		rules.FaultEnPassant:     say.T("No pawn can have just passed the en passant square."),
	}
	var said []string
	for _, fault := range impossible.Faults {
		said = append(said, words[fault])
	}
	return strings.Join(said, " ")
}
