package explorer

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// world changes a library at random.
type world struct {
	*fixture
	ctx      context.Context
	dice     *rand.Rand
	lines    []*rules.Game // of every game that it ever had
	backup   []byte
	removals []library.Removal
}

func pick[T any](dice *rand.Rand, all ...T) T { return all[dice.IntN(len(all))] }

func TestAnswersAreThoseOfAPlainScan(t *testing.T) {
	const steps = 2 // for each of rapid's tries; the library lasts through all of them
	w := &world{fixture: openFixture(t, t.TempDir()), ctx: t.Context()}
	t.Cleanup(func() { testenv.Must(t, w.store.Close()) })
	testenv.Check(t, func(t *rapid.T) {
		w.t, w.dice = t, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), uint64(len(w.lines))))
		for range steps {
			owner := pick(w.dice, profile.Guest, ash)
			w.change(owner)
			w.check(Scope{Owner: pick(w.dice, profile.Guest, ash)}, played(t, "").Position())
			w.check(w.anyScope(owner), w.anyPosition())
		}
	})
}

func (w *world) change(owner profile.ID) {
	ids, err := w.library.IDs(w.ctx, owner, library.Query{})
	testenv.Must(w.t, err)
	if len(ids) < 4 {
		w.importSome(owner)
		return
	}
	id := pick(w.dice, ids...)
	often := []func() error{
		w.playShared,
		func() error { return w.edit(owner, id) },
		func() error { return w.edit(owner, id) },
		func() error { return w.deleteAndPerhapsUndo(owner, id) },
		func() error { return w.remove(owner, id) },
		w.settleRemoval,
		func() error { return w.move(owner, id) },
		func() error { return w.library.NamePlayer(owner, "Wren", "Berg, Åsa") },
		w.damageFile,
	}
	seldom := []func() error{
		w.backUpOrRestore,
		w.restart,
		func() error { return errors.Join(w.library.Purge(owner), w.Feature().Purge(owner)) },
	}
	if w.dice.IntN(16) == 0 {
		often = seldom
	}
	testenv.Must(w.t, pick(w.dice, often...)())
}

// anyGame often shares its first moves with an earlier one, and often repeats a position.
func (w *world) anyGame() recordings.Recording {
	ending, err := rules.ParseFEN("r3k3/1P1p4/8/4P3/8/8/6p1/4K2R b Kq")
	testenv.Must(w.t, err)
	shuffled, err := rules.Chess960(7)
	testenv.Must(w.t, err)
	game := rules.NewGame(pick(w.dice, rules.Start(), rules.Start(), rules.Start(), ending, shuffled))
	if len(w.lines) > 0 && w.dice.IntN(2) == 0 {
		game = pick(w.dice, pick(w.dice, w.lines...).History()...)
	}
	for range w.dice.IntN(30) {
		var legal rules.MoveList
		if game.Position().LegalMoves(&legal); len(legal.Moves()) > 0 {
			game, _ = game.Play(pick(w.dice, legal.Moves()[:pick(w.dice, 1, len(legal.Moves()))]...))
		}
	}
	w.lines = append(w.lines, game)
	r := recordings.Recording{
		ID:      recordings.ID(pick(w.dice, "A", "B")) + recordings.NewID(),
		White:   pick(w.dice, "Wren", "Berg, Åsa"),
		Black:   pick(w.dice, "Wren", "Berg, Ola", ""),
		Date:    time.Date(2001+w.dice.IntN(3), 5, 5, 0, 0, 0, 0, time.UTC),
		Outcome: rules.Outcome{Result: pick(w.dice, results[:]...)},
	}
	if fen := game.History()[0].Position().FEN(); fen != rules.StartFEN {
		r.Start = fen
	}
	r.Moves = movesOf(game)
	return r
}

func movesOf(game *rules.Game) (moves []recordings.Move) {
	for _, g := range game.History()[1:] {
		moves = append(moves, recordings.Move{Text: g.Before().Position().Coordinates(g.LastMove())})
	}
	return moves
}

func (w *world) importSome(owner profile.ID) {
	var text []byte
	for range 6 {
		var err error
		r := w.anyGame()
		r.Outcome = rules.Outcome{}
		text, err = pgn.Append(text, &r)
		testenv.Must(w.t, err)
	}
	w.importGames(owner, string(text))
}

func (w *world) playShared() error {
	r := w.anyGame()
	return w.store.Update(func(tx *store.Tx) error { return library.PutPlayed(tx, r, [2]profile.ID{ash, profile.Guest}) })
}

