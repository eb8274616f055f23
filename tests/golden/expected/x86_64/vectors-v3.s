	.file	"llvm-link"
	.text
	.globl	odd
	.p2align	4
	.type	odd,@function
odd:
	.cfi_startproc
	vmulps	%xmm0, %xmm0, %xmm0
	vshufps	$231, %xmm0, %xmm0, %xmm0
	retq
.Lfunc_end0:
	.size	odd, .Lfunc_end0-odd
	.cfi_endproc

	.globl	larger
	.p2align	4
	.type	larger,@function
larger:
	.cfi_startproc
	vmovss	(%rdi), %xmm1
	vsqrtss	%xmm1, %xmm1, %xmm2
	vcmpltss	%xmm0, %xmm1, %xmm1
	vblendvps	%xmm1, %xmm0, %xmm2, %xmm0
	retq
.Lfunc_end1:
	.size	larger, .Lfunc_end1-larger
	.cfi_endproc

	.globl	fused
	.p2align	4
	.type	fused,@function
fused:
	.cfi_startproc
	vcvtsi2sd	%rdi, %xmm15, %xmm2
	vfmsub213sd	%xmm2, %xmm1, %xmm0
	retq
.Lfunc_end2:
	.size	fused, .Lfunc_end2-fused
	.cfi_endproc

	.globl	truncated
	.p2align	4
	.type	truncated,@function
truncated:
	.cfi_startproc
	vcvtss2sd	%xmm1, %xmm1, %xmm2
	vcvttsd2si	%xmm0, %rcx
	vroundss	$9, %xmm1, %xmm1, %xmm1
	vcvttss2si	%xmm1, %eax
	vucomisd	%xmm2, %xmm0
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
	vmovq	%rdi, %xmm0
	retq
.Lfunc_end4:
	.size	punned, .Lfunc_end4-punned
	.cfi_endproc

	.globl	half
	.p2align	4
	.type	half,@function
half:
	.cfi_startproc
	vcvtph2ps	%xmm1, %xmm1
	vcvtph2ps	%xmm0, %xmm0
	vdivss	%xmm1, %xmm0, %xmm0
	vcvtps2ph	$4, %xmm0, %xmm0
	retq
.Lfunc_end5:
	.size	half, .Lfunc_end5-half
	.cfi_endproc

	.globl	widen
	.p2align	4
	.type	widen,@function
widen:
	.cfi_startproc
	vpmovsxbd	(%rsi), %xmm0
	vcvtdq2pd	%xmm0, %ymm0
	vmovups	%ymm0, (%rdi)
	vpmovsxbd	4(%rsi), %xmm0
	vcvtdq2pd	%xmm0, %ymm0
	vmovups	%ymm0, 32(%rdi)
	vzeroupper
	retq
.Lfunc_end6:
	.size	widen, .Lfunc_end6-widen
	.cfi_endproc

	.globl	shift
	.p2align	4
	.type	shift,@function
shift:
	.cfi_startproc
	movl	(%rdi), %ecx
	movl	(%rsi), %eax
	cmpl	$10, %ecx
	jb	.LBB7_2
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_3
.LBB7_2:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_3:
	movl	%eax, (%rdi)
	movl	4(%rdi), %ecx
	movl	4(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_4
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_6
.LBB7_4:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_6:
	movl	%eax, 4(%rdi)
	movl	8(%rdi), %ecx
	movl	8(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_7
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_9
.LBB7_7:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_9:
	movl	%eax, 8(%rdi)
	movl	12(%rdi), %ecx
	movl	12(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_10
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_12
.LBB7_10:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_12:
	movl	%eax, 12(%rdi)
	movl	16(%rdi), %ecx
	movl	16(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_13
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_15
.LBB7_13:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_15:
	movl	%eax, 16(%rdi)
	movl	20(%rdi), %ecx
	movl	20(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_16
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_18
.LBB7_16:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_18:
	movl	%eax, 20(%rdi)
	movl	24(%rdi), %ecx
	movl	24(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_19
	shlxl	%eax, %ecx, %eax
	jmp	.LBB7_21
.LBB7_19:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
.LBB7_21:
	movl	%eax, 24(%rdi)
	movl	28(%rdi), %ecx
	movl	28(%rsi), %eax
	cmpl	$9, %ecx
	jbe	.LBB7_22
	shlxl	%eax, %ecx, %eax
	movl	%eax, 28(%rdi)
	retq
.LBB7_22:
	movl	%eax, %ecx
	imulq	$613566757, %rcx, %rcx
	shrq	$32, %rcx
	subl	%ecx, %eax
	shrl	%eax
	addl	%ecx, %eax
	shrl	$2, %eax
	movl	%eax, 28(%rdi)
	retq
.Lfunc_end7:
	.size	shift, .Lfunc_end7-shift
	.cfi_endproc

	.globl	crowded
	.p2align	4
	.type	crowded,@function
crowded:
	.cfi_startproc
	vmovsd	(%rdi), %xmm0
	vmovsd	(%rdi), %xmm1
	vmovsd	(%rdi), %xmm2
	vmovsd	(%rdi), %xmm3
	vmovsd	(%rdi), %xmm4
	vmovsd	(%rdi), %xmm5
	vmovsd	(%rdi), %xmm6
	vmovsd	(%rdi), %xmm7
	vmovsd	(%rdi), %xmm8
	vmovsd	(%rdi), %xmm9
	vmovsd	(%rdi), %xmm10
	vmovsd	(%rdi), %xmm11
	vmovapd	%xmm11, %xmm12
	vfmadd213sd	%xmm1, %xmm0, %xmm12
	vfmadd213sd	%xmm2, %xmm10, %xmm12
	vfmadd213sd	%xmm3, %xmm9, %xmm12
	vfmadd213sd	%xmm4, %xmm8, %xmm12
	vfmadd213sd	%xmm5, %xmm7, %xmm12
	vfmadd213sd	%xmm6, %xmm6, %xmm12
	vfmadd213sd	%xmm7, %xmm5, %xmm12
	vfmadd213sd	%xmm8, %xmm4, %xmm12
	vfmadd213sd	%xmm9, %xmm3, %xmm12
	vfmadd213sd	%xmm10, %xmm2, %xmm12
	vfmadd213sd	%xmm11, %xmm1, %xmm12
	vmulsd	%xmm0, %xmm12, %xmm0
	retq
.Lfunc_end8:
	.size	crowded, .Lfunc_end8-crowded
	.cfi_endproc

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
