package ui

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/testenv"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// english finds a capitalised word, or two words in a row.
var english = regexp.MustCompile(`^[A-Z][a-z]{2,}|[A-Za-z]{2,} [a-z]{2,}`)

// exemptsFirstArgument reports whether a call's first argument is a key, a PGN tag or a text for developers.
func exemptsFirstArgument(call *ast.CallExpr) bool {
	name, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 {
		return false
	}
	if name.Sel.Name == "Tag" {
		return true
	}
	exempt := []string{"tr.T", "tr.N", "i18n.New", "errors.New", "fmt.Errorf"}
	pkg, ok := name.X.(*ast.Ident)
	return ok && slices.Contains(exempt, pkg.Name+"."+name.Sel.Name)
}

// untranslated returns the texts of a file that look like English and are not given to the catalogue.
func untranslated(source *ast.File) (texts []string) {
	exempt := map[ast.Node]bool{}
	for node := range ast.Preorder(source) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if exemptsFirstArgument(node) {
				exempt[node.Args[0]] = true
			}
		case *ast.BasicLit:
			if text, err := strconv.Unquote(node.Value); err == nil && !exempt[node] && english.MatchString(text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

func isAppSource(path string) bool {
	return filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go") && !strings.HasPrefix(path, "probe_")
}

func TestNoTextBypassesTranslation(t *testing.T) {
	// These are the app's name, pictures, and the reports for developers.
	allowed := regexp.MustCompile(`^Sixty-Four|^<[a-z]+ |^%s, crashed at`)
	testenv.Must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !isAppSource(path) {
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
var notOurWords = regexp.MustCompile(typedMark + `|(^|· )\d+(\.|…)[ \x{A0}]`)

// cutTexts returns those of the app's own texts that are cut off on a small screen.
func (m *monkey) cutTexts() (labels []string) {
	m.settle()
	for _, width := range []float32{321, 320} { // the test driver does not lay out what has changed its size
		m.window.Resize(fyne.NewSize(width, 568))
	}
	var all []string
	for _, seen := range m.survey() {
		all = append(all, seen.Label)
		text, isText := seen.Object.(*widgets.Text)
		if isText && text.IsCut() && !notOurWords.MatchString(seen.Label) && !isOpeningName(seen.Label) {
			labels = append(labels, seen.Label)
			m.t.Logf("%q is cut, after %q", seen.Label, all)
		}
	}
	return labels
}

// fixedTaps lead to screens that the monkey may not find by chance.
func fixedTaps() []string {
	return []string{
		tr.T("home.enter_game"), tr.T("scoresheet.to_details"), tr.T("common.back"), tr.T("common.back"),
		tr.T("tools.clock"), tr.T("clock.time"), tr.T("setup.custom_clock"), tr.T("clock.use_delay"),
		tr.T("clock.second_period"), tr.T("clock.set"), tr.T("clock.start"), tr.T("game.pause"),
		tr.T("clock.correct"), tr.T("common.back"), tr.T("common.back"),
		tr.T("computer.title"),
		tr.T("strength.skip"),
		"Pip, 400", "Noor, 600", "Ilka, 900", "Sam, 1100", "Marek, 1300", "Asha, 1500", "Odile, 1700", "Tomas, 1900",
		"Vera, 2100",
		tr.T("computer.engine"),
		tr.T("computer.any_rating"),
		tr.T("computer.change"),
		tr.T("odds.i_do"),
		tr.T("coach.title"),
		tr.T("setup.custom_clock"),
		tr.T("speech.increase", tr.T("setup.time_each")),
		tr.T("setup.start_game"),
		tr.T("common.more"),
		tr.T("game.save_and_leave"),
		tr.T("home.all_games_in_progress", "5"),
		tr.T("common.back"),
		tr.T("tab.learn"),
		tr.T("puzzle.title"),
		tr.T("puzzle.by_theme"),
		tr.T("theme.back_rank_mate"),
		tr.T("exercise.show_answer"),
		tr.T("common.back"), tr.T("common.back"),
		tr.T("puzzle.run"),
		tr.T("exercise.show_answer"), tr.T("puzzle.next"), tr.T("exercise.show_answer"), tr.T("puzzle.next"),
		tr.T("exercise.show_answer"), tr.T("puzzle.next"),
		tr.T("common.done"), tr.T("common.back"),
		tr.T("repertoire.title"), tr.T("repertoire.choose_starter"), tr.T("common.black"), "Caro-Kann Defense",
		tr.T("repertoire.black"), tr.T("study.next_move"), tr.T("common.back"),
		tr.T("repertoire.find_gaps"), "1. d4", tr.T("common.back"), tr.T("common.back"),
		tr.T("repertoire.train_due"), tr.T("common.back"), tr.T("common.back"),
		tr.T("library.title"),
		tr.T("filter.title"), tr.T("filter.me"), tr.T("filter.won"), tr.T("filter.clear"),
		tr.T("library.more_for", typedMark+"3"),
		tr.T("chosen.start"), tr.T("chosen.move"), tr.T("common.back"), tr.T("chosen.stop"),
		tr.T("library.more_for", typedMark+"3"),
		tr.T("common.delete"),
	}
}

func TestNoneOfOurWordsIsCutOffOnASmallScreen(t *testing.T) {
	for seed, language := range i18n.Languages() {
		t.Run(string(language), func(t *testing.T) {
			m := newMonkey(t, seed)
			m.fixed = true
			m.user.Settings.Language = language
			m.user.Settings.LargerText = widgets.MostLargerText
			m.user.SaveSettings()
			m.window.Resize(fyne.NewSize(320, 568))
			m.showHome()
			var cut []string
			for _, label := range fixedTaps() {
				m.tap(label)
				cut = append(cut, m.cutTexts()...)
			}
			for range monkeySteps * *monkeySeeds / 3 {
				m.step()
				cut = append(cut, slices.DeleteFunc(m.cutTexts(), isSavedName)...)
			}
			if len(cut) > 0 {
				slices.Sort(cut)
				t.Errorf("these are cut off: %q", slices.Compact(cut))
			}
		})
	}
}

// isOpeningName reports whether a text is a name from the Lichess list, which is not ours to shorten.
func isOpeningName(text string) bool {
	return slices.ContainsFunc(openings.Lines(), func(line openings.Line) bool {
		return strings.Contains(text, line.Family()) || text == line.Variation()
	})
}

// isSavedName reports whether a text is a name that the app has given to a game. Once the game is saved, lists cut it
// as they do a name that a person has typed.
func isSavedName(text string) bool { return text == tr.T("scoresheet.untitled") }
