	.file	"xray.ll"
	.text
	.globl	exits
	.p2align	2
	.type	exits,@function
exits:
.Lfunc_begin0:
	.cfi_startproc
	.p2align	2
.Lxray_sled_0:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp0:
	cbz	w0, .LBB0_2
	.p2align	2
.Lxray_sled_1:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp1:
	b	visit
.LBB0_2:
	mov	w0, #1
	.p2align	2
.Lxray_sled_2:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp2:
	ret
.Lfunc_end0:
	.size	exits, .Lfunc_end0-exits
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,exits
.Lxray_sleds_start0:
.Ltmp3:
	.xword	.Lxray_sled_0-.Ltmp3
	.xword	.Lfunc_begin0-(.Ltmp3+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp4:
	.xword	.Lxray_sled_1-.Ltmp4
	.xword	.Lfunc_begin0-(.Ltmp4+8)
	.byte	0x02
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp5:
	.xword	.Lxray_sled_2-.Ltmp5
	.xword	.Lfunc_begin0-(.Ltmp5+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end0:
	.section	xray_fn_idx,"ao",@progbits,exits
	.p2align	3, 0x0
.Lxray_fn_idx0:
	.xword	.Lxray_sleds_start0-.Lxray_fn_idx0
	.xword	3
	.text
	.section	.text.shared,"axG",@progbits,shared,comdat
	.weak	shared
	.p2align	2
	.type	shared,@function
shared:
.Lfunc_begin1:
	.cfi_startproc
	.p2align	2
.Lxray_sled_3:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp6:
	.p2align	2
.Lxray_sled_4:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp7:
	ret
.Lfunc_end1:
	.size	shared, .Lfunc_end1-shared
	.cfi_endproc

	.section	xray_instr_map,"aoG",@progbits,shared,shared,comdat
.Lxray_sleds_start1:
.Ltmp8:
	.xword	.Lxray_sled_3-.Ltmp8
	.xword	.Lfunc_begin1-(.Ltmp8+8)
	.byte	0x03
	.byte	0x00
	.byte	0x02
	.zero	13
.Ltmp9:
	.xword	.Lxray_sled_4-.Ltmp9
	.xword	.Lfunc_begin1-(.Ltmp9+8)
	.byte	0x01
	.byte	0x00
	.byte	0x02
	.zero	13
.Lxray_sleds_end1:
	.section	xray_fn_idx,"aoG",@progbits,shared,shared,comdat
	.p2align	3, 0x0
.Lxray_fn_idx1:
	.xword	.Lxray_sleds_start1-.Lxray_fn_idx1
	.xword	2
	.section	.text.shared,"axG",@progbits,shared,comdat
	.section	traced,"ax",@progbits
	.globl	events
	.p2align	2
	.type	events,@function
events:
.Lfunc_begin2:
	.cfi_startproc
	.p2align	2
.Lxray_sled_5:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp10:
.Lxray_sled_6:
	b	#24
	stp	x0, x1, [sp, #-16]!
	mov	x0, x1
	mov	x1, x2
	bl	__xray_CustomEvent
	ldp	x0, x1, [sp], #16
.Lxray_sled_7:
	b	#36
	stp	x0, x1, [sp, #-32]!
	str	x2, [sp, #16]
	mov	x0, x0
	mov	x1, x1
	mov	x2, x2
	bl	__xray_TypedEvent
	ldr	x2, [sp, #16]
	ldp	x0, x1, [sp], #32
.Lxray_sled_8:
	b	#36
	stp	x0, x1, [sp, #-32]!
	str	x2, [sp, #16]
	mov	x0, x2
	mov	x1, x1
	mov	x2, x0
	bl	__xray_TypedEvent
	ldr	x2, [sp, #16]
	ldp	x0, x1, [sp], #32
	.p2align	2
.Lxray_sled_9:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp11:
	ret
.Lfunc_end2:
	.size	events, .Lfunc_end2-events
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,events
.Lxray_sleds_start2:
.Ltmp12:
	.xword	.Lxray_sled_5-.Ltmp12
	.xword	.Lfunc_begin2-(.Ltmp12+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp13:
	.xword	.Lxray_sled_6-.Ltmp13
	.xword	.Lfunc_begin2-(.Ltmp13+8)
	.byte	0x04
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp14:
	.xword	.Lxray_sled_7-.Ltmp14
	.xword	.Lfunc_begin2-(.Ltmp14+8)
	.byte	0x05
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp15:
	.xword	.Lxray_sled_8-.Ltmp15
	.xword	.Lfunc_begin2-(.Ltmp15+8)
	.byte	0x05
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp16:
	.xword	.Lxray_sled_9-.Ltmp16
	.xword	.Lfunc_begin2-(.Ltmp16+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end2:
	.section	xray_fn_idx,"ao",@progbits,events
	.p2align	3, 0x0
.Lxray_fn_idx2:
	.xword	.Lxray_sleds_start2-.Lxray_fn_idx2
	.xword	5
	.section	traced,"ax",@progbits
	.text
	.p2align	2
	.type	only_exit,@function
only_exit:
.Lfunc_begin3:
	.cfi_startproc
	.p2align	2
.Lxray_sled_10:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp17:
	ret
.Lfunc_end3:
	.size	only_exit, .Lfunc_end3-only_exit
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,only_exit
.Lxray_sleds_start3:
.Ltmp18:
	.xword	.Lxray_sled_10-.Ltmp18
	.xword	.Lfunc_begin3-(.Ltmp18+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end3:
	.section	xray_fn_idx,"ao",@progbits,only_exit
	.p2align	3, 0x0
.Lxray_fn_idx3:
	.xword	.Lxray_sleds_start3-.Lxray_fn_idx3
	.xword	1
	.text
	.globl	landing_pad
	.p2align	2
	.type	landing_pad,@function
landing_pad:
.Lfunc_begin4:
	.cfi_startproc
	hint	#34
	.p2align	2
.Lxray_sled_11:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp19:
	.p2align	2
.Lxray_sled_12:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp20:
	ret
.Lfunc_end4:
	.size	landing_pad, .Lfunc_end4-landing_pad
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,landing_pad
.Lxray_sleds_start4:
.Ltmp21:
	.xword	.Lxray_sled_11-.Ltmp21
	.xword	.Lfunc_begin4-(.Ltmp21+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp22:
	.xword	.Lxray_sled_12-.Ltmp22
	.xword	.Lfunc_begin4-(.Ltmp22+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end4:
	.section	xray_fn_idx,"ao",@progbits,landing_pad
	.p2align	3, 0x0
.Lxray_fn_idx4:
	.xword	.Lxray_sleds_start4-.Lxray_fn_idx4
	.xword	2
	.text
	.globl	never
	.p2align	2
	.type	never,@function
never:
.Lfunc_begin5:
	.cfi_startproc
	ret
.Lfunc_end5:
	.size	never, .Lfunc_end5-never
	.cfi_endproc

	.globl	sleds_in_a_switch
	.p2align	2
	.type	sleds_in_a_switch,@function
sleds_in_a_switch:
.Lfunc_begin6:
	.cfi_startproc
	.p2align	2
.Lxray_sled_13:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp23:
	cmp	w0, #1
	b.gt	.LBB6_4
	cbz	w0, .LBB6_8
	cmp	w0, #1
	b.ne	.LBB6_7
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
.Ltmp24:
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
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	ldp	x29, x30, [sp], #16
	.p2align	2
.Lxray_sled_14:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp25:
	ret
.LBB6_4:
	cmp	w0, #2
	b.eq	.LBB6_9
	cmp	w0, #3
	b.ne	.LBB6_7
	mov	w8, #3
	str	w8, [x1]
.LBB6_7:
	.p2align	2
.Lxray_sled_15:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp26:
	ret
.LBB6_8:
	mov	w8, #1
.Lxray_sled_16:
	b	#24
	stp	x0, x1, [sp, #-16]!
	mov	x0, x1
	mov	x1, x8
	bl	__xray_CustomEvent
	ldp	x0, x1, [sp], #16
	.p2align	2
.Lxray_sled_17:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp27:
	ret
.LBB6_9:
	mov	w8, #2
	str	w8, [x1]
	.p2align	2
.Lxray_sled_18:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
.Ltmp28:
	ret
.Lfunc_end6:
	.size	sleds_in_a_switch, .Lfunc_end6-sleds_in_a_switch
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,sleds_in_a_switch
.Lxray_sleds_start5:
.Ltmp29:
	.xword	.Lxray_sled_13-.Ltmp29
	.xword	.Lfunc_begin6-(.Ltmp29+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp30:
	.xword	.Lxray_sled_14-.Ltmp30
	.xword	.Lfunc_begin6-(.Ltmp30+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp31:
	.xword	.Lxray_sled_15-.Ltmp31
	.xword	.Lfunc_begin6-(.Ltmp31+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp32:
	.xword	.Lxray_sled_16-.Ltmp32
	.xword	.Lfunc_begin6-(.Ltmp32+8)
	.byte	0x04
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp33:
	.xword	.Lxray_sled_17-.Ltmp33
	.xword	.Lfunc_begin6-(.Ltmp33+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp34:
	.xword	.Lxray_sled_18-.Ltmp34
	.xword	.Lfunc_begin6-(.Ltmp34+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end5:
	.section	xray_fn_idx,"ao",@progbits,sleds_in_a_switch
	.p2align	3, 0x0
.Lxray_fn_idx5:
	.xword	.Lxray_sleds_start5-.Lxray_fn_idx5
	.xword	6
	.text
	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.hword	0
	.word	1
	.word	0
	.word	1
	.xword	sleds_in_a_switch
	.xword	16
	.xword	1
	.xword	1
	.word	.Ltmp24-sleds_in_a_switch
	.hword	0
	.hword	0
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

	.section	".note.GNU-stack","",@progbits
