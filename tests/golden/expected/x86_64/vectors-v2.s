	.file	"llvm-link"
	.text
	.globl	odd
	.p2align	4
	.type	odd,@function
odd:
	.cfi_startproc
	mulps	%xmm0, %xmm0
	shufps	$231, %xmm0, %xmm0
	retq
.Lfunc_end0:
	.size	odd, .Lfunc_end0-odd
	.cfi_endproc

	.globl	larger
	.p2align	4
	.type	larger,@function
larger:
	.cfi_startproc
	movaps	%xmm0, %xmm1
	movss	(%rdi), %xmm0
	sqrtss	%xmm0, %xmm2
	cmpltss	%xmm1, %xmm0
	blendvps	%xmm0, %xmm1, %xmm2
	movaps	%xmm2, %xmm0
	retq
.Lfunc_end1:
	.size	larger, .Lfunc_end1-larger
	.cfi_endproc

	.globl	fused
	.p2align	4
	.type	fused,@function
fused:
	.cfi_startproc
	mulsd	%xmm1, %xmm0
	xorps	%xmm1, %xmm1
	cvtsi2sd	%rdi, %xmm1
	subsd	%xmm1, %xmm0
	retq
.Lfunc_end2:
	.size	fused, .Lfunc_end2-fused
	.cfi_endproc

	.globl	truncated
	.p2align	4
	.type	truncated,@function
truncated:
	.cfi_startproc
	cvtss2sd	%xmm1, %xmm2
	ucomisd	%xmm2, %xmm0
	cvttsd2si	%xmm0, %rcx
	xorps	%xmm0, %xmm0
	roundss	$9, %xmm1, %xmm0
	cvttss2si	%xmm0, %eax
	cltq
	cmovbq	%rcx, %rax
	retq
.Lfunc_end3:
	.size	truncated, .Lfunc_end3-truncated
	.cfi_endproc

	.globl	punned
	.p2align	4
	.type	punned,@function
punned:
	.cfi_startproc
	incq	%rdi
	movq	%rdi, %xmm0
	retq
.Lfunc_end4:
	.size	punned, .Lfunc_end4-punned
	.cfi_endproc

	.globl	half
	.p2align	4
	.type	half,@function
half:
	.cfi_startproc
	pushq	%rax
	.cfi_def_cfa_offset 16
	movss	%xmm0, 4(%rsp)
	movaps	%xmm1, %xmm0
	callq	__extendhfsf2@PLT
	movss	%xmm0, (%rsp)
	movss	4(%rsp), %xmm0
	callq	__extendhfsf2@PLT
	divss	(%rsp), %xmm0
	callq	__truncsfhf2@PLT
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end5:
	.size	half, .Lfunc_end5-half
	.cfi_endproc

	.globl	widen
	.p2align	4
	.type	widen,@function
widen:
	.cfi_startproc
	movzwl	(%rsi), %eax
	movd	%eax, %xmm0
	pmovsxbd	%xmm0, %xmm0
	cvtdq2pd	%xmm0, %xmm0
	movups	%xmm0, (%rdi)
	movzwl	2(%rsi), %eax
	movd	%eax, %xmm0
	pmovsxbd	%xmm0, %xmm0
	cvtdq2pd	%xmm0, %xmm0
	movups	%xmm0, 16(%rdi)
	movzwl	4(%rsi), %eax
	movd	%eax, %xmm0
	pmovsxbd	%xmm0, %xmm0
	cvtdq2pd	%xmm0, %xmm0
	movups	%xmm0, 32(%rdi)
	movzwl	6(%rsi), %eax
	movd	%eax, %xmm0
	pmovsxbd	%xmm0, %xmm0
	cvtdq2pd	%xmm0, %xmm0
	movups	%xmm0, 48(%rdi)
	retq
.Lfunc_end6:
	.size	widen, .Lfunc_end6-widen
	.cfi_endproc

	.globl	shift
	.p2align	4
	.type	shift,@function
shift:
	.cfi_startproc
	movl	(%rdi), %eax
	movl	(%rsi), %ecx
	cmpl	$10, %eax
	jb	.LBB7_2
	shll	%cl, %eax
	jmp	.LBB7_3
