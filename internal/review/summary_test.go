package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

func TestASummaryIsThePlayersOwn(t *testing.T) {
	game := gameOf(t, rules.StartFEN, "e4 e5 Qh5 g6 Qxe5+ Qe7 Qxh8 Qxe4+ Be2")
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	for side, want := range map[rules.Color]struct{ story, moment string }{
		rules.White: {"You made no real mistake, and you won.", "3 !"},
		rules.Black: {"On move 2 you allowed a fork, and you lost.", "2 ??"},
	} {
		s := r.Summarize(game, side, rules.Win(rules.White, rules.Resignation))
		if s.Story[0].Error() != "The game ended in the opening." || s.Story[1].Error() != want.story {
			t.Errorf("%v reads %v", side, s.Story)
		}
		var moments []string
		for _, m := range s.Moments {
			moments = append(moments, fmt.Sprint(m.MoveNumber(), " ", m.Sign().Sign()))
			if m.Game.Before().Position().Turn() != side {
				t.Errorf("%v is shown a move of the other side", side)
			}
		}
		if !slices.Contains(moments, want.moment) {
			t.Errorf("%v has the moments %q", side, moments)
		}
		wasAccurate := s.Phases[motifs.Opening].Accuracy > 80
		if wasAccurate != (side == rules.White) || s.Phases[motifs.Ending].Moves > 0 {
			t.Errorf("%v has the phases %+v", side, s.Phases)
		}
	}
}

func TestAChanceThatIsMissedTwiceIsOneMoment(t *testing.T) {
	game := gameOf(t, "6k1/5ppp/8/7r/8/8/1PP2PPP/R5K1 w", "b3 Rh4 c3 Rh5")
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	s := r.Summarize(game, rules.White, rules.Outcome{})
	if len(s.Moments) != 1 || !strings.HasSuffix(s.Story[1].Error(), "you missed a back-rank mate.") {
		t.Errorf("the summary is %v, with %d moments", s.Story, len(s.Moments))
	}
}

func TestTheSummaryNamesTheMistakeThatLost(t *testing.T) {
	// White leaves the queen hanging on move 2, which Black does not see, and goes wrong for good on move 5.
	game := gameOf(t, rules.StartFEN, "e4 d5 Qg4 e5 Qd1 dxe4 f3 Nc6 g4 Qh4+ Ke2 Nd4+ Ke3 Qg5+")
	r := Review{}
	for _, forWhite := range []engine.Score{0, 0, 0, -900, 0, 0, 0, 0, 0, -400, -400, -400, -400, -400, -400} {
		turn := rules.Color(len(r.Evaluations) % 2)
		r.Evaluations = append(r.Evaluations, Evaluation{Score: forWhite.For(turn), Line: "a2a3"})
	}
	s := r.Summarize(game, rules.White, rules.Win(rules.Black, rules.Resignation))
	if story := s.Story[1].Error(); !strings.Contains(story, "move 5") {
		t.Errorf("the story ends: %s", story)
	}
	if !slices.ContainsFunc(s.Moments, func(m Moment) bool { return m.MoveNumber() == 5 }) {
		t.Error("the move that the story names is no key moment")
	}
}

func TestAPhaseThatWasLostThroughoutHasNoAccuracy(t *testing.T) {
	game := gameOf(t, "4k3/8/8/8/8/8/7P/QR2K3 b", "Kd7 Rb6 Kc7 Qa6 Kd7")
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	for side, want := range map[rules.Color]int{rules.White: 2, rules.Black: 0} {
		if got := r.Summarize(game, side, rules.Outcome{}).Phases[motifs.Ending].Moves; got != want {
			t.Errorf("%v has %d moves in the ending, want %d", side, got, want)
		}
	}
}
