	.file	"llvm-link"
	.text
	.p2align	4
	.type	callee,@function
callee:
	.cfi_startproc
	retq
.Lfunc_end0:
	.size	callee, .Lfunc_end0-callee
	.cfi_endproc

	.globl	parts
	.p2align	4
	.type	parts,@function
parts:
	.cfi_startproc
	movq	%rdi, %rax
	#APP
	xchgb	%al, %ah
	incw	%ax
	decl	%eax
	negq	%rax
	notq	%rax
	#NO_APP
	retq
.Lfunc_end1:
	.size	parts, .Lfunc_end1-parts
	.cfi_endproc

	.globl	constants
	.p2align	4
	.type	constants,@function
constants:
	.cfi_startproc
	#APP
	movl	$40, %eax
	movl	40(%rbx), %eax
	addl	$-40, %eax
	pushq	$40
	popq	%rax
	#NO_APP
	#APP
	callq	callee
	leaq	words+8(%rip), %rax
	leaq	words+8(%rip), %rax
	#NO_APP
	retq
.Lfunc_end2:
	.size	constants, .Lfunc_end2-constants
	.cfi_endproc

	.globl	memory
	.p2align	4
	.type	memory,@function
memory:
	.cfi_startproc
	pushq	%r15
	.cfi_def_cfa_offset 16
	pushq	%r14
	.cfi_def_cfa_offset 24
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -32
	.cfi_offset %r14, -24
	.cfi_offset %r15, -16
	movq	%rdx, %rbx
	movq	%rsi, %r14
	movq	%rdi, %r15
	#APP
	incq	words(%rip)
	incq	words+8(%rip)
	incq	8(%rdi,%rsi,8)
	incq	16(%rdi,%rsi,8)
	#NO_APP
	data16
	leaq	local@TLSGD(%rip), %rdi
	data16
	data16
	rex64
	callq	__tls_get_addr@PLT
	#APP
	incl	(%rax)
	incq	(%r15)
	callq	*%rbx
	#NO_APP
	#APP
	lock
	xaddq	%r14, (%r15)
	#NO_APP
	movq	%r15, %rdi
	movq	%r14, %rcx
	movq	%rbx, %rsi
	#APP
	rep		movsb	(%rsi), %es:(%rdi)
	#NO_APP
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	memory, .Lfunc_end3-memory
	.cfi_endproc

	.globl	vectors
	.p2align	4
	.type	vectors,@function
vectors:
	.cfi_startproc
	vmovaps	(%rdi), %ymm1
	#APP
	vaddps	%xmm1, %xmm1, %xmm1
	vmulps	%ymm0, %ymm1, %ymm1
	#NO_APP
	vmovaps	%ymm1, (%rdi)
	vzeroupper
	retq
.Lfunc_end4:
	.size	vectors, .Lfunc_end4-vectors
	.cfi_endproc

	.globl	stack
	.p2align	4
	.type	stack,@function
stack:
	.cfi_startproc
	fldt	24(%rsp)
	fldt	8(%rsp)
	#APP
	fadd	%st(1), %st
	#NO_APP
	fstp	%st(1)
	retq
.Lfunc_end5:
	.size	stack, .Lfunc_end5-stack
	.cfi_endproc

	.globl	jumps
	.p2align	4
	.type	jumps,@function
jumps:
	.cfi_startproc
	xorl	%ecx, %ecx
	#APP
	testl	%edi, %edi
	jmp	.Ltmp0
	nop
.Ltmp0:
	#NO_APP
	sete	%cl
	movl	$1, %eax
	#APP
	cmpl	$3, %ecx
	je	.LBB6_1
.Ltmp1:
	jb	.Ltmp1
	#NO_APP
	retq
.LBB6_1:
	movl	$2, %eax
	retq
.Lfunc_end6:
	.size	jumps, .Lfunc_end6-jumps
	.cfi_endproc

	.type	words,@object
	.local	words
	.comm	words,32,16
	.type	local,@object
	.section	.tbss,"awT",@nobits
	.globl	local
	.p2align	2, 0x0
local:
	.long	0
	.size	local, 4

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
