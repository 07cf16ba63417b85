package ui

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/testenv"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// english finds a capitalised word, or two words in a row.
var english = regexp.MustCompile(`^[A-Z][a-z]{2,}|[A-Za-z]{2,} [a-z]{2,}`)

// untranslated returns the texts of a file that look like English and are not given to the catalogue.
func untranslated(source *ast.File) (texts []string) {
	notForPlayers := []string{"tr.T", "tr.N", "i18n.New", "errors.New", "fmt.Errorf"}
	exempt := map[ast.Node]bool{}
	for node := range ast.Preorder(source) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if name, ok := node.Fun.(*ast.SelectorExpr); ok && len(node.Args) > 0 {
				pkg, _ := name.X.(*ast.Ident)
				exempt[node.Args[0]] = name.Sel.Name == "Tag" || pkg != nil && slices.Contains(notForPlayers, pkg.Name+"."+name.Sel.Name)
			}
		case *ast.BasicLit:
			if text, err := strconv.Unquote(node.Value); err == nil && !exempt[node] && english.MatchString(text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

func TestNoTextBypassesTranslation(t *testing.T) {
	allowed := regexp.MustCompile(`^Sixty-Four|^<[a-z]+ |^%s, crashed at`) // the name, pictures, and the reports for developers
	testenv.Must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "probe_") {
			return err
		}
		source, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for _, text := range untranslated(source) {
			if !allowed.MatchString(text) {
				t.Errorf("%s: %q is not translated", path, text)
			}
		}
		return err
	}))
	sample, err := parser.ParseFile(token.NewFileSet(), "", `package p; var _ = f(tr.T("common.done"), "Not done")`, 0)
	if got := untranslated(sample); err != nil || !slices.Equal(got, []string{"Not done"}) {
		t.Errorf("in the sample it finds %q, %v", got, err)
	}
}

// notOurWords finds what a person typed, and moves.
var notOurWords = regexp.MustCompile(typedMark + `|^\d+(\.|…) `)

func TestNoneOfOurWordsIsCutOffOnASmallScreen(t *testing.T) {
	for seed, language := range i18n.Languages() {
		t.Run(string(language), func(t *testing.T) {
			m := newMonkey(t, seed)
			m.fixed, m.user.Settings.Language, m.user.Settings.LargerText = true, language, widgets.MostLargerText
			m.user.SaveSettings()
			m.window.Resize(fyne.NewSize(320, 568))
			m.showHome()
			cut := map[string]bool{}
			look := func() {
				m.settle()
				for _, width := range []float32{321, 320} { // the test driver does not lay out what has changed its size
					m.window.Resize(fyne.NewSize(width, 568))
				}
				for _, seen := range m.survey() {
					if text, ok := seen.Object.(*widgets.Text); ok && text.IsCut() && !notOurWords.MatchString(seen.Label) && !isOpening(seen.Label) {
						cut[seen.Label] = true
					}
				}
			}
			for _, label := range []string{
				tr.T("computer.title"), tr.T("setup.custom_clock"), tr.T("speech.increase", tr.T("setup.time_each")), tr.T("setup.start_game"), tr.T("common.more"), tr.T("game.save_and_leave"),
				tr.T("home.all_games_in_progress", "5"), tr.T("common.back"), tr.T("library.title"), tr.T("library.more_for", typedMark+"3"), tr.T("common.delete"),
			} {
				m.tap(label)
				look()
			}
			for range monkeySteps * *monkeySeeds / 3 {
				m.step()
				look()
			}
			if len(cut) > 0 {
				t.Errorf("these are cut off: %q", slices.Sorted(maps.Keys(cut)))
			}
		})
	}
}

// isOpening knows the names from the Lichess list, which are not ours to shorten.
func isOpening(text string) bool {
	return regexp.MustCompile(`Opening|Game|Defense|Gambit|Attack|System`).MatchString(text)
}
