package lines

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/training/series"
	"sixtyfour/rules"
)

// A series has at most so many lines. Those that repeat its slips come on top.
const mostDueLines, practiceLines = 10, 5

// Trainer makes tasks of one profile's repertoires.
type Trainer struct {
	Repertoires *repertoire.Repertoires
	Clock       clockwork.Clock
	Owner       profile.ID
	// Seed decides which lines are drawn.
	Seed uint64
}

// choice says which of the player's moves are to be asked.
type choice func(moveKey, repertoire.Move) bool

func (t Trainer) isDue(_ moveKey, m repertoire.Move) bool { return m.Card.IsDue(t.Clock.Now()) }

// Due returns the lines with moves that are due, for both sides.
func (t Trainer) Due() series.Source { return &source{Trainer: t, wants: t.isDue, most: mostDueLines} }

// Practice returns a few lines, whether they are due or not.
func (t Trainer) Practice() series.Source {
	return &source{Trainer: t, wants: func(moveKey, repertoire.Move) bool { return true }, most: practiceLines}
}

// Position returns the lines through the player's moves in one position.
func (t Trainer) Position(p *rules.Position) series.Source {
	hash := p.Hash()
	wants := func(key moveKey, _ repertoire.Move) bool { return key.position == hash }
	return &source{Trainer: t, wants: wants, most: practiceLines}
}

// DueMove returns a task of one due move, or nil if none is due. The number tells the tasks of a series apart.
func (t Trainer) DueMove(number int) (*series.Item, error) { return t.item(t.isDue, number, true) }

// item returns a line to some of the wanted moves, or nil if there are none.
func (t Trainer) item(wants choice, number int, isOneMove bool) (*series.Item, error) {
	books, err := t.Repertoires.Books(t.Owner)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(t.Seed, uint64(number)))
	firstSide := rules.Colors[random.IntN(len(rules.Colors))]
	for _, side := range []rules.Color{firstSide, firstSide.Other()} {
		l := &line{
			book: books[side], predict: t.Repertoires.Opponents(t.Owner), seed: random.Uint64(),
			wanted: wantedMoves(books[side], wants), isOneMove: isOneMove,
		}
		if len(l.wanted) == 0 {
			continue
		}
		if task, found := l.task(); found {
			saveNothing := func(bool) (int, error) { return 0, nil } // a line has no result of its own
			return &series.Item{Task: task, Save: saveNothing, SaveMove: t.saveMove}, nil
		}
	}
	return nil, nil
}

func wantedMoves(book *repertoire.Book, wants choice) map[moveKey]bool {
	wanted := map[moveKey]bool{}
	for game, m := range book.OwnMoves() {
		if key := (moveKey{game.Position().Hash(), m.Move}); wants(key, m) {
			wanted[key] = true
		}
	}
	return wanted
}

func (t Trainer) saveMove(after *rules.Game, right bool) error {
	return t.Repertoires.Answer(t.Owner, after.Before().Position(), after.LastMove(), right)
}

// source asks for each wanted move once, and then once more for those that were missed.
type source struct {
	Trainer
	wants choice
	most  int // lines

	mutex sync.Mutex
	// answers has the tries at each move so far.
	answers map[moveKey]series.Results
}

func (s *source) Plan() (series.Plan, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.answers = map[moveKey]series.Results{}
	s.Seed++ // so that a second round has other lines
	return series.Plan{Title: i18n.New("repertoire.title")}, nil
}

func (s *source) Next(_ context.Context, results series.Results) (item *series.Item, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	isUnasked := func(key moveKey, m repertoire.Move) bool { return len(s.answers[key]) == 0 && s.wants(key, m) }
	wasMissed := func(key moveKey, _ repertoire.Move) bool { return slices.Equal(s.answers[key], series.Results{false}) }
	if len(results) < s.most {
		item, err = s.item(isUnasked, len(results), false)
	}
	if item == nil && err == nil {
		item, err = s.item(wasMissed, len(results), true)
	}
	if item != nil {
		item.SaveMove = s.noteAndSave
	}
	return item, err
}

func (s *source) noteAndSave(after *rules.Game, right bool) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.answers[keyOf(after)] = append(s.answers[keyOf(after)], right)
	return s.saveMove(after, right)
}

func (s *source) End(series.Plan, series.Results) (series.Ending, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var firstTries series.Results
	for _, tries := range s.answers {
		firstTries = append(firstTries, tries[0])
	}
	ending := series.Ending{Title: i18n.New("repertoire.trained")}
	if len(firstTries) > 0 {
		right, all := strconv.Itoa(firstTries.Right()), strconv.Itoa(len(firstTries))
		ending.Says = append(ending.Says, i18n.New("repertoire.moves_right", right, all))
	}
	ending.Says = append(ending.Says, i18n.New("repertoire.moves_come_back"))
	more, err := s.item(s.wants, 0, true)
	if more != nil {
		ending.Again = i18n.New("today.train_more")
	}
	return ending, err
}
