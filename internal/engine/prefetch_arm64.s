#include "textflag.h"

#define PREFETCH(pointer) MOVD pointer, R0; PRFM (R0), PLDL1KEEP

// func prefetch(b *bucket, recent *uint64, corrections *correctionEntries)
TEXT ·prefetch(SB), NOSPLIT, $0-24
	MOVD recent+8(FP), R0
	PRFM (R0), PLDL1KEEP
	MOVD corrections+16(FP), R1
	PREFETCH(0(R1)); PREFETCH(8(R1)); PREFETCH(16(R1)); PREFETCH(24(R1)); PREFETCH(32(R1))
	MOVD b+0(FP), R0
	PRFM (R0), PLDL1KEEP
	RET
