	.file	"hwasan.ll"
	.text
	.globl	whole_granules
	.p2align	2
	.type	whole_granules,@function
whole_granules:
	.cfi_startproc
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	mov	x9, x0
	bl	__hwasan_check_x2_19
	bl	__hwasan_check_x1_34
	bl	__hwasan_check_x1_4
	bl	__hwasan_check_x1_67043360
	ldr	x30, [sp], #16
	ret
.Lfunc_end0:
	.size	whole_granules, .Lfunc_end0-whole_granules
	.cfi_endproc

	.globl	short_granules
	.p2align	2
	.type	short_granules,@function
short_granules:
	.cfi_startproc
	stp	x30, x20, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w20, -8
	.cfi_offset w30, -16
	mov	x20, x1
	bl	__hwasan_check_x0_0_short_v2
	bl	__hwasan_check_x0_52_short_v2
	bl	__hwasan_check_x20_16777218_short_v2
	bl	__hwasan_check_x0_33554435_short_v2
	bl	__hwasan_check_x0_0_short_v2
	ldp	x30, x20, [sp], #16
	ret
.Lfunc_end1:
	.size	short_granules, .Lfunc_end1-short_granules
	.cfi_endproc

	.globl	fixed_shadow
	.p2align	2
	.type	fixed_shadow,@function
fixed_shadow:
	.cfi_startproc
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	bl	__hwasan_check_x0_2_fixed_4398046511104_short_v2
	bl	__hwasan_check_x0_2_fixed_281470681743360
	bl	__hwasan_check_x0_2_fixed_0
	ldr	x30, [sp], #16
	ret
.Lfunc_end2:
	.size	fixed_shadow, .Lfunc_end2-fixed_shadow
	.cfi_endproc

	.globl	frame_pointer
	.p2align	2
	.type	frame_pointer,@function
frame_pointer:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	str	x20, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w20, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	mov	x9, x0
	mov	x20, x0
	bl	__hwasan_check_x4294967059_3
	bl	__hwasan_check_x4294967059_3_short_v2
	ldr	x20, [sp, #16]
	ldp	x29, x30, [sp], #32
	ret
.Lfunc_end3:
	.size	frame_pointer, .Lfunc_end3-frame_pointer
	.cfi_endproc

	.section	".note.GNU-stack","",@progbits
	.section	.text.hot,"axG",@progbits,__hwasan_check_x4294967059_3,comdat
	.type	__hwasan_check_x4294967059_3,@function
	.weak	__hwasan_check_x4294967059_3
	.hidden	__hwasan_check_x4294967059_3
__hwasan_check_x4294967059_3:
	sbfx	x16, x29, #4, #52
	ldrb	w16, [x9, x16]
	cmp	x16, x29, lsr #56
	b.ne	.Ltmp0
.Ltmp1:
	ret
.Ltmp0:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x29
	mov	x1, #3
	adrp	x16, :got:__hwasan_tag_mismatch
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x4294967059_3_short_v2,comdat
	.type	__hwasan_check_x4294967059_3_short_v2,@function
	.weak	__hwasan_check_x4294967059_3_short_v2
	.hidden	__hwasan_check_x4294967059_3_short_v2
__hwasan_check_x4294967059_3_short_v2:
	sbfx	x16, x29, #4, #52
	ldrb	w16, [x20, x16]
	cmp	x16, x29, lsr #56
	b.ne	.Ltmp2
.Ltmp3:
	ret
.Ltmp2:
	cmp	w16, #15
	b.hi	.Ltmp4
	and	x17, x29, #0xf
	add	x17, x17, #7
	cmp	w16, w17
	b.ls	.Ltmp4
	orr	x16, x29, #0xf
	ldrb	w16, [x16]
	cmp	x16, x29, lsr #56
	b.eq	.Ltmp3
.Ltmp4:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x29
	mov	x1, #3
	adrp	x16, :got:__hwasan_tag_mismatch_v2
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch_v2]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x0_2_fixed_0,comdat
	.type	__hwasan_check_x0_2_fixed_0,@function
	.weak	__hwasan_check_x0_2_fixed_0
	.hidden	__hwasan_check_x0_2_fixed_0
