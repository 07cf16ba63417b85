package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/openings"
	"sixtyfour/rules"
)

// player plays our engine against itself, with enough randomness that no two
// games are alike.
type player struct {
	engine *engine.Engine
	random *rand.Rand
	depth  int
}

// fork is a position of a game, and moves from it to quiet positions: the one
// played, and some that a search might try.
type fork struct {
	position rules.Position
	moves    []rules.Move
	played   rules.Move
	result   result // for the side that played; unknown if a random change to the game came later
}

const forkWidth = 8

// gamePlan is the random choices that make one game differ from the next.
type gamePlan struct {
	openingPlies int // these are random moves
	// Until this ply one move in 12 is random, so that some games are one-sided and many stay level.
	errorsUntil int
	thinAt      int          // at this ply two games in three lose some pieces, to give more endings
	decided     engine.Score // the game ends once a side leads by more
}

func (pl *player) plan() gamePlan {
	plan := gamePlan{
		openingPlies: 2 + pl.random.IntN(4),
		errorsUntil:  pl.random.IntN(40),
		thinAt:       8 + pl.random.IntN(24),
		decided:      400,
	}
	if pl.random.IntN(16) == 0 { // it goes on long after it is decided, as a beginner's game does
		plan.decided = 2500
	}
	return plan
}

// game returns the forks of one game.
func (pl *player) game() (forks []fork) {
	plan, game := pl.plan(), pl.opening()
	disturbed := 0 // the number of forks before the last random change
	var best engine.Line
	var sideLines []fork
	for ply := 0; isWorthPlaying(game); ply++ {
		p := game.Position()
		pastOpening := ply >= plan.openingPlies
		var m rules.Move
		if pastOpening && (ply > plan.errorsUntil || pl.random.IntN(12) > 0) {
			best = pl.bestLine(game)
			m = best.Moves[0]
			best.Score = best.Score.For(p.Turn())
			if max(best.Score, -best.Score) > plan.decided {
				break
			}
		} else {
			m = pl.calmMove(p)
			disturbed, best = len(forks), engine.Line{Score: unclearScore}
		}
		if pastOpening && pl.isWorthAFork(p) {
			forks = append(forks, pl.fork(p, m))
		}
		if pastOpening && pl.isWorthAFork(p) {
			sideLines = append(sideLines, pl.sideLine(*p))
		}
		game, _ = game.Play(m)
		if ply == plan.thinAt && pl.random.IntN(3) > 0 {
			game = rules.NewGame(pl.thinned(*game.Position()))
			disturbed = len(forks)
		}
	}
	setResults(forks[disturbed:], whitesResult(game, best.Score))
	return append(forks, sideLines...)
}

// opening returns a named opening, or now and then a start of Chess960.
func (pl *player) opening() *rules.Game {
	if pl.random.IntN(16) == 0 {
		start, _ := rules.Chess960(pl.random.IntN(960))
		return rules.NewGame(start)
	}
	lines := openings.Lines()
	return lines[pl.random.IntN(len(lines))].Game()
}

// bestLine searches an ending one ply deeper, which costs little there.
func (pl *player) bestLine(game *rules.Game) engine.Line {
	const endingMen = 16
	request := engine.Request{Game: game, Limits: engine.Limits{Depth: pl.depth}, WithoutTables: true}
	if game.Position().Occupied().Count() <= endingMen {
		request.Limits.Depth++
	}
	return pl.engine.Search(context.Background(), request).Lines[0]
}

// isWorthAFork leaves out some positions at random, because neighbouring ones teach much the same. It leaves out
// most of those with a nearly full board: they are alike from game to game, and the network soon knows them.
func (pl *player) isWorthAFork(p *rules.Position) bool {
	const nearlyFull = 29
	if p.Occupied().Count() >= nearlyFull {
		return pl.random.IntN(5) == 0
	}
	return pl.random.IntN(2) == 0
}

// unclearScore is neither level nor decisive. It stands in for the score after a random move.
const unclearScore = 200

// whitesResult judges a game that was stopped by the engine's last score, which is White's.
func whitesResult(game *rules.Game, last engine.Score) result {
	const level, decisive = 100, 400
	switch {
	case game.Outcome().Result == rules.Draw, max(last, -last) < level:
		return drawn
	case last > decisive:
		return won
	case last < -decisive:
		return lost
	default:
		return unknownResult
	}
}

func setResults(forks []fork, white result) {
	for i := range forks {
		forks[i].result = white
		if forks[i].position.Turn() == rules.Black {
			forks[i].result = white.opposite()
		}
	}
}

// isWorthPlaying is false once a game is over, may be claimed as a draw, or makes no progress.
func isWorthPlaying(game *rules.Game) bool {
	return !game.Outcome().Over() && game.Claim() == rules.NoReason && game.Position().HalfmoveClock() < 16
}

// fork may have no moves, if none leads to a quiet position.
func (pl *player) fork(p *rules.Position, played rules.Move) fork {
	f := fork{position: *p, played: played}
	if leadsToCalm(p, played) {
		f.moves = append(f.moves, played)
	}
	var legal rules.MoveList
	p.LegalMoves(&legal)
	moves := legal.Moves()
	pl.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, m := range moves {
		if len(f.moves) < forkWidth && m != played && leadsToCalm(p, m) {
			f.moves = append(f.moves, m)
		}
	}
	return f
}

// sideLine returns a fork some random moves away from a position. A search meets many such positions, and they have
// less in common with each other than those of a game.
func (pl *player) sideLine(p rules.Position) fork {
	const fewestPlies, mostPlies = 2, 10
	var legal rules.MoveList
	for left := fewestPlies + pl.random.IntN(mostPlies-fewestPlies+1); ; left-- {
		if p.LegalMoves(&legal); len(legal.Moves()) == 0 {
			return fork{}
		}
		m := pl.calmMove(&p)
		if left == 0 {
			return pl.fork(&p, m)
		}
		p.MakeUnchecked(m, new(rules.Undo))
	}
}

// calmMove returns a random move, nearly always one that gives nothing away at once.
func (pl *player) calmMove(p *rules.Position) (m rules.Move) {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	for range 4 {
		m = legal.Moves()[pl.random.IntN(len(legal.Moves()))]
		if leadsToCalm(p, m) {
			break
		}
	}
	return m
}

func leadsToCalm(p *rules.Position, m rules.Move) bool {
	next := *p
	next.MakeUnchecked(m, new(rules.Undo))
	return engine.IsCalm(&next)
}

// thinned takes some pairs of equal pieces off the board, one of each colour.
func (pl *player) thinned(p rules.Position) rules.Position {
	for range pl.random.IntN(11) {
		s := p.Setup()
		s.Castling = 0
		s.EnPassant = rules.NoSquare
		role := max(rules.Role(pl.random.IntN(int(rules.King))), rules.Pawn)
		white := slices.Collect(p.Pieces(rules.White, role).All())
		black := slices.Collect(p.Pieces(rules.Black, role).All())
		if len(white) == 0 || len(black) == 0 {
			continue
		}
		s.Board[white[pl.random.IntN(len(white))]] = rules.NoPiece
		s.Board[black[pl.random.IntN(len(black))]] = rules.NoPiece
		if next, err := s.Position(); err == nil {
			p = next
		}
	}
	return p
}
