	.file	"llvm-link"
	.file	1 "." "comdat.cpp"
	.section	.text._ZNK6SquareILi3EE4areaEv,"axG",@progbits,_ZNK6SquareILi3EE4areaEv,comdat
	.weak	_ZNK6SquareILi3EE4areaEv
	.p2align	2
	.type	_ZNK6SquareILi3EE4areaEv,@function
_ZNK6SquareILi3EE4areaEv:
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
	.loc	1 6 31 prologue_end
	mov	w0, #9
.Ltmp0:
	ret
.Ltmp1:
.Lfunc_end0:
	.size	_ZNK6SquareILi3EE4areaEv, .Lfunc_end0-_ZNK6SquareILi3EE4areaEv
	.cfi_endproc

	.section	.text._ZNK6SquareILi9EE4areaEv,"axG",@progbits,_ZNK6SquareILi9EE4areaEv,comdat
	.weak	_ZNK6SquareILi9EE4areaEv
	.p2align	2
	.type	_ZNK6SquareILi9EE4areaEv,@function
_ZNK6SquareILi9EE4areaEv:
.Lfunc_begin1:
	.cfi_startproc
	.loc	1 6 31 prologue_end
	mov	w0, #81
.Ltmp2:
	ret
.Ltmp3:
.Lfunc_end1:
	.size	_ZNK6SquareILi9EE4areaEv, .Lfunc_end1-_ZNK6SquareILi9EE4areaEv
	.cfi_endproc

	.section	.text._Z7measureRK5Shape,"ax",@progbits
	.globl	_Z7measureRK5Shape
	.p2align	2
	.type	_Z7measureRK5Shape,@function
_Z7measureRK5Shape:
.Lfunc_begin2:
	.loc	1 17 0
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	str	x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
.Ltmp4:
	.loc	1 18 28 prologue_end
	ldr	x8, [x0]
	ldr	x8, [x8]
	blr	x8
.Ltmp5:
	.loc	1 18 16
	bl	_Z5twiceIiET_S0_
.Ltmp6:
	.loc	1 18 55
	fmov	d0, #1.50000000
	.loc	1 18 16 is_stmt 0
	mov	w19, w0
	.loc	1 18 55
	bl	_Z5twiceIdET_S0_
