	.section	.note.gnu.property,"a",@note
	.p2align	3, 0x0
	.long	4
	.long	16
	.long	5
	.asciz	"GNU"
	.long	3221225474
	.long	4
	.long	3
	.p2align	3, 0x0
	.text
	.file	"llvm-link"
	.globl	widen
	.p2align	4
	.type	widen,@function
widen:
	.cfi_startproc
	endbr64
	pushq	%rax
	.cfi_def_cfa_offset 16
	movl	$1, %edi
	callq	outside@PLT
	cltq
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.Lfunc_end0:
	.size	widen, .Lfunc_end0-widen
	.cfi_endproc

	.globl	accumulate
	.p2align	4
	.type	accumulate,@function
accumulate:
	.cfi_startproc
	endbr64
	pushq	%rax
	.cfi_def_cfa_offset 16
	callq	outside@PLT
	andl	$74565, %eax
	addl	$1000, %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.Lfunc_end1:
	.size	accumulate, .Lfunc_end1-accumulate
	.cfi_endproc

	.globl	halve
	.p2align	4
	.type	halve,@function
halve:
	.cfi_startproc
	endbr64
	movzwl	(%rsi), %eax
	addl	%eax, %eax
	movw	%ax, (%rsi)
	movswq	%ax, %rax
	sarq	%rdi
	addq	%rdi, %rax
	retq
	int3
.Lfunc_end2:
	.size	halve, .Lfunc_end2-halve
	.cfi_endproc

	.globl	trailing
	.p2align	4
	.type	trailing,@function
trailing:
	.cfi_startproc
	endbr64
	tzcntl	%edi, %ecx
	tzcntq	(%rsi), %rax
	addl	%ecx, %eax
	retq
	int3
.Lfunc_end3:
	.size	trailing, .Lfunc_end3-trailing
	.cfi_endproc

	.globl	high
	.p2align	4
	.type	high,@function
high:
	.cfi_startproc
	endbr64
	movq	%rsi, %rdx
	mulxq	%rdi, %rax, %rax
	retq
	int3
.Lfunc_end4:
	.size	high, .Lfunc_end4-high
	.cfi_endproc

	.globl	onward
	.p2align	4
	.type	onward,@function
onward:
	.cfi_startproc
	endbr64
	movq	%rdi, %rax
	leal	1(%rsi), %edi
	jmpq	*%rax
	int3
.Lfunc_end5:
	.size	onward, .Lfunc_end5-onward
	.cfi_endproc

	.globl	through
	.p2align	4
	.type	through,@function
through:
	.cfi_startproc
	endbr64
	movq	%rdi, %rax
	movl	$2, %edi
	jmpq	*24(%rax)
	int3
.Lfunc_end6:
	.size	through, .Lfunc_end6-through
	.cfi_endproc

	.globl	either
	.type	either,@function
either:
	.cfi_startproc
	endbr64
	testl	%edi, %edi
	je	.LBB7_2
	jmp	outside@PLT
.LBB7_2:
	xorl	%edi, %edi
	jmp	accumulate@PLT
.Lfunc_end7:
	.size	either, .Lfunc_end7-either
	.cfi_endproc

	.globl	locals
	.p2align	4
	.type	locals,@function
locals:
	.cfi_startproc
	endbr64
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
	data16
	rex64
	callq	__tls_get_addr@PLT
	movq	%rax, %r14
	leaq	own@TLSLD(%rip), %rdi
	callq	__tls_get_addr@PLT
	movq	own@DTPOFF(%rax), %rcx
	leaq	1(%rcx), %rdx
	movq	%rdx, own@DTPOFF(%rax)
	addq	(%r14), %rcx
	movslq	%ebx, %rdx
	movq	own@DTPOFF(%rax,%rdx,8), %rsi
	leaq	-1(%rsi), %rdi
	movq	%rdi, own@DTPOFF(%rax,%rdx,8)
	addq	%rsi, %rcx
	movq	%rcx, %rax
	addq	$8, %rsp
	.cfi_def_cfa_offset 24
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	retq
	int3
