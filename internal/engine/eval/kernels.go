package eval

// kernels are the two hot loops. Their arithmetic wraps round, so that every
// version gives the same bits for any weights.
type kernels struct {
	name string
	// update sets dst to src plus some rows and minus others, as they are numbered from a viewpoint.
	update func(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint)
	// weigh returns the output layer's sum.
	weigh func(us, them *Row, weights *[2]Row) int32
}

var plain = kernels{"plain Go", updatePlain, weighPlain}

func updatePlain(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint) {
	*dst = *src
	for _, row := range on.rows[:on.count] {
		for i, weight := range &rows[row^uint16(from)] {
			dst[i] += int16(weight)
		}
	}
	for _, row := range off.rows[:off.count] {
		for i, weight := range &rows[row^uint16(from)] {
			dst[i] -= int16(weight)
		}
	}
}

func weighPlain(us, them *Row, weights *[2]Row) (sum int32) {
	for side, hidden := range [2]*Row{us, them} {
		for i, value := range hidden {
			clipped := min(max(value, 0), HiddenOne)
			sum += int32(clipped*weights[side][i]) * int32(clipped)
		}
	}
	return sum
}
