// Package prepare says how an opponent plays the opening: their usual lines, where they score badly,
// and where their moves meet the player's repertoire.
package prepare

import (
	"cmp"
	"context"
	"math"
	"slices"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/library"
	"sixtyfour/internal/repertoire"
	"sixtyfour/rules"
)

// Opponent is a name, and the colour that they will have.
type Opponent struct {
	Name string
	Side rules.Color
}

// Filter keeps the opponent's games with that colour.
func (o Opponent) Filter() library.Filter {
	sides := [2]library.Side{library.AsWhite, library.AsBlack}
	return library.Filter{Player: o.Name, IsWholeName: true, Side: sides[o.Side]}
}

// Line is some moves from the start, and the opponent's games that reach their last position by any order.
type Line struct {
	Game *rules.Game
	explorer.Tally
	// IsInBook is set if the repertoire has that position.
	IsInBook bool
}

// endsLike reports whether two lines lead to the same position.
func (l Line) endsLike(other Line) bool {
	return l.Game.Position().Hash() == other.Game.Position().Hash()
}

// Meeting is a line of the repertoire, as far as the opponent's games follow it.
type Meeting struct {
	Line
	Kind MeetingKind
	// Answer is the repertoire's next move, for the kind NewToThem.
	Answer rules.Move
}

// MeetingKind is why a [Meeting] ends.
type MeetingKind int

// The kinds.
const (
	NoAnswer  MeetingKind = iota // the repertoire has no move after the opponent's last
	NewToThem                    // the opponent's games do not have the repertoire's next move
)

// Report is what the opponent's newest games show.
type Report struct {
	explorer.Tally
	// Each list has the most important first.
	FirstMoves, Usual, Weak []Line
	Meetings                []Meeting
	// HasBook is set if the player has a repertoire for the other colour.
	HasBook bool
}

const (
	mostLines = 5 // in each list
	// A usual line begins as one game of usualShare or more does, and ends by usualPlies.
	usualShare = 12
	usualPlies = 12
	// A weak line is in one game of weakShare or more, and has leastWeakGames with a result. The opponent's score
	// in it is under a half, and weakMargin or more below that of all their games.
	weakShare      = 50
	leastWeakGames = 3
	weakMargin     = 0.1
)

// Read makes the report on an opponent. The book is the player's for the other colour. It touches the disk.
func Read(
	ctx context.Context, e *explorer.Explorer, scope explorer.Scope, opponent Opponent, book *repertoire.Book,
) (Report, error) {
	scope.Filter = opponent.Filter()
	tree, err := e.Tree(ctx, scope)
	if err != nil {
		return Report{}, err
	}
	s := survey{tree: tree, book: book, side: opponent.Side}
	s.all = s.lineOf(repertoire.Start())
	report := Report{Tally: s.all.Tally, HasBook: !book.IsEmpty()}
	report.FirstMoves, report.Usual = s.firstMoves(), s.usual()
	report.Weak, report.Meetings = s.weak(), s.meetings()
	return report, nil
}

// survey is the work on one report.
type survey struct {
	tree *explorer.Tree
	book *repertoire.Book
	side rules.Color // the opponent's
	all  Line        // the start
}

func (s *survey) lineOf(game *rules.Game) Line {
	position := game.Position()
	return Line{Game: game, Tally: s.tree.At(position).Tally, IsInBook: s.book.Contains(position)}
}

// after returns the game after each move that was played in some games or more, the most played first.
func (s *survey) after(game *rules.Game, least int) (next []*rules.Game) {
	for _, m := range s.tree.At(game.Position()).Moves {
		if played, err := game.Play(m.Move); err == nil && m.Games >= least {
			next = append(next, played)
		}
	}
	return next
}

// walk visits each position once, from the start, by the first way to it. visit returns the games to go on with.
func walk(visit func(*rules.Game) []*rules.Game) {
	isSeen := map[uint64]bool{}
	var from func(*rules.Game)
	from = func(game *rules.Game) {
		if hash := game.Position().Hash(); !isSeen[hash] {
			isSeen[hash] = true
			for _, next := range visit(game) {
				from(next)
			}
		}
	}
	from(repertoire.Start())
}

