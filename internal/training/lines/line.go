// Package lines trains a repertoire. A task is one line of it: the player makes their own moves, and the judge plays
// the other side as people do. Each of the player's moves is answered and scheduled by itself.
package lines

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/training"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// leadIn is how many plies before the first wanted move a line starts, so that the player finds their way.
const leadIn = 2

// moveKey names a move in a position.
type moveKey struct {
	position uint64
	move     rules.Move
}

// keyOf names a game's last move.
func keyOf(after *rules.Game) moveKey {
	return moveKey{after.Before().Position().Hash(), after.LastMove()}
}

// line chooses its way through a book as it is played, towards the moves that are wanted. It is a [training.Judge].
type line struct {
	book    *repertoire.Book
	predict repertoire.Predictor
	seed    uint64
	// wanted are the player's moves that are to be asked, and leadsToWanted has the positions before them.
	wanted        map[moveKey]bool
	leadsToWanted map[uint64]bool
	// isOneMove ends the line with the player's first move.
	isOneMove bool
	// first is the game after the first wanted move, once it is chosen. The line goes there whatever else is wanted.
	first *rules.Game
}

// findWays fills leadsToWanted, by walking back from the wanted moves.
func (l *line) findWays() {
	parents := map[uint64][]uint64{}
	for game := range l.book.Positions() {
		for _, after := range l.book.Next(game) {
			hash := after.Position().Hash()
			parents[hash] = append(parents[hash], game.Position().Hash())
		}
	}
	var queue []uint64
	for key := range l.wanted {
		queue = append(queue, key.position)
	}
	l.leadsToWanted = map[uint64]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if hash := queue[0]; !l.leadsToWanted[hash] {
			l.leadsToWanted[hash] = true
			queue = append(queue, parents[hash]...)
		}
	}
}

// chooseFirst plays from the start until a wanted move. Where a cycle bars the way, it takes the nearest one instead.
func (l *line) chooseFirst() *rules.Game {
	for game := repertoire.Start(); game != nil && !repertoire.Repeats(game); {
		if game.Turn() != l.book.Side {
			game = l.reply(game)
			continue
		}
		moves := l.askedMoves(game)
		if len(moves) == 0 {
			break
		}
		if game = moves[l.random(game).IntN(len(moves))]; l.isWanted(game) {
			return game
		}
	}
	for game, m := range l.book.OwnMoves() {
		if after, err := game.Play(m.Move); err == nil && l.isWanted(after) {
			return after
		}
	}
	return nil
}

// random is the same for a position each time, so that the judge never changes its mind.
func (l *line) random(game *rules.Game) *rand.Rand {
	return rand.New(rand.NewPCG(l.seed, game.Position().Hash()))
}

func (l *line) isWanted(after *rules.Game) bool { return l.wanted[keyOf(after)] }

func (l *line) goesOnToWanted(after *rules.Game) bool {
	return l.leadsToWanted[after.Position().Hash()]
}

// fixedStep returns the game after the next move on the way to the first wanted one, or nil once that is played.
func (l *line) fixedStep(game *rules.Game) *rules.Game {
	if l.first == nil || game.Plies() >= l.first.Plies()-1 {
		return nil
	}
	return l.first.History()[game.Plies()+1]
}

// askedMoves returns the game after each move that the line accepts from the player. Those are the wanted ones, or else
// those that lead to one, or else all.
func (l *line) askedMoves(game *rules.Game) []*rules.Game {
	if step := l.fixedStep(game); step != nil {
		return []*rules.Game{step}
	}
	next := l.book.Next(game)
	if wanted := filter(next, l.isWanted); len(wanted) > 0 {
		return wanted
	}
	if leading := filter(next, l.goesOnToWanted); len(leading) > 0 && l.first == nil {
		return leading
	}
	return next
}

// reply returns the game after the other side's move, or nil at the line's end. Of the replies that the player has a
// move for it prefers those that lead to a wanted move, and it draws one as often as people play it.
func (l *line) reply(game *rules.Game) *rules.Game {
	if step := l.fixedStep(game); step != nil {
		return step
	}
	replies := filter(l.book.Next(game), func(after *rules.Game) bool {
		return len(l.book.Moves(after.Position())) > 0 && !repertoire.Repeats(after)
	})
	if leading := filter(replies, l.goesOnToWanted); len(leading) > 0 {
		replies = leading
	}
	switch len(replies) {
	case 0:
		return nil
	case 1:
		return replies[0]
	}
	candidates := slices.DeleteFunc(l.predict(game), func(c humanlike.Candidate) bool {
		return indexOf(replies, c.Move) < 0
	})
	return replies[indexOf(replies, humanlike.Pick(candidates, l.random(game)))]
}

func filter(games []*rules.Game, keep func(*rules.Game) bool) []*rules.Game {
	return slices.DeleteFunc(slices.Clone(games), func(game *rules.Game) bool { return !keep(game) })
}

func indexOf(games []*rules.Game, last rules.Move) int {
	return slices.IndexFunc(games, func(game *rules.Game) bool { return game.LastMove() == last })
}

// Judge implements [training.Judge].
func (l *line) Judge(_ context.Context, tried *rules.Game) training.Judgement {
	asked, text := l.askedMoves(tried.Before()), recordings.MoveText(tried, true)
	switch {
	case !l.book.HasLastMove(tried):
		reason := i18n.New("repertoire.not_your_move", text)
		if note := l.book.Note(tried.Before().Position()); note != "" {
			reason = i18n.New("repertoire.not_your_move_with_note", text, note)
		}
		return training.Judgement{Reason: reason}
	case indexOf(asked, tried.LastMove()) < 0:
		return training.Judgement{IsOtherMove: true, Note: i18n.New("repertoire.your_move_too", text)}
	}
	judgement := training.Judgement{Right: true}
	if note := cmp.Or(l.book.Note(tried.Position()), l.book.Note(tried.Before().Position())); note != "" {
		judgement.Note = i18n.New("repertoire.note_on", text, note)
	}
	if !l.isOneMove && !tried.Outcome().Over() {
		if after := l.reply(tried); after != nil {
			judgement.Reply = after.LastMove()
		}
	}
	return judgement
}

// Solution implements [training.Judge]. It has only the next move, because the replies are not chosen yet.
func (l *line) Solution(game *rules.Game) []*rules.Game {
	moves := l.askedMoves(game)
	return moves[:min(len(moves), 1)]
}

func (l *line) isNewMove(game *rules.Game) bool {
	for _, after := range l.Solution(game) {
		move, _ := l.book.Find(game.Position(), after.LastMove())
		return move.IsUnseen
	}
	return false
}

// task reports false if the book has none of the wanted moves.
func (l *line) task() (training.Task, bool) {
	l.findWays()
	if l.first = l.chooseFirst(); l.first == nil {
		return training.Task{}, false
	}
	start := l.first.Before()
	if !l.isOneMove && start.Plies() >= leadIn {
		start = start.History()[start.Plies()-leadIn]
	}
	task := training.Task{
		Game: start, Judge: l, IsByHeart: true, IsNewMove: l.isNewMove, PlaysLastMove: start.Plies() > 0,
		Question: i18n.New("repertoire.ask_white"), Praise: i18n.New("repertoire.line_done"),
	}
	if l.book.Side == rules.Black {
		task.Question = i18n.New("repertoire.ask_black")
	}
	if l.isOneMove {
		task.Praise = i18n.New("repertoire.move_done")
	}
	return task, true
}
