	.file	"llvm-link"
	.text
	.globl	axpy_u8
	.p2align	2
	.type	axpy_u8,@function
axpy_u8:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB0_14
	cmp	w3, #7
	mov	w8, w3
	b.hi	.LBB0_3
	mov	x9, xzr
	b	.LBB0_12
.LBB0_3:
	cmp	w3, #32
	b.hs	.LBB0_5
	mov	x9, xzr
	b	.LBB0_9
.LBB0_5:
	dup	v0.16b, w2
	and	x10, x8, #0x18
	and	x9, x8, #0x7fffffe0
	add	x11, x0, #16
	add	x12, x1, #16
	and	x13, x8, #0x7fffffe0
.LBB0_6:
	ldp	q1, q4, [x11, #-16]
	subs	x13, x13, #32
	ldp	q2, q3, [x12, #-16]
	add	x12, x12, #32
	mla	v1.16b, v2.16b, v0.16b
	mla	v4.16b, v3.16b, v0.16b
	stp	q1, q4, [x11, #-16]
	add	x11, x11, #32
	b.ne	.LBB0_6
	cmp	x9, x8
	b.eq	.LBB0_14
	cbz	x10, .LBB0_12
.LBB0_9:
	dup	v0.8b, w2
	mov	x12, x9
	and	x9, x8, #0x7ffffff8
	sub	x10, x12, x9
	add	x11, x0, x12
	add	x12, x1, x12
.LBB0_10:
	ldr	d1, [x12], #8
	ldr	d2, [x11]
	adds	x10, x10, #8
	mla	v2.8b, v1.8b, v0.8b
	str	d2, [x11], #8
	b.ne	.LBB0_10
	cmp	x9, x8
	b.eq	.LBB0_14
.LBB0_12:
	sub	x8, x8, x9
	add	x10, x0, x9
	add	x9, x1, x9
.LBB0_13:
	ldrb	w11, [x9], #1
	ldrb	w12, [x10]
	subs	x8, x8, #1
	madd	w11, w11, w2, w12
	strb	w11, [x10], #1
	b.ne	.LBB0_13
.LBB0_14:
	ret
.Lfunc_end0:
	.size	axpy_u8, .Lfunc_end0-axpy_u8
	.cfi_endproc

	.globl	sum_u8
	.p2align	2
	.type	sum_u8,@function
sum_u8:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB1_3
	cmp	w1, #7
	mov	w9, w1
	b.hi	.LBB1_4
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB1_13
.LBB1_3:
	mov	w8, wzr
	mov	w0, w8
	ret
.LBB1_4:
	cmp	w1, #32
	b.hs	.LBB1_6
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB1_10
.LBB1_6:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x11, x9, #0x18
	and	x10, x9, #0x7fffffe0
	add	x8, x0, #16
	and	x12, x9, #0x7fffffe0
.LBB1_7:
	ldp	q2, q3, [x8, #-16]
	subs	x12, x12, #32
	add	x8, x8, #32
	add	v0.16b, v2.16b, v0.16b
	add	v1.16b, v3.16b, v1.16b
	b.ne	.LBB1_7
	add	v0.16b, v1.16b, v0.16b
	cmp	x10, x9
	addv	b0, v0.16b
	fmov	w8, s0
	b.eq	.LBB1_15
	cbz	x11, .LBB1_13
.LBB1_10:
	movi	v0.2d, #0000000000000000
	mov	x11, x10
	and	x10, x9, #0x7ffffff8
	mov	v0.b[0], w8
	sub	x8, x11, x10
	add	x11, x0, x11
.LBB1_11:
	ldr	d1, [x11], #8
	adds	x8, x8, #8
	add	v0.8b, v1.8b, v0.8b
	b.ne	.LBB1_11
	addv	b0, v0.8b
	cmp	x10, x9
	fmov	w8, s0
	b.eq	.LBB1_15
.LBB1_13:
	sub	x9, x9, x10
	add	x10, x0, x10
.LBB1_14:
	ldrb	w11, [x10], #1
	subs	x9, x9, #1
	add	w8, w11, w8
	b.ne	.LBB1_14
.LBB1_15:
	mov	w0, w8
	ret
.Lfunc_end1:
	.size	sum_u8, .Lfunc_end1-sum_u8
	.cfi_endproc

	.globl	clamp_u8
	.p2align	2
	.type	clamp_u8,@function
clamp_u8:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB2_14
	cmp	w2, #7
	mov	w8, w2
	b.hi	.LBB2_3
	mov	x9, xzr
	b	.LBB2_12
.LBB2_3:
	cmp	w2, #32
	b.hs	.LBB2_5
	mov	x9, xzr
	b	.LBB2_9
.LBB2_5:
	dup	v0.16b, w1
	and	x10, x8, #0x18
	and	x9, x8, #0x7fffffe0
	add	x11, x0, #16
	and	x12, x8, #0x7fffffe0
.LBB2_6:
	ldp	q1, q2, [x11, #-16]
	subs	x12, x12, #32
	umax	v1.16b, v1.16b, v0.16b
	umax	v2.16b, v2.16b, v0.16b
	stp	q1, q2, [x11, #-16]
	add	x11, x11, #32
	b.ne	.LBB2_6
	cmp	x9, x8
	b.eq	.LBB2_14
	cbz	x10, .LBB2_12
.LBB2_9:
	dup	v0.8b, w1
	mov	x11, x9
	and	x9, x8, #0x7ffffff8
	sub	x10, x11, x9
	add	x11, x0, x11
.LBB2_10:
	ldr	d1, [x11]
	adds	x10, x10, #8
	umax	v1.8b, v1.8b, v0.8b
	str	d1, [x11], #8
	b.ne	.LBB2_10
	cmp	x9, x8
	b.eq	.LBB2_14
.LBB2_12:
	sub	x8, x8, x9
	add	x9, x0, x9
.LBB2_13:
	ldrb	w10, [x9]
	and	w11, w1, #0xff
	cmp	w10, w11
	csel	w10, w10, w11, hi
	subs	x8, x8, #1
	strb	w10, [x9], #1
	b.ne	.LBB2_13
.LBB2_14:
	ret
.Lfunc_end2:
	.size	clamp_u8, .Lfunc_end2-clamp_u8
	.cfi_endproc

	.globl	split_u8
	.p2align	2
	.type	split_u8,@function
split_u8:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB3_14
	cmp	w3, #7
	mov	w8, w3
	b.hi	.LBB3_3
	mov	x9, xzr
	b	.LBB3_12
.LBB3_3:
	cmp	w3, #32
	b.hs	.LBB3_5
	mov	x9, xzr
	b	.LBB3_9
.LBB3_5:
	and	x10, x8, #0x18
	and	x9, x8, #0x7fffffe0
	add	x11, x1, #16
	add	x12, x0, #16
	add	x13, x2, #32
	and	x14, x8, #0x7fffffe0
.LBB3_6:
	sub	x15, x13, #32
	ld2	{ v2.16b, v3.16b }, [x13]
	subs	x14, x14, #32
	add	x13, x13, #64
	ld2	{ v0.16b, v1.16b }, [x15]
	stp	q0, q2, [x12, #-16]
	add	x12, x12, #32
	stp	q1, q3, [x11, #-16]
	add	x11, x11, #32
	b.ne	.LBB3_6
	cmp	x9, x8
	b.eq	.LBB3_14
	cbz	x10, .LBB3_12
.LBB3_9:
	mov	x13, x9
	and	x9, x8, #0x7ffffff8
	add	x10, x2, x13, lsl #1
	sub	x11, x13, x9
	add	x12, x1, x13
	add	x13, x0, x13
.LBB3_10:
	ld2	{ v0.8b, v1.8b }, [x10], #16
	adds	x11, x11, #8
	str	d0, [x13], #8
	str	d1, [x12], #8
	b.ne	.LBB3_10
	cmp	x9, x8
	b.eq	.LBB3_14
.LBB3_12:
	add	x11, x2, x9, lsl #1
	sub	x8, x8, x9
	add	x10, x1, x9
	add	x9, x0, x9
	add	x11, x11, #1
.LBB3_13:
	ldurb	w12, [x11, #-1]
	ldrb	w13, [x11], #2
	subs	x8, x8, #1
	strb	w12, [x9], #1
	strb	w13, [x10], #1
	b.ne	.LBB3_13
.LBB3_14:
	ret
.Lfunc_end3:
	.size	split_u8, .Lfunc_end3-split_u8
	.cfi_endproc

	.globl	axpy_i16
	.p2align	2
	.type	axpy_i16,@function
axpy_i16:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB4_14
	cmp	w3, #3
	mov	w8, w3
	b.hi	.LBB4_3
	mov	x9, xzr
	b	.LBB4_12
.LBB4_3:
	cmp	w3, #16
	b.hs	.LBB4_5
	mov	x9, xzr
	b	.LBB4_9
.LBB4_5:
	fmov	s0, w2
	and	x10, x8, #0xc
	and	x9, x8, #0x7ffffff0
	add	x11, x0, #16
	add	x12, x1, #16
	and	x13, x8, #0x7ffffff0
.LBB4_6:
	ldp	q1, q4, [x11, #-16]
	subs	x13, x13, #16
	ldp	q2, q3, [x12, #-16]
	add	x12, x12, #32
	mla	v1.8h, v2.8h, v0.h[0]
	mla	v4.8h, v3.8h, v0.h[0]
	stp	q1, q4, [x11, #-16]
	add	x11, x11, #32
	b.ne	.LBB4_6
	cmp	x9, x8
	b.eq	.LBB4_14
	cbz	x10, .LBB4_12
.LBB4_9:
	lsl	x12, x9, #1
	fmov	s0, w2
	mov	x10, x9
	and	x9, x8, #0x7ffffffc
	sub	x10, x10, x9
	add	x11, x0, x12
	add	x12, x1, x12
.LBB4_10:
	ldr	d1, [x12], #8
	ldr	d2, [x11]
	adds	x10, x10, #4
	mla	v2.4h, v1.4h, v0.h[0]
	str	d2, [x11], #8
	b.ne	.LBB4_10
	cmp	x9, x8
	b.eq	.LBB4_14
.LBB4_12:
	lsl	x10, x9, #1
	sub	x8, x8, x9
	add	x9, x0, x10
	add	x10, x1, x10
.LBB4_13:
	ldrh	w11, [x10], #2
	ldrh	w12, [x9]
	subs	x8, x8, #1
	madd	w11, w11, w2, w12
	strh	w11, [x9], #2
	b.ne	.LBB4_13
.LBB4_14:
	ret
.Lfunc_end4:
	.size	axpy_i16, .Lfunc_end4-axpy_i16
	.cfi_endproc

	.globl	sum_i16
	.p2align	2
	.type	sum_i16,@function
sum_i16:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB5_3
	cmp	w1, #3
	mov	w9, w1
	b.hi	.LBB5_4
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB5_13
.LBB5_3:
	mov	w8, wzr
	mov	w0, w8
	ret
.LBB5_4:
	cmp	w1, #16
	b.hs	.LBB5_6
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB5_10
.LBB5_6:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x11, x9, #0xc
	and	x10, x9, #0x7ffffff0
	add	x8, x0, #16
	and	x12, x9, #0x7ffffff0
.LBB5_7:
	ldp	q2, q3, [x8, #-16]
	subs	x12, x12, #16
	add	x8, x8, #32
	add	v0.8h, v2.8h, v0.8h
	add	v1.8h, v3.8h, v1.8h
	b.ne	.LBB5_7
	add	v0.8h, v1.8h, v0.8h
	cmp	x10, x9
	addv	h0, v0.8h
	fmov	w8, s0
	b.eq	.LBB5_15
	cbz	x11, .LBB5_13
.LBB5_10:
	movi	v0.2d, #0000000000000000
	mov	x11, x10
	and	x10, x9, #0x7ffffffc
	mov	v0.h[0], w8
	add	x8, x0, x11, lsl #1
	sub	x11, x11, x10
.LBB5_11:
	ldr	d1, [x8], #8
	adds	x11, x11, #4
	add	v0.4h, v1.4h, v0.4h
	b.ne	.LBB5_11
	addv	h0, v0.4h
	cmp	x10, x9
	fmov	w8, s0
	b.eq	.LBB5_15
.LBB5_13:
	add	x11, x0, x10, lsl #1
	sub	x9, x9, x10
.LBB5_14:
	ldrh	w10, [x11], #2
	subs	x9, x9, #1
	add	w8, w10, w8
	b.ne	.LBB5_14
.LBB5_15:
	mov	w0, w8
	ret
.Lfunc_end5:
	.size	sum_i16, .Lfunc_end5-sum_i16
	.cfi_endproc

	.globl	clamp_i16
	.p2align	2
	.type	clamp_i16,@function
clamp_i16:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB6_14
	cmp	w2, #3
	mov	w8, w2
	b.hi	.LBB6_3
	mov	x9, xzr
	b	.LBB6_12
.LBB6_3:
	cmp	w2, #16
	b.hs	.LBB6_5
	mov	x9, xzr
	b	.LBB6_9
.LBB6_5:
	dup	v0.8h, w1
	and	x10, x8, #0xc
	and	x9, x8, #0x7ffffff0
	add	x11, x0, #16
	and	x12, x8, #0x7ffffff0
.LBB6_6:
	ldp	q1, q2, [x11, #-16]
	subs	x12, x12, #16
	smax	v1.8h, v1.8h, v0.8h
	smax	v2.8h, v2.8h, v0.8h
	stp	q1, q2, [x11, #-16]
	add	x11, x11, #32
	b.ne	.LBB6_6
	cmp	x9, x8
	b.eq	.LBB6_14
	cbz	x10, .LBB6_12
.LBB6_9:
	dup	v0.4h, w1
	mov	x11, x9
	and	x9, x8, #0x7ffffffc
	add	x10, x0, x11, lsl #1
	sub	x11, x11, x9
.LBB6_10:
	ldr	d1, [x10]
	adds	x11, x11, #4
	smax	v1.4h, v1.4h, v0.4h
	str	d1, [x10], #8
	b.ne	.LBB6_10
	cmp	x9, x8
	b.eq	.LBB6_14
.LBB6_12:
	add	x10, x0, x9, lsl #1
	sxth	w11, w1
	sub	x8, x8, x9
.LBB6_13:
	ldrsh	w9, [x10]
	cmp	w9, w11
	csel	w9, w9, w11, gt
	subs	x8, x8, #1
	strh	w9, [x10], #2
	b.ne	.LBB6_13
.LBB6_14:
	ret
.Lfunc_end6:
	.size	clamp_i16, .Lfunc_end6-clamp_i16
	.cfi_endproc

	.globl	split_i16
	.p2align	2
	.type	split_i16,@function
split_i16:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB7_14
	cmp	w3, #3
	mov	w8, w3
	b.hi	.LBB7_3
	mov	x9, xzr
	b	.LBB7_12
.LBB7_3:
	cmp	w3, #16
	b.hs	.LBB7_5
	mov	x9, xzr
	b	.LBB7_9
.LBB7_5:
	and	x10, x8, #0xc
	and	x9, x8, #0x7ffffff0
	add	x11, x1, #16
	add	x12, x0, #16
	add	x13, x2, #32
	and	x14, x8, #0x7ffffff0
.LBB7_6:
	sub	x15, x13, #32
	ld2	{ v2.8h, v3.8h }, [x13]
	subs	x14, x14, #16
	add	x13, x13, #64
	ld2	{ v0.8h, v1.8h }, [x15]
	stp	q0, q2, [x12, #-16]
	add	x12, x12, #32
	stp	q1, q3, [x11, #-16]
	add	x11, x11, #32
	b.ne	.LBB7_6
	cmp	x9, x8
	b.eq	.LBB7_14
	cbz	x10, .LBB7_12
.LBB7_9:
	mov	x11, x9
	and	x9, x8, #0x7ffffffc
	lsl	x13, x11, #1
	add	x10, x2, x11, lsl #2
	sub	x11, x11, x9
	add	x12, x1, x13
	add	x13, x0, x13
.LBB7_10:
	ld2	{ v0.4h, v1.4h }, [x10], #16
	adds	x11, x11, #4
	str	d0, [x13], #8
	str	d1, [x12], #8
	b.ne	.LBB7_10
	cmp	x9, x8
	b.eq	.LBB7_14
.LBB7_12:
	lsl	x10, x9, #1
	add	x11, x2, x9, lsl #2
	sub	x8, x8, x9
	add	x9, x1, x10
	add	x10, x0, x10
	add	x11, x11, #2
.LBB7_13:
	ldurh	w12, [x11, #-2]
	ldrh	w13, [x11], #4
	subs	x8, x8, #1
	strh	w12, [x10], #2
	strh	w13, [x9], #2
	b.ne	.LBB7_13
.LBB7_14:
	ret
.Lfunc_end7:
	.size	split_i16, .Lfunc_end7-split_i16
	.cfi_endproc

	.globl	axpy_i32
	.p2align	2
	.type	axpy_i32,@function
axpy_i32:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB8_8
	cmp	w3, #7
	mov	w8, w3
	b.hi	.LBB8_3
	mov	x9, xzr
	b	.LBB8_6
.LBB8_3:
	fmov	s0, w2
	and	x9, x8, #0x7ffffff8
	add	x10, x0, #16
	add	x11, x1, #16
	and	x12, x8, #0x7ffffff8
.LBB8_4:
	ldp	q1, q4, [x10, #-16]
	subs	x12, x12, #8
	ldp	q2, q3, [x11, #-16]
	add	x11, x11, #32
	mla	v1.4s, v2.4s, v0.s[0]
	mla	v4.4s, v3.4s, v0.s[0]
	stp	q1, q4, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB8_4
	cmp	x9, x8
	b.eq	.LBB8_8
.LBB8_6:
	lsl	x10, x9, #2
	sub	x8, x8, x9
	add	x9, x0, x10
	add	x10, x1, x10
.LBB8_7:
	ldr	w11, [x10], #4
	ldr	w12, [x9]
	subs	x8, x8, #1
	madd	w11, w11, w2, w12
	str	w11, [x9], #4
	b.ne	.LBB8_7
.LBB8_8:
	ret
.Lfunc_end8:
	.size	axpy_i32, .Lfunc_end8-axpy_i32
	.cfi_endproc

	.globl	sum_i32
	.p2align	2
	.type	sum_i32,@function
sum_i32:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB9_3
	cmp	w1, #7
	mov	w9, w1
	b.hi	.LBB9_4
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB9_7
.LBB9_3:
	mov	w8, wzr
	mov	w0, w8
	ret
.LBB9_4:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x10, x9, #0x7ffffff8
	add	x8, x0, #16
	and	x11, x9, #0x7ffffff8
.LBB9_5:
	ldp	q2, q3, [x8, #-16]
	subs	x11, x11, #8
	add	x8, x8, #32
	add	v0.4s, v2.4s, v0.4s
	add	v1.4s, v3.4s, v1.4s
	b.ne	.LBB9_5
	add	v0.4s, v1.4s, v0.4s
	cmp	x10, x9
	addv	s0, v0.4s
	fmov	w8, s0
	b.eq	.LBB9_9
.LBB9_7:
	add	x11, x0, x10, lsl #2
	sub	x9, x9, x10
.LBB9_8:
	ldr	w10, [x11], #4
	subs	x9, x9, #1
	add	w8, w10, w8
	b.ne	.LBB9_8
.LBB9_9:
	mov	w0, w8
	ret
.Lfunc_end9:
	.size	sum_i32, .Lfunc_end9-sum_i32
	.cfi_endproc

	.globl	clamp_i32
	.p2align	2
	.type	clamp_i32,@function
clamp_i32:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB10_8
	cmp	w2, #7
	mov	w8, w2
	b.hi	.LBB10_3
	mov	x9, xzr
	b	.LBB10_6
.LBB10_3:
	dup	v0.4s, w1
	and	x9, x8, #0x7ffffff8
	add	x10, x0, #16
	and	x11, x8, #0x7ffffff8
.LBB10_4:
	ldp	q1, q2, [x10, #-16]
	subs	x11, x11, #8
	smax	v1.4s, v1.4s, v0.4s
	smax	v2.4s, v2.4s, v0.4s
	stp	q1, q2, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB10_4
	cmp	x9, x8
	b.eq	.LBB10_8
.LBB10_6:
	add	x10, x0, x9, lsl #2
	sub	x8, x8, x9
.LBB10_7:
	ldr	w9, [x10]
	cmp	w9, w1
	csel	w9, w9, w1, gt
	subs	x8, x8, #1
	str	w9, [x10], #4
	b.ne	.LBB10_7
.LBB10_8:
	ret
.Lfunc_end10:
	.size	clamp_i32, .Lfunc_end10-clamp_i32
	.cfi_endproc

	.globl	split_i32
	.p2align	2
	.type	split_i32,@function
split_i32:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB11_8
	cmp	w3, #7
	mov	w8, w3
	b.hi	.LBB11_3
	mov	x9, xzr
	b	.LBB11_6
.LBB11_3:
	and	x9, x8, #0x7ffffff8
	add	x10, x1, #16
	add	x11, x0, #16
	add	x12, x2, #32
	and	x13, x8, #0x7ffffff8
.LBB11_4:
	sub	x14, x12, #32
	ld2	{ v2.4s, v3.4s }, [x12]
	subs	x13, x13, #8
	add	x12, x12, #64
	ld2	{ v0.4s, v1.4s }, [x14]
	stp	q0, q2, [x11, #-16]
	add	x11, x11, #32
	stp	q1, q3, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB11_4
	cmp	x9, x8
	b.eq	.LBB11_8
.LBB11_6:
	lsl	x10, x9, #2
	add	x11, x2, x9, lsl #3
	sub	x8, x8, x9
	add	x9, x1, x10
	add	x10, x0, x10
	add	x11, x11, #4
.LBB11_7:
	ldp	w12, w13, [x11, #-4]
	subs	x8, x8, #1
	add	x11, x11, #8
	str	w12, [x10], #4
	str	w13, [x9], #4
	b.ne	.LBB11_7
.LBB11_8:
	ret
.Lfunc_end11:
	.size	split_i32, .Lfunc_end11-split_i32
	.cfi_endproc

	.globl	axpy_u64
	.p2align	2
	.type	axpy_u64,@function
axpy_u64:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB12_8
	cmp	w3, #1
	mov	w8, w3
	b.ne	.LBB12_3
	mov	x9, xzr
	b	.LBB12_6
.LBB12_3:
	and	x9, x8, #0x7ffffffe
	add	x10, x0, #8
	add	x11, x1, #8
	and	x12, x8, #0x7ffffffe
.LBB12_4:
	ldp	x13, x14, [x11, #-8]
	subs	x12, x12, #2
	ldp	x15, x16, [x10, #-8]
	add	x11, x11, #16
	madd	x13, x13, x2, x15
	madd	x14, x14, x2, x16
	stp	x13, x14, [x10, #-8]
	add	x10, x10, #16
	b.ne	.LBB12_4
	cmp	x9, x8
	b.eq	.LBB12_8
.LBB12_6:
	lsl	x10, x9, #3
	sub	x8, x8, x9
	add	x9, x0, x10
	add	x10, x1, x10
.LBB12_7:
	ldr	x11, [x10], #8
	ldr	x12, [x9]
	subs	x8, x8, #1
	madd	x11, x11, x2, x12
	str	x11, [x9], #8
	b.ne	.LBB12_7
.LBB12_8:
	ret
.Lfunc_end12:
	.size	axpy_u64, .Lfunc_end12-axpy_u64
	.cfi_endproc

	.globl	sum_u64
	.p2align	2
	.type	sum_u64,@function
sum_u64:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB13_3
	cmp	w1, #3
	mov	w9, w1
	b.hi	.LBB13_4
	mov	x10, xzr
	mov	x8, xzr
	b	.LBB13_7
.LBB13_3:
	mov	x8, xzr
	mov	x0, x8
	ret
.LBB13_4:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x10, x9, #0x7ffffffc
	add	x8, x0, #16
	and	x11, x9, #0x7ffffffc
.LBB13_5:
	ldp	q2, q3, [x8, #-16]
	subs	x11, x11, #4
	add	x8, x8, #32
	add	v0.2d, v2.2d, v0.2d
	add	v1.2d, v3.2d, v1.2d
	b.ne	.LBB13_5
	add	v0.2d, v1.2d, v0.2d
	cmp	x10, x9
	addp	d0, v0.2d
	fmov	x8, d0
	b.eq	.LBB13_9
.LBB13_7:
	add	x11, x0, x10, lsl #3
	sub	x9, x9, x10
.LBB13_8:
	ldr	x10, [x11], #8
	subs	x9, x9, #1
	add	x8, x10, x8
	b.ne	.LBB13_8
.LBB13_9:
	mov	x0, x8
	ret
.Lfunc_end13:
	.size	sum_u64, .Lfunc_end13-sum_u64
	.cfi_endproc

	.globl	clamp_u64
	.p2align	2
	.type	clamp_u64,@function
clamp_u64:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB14_8
	cmp	w2, #3
	mov	w8, w2
	b.hi	.LBB14_3
	mov	x9, xzr
	b	.LBB14_6
.LBB14_3:
	dup	v0.2d, x1
	and	x9, x8, #0x7ffffffc
	add	x10, x0, #16
	and	x11, x8, #0x7ffffffc
.LBB14_4:
	ldp	q1, q2, [x10, #-16]
	subs	x11, x11, #4
	cmhi	v3.2d, v1.2d, v0.2d
	cmhi	v4.2d, v2.2d, v0.2d
	bif	v1.16b, v0.16b, v3.16b
	bif	v2.16b, v0.16b, v4.16b
	stp	q1, q2, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB14_4
	cmp	x9, x8
	b.eq	.LBB14_8
.LBB14_6:
	add	x10, x0, x9, lsl #3
	sub	x8, x8, x9
.LBB14_7:
	ldr	x9, [x10]
	cmp	x9, x1
	csel	x9, x9, x1, hi
	subs	x8, x8, #1
	str	x9, [x10], #8
	b.ne	.LBB14_7
.LBB14_8:
	ret
.Lfunc_end14:
	.size	clamp_u64, .Lfunc_end14-clamp_u64
	.cfi_endproc

	.globl	split_u64
	.p2align	2
	.type	split_u64,@function
split_u64:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB15_8
	cmp	w3, #3
	mov	w8, w3
	b.hi	.LBB15_3
	mov	x9, xzr
	b	.LBB15_6
.LBB15_3:
	and	x9, x8, #0x7ffffffc
	add	x10, x1, #16
	add	x11, x0, #16
	add	x12, x2, #32
	and	x13, x8, #0x7ffffffc
.LBB15_4:
	sub	x14, x12, #32
	ld2	{ v2.2d, v3.2d }, [x12]
	subs	x13, x13, #4
	add	x12, x12, #64
	ld2	{ v0.2d, v1.2d }, [x14]
	stp	q0, q2, [x11, #-16]
	add	x11, x11, #32
	stp	q1, q3, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB15_4
	cmp	x9, x8
	b.eq	.LBB15_8
.LBB15_6:
	lsl	x10, x9, #3
	add	x11, x2, x9, lsl #4
	sub	x8, x8, x9
	add	x9, x1, x10
	add	x10, x0, x10
	add	x11, x11, #8
.LBB15_7:
	ldp	x12, x13, [x11, #-8]
	subs	x8, x8, #1
	add	x11, x11, #16
	str	x12, [x10], #8
	str	x13, [x9], #8
	b.ne	.LBB15_7
.LBB15_8:
	ret
.Lfunc_end15:
	.size	split_u64, .Lfunc_end15-split_u64
	.cfi_endproc

	.globl	axpy_f32
	.p2align	2
	.type	axpy_f32,@function
axpy_f32:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB16_8
	cmp	w2, #7
	mov	w8, w2
	b.hi	.LBB16_3
	mov	x9, xzr
	b	.LBB16_6
.LBB16_3:
	and	x9, x8, #0x7ffffff8
	add	x10, x0, #16
	add	x11, x1, #16
	and	x12, x8, #0x7ffffff8
.LBB16_4:
	ldp	q1, q4, [x10, #-16]
	subs	x12, x12, #8
	ldp	q2, q3, [x11, #-16]
	add	x11, x11, #32
	fmla	v1.4s, v2.4s, v0.s[0]
	fmla	v4.4s, v3.4s, v0.s[0]
	stp	q1, q4, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB16_4
	cmp	x9, x8
	b.eq	.LBB16_8
.LBB16_6:
	lsl	x10, x9, #2
	sub	x8, x8, x9
	add	x9, x0, x10
	add	x10, x1, x10
.LBB16_7:
	ldr	s1, [x10], #4
	ldr	s2, [x9]
	subs	x8, x8, #1
	fmadd	s1, s1, s0, s2
	str	s1, [x9], #4
	b.ne	.LBB16_7
.LBB16_8:
	ret
.Lfunc_end16:
	.size	axpy_f32, .Lfunc_end16-axpy_f32
	.cfi_endproc

	.globl	sum_f32
	.p2align	2
	.type	sum_f32,@function
sum_f32:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB17_3
	cmp	w1, #7
	mov	w8, w1
	b.hi	.LBB17_4
	movi	d0, #0000000000000000
	mov	x9, xzr
	b	.LBB17_7
.LBB17_3:
	movi	d0, #0000000000000000
	ret
.LBB17_4:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x9, x8, #0x7ffffff8
	add	x10, x0, #16
	and	x11, x8, #0x7ffffff8
.LBB17_5:
	ldp	q2, q3, [x10, #-16]
	subs	x11, x11, #8
	add	x10, x10, #32
	fadd	v0.4s, v2.4s, v0.4s
	fadd	v1.4s, v3.4s, v1.4s
	b.ne	.LBB17_5
	fadd	v0.4s, v1.4s, v0.4s
	cmp	x9, x8
	faddp	v0.4s, v0.4s, v0.4s
	faddp	s0, v0.2s
	b.eq	.LBB17_9
.LBB17_7:
	add	x10, x0, x9, lsl #2
	sub	x8, x8, x9
.LBB17_8:
	ldr	s1, [x10], #4
	subs	x8, x8, #1
	fadd	s0, s1, s0
	b.ne	.LBB17_8
.LBB17_9:
	ret
.Lfunc_end17:
	.size	sum_f32, .Lfunc_end17-sum_f32
	.cfi_endproc

	.globl	clamp_f32
	.p2align	2
	.type	clamp_f32,@function
clamp_f32:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB18_8
	cmp	w1, #7
	mov	w8, w1
	b.hi	.LBB18_3
	mov	x9, xzr
	b	.LBB18_6
.LBB18_3:
	dup	v1.4s, v0.s[0]
	and	x9, x8, #0x7ffffff8
	add	x10, x0, #16
	and	x11, x8, #0x7ffffff8
.LBB18_4:
	ldp	q2, q3, [x10, #-16]
	subs	x11, x11, #8
	fmaxnm	v2.4s, v2.4s, v1.4s
	fmaxnm	v3.4s, v3.4s, v1.4s
	stp	q2, q3, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB18_4
	cmp	x9, x8
	b.eq	.LBB18_8
.LBB18_6:
	add	x10, x0, x9, lsl #2
	sub	x8, x8, x9
.LBB18_7:
	ldr	s1, [x10]
	subs	x8, x8, #1
	fmaxnm	s1, s1, s0
	str	s1, [x10], #4
	b.ne	.LBB18_7
.LBB18_8:
	ret
.Lfunc_end18:
	.size	clamp_f32, .Lfunc_end18-clamp_f32
	.cfi_endproc

	.globl	split_f32
	.p2align	2
	.type	split_f32,@function
split_f32:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB19_8
	cmp	w3, #7
	mov	w8, w3
	b.hi	.LBB19_3
	mov	x9, xzr
	b	.LBB19_6
.LBB19_3:
	and	x9, x8, #0x7ffffff8
	add	x10, x1, #16
	add	x11, x0, #16
	add	x12, x2, #32
	and	x13, x8, #0x7ffffff8
.LBB19_4:
	sub	x14, x12, #32
	ld2	{ v2.4s, v3.4s }, [x12]
	subs	x13, x13, #8
	add	x12, x12, #64
	ld2	{ v0.4s, v1.4s }, [x14]
	stp	q0, q2, [x11, #-16]
	add	x11, x11, #32
	stp	q1, q3, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB19_4
	cmp	x9, x8
	b.eq	.LBB19_8
.LBB19_6:
	lsl	x10, x9, #2
	add	x11, x2, x9, lsl #3
	sub	x8, x8, x9
	add	x9, x1, x10
	add	x10, x0, x10
	add	x11, x11, #4
.LBB19_7:
	ldp	s0, s1, [x11, #-4]
	subs	x8, x8, #1
	add	x11, x11, #8
	str	s0, [x10], #4
	str	s1, [x9], #4
	b.ne	.LBB19_7
.LBB19_8:
	ret
.Lfunc_end19:
	.size	split_f32, .Lfunc_end19-split_f32
	.cfi_endproc

	.globl	axpy_f64
	.p2align	2
	.type	axpy_f64,@function
axpy_f64:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB20_8
	cmp	w2, #3
	mov	w8, w2
	b.hi	.LBB20_3
	mov	x9, xzr
	b	.LBB20_6
.LBB20_3:
	and	x9, x8, #0x7ffffffc
	add	x10, x0, #16
	add	x11, x1, #16
	and	x12, x8, #0x7ffffffc
.LBB20_4:
	ldp	q1, q4, [x10, #-16]
	subs	x12, x12, #4
	ldp	q2, q3, [x11, #-16]
	add	x11, x11, #32
	fmla	v1.2d, v2.2d, v0.d[0]
	fmla	v4.2d, v3.2d, v0.d[0]
	stp	q1, q4, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB20_4
	cmp	x9, x8
	b.eq	.LBB20_8
.LBB20_6:
	lsl	x10, x9, #3
	sub	x8, x8, x9
	add	x9, x0, x10
	add	x10, x1, x10
.LBB20_7:
	ldr	d1, [x10], #8
	ldr	d2, [x9]
	subs	x8, x8, #1
	fmadd	d1, d1, d0, d2
	str	d1, [x9], #8
	b.ne	.LBB20_7
.LBB20_8:
	ret
.Lfunc_end20:
	.size	axpy_f64, .Lfunc_end20-axpy_f64
	.cfi_endproc

	.globl	sum_f64
	.p2align	2
	.type	sum_f64,@function
sum_f64:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB21_3
	cmp	w1, #3
	mov	w8, w1
	b.hi	.LBB21_4
	movi	d0, #0000000000000000
	mov	x9, xzr
	b	.LBB21_7
.LBB21_3:
	movi	d0, #0000000000000000
	ret
.LBB21_4:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x9, x8, #0x7ffffffc
	add	x10, x0, #16
	and	x11, x8, #0x7ffffffc
.LBB21_5:
	ldp	q2, q3, [x10, #-16]
	subs	x11, x11, #4
	add	x10, x10, #32
	fadd	v0.2d, v2.2d, v0.2d
	fadd	v1.2d, v3.2d, v1.2d
	b.ne	.LBB21_5
	fadd	v0.2d, v1.2d, v0.2d
	cmp	x9, x8
	faddp	d0, v0.2d
	b.eq	.LBB21_9
.LBB21_7:
	add	x10, x0, x9, lsl #3
	sub	x8, x8, x9
.LBB21_8:
	ldr	d1, [x10], #8
	subs	x8, x8, #1
	fadd	d0, d1, d0
	b.ne	.LBB21_8
.LBB21_9:
	ret
.Lfunc_end21:
	.size	sum_f64, .Lfunc_end21-sum_f64
	.cfi_endproc

	.globl	clamp_f64
	.p2align	2
	.type	clamp_f64,@function
clamp_f64:
	.cfi_startproc
	cmp	w1, #1
	b.lt	.LBB22_8
	cmp	w1, #3
	mov	w8, w1
	b.hi	.LBB22_3
	mov	x9, xzr
	b	.LBB22_6
.LBB22_3:
	dup	v1.2d, v0.d[0]
	and	x9, x8, #0x7ffffffc
	add	x10, x0, #16
	and	x11, x8, #0x7ffffffc
.LBB22_4:
	ldp	q2, q3, [x10, #-16]
	subs	x11, x11, #4
	fmaxnm	v2.2d, v2.2d, v1.2d
	fmaxnm	v3.2d, v3.2d, v1.2d
	stp	q2, q3, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB22_4
	cmp	x9, x8
	b.eq	.LBB22_8
.LBB22_6:
	add	x10, x0, x9, lsl #3
	sub	x8, x8, x9
.LBB22_7:
	ldr	d1, [x10]
	subs	x8, x8, #1
	fmaxnm	d1, d1, d0
	str	d1, [x10], #8
	b.ne	.LBB22_7
.LBB22_8:
	ret
.Lfunc_end22:
	.size	clamp_f64, .Lfunc_end22-clamp_f64
	.cfi_endproc

	.globl	split_f64
	.p2align	2
	.type	split_f64,@function
split_f64:
	.cfi_startproc
	cmp	w3, #1
	b.lt	.LBB23_8
	cmp	w3, #3
	mov	w8, w3
	b.hi	.LBB23_3
	mov	x9, xzr
	b	.LBB23_6
.LBB23_3:
	and	x9, x8, #0x7ffffffc
	add	x10, x1, #16
	add	x11, x0, #16
	add	x12, x2, #32
	and	x13, x8, #0x7ffffffc
.LBB23_4:
	sub	x14, x12, #32
	ld2	{ v2.2d, v3.2d }, [x12]
	subs	x13, x13, #4
	add	x12, x12, #64
	ld2	{ v0.2d, v1.2d }, [x14]
	stp	q0, q2, [x11, #-16]
	add	x11, x11, #32
	stp	q1, q3, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB23_4
	cmp	x9, x8
	b.eq	.LBB23_8
.LBB23_6:
	lsl	x10, x9, #3
	add	x11, x2, x9, lsl #4
	sub	x8, x8, x9
	add	x9, x1, x10
	add	x10, x0, x10
	add	x11, x11, #8
.LBB23_7:
	ldp	d0, d1, [x11, #-8]
	subs	x8, x8, #1
	add	x11, x11, #16
	str	d0, [x10], #8
	str	d1, [x9], #8
	b.ne	.LBB23_7
.LBB23_8:
	ret
.Lfunc_end23:
	.size	split_f64, .Lfunc_end23-split_f64
	.cfi_endproc

	.globl	grey
	.p2align	2
	.type	grey,@function
grey:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB24_14
	cmp	w2, #7
	mov	w8, w2
	b.hi	.LBB24_3
	mov	x9, xzr
	b	.LBB24_12
.LBB24_3:
	cmp	w2, #16
	b.hs	.LBB24_8
	mov	x9, xzr
.LBB24_5:
	movi	v0.8b, #77
	movi	v1.8b, #150
	add	x12, x9, x9, lsl #1
	movi	v2.8b, #29
	mov	x11, x9
	and	x9, x8, #0x7ffffff8
	sub	x10, x11, x9
	add	x11, x0, x11
	add	x12, x1, x12
.LBB24_6:
	ld3	{ v3.8b, v4.8b, v5.8b }, [x12], #24
	adds	x10, x10, #8
	umull	v6.8h, v4.8b, v1.8b
	umlal	v6.8h, v3.8b, v0.8b
	umull	v3.8h, v5.8b, v2.8b
	addhn	v3.8b, v6.8h, v3.8h
	str	d3, [x11], #8
	b.ne	.LBB24_6
	cmp	x9, x8
	b.ne	.LBB24_12
	b	.LBB24_14
.LBB24_8:
	movi	v0.8b, #77
	movi	v1.16b, #77
	and	x9, x8, #0x7ffffff0
	movi	v2.8b, #150
	movi	v3.16b, #150
	mov	x10, x1
	movi	v4.16b, #29
	movi	v5.8b, #29
	mov	x11, x0
	and	x12, x8, #0x7ffffff0
.LBB24_9:
	ld3	{ v16.16b, v17.16b, v18.16b }, [x10], #48
	subs	x12, x12, #16
	umull	v6.8h, v17.8b, v2.8b
	umull2	v7.8h, v17.16b, v3.16b
	umull	v19.8h, v18.8b, v5.8b
	umlal	v6.8h, v16.8b, v0.8b
	umlal2	v7.8h, v16.16b, v1.16b
	umull2	v16.8h, v18.16b, v4.16b
	addhn	v6.8b, v6.8h, v19.8h
	addhn2	v6.16b, v7.8h, v16.8h
	str	q6, [x11], #16
	b.ne	.LBB24_9
	cmp	x9, x8
	b.eq	.LBB24_14
	tbnz	w8, #3, .LBB24_5
.LBB24_12:
	add	x10, x9, x9, lsl #1
	sub	x8, x8, x9
	add	x9, x0, x9
	mov	w11, #77
	mov	w12, #150
	mov	w13, #29
	add	x10, x10, x1
	add	x10, x10, #2
.LBB24_13:
	ldurb	w14, [x10, #-2]
	ldurb	w15, [x10, #-1]
	subs	x8, x8, #1
	ldrb	w16, [x10], #3
	mul	w14, w14, w11
	madd	w14, w15, w12, w14
	madd	w14, w16, w13, w14
	lsr	w14, w14, #8
	strb	w14, [x9], #1
	b.ne	.LBB24_13
.LBB24_14:
	ret
.Lfunc_end24:
	.size	grey, .Lfunc_end24-grey
	.cfi_endproc

	.globl	convert
	.p2align	2
	.type	convert,@function
convert:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB25_8
	cmp	w2, #7
	mov	w8, w2
	b.hi	.LBB25_3
	mov	x9, xzr
	b	.LBB25_6
.LBB25_3:
	movi	v0.4s, #62, lsl #24
	and	x9, x8, #0x7ffffff8
	add	x10, x0, #16
	add	x11, x1, #16
	and	x12, x8, #0x7ffffff8
.LBB25_4:
	ldp	q1, q2, [x11, #-16]
	subs	x12, x12, #8
	add	x11, x11, #32
	scvtf	v1.4s, v1.4s
	scvtf	v2.4s, v2.4s
	fmul	v1.4s, v1.4s, v0.4s
	fmul	v2.4s, v2.4s, v0.4s
	stp	q1, q2, [x10, #-16]
	add	x10, x10, #32
	b.ne	.LBB25_4
	cmp	x9, x8
	b.eq	.LBB25_8
.LBB25_6:
	lsl	x10, x9, #2
	fmov	s0, #0.12500000
	sub	x8, x8, x9
	add	x9, x0, x10
	add	x10, x1, x10
.LBB25_7:
	ldr	s1, [x10], #4
	subs	x8, x8, #1
	scvtf	s1, s1
	fmul	s1, s1, s0
	str	s1, [x9], #4
	b.ne	.LBB25_7
.LBB25_8:
	ret
.Lfunc_end25:
	.size	convert, .Lfunc_end25-convert
	.cfi_endproc

	.globl	dot
	.p2align	2
	.type	dot,@function
dot:
	.cfi_startproc
	cmp	w2, #1
	b.lt	.LBB26_3
	cmp	w2, #7
	mov	w9, w2
	b.hi	.LBB26_4
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB26_13
.LBB26_3:
	mov	w8, wzr
	mov	w0, w8
	ret
.LBB26_4:
	cmp	w2, #32
	b.hs	.LBB26_6
	mov	x10, xzr
	mov	w8, wzr
	b	.LBB26_10
.LBB26_6:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	and	x11, x9, #0x18
	movi	v3.2d, #0000000000000000
	movi	v2.2d, #0000000000000000
	and	x10, x9, #0x7fffffe0
	movi	v4.2d, #0000000000000000
	movi	v5.2d, #0000000000000000
	add	x8, x1, #16
	movi	v6.2d, #0000000000000000
	movi	v7.2d, #0000000000000000
	add	x12, x0, #16
	and	x13, x9, #0x7fffffe0
.LBB26_7:
	ldp	q16, q19, [x8, #-16]
	subs	x13, x13, #32
	ldp	q17, q18, [x12, #-16]
	add	x8, x8, #32
	add	x12, x12, #32
	smull2	v20.8h, v16.16b, v17.16b
	smull	v16.8h, v16.8b, v17.8b
	smull2	v17.8h, v19.16b, v18.16b
	smull	v18.8h, v19.8b, v18.8b
	saddw2	v4.4s, v4.4s, v20.8h
	saddw	v2.4s, v2.4s, v20.4h
	saddw2	v3.4s, v3.4s, v16.8h
	saddw	v1.4s, v1.4s, v16.4h
	saddw2	v7.4s, v7.4s, v17.8h
	saddw	v6.4s, v6.4s, v17.4h
	saddw2	v0.4s, v0.4s, v18.8h
	saddw	v5.4s, v5.4s, v18.4h
	b.ne	.LBB26_7
	add	v0.4s, v0.4s, v3.4s
	add	v3.4s, v7.4s, v4.4s
	cmp	x10, x9
	add	v1.4s, v5.4s, v1.4s
	add	v2.4s, v6.4s, v2.4s
	add	v0.4s, v0.4s, v3.4s
	add	v1.4s, v1.4s, v2.4s
	add	v0.4s, v1.4s, v0.4s
	addv	s0, v0.4s
	fmov	w8, s0
	b.eq	.LBB26_15
	cbz	x11, .LBB26_13
.LBB26_10:
	movi	v0.2d, #0000000000000000
	movi	v1.2d, #0000000000000000
	mov	x12, x10
	and	x10, x9, #0x7ffffff8
	add	x11, x1, x12
	mov	v0.s[0], w8
	sub	x8, x12, x10
	add	x12, x0, x12
.LBB26_11:
	ldr	d2, [x12], #8
	adds	x8, x8, #8
	ldr	d3, [x11], #8
	smull	v2.8h, v3.8b, v2.8b
	saddw2	v1.4s, v1.4s, v2.8h
	saddw	v0.4s, v0.4s, v2.4h
	b.ne	.LBB26_11
	add	v0.4s, v0.4s, v1.4s
	cmp	x10, x9
	addv	s0, v0.4s
	fmov	w8, s0
	b.eq	.LBB26_15
.LBB26_13:
	sub	x9, x9, x10
	add	x11, x1, x10
	add	x10, x0, x10
.LBB26_14:
	ldrsb	w12, [x10], #1
	subs	x9, x9, #1
	ldrsb	w13, [x11], #1
	madd	w8, w13, w12, w8
	b.ne	.LBB26_14
.LBB26_15:
	mov	w0, w8
	ret
.Lfunc_end26:
	.size	dot, .Lfunc_end26-dot
	.cfi_endproc

	.globl	mixed
	.p2align	2
	.type	mixed,@function
mixed:
	.cfi_startproc
	ucvtf	d2, w1
	fcvt	d3, s0
	scvtf	d4, x0
	fcvtzs	x8, s0
	frintm	d0, d1
	fsqrt	d2, d2
	fmadd	d3, d3, d1, d4
	scvtf	d1, x8
	fadd	d0, d0, d1
	fdiv	d2, d3, d2
	fadd	d0, d0, d2
	ret
.Lfunc_end27:
	.size	mixed, .Lfunc_end27-mixed
	.cfi_endproc

	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI28_0:
	.xword	0x5555555555555555
	.xword	0x3ffd555555555555
	.text
	.globl	extended
	.p2align	2
	.type	extended,@function
extended:
	.cfi_startproc
	sub	sp, sp, #48
	.cfi_def_cfa_offset 48
	stp	x29, x30, [sp, #32]
	add	x29, sp, #32
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	stp	q1, q0, [sp]
	bl	__lttf2
	cmp	w0, #0
	b.pl	.LBB28_2
	ldr	q0, [sp]
	b	.LBB28_3
.LBB28_2:
	adrp	x8, .LCPI28_0
	ldr	q0, [x8, :lo12:.LCPI28_0]
.LBB28_3:
	ldr	q1, [sp, #16]
	.cfi_def_cfa wsp, 48
	ldp	x29, x30, [sp, #32]
	add	sp, sp, #48
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	.cfi_restore w29
	b	__multf3
.Lfunc_end28:
	.size	extended, .Lfunc_end28-extended
	.cfi_endproc

	.globl	zero
	.p2align	2
	.type	zero,@function
zero:
	.cfi_startproc
	movi	d0, #0000000000000000
	ret
.Lfunc_end29:
	.size	zero, .Lfunc_end29-zero
	.cfi_endproc

	.globl	bits
	.p2align	2
	.type	bits,@function
bits:
	.cfi_startproc
	fmov	d0, x0
	ror	x9, x0, #57
	rbit	w10, w1
	clz	x8, x0
	rev	x11, x0
	ubfx	w13, w1, #3, #9
	add	x9, x9, x11
	clz	w10, w10
	cnt	v0.8b, v0.8b
	add	x9, x9, x13
	addv	b0, v0.8b
	fmov	w12, s0
	add	w8, w12, w8
	add	w8, w8, w10
	add	x0, x9, x8
	ret
.Lfunc_end30:
	.size	bits, .Lfunc_end30-bits
	.cfi_endproc

	.globl	constants
	.p2align	2
	.type	constants,@function
constants:
	.cfi_startproc
	mov	x8, #57072
	and	x9, x0, #0xff00ff00ff00ff
	movk	x8, #39612, lsl #16
	movk	x8, #22136, lsl #32
	movk	x8, #4660, lsl #48
	eor	x0, x9, x8
	ret
.Lfunc_end31:
	.size	constants, .Lfunc_end31-constants
	.cfi_endproc

	.globl	wide
	.p2align	2
	.type	wide,@function
wide:
	.cfi_startproc
	lsl	x8, x3, #1
	mul	x9, x1, x0
	mvn	w10, w0
	lsr	x12, x2, x0
	lsr	x13, x3, x0
	umulh	x11, x1, x0
	lsl	x8, x8, x10
	and	x10, x0, #0x7f
	tst	x10, #0x40
	orr	x8, x8, x12
	csel	x10, xzr, x13, ne
	csel	x8, x13, x8, ne
	adds	x0, x9, x8
	adc	x1, x11, x10
	ret
.Lfunc_end32:
	.size	wide, .Lfunc_end32-wide
	.cfi_endproc

	.globl	atomics
	.p2align	2
	.type	atomics,@function
atomics:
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
	mov	x20, x0
	mov	x19, x1
	mov	w0, w2
	mov	w1, #5
	mov	x2, x20
	bl	__aarch64_cas4_acq_rel
	dmb	ish
	stlr	w0, [x20]
	mov	w0, #4
	mov	x1, x19
	bl	__aarch64_ldset1_acq_rel
	mov	w19, w0
	mov	w0, #1
	mov	x1, x20
	bl	__aarch64_swp4_relax
	add	w0, w0, w19
	.cfi_def_cfa wsp, 32
	ldp	x20, x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end33:
	.size	atomics, .Lfunc_end33-atomics
	.cfi_endproc

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
