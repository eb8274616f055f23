	.file	"stackmaps.ll"
	.text
	.globl	constants
	.p2align	2
	.type	constants,@function
constants:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
.Ltmp0:
.Ltmp1:
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end0:
	.size	constants, .Lfunc_end0-constants
	.cfi_endproc

	.globl	registers
	.p2align	2
	.type	registers,@function
registers:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
.Ltmp2:
	nop
	fmov	d0, d1
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end1:
	.size	registers, .Lfunc_end1-registers
	.cfi_endproc

	.globl	frame_slots
	.p2align	2
	.type	frame_slots,@function
frame_slots:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	str	x28, [sp, #16]
	mov	x29, sp
	sub	sp, sp, #17, lsl #12
	sub	sp, sp, #2368
	.cfi_def_cfa w29, 32
	.cfi_offset w28, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x0, sp
	bl	work
.Ltmp3:
	nop
	nop
	add	x0, x29, #24
	bl	work
	add	sp, sp, #17, lsl #12
	add	sp, sp, #2368
	ldr	x28, [sp, #16]
	ldp	x29, x30, [sp], #32
	ret
.Lfunc_end2:
	.size	frame_slots, .Lfunc_end2-frame_slots
	.cfi_endproc

	.globl	dynamic_frame
	.p2align	2
	.type	dynamic_frame,@function
dynamic_frame:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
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
	bl	work
.Ltmp4:
	mov	sp, x29
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	ret
.Lfunc_end3:
	.size	dynamic_frame, .Lfunc_end3-dynamic_frame
	.cfi_endproc

	.globl	trimmed_shadow
	.p2align	2
	.type	trimmed_shadow,@function
trimmed_shadow:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	mov	x8, x0
.Ltmp5:
	nop
	nop
	nop
	nop
	nop
	nop
	str	x0, [x2]
	str	x1, [x2]
.Ltmp6:
	str	x0, [x2]
	mov	x0, x1
	str	x1, [x2]
	str	x8, [x2]
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end4:
	.size	trimmed_shadow, .Lfunc_end4-trimmed_shadow
	.cfi_endproc

	.globl	spills
	.p2align	2
	.type	spills,@function
spills:
	.cfi_startproc
	sub	sp, sp, #128
	stp	x29, x30, [sp, #32]
	stp	x28, x27, [sp, #48]
	stp	x26, x25, [sp, #64]
	stp	x24, x23, [sp, #80]
	stp	x22, x21, [sp, #96]
	stp	x20, x19, [sp, #112]
	add	x29, sp, #32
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
	ldr	x8, [x0]
	stur	x8, [x29, #-8]
	ldr	x9, [x0]
	ldr	x8, [x0]
	stp	x8, x9, [sp, #8]
	ldr	x22, [x0]
	ldr	x23, [x0]
	ldr	x24, [x0]
	ldr	x25, [x0]
	ldr	x26, [x0]
	ldr	x27, [x0]
	ldr	x28, [x0]
	ldr	x19, [x0]
	ldr	x20, [x0]
	ldr	w21, [x0]
	bl	work
.Ltmp7:
	ldp	x20, x19, [sp, #112]
	ldp	x22, x21, [sp, #96]
	ldp	x24, x23, [sp, #80]
	ldp	x26, x25, [sp, #64]
	ldp	x28, x27, [sp, #48]
	ldp	x29, x30, [sp, #32]
	add	sp, sp, #128
	ret
.Lfunc_end5:
	.size	spills, .Lfunc_end5-spills
	.cfi_endproc

	.globl	undefined_and_narrow
	.p2align	2
	.type	undefined_and_narrow,@function
undefined_and_narrow:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	fmov	d3, #1.50000000
	adrp	x8, :got:work
	ldr	x8, [x8, :got_lo12:work]
.Ltmp8:
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end6:
	.size	undefined_and_narrow, .Lfunc_end6-undefined_and_narrow
	.cfi_endproc

	.globl	realigned_frame
	.p2align	2
	.type	realigned_frame,@function
realigned_frame:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	sub	x9, sp, #48
	mov	x29, sp
	and	sp, x9, #0xffffffffffffffc0
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
.Ltmp9:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	mov	sp, x29
	ldp	x29, x30, [sp], #16
	ret
.Lfunc_end7:
	.size	realigned_frame, .Lfunc_end7-realigned_frame
	.cfi_endproc

	.globl	tail_call_in_shadow
	.p2align	2
	.type	tail_call_in_shadow,@function
tail_call_in_shadow:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	ldr	x8, [x29, #16]
.Ltmp10:
	nop
	nop
	str	x1, [x0]
	ldp	x29, x30, [sp], #16
	b	work
.Lfunc_end8:
	.size	tail_call_in_shadow, .Lfunc_end8-tail_call_in_shadow
	.cfi_endproc

	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.hword	0
	.word	9
	.word	2
	.word	11
	.xword	constants
	.xword	16
	.xword	2
	.xword	registers
	.xword	16
	.xword	1
	.xword	frame_slots
	.xword	72032
	.xword	1
	.xword	dynamic_frame
	.xword	-1
	.xword	1
	.xword	trimmed_shadow
	.xword	16
	.xword	2
	.xword	spills
	.xword	128
	.xword	1
	.xword	undefined_and_narrow
	.xword	16
	.xword	1
	.xword	realigned_frame
	.xword	-1
	.xword	1
	.xword	tail_call_in_shadow
	.xword	16
	.xword	1
	.xword	2147483648
	.xword	-2147483649
	.xword	1
	.word	.Ltmp0-constants
	.hword	0
	.hword	6
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	-1
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	2147483647
	.byte	5
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	0
	.byte	5
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	1
	.byte	5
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
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	-1
	.word	.Ltmp1-constants
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	2
	.word	.Ltmp2-registers
	.hword	0
	.hword	5
	.byte	1
	.byte	0
	.hword	4
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	1
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	4
	.hword	64
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	65
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	16
	.hword	66
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	3
	.word	.Ltmp3-frame_slots
	.hword	0
	.hword	2
	.byte	2
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	24
	.byte	2
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-72000
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	4
	.word	.Ltmp4-dynamic_frame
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
	.hword	0
	.p2align	3, 0x0
	.xword	5
	.word	.Ltmp5-trimmed_shadow
	.hword	0
	.hword	1
	.byte	1
	.byte	0
	.hword	8
	.hword	8
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	6
	.word	.Ltmp6-trimmed_shadow
	.hword	0
	.hword	1
	.byte	1
	.byte	0
	.hword	8
	.hword	1
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	7
	.word	.Ltmp7-spills
	.hword	0
	.hword	13
	.byte	3
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-8
	.byte	3
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-16
	.byte	3
	.byte	0
	.hword	8
	.hword	29
	.hword	0
	.word	-24
	.byte	1
	.byte	0
	.hword	8
	.hword	22
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	23
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	24
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	25
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	26
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	27
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	28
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
	.hword	20
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	4
	.hword	21
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	8
	.word	.Ltmp8-undefined_and_narrow
	.hword	0
	.hword	11
	.byte	1
	.byte	0
	.hword	8
	.hword	2
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	68
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	4
	.hword	0
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	4
	.hword	1
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	2
	.hword	64
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	16
	.hword	65
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	66
	.hword	0
	.word	0
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	1
	.byte	4
	.byte	0
	.hword	8
	.hword	0
	.hword	0
	.word	5
	.byte	1
	.byte	0
	.hword	8
	.hword	67
	.hword	0
	.word	0
	.byte	1
	.byte	0
	.hword	8
	.hword	8
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	9
	.word	.Ltmp9-realigned_frame
	.hword	0
	.hword	1
	.byte	2
	.byte	0
	.hword	8
	.hword	31
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0
	.xword	10
	.word	.Ltmp10-tail_call_in_shadow
	.hword	0
	.hword	1
	.byte	1
	.byte	0
	.hword	8
	.hword	8
	.hword	0
	.word	0
	.p2align	3, 0x0
	.hword	0
	.hword	0
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
