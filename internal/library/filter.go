package library

import (
	"slices"
	"strings"
	"time"

	"sixtyfour/rules"
)

// Filter leaves games out by their players, result, date and ratings. The zero value keeps all.
//
// It sees each game from one side: the player's if it names one, and otherwise White's.
type Filter struct {
	// Player is words that must all be in one side's name. Case and accents do not matter.
	Player string
	// IsWholeName leaves out the names that have other words too.
	IsWholeName bool
	// IsOwn makes the profile the player. Then Player is its whole name, for the games where it has no seat.
	IsOwn bool
	// Side is the colour that the player had.
	Side   Side
	Result Result
	// From is the first moment, and Until is the one after the last. Either leaves out the games without a date.
	From, Until time.Time
	// LeastRating and MostRating are for the player's opponent, or for both sides if there is no player.
	// Either leaves out the games without that rating.
	LeastRating, MostRating int
}

// Side is a choice of colour.
type Side int

// The sides.
const (
	EitherSide Side = iota
	AsWhite
	AsBlack
)

// Result is how a game ended for one side.
type Result int

// The results. A game that has not ended has only AnyResult.
const (
	AnyResult Result = iota
	Won
	Drawn
	Lost
)

func resultFor(side rules.Color, outcome rules.Outcome) Result {
	winner, hasWinner := outcome.Winner()
	switch {
	case !outcome.Over():
		return AnyResult
	case !hasWinner:
		return Drawn
	case winner == side:
		return Won
	default:
		return Lost
	}
}

// HasPlayer reports whether games are seen from a player's side.
func (f *Filter) HasPlayer() bool { return f.IsOwn || f.Player != "" }

// matcher is a query that is ready to test rows.
type matcher struct {
	Query
	words, playerWords []string
	// isPlayerByName remembers answers, because folding a name is slow and most names come up many times.
	isPlayerByName map[string]bool
}

// mostRememberedNames bounds a matcher's memory.
const mostRememberedNames = 1 << 15

func newMatcher(q Query) *matcher {
	return &matcher{
		Query:          q,
		words:          wordsOf(q.Text),
		playerWords:    wordsOf(q.Filter.Player),
		isPlayerByName: map[string]bool{},
	}
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(fold(text), func(r rune) bool { return strings.ContainsRune(" \t\n\u00A0,:–", r) })
}

func containsAll(text string, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text = fold(text)
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// match reports whether a row is wanted, and the side from which it is seen. A damaged row is
// wanted only if nothing is asked of it.
func (m *matcher) match(r *row) (side rules.Color, ok bool) {
	if r.isDamaged {
		return rules.White, !m.IsFiltered()
	}
	if m.Favourites && !r.Favourite || !m.Filter.keepsDate(r) {
		return rules.White, false
	}
	for _, side := range rules.Colors {
		if m.isSeenFrom(side, r) {
			return side, m.Filter.keepsResult(side, r) && m.Filter.keepsRatings(side, r) && containsAll(r.text, m.words)
		}
	}
	return rules.White, false
}

func (m *matcher) isSeenFrom(side rules.Color, r *row) bool {
	f := &m.Filter
	isRightColour := f.Side == EitherSide || (f.Side == AsWhite) == (side == rules.White)
	names := [2]string{r.White, r.Black}
	switch {
	case !f.HasPlayer():
		return side == rules.White
	case !isRightColour:
		return false
	case !f.IsOwn:
		return m.isPlayer(names[side])
	case r.isOwn[rules.White] || r.isOwn[rules.Black]:
		return r.isOwn[side]
	default:
		return f.Player != "" && strings.EqualFold(names[side], f.Player)
	}
}

func (m *matcher) isPlayer(name string) bool {
	is, isKnown := m.isPlayerByName[name]
	if isKnown {
		return is
	}
	is = containsAll(name, m.playerWords) && (!m.Filter.IsWholeName || NameKey(name) == NameKey(m.Filter.Player))
	if len(m.isPlayerByName) < mostRememberedNames {
		m.isPlayerByName[strings.Clone(name)] = is // a name may be a part of its whole row
	}
	return is
}

// NameKey is equal for names that differ only in case, accents, commas and the order of their words.
func NameKey(name string) string {
	words := wordsOf(name)
	slices.Sort(words)
	return strings.Join(words, " ")
}

// TextMatcher returns the function that reports whether a text has all of some words, as a search finds them.
func TextMatcher(typed string) func(text string) bool {
	words := wordsOf(typed)
	return func(text string) bool { return containsAll(text, words) }
}

func (f *Filter) keepsDate(r *row) bool {
	if f.From.IsZero() && f.Until.IsZero() {
		return true
	}
	return r.DatePrecision != NoDate && !r.Date.Before(f.From) && (f.Until.IsZero() || r.Date.Before(f.Until))
}

func (f *Filter) keepsResult(side rules.Color, r *row) bool {
	return f.Result == AnyResult || f.Result == resultFor(side, r.Outcome)
}

func (f *Filter) keepsRatings(side rules.Color, r *row) bool {
	if f.LeastRating == 0 && f.MostRating == 0 {
		return true
	}
	keeps := func(rating int) bool {
		return rating > 0 && rating >= f.LeastRating && (f.MostRating == 0 || rating <= f.MostRating)
	}
	return keeps(r.Ratings[side.Other()]) && (f.HasPlayer() || keeps(r.Ratings[side]))
}
