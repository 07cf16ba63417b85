package main

// kernels are the training's hot loops.
type kernels struct {
	// gather sets dst to src plus some rows, and scatter adds src to some rows.
	gather  func(dst, src *row, rows *table, which []uint16)
	scatter func(rows *table, src *row, which []uint16)
	// weigh returns the sum of weight × clipped².
	weigh func(hidden, weights *row) float32
	// backward is the backward pass of weigh. It adds to the gradient of the weights, sets slope
	// to the gradient of the hidden row, and adds slope to total.
	backward func(hidden, weights, gradient, slope, total *row, by float32)
}

var plain = kernels{
	gather: func(dst, src *row, rows *table, which []uint16) {
		*dst = *src
		for _, r := range which {
			for i, x := range &rows[r] {
				dst[i] += x
			}
		}
	},
	scatter: func(rows *table, src *row, which []uint16) {
		for _, r := range which {
			for i, x := range src {
				rows[r][i] += x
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
