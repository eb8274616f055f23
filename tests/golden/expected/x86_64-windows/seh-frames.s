	.def	@feat.00;
	.scl	3;
	.type	0;
	.endef
	.globl	@feat.00
@feat.00 = 0
	.file	"llvm-link"
	.def	packed;
	.scl	2;
	.type	32;
	.endef
	.text
	.globl	packed
	.p2align	4
packed:
.seh_proc packed
	pushq	%rsi
	.seh_pushreg %rsi
	subq	$32, %rsp
	.seh_stackalloc 32
	.seh_endprologue
	movl	%ecx, %esi
	xorl	%ecx, %ecx
	callq	use
	addl	%esi, %eax
	.seh_startepilogue
	addq	$32, %rsp
	popq	%rsi
	.seh_endepilogue
	retq
	.seh_endproc

	.def	floats;
	.scl	2;
	.type	32;
	.endef
	.globl	floats
	.p2align	4
floats:
.seh_proc floats
	subq	$72, %rsp
	.seh_stackalloc 72
	movaps	%xmm7, 48(%rsp)
	.seh_savexmm %xmm7, 48
	movaps	%xmm6, 32(%rsp)
	.seh_savexmm %xmm6, 32
	.seh_endprologue
	movapd	%xmm1, %xmm6
	movapd	%xmm0, %xmm7
	xorl	%ecx, %ecx
	callq	use
	xorps	%xmm0, %xmm0
	cvtsi2sd	%eax, %xmm0
	mulsd	%xmm7, %xmm0
	addsd	%xmm6, %xmm0
	movaps	32(%rsp), %xmm6
	movaps	48(%rsp), %xmm7
	.seh_startepilogue
	addq	$72, %rsp
	.seh_endepilogue
	retq
	.seh_endproc

	.def	probed;
	.scl	2;
	.type	32;
	.endef
	.globl	probed
	.p2align	4
probed:
.seh_proc probed
	movl	$40040, %eax
	callq	___chkstk_ms
	subq	%rax, %rsp
	.seh_stackalloc 40040
	.seh_endprologue
	leaq	32(%rsp), %rcx
	callq	use
	nop
	.seh_startepilogue
	addq	$40040, %rsp
	.seh_endepilogue
	retq
	.seh_endproc

	.def	dynamic;
	.scl	2;
	.type	32;
	.endef
	.globl	dynamic
	.p2align	4
dynamic:
.seh_proc dynamic
	pushq	%rbp
	.seh_pushreg %rbp
	pushq	%rsi
	.seh_pushreg %rsi
	pushq	%rax
	.seh_stackalloc 8
	movq	%rsp, %rbp
	.seh_setframe %rbp, 0
	.seh_endprologue
	movslq	%ecx, %rsi
	leaq	15(%rsi), %rax
	andq	$-16, %rax
	callq	___chkstk_ms
	subq	%rax, %rsp
	movq	%rsp, %rcx
	subq	$32, %rsp
	callq	use
	addq	$32, %rsp
	addl	%esi, %eax
	.seh_startepilogue
	leaq	8(%rbp), %rsp
	popq	%rsi
	popq	%rbp
	.seh_endepilogue
	retq
	.seh_endproc

	.def	two_exits;
	.scl	2;
	.type	32;
	.endef
	.globl	two_exits
	.p2align	4
two_exits:
.seh_proc two_exits
	pushq	%rsi
	.seh_pushreg %rsi
	subq	$32, %rsp
	.seh_stackalloc 32
	.seh_endprologue
	movl	%ecx, %esi
	xorl	%ecx, %ecx
	callq	use
	testl	%eax, %eax
	je	.LBB4_1
	movslq	%esi, %rcx
	.seh_startepilogue
	addq	$32, %rsp
	popq	%rsi
	.seh_endepilogue
	jmp	use
.LBB4_1:
	movl	%esi, %eax
	.seh_startepilogue
	addq	$32, %rsp
	popq	%rsi
	.seh_endepilogue
	retq
	.seh_endproc

	.section	.debug$S,"dr"
	.p2align	2, 0x0
	.long	4
	.long	241
	.long	.Ltmp1-.Ltmp0
.Ltmp0:
	.short	.Ltmp3-.Ltmp2
.Ltmp2:
	.short	4353
	.long	0
	.asciz	"output"
	.p2align	2, 0x0
.Ltmp3:
	.short	.Ltmp5-.Ltmp4
.Ltmp4:
	.short	4412
	.long	0
	.short	208
	.short	22
	.short	1
	.short	8
	.short	0
	.short	22018
	.short	0
	.short	0
	.short	0
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
	.p2align	2, 0x0
.Ltmp5:
.Ltmp1:
	.p2align	2, 0x0
