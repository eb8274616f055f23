	.file	"llvm-link"
	.section	.text._ZNK6SquareILi3EE4areaEv,"axG",@progbits,_ZNK6SquareILi3EE4areaEv,comdat
	.weak	_ZNK6SquareILi3EE4areaEv
	.p2align	2
	.type	_ZNK6SquareILi3EE4areaEv,@function
_ZNK6SquareILi3EE4areaEv:
	.cfi_startproc
	mov	w0, #9
	ret
.Lfunc_end0:
	.size	_ZNK6SquareILi3EE4areaEv, .Lfunc_end0-_ZNK6SquareILi3EE4areaEv
	.cfi_endproc

	.section	.text._ZNK6SquareILi9EE4areaEv,"axG",@progbits,_ZNK6SquareILi9EE4areaEv,comdat
	.weak	_ZNK6SquareILi9EE4areaEv
	.p2align	2
	.type	_ZNK6SquareILi9EE4areaEv,@function
_ZNK6SquareILi9EE4areaEv:
	.cfi_startproc
	mov	w0, #81
	ret
.Lfunc_end1:
	.size	_ZNK6SquareILi9EE4areaEv, .Lfunc_end1-_ZNK6SquareILi9EE4areaEv
	.cfi_endproc

	.text
	.globl	_Z7measureRK5Shape
	.p2align	2
	.type	_Z7measureRK5Shape,@function
_Z7measureRK5Shape:
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
	.cfi_remember_state
	ldr	x8, [x0]
	ldr	x8, [x8]
	blr	x8
	bl	_Z5twiceIiET_S0_
	fmov	d0, #1.50000000
	mov	w19, w0
	bl	_Z5twiceIdET_S0_
	adrp	x8, :got:_ZGVZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZGVZ7countervE5value]
	ldarb	w9, [x8]
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	tbz	w9, #0, .LBB2_2
.LBB2_1:
	fcvtzs	w9, d0
	ldr	w10, [x8]
	adrp	x0, :got:label
	ldr	x0, [x0, :got_lo12:label]
	add	w10, w19, w10
	add	w9, w10, w9
	str	w9, [x8]
	.cfi_def_cfa wsp, 32
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w30
	.cfi_restore w29
	ret