__hwasan_check_x0_2_fixed_0:
	sbfx	x16, x0, #4, #52
	movz	x17, #0, lsl #32
	ldrb	w16, [x17, x16]
	cmp	x16, x0, lsr #56
	b.ne	.Ltmp5
.Ltmp6:
	ret
.Ltmp5:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x1, #2
	adrp	x16, :got:__hwasan_tag_mismatch
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x0_2_fixed_281470681743360,comdat
	.type	__hwasan_check_x0_2_fixed_281470681743360,@function
	.weak	__hwasan_check_x0_2_fixed_281470681743360
	.hidden	__hwasan_check_x0_2_fixed_281470681743360
__hwasan_check_x0_2_fixed_281470681743360:
	sbfx	x16, x0, #4, #52
	mov	x17, #281470681743360
	ldrb	w16, [x17, x16]
	cmp	x16, x0, lsr #56
	b.ne	.Ltmp7
.Ltmp8:
	ret
.Ltmp7:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x1, #2
	adrp	x16, :got:__hwasan_tag_mismatch
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x0_0_short_v2,comdat
	.type	__hwasan_check_x0_0_short_v2,@function
	.weak	__hwasan_check_x0_0_short_v2
	.hidden	__hwasan_check_x0_0_short_v2
__hwasan_check_x0_0_short_v2:
	sbfx	x16, x0, #4, #52
	ldrb	w16, [x20, x16]
	cmp	x16, x0, lsr #56
	b.ne	.Ltmp9
.Ltmp10:
	ret
.Ltmp9:
	cmp	w16, #15
	b.hi	.Ltmp11
	and	x17, x0, #0xf
	cmp	w16, w17
	b.ls	.Ltmp11
	orr	x16, x0, #0xf
	ldrb	w16, [x16]
	cmp	x16, x0, lsr #56
	b.eq	.Ltmp10
.Ltmp11:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x1, #0
	adrp	x16, :got:__hwasan_tag_mismatch_v2
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch_v2]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x0_2_fixed_4398046511104_short_v2,comdat
	.type	__hwasan_check_x0_2_fixed_4398046511104_short_v2,@function
	.weak	__hwasan_check_x0_2_fixed_4398046511104_short_v2
	.hidden	__hwasan_check_x0_2_fixed_4398046511104_short_v2
__hwasan_check_x0_2_fixed_4398046511104_short_v2:
	sbfx	x16, x0, #4, #52
	mov	x17, #4398046511104
	ldrb	w16, [x17, x16]
	cmp	x16, x0, lsr #56
	b.ne	.Ltmp12
.Ltmp13:
	ret
.Ltmp12:
	cmp	w16, #15
	b.hi	.Ltmp14
	and	x17, x0, #0xf
	add	x17, x17, #3
	cmp	w16, w17
	b.ls	.Ltmp14
	orr	x16, x0, #0xf
	ldrb	w16, [x16]
	cmp	x16, x0, lsr #56
	b.eq	.Ltmp13
.Ltmp14:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x1, #2
	adrp	x16, :got:__hwasan_tag_mismatch_v2
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch_v2]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x0_52_short_v2,comdat
	.type	__hwasan_check_x0_52_short_v2,@function
	.weak	__hwasan_check_x0_52_short_v2
	.hidden	__hwasan_check_x0_52_short_v2
__hwasan_check_x0_52_short_v2:
	sbfx	x16, x0, #4, #52
	ldrb	w16, [x20, x16]
	cmp	x16, x0, lsr #56
	b.ne	.Ltmp15
.Ltmp16:
	ret
.Ltmp15:
	cmp	w16, #15
	b.hi	.Ltmp17
	and	x17, x0, #0xf
	add	x17, x17, #15
	cmp	w16, w17
	b.ls	.Ltmp17
	orr	x16, x0, #0xf
	ldrb	w16, [x16]
	cmp	x16, x0, lsr #56
	b.eq	.Ltmp16
.Ltmp17:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x1, #52
	adrp	x16, :got:__hwasan_tag_mismatch_v2
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch_v2]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x0_33554435_short_v2,comdat
	.type	__hwasan_check_x0_33554435_short_v2,@function
	.weak	__hwasan_check_x0_33554435_short_v2
	.hidden	__hwasan_check_x0_33554435_short_v2
__hwasan_check_x0_33554435_short_v2:
	sbfx	x16, x0, #4, #52
	ldrb	w16, [x20, x16]
	cmp	x16, x0, lsr #56
	b.ne	.Ltmp18
