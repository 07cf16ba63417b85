package study

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
)

// reviewing is the review of the main line, and the work on it.
type reviewing struct {
	review review.Review
	line   *rules.Game // the main line that it is of
	plot   *plot

	wanted  bool // it goes on whenever the screen is in front
	running bool
	share   float64
	halt    context.CancelFunc

	// side is the player's own, if known, and exercises what has been learnt from it.
	side      rules.Color
	sideKnown bool
	learnt    bool
	exercises int
}

// loadReview fetches what is kept for the main line, whenever that has changed.
func (v *view) loadReview() {
	line := v.cursor.MainLine()
	if line == v.line {
		return
	}
	if v.halt != nil {
		v.halt()
	}
	first := v.line == nil
	v.reviewing = reviewing{line: line, plot: newPlot(v.goToMainLine), wanted: v.wanted && first, running: true, halt: func() {}}
	env, account, r := v.env, v.env.Account, v.recording
	env.Work(func() func() {
		found, _ := env.Library.Review(account.Profile, line) // it can be made again
		side, known := env.Exercises.SideIn(account.Profile, line)
		if !known {
			side, known = env.Library.SideOf(account.Profile, &r, account.Name, account.Login)
		}
		return func() {
			if v.line == line {
				v.side, v.sideKnown, v.running = side, known, false
				if first && known {
					v.flipped = side == rules.Black
				}
				v.setReview(found)
			}
		}
	})
}

func (v *view) setReview(r review.Review) {
	v.review = r
	if v.plot.show(&r, v.line); r.Done {
		if v.wanted {
			v.env.Reader.Say(tr.T("The review is finished"))
		}
		v.wanted = false
		v.learn()
	}
	v.draw()
}

// saveGap is the most work that a kill can cost.
const saveGap = 2 * time.Second

// continueReview starts the work if it is wanted and not in hand. Whatever has been
// found is kept, however the work ends.
func (v *view) continueReview() {
	if !v.wanted || v.running || !v.inFront {
		return
	}
	ctx, halt := context.WithCancel(context.Background())
	v.running, v.halt = true, halt
	env, owner, line, sofar := v.env, v.env.Account.Profile, v.line, v.review
	show := func(r review.Review, share float64, running bool) {
		fyne.Do(func() {
			if v.line == line {
				v.share, v.running = share, running
				v.setReview(r)
			}
		})
	}
	env.Beside(func() {
		var shown time.Time
		saved := time.Now()
		found := review.Run(ctx, env.Games.Engine(), line, sofar, func(r review.Review, share float64) {
			if time.Since(shown) >= reportGap {
				shown = time.Now()
				show(r, share, true)
			}
			if time.Since(saved) >= saveGap {
				saved = time.Now()
				_ = env.Library.SaveReview(owner, line, r) // the last save reports
			}
		})
		if err := env.Library.SaveReview(owner, line, found); err != nil {
			fyne.Do(func() { env.Explain(tr.T("The review could not be saved"), err) })
		}
		show(found, 0, false)
	})
}

func (v *view) setWanted(wanted bool) {
	if v.wanted = wanted; !wanted {
		v.halt()
	}
	v.draw()
}

// learn makes exercises of the player's own mistakes, once it is known which they are.
func (v *view) learn() {
	if !v.sideKnown {
		return
	}
	env, owner, line, r, side, date := v.env, v.env.Account.Profile, v.line, v.review, v.side, v.recording.Date
	var exercises int
	env.Try(tr.T("The review could not be saved"), func() (err error) {
		exercises, err = env.Exercises.AddFromReview(owner, line, &r, side, date)
		return err
	}, func() {
		v.learnt, v.exercises = true, exercises
		v.drawNotes()
	})
}

// onMainLine reports whether the review speaks of a node.
func (v *view) onMainLine(n *recordings.Node) bool {
	return n.Branch() == nil && n.Kept() && v.review.Has(n.Game)
}

func (v *view) verdict() review.Verdict {
	if !v.onMainLine(v.cursor.At()) {
		return review.Verdict{}
	}
	return v.review.Verdict(v.cursor.Game())
}

func (v *view) goToMainLine(ply int) {
	v.cursor.Go(v.cursor.Root())
	v.seek(min(ply, v.line.Plies()))
}

// nextMistake returns the ply of the next mistake or blunder, going round to the first,
// or of the next inaccuracy in a game with neither, or 0.
func (v *view) nextMistake() int {
	stages := v.line.History()
	for _, wanted := range [][]recordings.NAG{{recordings.Mistake, recordings.Blunder}, {recordings.Inaccuracy}} {
		for i := range stages {
			if stage := stages[(v.cursor.Ply()+1+i)%len(stages)]; slices.Contains(wanted, v.review.Mark(stage)) {
				return stage.Plies()
			}
		}
	}
	return 0
}
