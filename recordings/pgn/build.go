package pgn

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// builder plays a draft's tokens in one language.
type builder struct {
	tokens   []token
	next     int
	language language
	branches bool // there are side lines
	pairs    bool // moves are two words: "e2 e4"
	typed    bool // by hand, so the move numbers are checked: a slip could make another legal game

	comment string // before the first move
	moves   []recordings.Move
	end     rules.Position
	err     *GameError
}

func build(d *draft) (recordings.Recording, error) {
	r, start, err := readHeader(d.tags)
	if err != nil {
		return recordings.Recording{}, &GameError{Line: d.firstLine, Err: err}
	}
	if last := len(d.tokens) - 1; last >= 0 && d.tokens[last].text == "0-0" && !d.ended && statedResult(d) == "0-0" {
		d.tokens = d.tokens[:last] // both forfeit; nobody castles
	}
	b := readIn(english, d, &start)
	if b.err != nil {
		b = readForeign(d, &start, b)
	}
	if b.err != nil {
		return recordings.Recording{}, b.err
	}
	r.Comment, r.Moves = b.comment, b.moves
	r.Outcome = readOutcome(&r, d, rules.NewGame(b.end).Outcome())
	return r, nil
}

var standardHash = sync.OnceValue(func() uint64 { start := rules.Start(); return start.Hash() })

func readIn(l language, d *draft, start *rules.Position) *builder {
	b := &builder{tokens: d.tokens, language: l, branches: d.branches, typed: len(d.tags) < len(roster) && start.Hash() == standardHash()}
	if i := slices.IndexFunc(d.tokens, func(t token) bool { return t.kind == moveToken }); i >= 0 {
		b.pairs = b.isOrigin(start, i)
	}
	b.moves, b.end = b.line(*start, &b.comment, d.moves)
	return b
}

// readForeign returns the one reading in which the game is legal. Failing that, it
// returns the one that got furthest.
func readForeign(d *draft, start *rules.Position, inEnglish *builder) *builder {
	best := inEnglish
	for _, l := range foreign {
		switch b := readIn(l, d, start); {
		case b.err == nil && best.err == nil && !slices.EqualFunc(b.moves, best.moves, sameMoves):
			if !errors.Is(inEnglish.err, rules.ErrIllegal) { // else a slip in English is likelier
				inEnglish.err.Err = ErrLanguage
			}
			return inEnglish
		case b.err == nil, best.err != nil && b.next > best.next:
			best = b
		}
	}
	if best.err != nil {
		if b := readIn(withPawnLetter, d, start); b.err == nil {
			return b
		}
	}
	return best
}

func sameMoves(a, b recordings.Move) bool {
	return a.Text == b.Text && slices.EqualFunc(a.Lines, b.Lines, func(x, y []recordings.Move) bool { return slices.EqualFunc(x, y, sameMoves) })
}

// line reads moves up to a closing bracket. A comment before the first goes to opening.
func (b *builder) line(p rules.Position, opening *string, room int) (moves []recordings.Move, end rules.Position) {
	var before rules.Position
	for b.next < len(b.tokens) && b.err == nil {
		t := &b.tokens[b.next]
		b.next++
		switch last := len(moves) - 1; {
		case t.kind == moveToken:
			if b.branches {
				before = p
			}
			if moves == nil {
				moves = make([]recordings.Move, 0, room)
			}
			moves = slices.Grow(moves, 1)[:last+2] // already zero, which append would write again
			moves[last+1].Text = b.play(&p, t)
		case t.kind == closeToken:
			return moves, p
		case t.kind == commentToken && last < 0:
			*opening = join(*opening, t.text)
		case t.kind == commentToken:
			annotate(&moves[last], t.text)
		case t.kind == openToken && last < 0:
			b.err = &GameError{Line: t.line, Err: ErrBrackets}
		case t.kind == openToken:
			b.sideLine(before, &moves[last])
		case last >= 0 && !slices.Contains(moves[last].NAGs, t.nag):
			moves[last].NAGs = append(moves[last].NAGs, t.nag)
		}
	}
	return moves, p
}

func (b *builder) sideLine(p rules.Position, instead *recordings.Move) {
	var opening string
	if line, _ := b.line(p, &opening, 4); len(line) > 0 {
		line[0].Before = opening
		instead.Lines = append(instead.Lines, line)
	} else {
		instead.Comment = join(instead.Comment, opening)
	}
}

// isOrigin reports whether a token is the square of one of the mover's men, with
// another word after it. That can be no move by itself.
func (b *builder) isOrigin(p *rules.Position, i int) bool {
	word := strings.ToLower(plainSpelling(b.tokens[i].text))
	if len(word) < 2 || len(word) > 3 || i+1 == len(b.tokens) || b.tokens[i+1].kind != moveToken {
		return false
	}
	square, err := rules.ParseSquare(word[len(word)-2:])
	return err == nil && p.Side(p.Turn()).Has(square)
}

// play makes a token's move, and returns it in coordinates.
func (b *builder) play(p *rules.Position, t *token) string {
	word := t.text
	if b.pairs && b.isOrigin(p, b.next-1) {
		word += b.tokens[b.next].text
		b.next++
	}
	m, err := rules.NoMove, error(nil)
	switch {
	case b.typed && t.number > 0 && t.number != p.MoveNumber():
		err = ErrNumber
	case word != recordings.NullMove && word != "Z0" && word != "0000" && word != "@@@@":
		m, err = b.language.parse(p, word)
	default:
		if *p, err = p.Pass(); err == nil {
			return recordings.NullMove
		}
	}
	if err != nil {
		b.err = &GameError{Line: t.line, MoveNumber: p.MoveNumber(), Turn: p.Turn(), Err: err}
		return ""
	}
	text := p.Coordinates(m)
	p.MakeUnchecked(m, new(rules.Undo))
	return text
}

// join adds to a comment, with each run of spaces and line ends made one space.
func join(comment, more string) string {
	if more = strings.TrimSpace(more); strings.Contains(more, "  ") || strings.Contains(more, "\n") {
		more = strings.Join(strings.Fields(more), " ")
	}
	if comment == "" || more == "" {
		return comment + strings.Clone(more)
	}
	return comment + " " + more
}

// annotate adds a comment to a move, and takes the clock's reading out of it. Zero
// stays a comment, since in a recording it means unknown.
func annotate(m *recordings.Move, comment string) {
	if before, rest, ok := strings.Cut(comment, "[%clk"); ok && m.Clock == 0 {
		if reading, after, closed := strings.Cut(rest, "]"); closed {
			if m.Clock = readClock(strings.TrimSpace(reading)); m.Clock > 0 {
				m.Comment, comment = join(m.Comment, before), after
			}
		}
	}
	m.Comment = join(m.Comment, comment)
}

// readClock reads "1:02:03.4", or returns zero.
func readClock(text string) (left time.Duration) {
	if len(text) == len("1:02:03") && text[1] == ':' && text[4] == ':' && digitsAt(text) == 1 && digitsAt(text[2:]) == 2 && digitsAt(text[5:]) == 2 {
		at := func(i int) time.Duration { return time.Duration(text[i] - '0') }
		return at(0)*time.Hour + (10*at(2)+at(3))*time.Minute + (10*at(5)+at(6))*time.Second
	}
	if strings.Count(text, ":") != 2 {
		return 0
	}
	for part := range strings.SplitSeq(text, ":") {
		n, err := strconv.ParseFloat(part, 64)
		if err != nil || !(n >= 0 && n < 1e5) {
			return 0
		}
		left = 60*left + time.Duration(n*float64(time.Second))
	}
	return left.Round(time.Millisecond)
}
