	.file	"llvm-link"
	.text
	.globl	near
	.p2align	4
	.type	near,@function
near:
	stmg	%r13, %r15, 104(%r15)
	aghi	%r15, -160
	lgr	%r0, %r2
	lhi	%r2, 0
	clijh	%r0, 13, .LBB0_15
	llgfr	%r0, %r0
	sllg	%r1, %r0, 2
	larl	%r3, .LJTI0_0
	agf	%r3, 0(%r1,%r3)
	br	%r3
.LBB0_2:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 1
	lghi	%r2, 3
	lmg	%r13, %r15, 264(%r15)
	jg	step@PLT
.LBB0_3:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, other@PLT
	msgfi	%r2, 1717986919
	srlg	%r0, %r2, 63
	srag	%r2, %r2, 33
	ar	%r2, %r0
	j	.LBB0_15
.LBB0_4:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, other@PLT
	mhi	%r2, 3
	j	.LBB0_15
.LBB0_5:
	lghi	%r2, 6
	brasl	%r14, other@PLT
	lcr	%r2, %r2
	j	.LBB0_15
.LBB0_6:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 11
	mvhi	0(%r1), 12
	j	.LBB0_15
.LBB0_7:
	lghi	%r2, 4
	brasl	%r14, step@PLT
	lgr	%r0, %r2
	msgfi	%r0, 954437177
	srlg	%r1, %r0, 63
	srag	%r0, %r0, 33
	ar	%r0, %r1
	mhi	%r0, 9
	sr	%r2, %r0
	j	.LBB0_15
.LBB0_8:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 9
	j	.LBB0_15
.LBB0_9:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, step@PLT
	ahi	%r2, 1
	j	.LBB0_15
.LBB0_10:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 1
	lghi	%r2, 5
	lmg	%r13, %r15, 264(%r15)
	jg	other@PLT
.LBB0_11:
	lghi	%r2, 8
	brasl	%r14, step@PLT
	lgr	%r13, %r2
	lghi	%r2, 9
	brasl	%r14, other@PLT
	srk	%r2, %r13, %r2
	j	.LBB0_15
.LBB0_12:
	lghi	%r2, 1
	brasl	%r14, step@PLT
	xilf	%r2, 77
	j	.LBB0_15
.LBB0_13:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, step@PLT
	sll	%r2, 2
	j	.LBB0_15
.LBB0_14:
	lghi	%r2, 2
	brasl	%r14, other@PLT
	oill	%r2, 16
.LBB0_15:
	lgfr	%r2, %r2
	lmg	%r13, %r15, 264(%r15)
	br	%r14
.Lfunc_end0:
	.size	near, .Lfunc_end0-near
	.section	.rodata,"a",@progbits
	.p2align	2, 0x0
.LJTI0_0:
	.long	.LBB0_2-.LJTI0_0
	.long	.LBB0_10-.LJTI0_0
	.long	.LBB0_9-.LJTI0_0
	.long	.LBB0_8-.LJTI0_0
	.long	.LBB0_15-.LJTI0_0
	.long	.LBB0_4-.LJTI0_0
	.long	.LBB0_6-.LJTI0_0
	.long	.LBB0_11-.LJTI0_0
	.long	.LBB0_12-.LJTI0_0
	.long	.LBB0_14-.LJTI0_0
	.long	.LBB0_13-.LJTI0_0
	.long	.LBB0_3-.LJTI0_0
	.long	.LBB0_7-.LJTI0_0
	.long	.LBB0_5-.LJTI0_0

	.text
	.globl	middle
	.p2align	4
	.type	middle,@function
middle:
	stmg	%r13, %r15, 104(%r15)
	aghi	%r15, -160
	lgr	%r0, %r2
	lhi	%r2, 0
	clijh	%r0, 13, .LBB1_15
	llgfr	%r0, %r0
	sllg	%r1, %r0, 2
	larl	%r3, .LJTI1_0
	agf	%r3, 0(%r1,%r3)
	br	%r3
