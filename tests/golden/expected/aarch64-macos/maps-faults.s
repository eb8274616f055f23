	.build_version macos, 13, 0
	.section	__TEXT,__text,regular,pure_instructions
	.globl	_load_field
	.p2align	2
_load_field:
	.cfi_startproc
Ltmp0:
	ldr	w0, [x0, #20]
	ret
LBB0_2:
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	bl	_throw_null
	mov	w0, #-1
	ldp	x29, x30, [sp], #16
	ret
	.cfi_endproc

	.globl	_store_field
	.p2align	2
_store_field:
	.cfi_startproc
Ltmp1:
	str	x1, [x0]
	ret
LBB1_2:
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	bl	_throw_null
	ldp	x29, x30, [sp], #16
	ret
	.cfi_endproc

	.globl	_chase
	.p2align	2
_chase:
	.cfi_startproc
Ltmp2:
	ldr	x8, [x0]
Ltmp3:
	ldr	x0, [x8]
	ret
LBB2_3:
	mov	x0, #-1
	ret
LBB2_4:
	mov	x0, #-2
	ret
	.cfi_endproc

	.globl	_a_vector
	.p2align	2
_a_vector:
	.cfi_startproc
Ltmp4:
	ldur	q0, [x0, #3]
	ret
LBB3_2:
	movi.2d	v0, #0000000000000000
	ret
	.cfi_endproc

	.globl	_signed_byte
	.p2align	2
_signed_byte:
	.cfi_startproc
Ltmp5:
	ldrsb	x0, [x0]
LBB4_2:
	ret
	.cfi_endproc

.subsections_via_symbols
	.section	__LLVM_FAULTMAPS,__llvm_faultmaps
__LLVM_FaultMaps:
	.byte	1
	.byte	0
	.short	0
	.long	5
	.quad	_a_vector
	.long	1
	.long	0
	.long	1
	.long	Ltmp4-_a_vector
	.long	LBB3_2-_a_vector
	.quad	_chase
	.long	2
	.long	0
	.long	1
	.long	Ltmp2-_chase
	.long	LBB2_3-_chase
	.long	1
	.long	Ltmp3-_chase
	.long	LBB2_4-_chase
	.quad	_load_field
	.long	1
	.long	0
	.long	1
	.long	Ltmp0-_load_field
	.long	LBB0_2-_load_field
	.quad	_signed_byte
	.long	1
	.long	0
	.long	1
	.long	Ltmp5-_signed_byte
	.long	LBB4_2-_signed_byte
	.quad	_store_field
	.long	1
	.long	0
	.long	3
	.long	Ltmp1-_store_field
	.long	LBB1_2-_store_field
