package eval

import "golang.org/x/sys/cpu"

func fastest() kernels {
	if cpu.X86.HasAVX2 {
		return kernels{"AVX2", updateAVX2, weighAVX2}
	}
	return plain
}

//go:noescape
func updateAVX2(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint)

//go:noescape
func weighAVX2(us, them *Row, weights *[2]Row) int32
