package i18n

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

var update = flag.Bool("update", false, "add new messages to en.json, and drop unused ones from every file")

// used returns the messages that the source asks for, and whether each has a count.
func used(t *testing.T) map[string]bool {
	t.Helper()
	ids, positions := map[string]bool{}, token.NewFileSet()
	testenv.Must(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if path == filepath.FromSlash("../../build") { // making the APK leaves a copy of the source there
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(source) {
			name, first := callee(node)
			if name != "tr.T" && name != "tr.N" && name != "i18n.New" {
				continue
			}
			if literal, ok := first.(*ast.BasicLit); ok {
				id, _ := strconv.Unquote(literal.Value)
				ids[id] = name == "tr.N"
			} else {
				t.Errorf("%v: a message must be a literal", positions.Position(node.Pos()))
			}
		}
		return err
	}))
	return ids
}

// callee returns "pkg.Func" and the first argument, if the node is such a call.
func callee(node ast.Node) (string, ast.Expr) {
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
		if function, ok := call.Fun.(*ast.SelectorExpr); ok {
			if pkg, ok := function.X.(*ast.Ident); ok {
				return pkg.Name + "." + function.Sel.Name, call.Args[0]
			}
		}
	}
	return "", nil
}

func (f forms) MarshalJSON() ([]byte, error) {
	if len(f) == 1 {
		return json.Marshal(f["other"])
	}
	return json.Marshal(map[string]string(f))
}

func readFile(t *testing.T, path string) (f file) {
	t.Helper()
	text, err := os.ReadFile(path)
	testenv.Must(t, err)
	testenv.Must(t, json.Unmarshal(text, &f))
	return f
}

func rewrite(t *testing.T, path string, c *Catalog, ids map[string]bool) {
	t.Helper()
	f := readFile(t, path)
	maps.DeleteFunc(f.Messages, func(id string, _ forms) bool { _, ok := ids[id]; return !ok })
	for id := range ids {
		if f.Messages[id] == nil && c.Language() == English {
			f.Messages[id] = forms{"other": c.form(id, "other")}
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "\t")
	testenv.Must(t, encoder.Encode(f))
	testenv.Must(t, os.WriteFile(path, text.Bytes(), 0o644))
}

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w\}`).FindAllString(text, -1))))
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	ids := used(t)
	for _, l := range Languages() {
		c, path := Load(l), "languages/"+string(l)+".json"
		if *update {
			rewrite(t, path, c, ids)
		}
		found := readFile(t, path).Messages
		if l != English && !strings.Contains(readFile(t, path).Origin, "Model-made") {
			t.Errorf("%s does not say who made it", path)
		}
		for id := range found {
			if _, ok := ids[id]; !ok {
				t.Errorf("%s: %q is not used", path, id)
			}
		}
		for id, counted := range ids {
			for _, form := range formsNeeded(c, counted) {
				if problem := check(id, found[id][form]); problem != "" {
					t.Errorf("%s: %q, form %q: %s", path, id, form, problem)
				}
			}
		}
	}
}

// check also holds a list of months, days or pieces to its length, as it is indexed.
func check(id, text string) (problem string) {
	wording, note, _ := strings.Cut(id, "|")
	switch {
	case text == "":
		return "it is missing"
	case !slices.Equal(placeholders(text), placeholders(wording)):
		return "its arguments differ"
	case strings.Contains(note, " words") && len(strings.Fields(text)) != len(strings.Fields(wording)),
		strings.Contains(wording, " pawn, ") && strings.Count(text, ", ") != strings.Count(wording, ", "):
		return "the list has another length"
	default:
		return ""
	}
}

func formsNeeded(c *Catalog, counted bool) (needed []string) {
	if !counted {
		return []string{"other"}
	}
	for n := range 125 {
		needed = append(needed, category(c.tag, n))
	}
	return slices.Compact(slices.Sorted(slices.Values(needed)))
}

func TestAUsersTextStaysText(t *testing.T) {
	if got := Load(English).Text("{1} and {2}", "{2}", "%s"); got != "{2} and %s" {
		t.Errorf("got %q", got)
	}
}

func TestPluralsAndNumbers(t *testing.T) {
	for _, c := range []struct {
		locale string
		n      int
		want   string
	}{
		{"en-GB", 1, "1 move"},
		{"fr", 1200, "1,200 moves"},
		{"de-AT", 1200, "1.200 Züge"},
		{"ru", 21, "21 ход"},
		{"ru", 3, "3 хода"},
		{"ru", 11, "11 ходов"},
		{"ro", 19, "19 mutări"},
		{"ro", 20, "20 de mutări"},
	} {
		if got := Load(LanguageOf(c.locale)).Count("{n} moves", c.n); got != c.want {
			t.Errorf("%s: %q, want %q", c.locale, got, c.want)
		}
	}
}