.Ltmp7:
	.loc	1 10 3
	adrp	x8, :got:_ZGVZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZGVZ7countervE5value]
	ldarb	w9, [x8]
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	tbz	w9, #0, .LBB2_2
.Ltmp8:
.LBB2_1:
	.loc	1 18 55
	fcvtzs	w9, d0
	.loc	1 18 13
	ldr	w10, [x8]
	.loc	1 19 3 is_stmt 1
	adrp	x0, :got:label
	ldr	x0, [x0, :got_lo12:label]
	.loc	1 18 36 is_stmt 0
	add	w10, w19, w10
	.loc	1 19 3 epilogue_begin is_stmt 1
	ldr	x19, [sp, #16]
	.loc	1 18 13
	add	w9, w10, w9
	str	w9, [x8]
	.loc	1 19 3
	ldp	x29, x30, [sp], #32
	ret
.Ltmp9:
.LBB2_2:
	.loc	1 10 3
	adrp	x0, :got:_ZGVZ7countervE5value
	ldr	x0, [x0, :got_lo12:_ZGVZ7countervE5value]
	str	d0, [x29, #24]
	bl	__cxa_guard_acquire
.Ltmp10:
	.loc	1 0 3 is_stmt 0
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	ldr	d0, [x29, #24]
	.loc	1 10 3
	cbz	w0, .LBB2_1
.Ltmp11:
	.loc	1 10 22 is_stmt 1
	bl	_Z4seedv
.Ltmp12:
	.loc	1 10 3
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	str	w0, [x8]
	adrp	x0, :got:_ZGVZ7countervE5value
	ldr	x0, [x0, :got_lo12:_ZGVZ7countervE5value]
	bl	__cxa_guard_release
.Ltmp13:
	.loc	1 0 3 is_stmt 0
	adrp	x8, :got:_ZZ7countervE5value
	ldr	x8, [x8, :got_lo12:_ZZ7countervE5value]
	ldr	d0, [x29, #24]
	b	.LBB2_1
.Ltmp14:
.Lfunc_end2:
	.size	_Z7measureRK5Shape, .Lfunc_end2-_Z7measureRK5Shape
	.cfi_endproc

	.section	.text._Z5twiceIiET_S0_,"axG",@progbits,_Z5twiceIiET_S0_,comdat
	.weak	_Z5twiceIiET_S0_
	.p2align	2
	.type	_Z5twiceIiET_S0_,@function
_Z5twiceIiET_S0_:
.Lfunc_begin3:
	.cfi_startproc
	.loc	1 13 70 prologue_end is_stmt 1
	lsl	w0, w0, #1
.Ltmp15:
	.loc	1 13 61 is_stmt 0
	ret
.Ltmp16:
.Lfunc_end3:
	.size	_Z5twiceIiET_S0_, .Lfunc_end3-_Z5twiceIiET_S0_
	.cfi_endproc

	.section	.text._Z5twiceIdET_S0_,"axG",@progbits,_Z5twiceIdET_S0_,comdat
	.weak	_Z5twiceIdET_S0_
	.p2align	2
	.type	_Z5twiceIdET_S0_,@function
_Z5twiceIdET_S0_:
.Lfunc_begin4:
	.cfi_startproc
	.loc	1 13 70 prologue_end is_stmt 1
	fadd	d0, d0, d0
.Ltmp17:
	.loc	1 13 61 is_stmt 0
	ret
.Ltmp18:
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

	.section	.debug_loc,"",@progbits
.Ldebug_loc0:
	.xword	-1
	.xword	.Lfunc_begin0
	.xword	.Lfunc_begin0-.Lfunc_begin0
	.xword	.Ltmp0-.Lfunc_begin0
	.hword	1
	.byte	80
	.xword	.Ltmp0-.Lfunc_begin0
	.xword	.Lfunc_end0-.Lfunc_begin0
	.hword	4
	.byte	243
	.byte	1
	.byte	80
	.byte	159
	.xword	0
	.xword	0
.Ldebug_loc1:
	.xword	-1
	.xword	.Lfunc_begin1
	.xword	.Lfunc_begin1-.Lfunc_begin1
	.xword	.Ltmp2-.Lfunc_begin1
	.hword	1
	.byte	80
	.xword	.Ltmp2-.Lfunc_begin1
	.xword	.Lfunc_end1-.Lfunc_begin1
	.hword	4
	.byte	243
	.byte	1
	.byte	80
	.byte	159
	.xword	0
	.xword	0
.Ldebug_loc2:
	.xword	-1
	.xword	.Lfunc_begin2
	.xword	.Lfunc_begin2-.Lfunc_begin2
	.xword	.Ltmp5-.Lfunc_begin2
	.hword	1
	.byte	80
	.xword	.Ltmp5-.Lfunc_begin2
	.xword	.Lfunc_end2-.Lfunc_begin2
	.hword	4
	.byte	243
	.byte	1
	.byte	80
	.byte	159
	.xword	0
	.xword	0
.Ldebug_loc3:
	.xword	-1
	.xword	.Lfunc_begin3
	.xword	.Lfunc_begin3-.Lfunc_begin3
	.xword	.Ltmp15-.Lfunc_begin3
	.hword	1
	.byte	80
	.xword	.Ltmp15-.Lfunc_begin3
	.xword	.Lfunc_end3-.Lfunc_begin3
	.hword	4
	.byte	243
	.byte	1
	.byte	80
	.byte	159
	.xword	0
	.xword	0
.Ldebug_loc4:
	.xword	-1
	.xword	.Lfunc_begin4
	.xword	.Lfunc_begin4-.Lfunc_begin4
	.xword	.Ltmp17-.Lfunc_begin4
	.hword	2
	.byte	144
	.byte	64
	.xword	.Ltmp17-.Lfunc_begin4
	.xword	.Lfunc_end4-.Lfunc_begin4
	.hword	5
	.byte	243
	.byte	2
	.byte	144
	.byte	64
	.byte	159
	.xword	0
	.xword	0
	.section	.debug_abbrev,"",@progbits
	.byte	1
	.byte	17
	.byte	1
	.byte	37
	.byte	14
	.byte	19
	.byte	5
	.byte	3
	.byte	14
	.byte	16
	.byte	23
	.byte	27
	.byte	14
	.byte	17
	.byte	1
	.byte	85
	.byte	23
	.byte	0
	.byte	0
	.byte	2
	.byte	52
	.byte	0
	.byte	3
	.byte	14
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	2
	.byte	24
	.byte	0
	.byte	0
	.byte	3
	.byte	19
	.byte	1
	.byte	29
	.byte	19
	.byte	54
	.byte	11
	.byte	3
	.byte	14
	.byte	11
	.byte	11
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	0
	.byte	0
	.byte	4
	.byte	48
	.byte	0
	.byte	73
	.byte	19
	.byte	3
	.byte	14
	.byte	28
	.byte	13
	.byte	0
	.byte	0
	.byte	5
	.byte	28
	.byte	0
	.byte	73
	.byte	19
	.byte	56
	.byte	11
	.byte	0
	.byte	0
	.byte	6
	.byte	46
	.byte	1
	.byte	110
	.byte	14
	.byte	3
	.byte	14
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	76
	.byte	11
	.byte	77
	.byte	24
	.byte	60
	.byte	25
	.byte	63
	.byte	25
	.byte	29
	.byte	19
	.byte	0
	.byte	0
	.byte	7
	.byte	5
	.byte	0
	.byte	73
	.byte	19
	.byte	52
	.byte	25
	.byte	0
	.byte	0
	.byte	8
	.byte	13
	.byte	0
	.byte	3
	.byte	14
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	60
	.byte	25
	.byte	52
	.byte	25
	.byte	50
	.byte	11
	.byte	0
	.byte	0
	.byte	9
	.byte	36
	.byte	0
	.byte	3
	.byte	14
	.byte	62
	.byte	11
	.byte	11
	.byte	11
	.byte	0
	.byte	0
	.byte	10
	.byte	19
	.byte	0
	.byte	3
	.byte	14
	.byte	60
	.byte	25
	.byte	0
	.byte	0
	.byte	11
	.byte	15
	.byte	0
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	12
	.byte	38
	.byte	0
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	13
	.byte	52
	.byte	0
	.byte	71
	.byte	19
	.ascii	"\210\001"
	.byte	15
	.byte	2
	.byte	24
	.byte	110
	.byte	14
	.byte	0
	.byte	0
	.byte	14
	.byte	15
	.byte	0
	.byte	0
	.byte	0
	.byte	15
	.byte	46
	.byte	1
	.byte	110
	.byte	14
	.byte	3
	.byte	14
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	32
	.byte	11
	.byte	0
	.byte	0
	.byte	16
	.byte	16
	.byte	0
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	17
	.byte	1
	.byte	1
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	18
	.byte	33
	.byte	0
	.byte	73
	.byte	19
	.byte	55
	.byte	11
	.byte	0
	.byte	0
	.byte	19
	.byte	36
	.byte	0
	.byte	3
	.byte	14
	.byte	11
	.byte	11
	.byte	62
	.byte	11
	.byte	0
	.byte	0
	.byte	20
	.byte	46
	.byte	1
	.byte	17
	.byte	1
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.byte	100
	.byte	19
	.ascii	"\227B"
	.byte	25
	.byte	71
	.byte	19
	.byte	0
	.byte	0
	.byte	21
	.byte	5
	.byte	0
	.byte	2
	.byte	23
	.byte	3
	.byte	14
	.byte	73
	.byte	19
	.byte	52
	.byte	25
	.byte	0
	.byte	0
	.byte	22
	.byte	46
	.byte	1
	.byte	17
	.byte	1
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.ascii	"\227B"
	.byte	25
	.byte	110
	.byte	14
	.byte	3
	.byte	14
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	23
	.byte	5
	.byte	0
	.byte	2
	.byte	23
	.byte	3
	.byte	14
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	24
	.byte	29
	.byte	0
	.byte	49
	.byte	19
	.byte	85
	.byte	23
	.byte	88
	.byte	11
	.byte	89
	.byte	11
	.byte	87
	.byte	11
	.byte	0
	.byte	0
	.byte	25
	.ascii	"\211\202\001"
	.byte	0
	.ascii	"\224B"
	.byte	24
	.byte	17
	.byte	1
	.byte	0
	.byte	0
	.byte	26
	.ascii	"\211\202\001"
	.byte	0
	.byte	49
	.byte	19
	.byte	17
	.byte	1
	.byte	0
	.byte	0
	.byte	27
	.byte	47
	.byte	0
	.byte	73
	.byte	19
	.byte	3
	.byte	14
	.byte	0
	.byte	0
	.byte	28
	.byte	46
	.byte	0
	.byte	110
	.byte	14
	.byte	3
	.byte	14
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	60
	.byte	25
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	0
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.word	.Ldebug_info_end0-.Ldebug_info_start0
.Ldebug_info_start0:
	.hword	4
	.word	.debug_abbrev
	.byte	8
	.byte	1
	.word	.Linfo_string0
	.hword	33
	.word	.Linfo_string1
	.word	.Lline_table_start0
	.word	.Linfo_string2
	.xword	0
	.word	.Ldebug_ranges1
	.byte	2
	.word	.Linfo_string3
	.word	63

	.byte	1
	.byte	15
	.byte	9
	.byte	3
	.xword	small
	.byte	3
	.word	139
	.byte	4
	.word	.Linfo_string9
	.byte	8
	.byte	1
	.byte	5
	.byte	4
	.word	132
	.word	.Linfo_string5
	.byte	3
	.byte	5
	.word	139
	.byte	0
	.byte	6
	.word	.Linfo_string7
	.word	.Linfo_string8
	.byte	1
	.byte	6
	.word	132
	.byte	1
	.byte	2
	.byte	16
	.byte	0


	.word	63
	.byte	7
	.word	144

	.byte	0
	.byte	8
	.word	.Linfo_string13
	.word	274



	.byte	3
	.byte	0
	.byte	9
	.word	.Linfo_string4
	.byte	5
	.byte	4
	.byte	10
	.word	.Linfo_string6

	.byte	11
	.word	149
	.byte	12
	.word	63
	.byte	2
	.word	.Linfo_string10
	.word	175

	.byte	1
	.byte	16
	.byte	9
	.byte	3
	.xword	large
	.byte	3
	.word	139
	.byte	4
	.word	.Linfo_string12
	.byte	8
	.byte	1
	.byte	5
	.byte	4
	.word	132
	.word	.Linfo_string5
	.byte	9
	.byte	5
	.word	139
	.byte	0
	.byte	6
	.word	.Linfo_string11
	.word	.Linfo_string8
	.byte	1
	.byte	6
	.word	132
	.byte	1
	.byte	2
	.byte	16
	.byte	0


	.word	175
	.byte	7
	.word	244

	.byte	0
	.byte	8
	.word	.Linfo_string13
	.word	274



	.byte	3
	.byte	0
	.byte	11
	.word	249
	.byte	12
	.word	175
	.byte	13
	.word	121
	.byte	8
	.byte	9
	.byte	3
	.xword	_ZTV6SquareILi3EE
	.word	.Linfo_string14
	.byte	14
	.byte	13
	.word	233
	.byte	8
	.byte	9
	.byte	3
	.xword	_ZTV6SquareILi9EE
	.word	.Linfo_string15
	.byte	15
	.word	.Linfo_string16
	.word	.Linfo_string17
	.byte	1
	.byte	9
	.word	333

	.byte	1
	.byte	2
	.word	.Linfo_string18
	.word	132

	.byte	1
	.byte	10
	.byte	9
	.byte	3
	.xword	_ZZ7countervE5value
	.byte	0
	.byte	16
	.word	132
	.byte	2
	.word	.Linfo_string19
	.word	359

	.byte	1
	.byte	14
	.byte	9
	.byte	3
	.xword	label
	.byte	17
	.word	371
	.byte	18
	.word	383
	.byte	6
	.byte	0
	.byte	12
	.word	376
	.byte	9
	.word	.Linfo_string20
	.byte	8
	.byte	1
	.byte	19
	.word	.Linfo_string21
	.byte	8
	.byte	7
	.byte	20
	.xword	.Lfunc_begin0
	.word	.Lfunc_end0-.Lfunc_begin0
	.byte	1
	.byte	111
	.word	413

	.word	92
	.byte	21
	.word	.Ldebug_loc0
	.word	.Linfo_string32
	.word	706

	.byte	0
	.byte	20
	.xword	.Lfunc_begin1
	.word	.Lfunc_end1-.Lfunc_begin1
	.byte	1
	.byte	111
	.word	450

	.word	204
	.byte	21
	.word	.Ldebug_loc1
	.word	.Linfo_string32
	.word	711

	.byte	0
	.byte	22
	.xword	.Lfunc_begin2
	.word	.Lfunc_end2-.Lfunc_begin2
	.byte	1
	.byte	109

	.word	.Linfo_string24
	.word	.Linfo_string25
	.byte	1
	.byte	17
	.word	694

	.byte	23
	.word	.Ldebug_loc2
	.word	.Linfo_string33
	.byte	1
	.byte	17
	.word	716
	.byte	24
	.word	295
	.word	.Ldebug_ranges0
	.byte	1
	.byte	18
	.byte	3
	.byte	25
	.byte	1
	.byte	88
	.xword	.Ltmp5
	.byte	26
	.word	571
	.xword	.Ltmp6
	.byte	26
	.word	625
	.xword	.Ltmp7
	.byte	26
	.word	679
	.xword	.Ltmp12
	.byte	0
	.byte	22
	.xword	.Lfunc_begin3
	.word	.Lfunc_end3-.Lfunc_begin3
	.byte	1
	.byte	111

	.word	.Linfo_string27
	.word	.Linfo_string28
	.byte	1
	.byte	13
	.word	132

	.byte	23
	.word	.Ldebug_loc3
	.word	.Linfo_string34
	.byte	1
	.byte	13
	.word	132
	.byte	27
	.word	132
	.word	.Linfo_string26
	.byte	0
	.byte	22
	.xword	.Lfunc_begin4
	.word	.Lfunc_end4-.Lfunc_begin4
	.byte	1
	.byte	111

	.word	.Linfo_string30
	.word	.Linfo_string31
	.byte	1
	.byte	13
	.word	699

	.byte	23
	.word	.Ldebug_loc4
	.word	.Linfo_string34
	.byte	1
	.byte	13
	.word	699
	.byte	27
	.word	699
	.word	.Linfo_string26
	.byte	0
	.byte	28
	.word	.Linfo_string22
	.word	.Linfo_string23
	.byte	1
	.byte	8
	.word	132


	.byte	11
	.word	371
	.byte	9
	.word	.Linfo_string29
	.byte	4
	.byte	8
	.byte	11
	.word	149
	.byte	11
	.word	249
	.byte	16
	.word	721
	.byte	12
	.word	139
	.byte	0
.Ldebug_info_end0:
	.section	.debug_ranges,"",@progbits
.Ldebug_ranges0:
	.xword	.Ltmp7
	.xword	.Ltmp8
	.xword	.Ltmp9
	.xword	.Ltmp14
	.xword	0
	.xword	0
.Ldebug_ranges1:
	.xword	.Lfunc_begin0
	.xword	.Lfunc_end0
	.xword	.Lfunc_begin1
	.xword	.Lfunc_end1
	.xword	.Lfunc_begin2
	.xword	.Lfunc_end2
	.xword	.Lfunc_begin3
	.xword	.Lfunc_end3
	.xword	.Lfunc_begin4
	.xword	.Lfunc_end4
	.xword	0
	.xword	0
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
.Linfo_string1:
	.asciz	"comdat.cpp"
.Linfo_string2:
	.asciz	"."
.Linfo_string3:
	.asciz	"small"
.Linfo_string4:
	.asciz	"int"
.Linfo_string5:
	.asciz	"Side"
.Linfo_string6:
	.asciz	"Shape"
.Linfo_string7:
	.asciz	"_ZNK6SquareILi3EE4areaEv"
.Linfo_string8:
	.asciz	"area"
.Linfo_string9:
	.asciz	"Square<3>"
.Linfo_string10:
	.asciz	"large"
.Linfo_string11:
	.asciz	"_ZNK6SquareILi9EE4areaEv"
.Linfo_string12:
	.asciz	"Square<9>"
.Linfo_string13:
	.asciz	"_vtable$"
.Linfo_string14:
	.asciz	"_ZTV6SquareILi3EE"
.Linfo_string15:
	.asciz	"_ZTV6SquareILi9EE"
.Linfo_string16:
	.asciz	"_Z7counterv"
.Linfo_string17:
	.asciz	"counter"
.Linfo_string18:
	.asciz	"value"
.Linfo_string19:
	.asciz	"label"
.Linfo_string20:
	.asciz	"char"
.Linfo_string21:
	.asciz	"__ARRAY_SIZE_TYPE__"
.Linfo_string22:
	.asciz	"_Z4seedv"
.Linfo_string23:
	.asciz	"seed"
.Linfo_string24:
	.asciz	"_Z7measureRK5Shape"
.Linfo_string25:
	.asciz	"measure"
.Linfo_string26:
	.asciz	"T"
.Linfo_string27:
	.asciz	"_Z5twiceIiET_S0_"
.Linfo_string28:
	.asciz	"twice<int>"
.Linfo_string29:
	.asciz	"double"
.Linfo_string30:
	.asciz	"_Z5twiceIdET_S0_"
.Linfo_string31:
	.asciz	"twice<double>"
.Linfo_string32:
	.asciz	"this"
.Linfo_string33:
	.asciz	"shape"
.Linfo_string34:
	.asciz	"x"
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.section	.debug_line,"",@progbits
.Lline_table_start0:
