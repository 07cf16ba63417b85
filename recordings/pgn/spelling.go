package pgn

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"sixtyfour/rules"
)

// language holds the letters that a language has for king, queen, rook, bishop and knight, and then for
// the pawn if pawn moves have one.
type language string

const (
	english language = "KQRBN"
	// withPawnLetter is the last resort, because P is the Dutch knight.
	withPawnLetter language = "KQRBNP"
)

var foreign = []language{
	"KDTLS", // German, Danish, Norwegian, Swedish
	"RDTFC", // French
	"RDTAC", // Spanish, Italian, Catalan
	"RDTBC", // Portuguese
	"RDTNC", // Romanian
	"KDTLP", // Dutch
	"KHWGS", // Polish
	"KDVSJ", // Czech, Slovak
	"KVBFH", // Hungarian
	"KDTLR", // Finnish
}

// piece returns the English letter for one of the language's, or 0.
func (l language) piece(letter byte) byte {
	if i := strings.IndexByte(string(l), letter); i >= 0 {
		return withPawnLetter[i]
	}
	return 0
}

// Figurines and Cyrillic letters mean the same in every language. They become
// these bytes, which stand for king, queen, rook, bishop and knight.
const figures = "\x01\x02\x03\x04\x05"

// lookalikes gives, for each character of from, the byte of to that replaces it.
var lookalikes = []struct{ from, to string }{
	{"♔♕♖♗♘", figures},
	{"♚♛♜♝♞", figures},
	{"ФЛСК", figures[1:]}, // the Russian king has two letters
	{"–—‒−‑‐", "------"},
	{"×х:Оасе", "xxxOace"}, // signs for a capture, and Cyrillic letters that look Latin
}

// plainSpelling returns a move in ASCII, without the signs that do not help to identify it.
func plainSpelling(word string) string {
	if rest, ok := strings.CutPrefix(word, "Kt"); ok {
		word = "♘" + rest
	}
	word = strings.Replace(word, "Кр", "♔", 1) // the Russian king
	word = strings.Replace(word, "Кp", "♔", 1) // the same with a Latin p
	word = strings.Map(plainCharacter, word)
	for _, suffix := range []string{"e.p.", "e.p", "ep", "ch", "mate", "."} {
		word = strings.TrimSuffix(word, suffix)
	}
	return word
}

// plainCharacter returns the replacement for a character of a move, or -1 to leave it out.
func plainCharacter(r rune) rune {
	for _, like := range lookalikes {
		if i := slices.Index([]rune(like.from), r); i >= 0 {
			return rune(like.to[i])
		}
	}
	if strings.ContainsRune("♙♟\uFE0E\uFE0F+#†‡≠()=/", r) {
		return -1
	}
	return r
}

// lowerCaseBit turns an ASCII letter into lower case.
const lowerCaseBit = 0x20

func isFile(c byte) bool { return c >= 'a' && c <= 'h' }

var castlingLetters = strings.NewReplacer("-", "", "0", "O", "o", "O")

// readings returns what a move might be in SAN, the likeliest first.
func (l language) readings(word string) []string {
	word = strings.TrimSuffix(plainSpelling(word), "x")
	switch castlingLetters.Replace(word) {
	case "OO":
		return []string{"O-O"}
	case "OOO":
		return []string{"O-O-O"}
	}
	if len(word) < 2 {
		return nil
	}
	word, promotion := l.cutPromotion(word)
	first := word[0]
	rest := strings.ToLower(word[1:]) + promotion
	var found []string
	// A capital is a file only in a move that is all in capitals.
	lower := first | lowerCaseBit
	if isFile(lower) && (lower == first || word == strings.ToUpper(word)) && l != withPawnLetter {
		found = append(found, string(lower)+rest)
	}
	if piece := l.role(first); piece != 0 && (!isFile(first) || l == english) {
		found = append(found, string(piece)+rest)
	}
	if first == 'P' && len(word) >= 5 && l == english { // "Pe2-e4" leaves no doubt
		found = append(found, "P"+rest)
	}
	return found
}

// role is piece for a letter of either case, or a figure.
func (l language) role(letter byte) byte {
	if i := strings.IndexByte(figures, letter); i >= 0 {
		return english[i]
	}
	return l.piece(byte(unicode.ToUpper(rune(letter))))
}

func (l language) cutPromotion(word string) (move, promotion string) {
	last := len(word) - 1
	if word[last-1] != '1' && word[last-1] != '8' {
		return word, ""
	}
	if piece := l.role(word[last]); piece != 0 && last >= 2 {
		return word[:last], "=" + string(piece)
	}
	return word, ""
}

// ParseMove reads one move, with English piece letters, in any spelling that [Read]
// knows. The error is a [*rules.MoveError].
func ParseMove(p *rules.Position, typed string) (rules.Move, error) {
	word := strings.Join(strings.Fields(typed), "")
	if word == "" || len(word) > 40 {
		return rules.NoMove, &rules.MoveError{Text: typed, Kind: rules.ErrMalformed}
	}
	m, err := english.parse(p, word)
	if err != nil && isFile(word[0]|lowerCaseBit) { // a keyboard makes "Exd5" of "exd5"
		if pawn, pawnErr := english.parse(p, strings.ToLower(word)); pawnErr == nil {
			return pawn, nil
		}
	}
	return m, err
}

// parse reads a move in the language.
func (l language) parse(p *rules.Position, word string) (rules.Move, error) {
	if l == english && word[0] != 'P' {
		if m, err := p.ParseMove(word); err == nil {
			return m, nil
		}
	}
	var err error = &rules.MoveError{Kind: rules.ErrMalformed}
	var found []rules.Move
	for _, reading := range l.readings(word) {
		if m, failure := parseShort(p, reading); failure == nil {
			found = append(found, m)
		} else if errors.Is(err, rules.ErrMalformed) {
			err = failure
		}
	}
	if len(found) > 1 && found[0] != found[1] && !isFile(word[0]) { // "BXC3" may be a pawn's move or a bishop's
		choices := []string{p.SAN(found[0]), p.SAN(found[1])}
		return rules.NoMove, &rules.MoveError{Text: word, Kind: rules.ErrAmbiguous, Choices: choices}
	}
	if len(found) > 0 {
		return found[0], nil
	}
	if bad, ok := errors.AsType[*rules.MoveError](err); ok {
		bad.Text = word
	}
	return rules.NoMove, err
}

// parseShort is ParseMove that also knows a pawn's capture by its two files: "ed", "exd".
func parseShort(p *rules.Position, san string) (rules.Move, error) {
	files := strings.Replace(san, "x", "", 1)
	if len(files) != 2 || !isFile(files[0]) || !isFile(files[1]) || files[0] == files[1] {
		return p.ParseMove(san)
	}
	var found rules.Move
	var choices []string
	for rank := '2'; rank <= '7'; rank++ {
		if m, err := p.ParseMove(files + string(rank)); err == nil {
			found = m
			choices = append(choices, p.SAN(m))
		}
	}
	switch len(choices) {
	case 0:
		return rules.NoMove, &rules.MoveError{Kind: rules.ErrIllegal}
	case 1:
		return found, nil
	default:
		return rules.NoMove, &rules.MoveError{Kind: rules.ErrAmbiguous, Choices: choices}
	}
}
