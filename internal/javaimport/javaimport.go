// Package javaimport imports the accounts and saved games of the Java desktop chess
// program, from its accounts.json and games.json.
package javaimport

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// computerLevel takes the seat of the desktop program's computer, which has no levels.
const computerLevel engine.Level = 2

// Report is what an import did.
type Report struct {
	Accounts, Games int // brought in
	Known           int // accounts and games that an earlier import brought
	FromBoard       int // games whose moves did not lead to their board
	Problems        []Problem
}

// Problem is a record, or the rest of a file, that did not come in.
type Problem struct {
	Record *i18n.Phrase
	Cause  error
}

func (p Problem) String() string {
	return p.Record.Error() + ": " + strings.ReplaceAll(p.Cause.Error(), "\n", "; ")
}

type importer struct {
	Report
	accounts  *accounts.Accounts
	games     *play.Games
	words     *i18n.Catalog
	newcomers []profile.ID                // the accounts that this import has made
	people    map[string]accounts.Account // by folded login
	listed    map[number]string           // the games that accounts name, and who does
}

// Import brings in every record that it can, and reports the others. The two
// files may come in either order. After an error, importing again does the rest.
// The games and the computer are named in the given words.
func Import(ctx context.Context, a *accounts.Accounts, g *play.Games, words *i18n.Catalog, accountsFile, gamesFile io.Reader) (Report, error) {
	im := importer{accounts: a, games: g, words: words, people: map[string]accounts.Account{}, listed: map[number]string{}}
	var lists [2][]json.RawMessage
	for i, file := range []io.Reader{accountsFile, gamesFile} {
		name := []string{"accounts.json", "games.json"}[i]
		records, problem, err := readList(name, file)
		if err != nil {
			return im.Report, err
		}
		if lists[i] = records; problem != nil {
			im.note(i18n.New("the file {1}", name), problem)
		}
	}
	if holdsGames(lists[0]) && !holdsGames(lists[1]) {
		lists[0], lists[1] = lists[1], lists[0]
	}
	for i, bring := range []func(int, json.RawMessage) error{im.account, im.game} {
		for n, record := range lists[i] {
			if err := errors.Join(ctx.Err(), bring(n+1, record)); err != nil {
				return im.Report, err
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(im.listed)) {
		im.note(i18n.New("game {1}", fmt.Sprint(id)), i18n.New("{1} lists it, but the games file lacks it", im.listed[id]))
	}
	return im.Report, nil
}

func (im *importer) note(what *i18n.Phrase, cause error) {
	im.Problems = append(im.Problems, Problem{what, cause})
}

// account and game return only failures of the store. A bad record is noted.
func (im *importer) account(n int, text json.RawMessage) error {
	a, err := decode[account](text)
	what := i18n.New("account {1} ({2})", fmt.Sprint(n), fmt.Sprintf("%.60q", a.Email))
	switch _, twice := im.people[accounts.FoldLogin(a.Email)]; {
	case err != nil:
	case a.Password == nil || *a.Password == "":
		err = i18n.New("it has no password")
	case a.Points < 0:
		err = i18n.New("its points are negative")
	case twice:
		err = i18n.New("the file has that address twice")
	default:
		err = accounts.CheckImport(a.Email, *a.Password)
	}
	if err != nil {
		im.note(what, err)
		return nil
	}
	person, made, err := im.accounts.Import(a.Email, *a.Password, int(a.Points))
	if errors.Is(err, accounts.ErrLoginTaken) {
		im.note(what, i18n.New("an account with that address is already here: log in to it and import again to get its games"))
		return nil
	}
	if err != nil {
		return err
	}
	im.people[accounts.FoldLogin(a.Email)] = person
	for _, id := range a.Games {
		im.listed[id] = person.Login
	}
	if im.count(made, &im.Accounts); made {
		im.newcomers = append(im.newcomers, person.Profile)
	}
	return nil
}

func (im *importer) count(made bool, tally *int) {
	if !made {
		tally = &im.Known
	}
	*tally++
}

func (im *importer) game(n int, text json.RawMessage) error {
	g, err := decode[game](text)
	what := i18n.New("record {1} of the games", fmt.Sprint(n))
	if g.ID != nil {
		what = i18n.New("game {1}", fmt.Sprint(*g.ID))
		delete(im.listed, *g.ID)
	} else if err == nil {
		err = i18n.New("it has no id")
	}
	var record play.SavedGame
	if err == nil {
		record, err = im.record(&g)
	}
	if err != nil {
		im.note(what, err)
		return nil
	}
	made, err := im.games.Import(record, im.newcomers)
	if err != nil {
		return err
	}
	if im.count(made, &im.Games); made && len(record.Recording.Moves) == 0 && record.Recording.Start != "" {
		im.FromBoard++
	}
	return nil
}

// record gives the game an ID made from its number and players, by which a second
// import knows it.
func (im *importer) record(g *game) (play.SavedGame, error) {
	setup := play.Options{Name: im.words.Phrase(i18n.New("Desktop game {1}", fmt.Sprint(*g.ID)))}
	logins, err := im.seat(g, &setup)
	if err != nil {
		return play.SavedGame{}, err
	}
	game, err := g.replay()
	if err != nil {
		return play.SavedGame{}, err
	}
	history := game.History()
	setup.Start = *history[0].Position()
	r := play.NewGame(setup)
	r.Recording.ID = recordings.ID(fmt.Sprintf("D%.12X", sha256.Sum256(fmt.Appendf(nil, "%d %q", *g.ID, logins))))
	r.Recording.Outcome = game.Outcome()
	for _, stage := range history[1:] {
		r.Recording.Moves = append(r.Recording.Moves, recordings.Move{Text: setup.Start.Coordinates(stage.LastMove())})
	}
	return r, nil
}

// seat fills in the players, and returns their folded logins by colour.
func (im *importer) seat(g *game, setup *play.Options) (logins [2]string, err error) {
	for _, player := range g.Players {
		c, err := parseColor(player.Color)
		if err != nil {
			return logins, err
		}
		logins[c] = accounts.FoldLogin(player.Email)
		if person, ok := im.people[logins[c]]; ok {
			setup.Players[c], setup.Seats[c].Profile = person.Name, person.Profile
		} else if logins[c] == "computer" {
			setup.Players[c], setup.Seats[c].Level = im.words.Phrase(i18n.New("Computer, level {1}", fmt.Sprint(computerLevel))), computerLevel
		} else if setup.Players[c], err = profile.CleanName(player.Email); err != nil {
			return logins, i18n.New("a player’s address is empty or too long")
		}
	}
	switch {
	case len(g.Players) != 2 || logins[rules.White] == "" || logins[rules.Black] == "" || logins[rules.White] == logins[rules.Black]:
		return logins, i18n.New("it needs one white and one black player")
	case setup.Seats[rules.White].Profile == "" && setup.Seats[rules.Black].Profile == "":
		return logins, i18n.New("neither player's account came in")
	default:
		return logins, nil
	}
}