.LBB1_2:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	lghi	%r2, 3
	lmg	%r13, %r15, 264(%r15)
	jg	step@PLT
.LBB1_3:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, other@PLT
	msgfi	%r2, 1717986919
	srlg	%r0, %r2, 63
	srag	%r2, %r2, 33
	ar	%r2, %r0
	j	.LBB1_15
.LBB1_4:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, other@PLT
	mhi	%r2, 3
	j	.LBB1_15
.LBB1_5:
	lghi	%r2, 6
	brasl	%r14, other@PLT
	lcr	%r2, %r2
	j	.LBB1_15
.LBB1_6:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 11
	mvhi	0(%r1), 12
	j	.LBB1_15
.LBB1_7:
	lghi	%r2, 4
	brasl	%r14, step@PLT
	lgr	%r0, %r2
	msgfi	%r0, 954437177
	srlg	%r1, %r0, 63
	srag	%r0, %r0, 33
	ar	%r0, %r1
	mhi	%r0, 9
	sr	%r2, %r0
	j	.LBB1_15
.LBB1_8:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 9
	j	.LBB1_15
.LBB1_9:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, step@PLT
	ahi	%r2, 1
	j	.LBB1_15
.LBB1_10:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	mvhi	0(%r1), 1
	lghi	%r2, 5
	lmg	%r13, %r15, 264(%r15)
	jg	other@PLT
.LBB1_11:
	lghi	%r2, 8
	brasl	%r14, step@PLT
	lgr	%r13, %r2
	lghi	%r2, 9
	brasl	%r14, other@PLT
	srk	%r2, %r13, %r2
	j	.LBB1_15
.LBB1_12:
	lghi	%r2, 1
	brasl	%r14, step@PLT
	xilf	%r2, 77
	j	.LBB1_15
.LBB1_13:
	lgrl	%r1, port@GOT
	lgf	%r2, 0(%r1)
	brasl	%r14, step@PLT
	sll	%r2, 2
	j	.LBB1_15
.LBB1_14:
	lghi	%r2, 2
	brasl	%r14, other@PLT
	oill	%r2, 16
.LBB1_15:
	lgfr	%r2, %r2
	lmg	%r13, %r15, 264(%r15)
	br	%r14
.Lfunc_end1:
	.size	middle, .Lfunc_end1-middle
	.section	.rodata,"a",@progbits
	.p2align	2, 0x0
.LJTI1_0:
	.long	.LBB1_2-.LJTI1_0
	.long	.LBB1_10-.LJTI1_0
	.long	.LBB1_9-.LJTI1_0
	.long	.LBB1_8-.LJTI1_0
	.long	.LBB1_15-.LJTI1_0
	.long	.LBB1_4-.LJTI1_0
	.long	.LBB1_6-.LJTI1_0
	.long	.LBB1_11-.LJTI1_0
	.long	.LBB1_12-.LJTI1_0
	.long	.LBB1_14-.LJTI1_0
	.long	.LBB1_13-.LJTI1_0
	.long	.LBB1_3-.LJTI1_0
	.long	.LBB1_7-.LJTI1_0
	.long	.LBB1_5-.LJTI1_0

	.text
	.globl	interpret
	.p2align	4
	.type	interpret,@function
interpret:
	llgc	%r1, 0(%r2)
	la	%r3, 1(%r2)
	sllg	%r2, %r1, 3
	larl	%r1, interpret.handlers
	lg	%r2, 0(%r2,%r1)
	lhi	%r0, 0
	br	%r2
.Ltmp0:
.LBB2_1:
	la	%r2, 1(%r3)
	llgc	%r2, 0(%r2)
	llc	%r4, 0(%r3)
	sllg	%r2, %r2, 3
	lg	%r2, 0(%r2,%r1)
	ar	%r0, %r4
	lghi	%r4, 2
	agr	%r3, %r4
	br	%r2
