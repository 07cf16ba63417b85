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
	if w.word(r.Outcome.Result.String()); w.err != nil {
		return text, w.err
	}
	tags := make([]byte, 0, 1024) // they come first, but depend on the last position
	for i, value := range Roster(r) {
		tags = appendTag(tags, roster[i], value)
	}
	for _, tag := range otherTags(r, &start, rules.NewGame(end).Outcome()) {
		tags = appendTag(tags, tag.Name, tag.Value)
	}
	return slices.Insert(append(w.text, "\n\n"...), len(text), append(tags, '\n')...), nil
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
	gap, glued := len(w.text), w.glued
	w.text, w.glued = text, false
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
	w.text[gap], w.lineStart = '\n', gap+1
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
		if w.comment(0, m.Before); interrupted || m.Before != "" || p.Turn() == rules.White {
			w.end(append(strconv.AppendInt(w.begin(), int64(p.MoveNumber()), 10), dots(p.Turn())...))
		}
		w.move(&p, m.Text)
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

func (w *writer) move(p *rules.Position, text string) {
	var m rules.Move
	var err error
	number := p.MoveNumber()
	if text == recordings.NullMove {
		*p, err = p.Pass()
		w.word(text)
	} else if m, err = p.ParseMove(text); err == nil {
		w.end(p.MakeAndAppendSAN(w.begin(), m))
	}
	if err != nil {
		w.err = fmt.Errorf("move %d: %w", number, err)
	}
}

func appendClock(text []byte, left time.Duration) []byte {
	ms := max(left.Round(time.Millisecond).Milliseconds(), 1)
	digit := func(unit, base int64) byte { return '0' + byte(ms/unit%base) }
	text = strconv.AppendInt(append(text, "[%clk "...), ms/3_600_000, 10)
	text = append(text, ':', digit(600_000, 6), digit(60_000, 10), ':', digit(10_000, 6), digit(1000, 10), '.', digit(100, 10), digit(10, 10), digit(1, 10))
	return append(bytes.TrimSuffix(bytes.TrimRight(text, "0"), []byte(".")), ']')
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
	open, begun := append(w.begin(), '{'), clock > 0
	if begun {
		open = appendClock(open, clock)
	}
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if begun {
			w.end(open)
			open = w.begin()
		}
		open, begun = append(open, word...), true
	}
	w.end(append(open, '}'))
}
