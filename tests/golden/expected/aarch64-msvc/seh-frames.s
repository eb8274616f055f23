	.def	"@feat.00";
	.scl	3;
	.type	0;
	.endef
	.globl	"@feat.00"
"@feat.00" = 0
	.file	"llvm-link"
	.def	packed;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,packed,unique,0
	.globl	packed
	.p2align	2
packed:
.seh_proc packed
	str	x19, [sp, #-16]!
	.seh_save_reg_x	x19, 16
	str	x30, [sp, #8]
	.seh_save_reg	x30, 8
	.seh_endprologue
	mov	w19, w0
	mov	x0, xzr
	bl	use
	add	w0, w0, w19
	.seh_startepilogue
	ldr	x30, [sp, #8]
	.seh_save_reg	x30, 8
	ldr	x19, [sp], #16
	.seh_save_reg_x	x19, 16
	.seh_endepilogue
	ret
	.seh_endfunclet
	.seh_endproc

	.def	floats;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,floats,unique,1
	.globl	floats
	.p2align	2
floats:
.seh_proc floats
	str	x30, [sp, #-32]!
	.seh_save_reg_x	x30, 32
	stp	d8, d9, [sp, #8]
	.seh_save_fregp	d8, 8
	.seh_endprologue
	mov	x0, xzr
	fmov	d8, d1
	fmov	d9, d0
	bl	use
	scvtf	d0, w0
	fmadd	d0, d0, d9, d8
	.seh_startepilogue
	ldp	d8, d9, [sp, #8]
	.seh_save_fregp	d8, 8
	ldr	x30, [sp], #32
	.seh_save_reg_x	x30, 32
	.seh_endepilogue
	ret
	.seh_endfunclet
	.seh_endproc

	.def	probed;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,probed,unique,2
	.globl	probed
	.p2align	2
probed:
.seh_proc probed
	str	x28, [sp, #-32]!
	.seh_save_reg_x	x28, 32
	stp	x29, x30, [sp, #8]
	.seh_save_fplr	8
	mov	x15, #2500
	.seh_nop
	bl	__chkstk
	.seh_nop
	sub	sp, sp, x15, lsl #4
	.seh_stackalloc	40000
	.seh_endprologue
	mov	x0, sp
	bl	use
	.seh_startepilogue
	add	sp, sp, #9, lsl #12
	.seh_stackalloc	36864
	add	sp, sp, #3136
	.seh_stackalloc	3136
	ldp	x29, x30, [sp, #8]
	.seh_save_fplr	8
	ldr	x28, [sp], #32
	.seh_save_reg_x	x28, 32
	.seh_endepilogue
	ret
	.seh_endfunclet
	.seh_endproc

	.def	dynamic;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,dynamic,unique,3
	.globl	dynamic
	.p2align	2
dynamic:
.seh_proc dynamic
	str	x19, [sp, #-32]!
	.seh_save_reg_x	x19, 32
	stp	x29, x30, [sp, #8]
	.seh_save_fplr	8
	add	x29, sp, #8
	.seh_add_fp	8
	.seh_endprologue
	mov	w19, w0
	sxtw	x8, w19
	add	x8, x8, #15
	lsr	x15, x8, #4
	bl	__chkstk
	sub	x0, sp, x15, lsl #4
	mov	sp, x0
	bl	use
	add	w0, w0, w19
	.seh_startepilogue
	sub	sp, x29, #8
	.seh_add_fp	8
	ldp	x29, x30, [sp, #8]
	.seh_save_fplr	8
	ldr	x19, [sp], #32
	.seh_save_reg_x	x19, 32
	.seh_endepilogue
	ret
	.seh_endfunclet
	.seh_endproc

	.def	two_exits;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,two_exits,unique,4
	.globl	two_exits
	.p2align	2
two_exits:
.seh_proc two_exits
	str	x19, [sp, #-16]!
	.seh_save_reg_x	x19, 16
	str	x30, [sp, #8]
	.seh_save_reg	x30, 8
	.seh_endprologue
	mov	w19, w0
	mov	x0, xzr
	bl	use
	cbz	w0, .LBB4_2
	sxtw	x0, w19
	.seh_startepilogue
	ldr	x30, [sp, #8]
	.seh_save_reg	x30, 8
	ldr	x19, [sp], #16
	.seh_save_reg_x	x19, 16
	.seh_endepilogue
	b	use
.LBB4_2:
	mov	w0, w19
	.seh_startepilogue
	ldr	x30, [sp, #8]
	.seh_save_reg	x30, 8
	ldr	x19, [sp], #16
	.seh_save_reg_x	x19, 16
	.seh_endepilogue
	ret
	.seh_endfunclet
	.seh_endproc

	.section	.debug$S,"dr"
	.p2align	2, 0x0
	.word	4
	.word	241
	.word	.Ltmp1-.Ltmp0
.Ltmp0:
	.hword	.Ltmp3-.Ltmp2
.Ltmp2:
	.hword	4353
	.word	0
	.asciz	"output"
	.p2align	2, 0x0
.Ltmp3:
	.hword	.Ltmp5-.Ltmp4
.Ltmp4:
	.hword	4412
	.word	16384
	.hword	246
	.hword	22
	.hword	1
	.hword	8
	.hword	0
	.hword	22018
	.hword	0
	.hword	0
	.hword	0
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
	.p2align	2, 0x0
.Ltmp5:
.Ltmp1:
	.p2align	2, 0x0
