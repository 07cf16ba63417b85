#include "textflag.h"

// A row is 1536 bytes: four tiles of twelve registers.
#define EACH(do) \
	do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); \
	do(192, Y6); do(224, Y7); do(256, Y8); do(288, Y9); do(320, Y10); do(352, Y11)

#define LOAD(at, y) VMOVUPS at(SI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define FROMROW(at, y) VFMADD231PS at(AX), Y13, y
#define TOROW(at, y) VMOVUPS at(AX), Y12; VFMADD231PS y, Y13, Y12; VMOVUPS Y12, at(AX)

// ROW points AX at this tile of the list's row number CX, counted from 1, and puts its sign in Y13.
#define ROW MOVL -8(R8)(CX*8), AX; VBROADCASTSS -4(R8)(CX*8), Y13; IMULQ $1536, AX; ADDQ DX, AX

// func gatherAVX2(dst, src *row, rows *table, which []term)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ rows+16(FP), DX
	MOVQ which_base+24(FP), R8
	MOVQ $4, BX

tile:
	EACH(LOAD)
	MOVQ  which_len+32(FP), CX
	TESTQ CX, CX
	JZ    done

next:
	ROW
	EACH(FROMROW)
	DECQ CX
	JNZ  next

done:
	EACH(STORE)
	ADDQ $384, SI
	ADDQ $384, DI
	ADDQ $384, DX
	DECQ BX
	JNZ  tile
	VZEROUPPER
	RET

// func scatterAVX2(rows *table, src *row, which []term)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-40
	MOVQ rows+0(FP), DX
	MOVQ src+8(FP), SI
	MOVQ which_base+16(FP), R8
	MOVQ $4, BX

tile:
	MOVQ  which_len+24(FP), CX
	TESTQ CX, CX
	JZ    done
	EACH(LOAD)

next:
	ROW
	EACH(TOROW)
	DECQ CX
	JNZ  next
	ADDQ $384, SI
	ADDQ $384, DX
	DECQ BX
	JNZ  tile

done:
	VZEROUPPER
	RET

// BOUNDS puts 0 in Y13 and 1 in Y14.
#define BOUNDS VXORPS Y13, Y13, Y13; MOVL $0x3F800000, AX; VMOVD AX, X14; VBROADCASTSS X14, Y14
#define WEIGH(at, sum) VMAXPS at(SI)(CX*1), Y13, Y4; VMINPS Y14, Y4, Y4; VMULPS Y4, Y4, Y4; VFMADD231PS at(DX)(CX*1), Y4, sum

// func weighAVX2(hidden, weights *row) float32
TEXT ·weighAVX2(SB), NOSPLIT, $0-20
	MOVQ   hidden+0(FP), SI
	MOVQ   weights+8(FP), DX
	BOUNDS
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	XORQ   CX, CX

loop:
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	WEIGH(64, Y2)
	WEIGH(96, Y3)
	ADDQ $128, CX
	CMPQ CX, $1536
	JNE  loop

	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+16(FP)
	RET

// func backwardAVX2(hidden, weights, gradient, slope, total *row, by float32)
TEXT ·backwardAVX2(SB), NOSPLIT, $0-44
	MOVQ         hidden+0(FP), SI
	MOVQ         weights+8(FP), DX
	MOVQ         gradient+16(FP), R8
	MOVQ         slope+24(FP), R9
	MOVQ         total+32(FP), R10
	VBROADCASTSS by+40(FP), Y12
	BOUNDS
	XORQ         CX, CX

loop:
	VMAXPS      (SI)(CX*1), Y13, Y0
	VCMPPS      $1, Y14, Y0, Y3      // below 1
	VMINPS      Y14, Y0, Y0
	VMULPS      Y12, Y0, Y1          // by × clipped
	VFMADD213PS (R8)(CX*1), Y1, Y0
	VMOVUPS     Y0, (R8)(CX*1)
	VMULPS      (DX)(CX*1), Y1, Y1
	VADDPS      Y1, Y1, Y1
	VANDPS      Y3, Y1, Y1
	VMOVUPS     Y1, (R9)(CX*1)
	VADDPS      (R10)(CX*1), Y1, Y1
	VMOVUPS     Y1, (R10)(CX*1)
	ADDQ        $32, CX
	CMPQ        CX, $1536
	JNE         loop
	VZEROUPPER
	RET
