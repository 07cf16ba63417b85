//go:build !amd64

package network

func sumRows(sum, start *Row, rows []Row, features []Feature) {
	plainSumRows(sum, start, rows, features)
}
func dot(a, b *Row) float32                   { return plainDot(a, b) }
func addScaled(sum, row *Row, factor float32) { plainAddScaled(sum, row, factor) }
func keepActive(row, values *Row)             { plainKeepActive(row, values) }
