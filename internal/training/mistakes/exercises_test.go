package mistakes

import (
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// missedMate returns a game with one exercise for White.
func missedMate() OwnGame {
	start, _ := rules.ParseFEN("6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w")
	game, _ := rules.NewGame(start).PlayText("h3")
	evaluations := []review.Evaluation{{Score: -engine.Mated - 1, Line: "a1a8", OnlyMove: true}, {Line: "h7h6"}}
	return OwnGame{Game: game, Review: review.Review{Done: true, Evaluations: evaluations}, Side: rules.White}
}

func TestAChanceThatIsMissedTwiceIsOneExercise(t *testing.T) {
	own := missedMate()
	for _, move := range []string{"Rb4", "g3"} {
		own.Game, _ = own.Game.PlayText(move)
	}
	own.Review.Evaluations = append(own.Review.Evaluations, own.Review.Evaluations...)
	if count, err := newcomer(t).AddFromReview(profile.Guest, own); err != nil || count != 1 {
		t.Errorf("the game gives %d exercises: %v", count, err)
	}
}

type player struct {
	*Exercises
	t     *testing.T
	clock *clockwork.FakeClock
}

// newcomer returns a guest with no games.
func newcomer(t *testing.T) player {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClock()
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	return player{New(s, clock), t, clock}
}

// newPlayer returns a guest with one exercise.
func newPlayer(t *testing.T) player {
	p := newcomer(t)
	p.add()
	return p
}

// firstDue returns the exercise that a session would show.
func (p player) firstDue() *prepared {
	p.t.Helper()
	queue, err := p.Queue(profile.Guest)
	if err != nil || len(queue.Due) == 0 {
		p.t.Fatalf("nothing is due: %v", err)
	}
	first, err := p.prepare(p.t.Context(), engine.New(1), profile.Guest, queue.Due[0])
	testenv.Must(p.t, err)
	return first
}

func (p player) add() {
	p.t.Helper()
	count, err := p.AddFromReview(profile.Guest, missedMate())
	if err != nil || count != 1 {
		p.t.Fatalf("the game gives %d exercises: %v", count, err)
	}
}

func (p player) wantDue(want int) Queue {
	p.t.Helper()
	queue, err := p.Queue(profile.Guest)
	if err != nil || len(queue.Due) != want {
		p.t.Fatalf("the queue is %+v, want %d due: %v", queue, want, err)
	}
	return queue
}

func TestAGamesExercisesAreForgottenAndPutBack(t *testing.T) {
	p := newPlayer(t)
	removed, err := p.Forget(profile.Guest, missedMate().Game)
	testenv.Must(t, err)
	p.wantDue(0)
	testenv.Must(t, p.PutBack(removed))
	p.wantDue(1)
}

func TestAReviewDoesNotBringBackARemovedExercise(t *testing.T) {
	p := newPlayer(t)
	testenv.Must(t, p.SetRemoved(profile.Guest, p.wantDue(1).Due[0], true))
	p.add()
	p.wantDue(0)
}

func TestAnExerciseComesBackUntilItIsKnown(t *testing.T) {
	p := newPlayer(t)
	for range 5 {
		testenv.Must(t, p.Answer(profile.Guest, p.wantDue(1).Due[0], true))
		p.add() // which changes nothing
		if queue := p.wantDue(0); queue.Later == 1 {
			p.clock.Advance(p.clock.Until(queue.Next))
		}
	}
	if queue := p.wantDue(0); queue.Known != 1 {
		t.Errorf("the queue is %+v", queue)
	}
}

func TestProgressIsEachProfilesOwn(t *testing.T) {
	p := newPlayer(t)
	own, _ := p.Progress(profile.Guest)
	if len(own.Accuracies) != 1 || len(own.Habits) != 1 || !isSamePhrase(own.Habits[0].Name, review.MissesMate.Name()) {
		t.Errorf("the guest's progress is %+v", own)
	}
	if other, _ := p.Progress("other"); len(other.Accuracies)+len(other.Habits) != 0 {
		t.Errorf("another's progress is %+v", other)
	}
}

func TestTheEngineJudgesWithoutGivingTheAnswerAway(t *testing.T) {
	task := newPlayer(t).firstDue().task
	for move, want := range map[string]struct{ right, explained bool }{
		"Ra8": {right: true},
		"h3":  {},                // misses the mate
		"Ra2": {explained: true}, // allows one
	} {
		tried, _ := task.Game.PlayText(move)
		if got := task.Judge.Judge(t.Context(), tried); got.Right != want.right || (got.Reason != nil) != want.explained {
			t.Errorf("%s is judged %+v", move, got)
		}
	}
}

func TestRemovingAnExerciseKeepsItsAnswer(t *testing.T) {
	p := newPlayer(t)
	exercise := p.wantDue(1).Due[0]
	testenv.Must(t, p.Answer(profile.Guest, exercise, true))
	testenv.Must(t, p.SetRemoved(profile.Guest, exercise, true))
	testenv.Must(t, p.SetRemoved(profile.Guest, exercise, false))
	if queue := p.wantDue(0); queue.Later != 1 {
		t.Errorf("the queue is %+v", queue)
	}
}

func TestAnExerciseStaysWhileAnotherGameGivesIt(t *testing.T) {
	p := newPlayer(t)
	longer := missedMate()
	longer.Game, _ = longer.Game.PlayText("h6")
	longer.Review.Evaluations = append(longer.Review.Evaluations, review.Evaluation{})
	_, err := p.AddFromReview(profile.Guest, longer)
	testenv.Must(t, err)
	first, err := p.Forget(profile.Guest, missedMate().Game)
	testenv.Must(t, err)
	p.wantDue(1)
	_, err = p.Forget(profile.Guest, longer.Game)
	testenv.Must(t, err)
	p.wantDue(0)
	testenv.Must(t, p.PutBack(first))
	p.wantDue(1)
	_, err = p.Forget(profile.Guest, missedMate().Game)
	testenv.Must(t, err)
	p.wantDue(0)
}

func TestChangingTheSideAndBackKeepsTheCards(t *testing.T) {
	p := newPlayer(t)
	testenv.Must(t, p.Answer(profile.Guest, p.wantDue(1).Due[0], true))
	asBlack := missedMate()
	asBlack.Side = rules.Black
	_, err := p.AddFromReview(profile.Guest, asBlack)
	testenv.Must(t, err)
	if queue := p.wantDue(0); queue.Later != 0 {
		t.Errorf("as Black, the queue is %+v", queue)
	}
	p.add()
	if queue := p.wantDue(0); queue.Later != 1 {
		t.Errorf("as White again, the queue is %+v", queue)
	}
}

// overwrite replaces the record of the player's one exercise.
func (p player) overwrite(value []byte) {
	p.t.Helper()
	key := exerciseKey(profile.Guest, missedMate().Game.Before().Position())
	testenv.Must(p.t, p.store.Update(func(tx *store.Tx) error { return tx.Put(key, value) }))
}

func TestAReviewMakesADamagedExerciseAgain(t *testing.T) {
	p := newPlayer(t)
	p.overwrite([]byte("{"))
	p.wantDue(0)
	p.add()
	p.wantDue(1)
}

// commits returns the store's own count of its commits.
func (p player) commits() string {
	p.t.Helper()
	var count []byte
	testenv.Must(p.t, p.store.View(func(tx *store.Tx) (err error) {
		count, err = tx.Get("!")
		return err
	}))
	return string(count)
}

func TestAddingAGameAgainWritesNothing(t *testing.T) {
	p := newPlayer(t)
	before := p.commits()
	p.add()
	if p.commits() != before {
		t.Error("there was a commit")
	}
}

func TestAnOlderExerciseThatNamesNoGameStillBelongsToIt(t *testing.T) {
	p := newPlayer(t)
	p.overwrite([]byte(`{"fen":"6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w - - 0 1","played":"h3"}`))
	before := p.commits()
	p.add()
	p.wantDue(1)
	if p.commits() != before {
		t.Error("there was a commit")
	}
	_, err := p.Forget(profile.Guest, missedMate().Game)
	testenv.Must(t, err)
	p.wantDue(0)
}
