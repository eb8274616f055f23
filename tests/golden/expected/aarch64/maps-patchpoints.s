	.file	"patchpoints.ll"
	.text
	.globl	only_nops
	.p2align	2
	.type	only_nops,@function
only_nops:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
.Ltmp0:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end0:
	.size	only_nops, .Lfunc_end0-only_nops
	.cfi_endproc

	.globl	absolute_targets
	.p2align	2
	.type	absolute_targets,@function
absolute_targets:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	stp	x20, x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x19, x0
.Ltmp1:
	movz	x16, #0, lsl #32
	movk	x16, #4660, lsl #16
	movk	x16, #22136
	blr	x16
	mov	x20, x0
.Ltmp2:
	mov	x16, #140733193388032
	movk	x16, #65535, lsl #16
	movk	x16, #65520
	blr	x16
	nop
	nop
	mov	x0, x20
	ldp	x20, x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	ret
.Lfunc_end1:
	.size	absolute_targets, .Lfunc_end1-absolute_targets
	.cfi_endproc

	.globl	any_register
	.p2align	2
	.type	any_register,@function
any_register:
	.cfi_startproc
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
.Ltmp3:
	nop
	nop
	nop
	nop
	nop
	ldp	x29, x30, [sp, #16]
	add	x9, x2, x0
	add	x0, x8, x9
	add	sp, sp, #32
	ret
.Lfunc_end2:
	.size	any_register, .Lfunc_end2-any_register
	.cfi_endproc

	.globl	float_live_outs
	.p2align	2
	.type	float_live_outs,@function
float_live_outs:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	mov	w8, #5
.Ltmp4:
	movz	x16, #0, lsl #32
	movk	x16, #0, lsl #16
	movk	x16, #4096
	blr	x16
	str	d0, [x1]
	mov	v0.16b, v2.16b
	str	s1, [x1]
	str	w0, [x1]
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end3:
	.size	float_live_outs, .Lfunc_end3-float_live_outs
	.cfi_endproc

	.globl	arguments_on_the_stack
	.p2align	2
	.type	arguments_on_the_stack,@function
arguments_on_the_stack:
	.cfi_startproc
	sub	sp, sp, #48
	stp	x29, x30, [sp, #16]
	str	x19, [sp, #32]
	add	x29, sp, #16
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x19, x0
	mov	w0, #1
	mov	w1, #2
	mov	w2, #3
	mov	w3, #4
	mov	w4, #5
	mov	w5, #6
	mov	w6, #7
	str	x19, [sp]
.Ltmp5:
	movz	x16, #0, lsl #32
	movk	x16, #1, lsl #16
	movk	x16, #0
	blr	x16
.Ltmp6:
	ldp	x29, x30, [sp, #16]
	ldr	x19, [sp, #32]
	add	sp, sp, #48
	ret
.Lfunc_end4:
	.size	arguments_on_the_stack, .Lfunc_end4-arguments_on_the_stack
	.cfi_endproc

	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.hword	0
	.word	5
	.word	1
	.word	7
	.xword	only_nops
	.xword	16
	.xword	1
	.xword	absolute_targets
	.xword	32
	.xword	2
	.xword	any_register
	.xword	32
	.xword	1
	.xword	float_live_outs
	.xword	16
	.xword	1
	.xword	arguments_on_the_stack
	.xword	48
	.xword	2
	.xword	4294967296
	.xword	10
	.word	.Ltmp0-only_nops
	.hword	0
	.hword	1
	.byte	1
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	19
	.hword	19
	.byte	0
	.byte	8
	.hword	20
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	31
	.byte	0
	.byte	8
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.xword	11
	.word	.Ltmp1-absolute_targets
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.hword	0
	.hword	19
	.hword	0
	.byte	0
	.byte	8
	.hword	19
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	31
	.byte	0
	.byte	8
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.xword	12
	.word	.Ltmp2-absolute_targets
	.hword	0
	.hword	2
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	7
	.p2align	3, 0x0
	.hword	0
	.hword	18
	.hword	20
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	31
	.byte	0
	.byte	8
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.xword	13
	.word	.Ltmp3-any_register
	.hword	0
	.hword	4
	.byte	1
	.byte	0
	.hword	8
	.hword	8
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	1
	.hword	0
	.word	0
	.byte	2
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-8
	.p2align	3, 0x0
	.hword	0
	.hword	22
	.hword	0
	.byte	0
	.byte	8
	.hword	2
	.byte	0
	.byte	8
	.hword	8
	.byte	0
	.byte	8
	.hword	19
	.byte	0
	.byte	8
	.hword	20
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	31
	.byte	0
	.byte	8
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.xword	14
	.word	.Ltmp4-float_live_outs
	.hword	0
	.hword	5
	.byte	1
	.byte	0
	.hword	8
	.hword	64
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	64
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	8
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	2
	.hword	0
	.word	0
	.byte	5
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	24
	.hword	0
	.byte	0
	.byte	4
	.hword	1
	.byte	0
	.byte	8
	.hword	19
	.byte	0
	.byte	8
	.hword	20
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	31
	.byte	0
	.byte	8
	.hword	64
	.byte	0
	.byte	8
	.hword	65
	.byte	0
	.byte	4
	.hword	66
	.byte	0
	.byte	16
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.xword	15
	.word	.Ltmp5-arguments_on_the_stack
	.hword	0
	.hword	1
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	18
	.hword	19
	.byte	0
	.byte	8
	.hword	20
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.xword	16
	.word	.Ltmp6-arguments_on_the_stack
	.hword	0
	.hword	1
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	18
	.hword	20
	.byte	0
	.byte	8
	.hword	21
	.byte	0
	.byte	8
	.hword	22
	.byte	0
	.byte	8
	.hword	23
	.byte	0
	.byte	8
	.hword	24
	.byte	0
	.byte	8
	.hword	25
	.byte	0
	.byte	8
	.hword	26
	.byte	0
	.byte	8
	.hword	27
	.byte	0
	.byte	8
	.hword	28
	.byte	0
	.byte	8
	.hword	31
	.byte	0
	.byte	8
	.hword	72
	.byte	0
	.byte	8
	.hword	73
	.byte	0
	.byte	8
	.hword	74
	.byte	0
	.byte	8
	.hword	75
	.byte	0
	.byte	8
	.hword	76
	.byte	0
	.byte	8
	.hword	77
	.byte	0
	.byte	8
	.hword	78
	.byte	0
	.byte	8
	.hword	79
	.byte	0
	.byte	8
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
