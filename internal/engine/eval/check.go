package eval

import (
	"fmt"
	"math/rand/v2"

	"sixtyfour/rules"
)

// CheckKernels judges the positions of some random games with this processor's kernels
// and with the plain ones. It returns the name of the former, and an error if a score differs.
func CheckKernels() (name string, err error) {
	k := fastest()
	return k.name, checkKernels(k)
}

func checkKernels(k kernels) error {
	const games, plies = 20, 100
	fast, slow := New(plies), New(plies)
	fast.kernels, slow.kernels = k, plain
	random := rand.New(rand.NewPCG(6, 4))
	for range games {
		p := rules.Start()
		for ply := range plies {
			if got, want := fast.Evaluate(&p, ply), slow.Evaluate(&p, ply); got != want {
				return fmt.Errorf("%s scores %d, and %d in plain Go", p.FEN(), got, want)
			}
			var legal rules.MoveList
			p.LegalMoves(&legal)
			moves := legal.Moves()
			if len(moves) == 0 {
				break
			}
			p.MakeUnchecked(moves[random.IntN(len(moves))], new(rules.Undo))
		}
	}
	return nil
}
