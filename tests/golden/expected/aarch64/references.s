	.file	"references.ll"
	.text
	.globl	function
	.p2align	2
	.type	function,@function
function:
.Lfunction$local:
	.type	.Lfunction$local,@function
	.cfi_startproc
	str	x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	.cfi_offset w30, -16
	adrp	x0, :got:__emutls_v.thread
	ldr	x0, [x0, :got_lo12:__emutls_v.thread]
	bl	__emutls_get_address
	mov	x8, x0
	mov	w9, #1
	adrp	x0, .L__unnamed_1
	add	x0, x0, :lo12:.L__unnamed_1
	str	w9, [x8]
	ldr	x30, [sp], #16
	ret
.Lfunc_end0:
	.size	function, .Lfunc_end0-function
	.size	.Lfunction$local, .Lfunc_end0-function
	.cfi_endproc

	.type	variable,@object
	.section	.data.variable,"aw",@progbits
	.globl	variable
	.p2align	2, 0x0
variable:
.Lvariable$local:
	.word	1
	.size	variable, 4

	.type	pointers,@object
	.section	.data.pointers,"aw",@progbits
	.globl	pointers
	.p2align	3, 0x0
pointers:
	.xword	.Lvariable$local
	.xword	.Lfunction$local
	.size	pointers, 16

	.section	.init_array.5,"aw",@init_array
	.p2align	3, 0x0
	.xword	.Lfunction$local
	.type	relative,@object
	.section	.data.rel.ro.relative,"aw",@progbits
	.globl	relative
	.p2align	3, 0x0
relative:
	.word	outside@GOTPCREL+0
	.word	variable@GOTPCREL+4
	.xword	.Lkept
	.size	relative, 16

	.type	.L__unnamed_2,@object
	.section	.data..L__unnamed_2,"aw",@progbits
	.p2align	2, 0x0
.L__unnamed_2:
	.byte	1
	.size	.L__unnamed_2, 1

	.type	.L__unnamed_1,@object
	.section	.data..L__unnamed_1,"aw",@progbits
	.p2align	3, 0x0
.L__unnamed_1:
	.xword	.L__unnamed_2
	.size	.L__unnamed_1, 8

	.type	bitcode,@object
	.section	.llvm.lto,"e",@llvm_lto
	.globl	bitcode
	.p2align	2, 0x0
bitcode:
	.byte	1
	.size	bitcode, 1

	.type	__emutls_v.thread,@object
	.section	.data.__emutls_v.thread,"aw",@progbits
	.globl	__emutls_v.thread
	.p2align	3, 0x0
__emutls_v.thread:
	.xword	4
	.xword	4
	.xword	0
	.xword	__emutls_t.thread
	.size	__emutls_v.thread, 32

	.type	__emutls_t.thread,@object
	.section	.rodata.__emutls_t.thread,"a",@progbits
	.globl	__emutls_t.thread
	.p2align	2, 0x0
__emutls_t.thread:
	.word	3
	.size	__emutls_t.thread, 4

	.type	.Lkept,@object
	.section	.data.rel.ro..Lkept,"aw",@progbits
	.p2align	3, 0x0
.Lkept:
	.xword	.Lvariable$local
	.size	.Lkept, 8

	.globl	second_name
	.type	second_name,@function
second_name = .Lfunction$local
	.section	.GCC.command.line,"MS",@progbits,1
	.zero	1
	.ascii	"cc -c references.c"
	.zero	1
	.section	.data.rel.ro..Lkept,"aw",@progbits
	.section	".note.GNU-stack","",@progbits
