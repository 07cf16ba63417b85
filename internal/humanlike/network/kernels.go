package network

// These are the hot loops in plain Go. That is fast enough for playing; the AVX2 versions are for training.

// plainSumRows sets sum to start plus the rows of some features.
func plainSumRows(sum, start *Row, rows []Row, features []Feature) {
	*sum = *start
	for _, f := range features {
		for i, weight := range &rows[f] {
			sum[i] += weight
		}
	}
}

func plainDot(a, b *Row) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func plainAddScaled(sum, row *Row, factor float32) {
	for i := range sum {
		sum[i] += factor * row[i]
	}
}

// plainKeepActive sets a row to zero wherever the values are not above zero.
func plainKeepActive(row, values *Row) {
	for i, value := range values {
		if value <= 0 {
			row[i] = 0
		}
	}
}

// rectify is the activation: it sets negative values to zero.
func rectify(row *Row) { keepActive(row, row) }
