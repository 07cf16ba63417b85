package main

import "golang.org/x/sys/cpu"

func fastest() kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernels{gatherAVX2, scatterAVX2, weighAVX2, backwardAVX2}
	}
	return plain
}

//go:noescape
func gatherAVX2(dst, src *row, rows *table, which []term)

//go:noescape
func scatterAVX2(rows *table, src *row, which []term)

//go:noescape
func weighAVX2(hidden, weights *row) float32

//go:noescape
func backwardAVX2(hidden, weights, gradient, slope, total *row, by float32)
