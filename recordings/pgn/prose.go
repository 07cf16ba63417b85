package pgn

import (
	"slices"
	"strings"
	"unicode"
)

// This file tells lines of moves from titles and letters.

// wordsOf returns the first words of a line.
func wordsOf(line string, most int) (words []string) {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" .…,;|()\n", r) }) {
		if words = append(words, word); len(words) == most {
			break
		}
	}
	return words
}

func isNumber(word string) bool {
	return word != "" && digitsAt(word) == len(strings.TrimRight(word, ":-"))
}

func looksLikeMove(word string) bool {
	word = word[min(len(word)-len(strings.TrimLeft(word, "123456789")), 3):] // "1e4"
	return len(word) < 24 && spelling().move.MatchString(word)
}

func hasMoveNumber(text string) bool {
	text = strings.TrimLeft(text, " ⌓")
	n := digitsAt(text)
	return n > 0 && (strings.HasPrefix(text[n:], "…") || strings.HasPrefix(text[n:], ".") && digitsAt(text[n+1:]) == 0)
}

// startsAtMoveOne reports whether text begins with White's first move number.
func startsAtMoveOne(text string) bool {
	rest, ok := strings.CutPrefix(text, "1.")
	rest = strings.TrimLeft(rest, " ")
	return ok && !strings.HasPrefix(rest, ".") && !strings.HasPrefix(rest, "…")
}

// isProse reports whether a line begins with a word, and has no move near its start.
func isProse(line string) bool {
	if usualMoveLength(line) > 0 {
		return false
	}
	for _, first := range line {
		isRule := strings.HasPrefix(line, "---") || strings.HasPrefix(line, "===") || strings.TrimSpace(line) == "--" || first == '_'
		return isRule || unicode.IsLetter(first) && !slices.ContainsFunc(wordsOf(line, 2), looksLikeMove)
	}
	return false
}

// isRemark reports whether what stands in round brackets is words, and no side line.
func isRemark(inside string) bool {
	if strings.ContainsAny(inside, "({$;") || hasMoveNumber(inside) {
		return false
	}
	words := append(wordsOf(inside, 2), "", "")
	return !looksLikeMove(words[0]) && (len(words[0]) > 3 && !isNumber(words[0]) || !looksLikeMove(words[1]))
}

// interruption returns the length of the prose that a line begins with, if the game
// goes on after it: with a later move, or with its result on the same line.
func (s *scanner) interruption() int {
	if c := s.text[0]; isDigit(c) || c == '{' || !isProse(s.restOfLine(MaxTag)) {
		return 0
	}
	view, firstLine := s.text[:min(len(s.text), MaxTag)], len(s.restOfLine(MaxTag))
	for at := 1; at < len(view) && view[at] != '['; at++ {
		if c := view[at-1]; c != ' ' && c != '\n' && c != ':' {
			continue
		}
		switch rest := view[at:]; {
		case at < firstLine && resultLength(rest) > 0:
			return at
		case !hasMoveNumber(rest) || !slices.ContainsFunc(wordsOf(rest[:min(len(rest), 24)], 2), looksLikeMove):
		case startsAtMoveOne(strings.TrimSpace(rest)):
			return 0
		default:
			return at
		}
	}
	return 0
}

// isMoves reports whether a line begins with a move or its number, and goes on mostly with moves.
func isMoves(line string) bool {
	line, _, _ = strings.Cut(line, "{")
	words, moves, others := wordsOf(line, 8), 0, 0
	for _, word := range words {
		if looksLikeMove(word) && strings.Trim(word, "-") != "" && strings.Trim(word, "0") != "" {
			moves++
		} else if strings.Trim(word, "abcdefghx") != "" && unicode.IsLetter([]rune(word)[0]) {
			others++
		}
	}
	return moves > 0 && (looksLikeMove(words[0]) && others <= moves/2 || isNumber(words[0]) && others <= moves)
}

// movesBeginAt returns where in a line outside any game a game begins, or the
// line's length if none does.
func movesBeginAt(line string) int {
	if isMoves(line) {
		return 0
	}
	for at := range len(line) {
		if at > 0 && line[at-1] == '(' && startsWithFEN(line[at:]) {
			return at
		}
		if at > 0 && line[at-1] != ' ' && line[at-1] != ':' {
			continue
		}
		if at > 0 && startsWithFEN(line[at:]) {
			return at
		}
		if line[at] == '[' && tagName(line[at:]) != "" {
			return at
		}
		if startsAtMoveOne(line[at:]) && slices.ContainsFunc(wordsOf(line[at:], 2), looksLikeMove) {
			return at
		}
	}
	return len(line)
}
