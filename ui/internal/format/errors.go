package format

import (
	"errors"
	"io/fs"
	"math"
	"strings"
	"syscall"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/mobile"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
)

// Error says what went wrong and what to do next.
func Error(err error) string {
	if game, ok := errors.AsType[*pgn.GameError](err); ok {
		where := tr.T("Game {1}, line {2}", tr.Number(game.Game), tr.Number(game.Line))
		if game.MoveNumber > 0 {
			where = tr.T("{1}, move {2}", where, tr.Number(game.MoveNumber))
		}
		return where + ": " + Error(game.Err)
	}
	if variant, ok := errors.AsType[*pgn.VariantError](err); ok {
		return tr.T("The variant “{1}” is not supported.", Short(variant.Name))
	}
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		return moveError(move)
	}
	if phrase, ok := errors.AsType[*i18n.Phrase](err); ok {
		return tr.Phrase(phrase)
	}
	if wait, ok := errors.AsType[*accounts.WaitError](err); ok {
		if seconds := int(math.Ceil(wait.Wait.Seconds())); seconds < 100 {
			return tr.N("Too many wrong tries. Try again in {n} seconds.", seconds)
		}
		return tr.N("Too many wrong tries. Try again in {n} minutes.", int(math.Ceil(wait.Wait.Minutes())))
	}
	if impossible, ok := errors.AsType[*rules.SetupError](err); ok {
		return faults(impossible)
	}
	for _, known := range knownErrors() {
		if errors.Is(err, known.err) {
			return known.advice
		}
	}
	return tr.T("Try again. The cause: {1}.", err.Error())
}

type knownError struct {
	err    error
	advice string
}

func knownErrors() []knownError {
	full := tr.T("This device is nearly out of space. Free at least 100 MB.")
	return []knownError{
		{profile.ErrNameEmpty, tr.T("Type a name.")},
		{profile.ErrNameLong, tr.N("Shorten it to {n} characters.", profile.MaxName)},
		{library.ErrCommentLong, tr.T("That is too long for one comment.")},
		{store.ErrTooLarge, tr.T("A game with its notes can take 1 MB at most.")},
		{rules.ErrMalformed, tr.T("A position must be in FEN, such as 4k3/8/8/8/8/8/8/4K2R w K -")},
		{pgn.ErrNoGames, tr.T("No chess games were found in it. Games must be text, in PGN or as a list of moves.")},
		{pgn.ErrPacked, tr.T("That is a document, a damaged archive, or one without a PGN file. PGN opens as text, or packed as zip, gz or zst.")},
		{pgn.ErrLargeZip, tr.T("A zip file may take {1} MB at most. Unpack it first.", tr.Number(pgn.MaxZip>>20))},
		{pgn.ErrLargeArchive, tr.T("An archive may unpack to {1} MB at most.", tr.Number(pgn.MaxUnpacked>>20))},
		{pgn.ErrCastlingRight, tr.T("A castling right lacks its king or rook.")},
		{pgn.ErrEnPassantRight, tr.T("No pawn can have just passed the en passant square.")},
		{pgn.ErrLost, tr.T("The rest of the file is not PGN.")},
		{pgn.ErrTag, tr.T("A tag is not closed.")},
		{pgn.ErrOpenComment, tr.T("A comment is not closed.")},
		{pgn.ErrLongComment, tr.T("A comment is too long, or not closed.")},
		{pgn.ErrBrackets, tr.T("A side line’s brackets do not match.")},
		{pgn.ErrStart, tr.T("The moves do not begin at move 1, and no position is given.")},
		{pgn.ErrNumber, tr.T("The move has another number here. Is one missing, or out of order?")},
		{pgn.ErrLanguage, tr.T("The piece letters give different games in different languages.")},
		{pgn.ErrDepth, tr.T("Side lines are nested too deeply.")},
		{pgn.ErrLongTags, tr.T("There are too many tags, or one is too long.")},
		{pgn.ErrLongGame, tr.T("The game is too long.")},
		{accounts.ErrLoginEmpty, tr.T("Type an e-mail address or a user name.")},
		{accounts.ErrLoginLong, tr.N("Shorten it to {n} characters.", accounts.MaxLogin)},
		{accounts.ErrLoginForm, tr.T("An address looks like name@example.com. A user name has no @.")},
		{accounts.ErrLoginTaken, tr.T("This phone already has an account with that address or user name.")},
		{accounts.ErrNameTaken, tr.T("Another account on this phone has that name.")},
		{accounts.ErrUnknownLogin, tr.T("This phone has no account with that address or user name.")},
		{accounts.ErrPasswordShort, tr.N("Use at least {n} characters.", accounts.MinPassword)},
		{accounts.ErrPasswordLong, tr.N("Shorten it to {n} characters.", accounts.MaxPassword)},
		{accounts.ErrWrongPassword, tr.T("That password is wrong.")},
		{accounts.ErrWrongCode, tr.T("That is not this account’s recovery code.")},
		{store.ErrDiskFull, full},
		{syscall.ENOSPC, full},
		{store.ErrInUse, tr.T("Sixty-Four is already running with these games. Close the other copy and try again.")},
		{store.ErrNewer, tr.T("These games were saved by a newer version of Sixty-Four, and have not been touched. Install that version to open them.")},
		{store.ErrNotBackup, tr.T("That file is not a Sixty-Four backup.")},
		{store.ErrBadBackup, tr.T("That backup is damaged or incomplete. Try another copy.")},
		{store.ErrNotFound, tr.T("That game is no longer here.")},
		{store.ErrDamaged, tr.T("The saved data is damaged. Nothing has been erased. A backup, restored in Settings, can bring it back.")},
		{mobile.ErrNotWritten, tr.T("The file did not arrive whole. Check that there is room for it, or choose another place.")},
		{fs.ErrNotExist, tr.T("That file is not there.")},
		{fs.ErrPermission, tr.T("Sixty-Four is not allowed to use that file or folder.")},
	}
}

