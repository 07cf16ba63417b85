#include "textflag.h"

// A row is 768 bytes: three tiles of sixteen registers.

// QUARTER applies the next 64 bytes at R7 to four registers.
#define QUARTER(op, a, b, c, d) \
	VLD1.P 64(R7), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	op V16.H8, a.H8, a.H8; op V17.H8, b.H8, b.H8; op V18.H8, c.H8, c.H8; op V19.H8, d.H8, d.H8

// APPLY applies this tile of the next row in the list at R6.
#define APPLY(op) \
	MOVHU.P 2(R6), R7; EOR R10, R7; MADD R9, R2, R7, R7; \
	QUARTER(op, V0, V1, V2, V3); QUARTER(op, V4, V5, V6, V7); QUARTER(op, V8, V9, V10, V11); QUARTER(op, V12, V13, V14, V15)

// func updateNEON(dst, src *Row, rows *[Inputs]Row, on, off *inputs, from Viewpoint)
TEXT ·updateNEON(SB), NOSPLIT, $0-42
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD on+24(FP), R3
	MOVD off+32(FP), R4
	MOVD $3, R8
	MOVD $768, R9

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
	APPLY(VADD)
	SUB  $1, R5
	CBNZ R5, add

added:
	MOVD (R4), R5
	ADD  $8, R4, R6
	CBZ  R5, done

subtract:
	APPLY(VSUB)
	SUB  $1, R5
	CBNZ R5, subtract

done:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R0)
	ADD    $256, R2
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
	MOVD $255, R3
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
