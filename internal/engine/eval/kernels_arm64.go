package eval

import "golang.org/x/sys/cpu"

func fastest() kernels {
	if cpu.ARM64.HasASIMD {
		return kernels{"NEON", updateNEON, weighNEON}
	}
	return plain
}

//go:noescape
func updateNEON(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint)

//go:noescape
func weighNEON(us, them *Row, weights *[2]Row) int32
