package analysis

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// ReviewState is the review of the main line, and the work on it.
type ReviewState struct {
	review.Review
	// Version changes whenever Review does.
	Version int
	// Wanted is set while the review is to go on. Progress is how much of it is done, from 0 to 1.
	Wanted   bool
	Progress float64
	// Side is the player's own, if that is known.
	Side      rules.Color
	SideKnown bool
	// IsSeated is set if the game was played on this phone, so that the side is certain.
	IsSeated bool
	// Exercises is how many the player's mistakes have given, once ExercisesAdded is set.
	Exercises      int
	ExercisesAdded bool
}

// IsReviewed reports whether the review speaks of the cursor's position.
func (s *Snapshot) IsReviewed() bool {
	return !s.InSideLine() && s.At.Kept() && s.Review.Has(s.Game())
}

// Verdict judges the cursor's move. It is the zero value if that is not reviewed.
func (s *Snapshot) Verdict() review.Verdict {
	if !s.IsReviewed() {
		return review.Verdict{}
	}
	return s.Review.Verdict(s.Game())
}

// CanReview reports whether there is something left to review.
func (s *Snapshot) CanReview() bool { return !s.Review.Done && s.MainLine.Plies() > 0 }

// NextMistake returns the ply of the next mistake or blunder, going round to the first. In a game
// with neither it returns that of the next inaccuracy, and otherwise 0.
func (s *Snapshot) NextMistake() int {
	return cmp.Or(s.nextMarked(recordings.Mistake, recordings.Blunder), s.nextMarked(recordings.Inaccuracy))
}

func (s *Snapshot) nextMarked(marks ...recordings.NAG) (ply int) {
	history := s.MainLine.History()
	for i := range history {
		game := history[(s.Game().Plies()+1+i)%len(history)]
		if slices.Contains(marks, s.Review.Mark(game)) {
			return game.Plies()
		}
	}
	return 0
}

// SetReviewWanted starts the review, or stops it. What has been found is kept.
func (s *Session) SetReviewWanted(wanted bool) {
	s.now.Review.Wanted = wanted
	if !wanted {
		s.reviewJob.Cancel()
	}
	s.changed()
}

// PickSide says which side the player had, and makes exercises of that side's mistakes only.
func (s *Session) PickSide(side rules.Color) {
	s.now.Review.Side, s.now.Review.SideKnown = side, true
	s.now.Review.Exercises = 0
	s.turnTo(side)
	s.addExercises()
	s.changed()
}

// loadReview fetches what is stored for the main line, whenever that has changed.
func (s *Session) loadReview() {
	line := s.cursor.MainLine()
	if line == s.now.MainLine {
		return
	}
	isFirst := s.now.MainLine == nil
	s.reviewJob.Cancel()
	s.reviewing = true
	s.now.MainLine = line
	s.now.Review = ReviewState{Version: s.now.Review.Version + 1, Wanted: s.now.Review.Wanted && isFirst}
	recording, o := s.now.Recording, s.options
	read := func() (ReviewState, error) { return storedReview(&o, &recording, line), nil }
	jobs.Load(s.ctx, o.Queue, read, func(stored ReviewState, _ error) {
		if s.now.MainLine != line {
			return
		}
		s.reviewing = false
		s.now.Review.Side, s.now.Review.SideKnown = stored.Side, stored.SideKnown
		s.now.Review.IsSeated = stored.IsSeated
		if isFirst && stored.SideKnown {
			s.turnTo(stored.Side)
		}
		s.setReview(stored.Review)
	})
}

func storedReview(o *Options, r *recordings.Recording, line *rules.Game) (stored ReviewState) {
	owner := o.Account.Profile
	stored.Review, _ = o.Library.Review(owner, line) // one that cannot be read can be made again
	stored.Side, stored.SideKnown = o.Exercises.SideIn(owner, line)
	seat, hasSeat := o.Library.SideOf(owner, r)
	stored.IsSeated = hasSeat && r.OwnSide == recordings.NoOwnSide && (!stored.SideKnown || stored.Side == seat)
	if !stored.SideKnown {
		stored.Side, stored.SideKnown = r.OwnSide.Color()
	}
	if !stored.SideKnown {
		stored.Side, stored.SideKnown = o.Library.SideOf(owner, r, o.Account.Name, o.Account.Login)
	}
	return stored
}

func (s *Session) setReview(r review.Review) {
	s.now.Review.Review = r
	s.now.Review.Version++
	if r.Done {
		s.now.Review.Wanted = false
		s.addExercises()
	}
	s.changed()
}

// saveGap is the time between two saves of a running review. If the app is killed, no more work than that is lost.
const saveGap = 2 * time.Second

// continueReview starts the work if it is wanted and not running. What has been found is saved,
// however the work ends.
func (s *Session) continueReview() {
	if !s.now.Review.Wanted || s.reviewing || !s.visible {
		return
	}
	s.reviewing = true
	ctx := s.reviewJob.Next(s.ctx)
	line := s.now.MainLine
	sofar := s.now.Review.Review
	o := s.options
	report := func(r review.Review, progress float64, running bool) {
		o.Queue.Post(s.ctx, func() {
			if s.now.MainLine == line {
				s.now.Review.Progress = progress
				s.reviewing = running
				s.setReview(r)
			}
		})
	}
	o.Queue.Background(func() {
		reports, saves := rate.Sometimes{Interval: reportGap}, rate.Sometimes{Interval: saveGap}
		saves.Do(func() {}) // the first save is due after a whole gap
		found := review.Run(ctx, o.ReviewEngines(), line, sofar, func(r review.Review, progress float64) {
			reports.Do(func() { report(r, progress, true) })
			saves.Do(func() { _ = o.Library.SaveReview(o.Account.Profile, line, r) }) // the last save reports
		})
		err := o.Library.SaveReview(o.Account.Profile, line, found)
		o.Queue.Post(o.Queue.Context(), func() {
			s.reportReviewSave(err)
			if s.now.MainLine != line { // an edit has ended the work
				s.dropReview(line)
			}
		})
		report(found, 0, false)
	})
}

// addExercises makes exercises of the player's own mistakes, once it is known which they are.
func (s *Session) addExercises() {
	state, o := &s.now.Review, s.options
	if !state.SideKnown {
		return
	}
	own := mistakes.OwnGame{Recording: s.now.Recording, Game: s.now.MainLine, Review: state.Review, Side: state.Side}
	var count int
	o.Queue.Save(func() (err error) {
		count, err = o.Exercises.AddFromReview(o.Account.Profile, own)
		return err
	}, func(err error) {
		s.reportReviewSave(err)
		if err == nil && s.ctx.Err() == nil && s.now.MainLine == own.Game {
			state.Exercises, state.ExercisesAdded = count, true
			s.changed()
		}
	})
}

func (s *Session) reportReviewSave(err error) {
	if err != nil {
		s.options.OnError(i18n.New("error.review_not_saved"), err)
	}
}
