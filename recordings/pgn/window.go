package pgn

import (
	"io"
	"strings"
)

// window is the text from some place on: at least lookahead bytes, or all that is left.
type window struct {
	in    io.Reader
	text  string
	line  int
	spent int // bytes passed so far
	err   error
	chunk []byte
}

// lookahead is more than the longest token.
const lookahead = MaxComment + 1024

func (w *window) fill() {
	if len(w.text) < lookahead && w.err == nil {
		w.readMore()
	}
}

// readMore reads in growing chunks, so that a short text needs little memory.
func (w *window) readMore() {
	size := max(len(w.chunk), 1024)
	for len(w.text) < lookahead && w.err == nil {
		if size != len(w.chunk) {
			w.chunk = make([]byte, size)
		}
		n := 0
		for n < size && w.err == nil {
			var got int
			got, w.err = w.in.Read(w.chunk[n:])
			n += got
		}
		w.text += string(w.chunk[:n])
		size = min(4*size, 4*lookahead)
	}
}

// take passes n bytes that hold no line end, and returns them.
func (w *window) take(n int) (taken string) {
	taken, w.text = w.text[:n], w.text[n:]
	w.spent += n
	return taken
}

// restOfLine returns the text up to the line's end, as far as it is in view.
func (w *window) restOfLine(most int) string {
	line, _, _ := strings.Cut(w.text[:min(len(w.text), most)], "\n")
	return line
}
