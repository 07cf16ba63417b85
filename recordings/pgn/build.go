package pgn

import (
	"cmp"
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

	decided bool // the game has a result
	lenient bool // small flaws are forgiven
	depth   int  // of side lines
	slip    int  // by how much the last wrong move number was off

	comment string // before the first move
	moves   []recordings.Move
	end     rules.Position
	flaws   []Flaw
	err     *GameError
}

func build(d *draft) (Game, error) {
	starts, err := startsOf(d)
	if err != nil {
		return Game{}, &GameError{Line: d.firstLine, Err: err}
	}
	if last := len(d.tokens) - 1; last >= 0 && d.tokens[last].text == "0-0" && !d.ended && d.tag("Result") == "0-0" {
		d.tokens = d.tokens[:last] // both forfeit; nobody castles
	}
	start, b := bestReading(d, starts)
	if b.err != nil {
		return Game{}, b.err
	}
	for _, cause := range start.dropped {
		flaw := Flaw{&GameError{Line: d.firstLine, Err: cause}, DroppedRight}
		b.flaws, b.comment = append(b.flaws, flaw), join(b.comment, flaw.comment(nil))
	}
	r := readHeader(d.tags, &start.position)
	r.Comment, r.Moves = b.comment, b.moves
	r.Outcome = readOutcome(&r, d, rules.NewGame(b.end).Outcome())
	return Game{r, b.flaws}, nil
}

// bestReading forgives flaws only if the game is sound in no language and from no start.
func bestReading(d *draft, starts []startOf) (*startOf, *builder) {
	likeliest := &starts[0]
	if d.unclosed {
		return likeliest, readUnclosed(d, &likeliest.position)
	}
	var furthest *builder
	for i := range starts {
		b := readIn(english, d, &starts[i].position)
		if b.err != nil {
			b = readForeign(d, &starts[i].position, b)
		}
		if b.err == nil {
			return &starts[i], b
		}
		furthest = cmp.Or(furthest, b)
	}
	if errors.Is(furthest.err, ErrLanguage) {
		return likeliest, furthest
	}
	b := newBuilder(furthest.language, d, &likeliest.position)
	b.lenient = true
	return likeliest, b.read(&likeliest.position, d.moves)
}

var standardHash = sync.OnceValue(func() uint64 { start := rules.Start(); return start.Hash() })

func newBuilder(l language, d *draft, start *rules.Position) *builder {
	b := &builder{tokens: d.tokens, language: l, branches: d.branches, typed: len(d.tags) < len(roster) && start.Hash() == standardHash()}
	stated, _ := readResult(d.tag("Result"))
	b.decided = cmp.Or(d.result, stated) != rules.Undecided
	if i := slices.IndexFunc(d.tokens, func(t token) bool { return t.kind == moveToken }); i >= 0 {
		b.pairs = b.isOrigin(start, i)
	}
	return b
}

func (b *builder) read(start *rules.Position, room int) *builder {
	b.moves, b.end = b.line(*start, &b.comment, room)
	return b
}

func readIn(l language, d *draft, start *rules.Position) *builder {
	return newBuilder(l, d, start).read(start, d.moves)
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
	var notes []string // on the last move; they are joined once, as there may be thousands
	for b.next < len(b.tokens) && b.err == nil && b.tokens[b.next].kind != closeToken {
		at, t := b.next, &b.tokens[b.next]
		b.next++
		switch last := len(moves) - 1; {
		case t.kind == moveToken:
			if b.branches {
				before = p
			}
			doubt := b.checkNumber(&p, t)
			text, fault := b.play(&p, t)
			if b.err != nil {
				b.next = at + 1
				return moves, p
			}
			if fault != nil {
				notes = append(notes, doubt, b.forgiveMove(at, fault))
				continue
			}
			notes = attach(notes, moves, opening)
			moves = appendMove(moves, text, room)
			moves[last+1].Comment = doubt
		case t.kind == commentToken:
			notes = append(notes, t.text)
		case t.kind == spareToken:
			notes = append(notes, b.forgive(&GameError{Line: t.line, Err: ErrBrackets}, IgnoredBracket, nil))
		case t.kind == openToken && last < 0:
			b.err = &GameError{Line: t.line, Err: ErrBrackets}
		case t.kind == openToken:
			notes = append(notes, b.sideLine(&before, &p, &moves[last]))
		case last >= 0 && !slices.Contains(moves[last].NAGs, t.nag):
			moves[last].NAGs = append(moves[last].NAGs, t.nag)
		}
	}
	attach(notes, moves, opening)
	return moves, p
}

// appendMove makes room for that many moves with the first.
func appendMove(moves []recordings.Move, text string, room int) []recordings.Move {
	if moves == nil {
		moves = make([]recordings.Move, 0, room)
	}
	moves = slices.Grow(moves, 1)[:len(moves)+1] // already zero, which append would write again
	moves[len(moves)-1].Text = text
	return moves
}

// attach gives notes to the last move, or to the opening if there is none. It returns them emptied.
func attach(notes []string, moves []recordings.Move, opening *string) []string {
	switch {
	case len(notes) == 0:
	case len(moves) == 0:
		*opening = join("", strings.Join(notes, " "))
	default:
		annotate(&moves[len(moves)-1], strings.Join(notes, " "))
	}
	return notes[:0]
}

// sideLine reads a side line to a move, between whose two positions it stands. It returns the
// comment of a side line that has no moves.
func (b *builder) sideLine(before, after *rules.Position, instead *recordings.Move) (comment string) {
	from, doubt := before, ""
	if fault, ok := b.continues(before, after); ok {
		from, doubt = after, b.forgive(fault, Continuation, nil)
	}
	b.depth++
	line, _ := b.line(*from, &comment, 4)
	b.depth--
	if b.err == nil {
		b.next++ // the closing bracket
	}
	if len(line) == 0 {
		return comment
	}
	if from == after {
		line = slices.Insert(line, 0, recordings.Move{Text: instead.Text, Comment: join(doubt, comment)})
	} else {
		line[0].Before = comment
	}
	instead.Lines = append(instead.Lines, line)
	return ""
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
func (b *builder) play(p *rules.Position, t *token) (text string, fault *GameError) {
	word := t.text
	if b.pairs && b.isOrigin(p, b.next-1) {
		word += b.tokens[b.next].text
		b.next++
	}
	m, err := rules.NoMove, error(nil)
	if word != recordings.NullMove && word != "Z0" && word != "0000" && word != "@@@@" {
		m, err = b.language.parse(p, word)
	} else if passed, refusal := p.Pass(); refusal != nil {
		err = refusal
	} else {
		*p = passed
		return recordings.NullMove, nil
	}
	if err != nil {
		return "", &GameError{Line: t.line, MoveNumber: p.MoveNumber(), Turn: p.Turn(), Err: err}
	}
	text = p.Coordinates(m)
	p.MakeUnchecked(m, new(rules.Undo))
	return text, nil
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
