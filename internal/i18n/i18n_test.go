package i18n

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"sixtyfour/rules"
)

func TestAUsersTextStaysText(t *testing.T) {
	for _, name := range []string{"{{.Arg2}}", "{{", "{2}", "%s", "<b>&amp;"} {
		if got := Load(English).Text("result.resignation", name, "Ash"); got != name+" wins: Ash resigned" {
			t.Errorf("got %q", got)
		}
	}
}

func TestPluralsAndNumbers(t *testing.T) {
	for _, c := range []struct {
		locale Language
		n      int
		want   string
	}{
		{"en-GB", 1, "1 move"},
		{"en", -1, "-1 move"},
		{"", 1200, "1,200 moves"},
		{"de-AT", 1200, "1.200 Züge"},
		{"ru", 21, "21 ход"},
		{"ru", 3, "3 хода"},
		{"ru", 11, "11 ходов"},
		{"ro", 19, "19 mutări"},
		{"ro", 20, "20 de mutări"},
	} {
		if got := Load(c.locale).Count("library.moves", c.n); got != c.want {
			t.Errorf("%s: %q, want %q", c.locale, got, c.want)
		}
	}
}

func TestAPhraseIsEnglishAsAnError(t *testing.T) {
	phrase := New("result.win", "Wren")
	if german := Load("de").Phrase(phrase); german != "Wren gewinnt" || phrase.Error() != "Wren wins" {
		t.Errorf("got %q and %q", german, phrase.Error())
	}
}

func TestNamesOfMonthsDaysAndPieces(t *testing.T) {
	english := Load(English)
	got := []string{english.Piece(rules.NoPiece)}
	want := []string{"empty"}
	for month := time.January; month <= time.December; month++ {
		got = append(got, english.Month(month))
		want = append(want, month.String()[:3])
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		got = append(got, english.Weekday(day))
		want = append(want, day.String())
	}
	for _, color := range rules.Colors {
		for role := rules.Pawn; role <= rules.King; role++ {
			got = append(got, english.Piece(role.Of(color)))
			want = append(want, role.Of(color).String())
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// sampleFiles has partial translations, in the forms that goi18n and Weblate write.
var sampleFiles = fstest.MapFS{
	"languages/active.en.json": {Data: []byte(`{
		"language.name": "English", "a.yes": "Yes", "a.no": "No", "a.hello": "Hello {{.Arg1}}",
		"a.moves": {"one": "{{.Count}} move", "other": "{{.Count}} moves"}}`)},
	"languages/active.pt_BR.json": {Data: []byte(`{
		"language.name": {"hash": "sha1-0", "other": "Português"}, "a.yes": "Sim", "a.no": "",
		"a.hello": "Olá {{.Arg1", "a.moves": {"one": "", "other": "{{.Count}} lances"}}`)},
	"languages/active.pt-PT.json":   {Data: []byte(`{}`)},
	"languages/active.zh-Hans.json": {Data: []byte(`{}`)},
	"languages/active.zh-Hant.json": {Data: []byte(`{}`)},
	"languages/active.de.json":      {Data: []byte(`{"a.yes": `)},
	"languages/translate.fr.json":   {Data: []byte(`{}`)},
}

func TestLanguagesAreFoundFromTheirFiles(t *testing.T) {
	set := findLanguages(sampleFiles)
	if want := []Language{"en", "de", "pt-PT", "pt-BR", "zh-Hans", "zh-Hant"}; !slices.Equal(set.languages, want) {
		t.Errorf("got %q", set.languages)
	}
	for l, want := range map[Language]string{"en": "English", "pt-BR": "Português", "pt-PT": "pt-PT", "de": "de"} {
		if got := set.file(l).name(); got != want {
			t.Errorf("%s is called %q", l, got)
		}
	}
}

func TestALocaleFindsItsLanguage(t *testing.T) {
	set := findLanguages(sampleFiles)
	for locale, want := range map[string]Language{
		"de": "de", "de-AT": "de", "pt-BR": "pt-BR", "pt": "pt-BR", "pt-AO": "pt-PT",
		"zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "fr": "en", "lb": "en", "": "en", "?!": "en",
		"fr-FR,fr;q=0.9,de;q=0.8,en;q=0.7": "de", "en-GB,de;q=0.5": "en", "de-CH,en;q=0.5": "de",
	} {
		if got := set.match(locale); got != want {
			t.Errorf("%q gives %q, want %q", locale, got, want)
		}
	}
}

func TestWhatALanguageLacksIsEnglish(t *testing.T) {
	set := findLanguages(sampleFiles)
	partial := set.file("pt-BR").catalog()
	for _, c := range []struct{ name, got, want string }{
		{"a translated message", partial.Text("a.yes"), "Sim"},
		{"a translated plural form", partial.Count("a.moves", 2), "2 lances"},
		{"an empty message", partial.Text("a.no"), "No"},
		{"an empty plural form", partial.Count("a.moves", 1), "1 move"},
		{"a malformed message", partial.Text("a.hello", "Wren"), "Hello Wren"},
		{"a missing message", set.file("pt-PT").catalog().Count("a.moves", 2), "2 moves"},
		{"a malformed file", set.file("de").catalog().Text("a.yes"), "Yes"},
		{"an unknown key", partial.Text("a.unknown"), "a.unknown"},
	} {
		if c.got != c.want {
			t.Errorf("%s: %q, want %q", c.name, c.got, c.want)
		}
	}
}

// recordingFolder notes which files are read.
type recordingFolder struct {
	fs.FS
	read []string
}

func (f *recordingFolder) ReadFile(path string) ([]byte, error) {
	f.read = append(f.read, path)
	return fs.ReadFile(f.FS, path)
}

func TestAFileIsReadOnlyWhenItIsNeeded(t *testing.T) {
	folder := &recordingFolder{FS: sampleFiles}
	set := findLanguages(folder)
	for _, step := range []struct {
		key       string
		filesRead int
	}{{"a.yes", 1}, {"a.yes", 1}, {"a.no", 2}, {"a.no", 2}} {
		set.file("pt-BR").catalog().Text(step.key)
		if len(folder.read) != step.filesRead {
			t.Errorf("after %s, these were read: %q", step.key, folder.read)
		}
	}
}

// BenchmarkStart times what the app does before it can show its first text.
func BenchmarkStart(b *testing.B) {
	for _, locale := range []string{"en-US", "ru-RU"} {
		b.Run(locale, func(b *testing.B) {
			for b.Loop() {
				set := findLanguages(embeddedFiles)
				set.file(set.match(locale)).catalog().Text("common.cancel")
			}
		})
	}
}
