	.file	"llvm-link"
	.section	.ltext.widen,"axl",@progbits
	.globl	widen
	.p2align	4
	.type	widen,@function
widen:
	.cfi_startproc
	pushq	%rax
	.cfi_def_cfa_offset 16
.L0$pb:
	leaq	.L0$pb(%rip), %rax
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L0$pb, %rcx
	addq	%rax, %rcx
	movabsq	$outside@GOT, %rax
	movl	$1, %edi
	callq	*(%rcx,%rax)
	cltq
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	widen, .Lfunc_end0-widen
	.cfi_endproc

	.section	.ltext.accumulate,"axl",@progbits
	.globl	accumulate
	.p2align	4
	.type	accumulate,@function
accumulate:
	.cfi_startproc
	pushq	%rax
	.cfi_def_cfa_offset 16
.L1$pb:
	leaq	.L1$pb(%rip), %rax
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L1$pb, %rcx
	addq	%rax, %rcx
	movabsq	$outside@GOT, %rax
	callq	*(%rcx,%rax)
	andl	$74565, %eax
	addl	$1000, %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	accumulate, .Lfunc_end1-accumulate
	.cfi_endproc

	.section	.ltext.halve,"axl",@progbits
	.globl	halve
	.p2align	4
	.type	halve,@function
halve:
	.cfi_startproc
	movzwl	(%rsi), %eax
	addl	%eax, %eax
	movw	%ax, (%rsi)
	movswq	%ax, %rax
	sarq	%rdi
	addq	%rdi, %rax
	retq
.Lfunc_end2:
	.size	halve, .Lfunc_end2-halve
	.cfi_endproc

	.section	.ltext.trailing,"axl",@progbits
	.globl	trailing
	.p2align	4
	.type	trailing,@function
trailing:
	.cfi_startproc
	rep		bsfl	%edi, %ecx
	rep		bsfq	(%rsi), %rax
	addl	%ecx, %eax
	retq
.Lfunc_end3:
	.size	trailing, .Lfunc_end3-trailing
	.cfi_endproc

	.section	.ltext.high,"axl",@progbits
	.globl	high
	.p2align	4
	.type	high,@function
high:
	.cfi_startproc
	movq	%rsi, %rax
	mulq	%rdi
	movq	%rdx, %rax
	retq
.Lfunc_end4:
	.size	high, .Lfunc_end4-high
	.cfi_endproc

	.section	.ltext.onward,"axl",@progbits
	.globl	onward
	.p2align	4
	.type	onward,@function
onward:
	.cfi_startproc
	movq	%rdi, %rax
	leal	1(%rsi), %edi
	jmpq	*%rax
.Lfunc_end5:
	.size	onward, .Lfunc_end5-onward
	.cfi_endproc

	.section	.ltext.through,"axl",@progbits
	.globl	through
	.p2align	4
	.type	through,@function
through:
	.cfi_startproc
	movq	%rdi, %rax
	movl	$2, %edi
	jmpq	*24(%rax)
.Lfunc_end6:
	.size	through, .Lfunc_end6-through
	.cfi_endproc

	.section	.ltext.either,"axl",@progbits
	.globl	either
	.type	either,@function
either:
	.cfi_startproc
.L7$pb:
	leaq	.L7$pb(%rip), %rcx
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L7$pb, %rax
	addq	%rcx, %rax
	testl	%edi, %edi
	je	.LBB7_2
	movabsq	$outside@GOT, %rcx
	jmpq	*(%rax,%rcx)
.LBB7_2:
	movabsq	$accumulate@GOT, %rcx
	xorl	%edi, %edi
	jmpq	*(%rax,%rcx)
.Lfunc_end7:
	.size	either, .Lfunc_end7-either
	.cfi_endproc

	.section	.ltext.locals,"axl",@progbits
	.globl	locals
	.p2align	4
	.type	locals,@function
locals:
	.cfi_startproc
	pushq	%r14
	.cfi_def_cfa_offset 16
	pushq	%rbx
	.cfi_def_cfa_offset 24
	pushq	%rax
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -24
	.cfi_offset %r14, -16
	movl	%edi, %ebx
	data16
	leaq	counter@TLSGD(%rip), %rdi
	data16
	rex64
	callq	*__tls_get_addr@GOTPCREL(%rip)
	movq	%rax, %r14
	leaq	own@TLSLD(%rip), %rdi
	callq	*__tls_get_addr@GOTPCREL(%rip)
	leaq	own@DTPOFF(%rax), %rdx
	movq	$own@DTPOFF, %rsi
	movq	(%rsi,%rax), %rcx
	leaq	1(%rcx), %rdi
	movq	%rdi, (%rsi,%rax)
	addq	(%r14), %rcx
	movslq	%ebx, %rax
	movq	(%rdx,%rax,8), %rsi
	leaq	-1(%rsi), %rdi
	movq	%rdi, (%rdx,%rax,8)
	addq	%rsi, %rcx
	movq	%rcx, %rax
	addq	$8, %rsp
	.cfi_def_cfa_offset 24
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end8:
	.size	locals, .Lfunc_end8-locals
	.cfi_endproc

	.section	.ltext.choose,"axl",@progbits
	.globl	choose
	.p2align	4
	.type	choose,@function
