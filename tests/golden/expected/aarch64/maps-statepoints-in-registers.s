	.file	"statepoints.ll"
	.text
	.globl	pair
	.p2align	2
	.type	pair,@function
pair:
	.cfi_startproc
	stp	x30, x21, [sp, #-32]!
	stp	x20, x19, [sp, #16]
	.cfi_def_cfa_offset 32
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w21, -24
	.cfi_offset w30, -32
	mov	x19, x1
	mov	x20, x0
	mov	w0, #16
	bl	allocate
.Ltmp0:
	mov	x21, x0
	str	x20, [x0]
	bl	poll
.Ltmp1:
	str	x19, [x21, #8]
	ldp	x20, x19, [sp, #16]
	mov	x0, x21
	ldp	x30, x21, [sp], #32
	ret
.Lfunc_end0:
	.size	pair, .Lfunc_end0-pair
	.cfi_endproc

	.globl	sum
	.p2align	2
	.type	sum,@function
sum:
	.cfi_startproc
	str	x30, [sp, #-48]!
	stp	x22, x21, [sp, #16]
	stp	x20, x19, [sp, #32]
	.cfi_def_cfa_offset 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w21, -24
	.cfi_offset w22, -32
	.cfi_offset w30, -48
	mov	x19, x1
	mov	x21, x0
	mov	x20, xzr
	mov	x22, x0
.LBB1_1:
	bl	poll
.Ltmp2:
	ldr	x8, [x22], #8
	subs	x19, x19, #1
	add	x20, x20, x8
	b.ne	.LBB1_1
	mov	x0, x20
	ldp	x20, x19, [sp, #32]
	ldp	x22, x21, [sp, #16]
	ldr	x30, [sp], #48
	ret
.Lfunc_end1:
	.size	sum, .Lfunc_end1-sum
	.cfi_endproc

	.globl	indirect
	.p2align	2
	.type	indirect,@function
indirect:
	.cfi_startproc
	stp	x30, x19, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w19, -8
	.cfi_offset w30, -16
	mov	x19, x1
	mov	x8, x0
	mov	w0, #1
	blr	x8
.Ltmp3:
	nop
	nop
	nop
	nop
	nop
.Ltmp4:
	mov	x0, x19
	ldp	x30, x19, [sp], #16
	ret
.Lfunc_end2:
	.size	indirect, .Lfunc_end2-indirect
	.cfi_endproc

	.globl	vector_of_roots
	.p2align	2
	.type	vector_of_roots,@function
vector_of_roots:
	.cfi_startproc
	sub	sp, sp, #32
	str	x30, [sp, #16]
	.cfi_def_cfa_offset 32
	.cfi_offset w30, -16
	str	q0, [sp]
	bl	poll
.Ltmp5:
	ldr	q0, [sp]
	ldr	x30, [sp, #16]
	add	sp, sp, #32
	ret
.Lfunc_end3:
	.size	vector_of_roots, .Lfunc_end3-vector_of_roots
	.cfi_endproc

	.globl	frame_roots
	.p2align	2
	.type	frame_roots,@function
frame_roots:
	.cfi_startproc
	str	d8, [sp, #-48]!
	stp	x29, x30, [sp, #16]
	stp	x20, x19, [sp, #32]
	add	x29, sp, #16
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	.cfi_offset b8, -48
	add	x9, x1, #15
	mov	x8, sp
	fmov	d8, d0
	and	x9, x9, #0xfffffffffffffff0
	mov	w19, w2
	sub	x20, x8, x9
	mov	sp, x20
	stur	x0, [x29, #-8]
	bl	poll
.Ltmp6:
	ldur	x0, [x29, #-8]
	sub	sp, x29, #16
	ldp	x20, x19, [sp, #32]
	ldp	x29, x30, [sp, #16]
	ldr	d8, [sp], #48
	ret
.Lfunc_end4:
	.size	frame_roots, .Lfunc_end4-frame_roots
	.cfi_endproc

	.globl	deopt_on_entry
	.p2align	2
	.type	deopt_on_entry,@function
deopt_on_entry:
	.cfi_startproc
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	bl	poll
.Ltmp7:
	ldr	x30, [sp], #16
	ret
.Lfunc_end5:
	.size	deopt_on_entry, .Lfunc_end5-deopt_on_entry
	.cfi_endproc

	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.hword	0
	.word	6
	.word	2
	.word	8
	.xword	pair
	.xword	32
	.xword	2
	.xword	sum
	.xword	48
	.xword	1
	.xword	indirect
	.xword	16
	.xword	2
	.xword	vector_of_roots
	.xword	32
	.xword	1
	.xword	frame_roots
	.xword	-1
	.xword	1
	.xword	deopt_on_entry
	.xword	16
	.xword	1
	.xword	81985529216486895
	.xword	4278124286
	.xword	2882400000
	.word	.Ltmp0-pair
	.hword	0
	.hword	7
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	20
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	20
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	2882400000
	.word	.Ltmp1-pair
	.hword	0
	.hword	7
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	21
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	21
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	2882400000
	.word	.Ltmp2-sum
	.hword	0
	.hword	12
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	5
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	3
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	20
	.hword	0
	.word	0
	.byte	5
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	21
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	21
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	22
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	21
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	21
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	2882400000
	.word	.Ltmp3-indirect
	.hword	0
	.hword	5
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	77
	.word	.Ltmp4-indirect
	.hword	0
	.hword	5
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	19
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	2882400000
	.word	.Ltmp5-vector_of_roots
	.hword	0
	.hword	5
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	3
	.byte	0
	.hword	16
	.hword	31
	.hword	0
	.word	0
	.byte	3
	.byte	0
	.hword	16
	.hword	31
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	5
	.word	.Ltmp6-frame_roots
	.hword	0
	.hword	9
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	5
	.byte	1
	.byte	0
	.hword	8
	.hword	20
	.hword	0
	.word	0
	.byte	2
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-8
	.byte	1
	.byte	0
	.hword	4
	.hword	19
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	72
	.hword	0
	.word	0
	.byte	5
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	1
	.byte	2
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-8
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	2882400000
	.word	.Ltmp7-deopt_on_entry
	.hword	0
	.hword	5
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	9
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	2
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	2
	.byte	1
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	4
	.hword	64
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