.Lfunc_end8:
	.size	locals, .Lfunc_end8-locals
	.cfi_endproc

	.globl	choose
	.p2align	4
	.type	choose,@function
choose:
	.cfi_startproc
	endbr64
	pushq	%rax
	.cfi_def_cfa_offset 16
	xorl	%eax, %eax
	cmpl	$5, %edi
	ja	.LBB9_7
	movl	%edi, %ecx
	leaq	.LJTI9_0(%rip), %rdx
	movslq	(%rdx,%rcx,4), %rcx
	addq	%rdx, %rcx
	notrack		jmpq	*%rcx
	int3
.LBB9_2:
	movq	table@GOTPCREL(%rip), %rax
	movl	4(%rax), %eax
.LBB9_7:
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.LBB9_3:
	.cfi_def_cfa_offset 16
	movq	numbers@GOTPCREL(%rip), %rax
	movl	8(%rax), %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.LBB9_4:
	.cfi_def_cfa_offset 16
	movl	$1, %edi
	callq	outside@PLT
	movslq	%eax, %rcx
	leaq	zeros(%rip), %rdx
	movl	(%rdx,%rcx,4), %eax
	leal	1(%rax), %esi
	movl	%esi, (%rdx,%rcx,4)
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.LBB9_5:
	.cfi_def_cfa_offset 16
	movl	$3, %edi
	callq	outside@PLT
	cltq
	movq	names@GOTPCREL(%rip), %rcx
	movq	(%rcx,%rax,8), %rax
	movsbl	(%rax), %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.LBB9_6:
	.cfi_def_cfa_offset 16
	movl	$5, %edi
	callq	outside@PLT
	cltq
	leaq	choose.primes(%rip), %rcx
	movswl	(%rcx,%rax,2), %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
	int3
.Lfunc_end9:
	.size	choose, .Lfunc_end9-choose
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	2, 0x0
.LJTI9_0:
	.long	.LBB9_2-.LJTI9_0
	.long	.LBB9_4-.LJTI9_0
	.long	.LBB9_3-.LJTI9_0
	.long	.LBB9_5-.LJTI9_0
	.long	.LBB9_7-.LJTI9_0
	.long	.LBB9_6-.LJTI9_0

	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI10_0:
	.long	0x40500000
	.text
	.globl	extended
	.p2align	4
	.type	extended,@function
extended:
	.cfi_startproc
	endbr64
	vmovsd	%xmm0, -8(%rsp)
	movl	%edi, -12(%rsp)
	fildl	-12(%rsp)
	fdivs	.LCPI10_0(%rip)
	fldt	8(%rsp)
	fmull	-8(%rsp)
	faddp	%st, %st(1)
	retq
	int3
.Lfunc_end10:
	.size	extended, .Lfunc_end10-extended
	.cfi_endproc

	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI11_0:
	.quad	0x3fe0000000000000
	.text
	.globl	sum
	.p2align	4
	.type	sum,@function
sum:
	.cfi_startproc
	endbr64
	pushq	%rbx
	.cfi_def_cfa_offset 16
	subq	$224, %rsp
	.cfi_def_cfa_offset 240
	.cfi_offset %rbx, -16
	movq	%rsi, 24(%rsp)
	movq	%rdx, 32(%rsp)
	movq	%rcx, 40(%rsp)
	movq	%r8, 48(%rsp)
	movq	%r9, 56(%rsp)
	testb	%al, %al
	je	.LBB11_11
	vmovaps	%xmm0, 64(%rsp)
	vmovapd	%xmm1, 80(%rsp)
	vmovaps	%xmm2, 96(%rsp)
	vmovaps	%xmm3, 112(%rsp)
	vmovaps	%xmm4, 128(%rsp)
	vmovaps	%xmm5, 144(%rsp)
	vmovaps	%xmm6, 160(%rsp)
	vmovaps	%xmm7, 176(%rsp)