choose:
	.cfi_startproc
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset %rbx, -16
.L9$pb:
	leaq	.L9$pb(%rip), %rax
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L9$pb, %rbx
	addq	%rax, %rbx
	xorl	%eax, %eax
	cmpl	$5, %edi
	ja	.LBB9_7
	movl	%edi, %ecx
	movabsq	$.LJTI9_0@GOTOFF, %rdx
	addq	%rbx, %rdx
	addq	(%rdx,%rcx,8), %rdx
	jmpq	*%rdx
.LBB9_2:
	movabsq	$table@GOT, %rax
	movq	(%rbx,%rax), %rax
	movl	4(%rax), %eax
.LBB9_7:
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.LBB9_3:
	.cfi_def_cfa_offset 16
	movabsq	$numbers@GOT, %rax
	movq	(%rbx,%rax), %rax
	movl	8(%rax), %eax
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.LBB9_4:
	.cfi_def_cfa_offset 16
	movabsq	$outside@GOT, %rax
	movl	$1, %edi
	callq	*(%rbx,%rax)
	movslq	%eax, %rcx
	movabsq	$zeros@GOTOFF, %rdx
	addq	%rbx, %rdx
	movl	(%rdx,%rcx,4), %eax
	leal	1(%rax), %esi
	movl	%esi, (%rdx,%rcx,4)
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.LBB9_5:
	.cfi_def_cfa_offset 16
	movabsq	$outside@GOT, %rax
	movl	$3, %edi
	callq	*(%rbx,%rax)
	cltq
	movabsq	$names@GOT, %rcx
	movq	(%rbx,%rcx), %rcx
	movq	(%rcx,%rax,8), %rax
	movsbl	(%rax), %eax
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.LBB9_6:
	.cfi_def_cfa_offset 16
	movabsq	$outside@GOT, %rax
	movl	$5, %edi
	callq	*(%rbx,%rax)
	cltq
	movabsq	$choose.primes@GOTOFF, %rcx
	addq	%rbx, %rcx
	movswl	(%rcx,%rax,2), %eax
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end9:
	.size	choose, .Lfunc_end9-choose
	.cfi_endproc
	.section	.lrodata.choose,"al",@progbits
	.p2align	3, 0x0
.LJTI9_0:
	.quad	.LBB9_2-.LJTI9_0
	.quad	.LBB9_4-.LJTI9_0
	.quad	.LBB9_3-.LJTI9_0
	.quad	.LBB9_5-.LJTI9_0
	.quad	.LBB9_7-.LJTI9_0
	.quad	.LBB9_6-.LJTI9_0

	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI10_0:
	.long	0x40500000
	.section	.ltext.extended,"axl",@progbits
	.globl	extended
	.p2align	4
	.type	extended,@function
extended:
	.cfi_startproc
.L10$pb:
	leaq	.L10$pb(%rip), %rax
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L10$pb, %rcx
	addq	%rax, %rcx
	movsd	%xmm0, -8(%rsp)
	movl	%edi, -12(%rsp)
	fildl	-12(%rsp)
	movabsq	$.LCPI10_0@GOTOFF, %rax
	fdivs	(%rcx,%rax)
	fldt	8(%rsp)
	fmull	-8(%rsp)
	faddp	%st, %st(1)
	retq
.Lfunc_end10:
	.size	extended, .Lfunc_end10-extended
	.cfi_endproc

	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI11_0:
	.quad	0x3fe0000000000000
	.section	.ltext.sum,"axl",@progbits
	.globl	sum
	.p2align	4
	.type	sum,@function
sum:
	.cfi_startproc
	pushq	%r14
	.cfi_def_cfa_offset 16
	pushq	%rbx
	.cfi_def_cfa_offset 24
	subq	$232, %rsp
	.cfi_def_cfa_offset 256
	.cfi_offset %rbx, -24
	.cfi_offset %r14, -16
	movl	%edi, %ebx
.L11$pb:
	leaq	.L11$pb(%rip), %r10
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L11$pb, %rdi
	addq	%r10, %rdi
	movq	%rsi, 56(%rsp)
	movq	%rdx, 64(%rsp)
	movq	%rcx, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 88(%rsp)
	testb	%al, %al
	je	.LBB11_9
	movaps	%xmm0, 96(%rsp)
	movapd	%xmm1, 112(%rsp)
	movaps	%xmm2, 128(%rsp)
	movaps	%xmm3, 144(%rsp)
	movaps	%xmm4, 160(%rsp)
	movaps	%xmm5, 176(%rsp)
	movaps	%xmm6, 192(%rsp)
	movaps	%xmm7, 208(%rsp)
