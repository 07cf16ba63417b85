#include "textflag.h"

// A row is 384 bytes, which fill twelve registers.
#define EACH(do) \
	do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); \
	do(192, Y6); do(224, Y7); do(256, Y8); do(288, Y9); do(320, Y10); do(352, Y11)

#define LOAD(at, y) VMOVUPS at(SI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define ADD(at, y) VADDPS at(AX), y, y
#define MULTIPLY(at, y) VMULPS at(AX), y, y
#define ADDSCALED(at, y) VFMADD231PS at(AX), Y12, y
#define KEEPACTIVE(at, y) VCMPPS $1, at(AX), Y12, Y13; VANDPS Y13, y, y

// func sumRowsAVX2(sum, start, firstRow *Row, features []Feature)
TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-48
	MOVQ  sum+0(FP), DI
	MOVQ  start+8(FP), SI
	MOVQ  firstRow+16(FP), DX
	MOVQ  features_base+24(FP), R8
	MOVQ  features_len+32(FP), CX
	EACH(LOAD)
	TESTQ CX, CX
	JZ    done

next:
	MOVWLZX -2(R8)(CX*2), AX
	IMULQ   $384, AX
	ADDQ    DX, AX
	EACH(ADD)
	DECQ    CX
	JNZ     next

done:
	EACH(STORE)
	VZEROUPPER
	RET

// func dotAVX2(a, b *Row) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ         a+0(FP), SI
	MOVQ         b+8(FP), AX
	EACH(LOAD)
	EACH(MULTIPLY)
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y5, Y4, Y4
	VADDPS       Y7, Y6, Y6
	VADDPS       Y9, Y8, Y8
	VADDPS       Y11, Y10, Y10
	VADDPS       Y2, Y0, Y0
	VADDPS       Y6, Y4, Y4
	VADDPS       Y10, Y8, Y8
	VADDPS       Y4, Y0, Y0
	VADDPS       Y8, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+16(FP)
	RET

// func addScaledAVX2(sum, row *Row, factor float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), SI
	MOVQ         SI, DI
	MOVQ         row+8(FP), AX
	VBROADCASTSS factor+16(FP), Y12
	EACH(LOAD)
	EACH(ADDSCALED)
	EACH(STORE)
	VZEROUPPER
	RET

// func keepActiveAVX2(row, values *Row)
TEXT ·keepActiveAVX2(SB), NOSPLIT, $0-16
	MOVQ   row+0(FP), SI
	MOVQ   SI, DI
	MOVQ   values+8(FP), AX
	VXORPS Y12, Y12, Y12
	EACH(LOAD)
	EACH(KEEPACTIVE)
	EACH(STORE)
	VZEROUPPER
	RET
