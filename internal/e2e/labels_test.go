//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

// placeholder finds the places of a message's arguments.
var placeholder = regexp.MustCompile(`\{\{\.\w+\}\}`)

// pattern matches a label in which "*" and placeholders stand for anything.
func pattern(label string) *regexp.Regexp {
	quoted := regexp.QuoteMeta(placeholder.ReplaceAllString(label, "*"))
	return regexp.MustCompile("^" + strings.ReplaceAll(quoted, `\*`, "(.*)") + "$")
}

// matcher returns a test for an English label, or for what it is in the phone's language.
func (p *phone) matcher(label string) func(string) bool {
	if p.patterns[label] == nil {
		p.patterns[label] = []*regexp.Regexp{pattern(label)}
		for _, translated := range p.translations(label) {
			p.patterns[label] = append(p.patterns[label], pattern(translated))
		}
	}
	return func(seen string) bool {
		return slices.ContainsFunc(p.patterns[label], func(re *regexp.Regexp) bool { return re.MatchString(seen) })
	}
}

// readMessages returns a language's messages by key. Of the plural forms it takes "other".
func readMessages(t testing.TB, language string) map[string]string {
	text, err := os.ReadFile("../i18n/languages/active." + language + ".json")
	testenv.Must(t, err)
	var file map[string]json.RawMessage
	testenv.Must(t, json.Unmarshal(text, &file))
	messages := map[string]string{}
	for key, raw := range file {
		var message struct{ Other string }
		if json.Unmarshal(raw, &message.Other) != nil {
			testenv.Must(t, json.Unmarshal(raw, &message))
		}
		messages[key] = message.Other
	}
	return messages
}

// translations returns all that an English label may be in the phone's language.
func (p *phone) translations(label string) (found []string) {
	if p.language == "" {
		return nil
	}
	if square, piece, ok := strings.Cut(label, ", "); ok && len(square) == 2 && piece != "*" {
		for _, translated := range p.translations(piece) {
			found = append(found, square+", "+translated)
		}
		return found
	}
	translated := readMessages(p.t, p.language[:2])
	for key, english := range readMessages(p.t, "en") {
		hasWords := strings.TrimSpace(placeholder.ReplaceAllString(english, "")) != ""
		if hasWords {
			found = append(found, p.translate(label, english, translated[key])...)
		}
	}
	return found
}

// translate returns what the label would be, if it is from the given message.
func (p *phone) translate(label, english, translated string) (found []string) {
	if args := pattern(english).FindStringSubmatch(label); len(args) > 1 && args[1] != "*" {
		for _, arg := range append(p.translations(args[1]), args[1]) {
			found = append(found, strings.ReplaceAll(translated, "{{.Arg1}}", arg))
		}
	} else if pattern(label).MatchString(english) {
		found = append(found, translated)
	}
	return found
}

func TestPhoneFindsALabelInAnotherLanguage(t *testing.T) {
	p := &phone{t: t, language: "de_DE", patterns: map[string][]*regexp.Regexp{}}
	german := readMessages(t, "de")
	for english, seen := range map[string]string{
		"Cancel":         german["common.cancel"],
		"e2, white pawn": "e2, " + german["piece.white_pawn"],
		"Level: more":    strings.ReplaceAll(german["speech.increase"], "{{.Arg1}}", german["computer.level"]),
	} {
		matches := p.matcher(english)
		if !matches(seen) || matches(german["common.save"]) {
			t.Errorf("%q should match %q, and no other label", english, seen)
		}
	}
}