// edit changes one thing.
func (w *world) edit(owner profile.ID, id recordings.ID) error {
	r, err := w.library.Get(owner, id)
	other := w.anyGame()
	pick(w.dice,
		func() { r.Start, r.Moves = other.Start, other.Moves },
		func() { r.Moves = r.Moves[:len(r.Moves)/2] },
		func() { r.Outcome = other.Outcome },
		func() { r.White = other.White },
		func() { r.Date = other.Date },
	)()
	return errors.Join(err, w.library.Save(owner, r))
}

func (w *world) deleteAndPerhapsUndo(owner profile.ID, id recordings.ID) error {
	deleted, err := w.library.Delete(owner, id)
	if err != nil || w.dice.IntN(2) == 0 {
		return err
	}
	return errors.Join(w.Update(w.ctx, owner), w.library.PutBack(deleted))
}

func (w *world) anyCollection(owner profile.ID) library.CollectionID {
	all, err := w.library.Collections(w.ctx, owner)
	testenv.Must(w.t, err)
	return pick(w.dice, all...).ID
}

func (w *world) move(owner profile.ID, id recordings.ID) error {
	_, err := w.library.Move(w.ctx, owner, []recordings.ID{id}, w.anyCollection(owner))
	return err
}

func (w *world) remove(owner profile.ID, id recordings.ID) (err error) {
	var removal library.Removal
	if collection := w.anyCollection(owner); collection == library.MyGames {
		removal, err = w.library.RemoveGames(w.ctx, owner, []recordings.ID{id})
	} else {
		removal, err = w.library.RemoveCollection(owner, collection)
	}
	w.removals = append(w.removals, removal)
	return err
}

func (w *world) settleRemoval() error {
	if len(w.removals) == 0 {
		return nil
	}
	removal := w.removals[0]
	w.removals = w.removals[1:]
	if w.dice.IntN(2) == 0 {
		return w.library.Erase(w.ctx, removal, nil)
	}
	if err := w.library.UndoRemoval(removal); !errors.Is(err, store.ErrNotFound) { // a restore may have taken it
		return err
	}
	return nil
}

func (w *world) damageFile() error {
	paths := w.files()
	if len(paths) == 0 {
		return nil
	}
	path := pick(w.dice, paths...)
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		return err
	}
	switch place := w.dice.IntN(len(data)); w.dice.IntN(4) {
	case 0:
		data[place] ^= 1 << w.dice.IntN(8)
	case 1:
		data = data[:place]
	case 2:
		path = pick(w.dice, paths...)
	default:
		return os.Remove(path)
	}
	return os.WriteFile(path, data, 0o600)
}

func (w *world) backUpOrRestore() error {
	if backup := w.backup; backup != nil {
		w.backup = nil
		return w.store.Restore(w.ctx, bytes.NewReader(backup))
	}
	var file bytes.Buffer
	_, err := w.store.Backup(w.ctx, &file)
	w.backup = file.Bytes()
	return err
}

func (w *world) restart() error {
	err := w.store.Close()
	w.fixture = openFixture(w.t, w.store.Dir())
	return err
}

func (w *world) anyPosition() *rules.Position {
	history := pick(w.dice, w.lines[max(len(w.lines)-20, 0):]...).History()
	return pick(w.dice, history[:pick(w.dice, 1, len(history), len(history))]...).Position()
}

func (w *world) anyScope(owner profile.ID) Scope {
	year := time.Date(2002, 1, 1, 0, 0, 0, 0, time.UTC)
	return Scope{
		Owner:      owner,
		Collection: pick(w.dice, library.AllGames, library.AllGames, w.anyCollection(owner)),
		Filter: pick(w.dice, []library.Filter{
			{},
			{},
			{Player: "berg"},
			{Player: "asa berg", IsWholeName: true, Side: library.AsWhite},
			{IsOwn: true, Player: "Wren", Side: library.AsBlack},
			{From: year},
			{Until: year},
		}...),
	}
}

// check compares the answer and all pages of its games with a plain scan.
func (w *world) check(scope Scope, position *rules.Position) {
	answer, wantPlies := w.plainScan(scope, position)
	if got, want := w.explore(scope, position), describe(&answer, position); got != want {
		w.t.Fatalf("%+v at %s: got %q, want %q", scope, position.FEN(), got, want)
	}
	plies, listed := map[recordings.ID]int{}, 0
	for from, more := (Cursor{}), true; more; {
		page, err := w.Games(w.ctx, scope, position, from, 4)
		testenv.Must(w.t, err)
		for _, game := range page.Games {
			plies[game.ID] = game.Ply
			listed++
		}
		from, more = page.Next, page.Next != Cursor{}
	}
	if !maps.Equal(plies, wantPlies) || listed != answer.Games {
		w.t.Fatalf("%+v at %s: %d games %v, want %v", scope, position.FEN(), listed, plies, wantPlies)
	}
}
