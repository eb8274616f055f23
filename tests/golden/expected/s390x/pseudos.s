	.file	"systemz.ll"
	.text
	.globl	conditional_calls
	.p2align	4
	.type	conditional_calls,@function
conditional_calls:
	clibl	%r3, 7, 0(%r14)
.LBB0_1:
	cgijlh	%r2, 3, .LBB0_3
	lgr	%r1, %r4
	br	%r1
.LBB0_3:
	cgfi	%r2, 99999
	jgle	work@PLT
.LBB0_4:
	br	%r14
.Lfunc_end0:
	.size	conditional_calls, .Lfunc_end0-conditional_calls

	.globl	halves
	.p2align	4
	.type	halves,@function
halves:
	risbgn	%r0, %r2, 32, 143, 0
	stg	%r0, 0(%r3)
	oilh	%r0, 65535
	stg	%r0, 0(%r3)
	xihf	%r0, 305419896
	xilf	%r0, 2596069104
	tmhh	%r0, 1
	locgrne	%r2, %r0
	br	%r14
.Lfunc_end1:
	.size	halves, .Lfunc_end1-halves

	.globl	hints
	.p2align	4
	.type	hints,@function
hints:
	vl	%v0, 0(%r2), 4
	vl	%v1, 0(%r2), 3
	vl	%v2, 0(%r2)
	larl	%r1, own
	vst	%v0, 0(%r3)
	vst	%v1, 0(%r3), 4
	vst	%v2, 0(%r1), 3
	br	%r14
.Lfunc_end2:
	.size	hints, .Lfunc_end2-hints

	.globl	scalars
	.p2align	4
	.type	scalars,@function
scalars:
	vlreph	%v16, 0(%r2)
	vlrepf	%v17, 0(%r2)
	vlrepg	%v18, 0(%r2)
	#APP
	#NO_APP
	vlvgf	%v0, %r3, 0
	wfasb	%f0, %f0, %v17
	vsteh	%v16, 0(%r2), 0
	vsteg	%v18, 0(%r2), 0
	vstef	%v17, 0(%r2), 0
	vlgvf	%r2, %v0, 0
	br	%r14
.Lfunc_end3:
	.size	scalars, .Lfunc_end3-scalars

	.globl	lengths
	.p2align	4
	.type	lengths,@function
lengths:
	aghi	%r4, -1
	cgije	%r4, -1, .LBB4_4
	srlg	%r0, %r4, 8
	lgr	%r1, %r2
	cgije	%r0, 0, .LBB4_3
.LBB4_2:
	xc	0(256,%r1), 0(%r1)
	la	%r1, 256(%r1)
	brctg	%r0, .LBB4_2
.LBB4_3:
	exrl	%r4, .Ltmp0
.LBB4_4:
	cgije	%r4, -1, .LBB4_8
	srlg	%r0, %r4, 8
	lgr	%r1, %r3
	cgije	%r0, 0, .LBB4_7
.LBB4_6:
	pfd	2, 768(%r2)
	mvc	0(256,%r2), 0(%r1)
	la	%r2, 256(%r2)
	la	%r1, 256(%r1)
	brctg	%r0, .LBB4_6
.LBB4_7:
	exrl	%r4, .Ltmp1
.LBB4_8:
	cgibe	%r4, -1, 0(%r14)
.LBB4_9:
	srlg	%r0, %r4, 8
	cgije	%r0, 0, .LBB4_11
.LBB4_10:
	xc	0(256,%r3), 0(%r3)
	la	%r3, 256(%r3)
	brctg	%r0, .LBB4_10
.LBB4_11:
	exrl	%r4, .Ltmp2
	br	%r14
.Lfunc_end4:
	.size	lengths, .Lfunc_end4-lengths

	.globl	traps
	.p2align	4
	.type	traps,@function
traps:
	lgrl	%r1, foreign@GOT
	ltdbr	%f0, %f0
	bcr	14, %r0
	ear	%r0, %a0
	lgrl	%r3, counter@INDNTPOFF
.Ltmp3:
	jl	.Ltmp3+2
	l	%r2, 0(%r1)
	sllg	%r1, %r0, 32
	ear	%r1, %a1
	a	%r2, 0(%r3,%r1)
	br	%r14
.Lfunc_end5:
	.size	traps, .Lfunc_end5-traps

	.globl	old_processor
	.p2align	4
	.type	old_processor,@function
old_processor:
	bcr	15, %r0
.Ltmp4:
	j	.Ltmp4+2
.Lfunc_end6:
	.size	old_processor, .Lfunc_end6-old_processor

	.globl	assembly
	.p2align	4
	.type	assembly,@function
