	.file	"llvm-link"
	.section	.text,"axy",@progbits,unique,0
	.globl	next
	.p2align	2
	.type	next,@function
next:
	.cfi_startproc
	add	w0, w0, #1
	ret
.Lfunc_end0:
	.size	next, .Lfunc_end0-next
	.cfi_endproc

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
