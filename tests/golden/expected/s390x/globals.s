	.file	"llvm-link"
	.text
	.globl	bump
	.p2align	4
	.type	bump,@function
bump:
	lgrl	%r1, small@GOT
	lgrl	%r2, tentative@GOT
	larl	%r3, maybe_absent@GOT
	cghsi	0(%r3), 0
	l	%r0, 0(%r1)
	lrl	%r1, hidden
	l	%r2, 0(%r2)
	je	.LBB0_2
	lgrl	%r3, maybe_absent@GOT
	l	%r3, 0(%r3)
	j	.LBB0_3
.LBB0_2:
	lhi	%r3, 0
.LBB0_3:
	ar	%r0, %r1
	ar	%r0, %r2
	ar	%r0, %r3
	larl	%r1, counter
	lgfr	%r2, %r0
	ag	%r2, 0(%r1)
	stgrl	%r2, counter
	br	%r14
.Lfunc_end0:
	.size	bump, .Lfunc_end0-bump

	.p2align	4
	.type	start,@function
start:
	stmg	%r14, %r15, 112(%r15)
	aghi	%r15, -160
	lghi	%r2, 1
	brasl	%r14, fallback@PLT
	lgrl	%r1, zeroed@GOT
	st	%r2, 0(%r1)
	lmg	%r14, %r15, 272(%r15)
	br	%r14
.Lfunc_end1:
	.size	start, .Lfunc_end1-start

	.weak	fallback
	.p2align	4
	.type	fallback,@function
fallback:
	lgrl	%r1, overridable@GOT
	a	%r2, 0(%r1)
	lgfr	%r2, %r2
	br	%r14
.Lfunc_end2:
	.size	fallback, .Lfunc_end2-fallback

	.p2align	4
	.type	stop,@function
stop:
	lghi	%r2, 2
	jg	fallback@PLT
.Lfunc_end3:
	.size	stop, .Lfunc_end3-stop

	.section	.text.unlikely.,"ax",@progbits
	.globl	word
	.p2align	6
	.type	word,@function
word:
	sllg	%r1, %r2, 3
	lgrl	%r2, words@GOT
	lg	%r2, 0(%r1,%r2)
	br	%r14
.Lfunc_end4:
	.size	word, .Lfunc_end4-word

	.text
	.p2align	4
	.type	choose,@function
choose:
	lgrl	%r2, fallback@GOT
	br	%r14
.Lfunc_end5:
	.size	choose, .Lfunc_end5-choose

	.section	.init_array,"aw",@init_array
	.p2align	3, 0x0
	.quad	start
	.section	.fini_array.200,"aw",@fini_array
	.p2align	3, 0x0
	.quad	stop
	.type	small,@object
	.data
	.globl	small
	.p2align	2, 0x0
small:
	.long	4294967289
	.size	small, 4

	.type	greeting,@object
	.section	.rodata,"a",@progbits
	.globl	greeting
	.p2align	1, 0x0
greeting:
	.asciz	"tab\t quote\" slash\\ caf\303\251"
	.size	greeting, 25

	.type	wide,@object
	.globl	wide
	.p2align	1, 0x0
wide:
	.short	1
	.short	2
	.short	65535
	.short	0
	.size	wide, 8

	.type	reals,@object
	.data
	.globl	reals
	.p2align	2, 0x0
reals:
	.long	0x3fc00000
	.long	0x80000000
	.long	0x7f800000
	.long	0x000002ca
	.size	reals, 16

	.type	precise,@object
	.globl	precise
	.p2align	3, 0x0
precise:
	.quad	0x3ffd555555555555
	.quad	0x5555555555555555
	.size	precise, 16

	.type	lanes,@object
	.globl	lanes
	.p2align	4, 0x0
lanes:
	.long	1
	.long	4294967294
	.long	3
	.long	4294967292
	.size	lanes, 16

	.type	tail,@object
	.globl	tail
	.p2align	3, 0x0
tail:
	.byte	116
	.space	7
	.quad	0
	.byte	232
	.space	7
	.quad	0x3fd0000000000000
	.size	tail, 32

	.type	head,@object
	.globl	head
	.p2align	3, 0x0
head:
	.byte	104
	.space	7
	.quad	tail
	.byte	72
	.space	7
	.quad	0x7e37e43c8800759c
	.size	head, 32

	.type	.L.str,@object
	.section	.rodata.str1.2,"aMS",@progbits,1
	.p2align	1, 0x0
.L.str:
	.asciz	"one"
	.size	.L.str, 4

	.type	.L.str.1,@object
	.p2align	1, 0x0
.L.str.1:
	.asciz	"two"
	.size	.L.str.1, 4

	.type	words,@object
	.section	.data.rel.ro,"aw",@progbits
	.globl	words
	.p2align	3, 0x0
words:
	.quad	.L.str
	.quad	.L.str.1
	.quad	greeting+5
	.size	words, 24

	.type	zeroed,@object
	.section	.bss,"aw",@nobits
	.globl	zeroed
	.p2align	2, 0x0
zeroed:
	.space	1200
	.size	zeroed, 1200

	.type	inside,@object
	.data
	.globl	inside
	.p2align	3, 0x0
inside:
	.quad	zeroed+68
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
	.long	3
	.size	overridable, 4

	.hidden	hidden
	.type	hidden,@object
	.globl	hidden
	.p2align	2, 0x0
hidden:
	.long	4
	.size	hidden, 4

	.type	kept,@object
	.section	.rodata,"a",@progbits
	.p2align	2, 0x0
kept:
	.long	5
	.size	kept, 4

	.type	tentative,@object
	.comm	tentative,4,4
	.type	counter,@object
	.data
	.p2align	3, 0x0
counter:
	.quad	1099511627776
	.size	counter, 8

	.type	entry_points,@object
	.globl	entry_points
	.p2align	3, 0x0
entry_points:
	.quad	bump
	.quad	0
	.size	entry_points, 16

	.type	registered,@object
	.section	.registry,"aw",@progbits
	.globl	registered
	.p2align	2, 0x0
registered:
	.long	6
	.size	registered, 4

	.protected	shielded
	.type	shielded,@object
	.data
	.globl	shielded
	.p2align	2, 0x0
shielded:
	.long	7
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
	.gnu_attribute 8, 1
