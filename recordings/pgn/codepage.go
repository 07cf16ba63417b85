package pgn

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// ChooseEncoding names the code page of a file that is not Unicode. It is called once at
// most, with a few names from the file as they stand in it. Its error ends the reading.
type ChooseEncoding func(names [][]byte) (encoding.Encoding, error)

// once gives every file of an archive the first answer.
func (choose ChooseEncoding) once() ChooseEncoding {
	if choose == nil {
		return nil
	}
	var chosen encoding.Encoding
	return func(names [][]byte) (_ encoding.Encoding, err error) {
		if chosen == nil {
			chosen, err = choose(names)
		}
		return chosen, err
	}
}

// sampleSize is how much text is looked at before any of it is passed on as UTF-8.
const sampleSize = 64 << 10

// codePageReader passes on a text while it is UTF-8, and decodes the rest from a chosen code page.
type codePageReader struct {
	in     *bufio.Reader
	choose ChooseEncoding
	valid  int       // bytes ahead that are known to be UTF-8
	rest   io.Reader // set once the code page is chosen
}

func (r *codePageReader) Read(p []byte) (n int, err error) {
	if r.rest == nil && r.valid == 0 {
		if err := r.lookAhead(); err != nil {
			return 0, err
		}
	}
	if r.rest != nil {
		return r.rest.Read(p)
	}
	n, err = r.in.Read(p[:min(len(p), r.valid)])
	r.valid -= n
	return n, err
}

func (r *codePageReader) lookAhead() error {
	sample, err := r.in.Peek(sampleSize)
	if len(sample) == 0 {
		return err
	}
	if err == nil { // more follows, so the last letter may be cut
		last := len(sample) - 1
		for last > len(sample)-utf8.UTFMax && !utf8.RuneStart(sample[last]) {
			last--
		}
		sample = sample[:last]
	}
	if utf8.Valid(sample) {
		r.valid = len(sample)
		return nil
	}
	chosen, err := r.choose(namesIn(sample))
	switch {
	case err != nil:
		return err
	case chosen == charmap.Windows1252:
		r.rest = r.in // repair reads it, and keeps any UTF-8 that was joined to it
	default:
		r.rest = chosen.NewDecoder().Reader(r.in)
	}
	return nil
}

// namesIn returns the first few tag values, comments or lines that are not UTF-8.
func namesIn(sample []byte) (names [][]byte) {
	const mostNames, longest = 3, 40
	for name := range bytes.FieldsFuncSeq(sample, func(r rune) bool { return strings.ContainsRune("\"{}\r\n", r) }) {
		if utf8.Valid(name) {
			continue
		}
		odd := bytes.IndexRune(name, utf8.RuneError)
		from := 0
		if odd > longest/2 { // begin at the word with the first odd letter
			from = max(bytes.LastIndexByte(name[:odd], ' ')+1, odd-longest/2)
		}
		name = bytes.TrimSpace(name[from:min(len(name), from+longest)])
		if !slices.ContainsFunc(names, func(known []byte) bool { return bytes.Equal(known, name) }) {
			names = append(names, bytes.Clone(name))
		}
		if len(names) == mostNames {
			break
		}
	}
	return names
}