.LBB11_11:
	movq	%fs:40, %rax
	movq	%rax, 216(%rsp)
	leaq	16(%rsp), %rax
	movq	%rax, 208(%rsp)
	leaq	240(%rsp), %rax
	movq	%rax, 200(%rsp)
	movabsq	$206158430216, %rax
	movq	%rax, 192(%rsp)
	testl	%edi, %edi
	je	.LBB11_1
	movl	%edi, %ebx
	decl	%ebx
	vmovsd	.LCPI11_0(%rip), %xmm0
	jmp	.LBB11_3
	.p2align	4
.LBB11_4:
	movq	%rcx, %rax
	addq	208(%rsp), %rax
	addl	$16, %ecx
	movl	%ecx, 196(%rsp)
.LBB11_6:
	vmovsd	(%rax), %xmm0
	vmovsd	%xmm0, (%rsp)
	movl	%ebx, %edi
	callq	outside@PLT
	vcvtsi2sd	%eax, %xmm15, %xmm0
	vmovsd	8(%rsp), %xmm1
	vfmadd231sd	(%rsp), %xmm0, %xmm1
	vmovapd	%xmm1, %xmm0
	addl	$-1, %ebx
	jae	.LBB11_7
.LBB11_3:
	movl	196(%rsp), %ecx
	cmpq	$160, %rcx
	vmovsd	%xmm0, 8(%rsp)
	jbe	.LBB11_4
	movq	200(%rsp), %rax
	leaq	8(%rax), %rcx
	movq	%rcx, 200(%rsp)
	jmp	.LBB11_6
.LBB11_1:
	vmovsd	.LCPI11_0(%rip), %xmm0
.LBB11_7:
	movq	%fs:40, %rax
	cmpq	216(%rsp), %rax
	jne	.LBB11_9
	addq	$224, %rsp
	.cfi_def_cfa_offset 16
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
	int3
.LBB11_9:
	.cfi_def_cfa_offset 240
	callq	__stack_chk_fail@PLT
.Lfunc_end11:
	.size	sum, .Lfunc_end11-sum
	.cfi_endproc

	.globl	guarded
	.p2align	4
	.type	guarded,@function
guarded:
	.cfi_startproc
	endbr64
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	subq	$16, %rsp
	movq	%fs:40, %rax
	movq	%rax, -8(%rbp)
	movl	%edi, %eax
	movq	%rsp, %rcx
	addq	$15, %rax
	andq	$-16, %rax
	subq	%rax, %rcx
	movq	%rcx, %rsp
	movq	table@GOTPCREL(%rip), %rax
	movl	%ecx, (%rax)
	xorl	%edi, %edi
	callq	outside@PLT
	movq	%fs:40, %rcx
	cmpq	-8(%rbp), %rcx
	jne	.LBB12_2
	movq	%rbp, %rsp
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
	int3
.LBB12_2:
	.cfi_def_cfa %rbp, 16
	callq	__stack_chk_fail@PLT
.Lfunc_end12:
	.size	guarded, .Lfunc_end12-guarded
	.cfi_endproc

	.globl	atomics
	.p2align	4
	.type	atomics,@function
atomics:
	.cfi_startproc
	endbr64
	lock		orl	$4, (%rdi)
	lock		orl	$0, -64(%rsp)
	movl	$1, %ecx
	xorl	%eax, %eax
	lock		cmpxchgq	%rcx, (%rsi)
	movl	$300, %eax
	lock		xaddl	%eax, (%rdi)
	retq
	int3
.Lfunc_end13:
	.size	atomics, .Lfunc_end13-atomics
	.cfi_endproc

	.globl	never
	.p2align	4
	.type	never,@function
never:
	.cfi_startproc
	endbr64
.Lfunc_end14:
	.size	never, .Lfunc_end14-never
	.cfi_endproc

	.type	numbers,@object
	.data
	.globl	numbers
	.p2align	2, 0x0
numbers:
	.long	1
	.long	2
	.long	3
	.size	numbers, 12

	.type	.L.str,@object
	.section	.rodata.str1.1,"aMS",@progbits,1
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
	.section	.rodata,"a",@progbits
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
	.local	zeros
	.comm	zeros,256,16
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
