#include "textflag.h"

// A hidden row is 768 bytes: two tiles of twelve registers. An input's row is half of that, until it is widened.
#define LOAD(p) \
	VMOVDQU 0(p), Y0; VMOVDQU 32(p), Y1; VMOVDQU 64(p), Y2; VMOVDQU 96(p), Y3; \
	VMOVDQU 128(p), Y4; VMOVDQU 160(p), Y5; VMOVDQU 192(p), Y6; VMOVDQU 224(p), Y7; \
	VMOVDQU 256(p), Y8; VMOVDQU 288(p), Y9; VMOVDQU 320(p), Y10; VMOVDQU 352(p), Y11

#define STORE(p) \
	VMOVDQU Y0, 0(p); VMOVDQU Y1, 32(p); VMOVDQU Y2, 64(p); VMOVDQU Y3, 96(p); \
	VMOVDQU Y4, 128(p); VMOVDQU Y5, 160(p); VMOVDQU Y6, 192(p); VMOVDQU Y7, 224(p); \
	VMOVDQU Y8, 256(p); VMOVDQU Y9, 288(p); VMOVDQU Y10, 320(p); VMOVDQU Y11, 352(p)

#define WIDEN(op, from, y) VPMOVSXBW from, Y12; op Y12, y, y

#define APPLY(op, p) \
	WIDEN(op, 0(p), Y0); WIDEN(op, 16(p), Y1); WIDEN(op, 32(p), Y2); WIDEN(op, 48(p), Y3); \
	WIDEN(op, 64(p), Y4); WIDEN(op, 80(p), Y5); WIDEN(op, 96(p), Y6); WIDEN(op, 112(p), Y7); \
	WIDEN(op, 128(p), Y8); WIDEN(op, 144(p), Y9); WIDEN(op, 160(p), Y10); WIDEN(op, 176(p), Y11)

// ROW points AX at this tile of a list's row number CX, counted from 1.
#define ROW(list) \
	MOVWLZX 6(list)(CX*2), AX; XORL R10, AX; IMULQ $384, AX; ADDQ DX, AX

// func updateAVX2(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint)
TEXT ·updateAVX2(SB), NOSPLIT, $0-42
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ rows+16(FP), DX
	MOVQ on+24(FP), R8
	MOVQ off+32(FP), R9
	MOVQ $2, BX

	MOVWLZX from+40(FP), R10

tile:
	LOAD(SI)
	MOVQ  (R8), CX
	TESTQ CX, CX
	JZ    added

add:
	ROW(R8)
	APPLY(VPADDW, AX)
	DECQ CX
	JNZ  add

added:
	MOVQ  (R9), CX
	TESTQ CX, CX
	JZ    done

subtract:
	ROW(R9)
	APPLY(VPSUBW, AX)
	DECQ CX
	JNZ  subtract

done:
	STORE(DI)
	ADDQ $384, SI
	ADDQ $384, DI
	ADDQ $192, DX
	DECQ BX
	JNZ  tile
	VZEROUPPER
	RET

// WEIGH adds (clipped × weight) × clipped for sixteen neurons to a sum.
#define WEIGH(hidden, weights, sum) \
	VPMAXSW hidden, Y14, Y4; VPMINSW Y15, Y4, Y4; VPMULLW weights, Y4, Y5; VPMADDWD Y4, Y5, Y5; VPADDD Y5, sum, sum

// func weighAVX2(us, them *Row, weights *[2]Row) int32
TEXT ·weighAVX2(SB), NOSPLIT, $0-28
	MOVQ     us+0(FP), SI
	MOVQ     them+8(FP), DI
	MOVQ     weights+16(FP), DX
	VPXOR    Y14, Y14, Y14
	VPCMPEQW Y15, Y15, Y15
	VPSRLW   $9, Y15, Y15      // 127 in each lane
	VPXOR    Y0, Y0, Y0
	VPXOR    Y1, Y1, Y1
	XORQ     CX, CX

loop:
	WEIGH(0(SI)(CX*1), 0(DX)(CX*1), Y0)
	WEIGH(32(SI)(CX*1), 32(DX)(CX*1), Y1)
	WEIGH(0(DI)(CX*1), 768(DX)(CX*1), Y0)
	WEIGH(32(DI)(CX*1), 800(DX)(CX*1), Y1)
	ADDQ $64, CX
	CMPQ CX, $768
	JNE  loop

	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+24(FP)
	VZEROUPPER
	RET
