#include "textflag.h"

#define PREFETCH(pointer) MOVQ pointer, AX; PREFETCHT0 (AX)

// func prefetch(b *bucket, recent *uint64, corrections *correctionEntries)
TEXT ·prefetch(SB), NOSPLIT, $0-24
	MOVQ recent+8(FP), AX
	PREFETCHT0 (AX)
	MOVQ corrections+16(FP), BX
	PREFETCH(0(BX)); PREFETCH(8(BX)); PREFETCH(16(BX)); PREFETCH(24(BX)); PREFETCH(32(BX))
	MOVQ b+0(FP), AX
	PREFETCHT0 (AX)
	RET
