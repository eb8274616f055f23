	.aeabi_subsection	aeabi_feature_and_bits, optional, uleb128
	.aeabi_attribute	0, 1	// Tag_Feature_BTI
	.aeabi_attribute	1, 1	// Tag_Feature_PAC
	.aeabi_attribute	2, 1	// Tag_Feature_GCS
	.section	.note.gnu.property,"a",@note
	.p2align	3, 0x0
	.word	4
	.word	16
	.word	5
	.asciz	"GNU"
	.word	3221225472
	.word	4
	.word	7
	.word	0
.Lsec_end0:
	.text
	.file	"entries.ll"
	.globl	entry
	.p2align	2
	.type	entry,@function
entry:
.Lfunc_begin0:
	.cfi_startproc
	hint	#34
.Lpatch0:
	nop
	nop
	ret
.Lfunc_end0:
	.size	entry, .Lfunc_end0-entry
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,entry
	.p2align	3, 0x0
	.xword	.Lpatch0

	.text
	.globl	none
	.p2align	2
	.type	none,@function
none:
.Lfunc_begin1:
	.cfi_startproc
	hint	#34
	ret
.Lfunc_end1:
	.size	none, .Lfunc_end1-none
	.cfi_endproc

	.globl	prefix_only
	.p2align	2
	.type	prefix_only,@function
.Ltmp0:
	nop
	nop
prefix_only:
	.cfi_startproc
	hint	#34
	ret
.Lfunc_end2:
	.size	prefix_only, .Lfunc_end2-prefix_only
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,prefix_only
	.p2align	3, 0x0
	.xword	.Ltmp0

	.text
	.globl	both
	.p2align	5
	.type	both,@function
.Ltmp1:
	nop
	nop
	nop
both:
.Lfunc_begin2:
	.cfi_startproc
	hint	#34
	nop
	ret
.Lfunc_end3:
	.size	both, .Lfunc_end3-both
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,both
	.p2align	3, 0x0
	.xword	.Ltmp1

	.text
	.globl	after_bti
	.p2align	2
	.type	after_bti,@function
after_bti:
.Lfunc_begin3:
	.cfi_startproc
	hint	#34
.Lpatch1:
	nop
	nop
	ret
.Lfunc_end4:
	.size	after_bti, .Lfunc_end4-after_bti
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,after_bti
	.p2align	3, 0x0
	.xword	.Lpatch1

	.text
	.globl	around_bti
	.p2align	2
	.type	around_bti,@function
.Ltmp2:
	nop
around_bti:
.Lfunc_begin4:
	.cfi_startproc
	hint	#34
	nop
	ret
.Lfunc_end5:
	.size	around_bti, .Lfunc_end5-around_bti
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,around_bti
	.p2align	3, 0x0
	.xword	.Ltmp2

	.text
	.p2align	2
	.type	no_bti,@function
no_bti:
.Lfunc_begin5:
	.cfi_startproc
	nop
	ret
.Lfunc_end6:
	.size	no_bti, .Lfunc_end6-no_bti
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,no_bti
	.p2align	3, 0x0
	.xword	.Lfunc_begin5

	.section	.text.shared,"axG",@progbits,shared,comdat
	.weak	shared
	.p2align	2
	.type	shared,@function
shared:
.Lfunc_begin6:
	.cfi_startproc
	hint	#34
.Lpatch2:
	nop
	ret
.Lfunc_end7:
	.size	shared, .Lfunc_end7-shared
	.cfi_endproc
	.section	__patchable_function_entries,"awoG",@progbits,shared,shared,comdat
	.p2align	3, 0x0
	.xword	.Lpatch2

	.text
	.globl	own_list
	.p2align	2
	.type	own_list,@function
own_list:
.Lfunc_begin7:
	.cfi_startproc
	hint	#34
.Lpatch3:
	nop
	ret
.Lfunc_end8:
	.size	own_list, .Lfunc_end8-own_list
	.cfi_endproc
	.section	hooks,"awo",@progbits,own_list
	.p2align	3, 0x0
	.xword	.Lpatch3

	.text
	.globl	with_data
	.p2align	2
	.type	with_data,@function
	.word	7
	.word	3735928559
.Ltmp3:
	nop
with_data:
	.cfi_startproc
	hint	#34
	ret
.Lfunc_end9:
	.size	with_data, .Lfunc_end9-with_data
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,with_data
	.p2align	3, 0x0
	.xword	.Ltmp3

	.text
	.globl	signed
	.p2align	2
	.type	signed,@function
signed:
.Lfunc_begin8:
	.cfi_startproc
	hint	#34
.Lpatch4:
	nop
	.cfi_b_key_frame
	hint	#27
	.cfi_negate_ra_state
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	blr	x0
	ldr	x30, [sp], #16
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	hint	#31
	.cfi_negate_ra_state
	ret
.Lfunc_end10:
	.size	signed, .Lfunc_end10-signed
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,signed
	.p2align	3, 0x0
	.xword	.Lpatch4

	.text
	.globl	signed_with_pc
	.p2align	2
	.type	signed_with_pc,@function
signed_with_pc:
	.cfi_startproc
	hint	#34
	hint	#39
	.cfi_negate_ra_state_with_pc
.Ltmp4:
	hint	#25
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	blr	x0
	ldr	x30, [sp], #16
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	adrp	x16, .Ltmp4
	add	x16, x16, :lo12:.Ltmp4
	hint	#39
	.cfi_negate_ra_state_with_pc
	hint	#29
	ret
.Lfunc_end11:
	.size	signed_with_pc, .Lfunc_end11-signed_with_pc
	.cfi_endproc

	.globl	checked
	.p2align	2
	.type	checked,@function
	.word	3735928559
checked:
	.cfi_startproc
	hint	#25
	.cfi_negate_ra_state
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	ldur	w16, [x0, #-4]
	movk	w17, #24910
	movk	w17, #188, lsl #16
	cmp	w16, w17
	b.eq	.Ltmp5
	brk	#0x8220
.Ltmp5:
	blr	x0
.Lfunc_end12:
	.size	checked, .Lfunc_end12-checked
	.cfi_endproc

	.globl	checked_through_x16
	.p2align	2
	.type	checked_through_x16,@function
	.word	3735928559
.Ltmp6:
	nop
	nop
checked_through_x16:
	.cfi_startproc
	hint	#34
	mov	x16, x0
	ldur	w9, [x16, #-12]
	movk	w17, #0
	movk	w17, #1, lsl #16
	cmp	w9, w17
	b.eq	.Ltmp7
	brk	#0x8230
.Ltmp7:
	br	x16
.Lfunc_end13:
	.size	checked_through_x16, .Lfunc_end13-checked_through_x16
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,checked_through_x16
	.p2align	3, 0x0
	.xword	.Ltmp6

	.section	".note.GNU-stack","",@progbits
