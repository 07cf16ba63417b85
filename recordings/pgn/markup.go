package pgn

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/transform"
)

// This file passes over the markup of a web page or a forum. Only markup that stands outside
// every comment and tag value counts, so "<b>" in an ordinary file's comment stays text.

// htmlPattern matches a line that has an HTML tag before any comment or tag value.
var htmlPattern = sync.OnceValue(func() *regexp.Regexp {
	const element = `(?:html|body|p|br|div|span|pre|code|b|i|em|strong|font|a|img|li|tr|td|h[1-6])`
	return regexp.MustCompile(`(?i)^[^{";]*?<(?:!doctype|/?` + element + `)(?:\s[^<>]*)?/?>`)
})

// forumPattern matches a forum's tag, such as "[pgn]" or "[/quote]".
var forumPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\[/?(?:pgn|fen|code|quote|spoiler|b|i|u|size|color|font)(?:=[^\]\n]*)?\]`)
})

// skipMarkup passes a forum's "[pgn]", or has the rest of a web page read as the text that it
// shows. It reports whether it did either.
func (s *scanner) skipMarkup() bool {
	if s.text[0] == '[' {
		if n := len(forumPattern().FindString(s.restOfLine(200))); n > 0 {
			s.take(n)
			return true
		}
	}
	if s.isPage || s.text[0] != '<' && s.begun() {
		return false
	}
	if line := s.restOfLine(MaxTag); !strings.Contains(line, "<") || !htmlPattern().MatchString(line) {
		return false
	}
	rest := s.in
	if s.err != nil {
		rest = failedReader{s.err}
	}
	page := html.NewTokenizer(io.MultiReader(strings.NewReader(s.text), rest))
	page.SetMaxBuf(MaxText)
	s.in = transform.NewReader(&pageText{page: page}, repair{})
	s.text = ""
	s.err = nil
	s.isPage = true
	return true
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// pageText reads the text of a web page, with a line end for each line break and paragraph.
type pageText struct {
	page    *html.Tokenizer
	pending string // text that Read has not returned yet
	lastTag tagEffect
	skipped int // bytes of markup since the last text
}

// tagEffect is what an HTML tag means for the token that follows it.
type tagEffect struct {
	endedLine bool // so a line end that follows does not count again
	hidesText bool // it began a script or a style
	beganSpan bool
	figurine  string // the text for an image or an empty span, in case it shows a piece
}

func (t *pageText) Read(p []byte) (int, error) {
	for t.pending == "" {
		kind := t.page.Next()
		t.skipped += len(t.page.Raw())
		if t.skipped > MaxText {
			return 0, ErrLost
		}
		if kind == html.ErrorToken {
			return 0, t.page.Err()
		}
		t.take(t.page.Token())
	}
	n := copy(p, t.pending)
	t.pending = t.pending[n:]
	t.skipped = 0
	return n, nil
}

// take sets the pending text to what a token shows, which may be nothing.
func (t *pageText) take(token html.Token) {
	previous := t.lastTag
	t.lastTag = tagEffect{}
	switch token.DataAtom {
	case atom.Img:
		t.lastTag.figurine = pieceOf(token)
	case atom.Span:
		t.lastTag.figurine = previous.figurine
		t.lastTag.beganSpan = token.Type == html.StartTagToken
		if previous.beganSpan && token.Type == html.EndTagToken {
			t.lastTag.figurine = unknownPiece
		}
	case atom.Br, atom.P, atom.Div, atom.Pre, atom.Li, atom.Tr, atom.Title,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		t.pending = "\n"
		t.lastTag.endedLine = true
	case atom.Td, atom.Th:
		t.pending = " "
	case atom.Script, atom.Style:
		t.lastTag.hidesText = token.Type == html.StartTagToken
	default:
		if token.Type == html.TextToken {
			t.pending = previous.apply(token.Data)
		}
	}
}

// apply returns the text that follows the tag as the page shows it.
func (e tagEffect) apply(text string) string {
	if e.hidesText {
		return ""
	}
	if e.endedLine {
		text = strings.TrimPrefix(text, "\n")
	}
	if e.figurine == "" {
		return text
	}
	first, _ := firstTwoWords(text)
	if looksLikeMove(first) && (isFile(text[0]) || text[0] == 'x') {
		return e.figurine + text
	}
	return text
}

// unknownPiece makes a move unreadable. Without its figurine it would pass for a pawn's.
const unknownPiece = "\uFFFD"

// pieceOf returns the letter that an image gives as its text.
func pieceOf(image html.Token) string {
	for _, attribute := range image.Attr {
		if attribute.Key == "alt" && utf8.RuneCountInString(attribute.Val) == 1 {
			return attribute.Val
		}
	}
	return unknownPiece
}
