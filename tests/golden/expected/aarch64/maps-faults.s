	.file	"faultmaps.ll"
	.text
	.globl	load_field
	.p2align	2
	.type	load_field,@function
load_field:
	.cfi_startproc
.Ltmp0:
	ldr	w0, [x0, #20]
	ret
.LBB0_2:
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	bl	throw_null
	mov	w0, #-1
	ldr	x30, [sp], #16
	ret
.Lfunc_end0:
	.size	load_field, .Lfunc_end0-load_field
	.cfi_endproc

	.globl	store_field
	.p2align	2
	.type	store_field,@function
store_field:
	.cfi_startproc
.Ltmp1:
	str	x1, [x0]
	ret
.LBB1_2:
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	bl	throw_null
	ldr	x30, [sp], #16
	ret
.Lfunc_end1:
	.size	store_field, .Lfunc_end1-store_field
	.cfi_endproc

	.globl	chase
	.p2align	2
	.type	chase,@function
chase:
	.cfi_startproc
.Ltmp2:
	ldr	x8, [x0]
.Ltmp3:
	ldr	x0, [x8]
	ret
.LBB2_3:
	mov	x0, #-1
	ret
.LBB2_4:
	mov	x0, #-2
	ret
.Lfunc_end2:
	.size	chase, .Lfunc_end2-chase
	.cfi_endproc

	.globl	a_vector
	.p2align	2
	.type	a_vector,@function
a_vector:
	.cfi_startproc
.Ltmp4:
	ldur	q0, [x0, #3]
	ret
.LBB3_2:
	movi	v0.2d, #0000000000000000
	ret
.Lfunc_end3:
	.size	a_vector, .Lfunc_end3-a_vector
	.cfi_endproc

	.globl	signed_byte
	.p2align	2
	.type	signed_byte,@function
signed_byte:
	.cfi_startproc
.Ltmp5:
	ldrsb	x0, [x0]
.LBB4_2:
	ret
.Lfunc_end4:
	.size	signed_byte, .Lfunc_end4-signed_byte
	.cfi_endproc

	.section	".note.GNU-stack","",@progbits
	.section	.llvm_faultmaps,"a",@progbits
__LLVM_FaultMaps:
	.byte	1
	.byte	0
	.hword	0
	.word	5
	.xword	a_vector
	.word	1
	.word	0
	.word	1
	.word	.Ltmp4-a_vector
	.word	.LBB3_2-a_vector
	.xword	chase
	.word	2
	.word	0
	.word	1
	.word	.Ltmp2-chase
	.word	.LBB2_3-chase
	.word	1
	.word	.Ltmp3-chase
	.word	.LBB2_4-chase
	.xword	load_field
	.word	1
	.word	0
	.word	1
	.word	.Ltmp0-load_field
	.word	.LBB0_2-load_field
	.xword	signed_byte
	.word	1
	.word	0
	.word	1
	.word	.Ltmp5-signed_byte
	.word	.LBB4_2-signed_byte
	.xword	store_field
	.word	1
	.word	0
	.word	3
	.word	.Ltmp1-store_field
	.word	.LBB1_2-store_field
