package mistakes

import (
	"fmt"
	"slices"
	"testing"

	"sixtyfour/internal/motifs"
	"sixtyfour/internal/review"
	"sixtyfour/rules"
)

func TestHabitsComeCommonestFirstAndNeedAName(t *testing.T) {
	withMistakes := func(kinds ...review.Kind) *reviewedGame {
		game := &reviewedGame{}
		for _, kind := range kinds {
			game.Mistakes = append(game.Mistakes, resultMistake{Kind: kind})
		}
		return game
	}
	var got []string
	for _, habit := range habitsIn([]*reviewedGame{
		withMistakes(review.AllowsPin, "", review.AllowsFork), withMistakes("", "", review.AllowsFork),
	}) {
		got = append(got, fmt.Sprint(habit.Name.Error(), " ", len(habit.Examples)))
	}
	if want := []string{"Allowing a fork 2", "Allowing a pin 1"}; !slices.Equal(got, want) {
		t.Errorf("the habits are %q, want %q", got, want)
	}
}

func TestPhasesWeighEachGameByItsMoves(t *testing.T) {
	phases := phasesIn([]*reviewedGame{
		{result: result{Phases: [3]phaseResult{{Moves: 10, Accuracy: 90}, {Moves: 30, Accuracy: 80}}}},
		{result: result{
			Phases:   [3]phaseResult{{Moves: 10, Accuracy: 70}, {Moves: 10, Accuracy: 40}},
			Mistakes: []resultMistake{{Phase: motifs.Middlegame}},
		}},
	})
	var got []string
	for _, phase := range phases {
		got = append(got, fmt.Sprint(phase.Accuracy, phase.IsWeakest, len(phase.Examples)))
	}
	if want := []string{"80 false 0", "70 true 1"}; !slices.Equal(got, want) {
		t.Errorf("the phases are %q, want %q", got, want)
	}
}

func TestWhichOpeningsAreListed(t *testing.T) {
	outcomes := map[rune]rules.Outcome{
		'w': {Result: rules.BlackWins, Reason: rules.Checkmate},
		'l': {Result: rules.WhiteWins, Reason: rules.Checkmate},
		'd': {Result: rules.Draw, Reason: rules.Stalemate},
	}
	for name, c := range map[string]struct {
		results map[string]string // Black's wins, draws, losses and unfinished games, by opening
		want    []string
	}{
		"one game is too few":              {map[string]string{"French": "l"}, nil},
		"an unfinished game is no game":    {map[string]string{"French": "l*"}, nil},
		"a good score":                     {map[string]string{"French": "wwl"}, nil},
		"half the points":                  {map[string]string{"French": "wld"}, []string{"French"}},
		"more losses come first":           {map[string]string{"Dutch": "ll", "Pirc": "lllllw"}, []string{"Pirc", "Dutch"}},
		"games from a set-up have no name": {map[string]string{"": "ll"}, nil},
	} {
		var games []*reviewedGame
		for opening, results := range c.results {
			for _, letter := range results {
				games = append(games, &reviewedGame{result: result{Opening: opening, Side: rules.Black, Outcome: outcomes[letter]}})
			}
		}
		var got []string
		for _, opening := range openingsIn(games) {
			got = append(got, opening.Name)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the openings are %q, want %q", name, got, c.want)
		}
	}
}

func TestTimeTroubleIsUnderATenthOfTheStartingTime(t *testing.T) {
	const moves = "1. e4 e5 {[%%clk 0:05:00]} 2. Bc4 Nc6 3. Qh5 Nf6 {[%%clk %s]} 4. Qxf7# 1-0"
	for name, c := range map[string]struct {
		text           string
		games, trouble int
	}{
		"no clocks":              {scholarsMate, 0, 0},
		"a tenth is left":        {fmt.Sprintf(moves, "0:00:30"), 1, 0},
		"less is left":           {fmt.Sprintf(moves, "0:00:29"), 1, 1},
		"the time control rules": {`[TimeControl "600"] ` + fmt.Sprintf(moves, "0:00:50"), 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := newcomer(t)
			own := p.importGame(1, "Ash", "Wren", c.text)
			p.review(&own)
			p.catchUp()
			if got := p.progress().TimeTrouble; got.Games != c.games || len(got.Examples) != c.trouble {
				t.Errorf("the time trouble is %+v", got)
			}
		})
	}
}
