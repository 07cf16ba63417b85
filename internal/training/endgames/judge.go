package endgames

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const (
	// These are the effort of each search. With four men or fewer, the engine is exact whatever it is.
	nodes, nodesToRefuse = 250_000, 1_000_000
	// usuallyDecisive is the score, in centipawns, from which an ending with more men counts as won.
	usuallyDecisive engine.Score = 240
	// movesToHold is how long a draw has to be held, unless the game ends sooner.
	movesToHold = 15
)

// Task returns one of the endgame's variations for the solver. It searches, and so is called off the UI goroutine.
func (e *Endgame) Task(ctx context.Context, searcher engine.Searcher, start rules.Position) training.Task {
	j := &judge{goal: e.Goal, decisive: e.decisive(), start: rules.NewGame(start), searcher: searcher}
	j.findBestPlay(ctx, j.start, nodes)
	task := training.Task{
		Game: j.start, Judge: j, IsPlayedOut: true, PlaysSolution: true,
		Question: i18n.Compose("endgame.win", i18n.Teaching(e.Title)),
		Context:  i18n.Teaching(e.Idea),
		Praise:   i18n.New("endgame.won"),
		Lesson:   i18n.Teaching(e.Idea),
	}
	if e.Goal == Draw {
		task.Question, task.Praise = i18n.Compose("endgame.draw", i18n.Teaching(e.Title)), i18n.New("endgame.held")
	}
	return task
}

func (e *Endgame) decisive() engine.Score { return cmp.Or(e.Decisive, usuallyDecisive) }

// judge accepts every move that keeps the result, and answers with the engine's best.
type judge struct {
	goal     Goal
	decisive engine.Score
	start    *rules.Game
	searcher engine.Searcher
	// bestPlay has the moves from each position in which the player has been to move, by its hash.
	bestPlay sync.Map
}

func (j *judge) search(ctx context.Context, game *rules.Game, nodes uint64) engine.Line {
	const maxDepth = 40
	request := engine.Request{Game: game, Limits: engine.Limits{Nodes: nodes, Depth: maxDepth}}
	return j.searcher.Search(ctx, request).Lines[0]
}

// findBestPlay returns the player's score.
func (j *judge) findBestPlay(ctx context.Context, game *rules.Game, nodes uint64) engine.Score {
	line := j.search(ctx, game, nodes)
	if ctx.Err() == nil {
		j.bestPlay.Store(game.Position().Hash(), line.Moves)
	}
	return line.Score
}

func (j *judge) Solution(game *rules.Game) []*rules.Game {
	const mostPlies = 15
	known, _ := j.bestPlay.Load(game.Position().Hash())
	moves, _ := known.([]rules.Move)
	return motifs.Follow(game, moves).First(mostPlies)
}

func (j *judge) Judge(ctx context.Context, tried *rules.Game) training.Judgement {
	if end := endOf(tried); end != rules.NoReason {
		return j.judgeEnd(end, nil)
	}
	verdict := j.judgeBySearch(ctx, tried, nodes)
	if !verdict.Right && ctx.Err() == nil { // to refuse a good move is worse than to be slow
		verdict = j.judgeBySearch(ctx, tried, nodesToRefuse)
	}
	advised := j.Solution(tried.Before())
	isAdvised := len(advised) > 0 && advised[0].LastMove() == tried.LastMove()
	if !verdict.Right && isAdvised {
		verdict.Reason = i18n.New("endgame.slipped_earlier")
	}
	return verdict
}

