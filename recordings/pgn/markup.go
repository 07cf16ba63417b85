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

var markup = sync.OnceValue(func() (p struct{ page, forum *regexp.Regexp }) {
	p.page = regexp.MustCompile(`(?i)^[^{";]*?<(?:!doctype|/?(?:html|body|p|br|div|span|pre|code|b|i|em|strong|font|a|img|li|tr|td|h[1-6]))(?:\s[^<>]*)?/?>`)
	p.forum = regexp.MustCompile(`(?i)^\[/?(?:pgn|fen|code|quote|spoiler|b|i|u|size|color|font)(?:=[^\]\n]*)?\]`)
	return p
})

// skipMarkup passes a forum's "[pgn]", or has the rest of a web page read as the text that it
// shows. It reports whether it did either.
func (s *scanner) skipMarkup() bool {
	if s.text[0] == '[' {
		if n := len(markup().forum.FindString(s.restOfLine(200))); n > 0 {
			s.take(n)
			return true
		}
	}
	if s.isPage || s.text[0] != '<' && s.begun() {
		return false
	}
	if line := s.restOfLine(MaxTag); !strings.Contains(line, "<") || !markup().page.MatchString(line) {
		return false
	}
	rest := s.in
	if s.err != nil {
		rest = failedReader{s.err}
	}
	page := html.NewTokenizer(io.MultiReader(strings.NewReader(s.text), rest))
	page.SetMaxBuf(MaxText)
	s.in, s.text, s.err, s.isPage = transform.NewReader(&pageText{page: page}, repair{}), "", nil, true
	return true
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// pageText reads the text of a web page, with a line end for each line break and paragraph.
type pageText struct {
	page    *html.Tokenizer
	pending string
	broke   bool   // the last tag ended a line, so a line end that follows it is no second one
	hidden  bool   // the last tag began a script or a style
	picture string // what stands for the image or empty span just passed, if it is a piece
	inSpan  bool   // the last tag began a span
	silent  int    // bytes passed since the last text
}

func (t *pageText) Read(p []byte) (int, error) {
	for t.pending == "" {
		kind := t.page.Next()
		if t.silent += len(t.page.Raw()); t.silent > MaxText {
			return 0, ErrLost
		}
		if kind == html.ErrorToken {
			return 0, t.page.Err()
		}
		t.take(t.page.Token())
	}
	n := copy(p, t.pending)
	t.pending, t.silent = t.pending[n:], 0
	return n, nil
}

func (t *pageText) take(token html.Token) {
	broke, hidden := t.broke, t.hidden
	picture, inSpan := t.picture, t.inSpan
	t.broke, t.hidden, t.picture, t.inSpan = false, false, "", false
	switch token.DataAtom {
	case atom.Img:
		t.picture = pieceOf(token)
	case atom.Span:
		t.picture, t.inSpan = picture, token.Type == html.StartTagToken
		if inSpan && token.Type == html.EndTagToken {
			t.picture = unknownPiece
		}
	case atom.Br, atom.P, atom.Div, atom.Pre, atom.Li, atom.Tr, atom.Title, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		t.pending, t.broke = "\n", true
	case atom.Td, atom.Th:
		t.pending = " "
	case atom.Script, atom.Style:
		t.hidden = token.Type == html.StartTagToken
	default:
		if token.Type != html.TextToken || hidden {
			return
		}
		if t.pending = token.Data; broke {
			t.pending = strings.TrimPrefix(t.pending, "\n")
		}
		if picture != "" && looksLikeMove(append(wordsOf(t.pending, 1), "")[0]) && (isFile(t.pending[0]) || t.pending[0] == 'x') {
			t.pending = picture + t.pending
		}
	}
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
