package main

import (
	"fmt"
	"math"
)

// sequentialTest is a sequential probability ratio test. It decides whether the first engine is stronger than the
// second by the lower or by the higher of two numbers of Elo points, and errs one time in twenty either way.
// The zero value is no test.
type sequentialTest struct{ lower, higher float64 }

// decisiveRatio is the logarithm of the likelihood ratio at which the test ends.
var decisiveRatio = math.Log(0.95 / 0.05)

// fewestPairs keeps a lucky start, whose spread is too small, from ending the test.
const fewestPairs = 20

// Set reads two numbers such as "0,10".
func (s *sequentialTest) Set(text string) error {
	if _, err := fmt.Sscanf(text, "%g,%g", &s.lower, &s.higher); err != nil || s.lower >= s.higher {
		return fmt.Errorf("%q is not two rising numbers, such as 0,10", text)
	}
	return nil
}

func (s *sequentialTest) String() string { return fmt.Sprintf("%g,%g", s.lower, s.higher) }

func (s *sequentialTest) isOn() bool { return s.lower < s.higher }

// logRatio is the evidence for the higher number, by the normal approximation.
func (s *sequentialTest) logRatio(pairs summary) float64 {
	if !s.isOn() || pairs.count < fewestPairs {
		return 0
	}
	const leastVariance = 0.001 // for pairs that all end alike
	low, high := expectedShare(s.lower), expectedShare(s.higher)
	return float64(pairs.count) * (high - low) * (2*pairs.mean - low - high) / (2 * max(pairs.variance, leastVariance))
}

func (s *sequentialTest) isDecided(pairs summary) bool {
	return math.Abs(s.logRatio(pairs)) >= decisiveRatio
}

func (s *sequentialTest) report(pairs summary) string {
	ratio, verdict := s.logRatio(pairs), "undecided"
	if ratio >= decisiveRatio {
		verdict = "passed"
	} else if ratio <= -decisiveRatio {
		verdict = "failed"
	}
	return fmt.Sprintf("%+.0f Elo; test of %v: %s (%.2f of ±%.2f)", elo(pairs.mean), s, verdict, ratio, decisiveRatio)
}

// expectedShare is the share of the points that goes to a player who is stronger by so many Elo points.
func expectedShare(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// elo is the inverse of expectedShare.
func elo(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
