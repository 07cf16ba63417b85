#include "textflag.h"

// A hidden row is 768 bytes: three tiles of sixteen registers. An input's row is half of that, until it is widened.

// Go's assembler lacks these. They add or subtract the sixteen bytes of register m to two registers of eight numbers.
#define SADDW(low, high, m) \
	WORD $(0x0E201000 | (m)<<16 | (low)<<5 | (low)); WORD $(0x4E201000 | (m)<<16 | (high)<<5 | (high))
#define SSUBW(low, high, m) \
	WORD $(0x0E203000 | (m)<<16 | (low)<<5 | (low)); WORD $(0x4E203000 | (m)<<16 | (high)<<5 | (high))

// APPLY applies this tile of the next row in the list at R6.
#define APPLY(op) \
	MOVHU.P 2(R6), R7; EOR R10, R7; MADD R9, R2, R7, R7; \
	VLD1.P 64(R7), [V16.B16, V17.B16, V18.B16, V19.B16]; VLD1 (R7), [V20.B16, V21.B16, V22.B16, V23.B16]; \
	op(0, 1, 16); op(2, 3, 17); op(4, 5, 18); op(6, 7, 19); op(8, 9, 20); op(10, 11, 21); op(12, 13, 22); op(14, 15, 23)

// func updateNEON(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint)
TEXT ·updateNEON(SB), NOSPLIT, $0-42
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD on+24(FP), R3
	MOVD off+32(FP), R4
	MOVD $3, R8
	MOVD $384, R9

	MOVHU from+40(FP), R10

tile:
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R1), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1.P 64(R1), [V12.H8, V13.H8, V14.H8, V15.H8]
	MOVD   (R3), R5
	ADD    $8, R3, R6
	CBZ    R5, added

add:
	APPLY(SADDW)
	SUB  $1, R5
	CBNZ R5, add

added:
	MOVD (R4), R5
	ADD  $8, R4, R6
	CBZ  R5, done

subtract:
	APPLY(SSUBW)
	SUB  $1, R5
	CBNZ R5, subtract

done:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R0)
	ADD    $128, R2
	SUB    $1, R8
	CBNZ   R8, tile
	RET

// Go's assembler lacks these five. The arguments are register numbers.
#define SMAX(d, n, m) WORD $(0x4E606400 | (m)<<16 | (n)<<5 | (d))   // smax   vd.8h, vn.8h, vm.8h
#define SMIN(d, n, m) WORD $(0x4E606C00 | (m)<<16 | (n)<<5 | (d))   // smin   vd.8h, vn.8h, vm.8h
#define VMULH(d, n, m) WORD $(0x4E609C00 | (m)<<16 | (n)<<5 | (d))  // mul    vd.8h, vn.8h, vm.8h
#define SMLAL(d, n, m) WORD $(0x0E608000 | (m)<<16 | (n)<<5 | (d))  // smlal  vd.4s, vn.4h, vm.4h
#define SMLAL2(d, n, m) WORD $(0x4E608000 | (m)<<16 | (n)<<5 | (d)) // smlal2 vd.4s, vn.8h, vm.8h

// WEIGH adds (clipped × weight) × clipped for eight neurons to two sums.
#define WEIGH(hidden, weights, low, high) \
	SMAX(hidden, hidden, 30); SMIN(hidden, hidden, 31); VMULH(weights, weights, hidden); \
	SMLAL(low, weights, hidden); SMLAL2(high, weights, hidden)

// func weighNEON(us, them *Row, weights *[2]Row) int32
TEXT ·weighNEON(SB), NOSPLIT, $0-28
	MOVD us+0(FP), R0
	MOVD them+8(FP), R1
	MOVD weights+16(FP), R2
	MOVD $127, R3
	VDUP R3, V31.H8
	VEOR V30.B16, V30.B16, V30.B16
	VEOR V16.B16, V16.B16, V16.B16
	VEOR V17.B16, V17.B16, V17.B16
	VEOR V18.B16, V18.B16, V18.B16
	VEOR V19.B16, V19.B16, V19.B16
	MOVD $2, R4

side:
	MOVD $12, R3

loop:
	VLD1.P 64(R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R2), [V4.H8, V5.H8, V6.H8, V7.H8]
	WEIGH(0, 4, 16, 17)
	WEIGH(1, 5, 18, 19)
	WEIGH(2, 6, 16, 17)
	WEIGH(3, 7, 18, 19)
	SUB    $1, R3
	CBNZ   R3, loop
	MOVD   R1, R0
	SUB    $1, R4
	CBNZ   R4, side

	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	VADDV V16.S4, V0
	VMOV  V0.S[0], R0
	MOVW  R0, ret+24(FP)
	RET
