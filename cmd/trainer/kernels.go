package main

// kernels are the training's hot loops.
type kernels struct {
	// gather sets dst to src plus some rows, and scatter adds src to some rows, each with its sign.
	gather  func(dst, src *row, rows *table, which []term)
	scatter func(rows *table, src *row, which []term)
	// weigh returns the sum of weight × clipped².
	weigh func(hidden, weights *row) float32
	// backward is the backward pass of weigh. It adds to the gradient of the weights, sets slope
	// to the gradient of the hidden row, and adds slope to total.
	backward func(hidden, weights, gradient, slope, total *row, by float32)
}

var plain = kernels{
	gather: func(dst, src *row, rows *table, which []term) {
		*dst = *src
		for _, t := range which {
			for i, x := range &rows[t.row] {
				dst[i] += t.sign * x
			}
		}
	},
	scatter: func(rows *table, src *row, which []term) {
		for _, t := range which {
			for i, x := range src {
				rows[t.row][i] += t.sign * x
			}
		}
	},
	weigh: func(hidden, weights *row) (sum float32) {
		for i, x := range hidden {
			clipped := min(max(x, 0), 1)
			sum += clipped * clipped * weights[i]
		}
		return sum
	},
	backward: func(hidden, weights, gradient, slope, total *row, by float32) {
		for i, x := range hidden {
			clipped := min(max(x, 0), 1)
			gradient[i] += by * clipped * clipped
			slope[i] = 0
			if x < 1 {
				slope[i] = 2 * by * clipped * weights[i]
			}
			total[i] += slope[i]
		}
	},
}
