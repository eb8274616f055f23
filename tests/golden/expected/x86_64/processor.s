	.file	"llvm-link"
	.text
	.globl	interpret
	.p2align	4
	.type	interpret,@function
interpret:
	.cfi_startproc
	pushq	%r14
	.cfi_def_cfa_offset 16
	pushq	%rbx
	.cfi_def_cfa_offset 24
	pushq	%rax
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -24
	.cfi_offset %r14, -16
	movq	%rdi, %rbx
	xorl	%edi, %edi
	leaq	interpret.steps(%rip), %r14
	callq	next@PLT
	movzbl	(%rbx), %ecx
	jmpq	*(%r14,%rcx,8)
	.p2align	4
.Ltmp0:
.LBB0_1:
	movl	%eax, %edi
	incq	%rbx
	callq	next@PLT
	movzbl	(%rbx), %ecx
	jmpq	*(%r14,%rcx,8)
.Ltmp1:
.LBB0_3:
	leaq	8(%rsp), %rsp
	.cfi_def_cfa_offset 24
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	jmp	__x86_return_thunk
.Lfunc_end0:
	.size	interpret, .Lfunc_end0-interpret
	.cfi_endproc

	.globl	twice
	.p2align	4
	.type	twice,@function
twice:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	pushq	%r14
	.cfi_def_cfa_offset 24
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -32
	.cfi_offset %r14, -24
	.cfi_offset %rbp, -16
	movq	%rdi, %r14
	movl	%esi, %edi
	movl	%esi, %ebx
	callq	*%r14
	movl	%ebx, %edi
	movl	%eax, %ebp
	callq	*%r14
	addl	%ebp, %eax
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	jmp	__x86_return_thunk
.Lfunc_end1:
	.size	twice, .Lfunc_end1-twice
	.cfi_endproc

	.globl	swap
	.p2align	4
	.type	swap,@function
swap:
	.cfi_startproc
	movl	%esi, %eax
	xchgb	%al, (%rdi)
	jmp	__x86_return_thunk
.Lfunc_end2:
	.size	swap, .Lfunc_end2-swap
	.cfi_endproc

	.globl	choose
	.p2align	4
	.type	choose,@function
choose:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	pushq	%r14
	.cfi_def_cfa_offset 24
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -32
	.cfi_offset %r14, -24
	.cfi_offset %rbp, -16
	cmpl	$4, %edi
	ja	.LBB3_1
	leal	(%edi), %eax
	leaq	.LJTI3_0(%rip), %rcx
	movslq	(%rcx,%rax,4), %rax
	addq	%rcx, %rax
	jmpq	*%rax
.LBB3_3:
	movl	$1, %edi
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	jmp	next@PLT
.LBB3_6:
	.cfi_def_cfa_offset 32
	movl	%edi, %ebx
	xorl	%edi, %edi
	movq	%rsi, %r14
	callq	next@PLT
	movq	%r14, %rsi
	movl	%ebx, %edi
.LBB3_7:
	movl	%edi, %ebx
	movq	%rsi, %r14
	callq	*%rsi
	movl	%ebx, %edi
	movl	%eax, %ebp
	callq	*%r14
	movl	%eax, %ecx
	movl	%ebp, %eax
	addl	%ebx, %eax
	addl	%ecx, %eax
	jmp	.LBB3_8
.LBB3_5:
	movl	$2, %edi
	movq	%rsi, %rbx
	callq	next@PLT
	movl	%eax, %edi
	callq	*%rbx
	incl	%eax
	jmp	.LBB3_8
.LBB3_4:
	movl	$2, %edi
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	jmpq	*%rsi
.LBB3_1:
	.cfi_def_cfa_offset 32
	movl	$1, %eax
.LBB3_8:
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	jmp	__x86_return_thunk
.Lfunc_end3:
	.size	choose, .Lfunc_end3-choose
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	2, 0x0
.LJTI3_0:
	.long	.LBB3_3-.LJTI3_0
	.long	.LBB3_4-.LJTI3_0
	.long	.LBB3_5-.LJTI3_0
	.long	.LBB3_6-.LJTI3_0
	.long	.LBB3_7-.LJTI3_0

	.type	interpret.steps,@object
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
interpret.steps:
	.quad	.Ltmp0
	.quad	.Ltmp1
	.size	interpret.steps, 16

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
