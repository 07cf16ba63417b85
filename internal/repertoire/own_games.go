package repertoire

import (
	"cmp"
	"context"
	"slices"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const (
	// mostOwnGames is how many of the newest games are read, and ownPlies how far into each.
	mostOwnGames, ownPlies = 500, 24
	// usualTimes is how often a move must have been played to be the player's usual one.
	usualTimes = 2
	// mostAliases is how many names the player is asked about.
	mostAliases = 3
)

// AddFromGames adds what a player usually plays with one side: in each position their commonest move, if they have
// played it twice or more. Where the repertoire has a move already it gets no other, and a move that a review calls
// a mistake is never taken.
func (r *Repertoires) AddFromGames(ctx context.Context, player accounts.Account, side rules.Color) (Change, error) {
	games := library.New(r.store)
	ids, err := newestOwnGames(ctx, games, player, side)
	if err != nil {
		return Change{}, err
	}
	played := playedMoves{}
	for _, id := range ids {
		if err := ctx.Err(); err != nil {
			return Change{}, err
		}
		opening, mistake := openingOf(games, player.Profile, id, side)
		played.count(opening)
		if mistake != nil {
			played.last(mistake).isMistake = true
		}
	}
	return r.change(player.Profile, side, played.addUsual)
}

// Alias is a name that may be the player's, such as their name on a chess site.
type Alias struct {
	Name  string
	Games int // with the side that was asked about
}

// Aliases returns the commonest names of one side in the newest imported games. It leaves out those with no more games
// than the player has, who are likelier to be opponents. To take an alias's moves, put it in the account's name.
func (r *Repertoires) Aliases(ctx context.Context, player accounts.Account, side rules.Color) ([]Alias, error) {
	games := library.New(r.store)
	own, err := newestOwnGames(ctx, games, player, side)
	if err != nil {
		return nil, err
	}
	page, err := games.Search(ctx, player.Profile, library.Query{}, "", mostOwnGames)
	counts := map[string]int{}
	for _, game := range page.Games {
		name := [2]string{game.White, game.Black}[side]
		if game.Collection != library.MyGames && name != "" && name != "?" {
			counts[name]++
		}
	}
	var aliases []Alias
	for name, count := range counts {
		if count > len(own) && count >= usualTimes {
			aliases = append(aliases, Alias{name, count})
		}
	}
	slices.SortFunc(aliases, func(a, b Alias) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Name, b.Name)) })
	return aliases[:min(len(aliases), mostAliases)], err
}

// newestOwnGames finds games by the player's seat, and imported ones by their name or login.
func newestOwnGames(
	ctx context.Context, games *library.Library, player accounts.Account, side rules.Color,
) (ids []recordings.ID, err error) {
	filter := library.Filter{IsOwn: true, Side: library.AsWhite}
	if side == rules.Black {
		filter.Side = library.AsBlack
	}
	var found []library.Summary
	for _, filter.Player = range slices.Compact([]string{player.Name, player.Login}) {
		page, err := games.Search(ctx, player.Profile, library.Query{Filter: filter}, "", mostOwnGames)
		if err != nil {
			return nil, err
		}
		found = append(found, page.Games...)
	}
	slices.SortStableFunc(found, func(a, b library.Summary) int { return b.Date.Compare(a.Date) })
	for _, game := range found {
		if len(ids) < mostOwnGames && !slices.Contains(ids, game.ID) {
			ids = append(ids, game.ID)
		}
	}
	return ids, nil
}

// openingOf returns a game after each of its first moves before the player's first mistake, and the game after that
// mistake, or nil. A game that cannot be read has neither.
func openingOf(
	games *library.Library, owner profile.ID, id recordings.ID, side rules.Color,
) (opening []*rules.Game, mistake *rules.Game) {
	recording, err := games.Get(owner, id)
	if err != nil {
		return nil, nil
	}
	game, err := recording.Replay()
	if err != nil {
		return nil, nil
	}
	review, _ := games.Review(owner, game) // without one, no move is a mistake
	opening = game.History()[1 : min(game.Plies(), ownPlies)+1]
	for i, after := range opening {
		if after.LastMove() == rules.NoMove {
			return opening[:i], nil
		}
		mark := review.Mark(after)
		if after.Turn() != side && (mark == recordings.Mistake || mark == recordings.Blunder) {
			return opening[:i], after
		}
	}
	return opening, nil
}

// playedMoves has the moves of each position by its hash, the most recently played first.
type playedMoves map[uint64][]playedMove

type playedMove struct {
	move  rules.Move
	times int
	// isMistake is set if any game's review says so. The other games with the move may have no review.
	isMistake bool
}

// last returns the record of a game's last move, and makes it if there is none.
func (p playedMoves) last(after *rules.Game) *playedMove {
	hash := after.Before().Position().Hash()
	i := slices.IndexFunc(p[hash], func(m playedMove) bool { return m.move == after.LastMove() })
	if i < 0 {
		i, p[hash] = len(p[hash]), append(p[hash], playedMove{move: after.LastMove()})
	}
	return &p[hash][i]
}

// count adds a game that is older than those before. A move that it repeats counts once.
func (p playedMoves) count(opening []*rules.Game) {
	seen := map[uint64]bool{}
	for _, after := range opening {
		if hash := after.Before().Position().Hash(); !seen[hash] {
			seen[hash] = true
			p.last(after).times++
		}
	}
}

// usual returns the commonest move in a position that is no mistake, or NoMove if none is played often enough.
func (p playedMoves) usual(position *rules.Position) rules.Move {
	best := playedMove{times: usualTimes - 1}
	for _, m := range p[position.Hash()] {
		if m.times > best.times && !m.isMistake {
			best = m
		}
	}
	return best.move
}

// addUsual gives a book the player's usual moves, and the replies that they have a usual answer to.
func (p playedMoves) addUsual(b *Book) error {
	for game := range b.Positions() { // it goes on into the moves that are added here
		position := game.Position()
		for _, m := range p[position.Hash()] {
			isWanted := len(b.Moves(position)) == 0 && m.move == p.usual(position)
			if game.Turn() != b.Side {
				after, err := position.Play(m.move)
				isWanted = err == nil && p.usual(&after) != rules.NoMove
			}
			if !isWanted {
				continue
			}
			if err := b.add(position, Move{Move: m.move}); err != nil {
				return err
			}
		}
	}
	return nil
}
