	.file	"llvm-link"
	.text
	.globl	bump
	.p2align	2
	.type	bump,@function
bump:
	.cfi_startproc
	adrp	x8, :got:small
	adrp	x10, :got:tentative
	adrp	x9, hidden
	ldr	x8, [x8, :got_lo12:small]
	ldr	x10, [x10, :got_lo12:tentative]
	adrp	x11, :got:maybe_absent
	ldr	x11, [x11, :got_lo12:maybe_absent]
	ldr	w9, [x9, :lo12:hidden]
	ldr	w8, [x8]
	ldr	w10, [x10]
	cbz	x11, .LBB0_2
	ldr	w11, [x11]
.LBB0_2:
	adrp	x12, counter
	add	w8, w9, w8
	add	w9, w10, w11
	ldr	x10, [x12, :lo12:counter]
	add	w8, w8, w9
	add	x0, x10, w8, sxtw
	str	x0, [x12, :lo12:counter]
	ret
.Lfunc_end0:
	.size	bump, .Lfunc_end0-bump
	.cfi_endproc

	.p2align	2
	.type	start,@function
start:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	mov	w0, #1
	bl	fallback
	adrp	x8, :got:zeroed
	ldr	x8, [x8, :got_lo12:zeroed]
	str	w0, [x8]
	.cfi_def_cfa wsp, 16
	ldp	x29, x30, [sp], #16
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end1:
	.size	start, .Lfunc_end1-start
	.cfi_endproc

	.weak	fallback
	.p2align	2
	.type	fallback,@function
fallback:
	.cfi_startproc
	adrp	x8, :got:overridable
	ldr	x8, [x8, :got_lo12:overridable]
	ldr	w8, [x8]
	add	w0, w8, w0
	ret
.Lfunc_end2:
	.size	fallback, .Lfunc_end2-fallback
	.cfi_endproc

	.p2align	2
	.type	stop,@function
stop:
	.cfi_startproc
	mov	w0, #2
	b	fallback
.Lfunc_end3:
	.size	stop, .Lfunc_end3-stop
	.cfi_endproc

	.section	.text.unlikely.,"ax",@progbits
	.globl	word
	.p2align	6
	.type	word,@function
word:
	.cfi_startproc
	adrp	x8, :got:words
	ldr	x8, [x8, :got_lo12:words]
	ldr	x0, [x8, w0, sxtw #3]
	ret
.Lfunc_end4:
	.size	word, .Lfunc_end4-word
	.cfi_endproc

	.text
	.p2align	2
	.type	choose,@function
choose:
	.cfi_startproc
	adrp	x0, :got:fallback
	ldr	x0, [x0, :got_lo12:fallback]
	ret
.Lfunc_end5:
	.size	choose, .Lfunc_end5-choose
	.cfi_endproc

	.section	.init_array,"aw",@init_array
	.p2align	3, 0x0
	.xword	start
	.section	.fini_array.200,"aw",@fini_array
	.p2align	3, 0x0
	.xword	stop
	.type	small,@object
	.data
	.globl	small
	.p2align	2, 0x0
small:
	.word	4294967289
	.size	small, 4

	.type	greeting,@object
	.section	.rodata,"a",@progbits
	.globl	greeting
greeting:
	.asciz	"tab\t quote\" slash\\ caf\303\251"
	.size	greeting, 25

	.type	wide,@object
	.globl	wide
	.p2align	1, 0x0
wide:
	.hword	1
	.hword	2
	.hword	65535
	.hword	0
	.size	wide, 8

	.type	reals,@object
	.data
	.globl	reals
	.p2align	2, 0x0
reals:
	.word	0x3fc00000
	.word	0x80000000
	.word	0x7f800000
	.word	0x000002ca
	.size	reals, 16

	.type	precise,@object
	.globl	precise
	.p2align	4, 0x0
precise:
	.xword	0x5555555555555555
	.xword	0x3ffd555555555555
	.size	precise, 16

	.type	lanes,@object
	.globl	lanes
	.p2align	4, 0x0
lanes:
	.word	1
	.word	4294967294
	.word	3
	.word	4294967292
	.size	lanes, 16

	.type	tail,@object
	.globl	tail
	.p2align	3, 0x0
tail:
	.byte	116
	.zero	7
	.xword	0
	.byte	29
	.zero	7
	.xword	0x3fd0000000000000
	.size	tail, 32

	.type	head,@object
	.globl	head
	.p2align	3, 0x0
head:
	.byte	104
	.zero	7
	.xword	tail
	.byte	9
	.zero	7
	.xword	0x7e37e43c8800759c
	.size	head, 32

	.type	.L.str,@object
	.section	.rodata.str1.1,"aMS",@progbits,1
.L.str:
	.asciz	"one"
	.size	.L.str, 4

	.type	.L.str.1,@object
.L.str.1:
	.asciz	"two"
	.size	.L.str.1, 4

	.type	words,@object
	.section	.data.rel.ro,"aw",@progbits
	.globl	words
	.p2align	3, 0x0
words:
	.xword	.L.str
	.xword	.L.str.1
	.xword	greeting+5
	.size	words, 24

	.type	zeroed,@object
	.bss
	.globl	zeroed
	.p2align	2, 0x0
zeroed:
	.zero	1200
	.size	zeroed, 1200

	.type	inside,@object
	.data
	.globl	inside
	.p2align	3, 0x0
inside:
	.xword	zeroed+68
	.size	inside, 8

	.type	aligned,@object
	.globl	aligned
	.p2align	8, 0x0
aligned:
	.asciz	"\001\000"
	.size	aligned, 3

	.type	overridable,@object
	.weak	overridable
	.p2align	2, 0x0
overridable:
	.word	3
	.size	overridable, 4

	.hidden	hidden
	.type	hidden,@object
	.globl	hidden
	.p2align	2, 0x0
hidden:
	.word	4
	.size	hidden, 4

	.type	kept,@object
	.section	.rodata,"a",@progbits
	.p2align	2, 0x0
kept:
	.word	5
	.size	kept, 4

	.type	tentative,@object
	.comm	tentative,4,4
	.type	counter,@object
	.data
	.p2align	3, 0x0
counter:
	.xword	1099511627776
	.size	counter, 8

	.type	entry_points,@object
	.globl	entry_points
	.p2align	3, 0x0
entry_points:
	.xword	bump
	.xword	0
	.size	entry_points, 16

	.type	registered,@object
	.section	.registry,"aw",@progbits
	.globl	registered
	.p2align	2, 0x0
registered:
	.word	6
	.size	registered, 4

	.protected	shielded
	.type	shielded,@object
	.data
	.globl	shielded
	.p2align	2, 0x0
shielded:
	.word	7
	.size	shielded, 4

	.globl	bump_again
	.type	bump_again,@function
bump_again = bump
	.globl	chosen
	.type	chosen,@gnu_indirect_function
chosen = choose
	.weak	maybe_absent
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
