package pgn

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const lineLength = 79

// writer fills lines with words.
type writer struct {
	text      []byte
	lineStart int
	glued     bool // no space comes before the next word
	err       error
}

// Write writes games in export format, each with a blank line after it. It stops at the first game that has an
// illegal move or start position, and writes no part of that game.
func Write(w io.Writer, games ...*recordings.Recording) error {
	var text []byte
	for i, game := range games {
		var err error
		text, err = Append(text[:0], game)
		if err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return nil
}

// Append adds a game in export format to text, with a blank line after it. It
// fails if a move is not legal.
func Append(text []byte, r *recordings.Recording) ([]byte, error) {
	start, err := r.StartPosition()
	if err != nil {
		return text, err
	}
	w := writer{text: text, lineStart: len(text)}
	w.comment(0, r.Comment)
	end := w.line(start, r.Moves)
	w.word(r.Outcome.Result.String())
	if w.err != nil {
		return text, w.err
	}
	tags := make([]byte, 0, 1024) // they come first, but depend on the last position
	for i, value := range Roster(r) {
		tags = appendTag(tags, roster[i], value)
	}
	for _, tag := range otherTags(r, &start, rules.NewGame(end).Outcome()) {
		tags = appendTag(tags, tag.Name, tag.Value)
	}
	tags = append(tags, '\n')
	w.text = append(w.text, "\n\n"...)
	return slices.Insert(w.text, len(text), tags...), nil
}

func appendTag(text []byte, name, value string) []byte {
	text = append(text, '[')
	for _, c := range []byte(name) {
		if !isNameByte(c) {
			c = '_'
		}
		text = append(text, c)
	}
	text = append(text, ` "`...)
	for _, c := range []byte(value) {
		if c == '"' || c == '\\' {
			text = append(text, '\\')
		}
		text = append(text, max(c, ' '))
	}
	return append(text, "\"]\n"...)
}

// word adds a word that is ready.
func (w *writer) word(word string) { w.end(append(w.begin(), word...)) }

// begin returns the text, for one word to be appended and the whole given to end.
func (w *writer) begin() []byte {
	if len(w.text) > w.lineStart && !w.glued {
		return append(w.text, ' ')
	}
	return w.text
}

// end moves the new word to the next line if it does not fit. It breaks no line
// before "%" or "[", which at a line's start mean something else.
func (w *writer) end(text []byte) {
	gap := len(w.text) // where the word begins, with the space before it
	glued := w.glued
	w.text = text
	w.glued = false
	if len(text)-w.lineStart < lineLength || gap == w.lineStart {
		return
	}
	word := bytes.TrimPrefix(text[gap:], []byte(" "))
	if gap-w.lineStart+1+len(word) <= lineLength || word[0] == '%' || word[0] == '[' {
		return
	}
	if glued {
		w.text = slices.Insert(text, gap, ' ')
	}
	w.text[gap] = '\n'
	w.lineStart = gap + 1
}

func (w *writer) newLine() {
	w.text = append(w.text, '\n')
	w.lineStart = len(w.text)
}

// line writes moves, and returns the position after them.
func (w *writer) line(p rules.Position, moves []recordings.Move) rules.Position {
	var before rules.Position
	interrupted := true
	for i := 0; i < len(moves) && w.err == nil; i++ {
		m := &moves[i]
		if len(m.Lines) > 0 {
			before = p
		}
		w.comment(0, m.Before)
		if interrupted || m.Before != "" || p.Turn() == rules.White {
			numbered := strconv.AppendInt(w.begin(), int64(p.MoveNumber()), 10)
			w.end(append(numbered, dots(p.Turn())...))
		}
		number := p.MoveNumber()
		if err := w.move(&p, m.Text); err != nil {
			w.err = fmt.Errorf("move %d: %w", number, err)
		}
		for _, nag := range m.NAGs {
			w.end(strconv.AppendInt(append(w.begin(), '$'), int64(nag), 10))
		}
		w.comment(m.Clock, m.Comment)
		for _, line := range m.Lines {
			w.word("(")
			w.glued = true
			w.line(before, line)
			w.glued = true
			w.word(")")
		}
		interrupted = m.Clock > 0 || m.Comment != "" || len(m.Lines) > 0
	}
	return p
}

// move plays a move and writes it in SAN.
func (w *writer) move(p *rules.Position, text string) error {
	if text == recordings.NullMove {
		passed, err := p.Pass()
		if err != nil {
			return err
		}
		*p = passed
		w.word(text)
		return nil
	}
	m, err := p.ParseMove(text)
	if err != nil {
		return err
	}
	w.end(p.MakeAndAppendSAN(w.begin(), m))
	return nil
}

// appendClock adds a command such as "[%clk 1:02:03.4]". It avoids fmt, because a file may have one for each move.
func appendClock(text []byte, left time.Duration) []byte {
	ms := max(left.Round(time.Millisecond).Milliseconds(), 1)
	digit := func(unit, base int64) byte { return '0' + byte(ms/unit%base) }
	text = append(text, "[%clk "...)
	text = strconv.AppendInt(text, ms/3_600_000, 10)               // hours
	text = append(text, ':', digit(600_000, 6), digit(60_000, 10)) // minutes
	text = append(text, ':', digit(10_000, 6), digit(1000, 10))    // seconds
	text = append(text, '.', digit(100, 10), digit(10, 10), digit(1, 10))
	text = bytes.TrimSuffix(bytes.TrimRight(text, "0"), []byte("."))
	return append(text, ']')
}

func isGap(r rune) bool { return r <= ' ' || r >= utf8.RuneSelf && unicode.IsSpace(r) }

// comment writes a clock's reading, unless it is zero, and a text.
func (w *writer) comment(clock time.Duration, text string) {
	if clock > 0 || text != "" {
		w.fullComment(clock, text)
	}
}

// fullComment puts a text with a closing brace, which braces cannot hold, after a semicolon.
func (w *writer) fullComment(clock time.Duration, text string) {
	if strings.Contains(text, "}") {
		w.comment(clock, "")
		w.word("; " + strings.Join(strings.FieldsFunc(text, isGap), " "))
		w.newLine()
		return
	}
	open := append(w.begin(), '{')
	begun := clock > 0
	if begun {
		open = appendClock(open, clock)
	}
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if begun {
			w.end(open)
			open = w.begin()
		}
		open = append(open, word...)
		begun = true
	}
	w.end(append(open, '}'))
}
