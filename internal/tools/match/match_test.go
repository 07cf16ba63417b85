package main

import (
	"math/rand/v2"
	"testing"
)

func TestTheSequentialTestErrsAboutOneTimeInTwenty(t *testing.T) {
	const trials, drawn = 400, 0.5
	random := rand.New(rand.NewPCG(6, 4))
	for _, c := range []struct {
		elo         float64
		least, most int // of the trials pass
	}{{0, 8, 36}, {40, 364, 392}} {
		game := func() verdict {
			switch roll := random.Float64(); {
			case roll < drawn:
				return verdict{halfPoints: 1}
			default:
				return decided(roll-drawn < expectedShare(c.elo)-drawn/2)
			}
		}
		passed := 0
		for range trials {
			total := tally{test: sequentialTest{lower: 0, higher: 40}}
			for !total.isDecided() {
				total.add([2]verdict{game(), game()})
			}
			if total.test.logRatio(summarise(total.pairs)) > 0 {
				passed++
			}
		}
		if passed < c.least || passed > c.most {
			t.Errorf("at %g Elo, %d of %d passed", c.elo, passed, trials)
		}
	}
}

func TestTheBoundsOfATestMustRise(t *testing.T) {
	for text, valid := range map[string]bool{"0,10": true, "-5,0.5": true, "10,0": false, "5": false, "": false} {
		if err := new(sequentialTest).Set(text); (err == nil) != valid {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAdjudication(t *testing.T) {
	const goesOn = -1
	for name, c := range map[string]struct {
		by         adjudicator
		firstPly   int
		scores     []int
		halfPoints int
	}{
		"a win":              {hasty, 20, []int{400, 500, 450, 600}, 2},
		"a loss":             {hasty, 20, []int{400, -500, -450, -600, -400}, 0},
		"a doubt":            {hasty, 20, []int{400, 500, 300, 600, 600}, goesOn},
		"a draw":             {hasty, 60, make([]int, 10), 1},
		"too early to draw":  {hasty, 55, make([]int, 10), goesOn},
		"no draw if careful": {careful, 60, make([]int, 30), goesOn},
		"played out":         {adjudicator{}, 60, []int{900, 900, 900, 900, 900, 900, 900, 900}, goesOn},
	} {
		got := goesOn
		for i, score := range c.scores {
			if v, over := c.by.judge(c.firstPly+i, score); over {
				got = v.halfPoints
			}
		}
		if got != c.halfPoints {
			t.Errorf("%s: %d half points, want %d", name, got, c.halfPoints)
		}
	}
}