.LBB2_2:
	.cfi_restore_state
	adrp	x0, :got:_ZGVZ7countervE5value
	ldr	x0, [x0, :got_lo12:_ZGVZ7countervE5value]
	str	d0, [x29, #24]
	bl	__cxa_guard_acquire
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	ldr	d0, [x29, #24]
	cbz	w0, .LBB2_1
	bl	_Z4seedv
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	str	w0, [x8]
	adrp	x0, :got:_ZGVZ7countervE5value
	ldr	x0, [x0, :got_lo12:_ZGVZ7countervE5value]
	bl	__cxa_guard_release
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	ldr	d0, [x29, #24]
	b	.LBB2_1
.Lfunc_end2:
	.size	_Z7measureRK5Shape, .Lfunc_end2-_Z7measureRK5Shape
	.cfi_endproc

	.section	.text._Z5twiceIiET_S0_,"axG",@progbits,_Z5twiceIiET_S0_,comdat
	.weak	_Z5twiceIiET_S0_
	.p2align	2
	.type	_Z5twiceIiET_S0_,@function
_Z5twiceIiET_S0_:
	.cfi_startproc
	lsl	w0, w0, #1
	ret
.Lfunc_end3:
	.size	_Z5twiceIiET_S0_, .Lfunc_end3-_Z5twiceIiET_S0_
	.cfi_endproc

	.section	.text._Z5twiceIdET_S0_,"axG",@progbits,_Z5twiceIdET_S0_,comdat
	.weak	_Z5twiceIdET_S0_
	.p2align	2
	.type	_Z5twiceIdET_S0_,@function
_Z5twiceIdET_S0_:
	.cfi_startproc
	fadd	d0, d0, d0
	ret
.Lfunc_end4:
	.size	_Z5twiceIdET_S0_, .Lfunc_end4-_Z5twiceIdET_S0_
	.cfi_endproc

	.type	_ZTV6SquareILi3EE,@object
	.section	.data.rel.ro._ZTV6SquareILi3EE,"awG",@progbits,_ZTV6SquareILi3EE,comdat
	.weak	_ZTV6SquareILi3EE
	.p2align	3, 0x0
_ZTV6SquareILi3EE:
	.xword	0
	.xword	_ZTI6SquareILi3EE
	.xword	_ZNK6SquareILi3EE4areaEv
	.size	_ZTV6SquareILi3EE, 24

	.type	small,@object
	.data
	.globl	small
	.p2align	3, 0x0
small:
	.xword	_ZTV6SquareILi3EE+16
	.size	small, 8

	.type	_ZTV6SquareILi9EE,@object
	.section	.data.rel.ro._ZTV6SquareILi9EE,"awG",@progbits,_ZTV6SquareILi9EE,comdat
	.weak	_ZTV6SquareILi9EE
	.p2align	3, 0x0
_ZTV6SquareILi9EE:
	.xword	0
	.xword	_ZTI6SquareILi9EE
	.xword	_ZNK6SquareILi9EE4areaEv
	.size	_ZTV6SquareILi9EE, 24

	.type	large,@object
	.data
	.globl	large
	.p2align	3, 0x0
large:
	.xword	_ZTV6SquareILi9EE+16
	.size	large, 8

	.type	label,@object
	.section	.rodata.label,"aG",@progbits,label,comdat
	.weak	label
label:
	.asciz	"shape"
	.size	label, 6

	.type	_ZTI6SquareILi3EE,@object
	.section	.data.rel.ro._ZTI6SquareILi3EE,"awG",@progbits,_ZTI6SquareILi3EE,comdat
	.weak	_ZTI6SquareILi3EE
	.p2align	3, 0x0
_ZTI6SquareILi3EE:
	.xword	_ZTVN10__cxxabiv120__si_class_type_infoE+16
	.xword	_ZTS6SquareILi3EE
	.xword	_ZTI5Shape
	.size	_ZTI6SquareILi3EE, 24

	.type	_ZTS6SquareILi3EE,@object
	.section	.rodata._ZTS6SquareILi3EE,"aG",@progbits,_ZTS6SquareILi3EE,comdat
	.weak	_ZTS6SquareILi3EE
_ZTS6SquareILi3EE:
	.asciz	"6SquareILi3EE"
	.size	_ZTS6SquareILi3EE, 14

	.type	_ZTI5Shape,@object
	.section	.data.rel.ro._ZTI5Shape,"awG",@progbits,_ZTI5Shape,comdat
	.weak	_ZTI5Shape
	.p2align	3, 0x0
_ZTI5Shape:
	.xword	_ZTVN10__cxxabiv117__class_type_infoE+16
	.xword	_ZTS5Shape
	.size	_ZTI5Shape, 16

	.type	_ZTS5Shape,@object
	.section	.rodata._ZTS5Shape,"aG",@progbits,_ZTS5Shape,comdat
	.weak	_ZTS5Shape
_ZTS5Shape:
	.asciz	"5Shape"
	.size	_ZTS5Shape, 7

	.type	_ZTI6SquareILi9EE,@object
	.section	.data.rel.ro._ZTI6SquareILi9EE,"awG",@progbits,_ZTI6SquareILi9EE,comdat
	.weak	_ZTI6SquareILi9EE
	.p2align	3, 0x0
_ZTI6SquareILi9EE:
	.xword	_ZTVN10__cxxabiv120__si_class_type_infoE+16
	.xword	_ZTS6SquareILi9EE
	.xword	_ZTI5Shape
	.size	_ZTI6SquareILi9EE, 24

	.type	_ZTS6SquareILi9EE,@object
	.section	.rodata._ZTS6SquareILi9EE,"aG",@progbits,_ZTS6SquareILi9EE,comdat
	.weak	_ZTS6SquareILi9EE
_ZTS6SquareILi9EE:
	.asciz	"6SquareILi9EE"
	.size	_ZTS6SquareILi9EE, 14

	.type	_ZZ7countervE5value,@object
	.section	.bss._ZZ7countervE5value,"awG",@nobits,_ZZ7countervE5value,comdat
	.weak	_ZZ7countervE5value
	.p2align	2, 0x0
_ZZ7countervE5value:
	.word	0
	.size	_ZZ7countervE5value, 4

	.type	_ZGVZ7countervE5value,@object
	.section	.bss._ZGVZ7countervE5value,"awG",@nobits,_ZGVZ7countervE5value,comdat
	.weak	_ZGVZ7countervE5value
	.p2align	3, 0x0
_ZGVZ7countervE5value:
	.xword	0
	.size	_ZGVZ7countervE5value, 8

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