assembly:
	stmg	%r12, %r15, 96(%r15)
	lg	%r13, 8(%r4)
	lg	%r12, 0(%r4)
	#APP
	lg	%r0, 0(%r3,%r2)
	#NO_APP
	#APP
	mvc	40(8,%r2), 40(%r2)
	vl	%v0, 40(%r2)
	#NO_APP
	#APP
	lgr	%r12, %r13
	aghi	%r12, -5
	larl	%r1, own
	#NO_APP
	lmg	%r12, %r15, 96(%r15)
	br	%r14
.Lfunc_end7:
	.size	assembly, .Lfunc_end7-assembly

	.globl	shadows
	.p2align	4
	.type	shadows,@function
shadows:
	stmg	%r14, %r15, 112(%r15)
	aghi	%r15, -160
.Ltmp5:
.Ltmp6:
	brcl	0, .Ltmp6
	bc	0, 0
	brasl	%r14, work@PLT
.Ltmp7:
	bc	0, 0
	lmg	%r14, %r15, 272(%r15)
	br	%r14
.Lfunc_end8:
	.size	shadows, .Lfunc_end8-shadows

	.globl	recorded
	.p2align	4
	.type	recorded,@function
recorded:
	.section	__mcount_loc,"a",@progbits
	.quad	.Ltmp8
	.text
.Ltmp8:
	brasl	%r0, __fentry__@PLT
	br	%r14
.Lfunc_end9:
	.size	recorded, .Lfunc_end9-recorded

	.globl	disabled
	.p2align	4
	.type	disabled,@function
disabled:
.Ltmp9:
	brcl	0, .Ltmp9
	br	%r14
.Lfunc_end10:
	.size	disabled, .Lfunc_end10-disabled

	.globl	patchable
	.p2align	4
	.type	patchable,@function
patchable:
.Lfunc_begin0:
	nopr	0
	nopr	0
	nopr	0
	br	%r14
.Lfunc_end11:
	.size	patchable, .Lfunc_end11-patchable
	.section	__patchable_function_entries,"awo",@progbits,patchable
	.p2align	3, 0x0
	.quad	.Lfunc_begin0

	.text
	.globl	traced
	.p2align	4
	.type	traced,@function
traced:
.Lfunc_begin1:
	cfi	%r2, 100000
.Lxray_sled_0:
	j	.Ltmp10
	bcr	0, %r0
	llilf	%r2, 0
	brasl	%r14, __xray_FunctionEntry@PLT
.Ltmp10:
	jlh	.Ltmp11
.Lxray_sled_1:
	br	%r14
	bc	0, 0
	llilf	%r2, 0
	j	__xray_FunctionExit@PLT
.Ltmp11:
.LBB12_1:
	mvhi	0(%r3), 1
.Lxray_sled_2:
	br	%r14
	bc	0, 0
	llilf	%r2, 0
	j	__xray_FunctionExit@PLT
.Lfunc_end12:
	.size	traced, .Lfunc_end12-traced

	.section	xray_instr_map,"ao",@progbits,traced
.Lxray_sleds_start0:
.Ltmp12:
	.quad	.Lxray_sled_0-.Ltmp12
	.quad	.Lfunc_begin1-(.Ltmp12+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.space	13
.Ltmp13:
	.quad	.Lxray_sled_1-.Ltmp13
	.quad	.Lfunc_begin1-(.Ltmp13+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.space	13
.Ltmp14:
	.quad	.Lxray_sled_2-.Ltmp14
	.quad	.Lfunc_begin1-(.Ltmp14+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.space	13
.Lxray_sleds_end0:
	.section	xray_fn_idx,"ao",@progbits,traced
	.p2align	3, 0x0
.Lxray_fn_idx0:
	.quad	.Lxray_sleds_start0-.Lxray_fn_idx0
	.quad	3
	.text
	.type	own,@object
	.data
	.globl	own
	.p2align	3, 0x0
own:
.Lown$local:
	.quad	1
	.quad	-2
	.size	own, 16

	.type	half,@object
	.globl	half
	.p2align	4, 0x0
half:
	.short	0x3e00
	.space	2
	.short	258
	.byte	3
	.space	1
	.quad	0x3fff000000000000
	.quad	0x0000000000000001
	.size	half, 24

	.text
.Ltmp1:
	mvc	0(1,%r2), 0(%r1)
.Ltmp0:
	xc	0(1,%r1), 0(%r1)
.Ltmp2:
	xc	0(1,%r3), 0(%r3)
	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.short	0
	.long	1
	.long	0
	.long	2
	.quad	shadows
	.quad	160
	.quad	2
	.quad	1
	.long	.Ltmp5-shadows
	.short	0
	.short	4
	.byte	1
	.byte	0
	.short	4
	.short	16
	.short	0
	.long	32
	.byte	1
	.byte	0
	.short	2
	.short	17
	.short	0
	.long	16
	.byte	1
	.byte	0
	.short	16
	.short	76
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	4
	.short	2
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	0
	.p2align	3, 0x0
	.quad	2
	.long	.Ltmp7-shadows
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	0
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
	.gnu_attribute 8, 1
