	.def	"@feat.00";
	.scl	3;
	.type	0;
	.endef
	.globl	"@feat.00"
"@feat.00" = 0
	.file	"windows.ll"
	.def	inline;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	4, 0x0
.LCPI0_0:
	.word	1
	.word	2
	.word	3
	.word	4
.LCPI0_1:
	.xword	0x3ff3c0ca2a5b1d5d
	.section	.text$inline,"xr",discard,inline
	.globl	inline
	.p2align	2
inline:
	adrp	x8, .LCPI0_0
	adrp	x9, __imp_imported
	adrp	x10, .refptr.absent
	ldr	q0, [x8, :lo12:.LCPI0_0]
	adrp	x8, .refptr.outside
	ldr	x8, [x8, :lo12:.refptr.outside]
	ldr	x9, [x9, :lo12:__imp_imported]
	str	q0, [x0]
	ldr	x10, [x10, :lo12:.refptr.absent]
	str	x8, [x0]
	adrp	x8, _tls_index
	str	x9, [x0]
	str	x10, [x0]
	adrp	x10, .LCPI0_1
	ldr	w8, [x8, :lo12:_tls_index]
	ldr	x9, [x18, #88]
	ldr	d0, [x10, :lo12:.LCPI0_1]
	ldr	x8, [x9, x8, lsl #3]
	add	x8, x8, :secrel_hi12:per_thread
	add	x8, x8, :secrel_lo12:per_thread
	str	x8, [x0]
	ret

	.def	same_constant;
	.scl	2;
	.type	32;
	.endef
	.section	.rdata,"dr"
	.p2align	3, 0x0
.LCPI1_0:
	.xword	0x3ff3c0ca2a5b1d5d
	.text
	.globl	same_constant
	.p2align	2
same_constant:
	adrp	x8, .LCPI1_0
	ldr	d0, [x8, :lo12:.LCPI1_0]
	ret

	.def	exported;
	.scl	2;
	.type	32;
	.endef
	.globl	exported
	.p2align	2
exported:
	adrp	x0, __imp_from_dll
	ldr	x0, [x0, :lo12:__imp_from_dll]
	br	x0

	.section	.data$any,"dw",discard,any
	.globl	any
	.p2align	2, 0x0
any:
	.word	1

	.section	.data$any,"dw",associative,any
	.p2align	2, 0x0
follower:
	.word	2

	.section	.data$once,"dw",one_only,once
	.globl	once
	.p2align	2, 0x0
once:
	.word	3

	.section	own,"dw",same_contents,exact
	.globl	exact
	.p2align	2, 0x0
exact:
	.word	4

	.section	.data$size,"dw",same_size,size
	.globl	size
	.p2align	2, 0x0
size:
	.word	5

	.section	.data$largest,"dw",largest,largest
	.globl	largest
	.p2align	2, 0x0
largest:
	.word	6

	.data
	.weak	replaceable
	.p2align	2, 0x0
replaceable:
	.word	7

	.lcomm	empty,1,4
	.comm	tentative,3,4
	.section	.rdata,"dr"
.Ltext:
	.asciz	"ab"

	.globl	pointers
	.p2align	3, 0x0
pointers:
	.xword	.Ltext
	.xword	absent

	.section	.tls$,"dw"
	.globl	per_thread
	.p2align	2, 0x0
per_thread:
	.word	0

	.data
	.globl	"?quoted@@"
	.p2align	2, 0x0
"?quoted@@":
	.word	8

	.globl	kept
	.p2align	2, 0x0
kept:
	.word	9

	.section	.ctors.65434,"dw",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.ctors.65335,"dw",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.ctors.65235,"dw",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.ctors.65035,"dw",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.ctors,"dw",associative,any,unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.dtors.65135,"dw",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.drectve,"yni"
	.ascii	" /DEFAULTLIB:a.lib"
	.ascii	" /x"
	.ascii	" -export:exported"
	.ascii	" -export:\"?quoted@@\",data"
	.ascii	" -exclude-symbols:kept"
	.ascii	" -export:other_name"
	.section	.rdata$.refptr.absent,"dr",discard,.refptr.absent
	.p2align	3, 0x0
	.globl	.refptr.absent
.refptr.absent:
	.xword	absent
	.section	.rdata$.refptr.outside,"dr",discard,.refptr.outside
	.p2align	3, 0x0
	.globl	.refptr.outside
.refptr.outside:
	.xword	outside
	.weak	other_name
	.def	other_name;
	.scl	2;
	.type	32;
	.endef
other_name = exported
	.weak	absent
