package javaimport

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/app"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/library"
	"sixtyfour/internal/play"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

type phone struct {
	t        *testing.T
	store    *store.Store
	accounts *accounts.Accounts
	games    *play.Games
	services *app.Services
}

func newPhone(t *testing.T) *phone {
	s := store.New(t.TempDir())
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	services := app.New(s, clockwork.NewFakeClock())
	p := &phone{t, s, services.Accounts, services.Games, services}
	p.accounts.Cost = accounts.Cost{MemoryKiB: 8, Passes: 1, Lanes: 1}
	return p
}

func (p *phone) importTexts(accountsText, gamesText string) Report {
	p.t.Helper()
	accountsFile, gamesFile := strings.NewReader(accountsText), strings.NewReader(gamesText)
	report, err := Import(p.t.Context(), p.accounts, p.games, i18n.Load(i18n.English), accountsFile, gamesFile)
	testenv.Must(p.t, err)
	return report
}

func (p *phone) everything() string {
	var all bytes.Buffer
	_, err := p.store.Backup(p.t.Context(), &all)
	testenv.Must(p.t, err)
	return all.String()
}

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name + ".json")
	testenv.Must(t, err)
	return string(text)
}

func TestTheSampleComesInOnce(t *testing.T) {
	p := newPhone(t)
	const want = "{2 2 0 1 [game 9: Second@Example.com lists it, but the games file lacks it]}"
	if got := fmt.Sprint(p.importTexts(sample(t, "accounts"), sample(t, "games"))); got != want {
		t.Errorf("got %s", got)
	}
	before := p.everything()
	again := p.importTexts("\ufeff"+sample(t, "games"), sample(t, "accounts"))
	if again.Known != 4 || p.everything() != before {
		t.Errorf("a second import changed something: %v", again)
	}
	if strings.Contains(before, "correct horse") {
		t.Error("a password is stored")
	}
	first, code, err := p.accounts.LogIn("FIRST@example.com", "correct horse")
	testenv.Must(t, err)
	games, _, err := p.games.List(first.Profile)
	standing, _ := p.services.Ratings.Standing(first.Profile)
	if err != nil || len(games) != 2 || standing.Points != 100 || code == "" {
		t.Errorf("games %v (%v), standing %v, code %q", games, err, standing, code)
	}
}

func TestAnExistingAccountGetsItsGamesOnlyWhenSignedIn(t *testing.T) {
	p := newPhone(t)
	mine, _, err := p.accounts.Register(accounts.Registration{Login: "first@example.com", Name: "Me", Password: "my own"})
	testenv.Must(t, errors.Join(err, p.accounts.LogOut()))
	report := p.importTexts(sample(t, "accounts"), sample(t, "games"))
	games, _, _ := p.games.List(mine.Profile)
	_, err = p.accounts.Verify(mine.Login, "my own")
	testenv.Must(t, err)
	if len(games) != 0 || report.Games != 1 || !strings.Contains(report.Problems[0].String(), "log in to it") {
		t.Errorf("games %v, report %v", games, report)
	}
	_, _, err = p.accounts.LogIn(mine.Login, "my own")
	testenv.Must(t, err)
	for range 2 {
		p.importTexts(sample(t, "accounts"), sample(t, "games"))
		games, _, _ = p.games.List(mine.Profile)
		if len(games) != 2 {
			t.Errorf("signed in, it has %v", games)
		}
	}
}

func TestADeletedAccountsGamesComeBackWithIt(t *testing.T) {
	p := newPhone(t)
	p.importTexts(sample(t, "accounts"), sample(t, "games"))
	list, err := p.accounts.List()
	testenv.Must(t, err)
	testenv.Must(t, p.services.People().Delete(list[0], "correct horse"))
	p.importTexts(sample(t, "accounts"), sample(t, "games"))
	list, err = p.accounts.List()
	testenv.Must(t, err)
	first, _, _ := p.games.List(list[0].Profile)
	second, _, _ := p.games.List(list[1].Profile)
	if len(first) != 2 || len(second) != 1 {
		t.Errorf("the two have %v and %v", first, second)
	}
}

