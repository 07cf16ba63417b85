package pgn

import (
	"strings"

	"sixtyfour/rules"
)

// Shape is an arrow from one square to another, or a marked square if From and To are the same.
type Shape struct {
	From, To rules.Square
	Color    ShapeColor
}

// ShapeColor is the colour of a shape, by its letter in PGN.
type ShapeColor byte

// The colours that chess programs agree on.
const (
	Green  ShapeColor = 'G'
	Red    ShapeColor = 'R'
	Blue   ShapeColor = 'B'
	Yellow ShapeColor = 'Y'
)

// The commands that list shapes, as in [%csl Rf7] and [%cal Gf1c4,Gd1h5].
const (
	squaresCommand = "csl"
	arrowsCommand  = "cal"
)

// Shapes returns the arrows and marked squares of a comment, in their order. It leaves out those that are
// malformed or have an unknown colour.
func Shapes(comment string) (shapes []Shape) {
	for _, command := range commentCommand.FindAllString(comment, -1) {
		name, entries := shapeEntries(command)
		for _, entry := range entries {
			if shape, ok := parseShape(name, entry); ok {
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}

// WithShapes returns a comment that has the given shapes in place of those that [Shapes] finds in it. The prose, the
// other commands and the entries that Shapes leaves out all stay. A shape that is off the board or has an unknown
// colour is not written.
func WithShapes(comment string, shapes []Shape) string {
	written := map[string][]string{}
	for _, shape := range shapes {
		if name, entry, ok := shape.entry(); ok {
			written[name] = append(written[name], entry)
		}
	}
	rest := commentCommand.ReplaceAllStringFunc(comment, func(command string) string {
		name, entries := shapeEntries(command)
		if name == "" {
			return command
		}
		for _, entry := range entries {
			if _, known := parseShape(name, entry); !known {
				written[name] = append(written[name], entry)
			}
		}
		return " "
	})
	var commands string
	for _, name := range []string{squaresCommand, arrowsCommand} {
		if entries := written[name]; len(entries) > 0 {
			commands += "[%" + name + " " + strings.Join(entries, ",") + "]"
		}
	}
	return join(commands, rest) // the commands come first, where a stray "[%" in the prose cannot swallow them
}

// shapeEntries splits a command that lists shapes. For any other command the name is empty.
func shapeEntries(command string) (name string, entries []string) {
	inside := strings.TrimSuffix(strings.TrimPrefix(command, "[%"), "]")
	words := strings.Fields(strings.ReplaceAll(inside, ",", " "))
	if len(words) == 0 || words[0] != squaresCommand && words[0] != arrowsCommand {
		return "", nil
	}
	return words[0], words[1:]
}

// parseShape reads one entry of a command, such as "Rf7" or "Gf1c4".
func parseShape(name, entry string) (shape Shape, ok bool) {
	switch {
	case name == squaresCommand && len(entry) == len("Rf7"):
		shape = Shape{From: squareNamed(entry[1:]), To: squareNamed(entry[1:])}
	case name == arrowsCommand && len(entry) == len("Gf1c4"):
		shape = Shape{From: squareNamed(entry[1:3]), To: squareNamed(entry[3:])}
	default:
		return Shape{}, false
	}
	shape.Color = ShapeColor(entry[0])
	return shape, shape.isValid()
}

// squareNamed returns the square with a name of two bytes, or NoSquare.
func squareNamed(name string) rules.Square { return rules.SquareAt(int(name[0])-'a', int(name[1])-'1') }

func (s Shape) isValid() bool {
	knownColor := s.Color == Green || s.Color == Red || s.Color == Blue || s.Color == Yellow
	return knownColor && s.From < rules.NoSquare && s.To < rules.NoSquare
}

// entry writes the shape, and names the command that it belongs in.
func (s Shape) entry() (name, entry string, ok bool) {
	switch {
	case !s.isValid():
		return "", "", false
	case s.From == s.To:
		return squaresCommand, string(rune(s.Color)) + s.From.String(), true
	default:
		return arrowsCommand, string(rune(s.Color)) + s.From.String() + s.To.String(), true
	}
}
