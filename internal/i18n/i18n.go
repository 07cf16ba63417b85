// Package i18n holds every text that a player sees, in each language.
//
// A message is named by its English wording. "{1}" and "{2}" stand for its
// arguments and "{n}" for a count. What follows a "|" is a note for the
// translator, which also tells apart two uses of one English word.
package i18n

import (
	"embed"
	"encoding/json"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed languages/*.json
var files embed.FS

// Language is a language's two-letter code.
type Language string

// English is the language that messages are written in.
const English Language = "en"

// Languages returns those that have a message file.
func Languages() []Language { return []Language{English, "de", "es", "ro", "ru"} }

// Name returns what a language calls itself.
func (l Language) Name() string {
	return map[Language]string{English: "English", "de": "Deutsch", "es": "Español", "ro": "Română", "ru": "Русский"}[l]
}

// LanguageOf returns the language of a locale such as "de-AT".
func LanguageOf(locale string) Language {
	base, _ := language.Make(locale).Base()
	return Language(base.String())
}

// forms is a message by CLDR plural category. One without a count has only "other".
type forms map[string]string

func (f *forms) UnmarshalJSON(text []byte) error {
	var single string
	if json.Unmarshal(text, &single) == nil {
		*f = forms{"other": single}
		return nil
	}
	return json.Unmarshal(text, (*map[string]string)(f))
}

// file is a message file.
type file struct {
	Origin   string           `json:"origin"`
	Messages map[string]forms `json:"messages"`
}

// Catalog is the messages of one language. It is safe for concurrent use.
type Catalog struct {
	tag      language.Tag
	messages map[string]forms
}

var english = sync.OnceValue(func() *Catalog { return read(English) })

// Load returns a language's messages, or the English ones if it has none.
func Load(l Language) *Catalog {
	if l != English {
		if c := read(l); c != nil {
			return c
		}
	}
	return english()
}

func read(l Language) *Catalog {
	var f file
	if text, err := files.ReadFile("languages/" + string(l) + ".json"); err != nil || json.Unmarshal(text, &f) != nil {
		return nil
	}
	return &Catalog{tag: language.Make(string(l)), messages: f.Messages}
}

// Language returns the catalog's language.
func (c *Catalog) Language() Language { return Language(c.tag.String()) }

// Text returns a message with its arguments filled in.
func (c *Catalog) Text(id string, args ...string) string { return fill(c.form(id, "other"), nil, args) }

// Count is Text for a message whose wording depends on a number.
func (c *Catalog) Count(id string, n int, args ...string) string {
	return fill(c.form(id, category(c.tag, n)), []string{"{n}", c.Number(n)}, args)
}

// Number writes a number with the language's digit groups.
func (c *Catalog) Number(n int) string { return message.NewPrinter(c.tag).Sprint(n) }

// Decimal writes a number that may have a fraction.
func (c *Catalog) Decimal(x float64) string { return message.NewPrinter(c.tag).Sprint(x) }

func category(tag language.Tag, n int) string {
	names := [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}
	return names[plural.Cardinal.MatchPlural(tag, max(n, -n), 0, 0, 0, 0)]
}

func (c *Catalog) form(id, category string) string {
	if text, ok := c.messages[id][category]; ok {
		return text
	}
	text, _, _ := strings.Cut(id, "|")
	return text
}

// fill replaces in one pass, so that braces in a user's text stay text.
func fill(text string, pairs, args []string) string {
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", arg)
	}
	if pairs == nil {
		return text
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Phrase is a message whose language is chosen later. As an error it is English.
type Phrase struct {
	ID   string
	Args []string
}

// New returns a phrase.
func New(id string, args ...string) *Phrase { return &Phrase{ID: id, Args: args} }

// Phrase returns a phrase in the catalog's language.
func (c *Catalog) Phrase(p *Phrase) string { return c.Text(p.ID, p.Args...) }

func (p *Phrase) Error() string { return Load(English).Phrase(p) }
