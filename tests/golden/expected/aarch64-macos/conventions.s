	.build_version macos, 13, 0	sdk_version 14, 2
	.section	__TEXT,__text,regular,pure_instructions
	.p2align	2
ltmp0:
	.long	9
	.alt_entry	_resolver
_resolver:
	.cfi_startproc
	adrp	x0, _elsewhere@GOTPAGE
	ldr	x0, [x0, _elsewhere@GOTPAGEOFF]
	ret
	.cfi_endproc

	.globl	_nothing
	.p2align	2
_nothing:
	.cfi_startproc
	nop
	.cfi_endproc

	.globl	_seldom
	.p2align	2
_seldom:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	bl	_chosen
	bl	_seldom
	adrp	x0, _per_thread@TLVPPAGE
	ldr	x0, [x0, _per_thread@TLVPPAGEOFF]
	ldr	x8, [x0]
	blr	x8
	mov	w8, #1
	str	x8, [x0]
	ldp	x29, x30, [sp], #16
	ret
	.cfi_endproc

	.section	__TEXT,__traced,regular,pure_instructions
	.globl	_traced
	.p2align	2
_traced:
Lfunc_begin0:
	.cfi_startproc
	.p2align	2
Lxray_sled_0:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
Ltmp0:
	.p2align	2
Lxray_sled_1:
	b	#32
	nop
	nop
	nop
	nop
	nop
	nop
	nop
Ltmp1:
	ret
	.cfi_endproc

	.section	__DATA,xray_instr_map,regular,live_support
lxray_sleds_start0:
Ltmp2:
	.quad	Lxray_sled_0-Ltmp2
	.quad	Lfunc_begin0-(Ltmp2+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.space	13
Ltmp3:
	.quad	Lxray_sled_1-Ltmp3
	.quad	Lfunc_begin0-(Ltmp3+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.space	13
Lxray_sleds_end0:
	.section	__DATA,xray_fn_idx,regular,live_support
	.p2align	3, 0x0
lxray_fn_idx0:
	.quad	lxray_sleds_start0-lxray_fn_idx0
	.quad	2
	.section	__TEXT,__traced,regular,pure_instructions
	.section	__DATA,__data
	.globl	_strong
	.p2align	2, 0x0
_strong:
	.long	1

	.globl	_weak
	.weak_definition	_weak
	.p2align	2, 0x0
_weak:
	.long	0

	.globl	_zeros
.zerofill __DATA,__common,_zeros,24,4
	.globl	_empty
.zerofill __DATA,__common,_empty,1,3
	.section	__TEXT,__const
	.globl	_shared
	.weak_def_can_be_hidden	_shared
	.p2align	2, 0x0
_shared:
	.long	2

	.section	__DATA,__data
	.globl	_written
	.weak_definition	_written
	.p2align	2, 0x0
_written:
	.long	3

	.private_extern	_tentative
	.comm	_tentative,8,3
	.section	__TEXT,__literal4,4byte_literals
	.p2align	2, 0x0
l_literal4:
	.long	4

	.section	__TEXT,__literal16,16byte_literals
	.p2align	3, 0x0
l_literal16:
	.quad	5
	.quad	6

	.section	__TEXT,__cstring,cstring_literals
l_text:
	.asciz	"ab"

	.section	__TEXT,__ustring
	.p2align	1, 0x0
l_wide_text:
	.short	97
	.short	0

	.section	__DATA,__own,regular,no_dead_strip
	.globl	_placed
	.p2align	2, 0x0
_placed:
	.long	7

	.private_extern	_per_thread
	.section	__DATA,__thread_data,thread_local_regular
	.p2align	3, 0x0
_per_thread$tlv$init:
	.quad	8

	.section	__DATA,__thread_vars,thread_local_variables
	.globl	_per_thread
_per_thread:
	.quad	__tlv_bootstrap
	.quad	0
	.quad	_per_thread$tlv$init

	.section	__DATA,__const
	.globl	_pointers
	.p2align	4, 0x0
_pointers:
	.quad	_absent
	.quad	l_text+1
	.quad	l_literal4

	.globl	_distances
	.p2align	2, 0x0
_distances:
Ltmp4:
	.long	_elsewhere@GOT-Ltmp4
	.long	_strong-_distances
	.long	_elsewhere-_distances

	.no_dead_strip	_shared
	.section	__DATA,__mod_init_func,mod_init_funcs
	.p2align	3, 0x0
	.quad	_seldom
	.linker_option "-framework", "Cocoa"
	.weak_reference _weak_alias
_weak_alias = _strong
	.globl	_alias_of_weak
_alias_of_weak = _weak
	.globl	_inside
	.private_extern	_inside
	.alt_entry	_inside
_inside = _strong+1
	.section	__DATA,__data
	.p2align	3, 0x0
_chosen.lazy_pointer:
	.private_extern	_chosen.lazy_pointer
	.quad	_chosen.stub_helper
	.section	__TEXT,__text,regular,pure_instructions
	.weak_reference _chosen
	.p2align	2
_chosen:
	.private_extern	_chosen
	adrp	x16, _chosen.lazy_pointer@GOTPAGE
	ldr	x16, [x16, _chosen.lazy_pointer@GOTPAGEOFF]
	ldr	x16, [x16]
	br	x16
	.p2align	2
_chosen.stub_helper:
	.private_extern	_chosen.stub_helper
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	stp	x1, x0, [sp, #-16]!
	stp	x3, x2, [sp, #-16]!
	stp	x5, x4, [sp, #-16]!
	stp	x7, x6, [sp, #-16]!
	stp	d1, d0, [sp, #-16]!
	stp	d3, d2, [sp, #-16]!
	stp	d5, d4, [sp, #-16]!
	stp	d7, d6, [sp, #-16]!
	bl	_resolver
	adrp	x16, _chosen.lazy_pointer@GOTPAGE
	ldr	x16, [x16, _chosen.lazy_pointer@GOTPAGEOFF]
	str	x0, [x16]
	add	x16, x0, #0
	ldp	d7, d6, [sp], #16
	ldp	d5, d4, [sp], #16
	ldp	d3, d2, [sp], #16
	ldp	d1, d0, [sp], #16
	ldp	x7, x6, [sp], #16
	ldp	x5, x4, [sp], #16
	ldp	x3, x2, [sp], #16
	ldp	x1, x0, [sp], #16
	ldp	x29, x30, [sp], #16
	br	x16
	.weak_reference _absent
	.section	__TEXT,__command_line
	.space	1
	.ascii	"cc"
	.space	1
	.section	__TEXT,__text,regular,pure_instructions
.subsections_via_symbols