// judgeBySearch searches after the move, and again after the best reply. The goal must hold in both.
func (j *judge) judgeBySearch(ctx context.Context, tried *rules.Game, nodes uint64) training.Judgement {
	best := j.search(ctx, tried, nodes)
	line := motifs.Follow(tried, best.Moves)
	answered, score := line[0], -best.Score
	if taken := tried.Position().Captured(answered.LastMove()); taken != rules.NoPiece && j.isBasicMate() {
		reason := review.CanBeTaken(taken.Role(), answered.LastMove().To())
		return training.Judgement{Mark: recordings.Blunder, Reason: reason, Refutation: line.First(1)}
	}
	if end := endOf(answered); end != rules.NoReason {
		return j.judgeEnd(end, line.First(1))
	}
	if j.whyThrownAway(score) == nil {
		score = j.findBestPlay(ctx, answered, nodes)
	}
	if reason := j.whyThrownAway(score); reason != nil {
		const shownPlies = 5
		return training.Judgement{Mark: recordings.Blunder, Reason: reason, Refutation: line.First(shownPlies)}
	}
	if j.isReached(answered) {
		return training.Judgement{Right: true}
	}
	return training.Judgement{Right: true, Reply: answered.LastMove(), Note: j.note(answered)}
}

// isBasicMate reports whether the player has only pieces, against a lone king. Then none may be given away, even if
// the rest would win.
func (j *judge) isBasicMate() bool {
	p := j.start.Position()
	return p.Side(p.Turn().Other()).Count() == 1 && p.Pieces(p.Turn(), rules.Pawn) == 0
}

// endOf returns why a game is over, or could be claimed as a draw.
func endOf(game *rules.Game) rules.Reason { return cmp.Or(game.Outcome().Reason, game.Claim()) }

// judgeEnd judges a move that ends the game, or that lets the reply do so.
func (j *judge) judgeEnd(end rules.Reason, reply motifs.Line) training.Judgement {
	wrong := training.Judgement{Mark: recordings.Blunder, Refutation: reply}
	switch {
	case end == rules.Checkmate && reply != nil:
		wrong.Reason = i18n.New("lesson.allows_mate")
	case end == rules.Checkmate || j.goal == Draw:
		return training.Judgement{Right: true}
	case end == rules.Stalemate && reply == nil:
		wrong.Reason = i18n.New("lesson.stalemate")
	case end == rules.ThreefoldRepetition:
		wrong.Reason = i18n.New("endgame.repetition")
	case end == rules.FiftyMoves:
		wrong.Reason = i18n.New("endgame.fifty_moves")
	default:
		wrong.Reason = i18n.New("endgame.win_is_gone")
	}
	return wrong
}

// whyThrownAway is given the player's score after a move. It returns nil if the goal can still be reached.
func (j *judge) whyThrownAway(score engine.Score) *i18n.Phrase {
	switch {
	case j.goal == Win && score <= -j.decisive:
		return i18n.New("endgame.win_is_lost")
	case j.goal == Win && score < j.decisive:
		return i18n.New("endgame.win_is_gone")
	case score <= -j.decisive:
		return i18n.New("endgame.draw_is_gone")
	default:
		return nil
	}
}

// isReached is given the game after the best reply to a right move. A win is reached once the player has gained a
// queen or a rook, or has one of them and has taken the last man. A lone king has to be mated.
func (j *judge) isReached(game *rules.Game) bool {
	p, player := game.Position(), j.start.Turn()
	if j.goal == Draw {
		return !p.CanMate(player.Other()) || game.Plies() >= 2*movesToHold
	}
	gain := p.MaterialLead(player) - j.start.Position().MaterialLead(player)
	hasHeavyPiece := p.Pieces(player, rules.Queen)|p.Pieces(player, rules.Rook) != 0
	isKingAlone := p.Side(player.Other()).Count() == 1
	justPromoted := slices.ContainsFunc([]*rules.Game{game, game.Before()}, func(g *rules.Game) bool {
		return g.LastMove().Promotion() != rules.NoRole
	})
	const rookForPawn = 4
	return hasHeavyPiece && (isKingAlone && gain > 0 || gain >= rookForPawn && !justPromoted)
}

// note says how long a draw has yet to be held, or warns of the fifty-move rule.
func (j *judge) note(game *rules.Game) *i18n.Phrase {
	const fiftyMoves, warnFrom = 50, 20
	if j.goal == Draw {
		return i18n.New("endgame.moves_to_hold", strconv.Itoa(movesToHold-game.Plies()/2))
	}
	if left := fiftyMoves - game.Position().HalfmoveClock()/2; left <= warnFrom {
		return i18n.New("endgame.moves_left", strconv.Itoa(left))
	}
	return nil
}
