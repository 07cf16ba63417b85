package i18n

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"

	"sixtyfour/internal/testenv"
)

// complete lists the translations that must have every message. Any other may be partial.
var complete = []Language{"de", "es", "ro", "ru"}

// modelMade lists the model-made translations, each with the words by which its credit says so.
var modelMade = map[Language]string{
	"de": "Sprachmodell", "es": "modelo de lenguaje", "ro": "de un model", "ru": "языковой моделью",
}

const countPlaceholder = "{{.Count}}"

var (
	placeholder = regexp.MustCompile(`\{\{\.(Arg[1-9]|Count)\}\}`)
	keyShape    = regexp.MustCompile(`^[a-z_]+\.[a-z0-9_]+$`)
)

func messagesOf(t *testing.T, l Language) map[string]*goi18n.Message {
	t.Helper()
	path := embedded().files[l].path
	text, err := embeddedFiles.ReadFile(path)
	testenv.Must(t, err)
	file, err := goi18n.ParseMessageFileBytes(text, path, nil)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	messages := map[string]*goi18n.Message{}
	for _, m := range file.Messages {
		messages[m.ID] = m
	}
	return messages
}

// formsOf returns a message's texts, without the empty ones.
func formsOf(m *goi18n.Message) []string {
	forms := []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}
	return slices.DeleteFunc(forms, func(form string) bool { return form == "" })
}

func isCounted(english *goi18n.Message) bool { return english.One != "" }

// argumentsOf returns the placeholders of a text, without the count.
func argumentsOf(text string) []string {
	found := placeholder.FindAllString(strings.ReplaceAll(text, countPlaceholder, ""), -1)
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

// placeholderProblem returns what is wrong with a message's placeholders, or "".
func placeholderProblem(m, english *goi18n.Message) string {
	for _, form := range formsOf(m) {
		// A form that stands for just one or two numbers may spell the number out.
		needsCount := isCounted(english) && slices.Contains([]string{m.Few, m.Many, m.Other}, form)
		hasCount := strings.Contains(form, countPlaceholder)
		switch {
		case strings.ContainsAny(placeholder.ReplaceAllString(form, ""), "{}"):
			return fmt.Sprintf("%q has a malformed placeholder", form)
		case !slices.Equal(argumentsOf(form), argumentsOf(english.Other)):
			return fmt.Sprintf("%q must have the arguments %q", form, argumentsOf(english.Other))
		case needsCount && !hasCount:
			return fmt.Sprintf("%q lacks the count", form)
		case hasCount && !isCounted(english):
			return fmt.Sprintf("%q has a count, but the English has no plural forms", form)
		}
	}
	return ""
}

func TestEveryMessageHasTheEnglishPlaceholders(t *testing.T) {
	english := messagesOf(t, English)
	for _, l := range Languages() {
		for key, m := range messagesOf(t, l) {
			if english[key] == nil {
				t.Errorf("%s: %s is not in the English file", l, key)
			} else if problem := placeholderProblem(m, english[key]); problem != "" {
				t.Errorf("%s: %s: %s", l, key, problem)
			}
		}
	}
}

func TestWrongPlaceholdersAreFound(t *testing.T) {
	english := &goi18n.Message{One: "{{.Arg1}}: {{.Count}} move", Other: "{{.Arg1}}: {{.Count}} moves"}
	for text, isRight := range map[string]bool{
		"{{.Count}} {{.Arg1}}": true, "": true,
		"{{.Count}}": false, "{{.Arg1}}": false, "{{.Count}} {{.Arg2}}": false, "{{.Count}} {{.Arg1}} {2}": false,
	} {
		if problem := placeholderProblem(&goi18n.Message{Other: text}, english); (problem == "") != isRight {
			t.Errorf("%q: the problem is %q", text, problem)
		}
	}
}

func TestTheEnglishFileExplainsEveryArgument(t *testing.T) {
	for key, m := range messagesOf(t, English) {
		if !keyShape.MatchString(key) || m.Other == "" {
			t.Errorf("%s needs a key like area.some_words, and a text", key)
		}
		for i, argument := range argumentsOf(m.Other) {
			name := fmt.Sprint("Arg", i+1)
			if argument != "{{."+name+"}}" || !strings.Contains(m.Description, name) {
				t.Errorf("%s: the text and the description must both have %s", key, name)
			}
		}
	}
}

func TestEveryLanguageDescribesItself(t *testing.T) {
	codePage := regexp.MustCompile(`^windows-125[0-47]$`) // those that the import offers
	for _, l := range Languages() {
		catalog, err := embedded().read(l)
		testenv.Must(t, err)
		for _, key := range []string{"language.name", "language.credit"} {
			own := catalog.Text(key)
			if own == key || l != English && own == Load(English).Text(key) {
				t.Errorf("%s needs its own %s", l, key)
			}
		}
		if credit := catalog.Text("language.credit"); !strings.Contains(credit, modelMade[l]) {
			t.Errorf("%s: %q does not say that it is model-made", l, credit)
		}
		if name := Load(l).Text("language.code_page"); !codePage.MatchString(name) {
			t.Errorf("%s: the import does not offer the code page %q", l, name)
		}
	}
}

// translates reports whether a catalog has a message, with every plural form that whole numbers need.
func translates(c *Catalog, english *goi18n.Message) bool {
	if !isCounted(english) {
		return c.Text(english.ID) != english.ID
	}
	for n := range 125 {
		if c.Count(english.ID, n) == english.ID {
			return false
		}
	}
	return c.Count(english.ID, 1_000_000) != english.ID
}

// With -v, this test prints how much of each language is translated.
func TestCoverage(t *testing.T) {
	english := messagesOf(t, English)
	for _, l := range Languages() {
		withoutFallback, err := embedded().read(l)
		testenv.Must(t, err)
		missing := slices.DeleteFunc(slices.Sorted(maps.Keys(english)), func(key string) bool {
			return translates(withoutFallback, english[key])
		})
		translated := len(english) - len(missing)
		t.Logf("%s: %d%%, %d of %d messages", l, 100*translated/len(english), translated, len(english))
		if len(missing) > 0 && (l == English || slices.Contains(complete, l)) {
			t.Errorf("%s lacks %q", l, missing)
		}
	}
}

func TestTheIPhoneAppListsEveryLanguage(t *testing.T) {
	plist, err := os.ReadFile("../../mobile/ios/Info.plist")
	testenv.Must(t, err)
	_, rest, _ := strings.Cut(string(plist), "<key>CFBundleLocalizations</key>")
	array, _, _ := strings.Cut(rest, "</array>")
	var listed []Language
	for _, match := range regexp.MustCompile(`<string>(.*?)</string>`).FindAllStringSubmatch(array, -1) {
		listed = append(listed, Language(match[1]))
	}
	slices.Sort(listed)
	if want := slices.Sorted(slices.Values(Languages())); !slices.Equal(listed, want) {
		t.Errorf("CFBundleLocalizations in mobile/ios/Info.plist has %v, want %v", listed, want)
	}
}
