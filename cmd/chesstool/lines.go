package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine holds the longest possible game several times over.
const maxLine = 1 << 20

var errLongLine = fmt.Errorf("the line is longer than %d bytes", maxLine)

// eachLine calls handle for every line that is not blank, as soon as it is
// complete. It reads UTF-8, or UTF-16 with a byte order mark, with any line ends.
// A line over the limit is passed as an error, and reading goes on after it.
func eachLine(in io.Reader, handle func(line string, err error) error) error {
	r := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	for atEnd := false; !atEnd; {
		line, err := readLine(r)
		atEnd = errors.Is(err, io.EOF)
		if atEnd {
			err = nil
		}
		switch {
		case err != nil:
		case len(line) > maxLine:
			err = handle("", errLongLine)
		case strings.TrimSpace(line) != "":
			err = handle(line, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readLine keeps at most one byte past the limit.
func readLine(r *bufio.Reader) (string, error) {
	var line strings.Builder
	for {
		b, err := r.ReadByte()
		if err != nil || b == '\n' || b == '\r' {
			return strings.TrimPrefix(line.String(), "\ufeff"), err // joined files have a byte order mark each
		}
		if line.Len() <= maxLine {
			line.WriteByte(b)
		}
	}
}
