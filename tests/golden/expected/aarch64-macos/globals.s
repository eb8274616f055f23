	.build_version macos, 13, 0
	.section	__TEXT,__text,regular,pure_instructions
	.globl	_bump
	.p2align	2
_bump:
	.cfi_startproc
	adrp	x8, _small@PAGE
	ldr	w8, [x8, _small@PAGEOFF]
	adrp	x9, _hidden@PAGE
	ldr	w9, [x9, _hidden@PAGEOFF]
	adrp	x10, _tentative@GOTPAGE
	ldr	x10, [x10, _tentative@GOTPAGEOFF]
	ldr	w10, [x10]
	adrp	x11, _maybe_absent@GOTPAGE
	ldr	x11, [x11, _maybe_absent@GOTPAGEOFF]
	cbz	x11, LBB0_2
	ldr	w11, [x11]
LBB0_2:
	add	w8, w9, w8
	add	w8, w8, w11
	add	w8, w8, w10
	adrp	x9, _counter@PAGE
	ldr	x10, [x9, _counter@PAGEOFF]
	add	x0, x10, w8, sxtw
	str	x0, [x9, _counter@PAGEOFF]
	ret
	.cfi_endproc

	.p2align	2
_start:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	mov	w0, #1
	bl	_fallback
	adrp	x8, _zeroed@PAGE
	str	w0, [x8, _zeroed@PAGEOFF]
	ldp	x29, x30, [sp], #16
	ret
	.cfi_endproc

	.globl	_fallback
	.weak_definition	_fallback
	.p2align	2
_fallback:
	.cfi_startproc
	adrp	x8, _overridable@GOTPAGE
	ldr	x8, [x8, _overridable@GOTPAGEOFF]
	ldr	w8, [x8]
	add	w0, w8, w0
	ret
	.cfi_endproc

	.globl	_word
	.p2align	6
_word:
	.cfi_startproc
	adrp	x8, _words@PAGE
	add	x8, x8, _words@PAGEOFF
	ldr	x0, [x8, w0, sxtw #3]
	ret
	.cfi_endproc

	.section	__DATA,__mod_init_func,mod_init_funcs
	.p2align	3, 0x0
	.quad	_start
	.no_dead_strip	_kept
	.section	__DATA,__data
	.globl	_small
	.p2align	2, 0x0
_small:
	.long	4294967289

	.section	__TEXT,__const
	.globl	_greeting
_greeting:
	.asciz	"tab\t quote\" slash\\ caf\303\251"

	.globl	_wide
	.p2align	1, 0x0
_wide:
	.short	1
	.short	2
	.short	65535
	.short	0

	.section	__DATA,__data
	.globl	_reals
	.p2align	2, 0x0
_reals:
	.long	0x3fc00000
	.long	0x80000000
	.long	0x7f800000
	.long	0x000002ca

	.globl	_precise
	.p2align	3, 0x0
_precise:
	.quad	0x3fd5555555555555

	.globl	_lanes
	.p2align	4, 0x0
_lanes:
	.long	1
	.long	4294967294
	.long	3
	.long	4294967292

	.globl	_tail
	.p2align	3, 0x0
_tail:
	.byte	116
	.space	7
	.quad	0
	.byte	29
	.space	7
	.quad	0x3fd0000000000000

	.globl	_head
	.p2align	3, 0x0
_head:
	.byte	104
	.space	7
	.quad	_tail
	.byte	9
	.space	7
	.quad	0x7e37e43c8800759c

	.section	__TEXT,__cstring,cstring_literals
l_.str:
	.asciz	"one"

l_.str.1:
	.asciz	"two"

	.section	__DATA,__const
	.globl	_words
	.p2align	3, 0x0
_words:
	.quad	l_.str
	.quad	l_.str.1
	.quad	_greeting+5

	.globl	_zeroed
.zerofill __DATA,__common,_zeroed,1200,2
	.section	__DATA,__data
	.globl	_inside
	.p2align	3, 0x0
_inside:
	.quad	_zeroed+68

	.globl	_aligned
	.p2align	8, 0x0
_aligned:
	.asciz	"\001\000"

	.globl	_overridable
	.weak_definition	_overridable
	.p2align	2, 0x0
_overridable:
	.long	3

	.private_extern	_hidden
	.globl	_hidden
	.p2align	2, 0x0
_hidden:
	.long	4

	.section	__TEXT,__const
	.p2align	2, 0x0
_kept:
	.long	5

	.comm	_tentative,4,2
	.section	__DATA,__data
	.p2align	3, 0x0
_counter:
	.quad	1099511627776

	.globl	_entry_points
	.p2align	3, 0x0
_entry_points:
	.quad	_bump
	.quad	0

	.weak_reference _maybe_absent
.subsections_via_symbols
