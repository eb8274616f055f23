	.file	"patchpoints.ll"
	.text
	.globl	only_nops
	.p2align	4
	.type	only_nops,@function
only_nops:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
.Ltmp0:
	nopw	%cs:512(%rax,%rax)
	nopw	%cs:512(%rax,%rax)
	nopl	512(%rax,%rax)
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end0:
	.size	only_nops, .Lfunc_end0-only_nops
	.cfi_endproc

	.globl	absolute_targets
	.p2align	4
	.type	absolute_targets,@function
absolute_targets:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%r14
	pushq	%rbx
	.cfi_offset %rbx, -32
	.cfi_offset %r14, -24
	movq	%rdi, %rbx
.Ltmp1:
	movabsq	$305419896, %r11
	callq	*%r11
	nopl	(%rax)
	movq	%rax, %r14
	movq	%rax, %rdi
.Ltmp2:
	movabsq	$140737488355312, %r11
	callq	*%r11
	nopw	%cs:512(%rax,%rax)
	nop
	movq	%r14, %rax
	popq	%rbx
	popq	%r14
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end1:
	.size	absolute_targets, .Lfunc_end1-absolute_targets
	.cfi_endproc

	.globl	any_register
	.p2align	4
	.type	any_register,@function
any_register:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	subq	$16, %rsp
.Ltmp3:
	nopw	%cs:512(%rax,%rax)
	nopw	%cs:512(%rax,%rax)
	addq	%rdx, %rax
	addq	%rdi, %rax
	addq	$16, %rsp
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end2:
	.size	any_register, .Lfunc_end2-any_register
	.cfi_endproc

	.globl	float_live_outs
	.p2align	4
	.type	float_live_outs,@function
float_live_outs:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movl	$5, %eax
.Ltmp4:
	movabsq	$4096, %r11
	callq	*%r11
	nopl	(%rax)
	movsd	%xmm0, (%rsi)
	movss	%xmm1, (%rsi)
	movl	%edi, (%rsi)
	movaps	%xmm2, %xmm0
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end3:
	.size	float_live_outs, .Lfunc_end3-float_live_outs
	.cfi_endproc

	.globl	arguments_on_the_stack
	.p2align	4
	.type	arguments_on_the_stack,@function
arguments_on_the_stack:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	subq	$24, %rsp
	.cfi_offset %rbx, -24
	movq	%rdi, %rbx
	movq	%rdi, 16(%rsp)
	movq	$7, (%rsp)
	movl	$1, %edi
	movl	$2, %esi
	movl	$3, %edx
	movl	$4, %ecx
	movl	$5, %r8d
	movl	$6, %r9d
.Ltmp5:
	movabsq	$65536, %r11
	callq	*%r11
	nopl	(%rax)
.Ltmp6:
	addq	$24, %rsp
	popq	%rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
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
	.quad	8
	.quad	1
	.quad	absolute_targets
	.quad	24
	.quad	2
	.quad	any_register
	.quad	24
	.quad	1
	.quad	float_live_outs
	.quad	8
	.quad	1
	.quad	arguments_on_the_stack
	.quad	40
	.quad	2
	.quad	4294967296
	.quad	10
	.long	.Ltmp0-only_nops
	.short	0
	.short	1
	.byte	1
	.byte	0
	.short	8
	.short	5
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	6
	.short	3
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	11
	.long	.Ltmp1-absolute_targets
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	5
	.short	0
	.byte	0
	.byte	8
	.short	3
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
	.p2align	3, 0x0
	.quad	12
	.long	.Ltmp2-absolute_targets
	.short	0
	.short	2
	.byte	1
	.byte	0
	.short	8
	.short	3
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
	.short	5
	.short	7
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	13
	.long	.Ltmp3-any_register
	.short	0
	.short	4
	.byte	1
	.byte	0
	.short	8
	.short	0
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	5
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	4
	.short	0
	.long	0
	.byte	2
	.byte	0
	.short	8
	.short	6
	.short	0
	.long	-8
	.p2align	3, 0x0
	.short	0
	.short	9
	.short	0
	.byte	0
	.byte	8
	.short	1
	.byte	0
	.byte	8
	.short	3
	.byte	0
	.byte	8
	.short	5
	.byte	0
	.byte	8
	.short	7
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	14
	.long	.Ltmp4-float_live_outs
	.short	0
	.short	5
	.byte	1
	.byte	0
	.short	16
	.short	17
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	16
	.short	17
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	0
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	8
	.short	2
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
	.short	11
	.short	3
	.byte	0
	.byte	8
	.short	4
	.byte	0
	.byte	8
	.short	5
	.byte	0
	.byte	4
	.short	7
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.short	17
	.byte	0
	.byte	16
	.short	18
	.byte	0
	.byte	16
	.short	19
	.byte	0
	.byte	16
	.p2align	3, 0x0
	.quad	15
	.long	.Ltmp5-arguments_on_the_stack
	.short	0
	.short	1
	.byte	1
	.byte	0
	.short	8
	.short	3
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	5
	.short	3
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.p2align	3, 0x0
	.quad	16
	.long	.Ltmp6-arguments_on_the_stack
	.short	0
	.short	1
	.byte	1
	.byte	0
	.short	8
	.short	3
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	5
	.short	7
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
