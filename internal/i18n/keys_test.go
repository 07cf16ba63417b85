package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"

	"sixtyfour/internal/testenv"
)

// use is a call that asks for a message.
type use struct {
	position  token.Position
	key       string // empty if it is not a literal
	counted   bool
	arguments int
}

func usesIn(file *ast.File, positions *token.FileSet) (uses []use) {
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			continue
		}
		function := types.ExprString(call.Fun)
		isNew := function == "i18n.New" || function == "i18n.Compose" || function == "New" && file.Name.Name == "i18n"
		if !isNew && function != "tr.T" && function != "tr.N" {
			continue
		}
		u := use{position: positions.Position(call.Pos()), counted: function == "tr.N", arguments: len(call.Args) - 1}
		if u.counted {
			u.arguments--
		}
		if literal, ok := call.Args[0].(*ast.BasicLit); ok {
			u.key, _ = strconv.Unquote(literal.Value)
		}
		uses = append(uses, u)
	}
	return uses
}

func usesInProject(t *testing.T) (uses []use) {
	t.Helper()
	positions := token.NewFileSet()
	testenv.Must(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if path == filepath.FromSlash("../../build") { // making the APK leaves a copy of the source there
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err == nil {
			uses = append(uses, usesIn(file, positions)...)
		}
		return err
	}))
	return uses
}

// problem returns what is wrong with a call, or "".
func (u use) problem(english map[string]*goi18n.Message) string {
	m := english[u.key]
	switch {
	case u.key == "":
		return "the key must be a literal"
	case m == nil:
		return fmt.Sprintf("%q is not in the English file", u.key)
	case u.counted != isCounted(m):
		return u.key + ": use tr.N if, and only if, the message has plural forms"
	case u.arguments != len(argumentsOf(m.Other)):
		return fmt.Sprintf("%s takes %d arguments", u.key, len(argumentsOf(m.Other)))
	default:
		return ""
	}
}

func TestNoKeyIsMissingOrUnused(t *testing.T) {
	english := messagesOf(t, English)
	used := map[string]bool{}
	for _, u := range usesInProject(t) {
		if problem := u.problem(english); problem != "" {
			t.Errorf("%v: %s", u.position, problem)
		}
		if !strings.HasSuffix(u.position.Filename, "_test.go") {
			used[u.key] = true
		}
	}
	for key := range english {
		if !used[key] {
			t.Errorf("%s is not used", key)
		}
	}
}

func TestWrongCallsAreFound(t *testing.T) {
	english := messagesOf(t, English)
	for call, isRight := range map[string]bool{
		`tr.T("common.cancel")`:    true,
		`tr.N("library.moves", 2)`: true,
		`tr.T(key)`:                false,
		`tr.T("common." + key)`:    false,
		`tr.T("Cancel")`:           false,
		`tr.T("library.moves")`:    false,
		`i18n.New("result.win")`:   false,
	} {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "", "package p; var _ = "+call, 0)
		testenv.Must(t, err)
		if problem := usesIn(file, positions)[0].problem(english); (problem == "") != isRight {
			t.Errorf("%s: the problem is %q", call, problem)
		}
	}
}
