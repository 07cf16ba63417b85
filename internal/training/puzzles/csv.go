package puzzles

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sixtyfour/internal/i18n"
)

// This file reads and writes the CSV of Lichess's puzzle database.

// Columns returns the names of that file's columns.
func Columns() []string {
	return strings.Split("PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags", ",")
}

// The places of the columns that are used.
const idColumn, fenColumn, movesColumn, ratingColumn, themesColumn = 0, 1, 2, 3, 7

// Row is one puzzle of such a file, with a field for each of [Columns].
type Row struct {
	// Line is the row's place in its file, from 1.
	Line   int
	Fields []string
}

// RowOf returns a row with the puzzle's own columns filled in.
func RowOf(p *Puzzle) Row {
	row := Row{Fields: make([]string, len(Columns()))}
	row.Fields[idColumn], row.Fields[fenColumn] = string(p.ID()), p.FEN
	row.Fields[movesColumn] = p.Last + " " + p.Solution
	row.SetClass(p)
	return row
}

// SetClass gives the row a puzzle's rating and themes.
func (r Row) SetClass(p *Puzzle) {
	names := make([]string, len(p.Themes))
	for i, theme := range p.Themes {
		names[i] = string(theme)
	}
	r.Fields[ratingColumn], r.Fields[themesColumn] = strconv.Itoa(p.Rating), strings.Join(names, " ")
}

// Puzzle returns the row's puzzle, whose moves have not been checked. A rating that is no number counts as none.
func (r Row) Puzzle() Puzzle {
	p := Puzzle{FEN: r.Fields[fenColumn]}
	p.Last, p.Solution, _ = strings.Cut(strings.Join(strings.Fields(r.Fields[movesColumn]), " "), " ")
	p.Rating, _ = strconv.Atoi(r.Fields[ratingColumn])
	for name := range strings.FieldsSeq(r.Fields[themesColumn]) {
		p.Themes = append(p.Themes, Theme(name))
	}
	return p
}

// Check returns the row's puzzle and its line, or a [*RowError]. A puzzle without themes gets ours.
func (r Row) Check() (Puzzle, Line, error) {
	p := r.Puzzle()
	line, err := p.Line()
	if err != nil {
		return Puzzle{}, Line{}, lineError(r.Line, err)
	}
	if len(p.Themes) == 0 {
		p.Themes = line.Themes()
	}
	return p, line, nil
}

// longestLine is in bytes. A real row has about 200.
const longestLine = 64 << 10

// ReadRows yields a file's rows. With a header, the columns may be in any order, and only FEN and Moves must be
// there. After a [*RowError] the next row follows, and any other error is the last thing yielded.
func ReadRows(file io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		lines.Buffer(nil, longestLine)
		lines.Split(scanAnyLines)
		var shape *layout
		for number := 1; lines.Scan(); number++ {
			if strings.Trim(lines.Text(), " \t,;") == "" {
				continue
			}
			if shape == nil || !shape.isOfPuzzles { // a title may stand above the first row
				if shape = layoutOf(lines.Text()); shape.hasHeader {
					continue
				}
			}
			if !yield(shape.row(lines.Text(), number)) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Row{}, i18n.New("puzzle.error_long_line"))
		} else if err != nil {
			yield(Row{}, err)
		}
	}
}

// scanAnyLines is [bufio.ScanLines], but a carriage return alone ends a line too.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// layout is how one file has its columns.
type layout struct {
	separator rune
	// isOfPuzzles is set if the line that it was read from is a header, or has a position in its place.
	hasHeader, isOfPuzzles bool
	// places has the place in the file of each of Columns, or -1.
	places []int
}

// layoutOf reads a file's header or first row. Spreadsheets in many countries save with semicolons or tabs.
func layoutOf(first string) *layout {
	l := &layout{separator: ','}
	if i := strings.IndexAny(first, ",;\t"); i >= 0 {
		l.separator = rune(first[i])
	}
	bare := strings.NewReplacer(" ", "", "_", "").Replace(strings.ToLower(first))
	names, _ := l.split(bare) // a line that cannot be split is no header
	l.hasHeader = slices.Contains(names, "fen") && slices.Contains(names, "moves")
	for place, column := range Columns() {
		if l.hasHeader {
			place = slices.Index(names, strings.ToLower(column))
		}
		l.places = append(l.places, place)
	}
	const slashesInFEN = 7
	row, err := l.row(first, 1)
	l.isOfPuzzles = l.hasHeader || err == nil && strings.Count(row.Fields[fenColumn], "/") == slashesInFEN
	return l
}

// split reads each line by itself, so that a stray quotation mark spoils only its own row.
func (l *layout) split(line string) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = l.separator, true
	fields, err := reader.Read()
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields, err
}

func (l *layout) row(line string, number int) (Row, error) {
	fields, err := l.split(line)
	if err != nil || len(fields) <= max(l.places[fenColumn], l.places[movesColumn]) {
		return Row{}, lineError(number, i18n.New("puzzle.error_columns"))
	}
	row := Row{Line: number, Fields: make([]string, len(l.places))}
	for column, place := range l.places {
		if place >= 0 && place < len(fields) {
			row.Fields[column] = fields[place]
		}
	}
	return row, nil
}

// isCSV reports whether a file that begins so has a puzzle's header or row among its first lines.
func isCSV(start []byte) bool {
	const firstLines = 5
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), start) // its end may be cut off
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	return slices.ContainsFunc(lines[:min(len(lines), firstLines)], func(line string) bool {
		return !strings.HasPrefix(line, "[") && layoutOf(line).isOfPuzzles // a PGN's tag may hold anything
	})
}

// WriteCSV writes the header and some puzzles.
func WriteCSV(w io.Writer, all []Puzzle) error {
	rows := [][]string{Columns()}
	for i := range all {
		rows = append(rows, RowOf(&all[i]).Fields)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
