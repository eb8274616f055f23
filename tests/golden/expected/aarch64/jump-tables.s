	.file	"llvm-link"
	.text
	.globl	near
	.p2align	2
	.type	near,@function
near:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	.cfi_remember_state
	mov	w8, w0
	cmp	w0, #13
	mov	w0, wzr
	b.hi	.LBB0_15
	mov	w8, w8
	adrp	x9, .LJTI0_0
	add	x9, x9, :lo12:.LJTI0_0
	adr	x10, .LBB0_2
	ldrb	w11, [x9, x8]
	add	x10, x10, x11, lsl #2
	br	x10
.LBB0_2:
	adrp	x8, :got:port
	mov	w9, #1
	mov	w0, #3
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	b	step
.LBB0_3:
	.cfi_restore_state
	.cfi_remember_state
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	other
	mov	w8, #26215
	movk	w8, #26214, lsl #16
	smull	x8, w0, w8
	asr	x9, x8, #33
	add	x0, x9, x8, lsr #63
	b	.LBB0_15
.LBB0_4:
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	other
	add	w0, w0, w0, lsl #1
	b	.LBB0_15
.LBB0_5:
	mov	w0, #6
	bl	other
	neg	w0, w0
	b	.LBB0_15
.LBB0_6:
	adrp	x8, :got:port
	mov	w9, #11
	mov	w10, #12
	ldr	x8, [x8, :got_lo12:port]
	mov	w0, wzr
	str	w9, [x8]
	str	w10, [x8]
	b	.LBB0_15
.LBB0_7:
	mov	w0, #4
	bl	step
	mov	w8, #36409
	movk	w8, #14563, lsl #16
	smull	x8, w0, w8
	asr	x9, x8, #33
	add	x8, x9, x8, lsr #63
	add	w8, w8, w8, lsl #3
	sub	w0, w0, w8
	b	.LBB0_15
.LBB0_8:
	adrp	x8, :got:port
	mov	w9, #9
	mov	w0, wzr
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
	b	.LBB0_15
.LBB0_9:
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	step
	add	w0, w0, #1
	b	.LBB0_15
.LBB0_10:
	adrp	x8, :got:port
	mov	w9, #1
	mov	w0, #5
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	b	other
.LBB0_11:
	.cfi_restore_state
	mov	w0, #8
	bl	step
	mov	w19, w0
	mov	w0, #9
	bl	other
	sub	w0, w19, w0
	b	.LBB0_15
.LBB0_12:
	mov	w0, #1
	bl	step
	mov	w8, #77
	eor	w0, w0, w8
	b	.LBB0_15
.LBB0_13:
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	step
	lsl	w0, w0, #2
	b	.LBB0_15
.LBB0_14:
	mov	w0, #2
	bl	other
	orr	w0, w0, #0x10
.LBB0_15:
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end0:
	.size	near, .Lfunc_end0-near
	.cfi_endproc
	.section	.rodata,"a",@progbits
.LJTI0_0:
	.byte	(.LBB0_2-.LBB0_2)>>2
	.byte	(.LBB0_10-.LBB0_2)>>2
	.byte	(.LBB0_9-.LBB0_2)>>2
	.byte	(.LBB0_8-.LBB0_2)>>2
	.byte	(.LBB0_15-.LBB0_2)>>2
	.byte	(.LBB0_4-.LBB0_2)>>2
	.byte	(.LBB0_6-.LBB0_2)>>2
	.byte	(.LBB0_11-.LBB0_2)>>2
	.byte	(.LBB0_12-.LBB0_2)>>2
	.byte	(.LBB0_14-.LBB0_2)>>2
	.byte	(.LBB0_13-.LBB0_2)>>2
	.byte	(.LBB0_3-.LBB0_2)>>2
	.byte	(.LBB0_7-.LBB0_2)>>2
	.byte	(.LBB0_5-.LBB0_2)>>2

	.text
	.globl	middle
	.p2align	2
	.type	middle,@function
