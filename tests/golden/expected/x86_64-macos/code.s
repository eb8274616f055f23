	.build_version macos, 13, 0
	.section	__TEXT,__text,regular,pure_instructions
	.globl	_widen
	.p2align	4
_widen:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movl	$1, %edi
	callq	_outside
	cltq
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_accumulate
	.p2align	4
_accumulate:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	callq	_outside
	andl	$74565, %eax
	addl	$1000, %eax
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_halve
	.p2align	4
_halve:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movzwl	(%rsi), %eax
	addl	%eax, %eax
	movw	%ax, (%rsi)
	movswq	%ax, %rax
	sarq	%rdi
	addq	%rdi, %rax
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_trailing
	.p2align	4
_trailing:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	rep		bsfl	%edi, %ecx
	rep		bsfq	(%rsi), %rax
	addl	%ecx, %eax
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_high
	.p2align	4
_high:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movq	%rsi, %rax
	mulq	%rdi
	movq	%rdx, %rax
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_onward
	.p2align	4
_onward:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movq	%rdi, %rax
	leal	1(%rsi), %edi
	popq	%rbp
	jmpq	*%rax
	.cfi_endproc

	.globl	_through
	.p2align	4
_through:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movq	%rdi, %rax
	movl	$2, %edi
	popq	%rbp
	jmpq	*24(%rax)
	.cfi_endproc

	.globl	_either
_either:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	testl	%edi, %edi
	je	LBB7_2
	popq	%rbp
	jmp	_outside
LBB7_2:
	xorl	%edi, %edi
	popq	%rbp
	jmp	_accumulate
	.cfi_endproc

	.globl	_locals
	.p2align	4
_locals:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movl	%edi, %ecx
	movq	_counter@TLVP(%rip), %rdi
	callq	*(%rdi)
	movq	%rax, %rdx
	movq	_own@TLVP(%rip), %rdi
	callq	*(%rdi)
	movq	(%rax), %rsi
	leaq	1(%rsi), %rdi
	movq	%rdi, (%rax)
	addq	(%rdx), %rsi
	movslq	%ecx, %rcx
	movq	(%rax,%rcx,8), %rdx
	leaq	-1(%rdx), %rdi
	movq	%rdi, (%rax,%rcx,8)
	addq	%rdx, %rsi
	movq	%rsi, %rax
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_choose
	.p2align	4
_choose:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	xorl	%eax, %eax
	cmpl	$5, %edi
	ja	LBB9_7
	movl	%edi, %ecx
	leaq	LJTI9_0(%rip), %rdx
	movslq	(%rdx,%rcx,4), %rcx
	addq	%rdx, %rcx
	jmpq	*%rcx
LBB9_2:
	movq	_table@GOTPCREL(%rip), %rax
	movl	4(%rax), %eax
LBB9_7:
	popq	%rbp
	retq
LBB9_3:
	movl	_numbers+8(%rip), %eax
	popq	%rbp
	retq
LBB9_4:
	movl	$1, %edi
	callq	_outside
	movslq	%eax, %rcx
	leaq	_zeros(%rip), %rdx
	movl	(%rdx,%rcx,4), %eax
	leal	1(%rax), %esi
	movl	%esi, (%rdx,%rcx,4)
	popq	%rbp
	retq
LBB9_5:
	movl	$3, %edi
	callq	_outside
	cltq
	leaq	_names(%rip), %rcx
	movq	(%rcx,%rax,8), %rax
	movsbl	(%rax), %eax
	popq	%rbp
	retq
LBB9_6:
	movl	$5, %edi
	callq	_outside
	cltq
	leaq	_choose.primes(%rip), %rcx
	movswl	(%rcx,%rax,2), %eax
	popq	%rbp
	retq
	.cfi_endproc
	.p2align	2
	.data_region jt32
L9_0_set_2 = LBB9_2-LJTI9_0
L9_0_set_4 = LBB9_4-LJTI9_0
L9_0_set_3 = LBB9_3-LJTI9_0
L9_0_set_5 = LBB9_5-LJTI9_0
L9_0_set_7 = LBB9_7-LJTI9_0
L9_0_set_6 = LBB9_6-LJTI9_0
LJTI9_0:
	.long	L9_0_set_2
	.long	L9_0_set_4
	.long	L9_0_set_3
	.long	L9_0_set_5
	.long	L9_0_set_7
	.long	L9_0_set_6
	.end_data_region

	.section	__TEXT,__literal4,4byte_literals
	.p2align	2, 0x0
LCPI10_0:
	.long	0x40500000
	.section	__TEXT,__text,regular,pure_instructions
	.globl	_extended
	.p2align	4
_extended:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movsd	%xmm0, -16(%rbp)
	movl	%edi, -4(%rbp)
	fildl	-4(%rbp)
	fdivs	LCPI10_0(%rip)
	fldt	16(%rbp)
	fmull	-16(%rbp)
	faddp	%st, %st(1)
	popq	%rbp
	retq
	.cfi_endproc

	.section	__TEXT,__literal8,8byte_literals
	.p2align	3, 0x0
LCPI11_0:
	.quad	0x3fe0000000000000
	.section	__TEXT,__text,regular,pure_instructions
	.globl	_sum
	.p2align	4
