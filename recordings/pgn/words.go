package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// endsWord holds the bytes that no word goes on through.
var endsWord = [256]bool{' ': true, '\n': true, '{': true, '}': true, '(': true, ')': true, ';': true, ',': true, '$': true, '|': true, '[': true, ']': true, '*': true, '<': true}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func digitsAt(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// wordLength is at least 1. It takes in a promotion written "e8(Q)".
func wordLength(text string) (n int) {
	for n = 1; n < len(text) && !endsWord[text[n]] && text[0] != '*'; n++ {
		if text[n] == '.' && isDigit(text[n-1]) { // a full stop, or a number that touches its move
			return n
		}
	}
	if n+2 < len(text) && text[n] == '(' && text[n+2] == ')' && (text[n-1] == '8' || text[n-1] == '1') && isNameByte(text[n+1]) {
		return n + 2 + wordLength(text[n+2:])
	}
	return n
}

// numberLength returns the length of the move number that text begins with, or 0.
func (s *scanner) numberLength(text string) int {
	n := digitsAt(text)
	switch {
	case n == 0 || text[0] == '0':
		return 0
	case n < len(text) && (text[n] == '.' || text[n] == ')' && s.depth == 0):
		return n + 1
	case n > 3 || resultLength(text) > 0:
		return 0
	case n < len(text) && (text[n] == ':' || text[n] == '-'):
		return n + 1
	default:
		return n
	}
}

var spelling = sync.OnceValue(func() (p struct{ result, move *regexp.Regexp }) {
	const dash = ` ?[-:–—‒−‑] ?`
	p.result = regexp.MustCompile(`^(?:(1` + dash + `0)|(0` + dash + `1)|(?:1/2|½|0[.,]5)` + dash + `(?:1/2|½|0[.,]5)|1/2|½|=-=)(?:$|[\s.,(){;\[])`)
	const piece = `(?:Kt|[A-Za-z♔-♟]|К[рp]?|[ФЛС])`
	p.move = regexp.MustCompile(`(?i)^(?:` + piece + `?[a-hасе]?[1-8]?[-x:×х–—]?[a-hасе][1-8](?:[=/(]?` + piece + `\)?)?|[O0О](?:[-–—]?[O0О]){1,2}|--|Z0)[+#!?:]*$`)
	return p
})

func resultLength(text string) int {
	_, length := readResult(text)
	return length
}

func readResult(text string) (result rules.Result, length int) {
	if text == "" || strings.IndexByte("01=\xC2", text[0]) < 0 { // C2 begins "½"
		return "", 0
	}
	for _, plain := range []rules.Result{rules.WhiteWins, rules.BlackWins, rules.Draw} {
		if strings.HasPrefix(text, string(plain)) && wordLength(text) == len(plain) {
			return plain, len(plain)
		}
	}
	switch m := spelling().result.FindStringSubmatch(text[:min(len(text), 24)]); {
	case m == nil:
		return "", 0
	case m[1] != "":
		return rules.WhiteWins, len(m[1])
	case m[2] != "":
		return rules.BlackWins, len(m[2])
	default:
		return rules.Draw, len(strings.TrimRight(m[0], " \n.,(){;["))
	}
}

// scanUsualMoves is a short cut through the bulk of a file: after a move, it reads
// the words on the same line that are plainly a move or its number.
func (s *scanner) scanUsualMoves() {
	if s.moves == 0 || s.ended || s.lost || s.breaks > 0 || s.awaitsSquare() {
		return
	}
	view, at := s.text[:min(len(s.text), 512)], 0
	for at+12 < len(view) && view[at] == ' ' {
		word := view[at+1 : at+12]
		if n := digitsAt(word); n > 0 && n < 4 && word[n] == '.' && word[0] != '0' {
			s.number, _ = strconv.Atoi(word[:n])
			at += 1 + len(word) - len(strings.TrimLeft(word[n:], "."))
		} else if n = usualMoveLength(word); n > 0 {
			s.add(moveToken, word[:n])
			at += 1 + n
		} else {
			break
		}
	}
	s.take(at)
}

// usualMoveLength returns the length of the word that text begins with, if it is
// Latin letters and digits that end in a square, and perhaps a check. Else it is 0.
func usualMoveLength(text string) (n int) {
	for n < len(text) && inUsualMove[text[n]] {
		n++
	}
	if n < 2 || n+1 >= len(text) || isDigit(text[0]) || !isFile(text[n-2]) || !isDigit(text[n-1]) {
		return 0
	}
	if text[n] == '+' {
		n++
	}
	if text[n] != ' ' && text[n] != '\n' {
		return 0
	}
	return n
}

var inUsualMove = func() (table [256]bool) {
	for _, c := range "KQRBNabcdefghx12345678" {
		table[c] = true
	}
	return table
}()

// scanWord reads a move, its number, a mark or the result.
func (s *scanner) scanWord() error {
	text := s.text
	if n := s.numberLength(text); n > 0 {
		if s.number, _ = strconv.Atoi(s.take(n)[:digitsAt(text)]); !s.begun() && s.fen == "" && s.number != 1 {
			return s.fail(ErrStart)
		}
		return nil
	}
	if result, n := readResult(s.text); n > 0 || s.text[0] == '*' {
		if s.take(max(n, 1)); s.depth == 0 && s.begun() {
			s.result, s.ended = result, true
		} else if s.depth == 1 {
			s.innerResult = result
		}
		return nil
	}
	switch {
	case s.text[0] == '.':
		s.take(1)
	case strings.HasPrefix(text, "…"), strings.HasPrefix(text, "⌓"): // both are three bytes
		s.take(len("…"))
	case s.text[0] == '$':
		number, _ := strconv.Atoi(s.take(1 + digitsAt(s.text[1:]))[1:])
		s.addNAG(recordings.NAG(number))
	default:
		s.addWord(s.take(len(withoutResult(text[:wordLength(text)]))))
	}
	return nil
}

// withoutResult cuts off a result that touches its move, as in "Qxf7#1-0".
func withoutResult(word string) string {
	for _, result := range [...]string{"1-0", "0-1", "1/2-1/2", "½-½", "1–0", "0–1", "½–½"} {
		if move, ok := strings.CutSuffix(word, result); ok && looksLikeMove(move) {
			return move
		}
	}
	return word
}

func (s *scanner) addNAG(nag recordings.NAG) {
	if nag > 0 && nag < 256 {
		s.tokens = append(s.tokens, token{kind: nagToken, nag: nag, line: s.line})
	}
}

// addWord takes the marks off a move's end. A word that is no move at all may be a
// mark, a remark, or the middle of "e2 - e4".
func (s *scanner) addWord(word string) {
	if endsAsAMove(word) && !s.awaitsSquare() {
		s.add(moveToken, word)
		return
	}
	word, nags := cutMarks(word)
	switch lower := strings.ToLower(word); {
	case slices.Contains([]string{"", "+", "#", "++", "e.p.", "e.p", "ep", "ch", "}"}, lower):
	case lower == "n" && !s.squareFollows(): // a novelty, unless it is a knight
	case slices.Contains([]string{"-", "–", "—"}, lower) && s.last() != nil: // between two squares or two moves
	case slices.Contains([]string{"resigns", "resigned", "mate", "checkmate", "stalemate", "draw", "drawn", "agreed", "white", "black", "wins", "won", "and"}, strings.TrimSuffix(lower, ".")):
		s.add(commentToken, word)
	case s.awaitsSquare(), s.last() != nil && slices.Contains([]string{"x", "×", ":"}, lower):
		s.last().text += word
	default:
		s.add(moveToken, word)
	}
	for _, nag := range nags {
		s.addNAG(nag)
	}
}

func endsAsAMove(word string) bool {
	end := len(word) - 1
	return isDigit(word[end]) || end > 1 && (word[end] == 'O' || word[end] == '+' && isDigit(word[end-1]))
}

func (s *scanner) squareFollows() bool {
	next := strings.TrimLeft(s.restOfLine(8), " ")
	return next != "" && (isFile(next[0]) || next[0] == 'x')
}

// last returns the move just read, or nil.
func (s *scanner) last() *token {
	if n := len(s.tokens); n > 0 && s.tokens[n-1].kind == moveToken && s.tokens[n-1].line == s.line {
		return &s.tokens[n-1]
	}
	return nil
}

// awaitsSquare reports whether the last move broke off, as "e2 -" or "♘" does.
func (s *scanner) awaitsSquare() bool {
	last := s.last()
	if last == nil || len(last.text) > 8 || isDigit(last.text[len(last.text)-1]) || strings.IndexByte("+#O", last.text[len(last.text)-1]) >= 0 {
		return false
	}
	plain := plainSpelling(last.text)
	return plain != "" && plain != "--" && len(plain) < 5 && (len(plain) == 1 || strings.HasSuffix(plain, "-") || strings.HasSuffix(plain, "x"))
}

// marks are the usual signs for NAGs, each before any that it ends with.
var marks = []struct {
	sign string
	nag  recordings.NAG
}{
	{"!!", 3},
	{"??", 4},
	{"!?", 5},
	{"?!", 6},
	{"!", 1},
	{"?", 2},
	{"‼", 3},
	{"⁇", 4},
	{"⁉", 5},
	{"⁈", 6},
	{"□", 7},
	{"+/=", 14},
	{"+=", 14},
	{"⩲", 14},
	{"=/+", 15},
	{"=+", 15},
	{"⩱", 15},
	{"+/-", 16},
	{"+/−", 16},
	{"±", 16},
	{"-/+", 17},
	{"−/+", 17},
	{"∓", 17},
	{"+-", 18},
	{"+−", 18},
	{"+–", 18},
	{"-+", 19},
	{"−+", 19},
	{"–+", 19},
	{"=", 10},
	{"∞", 13},
}

func cutMarks(word string) (move string, nags []recordings.NAG) {
	for i := 0; i < len(marks) && len(nags) < 4; i++ {
		if rest, ok := strings.CutSuffix(word, marks[i].sign); ok && rest != "-" {
			word, nags, i = rest, slices.Insert(nags, 0, marks[i].nag), -1
		}
	}
	return word, nags
}
