	.file	"references.ll"
	.text
	.globl	function
	.p2align	4
	.type	function,@function
function:
.Lfunction$local:
	.type	.Lfunction$local,@function
	.cfi_startproc
	pushq	%rax
	.cfi_def_cfa_offset 16
	data16
	leaq	thread@TLSGD(%rip), %rdi
	data16
	data16
	rex64
	callq	__tls_get_addr@PLT
	movl	$1, (%rax)
	leaq	.L__unnamed_1(%rip), %rax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	function, .Lfunc_end0-function
	.size	.Lfunction$local, .Lfunc_end0-function
	.cfi_endproc

	.type	variable,@object
	.data
	.globl	variable
	.p2align	2, 0x0
variable:
.Lvariable$local:
	.long	1
	.size	variable, 4

	.type	pointers,@object
	.globl	pointers
	.p2align	3, 0x0
pointers:
	.quad	variable
	.quad	function
	.size	pointers, 16

	.section	.init_array.5,"aw",@init_array
	.p2align	3, 0x0
	.quad	function
	.type	relative,@object
	.section	.data.rel.ro,"aw",@progbits
	.globl	relative
	.p2align	3, 0x0
relative:
	.long	outside@GOTPCREL+0
	.long	variable@GOTPCREL+4
	.quad	.Lkept
	.size	relative, 16

	.type	.L__unnamed_2,@object
	.data
.L__unnamed_2:
	.byte	1
	.size	.L__unnamed_2, 1

	.type	.L__unnamed_1,@object
	.p2align	3, 0x0
.L__unnamed_1:
	.quad	.L__unnamed_2
	.size	.L__unnamed_1, 8

	.type	thread,@object
	.section	.tdata,"awT",@progbits
	.globl	thread
	.p2align	2, 0x0
thread:
	.long	3
	.size	thread, 4

	.type	bitcode,@object
	.section	.llvm.lto,"e",@llvm_lto
	.globl	bitcode
bitcode:
	.byte	1
	.size	bitcode, 1

	.type	.Lkept,@object
	.section	.data.rel.ro,"aw",@progbits
	.p2align	3, 0x0
.Lkept:
	.quad	variable
	.size	.Lkept, 8

	.globl	second_name
	.type	second_name,@function
second_name = function
	.section	.GCC.command.line,"MS",@progbits,1
	.zero	1
	.ascii	"cc -c references.c"
	.zero	1
	.section	.data.rel.ro,"aw",@progbits
	.section	".note.GNU-stack","",@progbits
