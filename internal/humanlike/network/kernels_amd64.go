package network

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func sumRows(sum, start *Row, rows []Row, features []Feature) {
	if hasAVX2 {
		sumRowsAVX2(sum, start, &rows[0], features)
	} else {
		plainSumRows(sum, start, rows, features)
	}
}

func dot(a, b *Row) float32 {
	if hasAVX2 {
		return dotAVX2(a, b)
	}
	return plainDot(a, b)
}

func addScaled(sum, row *Row, factor float32) {
	if hasAVX2 {
		addScaledAVX2(sum, row, factor)
	} else {
		plainAddScaled(sum, row, factor)
	}
}

func keepActive(row, values *Row) {
	if hasAVX2 {
		keepActiveAVX2(row, values)
	} else {
		plainKeepActive(row, values)
	}
}

//go:noescape
func sumRowsAVX2(sum, start, firstRow *Row, features []Feature)

//go:noescape
func dotAVX2(a, b *Row) float32

//go:noescape
func addScaledAVX2(sum, row *Row, factor float32)

//go:noescape
func keepActiveAVX2(row, values *Row)
