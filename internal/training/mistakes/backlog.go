package mistakes

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// The limits of the names that the player is asked about.
const (
	mostAliases     = 3
	leastAliasGames = 2
)

// Backlog is the games that are left to review. Each list begins with the newest game.
type Backlog struct {
	// Games are the player's own.
	Games []Unreviewed
	// Aliases are the commonest names in the games where the player's side is not known.
	Aliases []Alias
}

// IsEmpty reports whether there is nothing to review, and nothing to ask.
func (b *Backlog) IsEmpty() bool { return len(b.Games) == 0 && len(b.Aliases) == 0 }

// Unreviewed is a game that has no finished review, with the player's side in it.
type Unreviewed struct {
	library.Summary
	Side rules.Color
}

// Alias is a name that may be the player's, such as their name on a chess site, with its games.
type Alias struct {
	Name  string
	Games []Unreviewed
}

// knownGames is what the stored results tell without a game being read.
type knownGames struct {
	// byLine has each result, by its [library.LineID].
	byLine map[string]*reviewedGame
	// upToDate has the versions of recordings that need no work.
	upToDate map[recordingVersion]bool
	// olderDates has the dates of older results, in Unix seconds. They do not name their recordings.
	olderDates map[int64]bool
}

// recordingVersion tells a recording from the same one with moves added or cut off.
type recordingVersion struct {
	id    recordings.ID
	plies int
}

func newKnownGames(games []*reviewedGame) knownGames {
	known := knownGames{map[string]*reviewedGame{}, map[recordingVersion]bool{}, map[int64]bool{}}
	for _, game := range games {
		known.byLine[game.line] = game
		if game.isCurrent() {
			known.upToDate[recordingVersion{game.Recording, game.Plies}] = true
		} else {
			known.olderDates[game.Date.Unix()] = true
		}
	}
	return known
}

// CatchUp gives each of the player's games that has a finished review its exercises and an up-to-date result,
// with no search. It returns the games that are left to review. A game that is up to date is not read.
func (x *Exercises) CatchUp(ctx context.Context, player accounts.Account) (Backlog, error) {
	reviewed, err := x.reviewedGames(player.Profile)
	if err != nil {
		return Backlog{}, err
	}
	games, err := x.allGames(ctx, player.Profile)
	if err != nil {
		return Backlog{}, err
	}
	s := backlogScan{Exercises: x, player: player, known: newKnownGames(reviewed), seen: map[string]bool{}}
	for i := range games {
		if err := cmp.Or(ctx.Err(), s.visit(&games[i])); err != nil {
			return Backlog{}, err
		}
	}
	return Backlog{Games: s.own, Aliases: aliasesIn(s.unclaimed)}, nil
}

// backlogScan sorts a player's games by the work that they need.
type backlogScan struct {
	*Exercises
	player accounts.Account
	known  knownGames
	seen   map[string]bool // by [library.LineID]; games with the same moves share a review
	own    []Unreviewed
	// unclaimed are the games in which the player's side is not known.
	unclaimed []*library.Summary
}

func (s *backlogScan) visit(game *library.Summary) error {
	if game.Plies == 0 || s.known.upToDate[recordingVersion{game.ID, game.Plies}] {
		return nil
	}
	owner, names := s.player.Profile, recordings.Recording{ID: game.ID, White: game.White, Black: game.Black}
	side, isOwn := s.library.SideOf(owner, &names, s.player.Name, s.player.Login)
	if !isOwn && !s.known.olderDates[game.Date.Unix()] {
		s.unclaimed = append(s.unclaimed, game)
		return nil
	}
	own, isNew := s.read(game)
	if !isNew {
		return nil
	}
	own.Side = side
	stored, hasResult := s.known.byLine[library.LineID(own.Game)]
	switch {
	case hasResult && stored.isCurrent():
		return nil
	case hasResult:
		own.Side = min(stored.Side, rules.Black) // the player may have chosen it
	case !isOwn:
		s.unclaimed = append(s.unclaimed, game)
		return nil
	}
	return s.catchUp(game, own)
}

// read reports false if a game with the same moves has been read, or if this one is damaged.
func (s *backlogScan) read(game *library.Summary) (own OwnGame, isNew bool) {
	recording, line, err := s.replay(s.player.Profile, game.ID)
	if err != nil || s.seen[library.LineID(line)] {
		return own, false
	}
	s.seen[library.LineID(line)] = true
	return OwnGame{Recording: recording, Game: line}, true
}

func (s *backlogScan) catchUp(game *library.Summary, own OwnGame) (err error) {
	if own.Review, err = s.library.Review(s.player.Profile, own.Game); err != nil {
		return err
	}
	if own.Review.Done {
		_, _ = s.AddFromReview(s.player.Profile, own) // on a full disk, the older result stays until the next time
	} else {
		s.own = append(s.own, Unreviewed{Summary: *game, Side: own.Side})
	}
	return nil
}

func aliasesIn(games []*library.Summary) []Alias {
	byName := map[string]Alias{}
	for _, game := range games {
		names := [2]string{game.White, game.Black}
		for _, side := range rules.Colors {
			if name := names[side]; name != "" && name != "?" && name != names[side.Other()] {
				byName[name] = Alias{name, append(byName[name].Games, Unreviewed{Summary: *game, Side: side})}
			}
		}
	}
	aliases := slices.DeleteFunc(slices.Collect(maps.Values(byName)), func(a Alias) bool {
		return len(a.Games) < leastAliasGames
	})
	slices.SortFunc(aliases, func(a, b Alias) int {
		return cmp.Or(len(b.Games)-len(a.Games), cmp.Compare(a.Name, b.Name))
	})
	return aliases[:min(len(aliases), mostAliases)]
}
