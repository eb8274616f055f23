	.file	"llvm-link"
	.text
	.globl	operands
	.p2align	2
	.type	operands,@function
operands:
	.cfi_startproc
	//APP
.Ltmp0:
	ldxr	x10, [x2]
	add	x10, x10, #42
	stxr	w9, x10, [x2]
	cbnz	w9, .Ltmp0
	//NO_APP
	//APP
	fabs	d0, d0
	fmov	s0, s0
	cnt	v0.8b, v0.8b
	//NO_APP
	mov	x8, xzr
	fcvtzs	x9, d0
	//APP
	add	w11, w0, w1
	eor	x11, x11, x8
	//NO_APP
	//APP
	mrs	x8, TPIDR_EL0	// thread pointer
	dmb	ish
	.inst	0xd503201f
	//NO_APP
	add	x10, x10, x11
	//APP
	.section	.sites,"a",@progbits
	.p2align	2, 0x0
	.word	7
.Ltmp2:
	.word	.Ltmp1-.Ltmp2
	.text

.Ltmp1:
	//NO_APP
	add	x8, x10, x8
	add	x0, x8, x9
	ret
.Lfunc_end0:
	.size	operands, .Lfunc_end0-operands
	.cfi_endproc

	.type	table,@object
	.bss
	.globl	table
	.p2align	3, 0x0
table:
	.zero	32
	.size	table, 32

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
