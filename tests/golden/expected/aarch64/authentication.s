	.file	"authentication.ll"
	.text
	.globl	code_address
	.p2align	2
	.type	code_address,@function
code_address:
	adrp	x16, :got:f
	ldr	x16, [x16, :got_lo12:f]
	paciza	x16
	mov	x0, x16
	ret
.Lfunc_end0:
	.size	code_address, .Lfunc_end0-code_address

	.globl	small_offset
	.p2align	2
	.type	small_offset,@function
small_offset:
	adrp	x16, :got:far
	ldr	x16, [x16, :got_lo12:far]
	sub	x16, x16, #904
	sub	x16, x16, #1, lsl #12
	mov	x17, #7
	pacda	x16, x17
	mov	x0, x16
	ret
.Lfunc_end1:
	.size	small_offset, .Lfunc_end1-small_offset

	.globl	large_offset
	.p2align	2
	.type	large_offset,@function
large_offset:
	adrp	x8, :got:far
	ldr	x8, [x8, :got_lo12:far]
	adrp	x16, :got:far
	ldr	x16, [x16, :got_lo12:far]
	mov	x17, #-46193
	movk	x17, #58389, lsl #16
	movk	x17, #65517, lsl #32
	add	x16, x16, x17
	pacdb	x16, x8
	mov	x0, x16
	ret
.Lfunc_end2:
	.size	large_offset, .Lfunc_end2-large_offset

	.globl	own_address
	.p2align	2
	.type	own_address,@function
own_address:
	adrp	x8, :got:far
	ldr	x8, [x8, :got_lo12:far]
	adrp	x16, .Lnear$local
	add	x16, x16, :lo12:.Lnear$local
	mov	x17, x8
	movk	x17, #7, lsl #48
	pacdb	x16, x17
	mov	x0, x16
	ret
.Lfunc_end3:
	.size	own_address, .Lfunc_end3-own_address

	.globl	calls
	.p2align	2
	.type	calls,@function
calls:
	stp	x30, x0, [sp, #-16]!
	mov	x17, x1
	movk	x17, #9, lsl #48
	blrab	x0, x17
	ldr	x0, [sp, #8]
	blraaz	x0
	ldr	x0, [sp, #8]
	ldr	x30, [sp], #16
	mov	x16, #5
	braa	x0, x16
.Lfunc_end4:
	.size	calls, .Lfunc_end4-calls

	.globl	checked_tail_call
	.p2align	2
	.type	checked_tail_call,@function
checked_tail_call:
	pacibsp
	str	x30, [sp, #-16]!
	bl	f
	ldr	x30, [sp], #16
	autibsp
	eor	x16, x30, x30, lsl #1
	tbz	x16, #62, .Lauth_success_0
	brk	#0xc471
.Lauth_success_0:
	b	f
.Lfunc_end5:
	.size	checked_tail_call, .Lfunc_end5-checked_tail_call

	.globl	intrinsics
	.p2align	2
	.type	intrinsics,@function
intrinsics:
	mov	x16, x1
	movk	x16, #9, lsl #48
	pacda	x0, x16
	autiza	x0
	mov	x16, x0
	autdb	x16, x1
	mov	x17, x16
	xpacd	x17
	cmp	x16, x17
	b.eq	.Lauth_success_1
	mov	x16, x17
	b	.Lresign_end_0
.Lauth_success_1:
	mov	x17, x1
	movk	x17, #9, lsl #48
	pacib	x16, x17
.Lresign_end_0:
	add	x0, x16, x1
	ret
.Lfunc_end6:
	.size	intrinsics, .Lfunc_end6-intrinsics

	.globl	trapping
	.p2align	2
	.type	trapping,@function
trapping:
	autda	x0, x1
	mov	x8, x0
	xpacd	x8
	cmp	x0, x8
	b.eq	.Lauth_success_2
	brk	#0xc472
.Lauth_success_2:
	ret
.Lfunc_end7:
	.size	trapping, .Lfunc_end7-trapping

	.globl	jumps
	.p2align	2
	.type	jumps,@function
jumps:
	cmp	w0, #14
	b.hi	.LBB8_4
	mov	w8, #1
	mov	w10, #4369
	lsl	w9, w8, w0
	tst	w9, w10
	b.ne	.LBB8_5
	mov	w8, #8738
	tst	w9, w8
	b.ne	.LBB8_6
	mov	w8, #1
	mov	w9, #17476
	lsl	w8, w8, w0
	tst	w8, w9
	b.ne	.LBB8_7
.LBB8_4:
	ret
.LBB8_5:
	str	w8, [x1]
.LBB8_6:
	mov	w8, #2
	str	w8, [x1]
.LBB8_7:
	mov	w8, #3
	str	w8, [x1]
.Lfunc_end8:
	.size	jumps, .Lfunc_end8-jumps

	.globl	with_pc_by_hints
	.p2align	2
	.type	with_pc_by_hints,@function
with_pc_by_hints:
	.cfi_startproc
	hint	#39
	.cfi_negate_ra_state_with_pc
.Ltmp0:
	hint	#25
	adrp	x16, .Ltmp0
	add	x16, x16, :lo12:.Ltmp0
	hint	#39
	hint	#29
	ret
.Lfunc_end9:
	.size	with_pc_by_hints, .Lfunc_end9-with_pc_by_hints
	.cfi_endproc

	.globl	with_pc
	.p2align	2
	.type	with_pc,@function
with_pc:
	.cfi_startproc
	.cfi_negate_ra_state_with_pc
.Ltmp1:
	paciasppc
	adrp	x16, .Ltmp1
	add	x16, x16, :lo12:.Ltmp1
	retaasppc	.Ltmp1
.Lfunc_end10:
	.size	with_pc, .Lfunc_end10-with_pc
	.cfi_endproc

	.type	near,@object
	.bss
	.globl	near
	.p2align	2, 0x0
near:
.Lnear$local:
	.word	0
	.size	near, 4

	.section	".note.GNU-stack","",@progbits
