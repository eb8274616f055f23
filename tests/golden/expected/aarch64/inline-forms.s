	.file	"llvm-link"


	.globl	top
top:
	ldr	x0, .Ltmp0
	ret
	.data
	.word	1
.symver forms, forms@V1


	.text
	.globl	forms
	.p2align	2
	.type	forms,@function
forms:
	.cfi_startproc
	mov	x8, xzr
	//APP
	str	x8, [x2]
	ldr	x9, [x2]
	//NO_APP
	//APP
	mov	x9, #5
	mov	x9, #5
	mov	x9, #-5
	add	w9, w1, wzr
	add	x1, x1, x1
	//NO_APP
	//APP
	adrp	x9, table+4
	add	x9, x9, :lo12:table+4
	adrp	x9, outside
	bl	callee
	//NO_APP
	//APP
	ldr	b0, [sp]
	ldr	h0, [sp]
	ldr	q0, [sp]
	fadd	v1.4s, v1.4s, v1.4s
	//NO_APP
	//APP
.Lspin0:
	b	.Lspin0	// $ %
	ldr	x9, .Ltmp1
	//NO_APP
	//APP
.Lspin1:
	add	x9, x9, xzr
	//NO_APP
	//APP
	.arch_extension	lse
	ldadd	x9, x9, [sp]
	//NO_APP
	//APP
	cbz	x0, .LBB0_3
	b	.LBB0_2
	.section	.jumps,"aw",@progbits
	.xword	.LBB0_3
	.text

	//NO_APP
	mov	w0, #1
	ret
.LBB0_2:
	mov	w0, #3
	ret
.LBB0_3:
	adrp	x8, own
	ldrsw	x0, [x8, :lo12:own]
	add	w9, w0, #1
	str	w9, [x8, :lo12:own]
	ret
.Lfunc_end0:
	.size	forms, .Lfunc_end0-forms
	.cfi_endproc

	.type	table,@object
	.bss
	.globl	table
	.p2align	2, 0x0
table:
	.zero	16
	.size	table, 16

	.type	own,@object
	.local	own
	.comm	own,4,4
	.text
	.p2align	3, 0x0
.Ltmp0:
	.xword	73588229205
	.p2align	3, 0x0
.Ltmp1:
	.xword	4886718345
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