// stored writes a game as the desktop program does, with the board after the moves.
func stored(t *testing.T, moves string) (string, *rules.Game) {
	game := rules.NewGame(rules.Start())
	var list, board []string
	for text := range strings.FieldsSeq(moves) {
		var err error
		game, err = game.PlayText(text)
		testenv.Must(t, err)
		m := game.LastMove()
		list = append(list, strings.ToUpper(fmt.Sprintf(`{"from":"%v","to":"%v"}`, m.From(), m.Lands())))
	}
	p := game.Position()
	for s := range p.Occupied().All() {
		letter := " PNBRQK"[p.At(s).Role()]
		board = append(board, fmt.Sprintf(`{"type":"%c","color":"%v","position":"%v"}`, letter, p.At(s).Color(), s))
	}
	const format = `{"id":1,"players":[{"email":"a@b.c","color":"WHITE"},{"email":"computer","color":"BLACK"}],` +
		`"currentPlayerColor":"%v","board":[%s],"moves":[%s]}`
	return fmt.Sprintf(format, p.Turn(), strings.Join(board, ","), strings.Join(list, ",")), game
}

const oneAccount = `[{"email":"a@b.c","password":"x","points":"7"}]`

func TestMovesAreKeptWhereTheyLeadToTheBoard(t *testing.T) {
	text, want := stored(t, "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N Be7 Ke2 O-O Ke1")
	for input, plies := range map[string]int{text: 13, strings.Replace(text, `"D5"`, `"D4"`, 1): 0} {
		g, err := decode[game](json.RawMessage(input))
		testenv.Must(t, err)
		got, err := g.replay()
		if err != nil || got.Plies() != plies || got.Position().Hash() != want.Position().Hash() {
			t.Errorf("got %v, want %d plies to %s", err, plies, want.Position().FEN())
		}
	}
}

func TestAGameThatEndedThereEarnsNothingHere(t *testing.T) {
	p := newPhone(t)
	text, _ := stored(t, "e4 f6 d4 g5 Qh5")
	p.importTexts(oneAccount, "["+text+"]")
	table, err := p.services.People().Ranking()
	testenv.Must(t, err)
	page, err := library.New(p.store).List(table[0].Profile, library.Newest, "", 9)
	if err != nil || len(page.Games) != 1 || table[0].Points != 7 || table[0].Wins != 0 {
		t.Errorf("recordings %v (%v), standing %v", page.Games, err, table)
	}
}

func TestBrokenRecordsAreNamedAndTheRestComeIn(t *testing.T) {
	good, _ := stored(t, "e4")
	for broken, want := range map[string]string{
		"5,":                  "record 1 of the games: the record is of the wrong kind",
		`{"players":[]},`:     "it has no id",
		`{"id":4,"board":3},`: "game 4: board is of the wrong kind",
		strings.Replace(good, `"K"`, `"X"`, 1) + ",":       `"X" is not a piece type`,
		strings.Replace(good, `"e1"`, `"d1"`, 1) + ",":     "two pieces stand on d1",
		strings.Replace(good, `"K"`, `"Q"`, 1) + ",":       "no king",
		strings.Replace(good, `a@b.c`, `who@b.c`, 1) + ",": "neither player",
		strings.Replace(good, `BLACK`, `WHITE`, 1) + ",":   "one white and one black",
	} {
		report := newPhone(t).importTexts(oneAccount, "["+broken+good+"]")
		if report.Games != 1 || !strings.Contains(fmt.Sprint(report.Problems), want) {
			t.Errorf("%v, want %q", report, want)
		}
	}
	report := newPhone(t).importTexts(`[{"email":"no@pass.word"},`+oneAccount[1:], "["+good+",\n"+good[:90])
	got := fmt.Sprint(report.Problems)
	if report.Games != 1 || !strings.Contains(got, "breaks off after record 1") || !strings.Contains(got, "no password") {
		t.Errorf("report %v", report)
	}
}

func FuzzGames(f *testing.F) {
	f.Add(sample(f, "games"))
	f.Fuzz(func(t *testing.T, text string) {
		records, _, _ := readList("file", strings.NewReader(text))
		for _, record := range records {
			g, _ := decode[game](record)
			if got, err := g.replay(); err == nil {
				if want, _ := g.setup(); got.Position().Board() != want.Board {
					t.Fatalf("%s is not the stored board", got.Position().FEN())
				}
			}
		}
	})
}

func TestNamesAreInThePlayersLanguage(t *testing.T) {
	p := newPhone(t)
	accountsFile, gamesFile := strings.NewReader(sample(t, "accounts")), strings.NewReader(sample(t, "games"))
	_, err := Import(t.Context(), p.accounts, p.games, i18n.Load("de"), accountsFile, gamesFile)
	testenv.Must(t, err)
	if all := p.everything(); !strings.Contains(all, "PC-Partie") || !strings.Contains(all, "Computer, Stufe") {
		t.Error("a game or the computer has no German name")
	}
}
