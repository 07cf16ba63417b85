package pgn

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// plainText returns a file as UTF-8 with "\n" for every line end.
func plainText(file io.Reader, choose ChooseEncoding) (io.Reader, error) {
	in := bufio.NewReader(file)
	head, _ := in.Peek(512) // a failure comes again with the first read
	unmarked, err := withoutBOM(head)
	if err != nil {
		return nil, err
	}
	text := transform.NewReader(in, unicode.BOMOverride(unmarked.NewDecoder()))
	if choose == nil {
		return transform.NewReader(text, repair{}), nil
	}
	decoded := &codePageReader{in: bufio.NewReaderSize(text, sampleSize), choose: choose}
	return transform.NewReader(decoded, repair{}), nil
}

// withoutBOM says how to read a file that has no byte order mark, or why it is not text. In
// UTF-16 every other byte of a move is zero.
func withoutBOM(head []byte) (encoding.Encoding, error) {
	var zeros [2]int // at even and at odd offsets
	controls := 0
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		} else if b < '\t' || b > '\r' && b < 0x1A {
			controls++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xFF\xFE")), zeros[1] > len(head)/4 && zeros[0] < zeros[1]/8+1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nil
	case bytes.HasPrefix(head, []byte("\xFE\xFF")), zeros[0] > len(head)/4 && zeros[1] < zeros[0]/8+1:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), nil
	case isPacked(head):
		return nil, ErrPacked
	case controls > len(head)/32+1:
		return nil, ErrNoGames
	default:
		return encoding.Nop, nil
	}
}

// packedMagics are the first bytes of archives and documents.
var packedMagics = []string{
	zipMagic,
	gzipMagic,
	zstdMagic,
	"BZh9",
	"7z\xBC\xAF",
	"\xFD7zXZ",
	"Rar!\x1A",
	`{\rtf`,
	"\xD0\xCF\x11\xE0", // Word before 2007
	"%PDF-",
}

func isPacked(head []byte) bool {
	for _, magic := range packedMagics {
		if bytes.HasPrefix(head, []byte(magic)) {
			return true
		}
	}
	return false
}

// repair reads each byte that is not UTF-8 as Windows-1252, since files of both
// kinds get joined. It also makes line ends and spaces plain.
type repair struct{ transform.NopResetter }

func (repair) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		if len(dst)-nDst < utf8.UTFMax {
			return nDst, nSrc, transform.ErrShortDst
		}
		if b := src[nSrc]; b >= ' ' && b < utf8.RuneSelf || b == '\n' {
			dst[nDst] = b
			nDst++
			nSrc++
			continue
		}
		if len(src)-nSrc < utf8.UTFMax && !atEOF {
			return nDst, nSrc, transform.ErrShortSrc
		}
		r, size := plainRune(src[nSrc:])
		nSrc += size
		if r != dropped {
			nDst += utf8.EncodeRune(dst[nDst:], r)
		}
	}
	return nDst, nSrc, nil
}

const dropped = -1

// plainRune decodes the first character, and makes a line end or a space plain. An invisible one is dropped.
func plainRune(src []byte) (r rune, size int) {
	r, size = utf8.DecodeRune(src)
	if r == utf8.RuneError && size == 1 {
		r = charmap.Windows1252.DecodeByte(src[0])
	}
	switch r {
	case '\r':
		if len(src) > 1 && src[1] == '\n' {
			size = 2
		}
		return '\n', size
	case '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n', size
	case '\uFEFF', '\u200B', '\u2060', '\u00AD', '\u200E', '\u200F':
		return dropped, size
	case '\u00A0', '\u202F', '\u205F', '\u3000':
		return ' ', size
	}
	if r < ' ' || r >= '\u2000' && r <= '\u200A' {
		return ' ', size
	}
	return r, size
}