func moveError(err *rules.MoveError) string {
	move := Short(err.Text)
	switch {
	case errors.Is(err.Kind, rules.ErrIllegal):
		return tr.T("“{1}” is not a legal move here.", move)
	case errors.Is(err.Kind, rules.ErrAmbiguous):
		return tr.T("“{1}” could mean several moves: {2}.", move, strings.Join(err.Choices, ", "))
	default:
		return tr.T("“{1}” cannot be read as a move.", move)
	}
}

func faults(impossible *rules.SetupError) string {
	var said []string
	for _, fault := range impossible.Faults {
		said = append(said, Fault(fault))
	}
	return strings.Join(said, " ")
}

// Fault says why a position cannot arise.
func Fault(fault rules.Fault) string {
	switch fault {
	case rules.FaultValue:
		return tr.T("A move counter is out of range.")
	case rules.FaultMissingKing:
		return tr.T("A side has no king.")
	case rules.FaultExtraKing:
		return tr.T("A side has more than one king.")
	case rules.FaultPawnRank:
		return tr.T("A pawn stands on the first or last rank.")
	case rules.FaultMaterial:
		return tr.T("A side has more pieces than promotions could explain.")
	case rules.FaultOppositeCheck:
		return tr.T("The side that is not to move is in check.")
	case rules.FaultCheckers:
		return tr.T("No single move could have given these checks.")
	case rules.FaultCastling:
		return tr.T("A castling right lacks its king or rook.")
	case rules.FaultEnPassant:
		return tr.T("No pawn can have just passed the en passant square.")
	}
	return ""
}

// MostProblems is how many of an import's problems are spelt out.
const MostProblems = 8

// Problems returns the first few of an import's problems as paragraphs, and counts the rest.
func Problems(count int, describe func(i int) string) (said []string) {
	for i := range min(count, MostProblems) {
		said = append(said, describe(i))
	}
	if count > MostProblems {
		said = append(said, tr.N("And {n} more.", count-MostProblems))
	}
	return said
}