.Ltmp19:
	ret
.Ltmp18:
	cmp	w16, #15
	b.hi	.Ltmp20
	and	x17, x0, #0xf
	add	x17, x17, #7
	cmp	w16, w17
	b.ls	.Ltmp20
	orr	x16, x0, #0xf
	ldrb	w16, [x16]
	cmp	x16, x0, lsr #56
	b.eq	.Ltmp19
.Ltmp20:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x1, #3
	b	__hwasan_tag_mismatch_v2
	.section	.text.hot,"axG",@progbits,__hwasan_check_x1_4,comdat
	.type	__hwasan_check_x1_4,@function
	.weak	__hwasan_check_x1_4
	.hidden	__hwasan_check_x1_4
__hwasan_check_x1_4:
	sbfx	x16, x1, #4, #52
	ldrb	w16, [x9, x16]
	cmp	x16, x1, lsr #56
	b.ne	.Ltmp21
.Ltmp22:
	ret
.Ltmp21:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x1
	mov	x1, #4
	adrp	x16, :got:__hwasan_tag_mismatch
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x1_34,comdat
	.type	__hwasan_check_x1_34,@function
	.weak	__hwasan_check_x1_34
	.hidden	__hwasan_check_x1_34
__hwasan_check_x1_34:
	sbfx	x16, x1, #4, #52
	ldrb	w16, [x9, x16]
	cmp	x16, x1, lsr #56
	b.ne	.Ltmp23
.Ltmp24:
	ret
.Ltmp23:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x1
	mov	x1, #34
	adrp	x16, :got:__hwasan_tag_mismatch
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x1_67043360,comdat
	.type	__hwasan_check_x1_67043360,@function
	.weak	__hwasan_check_x1_67043360
	.hidden	__hwasan_check_x1_67043360
__hwasan_check_x1_67043360:
	sbfx	x16, x1, #4, #52
	ldrb	w16, [x9, x16]
	cmp	x16, x1, lsr #56
	b.ne	.Ltmp25
.Ltmp26:
	ret
.Ltmp25:
	lsr	x17, x1, #56
	cmp	x17, #255
	b.eq	.Ltmp26
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x1
	mov	x1, #32
	b	__hwasan_tag_mismatch
	.section	.text.hot,"axG",@progbits,__hwasan_check_x2_19,comdat
	.type	__hwasan_check_x2_19,@function
	.weak	__hwasan_check_x2_19
	.hidden	__hwasan_check_x2_19
__hwasan_check_x2_19:
	sbfx	x16, x2, #4, #52
	ldrb	w16, [x9, x16]
	cmp	x16, x2, lsr #56
	b.ne	.Ltmp27
.Ltmp28:
	ret
.Ltmp27:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x2
	mov	x1, #19
	adrp	x16, :got:__hwasan_tag_mismatch
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch]
	br	x16
	.section	.text.hot,"axG",@progbits,__hwasan_check_x20_16777218_short_v2,comdat
	.type	__hwasan_check_x20_16777218_short_v2,@function
	.weak	__hwasan_check_x20_16777218_short_v2
	.hidden	__hwasan_check_x20_16777218_short_v2
__hwasan_check_x20_16777218_short_v2:
	sbfx	x16, x20, #4, #52
	ldrb	w16, [x20, x16]
	cmp	x16, x20, lsr #56
	b.ne	.Ltmp29
.Ltmp30:
	ret
.Ltmp29:
	lsr	x17, x20, #56
	cmp	x17, #0
	b.eq	.Ltmp30
	cmp	w16, #15
	b.hi	.Ltmp31
	and	x17, x20, #0xf
	add	x17, x17, #3
	cmp	w16, w17
	b.ls	.Ltmp31
	orr	x16, x20, #0xf
	ldrb	w16, [x16]
	cmp	x16, x20, lsr #56
	b.eq	.Ltmp30
.Ltmp31:
	stp	x0, x1, [sp, #-256]!
	stp	x29, x30, [sp, #232]
	mov	x0, x20
	mov	x1, #2
	adrp	x16, :got:__hwasan_tag_mismatch_v2
	ldr	x16, [x16, :got_lo12:__hwasan_tag_mismatch_v2]
	br	x16