// firstMoves returns the commonest lines that end with the opponent's first move.
func (s *survey) firstMoves() (lines []Line) {
	walk(func(game *rules.Game) []*rules.Game {
		if game.Plies() == 0 || game.Turn() == s.side {
			return s.after(game, 1)
		}
		lines = append(lines, s.lineOf(game))
		return nil
	})
	slices.SortStableFunc(lines, func(a, b Line) int { return b.Games - a.Games })
	return lines[:min(len(lines), mostLines)]
}

// usual returns the lines that the opponent repeats, or else, if there are none, the starts of single games.
func (s *survey) usual() []Line {
	if repeated := s.endsOfLines(max(2, s.all.Games/usualShare)); len(repeated) > 0 {
		return repeated
	}
	return s.endsOfLines(1)
}

// endsOfLines follows the moves that were played in some games or more, as far as there are any.
func (s *survey) endsOfLines(least int) (ends []Line) {
	walk(func(game *rules.Game) []*rules.Game {
		next := s.after(game, least)
		if len(next) > 0 && game.Plies() < usualPlies {
			return next
		}
		end := s.extended(s.lineOf(game))
		if game.Plies() > 0 && !slices.ContainsFunc(ends, end.endsLike) {
			ends = append(ends, end)
		}
		return nil
	})
	slices.SortStableFunc(ends, func(a, b Line) int { return b.Games - a.Games })
	return ends[:min(len(ends), mostLines)]
}

// extended goes on with a line while half of its games or more, and at least two, share the next move.
func (s *survey) extended(line Line) Line {
	for line.Game.Plies() < usualPlies {
		next := s.after(line.Game, max(2, (line.Games+1)/2))
		if len(next) == 0 {
			break
		}
		line = s.lineOf(next[0])
	}
	return line
}

// weak ranks lines by how far the score falls short, times the root of their games: a large sample is surer.
func (s *survey) weak() (chosen []Line) {
	overall, _ := s.all.Score(s.side)
	shortfall := func(l Line) float64 {
		score, _ := l.Score(s.side)
		return overall - score
	}
	least := max(leastWeakGames, s.all.Games/weakShare)
	var found []Line
	walk(func(game *rules.Game) []*rules.Game {
		line := s.lineOf(game)
		if score, _ := line.Score(s.side); line.Finished() >= least && score < 0.5 && shortfall(line) >= weakMargin {
			found = append(found, line)
		}
		if line.Games < 2 {
			return nil
		}
		return s.after(game, 1) // two move orders may add up to enough games
	})
	weight := func(l Line) float64 { return shortfall(l) * math.Sqrt(float64(l.Finished())) }
	slices.SortStableFunc(found, func(a, b Line) int { return cmp.Compare(weight(b), weight(a)) })
	for _, line := range found {
		overlaps := func(other Line) bool { return leadsTo(line.Game, other.Game) || leadsTo(other.Game, line.Game) }
		if len(chosen) < mostLines && !slices.ContainsFunc(chosen, overlaps) {
			chosen = append(chosen, line)
		}
	}
	return chosen
}

func leadsTo(earlier, later *rules.Game) bool {
	hash := earlier.Position().Hash()
	return slices.ContainsFunc(later.History(), func(g *rules.Game) bool { return g.Position().Hash() == hash })
}

// meetings plays the repertoire's moves against the opponent's.
func (s *survey) meetings() (found []Meeting) {
	if s.book.IsEmpty() {
		return nil
	}
	walk(func(game *rules.Game) (known []*rules.Game) {
		if game.Turn() == s.side {
			return s.after(game, 1)
		}
		answers := s.book.Next(game)
		if len(answers) == 0 {
			found = append(found, Meeting{Line: s.lineOf(game), Kind: NoAnswer})
		}
		gamesGoOn := len(s.tree.At(game.Position()).Moves) > 0 // the tree has only their first moves
		for _, next := range answers {
			if s.lineOf(next).Games > 0 {
				known = append(known, next)
			} else if gamesGoOn {
				found = append(found, Meeting{Line: s.lineOf(game), Kind: NewToThem, Answer: next.LastMove()})
			}
		}
		return known
	})
	slices.SortStableFunc(found, func(a, b Meeting) int { return b.Games - a.Games })
	return found[:min(len(found), mostLines)]
}
