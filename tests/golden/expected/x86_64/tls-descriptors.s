	.file	"llvm-link"
	.text
	.globl	address
	.p2align	4
	.type	address,@function
address:
	.cfi_startproc
	pushq	%rax
	.cfi_def_cfa_offset 16
	leaq	general@tlsdesc(%rip), %rax
	callq	*general@tlscall(%rax)
	addq	%fs:0, %rax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	address, .Lfunc_end0-address
	.cfi_endproc

	.globl	both
	.p2align	4
	.type	both,@function
both:
	.cfi_startproc
	pushq	%rax
	.cfi_def_cfa_offset 16
	movslq	%edi, %rdx
	leaq	_TLS_MODULE_BASE_@tlsdesc(%rip), %rax
	callq	*_TLS_MODULE_BASE_@tlscall(%rax)
	movq	%fs:module_local@DTPOFF(%rax,%rdx,8), %rcx
	leaq	1(%rcx), %rsi
	movq	%rsi, %fs:module_local@DTPOFF(%rax,%rdx,8)
	leaq	(%rdx,%rdx,8), %rdx
	movsbq	%fs:scratch@DTPOFF(%rax,%rdx), %rsi
	leal	1(%rsi), %edi
	movb	%dil, %fs:scratch@DTPOFF(%rax,%rdx)
	addq	%rsi, %rcx
	movq	%rcx, %rax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	both, .Lfunc_end1-both
	.cfi_endproc

	.globl	fast
	.p2align	4
	.type	fast,@function
fast:
	.cfi_startproc
	movq	initial@GOTTPOFF(%rip), %rcx
	movl	%fs:local@TPOFF, %eax
	leal	1(%rax), %edx
	movl	%edx, %fs:local@TPOFF
	addl	%fs:(%rcx), %eax
	retq
.Lfunc_end2:
	.size	fast, .Lfunc_end2-fast
	.cfi_endproc

	.type	module_local,@object
	.section	.tdata,"awT",@progbits
	.p2align	4, 0x0
module_local:
	.quad	1
	.quad	2
	.quad	0
	.quad	0
	.size	module_local, 32

	.type	scratch,@object
	.section	.tbss,"awT",@nobits
	.p2align	4, 0x0
scratch:
	.zero	5000
	.size	scratch, 5000

	.type	local,@object
	.globl	local
	.p2align	2, 0x0
local:
	.long	0
	.size	local, 4

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
