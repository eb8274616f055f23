	.file	"llvm-link"
	.text
	.globl	address
	.p2align	2
	.type	address,@function
address:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	adrp	x0, :tlsdesc:general
	ldr	x1, [x0, :tlsdesc_lo12:general]
	add	x0, x0, :tlsdesc_lo12:general
	.tlsdesccall general
	blr	x1
	mrs	x8, TPIDR_EL0
	add	x0, x8, x0
	.cfi_def_cfa wsp, 16
	ldp	x29, x30, [sp], #16
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end0:
	.size	address, .Lfunc_end0-address
	.cfi_endproc

	.globl	both
	.p2align	2
	.type	both,@function
both:
	.cfi_startproc
	stp	x29, x30, [sp, #-16]!
	.cfi_def_cfa_offset 16
	mov	x29, sp
	.cfi_def_cfa w29, 16
	.cfi_offset w30, -8
	.cfi_offset w29, -16
	mov	w8, w0
	adrp	x0, :tlsdesc:module_local
	ldr	x1, [x0, :tlsdesc_lo12:module_local]
	add	x0, x0, :tlsdesc_lo12:module_local
	.tlsdesccall module_local
	blr	x1
	mrs	x9, TPIDR_EL0
	sbfiz	x10, x8, #3, #32
	sxtw	x8, w8
	add	x11, x9, x0
	ldr	x12, [x11, x10]
	add	x13, x12, #1
	str	x13, [x11, x10]
	adrp	x0, :tlsdesc:scratch
	ldr	x1, [x0, :tlsdesc_lo12:scratch]
	add	x0, x0, :tlsdesc_lo12:scratch
	.tlsdesccall scratch
	blr	x1
	add	x8, x10, x8
	add	x9, x9, x0
	ldrb	w10, [x9, x8]
	add	x0, x12, x10
	add	w10, w10, #1
	strb	w10, [x9, x8]
	.cfi_def_cfa wsp, 16
	ldp	x29, x30, [sp], #16
	.cfi_def_cfa_offset 0
	.cfi_restore w30
	.cfi_restore w29
	ret
.Lfunc_end1:
	.size	both, .Lfunc_end1-both
	.cfi_endproc

	.globl	fast
	.p2align	2
	.type	fast,@function
fast:
	.cfi_startproc
	mrs	x8, TPIDR_EL0
	adrp	x9, :gottprel:initial
	ldr	x9, [x9, :gottprel_lo12:initial]
	add	x10, x8, :tprel_hi12:local
	add	x10, x10, :tprel_lo12_nc:local
	ldr	w8, [x8, x9]
	ldr	w9, [x10]
	add	w11, w9, #1
	add	w0, w9, w8
	str	w11, [x10]
	ret
.Lfunc_end2:
	.size	fast, .Lfunc_end2-fast
	.cfi_endproc

	.type	module_local,@object
	.section	.tdata,"awT",@progbits
	.p2align	3, 0x0
module_local:
	.xword	1
	.xword	2
	.xword	0
	.xword	0
	.size	module_local, 32

	.type	scratch,@object
	.section	.tbss,"awT",@nobits
scratch:
	.zero	5000
	.size	scratch, 5000

	.type	local,@object
	.globl	local
	.p2align	2, 0x0
local:
	.word	0
	.size	local, 4

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