.LBB11_9:
	leaq	48(%rsp), %rax
	movq	%rax, 16(%rsp)
	leaq	256(%rsp), %rax
	movq	%rax, 8(%rsp)
	movabsq	$206158430216, %rax
	movq	%rax, (%rsp)
	movabsq	$.LCPI11_0@GOTOFF, %rax
	testl	%ebx, %ebx
	je	.LBB11_1
	decl	%ebx
	movsd	(%rdi,%rax), %xmm0
	movabsq	$outside@GOT, %rax
	movq	(%rdi,%rax), %r14
	jmp	.LBB11_3
	.p2align	4
.LBB11_4:
	movq	%rcx, %rax
	addq	16(%rsp), %rax
	addl	$16, %ecx
	movl	%ecx, 4(%rsp)
.LBB11_6:
	movsd	(%rax), %xmm0
	movsd	%xmm0, 32(%rsp)
	movl	%ebx, %edi
	callq	*%r14
	xorps	%xmm0, %xmm0
	cvtsi2sd	%eax, %xmm0
	mulsd	32(%rsp), %xmm0
	movsd	40(%rsp), %xmm1
	addsd	%xmm0, %xmm1
	movapd	%xmm1, %xmm0
	addl	$-1, %ebx
	jae	.LBB11_7
.LBB11_3:
	movl	4(%rsp), %ecx
	cmpq	$160, %rcx
	movsd	%xmm0, 40(%rsp)
	jbe	.LBB11_4
	movq	8(%rsp), %rax
	leaq	8(%rax), %rcx
	movq	%rcx, 8(%rsp)
	jmp	.LBB11_6
.LBB11_1:
	movsd	(%rdi,%rax), %xmm0
.LBB11_7:
	addq	$232, %rsp
	.cfi_def_cfa_offset 24
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end11:
	.size	sum, .Lfunc_end11-sum
	.cfi_endproc

	.section	.ltext.guarded,"axl",@progbits
	.globl	guarded
	.p2align	4
	.type	guarded,@function
guarded:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
.L12$pb:
	leaq	.L12$pb(%rip), %rax
	movabsq	$_GLOBAL_OFFSET_TABLE_-.L12$pb, %rcx
	addq	%rax, %rcx
	movl	%edi, %eax
	movq	%rsp, %rdx
	addq	$15, %rax
	andq	$-16, %rax
	subq	%rax, %rdx
	movq	%rdx, %rsp
	movabsq	$table@GOT, %rax
	movq	(%rcx,%rax), %rax
	movl	%edx, (%rax)
	movabsq	$outside@GOT, %rax
	xorl	%edi, %edi
	callq	*(%rcx,%rax)
	movq	%rbp, %rsp
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end12:
	.size	guarded, .Lfunc_end12-guarded
	.cfi_endproc

	.section	.ltext.atomics,"axl",@progbits
	.globl	atomics
	.p2align	4
	.type	atomics,@function
atomics:
	.cfi_startproc
	lock		orl	$4, (%rdi)
	lock		orl	$0, -64(%rsp)
	movl	$1, %ecx
	xorl	%eax, %eax
	lock		cmpxchgq	%rcx, (%rsi)
	movl	$300, %eax
	lock		xaddl	%eax, (%rdi)
	retq
.Lfunc_end13:
	.size	atomics, .Lfunc_end13-atomics
	.cfi_endproc

	.section	.ltext.never,"axl",@progbits
	.globl	never
	.p2align	4
	.type	never,@function
never:
	.cfi_startproc
.Lfunc_end14:
	.size	never, .Lfunc_end14-never
	.cfi_endproc

	.type	numbers,@object
	.section	.ldata,"awl",@progbits
	.globl	numbers
	.p2align	2, 0x0
numbers:
	.long	1
	.long	2
	.long	3
	.size	numbers, 12

	.type	.L.str,@object
	.section	.lrodata.str1.1,"aMSl",@progbits,1
.L.str:
	.asciz	"one"
	.size	.L.str, 4

	.type	.L.str.1,@object
.L.str.1:
	.asciz	"two"
	.size	.L.str.1, 4

	.type	names,@object
	.section	.data.rel.ro,"aw",@progbits
	.globl	names
	.p2align	4, 0x0
names:
	.quad	.L.str
	.quad	.L.str.1
	.size	names, 16

	.type	own,@object
	.section	.tbss,"awT",@nobits
	.p2align	4, 0x0
own:
	.zero	16
	.size	own, 16

	.type	choose.primes,@object
	.section	.lrodata,"al",@progbits
	.p2align	1, 0x0
choose.primes:
	.short	2
	.short	3
	.short	5
	.short	7
	.short	11
	.short	13
	.size	choose.primes, 12

	.type	zeros,@object
	.section	.lbss,"awl",@nobits
	.p2align	4, 0x0
zeros:
	.zero	256
	.size	zeros, 256

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