middle:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	.cfi_remember_state
	mov	w8, w0
	cmp	w0, #13
	mov	w0, wzr
	b.hi	.LBB1_15
	mov	w8, w8
	adrp	x9, .LJTI1_0
	add	x9, x9, :lo12:.LJTI1_0
	adr	x10, .LBB1_2
	ldrh	w11, [x9, x8, lsl #1]
	add	x10, x10, x11, lsl #2
	br	x10
.LBB1_2:
	adrp	x8, :got:port
	mov	w9, #1
	mov	w0, #3
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	b	step
.LBB1_3:
	.cfi_restore_state
	.cfi_remember_state
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	other
	mov	w8, #26215
	movk	w8, #26214, lsl #16
	smull	x8, w0, w8
	asr	x9, x8, #33
	add	x0, x9, x8, lsr #63
	b	.LBB1_15
.LBB1_4:
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	other
	add	w0, w0, w0, lsl #1
	b	.LBB1_15
.LBB1_5:
	mov	w0, #6
	bl	other
	neg	w0, w0
	b	.LBB1_15
.LBB1_6:
	adrp	x8, :got:port
	mov	w9, #11
	mov	w10, #12
	ldr	x8, [x8, :got_lo12:port]
	mov	w0, wzr
	str	w9, [x8]
	str	w10, [x8]
	b	.LBB1_15
.LBB1_7:
	mov	w0, #4
	bl	step
	mov	w8, #36409
	movk	w8, #14563, lsl #16
	smull	x8, w0, w8
	asr	x9, x8, #33
	add	x8, x9, x8, lsr #63
	add	w8, w8, w8, lsl #3
	sub	w0, w0, w8
	b	.LBB1_15
.LBB1_8:
	adrp	x8, :got:port
	mov	w9, #9
	mov	w0, wzr
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
	b	.LBB1_15
.LBB1_9:
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	step
	add	w0, w0, #1
	b	.LBB1_15
.LBB1_10:
	adrp	x8, :got:port
	mov	w9, #1
	mov	w0, #5
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	str	w9, [x8]
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	b	other
.LBB1_11:
	.cfi_restore_state
	mov	w0, #8
	bl	step
	mov	w19, w0
	mov	w0, #9
	bl	other
	sub	w0, w19, w0
	b	.LBB1_15
.LBB1_12:
	mov	w0, #1
	bl	step
	mov	w8, #77
	eor	w0, w0, w8
	b	.LBB1_15
.LBB1_13:
	adrp	x8, :got:port
	ldr	x8, [x8, :got_lo12:port]
	ldr	w0, [x8]
	bl	step
	lsl	w0, w0, #2
	b	.LBB1_15
.LBB1_14:
	mov	w0, #2
	bl	other
	orr	w0, w0, #0x10
.LBB1_15:
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end1:
	.size	middle, .Lfunc_end1-middle
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	1, 0x0
.LJTI1_0:
	.hword	(.LBB1_2-.LBB1_2)>>2
	.hword	(.LBB1_10-.LBB1_2)>>2
	.hword	(.LBB1_9-.LBB1_2)>>2
	.hword	(.LBB1_8-.LBB1_2)>>2
	.hword	(.LBB1_15-.LBB1_2)>>2
	.hword	(.LBB1_4-.LBB1_2)>>2
	.hword	(.LBB1_6-.LBB1_2)>>2
	.hword	(.LBB1_11-.LBB1_2)>>2
	.hword	(.LBB1_12-.LBB1_2)>>2
	.hword	(.LBB1_14-.LBB1_2)>>2
	.hword	(.LBB1_13-.LBB1_2)>>2
	.hword	(.LBB1_3-.LBB1_2)>>2
	.hword	(.LBB1_7-.LBB1_2)>>2
	.hword	(.LBB1_5-.LBB1_2)>>2

	.text
	.globl	interpret
	.p2align	2
	.type	interpret,@function
interpret:
	.cfi_startproc
	mov	x8, x0
	adrp	x9, interpret.handlers
	add	x9, x9, :lo12:interpret.handlers
	ldrb	w10, [x8], #1
	mov	w0, wzr
	ldr	x10, [x9, x10, lsl #3]
	br	x10
.Ltmp0:
.LBB2_1:
	mov	x10, x8
	mov	w12, #2
	ldrb	w11, [x10], #1
	add	x8, x8, x12
	ldrb	w10, [x10]
	add	w0, w0, w11
	ldr	x10, [x9, x10, lsl #3]
	br	x10
.Ltmp1:
.LBB2_2:
	ldrb	w10, [x8]
	mov	w11, #1
	lsl	w0, w0, #1
	add	x8, x8, x11
	ldr	x10, [x9, x10, lsl #3]
	br	x10
.Ltmp2:
.LBB2_3:
	ret
.Lfunc_end2:
	.size	interpret, .Lfunc_end2-interpret
	.cfi_endproc

	.globl	early
	.p2align	2
	.type	early,@function
early:
	.cfi_startproc
	cmp	x0, x1
	b.eq	.LBB3_2
	adrp	x8, :got:port
	mov	w9, #1
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
.LBB3_2:
	ret
.Lfunc_end3:
	.size	early, .Lfunc_end3-early
	.cfi_endproc

	.globl	early_unsigned
	.p2align	2
	.type	early_unsigned,@function
early_unsigned:
	.cfi_startproc
	cmp	w0, #10
	b.lo	.LBB4_2
	adrp	x8, :got:port
	mov	w9, #2
	ldr	x8, [x8, :got_lo12:port]
	str	w9, [x8]
.LBB4_2:
	ret
.Lfunc_end4:
	.size	early_unsigned, .Lfunc_end4-early_unsigned
	.cfi_endproc

	.globl	tail_if
	.p2align	2
	.type	tail_if,@function
tail_if:
	.cfi_startproc
	cmp	w0, w1
	b.ge	.LBB5_2
	b	step
.LBB5_2:
	ret
.Lfunc_end5:
	.size	tail_if, .Lfunc_end5-tail_if
	.cfi_endproc

	.globl	tail_through
	.p2align	2
	.type	tail_through,@function
tail_through:
	.cfi_startproc
	cmp	w1, #3
	b.ne	.LBB6_2
	mov	w0, #3
	ret
.LBB6_2:
	mov	x2, x0
	mov	w0, w1
	br	x2
.Lfunc_end6:
	.size	tail_through, .Lfunc_end6-tail_through
	.cfi_endproc

	.globl	checked
	.p2align	2
	.type	checked,@function
checked:
	.cfi_startproc
	tbnz	w0, #31, .LBB7_2
	ret
.LBB7_2:
	brk	#0x1
.Lfunc_end7:
	.size	checked, .Lfunc_end7-checked
	.cfi_endproc

	.globl	copy
	.p2align	2
	.type	copy,@function
copy:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	stp	x20, x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x19, x2
	mov	x20, x0
	bl	memcpy
	add	x0, x20, x19
	mov	w1, wzr
	mov	x2, x19
	.cfi_def_cfa wsp, 32
	ldp	x20, x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w30
	.cfi_restore w29
	b	memset
.Lfunc_end8:
	.size	copy, .Lfunc_end8-copy
	.cfi_endproc

	.type	port,@object
	.bss
	.globl	port
	.p2align	2, 0x0
port:
	.word	0
	.size	port, 4

	.type	interpret.handlers,@object
	.section	.data.rel.ro,"aw",@progbits
	.p2align	3, 0x0
interpret.handlers:
	.xword	.Ltmp2
	.xword	.Ltmp0
	.xword	.Ltmp1
	.size	interpret.handlers, 24

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