.LBB7_2:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
	movl	%ecx, %eax
.LBB7_3:
	movl	%eax, (%rdi)
	movl	4(%rdi), %eax
	movl	4(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_4
	shll	%cl, %eax
	movl	%eax, %ecx
	jmp	.LBB7_6
.LBB7_4:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
.LBB7_6:
	movl	%ecx, 4(%rdi)
	movl	8(%rdi), %eax
	movl	8(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_7
	shll	%cl, %eax
	movl	%eax, %ecx
	jmp	.LBB7_9
.LBB7_7:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
.LBB7_9:
	movl	%ecx, 8(%rdi)
	movl	12(%rdi), %eax
	movl	12(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_10
	shll	%cl, %eax
	movl	%eax, %ecx
	jmp	.LBB7_12
.LBB7_10:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
.LBB7_12:
	movl	%ecx, 12(%rdi)
	movl	16(%rdi), %eax
	movl	16(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_13
	shll	%cl, %eax
	movl	%eax, %ecx
	jmp	.LBB7_15
.LBB7_13:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
.LBB7_15:
	movl	%ecx, 16(%rdi)
	movl	20(%rdi), %eax
	movl	20(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_16
	shll	%cl, %eax
	movl	%eax, %ecx
	jmp	.LBB7_18
.LBB7_16:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
.LBB7_18:
	movl	%ecx, 20(%rdi)
	movl	24(%rdi), %eax
	movl	24(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_19
	shll	%cl, %eax
	movl	%eax, %ecx
	jmp	.LBB7_21
.LBB7_19:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
.LBB7_21:
	movl	%ecx, 24(%rdi)
	movl	28(%rdi), %eax
	movl	28(%rsi), %ecx
	cmpl	$9, %eax
	jbe	.LBB7_22
	shll	%cl, %eax
	movl	%eax, 28(%rdi)
	retq
.LBB7_22:
	movl	%ecx, %eax
	imulq	$613566757, %rax, %rax
	shrq	$32, %rax
	subl	%eax, %ecx
	shrl	%ecx
	addl	%eax, %ecx
	shrl	$2, %ecx
	movl	%ecx, 28(%rdi)
	retq
.Lfunc_end7:
	.size	shift, .Lfunc_end7-shift
	.cfi_endproc

	.globl	crowded
	.p2align	4
	.type	crowded,@function
crowded:
	.cfi_startproc
	movsd	(%rdi), %xmm1
	movsd	(%rdi), %xmm2
	movsd	(%rdi), %xmm3
	movsd	(%rdi), %xmm5
	movsd	(%rdi), %xmm8
	movsd	(%rdi), %xmm10
	movsd	(%rdi), %xmm11
	movsd	(%rdi), %xmm12
	movsd	(%rdi), %xmm9
	movsd	(%rdi), %xmm7
	movsd	(%rdi), %xmm6
	movsd	(%rdi), %xmm4
	movapd	%xmm1, %xmm0
	mulsd	%xmm4, %xmm0
	addsd	%xmm2, %xmm0
	mulsd	%xmm6, %xmm0
	addsd	%xmm3, %xmm0
	mulsd	%xmm7, %xmm0
	addsd	%xmm5, %xmm0
	mulsd	%xmm9, %xmm0
	addsd	%xmm8, %xmm0
	mulsd	%xmm12, %xmm0
	addsd	%xmm10, %xmm0
	mulsd	%xmm11, %xmm0
	addsd	%xmm11, %xmm0
	mulsd	%xmm10, %xmm0
	addsd	%xmm12, %xmm0
	mulsd	%xmm8, %xmm0
	addsd	%xmm9, %xmm0
	mulsd	%xmm5, %xmm0
	addsd	%xmm7, %xmm0
	mulsd	%xmm3, %xmm0
	addsd	%xmm6, %xmm0
	mulsd	%xmm2, %xmm0
	addsd	%xmm4, %xmm0
	mulsd	%xmm1, %xmm0
	retq
.Lfunc_end8:
	.size	crowded, .Lfunc_end8-crowded
	.cfi_endproc

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
