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

var (
	endsWord    = byteSet(" \n{}();,$|[]*<")
	inUsualMove = byteSet("KQRBNabcdefghx12345678")
)

// byteSet returns a table that is true for the bytes of a text.
func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// digitsAt counts the digits that text begins with.
func digitsAt(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// wordLength returns the length of the first word, which is at least 1. A promotion written "e8(Q)" is one word.
func wordLength(text string) (n int) {
	for n = 1; n < len(text) && !endsWord[text[n]] && text[0] != '*'; n++ {
		if text[n] == '.' && isDigit(text[n-1]) { // a full stop, or a number that touches its move
			return n
		}
	}
	letterInBrackets := n+2 < len(text) && text[n] == '(' && isNameByte(text[n+1]) && text[n+2] == ')'
	if letterInBrackets && (text[n-1] == '8' || text[n-1] == '1') {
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

// resultPattern matches a result at the start of a text. Group 1 is a win for White, and group 2 one for Black.
var resultPattern = sync.OnceValue(func() *regexp.Regexp {
	const (
		dash      = ` ?[-:–—‒−‑] ?`
		half      = `(?:1/2|½|0[.,]5)`
		whiteWins = `(1` + dash + `0)`
		blackWins = `(0` + dash + `1)`
		draw      = half + dash + half + `|1/2|½|=-=`
		wordEnd   = `(?:$|[\s.,(){;\[])`
	)
	return regexp.MustCompile(`^(?:` + whiteWins + `|` + blackWins + `|` + draw + `)` + wordEnd)
})

// movePattern matches a word that could be a move in some language. Some of its letters are Cyrillic.
var movePattern = sync.OnceValue(func() *regexp.Regexp {
	const (
		piece     = `(?:Kt|[A-Za-z♔-♟]|К[рp]?|[ФЛС])`
		file      = `[a-hасе]`
		from      = piece + `?` + file + `?[1-8]?`
		to        = `[-x:×х–—]?` + file + `[1-8]`
		promotion = `(?:[=/(]?` + piece + `\)?)?`
		castling  = `[O0О](?:[-–—]?[O0О]){1,2}`
		nullMove  = `--|Z0`
	)
	return regexp.MustCompile(`(?i)^(?:` + from + to + promotion + `|` + castling + `|` + nullMove + `)[+#!?:]*$`)
})

func resultLength(text string) int {
	_, length := readResult(text)
	return length
}

// readResult returns the result that text begins with. The length is 0 if there is none.
func readResult(text string) (result rules.Result, length int) {
	if text == "" || strings.IndexByte("01=\xC2", text[0]) < 0 { // C2 begins "½"
		return "", 0
	}
	for _, plain := range []rules.Result{rules.WhiteWins, rules.BlackWins, rules.Draw} {
		if strings.HasPrefix(text, string(plain)) && wordLength(text) == len(plain) {
			return plain, len(plain)
		}
	}
	m := resultPattern().FindStringSubmatch(text[:min(len(text), 24)])
	switch {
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
	view := s.text[:min(len(s.text), 512)]
	at := 0
	for at+12 < len(view) && view[at] == ' ' {
		word := view[at+1 : at+12]
		if n := digitsAt(word); n > 0 && n < 4 && word[n] == '.' && word[0] != '0' {
			s.number, _ = strconv.Atoi(word[:n])
			at += 1 + len(word) - len(strings.TrimLeft(word[n:], "."))
		} else if n := usualMoveLength(word); n > 0 {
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

// scanWord reads a move, its number, a mark or the result.
func (s *scanner) scanWord() error {
	text := s.text
	if n := s.numberLength(text); n > 0 {
		s.number, _ = strconv.Atoi(text[:digitsAt(text)])
		s.take(n)
		if !s.begun() && s.fen == "" && s.number != 1 {
			return s.fail(ErrStart)
		}
		return nil
	}
	if result, n := readResult(s.text); n > 0 || s.text[0] == '*' {
		s.take(max(n, 1))
		if s.depth == 0 && s.begun() {
			s.result = result
			s.ended = true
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
		s.take(1)
		number, _ := strconv.Atoi(s.take(digitsAt(s.text)))
		s.addNAG(recordings.NAG(number))
	default:
		word := withoutResult(text[:wordLength(text)])
		s.take(len(word))
		s.addWord(word)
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

// The words, in lower case, that may stand between moves.
var (
	ignoredWords = []string{"", "+", "#", "++", "e.p.", "e.p", "ep", "ch", "}"}
	dashes       = []string{"-", "–", "—"}
	captureSigns = []string{"x", "×", ":"}
	endingWords  = []string{
		"resigns", "resigned", "mate", "checkmate", "stalemate", "draw", "drawn", "agreed",
		"white", "black", "wins", "won", "and",
	}
)

// addWord takes the marks off a move's end. A word that is not a move may be a
// mark, a remark, or the middle of "e2 - e4".
func (s *scanner) addWord(word string) {
	if endsAsAMove(word) && !s.awaitsSquare() {
		s.add(moveToken, word)
		return
	}
	word, nags := cutMarks(word)
	switch lower := strings.ToLower(word); {
	case slices.Contains(ignoredWords, lower):
	case lower == "n" && !s.squareFollows(): // a novelty, unless it is a knight
	case slices.Contains(dashes, lower) && s.last() != nil: // between two squares or two moves
	case slices.Contains(endingWords, strings.TrimSuffix(lower, ".")):
		s.add(commentToken, word)
	case s.awaitsSquare(), s.last() != nil && slices.Contains(captureSigns, lower):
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

// awaitsSquare reports whether the last move is incomplete, as "e2 -" and "♘" are.
func (s *scanner) awaitsSquare() bool {
	last := s.last()
	if last == nil || len(last.text) > 8 {
		return false
	}
	if end := last.text[len(last.text)-1]; isDigit(end) || end == '+' || end == '#' || end == 'O' {
		return false
	}
	plain := plainSpelling(last.text)
	if plain == recordings.NullMove || len(plain) > 4 {
		return false
	}
	return len(plain) == 1 || strings.HasSuffix(plain, "-") || strings.HasSuffix(plain, "x")
}
