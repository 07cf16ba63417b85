package repertoire

import (
	"bytes"
	"flag"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func eachStarter(t *testing.T, check func(*testing.T, Starter, *Book)) {
	for _, side := range rules.Colors {
		for _, starter := range Starters(side) {
			book, err := starter.Book()
			testenv.Must(t, err)
			t.Run(starter.file, func(t *testing.T) { check(t, starter, book) })
		}
	}
}

func TestStartersFollowNamedOpenings(t *testing.T) {
	const mostPliesPastAName = 6
	eachStarter(t, func(t *testing.T, starter Starter, book *Book) {
		file, err := starterFiles.ReadFile("starters/" + starter.file + ".pgn")
		testenv.Must(t, err)
		if r, err := NewBook(book.Side).readPGN(t.Context(), bytes.NewReader(file), nil); err != nil || r.ProblemCount > 0 {
			t.Errorf("the file has faults: %v, %v", r.Problems, err)
		}
		var hasItsName bool
		for game := range book.Positions() {
			line := lineText(movesOf(game))
			if count := len(book.Moves(game.Position())); game.Turn() == book.Side && count != 1 {
				t.Errorf("the player has %d moves after %s", count, line)
			}
			hasItsName = hasItsName || openings.Of(game).Name == starter.Name
			earlier := game.Plies() - mostPliesPastAName - 1
			if earlier > 0 && openings.Of(game) == openings.Of(game.History()[earlier]) {
				t.Errorf("%s goes far past its last named position", line)
			}
		}
		if !hasItsName {
			t.Errorf("no position is named %s", starter.Name)
		}
	})
}

func movesOf(game *rules.Game) (moves []recordings.Move) {
	for _, after := range game.History()[1:] {
		moves = append(moves, recordings.Move{Text: recordings.MoveText(after, false)})
	}
	return moves
}

var starterNodes = flag.Uint64("starter-nodes", 2000, "how far the engine first searches each move of the starters")

// The margin is about a pawn, which is far above what a sound opening move loses with any network. A short search is
// noisy, so a move fails only if a long one agrees.
func TestTheEngineFindsTheStartersSound(t *testing.T) {
	const margin engine.Score = 100 // centipawns
	const longSearch = 200_000      // nodes
	searcher := engine.New(1)
	lossAt := func(game *rules.Game, m rules.Move, nodes uint64) engine.Score {
		request := engine.Request{Game: game, Limits: engine.Limits{Nodes: nodes}}
		best := searcher.Search(t.Context(), request)
		if best.Best() == m {
			return 0
		}
		request.Only = []rules.Move{m}
		return best.Lines[0].Score - searcher.Search(t.Context(), request).Lines[0].Score
	}
	loss := func(game *rules.Game, m rules.Move) engine.Score {
		if lost := lossAt(game, m, *starterNodes); lost <= margin {
			return lost
		}
		return lossAt(game, m, longSearch)
	}
	if blunder := gameOf(t, "e4 e5 Nf3 Nc6 Nxe5"); lossAt(blunder.Before(), blunder.LastMove(), *starterNodes) <= margin {
		t.Fatal("the check lets a blunder pass")
	}
	eachStarter(t, func(t *testing.T, _ Starter, book *Book) {
		var worst engine.Score
		for game, m := range book.OwnMoves() {
			lost := loss(game, m.Move)
			if worst = max(worst, lost); lost > margin {
				t.Errorf("%s loses %d after %s", game.Position().SAN(m.Move), lost, lineText(movesOf(game)))
			}
		}
		t.Logf("the worst of %d moves loses %d centipawns", book.Count(), worst)
	})
}
