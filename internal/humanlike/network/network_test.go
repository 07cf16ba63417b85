package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

// exclusiveOr is a decision that no sum of weights can get right: the good choice depends on two features together.
func exclusiveOr(a, b int) (in Input, good int) {
	const first = FirstFeature
	in.Context = []Feature{first + Feature(a), first + 2 + Feature(b)}
	in.Key = []Feature{first + 4}
	in.Choices = []Choice{
		{Features: []Feature{first + 5}, Query: []Feature{first + 6}},
		{Features: []Feature{first + 7}, Query: []Feature{first + 8}},
	}
	return in, a ^ b
}

func TestANetworkLearnsAndSurvivesItsFile(t *testing.T) {
	const features = FirstFeature + 9
	random := rand.New(rand.NewPCG(6, 4))
	fitted := New(features, random)
	learner := NewLearner(fitted, random)
	learner.Rate = 0.02
	for range 4000 {
		in, good := exclusiveOr(random.IntN(2), random.IntN(2))
		learner.Learn(&in, good)
	}
	read, err := Decode(fitted.Encode(), features)
	if err != nil {
		t.Fatal(err)
	}
	var pass Pass
	for i := range 4 {
		in, good := exclusiveOr(i/2, i%2)
		if read.Forward(&in, &pass); pass.Chances[good] < 0.9 {
			t.Errorf("case %d has the chances %v", i, pass.Chances)
		}
	}
	if _, err := Decode(fitted.Encode(), features+1); err == nil {
		t.Error("a file for other features is accepted")
	}
}

func TestTheKernelsAgreeWithPlainLoops(t *testing.T) {
	rows := New(FirstFeature, rand.New(rand.NewPCG(6, 4))).rows
	a, b := rows[0], rows[1]
	var product float32
	var sum, scaled, rectified, active Row
	for i := range a {
		product += a[i] * b[i]
		sum[i] = a[i] + rows[2][i] + rows[5][i]
		scaled[i] = a[i] + 3*b[i]
		rectified[i] = max(a[i], 0)
		if rectified[i] > 0 {
			active[i] = b[i]
		}
	}
	if got := dot(&a, &b); math.Abs(float64(got-product)) > 1e-5 {
		t.Errorf("dot is %v, want %v", got, product)
	}
	for name, c := range map[string]struct {
		start, want Row
		apply       func(*Row)
	}{
		"sumRows":    {b, sum, func(r *Row) { sumRows(r, &a, rows, []Feature{2, 5}) }},
		"no rows":    {b, a, func(r *Row) { sumRows(r, &a, rows, nil) }},
		"addScaled":  {a, scaled, func(r *Row) { addScaled(r, &b, 3) }},
		"rectify":    {a, rectified, rectify},
		"keepActive": {b, active, func(r *Row) { keepActive(r, &rectified) }},
	} {
		c.apply(&c.start)
		for i, got := range c.start {
			if math.Abs(float64(got-c.want[i])) > 1e-5 {
				t.Fatalf("%s gives %v at %d, want %v", name, got, i, c.want[i])
			}
		}
	}
}
