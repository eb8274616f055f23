	.file	"patchpoints.ll"
	.text
	.globl	only_nops
	.p2align	4
	.type	only_nops,@function
only_nops:
	.cfi_startproc
	stmg	%r14, %r15, 112(%r15)
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
.Ltmp0:
.Ltmp1:
	brcl	0, .Ltmp1
.Ltmp2:
	brcl	0, .Ltmp2
.Ltmp3:
	brcl	0, .Ltmp3
.Ltmp4:
	brcl	0, .Ltmp4
	bc	0, 0
	lmg	%r14, %r15, 272(%r15)
	br	%r14
.Lfunc_end0:
	.size	only_nops, .Lfunc_end0-only_nops
	.cfi_endproc

	.globl	absolute_targets
	.p2align	4
	.type	absolute_targets,@function
absolute_targets:
	.cfi_startproc
	stmg	%r12, %r15, 96(%r15)
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
	lgr	%r13, %r2
.Ltmp5:
	llilf	%r1, 305419896
	basr	%r14, %r1
.Ltmp6:
	brcl	0, .Ltmp6
	bcr	0, %r0
	lgr	%r12, %r2
.Ltmp7:
	llilf	%r1, 4294967280
	iihf	%r1, 32767
	basr	%r14, %r1
.Ltmp8:
	brcl	0, .Ltmp8
	bc	0, 0
	lgr	%r2, %r12
	lmg	%r12, %r15, 256(%r15)
	br	%r14
.Lfunc_end1:
	.size	absolute_targets, .Lfunc_end1-absolute_targets
	.cfi_endproc

	.globl	any_register
	.p2align	4
	.type	any_register,@function
any_register:
	.cfi_startproc
	stmg	%r14, %r15, 112(%r15)
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -168
	.cfi_def_cfa_offset 328
.Ltmp9:
.Ltmp10:
	brcl	0, .Ltmp10
.Ltmp11:
	brcl	0, .Ltmp11
.Ltmp12:
	brcl	0, .Ltmp12
	bcr	0, %r0
	agr	%r3, %r4
	agr	%r2, %r3
	lmg	%r14, %r15, 280(%r15)
	br	%r14
.Lfunc_end2:
	.size	any_register, .Lfunc_end2-any_register
	.cfi_endproc

	.globl	float_live_outs
	.p2align	4
	.type	float_live_outs,@function
float_live_outs:
	.cfi_startproc
	stmg	%r11, %r15, 88(%r15)
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
	lg	%r13, 320(%r15)
	lghi	%r12, 5
.Ltmp13:
	llilf	%r1, 4096
	basr	%r14, %r1
.Ltmp14:
	brcl	0, .Ltmp14
	bcr	0, %r0
	std	%f0, 0(%r13)
	ste	%f2, 0(%r13)
	st	%r6, 0(%r13)
	lmg	%r11, %r15, 248(%r15)
	br	%r14
.Lfunc_end3:
	.size	float_live_outs, .Lfunc_end3-float_live_outs
	.cfi_endproc

	.globl	arguments_on_the_stack
	.p2align	4
	.type	arguments_on_the_stack,@function
arguments_on_the_stack:
	.cfi_startproc
	stmg	%r6, %r15, 48(%r15)
	.cfi_offset %r6, -112
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -192
	.cfi_def_cfa_offset 352
	lgr	%r13, %r2
	stg	%r2, 184(%r15)
	mvghi	168(%r15), 7
	lghi	%r2, 1
	lghi	%r3, 2
	lghi	%r4, 3
	lghi	%r5, 4
	lghi	%r6, 5
	mvghi	160(%r15), 6
.Ltmp15:
	llilf	%r1, 65536
	basr	%r14, %r1
.Ltmp16:
	brcl	0, .Ltmp16
	bcr	0, %r0
.Ltmp17:
	lmg	%r6, %r15, 240(%r15)
	br	%r14
.Lfunc_end4:
	.size	arguments_on_the_stack, .Lfunc_end4-arguments_on_the_stack
	.cfi_endproc

	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.short	0
	.long	5
	.long	1
	.long	7
	.quad	only_nops
	.quad	160
	.quad	1
	.quad	absolute_targets
	.quad	160
	.quad	2
	.quad	any_register
	.quad	168
	.quad	1
	.quad	float_live_outs
	.quad	160
	.quad	1
	.quad	arguments_on_the_stack
	.quad	192
	.quad	2
	.quad	4294967296
	.quad	10
	.long	.Ltmp0-only_nops
	.short	0
	.short	1
	.byte	1
	.byte	0
	.short	8
	.short	2
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	17
	.short	6
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	11
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	11
	.long	.Ltmp5-absolute_targets
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	17
	.short	2
	.byte	0
	.byte	8
	.short	6
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	11
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	12
	.long	.Ltmp7-absolute_targets
	.short	0
	.short	2
	.byte	1
	.byte	0
	.short	8
	.short	13
	.short	0
	.long	0
	.byte	4
	.byte	0
	.short	8
	.short	0
	.short	0
	.long	7
	.p2align	3, 0x0
	.short	0
	.short	16
	.short	6
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	11
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	13
	.long	.Ltmp9-any_register
	.short	0
	.short	4
	.byte	1
	.byte	0
	.short	8
	.short	3
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	2
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	3
	.short	0
	.long	0
	.byte	2
	.byte	0
	.short	8
	.short	15
	.short	0
	.long	160
	.p2align	3, 0x0
	.short	0
	.short	20
	.short	2
	.byte	0
	.byte	8
	.short	3
	.byte	0
	.byte	8
	.short	4
	.byte	0
	.byte	8
	.short	6
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	11
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	14
	.long	.Ltmp13-float_live_outs
	.short	0
	.short	5
	.byte	1
	.byte	0
	.short	8
	.short	16
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	16
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	12
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	11
	.short	0
	.long	0
	.byte	5
	.byte	0
	.short	8
	.short	0
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	21
	.short	2
	.byte	0
	.byte	4
	.short	3
	.byte	0
	.byte	4
	.short	4
	.byte	0
	.byte	4
	.short	5
	.byte	0
	.byte	4
	.short	6
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	16
	.byte	0
	.byte	8
	.short	17
	.byte	0
	.byte	4
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	15
	.long	.Ltmp15-arguments_on_the_stack
	.short	0
	.short	1
	.byte	1
	.byte	0
	.short	8
	.short	13
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	16
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	11
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	16
	.long	.Ltmp17-arguments_on_the_stack
	.short	0
	.short	1
	.byte	1
	.byte	0
	.short	8
	.short	13
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	15
	.short	7
	.byte	0
	.byte	8
	.short	8
	.byte	0
	.byte	8
	.short	9
	.byte	0
	.byte	8
	.short	10
	.byte	0
	.byte	8
	.short	11
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	24
	.byte	0
	.byte	8
	.short	25
	.byte	0
	.byte	8
	.short	26
	.byte	0
	.byte	8
	.short	27
	.byte	0
	.byte	8
	.short	28
	.byte	0
	.byte	8
	.short	29
	.byte	0
	.byte	8
	.short	30
	.byte	0
	.byte	8
	.short	31
	.byte	0
	.byte	8
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
