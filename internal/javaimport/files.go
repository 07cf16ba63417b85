package javaimport

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sixtyfour/internal/i18n"
)

// MaxFile is the size of the largest file that is read, in bytes.
const MaxFile = 32 << 20

// number is a whole number, which some JSON writers quote or end with ".0".
type number int

func (n *number) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	value, err := strconv.ParseInt(strings.TrimSuffix(strings.Trim(string(text), `" `), ".0"), 10, 32)
	if err != nil {
		return i18n.New("desktop_import.not_a_number", fmt.Sprintf("%.20s", text))
	}
	*n = number(value)
	return nil
}

type account struct {
	Email    string
	Password *string
	Points   number
	Games    []number
}

type move struct{ From, To string }

type game struct {
	ID      *number
	Players []struct{ Email, Color string }
	Turn    string `json:"currentPlayerColor"`
	Board   []struct{ Type, Color, Position string }
	Moves   []move
}

// readList returns a file's records, each still to be decoded. If the JSON is cut off or
// damaged, it returns the records before that place, and a problem that says where it is.
func readList(name string, file io.Reader) (records []json.RawMessage, problem, err error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxFile+1))
	if err != nil {
		return nil, nil, err
	}
	if len(data) > MaxFile {
		return nil, nil, i18n.New("desktop_import.file_too_large", name, fmt.Sprint(MaxFile>>20))
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil && !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data) // what Java writes on Windows
	}
	list := json.NewDecoder(bytes.NewReader(data))
	if start, _ := list.Token(); err != nil || start != json.Delim('[') {
		return nil, nil, i18n.New("desktop_import.not_a_json_list", name)
	}
	for problem == nil && list.More() {
		var record json.RawMessage
		problem = list.Decode(&record)
		if problem == nil {
			records = append(records, record)
		}
	}
	if problem == nil {
		_, problem = list.Token()
	}
	if problem != nil {
		// The decoder's own message could quote a password.
		line := 1 + bytes.Count(data[:list.InputOffset()], []byte("\n"))
		record := fmt.Sprint(len(records))
		problem = i18n.New("desktop_import.json_breaks_off", record, fmt.Sprint(line))
	}
	return records, problem, nil
}

// decode reads one record. If a field has the wrong type, the error names it.
func decode[T account | game](text json.RawMessage) (record T, err error) {
	err = json.Unmarshal(text, &record)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return record, i18n.New("desktop_import.record_of_wrong_kind")
		}
		return record, i18n.New("desktop_import.field_of_wrong_kind", strings.ToLower(wrong.Field))
	}
	return record, err
}

// holdsGames reports whether a list is of games and not of accounts.
func holdsGames(records []json.RawMessage) bool {
	return slices.ContainsFunc(records, func(text json.RawMessage) bool {
		g, _ := decode[game](text)
		return len(g.Board) > 0
	})
}
