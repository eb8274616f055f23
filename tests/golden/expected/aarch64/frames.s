	.file	"llvm-link"
	.text
	.globl	leaf
	.p2align	2
	.type	leaf,@function
leaf:
	.cfi_startproc
	add	x0, x0, #1
	ret
.Lfunc_end0:
	.size	leaf, .Lfunc_end0-leaf
	.cfi_endproc

	.globl	link_only
	.p2align	2
	.type	link_only,@function
link_only:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	bl	call
	add	x0, x0, #1
	.cfi_def_cfa wsp, 16
	ldp	x29, x30, [sp], #16
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end1:
	.size	link_only, .Lfunc_end1-link_only
	.cfi_endproc

	.globl	one_saved
	.p2align	2
	.type	one_saved,@function
one_saved:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x19, x0
	bl	call
	add	x0, x0, x19
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end2:
	.size	one_saved, .Lfunc_end2-one_saved
	.cfi_endproc

	.globl	three_saved
	.p2align	2
	.type	three_saved,@function
three_saved:
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	stp	x22, x21, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w21, -24
	.cfi_offset w22, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
	mov	x19, x2
	mov	x20, x1
	mov	x21, x0
	bl	call
	mov	x22, x0
	mov	x0, x20
	bl	call
	add	x8, x22, x21
	madd	x0, x0, x19, x8
	.cfi_def_cfa wsp, 48
	ldp	x20, x19, [sp, #32]
	ldp	x22, x21, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w21
	.cfi_restore w22
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end3:
	.size	three_saved, .Lfunc_end3-three_saved
	.cfi_endproc

	.globl	all_saved
	.p2align	2
	.type	all_saved,@function
all_saved:
	.cfi_startproc
	stp	x29, x30, [sp, #-96]!
	.cfi_def_cfa_offset 96
	stp	x28, x27, [sp, #16]
	stp	x26, x25, [sp, #32]
	stp	x24, x23, [sp, #48]
	stp	x22, x21, [sp, #64]
	stp	x20, x19, [sp, #80]
	mov	x29, sp
	.cfi_def_cfa w29, 96
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w21, -24
	.cfi_offset w22, -32
	.cfi_offset w23, -40
	.cfi_offset w24, -48
	.cfi_offset w25, -56
	.cfi_offset w26, -64
	.cfi_offset w27, -72
	.cfi_offset w28, -80
	.cfi_offset w30, -88
	.cfi_offset w29, -96
	ldp	x19, x20, [x0]
	ldp	x21, x22, [x0, #16]
	ldp	x23, x24, [x0, #32]
	ldp	x25, x26, [x0, #48]
	ldp	x27, x28, [x0, #64]
	mov	x0, xzr
	bl	call
	eor	x8, x0, x19
	mul	x8, x8, x20
	eor	x8, x8, x21
	mul	x8, x8, x22
	eor	x8, x8, x23
	mul	x8, x8, x24
	eor	x8, x8, x25
	mul	x8, x8, x26
	eor	x8, x8, x27
	mul	x0, x8, x28
	.cfi_def_cfa wsp, 96
	ldp	x20, x19, [sp, #80]
	ldp	x22, x21, [sp, #64]
	ldp	x24, x23, [sp, #48]
	ldp	x26, x25, [sp, #32]
	ldp	x28, x27, [sp, #16]
	ldp	x29, x30, [sp], #96
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w21
	.cfi_restore w22
	.cfi_restore w23
	.cfi_restore w24
	.cfi_restore w25
	.cfi_restore w26
	.cfi_restore w27
	.cfi_restore w28
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end4:
	.size	all_saved, .Lfunc_end4-all_saved
	.cfi_endproc

	.globl	one_real
	.p2align	2
	.type	one_real,@function
one_real:
	.cfi_startproc
	str	d8, [sp, #-32]!
	.cfi_def_cfa_offset 32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	.cfi_offset b8, -32
	fmov	d8, d0
	bl	real
	fadd	d0, d8, d0
	.cfi_def_cfa wsp, 32
	ldp	x29, x30, [sp, #16]
	ldr	d8, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	.cfi_restore w29
	.cfi_restore b8
	ret
.Lfunc_end5:
	.size	one_real, .Lfunc_end5-one_real
	.cfi_endproc

	.globl	many_reals
	.p2align	2
	.type	many_reals,@function
many_reals:
	.cfi_startproc
	str	d12, [sp, #-64]!
	.cfi_def_cfa_offset 64
	stp	d11, d10, [sp, #8]
	stp	d9, d8, [sp, #24]
	stp	x29, x30, [sp, #40]
	str	x19, [sp, #56]
	add	x29, sp, #40
	.cfi_def_cfa w29, 24
	.cfi_offset w19, -8
	.cfi_offset w30, -16
	.cfi_offset w29, -24
	.cfi_offset b8, -32
	.cfi_offset b9, -40
	.cfi_offset b10, -48
	.cfi_offset b11, -56
	.cfi_offset b12, -64
	mov	x19, x0
	fmov	d8, d4
	fmov	d9, d3
	fmov	d10, d2
	fmov	d11, d1
	fmov	d12, d0
	bl	real
	fadd	d0, d11, d0
	mov	x0, x19
	fmadd	d0, d0, d10, d9
	fmadd	d8, d0, d8, d12
	bl	call
	scvtf	d0, x19
	scvtf	d1, x0
	fmadd	d0, d8, d1, d0
	.cfi_def_cfa wsp, 64
	ldp	x29, x30, [sp, #40]
	ldr	x19, [sp, #56]
	ldp	d9, d8, [sp, #24]
	ldp	d11, d10, [sp, #8]
	ldr	d12, [sp], #64
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	.cfi_restore b8
	.cfi_restore b9
	.cfi_restore b10
	.cfi_restore b11
	.cfi_restore b12
	ret
.Lfunc_end6:
	.size	many_reals, .Lfunc_end6-many_reals
	.cfi_endproc

	.globl	locals_small
	.p2align	2
	.type	locals_small,@function
locals_small:
	.cfi_startproc
	sub	sp, sp, #80
	.cfi_def_cfa_offset 80
	stp	x29, x30, [sp, #48]
	stp	x20, x19, [sp, #64]
	add	x29, sp, #48
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x19, x0
	add	x0, sp, #8
	add	x20, sp, #8
	bl	sink
	ldrb	w0, [x20, x19]
	.cfi_def_cfa wsp, 80
	ldp	x20, x19, [sp, #64]
	ldp	x29, x30, [sp, #48]
	add	sp, sp, #80
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end7:
	.size	locals_small, .Lfunc_end7-locals_small
	.cfi_endproc

	.globl	locals_600
	.p2align	2
	.type	locals_600,@function
locals_600:
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	str	x28, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w28, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
	sub	sp, sp, #608
	mov	x19, x0
	add	x0, sp, #8
	add	x20, sp, #8
	bl	sink
	ldrb	w0, [x20, x19]
	add	sp, sp, #608
	.cfi_def_cfa wsp, 48
	ldp	x20, x19, [sp, #32]
	ldr	x28, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w28
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end8:
	.size	locals_600, .Lfunc_end8-locals_600
	.cfi_endproc

	.globl	locals_page
	.p2align	2
	.type	locals_page,@function
locals_page:
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	str	x28, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w28, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
	sub	sp, sp, #1, lsl #12
	sub	sp, sp, #912
	mov	x19, x0
	add	x0, sp, #8
	add	x20, sp, #8
	bl	sink
	ldrb	w0, [x20, x19]
	add	sp, sp, #1, lsl #12
	add	sp, sp, #912
	.cfi_def_cfa wsp, 48
	ldp	x20, x19, [sp, #32]
	ldr	x28, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w28
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end9:
	.size	locals_page, .Lfunc_end9-locals_page
	.cfi_endproc

	.globl	locals_40k
	.p2align	2
	.type	locals_40k,@function
locals_40k:
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	str	x28, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w28, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
	sub	sp, sp, #9, lsl #12
	sub	sp, sp, #3136
	mov	x19, x0
	mov	x0, sp
	mov	x20, sp
	bl	sink
	ldrb	w0, [x20, x19]
	add	sp, sp, #9, lsl #12
	add	sp, sp, #3136
	.cfi_def_cfa wsp, 48
	ldp	x20, x19, [sp, #32]
	ldr	x28, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w28
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end10:
	.size	locals_40k, .Lfunc_end10-locals_40k
	.cfi_endproc

	.globl	locals_huge
	.p2align	2
	.type	locals_huge,@function
locals_huge:
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	str	x28, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w28, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
	sub	sp, sp, #732, lsl #12
	sub	sp, sp, #1728
	mov	x19, x0
	mov	x0, sp
	mov	x20, sp
	bl	sink
	ldrb	w0, [x20, x19]
	add	sp, sp, #732, lsl #12
	add	sp, sp, #1728
	.cfi_def_cfa wsp, 48
	ldp	x20, x19, [sp, #32]
	ldr	x28, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w28
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end11:
	.size	locals_huge, .Lfunc_end11-locals_huge
	.cfi_endproc

	.globl	dynamic
	.p2align	2
	.type	dynamic,@function
dynamic:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	add	x9, x0, #15
	mov	x8, sp
	mov	x19, x0
	and	x9, x9, #0xfffffffffffffff0
	sub	x0, x8, x9
	mov	sp, x0
	bl	sink
	mov	x0, x19
	bl	call
	add	x0, x0, x19
	mov	sp, x29
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end12:
	.size	dynamic, .Lfunc_end12-dynamic
	.cfi_endproc

	.globl	realigned
	.p2align	2
	.type	realigned,@function
realigned:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	sub	x9, sp, #224
	and	sp, x9, #0xffffffffffffff80
	mov	x19, x0
	mov	x0, sp
	bl	sink
	mov	x0, x19
	mov	sp, x29
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end13:
	.size	realigned, .Lfunc_end13-realigned
	.cfi_endproc

	.globl	variadic
	.p2align	2
	.type	variadic,@function
variadic:
	.cfi_startproc
	sub	sp, sp, #256
	.cfi_def_cfa_offset 256
	stp	x29, x30, [sp, #224]
	str	x19, [sp, #240]
	add	x29, sp, #224
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x8, #-56
	mov	x9, sp
	sub	x10, x29, #88
	movk	x8, #65408, lsl #32
	add	x9, x9, #128
	mov	w19, w0
	stp	x9, x8, [x29, #-16]
	add	x8, x10, #56
	add	x9, x29, #32
	sub	x0, x29, #32
	stp	x1, x2, [x29, #-88]
	stp	x3, x4, [x29, #-72]
	stp	x5, x6, [x29, #-56]
	stur	x7, [x29, #-40]
	stp	q0, q1, [sp]
	stp	q2, q3, [sp, #32]
	stp	q4, q5, [sp, #64]
	stp	q6, q7, [sp, #96]
	stp	x9, x8, [x29, #-32]
	bl	sink
	sxtw	x0, w19
	.cfi_def_cfa wsp, 256
	ldp	x29, x30, [sp, #224]
	ldr	x19, [sp, #240]
	add	sp, sp, #256
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end14:
	.size	variadic, .Lfunc_end14-variadic
	.cfi_endproc

	.globl	several_exits
	.p2align	2
	.type	several_exits,@function
several_exits:
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	str	x21, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w21, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
	mov	x20, x1
	mov	x19, x0
	bl	call
	mov	x21, x0
	mov	x0, x20
	bl	call
	cmp	x21, #5
	b.gt	.LBB15_4
	cmp	x0, #8
	b.lt	.LBB15_3
	add	x0, x20, x19
	bl	call
	madd	x0, x19, x0, x19
	b	.LBB15_4
.LBB15_3:
	sub	x0, x19, x20
.LBB15_4:
	.cfi_def_cfa wsp, 48
	ldp	x20, x19, [sp, #32]
	ldr	x21, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w21
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end15:
	.size	several_exits, .Lfunc_end15-several_exits
	.cfi_endproc

	.section	.text.unlikely.,"ax",@progbits
	.globl	never_returns
	.p2align	2
	.type	never_returns,@function
never_returns:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	bl	call
	brk	#0x1
.Lfunc_end16:
	.size	never_returns, .Lfunc_end16-never_returns
	.cfi_endproc

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
