package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/engine"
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
		openingPlies: 2 + pl.random.IntN(8),
		errorsUntil:  pl.random.IntN(60),
		thinAt:       12 + pl.random.IntN(30),
		decided:      700,
	}
	if pl.random.IntN(8) == 0 { // it goes on long after it is decided, as a beginner's game does
		plan.decided = 2500
	}
	return plan
}

// game returns the forks of one game.
func (pl *player) game() (forks []fork) {
	start := rules.Start()
	if pl.random.IntN(10) == 0 {
		start, _ = rules.Chess960(pl.random.IntN(960))
	}
	plan := pl.plan()
	game := rules.NewGame(start)
	disturbed := 0 // the number of forks before the last random change
	var best engine.Line
	for ply := 0; isWorthPlaying(game); ply++ {
		p := game.Position()
		pastOpening := ply >= plan.openingPlies
		var m rules.Move
		if pastOpening && (ply > plan.errorsUntil || pl.random.IntN(12) > 0) {
			request := engine.Request{Game: game, Limits: engine.Limits{Depth: pl.depth}, WithoutTables: true}
			best = pl.engine.Search(context.Background(), request).Lines[0]
			m = best.Moves[0]
			best.Score = best.Score.For(p.Turn())
			if max(best.Score, -best.Score) > plan.decided {
				break
			}
		} else {
			m = pl.calmMove(p)
			disturbed, best = len(forks), engine.Line{Score: unclearScore}
		}
		if pastOpening && pl.random.IntN(2) == 0 { // neighbouring positions teach much the same
			forks = append(forks, pl.fork(p, m))
		}
		game, _ = game.Play(m)
		if ply == plan.thinAt && pl.random.IntN(3) > 0 {
			game = rules.NewGame(pl.thinned(*game.Position()))
			disturbed = len(forks)
		}
	}
	setResults(forks[disturbed:], whitesResult(game, best.Score))
	return forks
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