_sum:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	subq	$232, %rsp
	.cfi_offset %rbx, -24
	movq	%rsi, -232(%rbp)
	movq	%rdx, -224(%rbp)
	movq	%rcx, -216(%rbp)
	movq	%r8, -208(%rbp)
	movq	%r9, -200(%rbp)
	testb	%al, %al
	je	LBB11_11
	movaps	%xmm0, -192(%rbp)
	movapd	%xmm1, -176(%rbp)
	movaps	%xmm2, -160(%rbp)
	movaps	%xmm3, -144(%rbp)
	movaps	%xmm4, -128(%rbp)
	movaps	%xmm5, -112(%rbp)
	movaps	%xmm6, -96(%rbp)
	movaps	%xmm7, -80(%rbp)
LBB11_11:
	movq	___stack_chk_guard@GOTPCREL(%rip), %rax
	movq	(%rax), %rax
	movq	%rax, -16(%rbp)
	leaq	-240(%rbp), %rax
	movq	%rax, -32(%rbp)
	leaq	16(%rbp), %rax
	movq	%rax, -40(%rbp)
	movabsq	$206158430216, %rax
	movq	%rax, -48(%rbp)
	testl	%edi, %edi
	je	LBB11_1
	movl	%edi, %ebx
	decl	%ebx
	movsd	LCPI11_0(%rip), %xmm0
	jmp	LBB11_3
	.p2align	4
LBB11_4:
	movq	%rcx, %rax
	addq	-32(%rbp), %rax
	addl	$16, %ecx
	movl	%ecx, -44(%rbp)
LBB11_6:
	movsd	(%rax), %xmm0
	movsd	%xmm0, -56(%rbp)
	movl	%ebx, %edi
	callq	_outside
	xorps	%xmm0, %xmm0
	cvtsi2sd	%eax, %xmm0
	mulsd	-56(%rbp), %xmm0
	movsd	-64(%rbp), %xmm1
	addsd	%xmm0, %xmm1
	movapd	%xmm1, %xmm0
	addl	$-1, %ebx
	jae	LBB11_7
LBB11_3:
	movl	-44(%rbp), %ecx
	cmpq	$160, %rcx
	movsd	%xmm0, -64(%rbp)
	jbe	LBB11_4
	movq	-40(%rbp), %rax
	leaq	8(%rax), %rcx
	movq	%rcx, -40(%rbp)
	jmp	LBB11_6
LBB11_1:
	movsd	LCPI11_0(%rip), %xmm0
LBB11_7:
	movq	___stack_chk_guard@GOTPCREL(%rip), %rax
	movq	(%rax), %rax
	cmpq	-16(%rbp), %rax
	jne	LBB11_9
	addq	$232, %rsp
	popq	%rbx
	popq	%rbp
	retq
LBB11_9:
	callq	___stack_chk_fail
	.cfi_endproc

	.globl	_guarded
	.p2align	4
_guarded:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	subq	$16, %rsp
	movq	___stack_chk_guard@GOTPCREL(%rip), %rax
	movq	(%rax), %rax
	movq	%rax, -8(%rbp)
	movl	%edi, %eax
	movq	%rsp, %rcx
	addq	$15, %rax
	andq	$-16, %rax
	subq	%rax, %rcx
	movq	%rcx, %rsp
	movq	_table@GOTPCREL(%rip), %rax
	movl	%ecx, (%rax)
	xorl	%edi, %edi
	callq	_outside
	movq	___stack_chk_guard@GOTPCREL(%rip), %rcx
	movq	(%rcx), %rcx
	cmpq	-8(%rbp), %rcx
	jne	LBB12_2
	movq	%rbp, %rsp
	popq	%rbp
	retq
LBB12_2:
	callq	___stack_chk_fail
	.cfi_endproc

	.globl	_atomics
	.p2align	4
_atomics:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	lock		orl	$4, (%rdi)
	lock		orl	$0, -64(%rsp)
	movl	$1, %ecx
	xorl	%eax, %eax
	lock		cmpxchgq	%rcx, (%rsi)
	movl	$300, %eax
	lock		xaddl	%eax, (%rdi)
	popq	%rbp
	retq
	.cfi_endproc

	.globl	_never
	.p2align	4
_never:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	ud2
	.cfi_endproc

	.section	__DATA,__data
	.globl	_numbers
	.p2align	2, 0x0
_numbers:
	.long	1
	.long	2
	.long	3

	.section	__TEXT,__cstring,cstring_literals
L_.str:
	.asciz	"one"

L_.str.1:
	.asciz	"two"

	.section	__DATA,__const
	.globl	_names
	.p2align	4, 0x0
_names:
	.quad	L_.str
	.quad	L_.str.1

.tbss _own$tlv$init, 16, 4

	.section	__DATA,__thread_vars,thread_local_variables
_own:
	.quad	__tlv_bootstrap
	.quad	0
	.quad	_own$tlv$init

	.section	__TEXT,__const
	.p2align	1, 0x0
_choose.primes:
	.short	2
	.short	3
	.short	5
	.short	7
	.short	11
	.short	13

.zerofill __DATA,__bss,_zeros,256,4
.subsections_via_symbols
