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

// computerLevel replaces the desktop program's computer, which has no levels.
const computerLevel engine.Level = 2

// Report is what an import did.
type Report struct {
	Accounts, Games int // imported
	Known           int // accounts and games that were imported before
	FromBoard       int // games whose moves did not lead to their board
	Problems        []Problem
}

// Problem is a record, or the rest of a file, that could not be imported.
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
	catalog   *i18n.Catalog
	newcomers []profile.ID                // the accounts that this import has made
	people    map[string]accounts.Account // by folded login
	listed    map[number]string           // for each game ID not yet seen, the login that lists it
}

// Import imports every record that it can, and reports the others. The two files
// may come in either order. After an error, importing again does the rest.
// The games and the computer get names in the catalog's language.
func Import(
	ctx context.Context, a *accounts.Accounts, g *play.Games, catalog *i18n.Catalog, accountsFile, gamesFile io.Reader,
) (Report, error) {
	im := importer{
		accounts: a,
		games:    g,
		catalog:  catalog,
		people:   map[string]accounts.Account{},
		listed:   map[number]string{},
	}
	accountRecords, err := im.read("accounts.json", accountsFile)
	if err != nil {
		return im.Report, err
	}
	gameRecords, err := im.read("games.json", gamesFile)
	if err != nil {
		return im.Report, err
	}
	if holdsGames(accountRecords) && !holdsGames(gameRecords) {
		accountRecords, gameRecords = gameRecords, accountRecords
	}
	for i, record := range accountRecords {
		if err := errors.Join(ctx.Err(), im.importAccount(i+1, record)); err != nil {
			return im.Report, err
		}
	}
	for i, record := range gameRecords {
		if err := errors.Join(ctx.Err(), im.importGame(i+1, record)); err != nil {
			return im.Report, err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(im.listed)) {
		cause := i18n.New("desktop_import.game_missing", im.listed[id])
		im.note(i18n.New("desktop_import.where_game", fmt.Sprint(id)), cause)
	}
	return im.Report, nil
}

// read returns a file's records, and notes a problem if only some of them can be read.
func (im *importer) read(name string, file io.Reader) ([]json.RawMessage, error) {
	records, problem, err := readList(name, file)
	if problem != nil {
		im.note(i18n.New("desktop_import.where_file", name), problem)
	}
	return records, err
}

func (im *importer) note(what *i18n.Phrase, cause error) {
	im.Problems = append(im.Problems, Problem{what, cause})
}

// importAccount returns only failures of the store. A bad record is noted as a problem.
func (im *importer) importAccount(n int, text json.RawMessage) error {
	a, err := decode[account](text)
	what := i18n.New("desktop_import.where_account", fmt.Sprint(n), fmt.Sprintf("%.60q", a.Email))
	_, twice := im.people[accounts.FoldLogin(a.Email)]
	switch {
	case err != nil:
	case a.Password == nil || *a.Password == "":
		err = i18n.New("desktop_import.no_password")
	case a.Points < 0:
		err = i18n.New("desktop_import.negative_points")
	case twice:
		err = i18n.New("desktop_import.address_twice")
	default:
		err = accounts.CheckImport(a.Email, *a.Password)
	}
	if err != nil {
		im.note(what, err)
		return nil
	}
	person, made, err := im.accounts.Import(a.Email, *a.Password, int(a.Points))
	if errors.Is(err, accounts.ErrLoginTaken) {
		cause := i18n.New("desktop_import.account_exists")
		im.note(what, cause)
		return nil
	}
	if err != nil {
		return err
	}
	im.people[accounts.FoldLogin(a.Email)] = person
	for _, id := range a.Games {
		im.listed[id] = person.Login
	}
	if !made {
		im.Known++
		return nil
	}
	im.Accounts++
	im.newcomers = append(im.newcomers, person.Profile)
	return nil
}

// importGame returns only failures of the store. A bad record is noted as a problem.
func (im *importer) importGame(n int, text json.RawMessage) error {
	g, err := decode[game](text)
	what := i18n.New("desktop_import.where_record", fmt.Sprint(n))
	if g.ID != nil {
		what = i18n.New("desktop_import.where_game", fmt.Sprint(*g.ID))
		delete(im.listed, *g.ID)
	} else if err == nil {
		err = i18n.New("desktop_import.no_id")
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
	if !made {
		im.Known++
		return nil
	}
	im.Games++
	if len(record.Recording.Moves) == 0 && record.Recording.Start != "" {
		im.FromBoard++
	}
	return nil
}

// record converts a game. Its ID is made from its number and players, so that a second
// import recognises it.
func (im *importer) record(g *game) (play.SavedGame, error) {
	setup := play.Options{Name: im.catalog.Phrase(i18n.New("desktop_import.game_name", fmt.Sprint(*g.ID)))}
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
	for _, after := range history[1:] {
		text := setup.Start.Coordinates(after.LastMove())
		r.Recording.Moves = append(r.Recording.Moves, recordings.Move{Text: text})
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
		person, hasAccount := im.people[logins[c]]
		switch {
		case hasAccount:
			setup.Players[c] = person.Name
			setup.Seats[c].Profile = person.Profile
		case logins[c] == "computer":
			setup.Players[c] = im.catalog.Phrase(i18n.New("computer.name", fmt.Sprint(computerLevel)))
			setup.Seats[c].Level = computerLevel
		default:
			setup.Players[c], err = profile.CleanName(player.Email)
			if err != nil {
				return logins, i18n.New("desktop_import.bad_address")
			}
		}
	}
	white, black := logins[rules.White], logins[rules.Black]
	switch {
	case len(g.Players) != 2, white == "", black == "", white == black:
		return logins, i18n.New("desktop_import.needs_both_colors")
	case setup.Seats[rules.White].Profile == "" && setup.Seats[rules.Black].Profile == "":
		return logins, i18n.New("desktop_import.no_player_imported")
	default:
		return logins, nil
	}
}