.Ltmp1:
.LBB2_2:
	llgc	%r4, 0(%r3)
	lghi	%r2, 1
	agr	%r3, %r2
	sllg	%r2, %r4, 3
	lg	%r2, 0(%r2,%r1)
	sll	%r0, 1
	br	%r2
.Ltmp2:
.LBB2_3:
	lgfr	%r2, %r0
	br	%r14
.Lfunc_end2:
	.size	interpret, .Lfunc_end2-interpret

	.globl	early
	.p2align	4
	.type	early,@function
early:
	cgrbe	%r2, %r3, 0(%r14)
.LBB3_1:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 1
	br	%r14
.Lfunc_end3:
	.size	early, .Lfunc_end3-early

	.globl	early_unsigned
	.p2align	4
	.type	early_unsigned,@function
early_unsigned:
	clibl	%r2, 10, 0(%r14)
.LBB4_1:
	lgrl	%r1, port@GOT
	mvhi	0(%r1), 2
	br	%r14
.Lfunc_end4:
	.size	early_unsigned, .Lfunc_end4-early_unsigned

	.globl	tail_if
	.p2align	4
	.type	tail_if,@function
tail_if:
	crjhe	%r2, %r3, .LBB5_2
	lgfr	%r2, %r2
	jg	step@PLT
.LBB5_2:
	lgfr	%r2, %r2
	br	%r14
.Lfunc_end5:
	.size	tail_if, .Lfunc_end5-tail_if

	.globl	tail_through
	.p2align	4
	.type	tail_through,@function
tail_through:
	cijlh	%r3, 3, .LBB6_2
	lghi	%r2, 3
	br	%r14
.LBB6_2:
	lgfr	%r0, %r3
	lgr	%r1, %r2
	lgr	%r2, %r0
	br	%r1
.Lfunc_end6:
	.size	tail_through, .Lfunc_end6-tail_through

	.globl	checked
	.p2align	4
	.type	checked,@function
checked:
	citl	%r2, 0
	lgfr	%r2, %r2
	br	%r14
.Lfunc_end7:
	.size	checked, .Lfunc_end7-checked

	.globl	copy
	.p2align	4
	.type	copy,@function
copy:
	lay	%r1, -1(%r4)
	cgije	%r1, -1, .LBB8_4
	srlg	%r0, %r1, 8
	lgr	%r5, %r2
	cgije	%r0, 0, .LBB8_3
.LBB8_2:
	pfd	2, 768(%r5)
	mvc	0(256,%r5), 0(%r3)
	la	%r5, 256(%r5)
	la	%r3, 256(%r3)
	brctg	%r0, .LBB8_2
.LBB8_3:
	exrl	%r1, .Ltmp3
.LBB8_4:
	cgibe	%r1, -1, 0(%r14)
.LBB8_5:
	la	%r2, 0(%r4,%r2)
	srlg	%r0, %r1, 8
	cgije	%r0, 0, .LBB8_7
.LBB8_6:
	xc	0(256,%r2), 0(%r2)
	la	%r2, 256(%r2)
	brctg	%r0, .LBB8_6
.LBB8_7:
	exrl	%r1, .Ltmp4
	br	%r14
.Lfunc_end8:
	.size	copy, .Lfunc_end8-copy

	.type	port,@object
	.section	.bss,"aw",@nobits
	.globl	port
	.p2align	2, 0x0
port:
	.long	0
	.size	port, 4

	.type	interpret.handlers,@object
	.section	.data.rel.ro,"aw",@progbits
	.p2align	3, 0x0
interpret.handlers:
	.quad	.Ltmp2
	.quad	.Ltmp0
	.quad	.Ltmp1
	.size	interpret.handlers, 24

	.text
.Ltmp3:
	mvc	0(1,%r5), 0(%r3)
.Ltmp4:
	xc	0(1,%r2), 0(%r2)
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
