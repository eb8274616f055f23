	.file	"faultmaps.ll"
	.text
	.globl	load_field
	.p2align	4
	.type	load_field,@function
load_field:
	.cfi_startproc
.Ltmp0:
	movl	20(%rdi), %eax
	retq
.LBB0_2:
	pushq	%rax
	.cfi_def_cfa_offset 16
	callq	throw_null@PLT
	movl	$-1, %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	load_field, .Lfunc_end0-load_field
	.cfi_endproc

	.globl	store_field
	.p2align	4
	.type	store_field,@function
store_field:
	.cfi_startproc
.Ltmp1:
	movq	%rsi, (%rdi)
	retq
.LBB1_2:
	pushq	%rax
	.cfi_def_cfa_offset 16
	callq	throw_null@PLT
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	store_field, .Lfunc_end1-store_field
	.cfi_endproc

	.globl	chase
	.p2align	4
	.type	chase,@function
chase:
	.cfi_startproc
.Ltmp2:
	movq	(%rdi), %rax
.Ltmp3:
	movq	(%rax), %rax
	retq
.LBB2_3:
	movq	$-1, %rax
	retq
.LBB2_4:
	movq	$-2, %rax
	retq
.Lfunc_end2:
	.size	chase, .Lfunc_end2-chase
	.cfi_endproc

	.globl	a_vector
	.p2align	4
	.type	a_vector,@function
a_vector:
	.cfi_startproc
.Ltmp4:
	movaps	3(%rdi), %xmm0
	retq
.LBB3_2:
	xorps	%xmm0, %xmm0
	retq
.Lfunc_end3:
	.size	a_vector, .Lfunc_end3-a_vector
	.cfi_endproc

	.globl	signed_byte
	.p2align	4
	.type	signed_byte,@function
signed_byte:
	.cfi_startproc
.Ltmp5:
	movsbq	(%rdi), %rax
	retq
.LBB4_2:
	xorl	%eax, %eax
	retq
.Lfunc_end4:
	.size	signed_byte, .Lfunc_end4-signed_byte
	.cfi_endproc

	.section	".note.GNU-stack","",@progbits
	.section	.llvm_faultmaps,"a",@progbits
__LLVM_FaultMaps:
	.byte	1
	.byte	0
	.short	0
	.long	5
	.quad	a_vector
	.long	1
	.long	0
	.long	1
	.long	.Ltmp4-a_vector
	.long	.LBB3_2-a_vector
	.quad	chase
	.long	2
	.long	0
	.long	1
	.long	.Ltmp2-chase
	.long	.LBB2_3-chase
	.long	1
	.long	.Ltmp3-chase
	.long	.LBB2_4-chase
	.quad	load_field
	.long	1
	.long	0
	.long	1
	.long	.Ltmp0-load_field
	.long	.LBB0_2-load_field
	.quad	signed_byte
	.long	1
	.long	0
	.long	1
	.long	.Ltmp5-signed_byte
	.long	.LBB4_2-signed_byte
	.quad	store_field
	.long	1
	.long	0
	.long	3
	.long	.Ltmp1-store_field
	.long	.LBB1_2-store_field
