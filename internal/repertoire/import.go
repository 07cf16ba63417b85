package repertoire

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/stream"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// mostProblems is how many of an import's problems are kept.
const mostProblems = 20

// ImportReport says what an import did, and what it left out.
type ImportReport struct {
	Change Change
	// Problems are the first games that could not be read, or only in part. ProblemCount counts them all.
	Problems     []error
	ProblemCount int
	// OtherStarts counts the games that begin in a position which the repertoire does not reach.
	OtherStarts int
	// BadMoves counts the player's moves that the file marks with ? or ??. They are left out, with what follows them.
	BadMoves int
	// CutNotes counts the comments that were longer than a note may be.
	CutNotes int
}

// Import adds the moves, side lines and comments of every game in a PGN file. After an error nothing has been added.
// [pgn.ReadGames] explains choose, which may be nil.
func (r *Repertoires) Import(
	ctx context.Context, owner profile.ID, side rules.Color, file io.Reader, choose pgn.ChooseEncoding,
) (ImportReport, error) {
	if err := r.store.RoomForImport(); err != nil { // so that the disk does not fill between two transactions
		return ImportReport{}, err
	}
	book, err := r.Book(owner, side)
	if err != nil {
		return ImportReport{}, err
	}
	file, stop := stream.Until(ctx, file)
	defer stop()
	report, err := book.readPGN(ctx, file, choose)
	if err != nil {
		return report, err
	}
	report.Change, err = r.change(owner, side, func(b *Book) error { return b.merge(book) })
	return report, err
}

// importer adds a file's games to a book.
type importer struct {
	ImportReport
	book *Book
	// waiting are games whose start the book does not reach yet. A later chapter of a study may lead there.
	waiting []recordings.Recording
}

// mostWaiting bounds the memory that a file of puzzles takes.
const mostWaiting = 200

func (b *Book) readPGN(ctx context.Context, file io.Reader, choose pgn.ChooseEncoding) (ImportReport, error) {
	im := importer{book: b}
	for game, err := range pgn.ReadGames(file, choose) {
		if _, isOfOneGame := errors.AsType[*pgn.GameError](err); isOfOneGame {
			im.noteProblem(err)
			continue
		}
		if err == nil {
			err = im.addGame(&game)
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return im.ImportReport, err
		}
	}
	err := im.addWaiting()
	return im.ImportReport, err
}

func (im *importer) noteProblem(err error) {
	im.ProblemCount++
	if len(im.Problems) < mostProblems {
		im.Problems = append(im.Problems, err)
	}
}

func (im *importer) addGame(game *pgn.Game) error {
	for _, flaw := range game.Flaws {
		im.noteProblem(flaw.Fault)
	}
	if im.reaches(&game.Recording) {
		return im.addRecording(&game.Recording)
	}
	im.OtherStarts++
	if len(im.waiting) < mostWaiting {
		im.waiting = append(im.waiting, game.Recording)
	}
	return nil
}

func (im *importer) addWaiting() error {
	for {
		i := slices.IndexFunc(im.waiting, func(r recordings.Recording) bool { return im.reaches(&r) })
		if i < 0 {
			return nil
		}
		im.OtherStarts--
		if err := im.addRecording(&im.waiting[i]); err != nil {
			return err
		}
		im.waiting = slices.Delete(im.waiting, i, i+1)
	}
}

func (im *importer) reaches(r *recordings.Recording) bool {
	start, err := r.StartPosition()
	return err == nil && r.Diagram == "" && im.book.Contains(&start)
}

func (im *importer) addRecording(r *recordings.Recording) error {
	playback, err := recordings.NewPlayback(r)
	if err != nil {
		return err
	}
	return im.addTree(playback.Root())
}

// addTree adds the comments of a node that is in the book, and all that follows the node.
func (im *importer) addTree(node *recordings.Node) error {
	position := node.Game.Position()
	im.addNote(position, node.Move.Before)
	im.addNote(position, node.Move.Comment)
	for _, child := range node.Children() {
		move, marks := child.Game.LastMove(), child.Move.NAGs
		isBad := slices.Contains(marks, recordings.Mistake) || slices.Contains(marks, recordings.Blunder)
		if isBad && position.Turn() == im.book.Side {
			im.BadMoves++
			continue
		}
		if move == rules.NoMove { // a pass only shows a threat
			continue
		}
		if err := im.book.add(position, Move{Move: move}); err != nil {
			return err
		}
		if err := im.addTree(child); err != nil {
			return err
		}
	}
	return nil
}

// addNote puts a comment's prose after a position's note, unless the note has it already.
func (im *importer) addNote(p *rules.Position, comment string) {
	prose, _ := pgn.SplitComment(comment)
	note := im.book.Note(p)
	if prose = profile.OneLine(prose); strings.Contains(note, prose) {
		return
	}
	letters := []rune(strings.TrimSpace(note + " " + prose))
	if len(letters) > library.MaxComment {
		letters = letters[:library.MaxComment]
		im.CutNotes++
	}
	im.book.setNote(p, string(letters))
}
