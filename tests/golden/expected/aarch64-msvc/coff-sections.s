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
	.globl	"__xmm@00000004000000030000000200000001"
	.section	.rdata,"dr",discard,"__xmm@00000004000000030000000200000001"
	.p2align	4, 0x0
"__xmm@00000004000000030000000200000001":
	.word	1
	.word	2
	.word	3
	.word	4
	.globl	"__real@3ff3c0ca2a5b1d5d"
	.section	.rdata,"dr",discard,"__real@3ff3c0ca2a5b1d5d"
	.p2align	3, 0x0
"__real@3ff3c0ca2a5b1d5d":
	.xword	0x3ff3c0ca2a5b1d5d
	.section	.text,"xr",discard,inline,unique,0
	.globl	inline
	.p2align	2
inline:
	adrp	x8, "__xmm@00000004000000030000000200000001"
	adrp	x9, __imp_imported
	adrp	x10, .refptr.absent
	ldr	q0, [x8, :lo12:"__xmm@00000004000000030000000200000001"]
	ldr	x9, [x9, :lo12:__imp_imported]
	adrp	x8, outside
	add	x8, x8, :lo12:outside
	str	q0, [x0]
	ldr	x10, [x10, :lo12:.refptr.absent]
	str	x8, [x0]
	adrp	x8, _tls_index
	str	x9, [x0]
	str	x10, [x0]
	adrp	x10, "__real@3ff3c0ca2a5b1d5d"
	ldr	w8, [x8, :lo12:_tls_index]
	ldr	x9, [x18, #88]
	ldr	d0, [x10, :lo12:"__real@3ff3c0ca2a5b1d5d"]
	ldr	x8, [x9, x8, lsl #3]
	add	x8, x8, :secrel_hi12:per_thread
	add	x8, x8, :secrel_lo12:per_thread
	str	x8, [x0]
	ret

	.def	same_constant;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,same_constant,unique,1
	.globl	same_constant
	.p2align	2
same_constant:
	adrp	x8, "__real@3ff3c0ca2a5b1d5d"
	ldr	d0, [x8, :lo12:"__real@3ff3c0ca2a5b1d5d"]
	ret

	.def	exported;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,exported,unique,2
	.globl	exported
	.p2align	2
exported:
	adrp	x0, __imp_from_dll
	ldr	x0, [x0, :lo12:__imp_from_dll]
	br	x0

	.section	.data,"dw",discard,any,unique,3
	.globl	any
	.p2align	2, 0x0
any:
	.word	1

	.section	.data,"dw",associative,any,unique,4
	.p2align	2, 0x0
follower:
	.word	2

	.section	.data,"dw",one_only,once,unique,5
	.globl	once
	.p2align	2, 0x0
once:
	.word	3

	.section	own,"dw",same_contents,exact
	.globl	exact
	.p2align	2, 0x0
exact:
	.word	4

	.section	.data,"dw",same_size,size,unique,6
	.globl	size
	.p2align	2, 0x0
size:
	.word	5

	.section	.data,"dw",largest,largest,unique,7
	.globl	largest
	.p2align	2, 0x0
largest:
	.word	6

	.section	.data,"dw",one_only,replaceable,unique,8
	.weak	replaceable
	.p2align	2, 0x0
replaceable:
	.word	7

	.section	.bss,"bw",one_only,empty,unique,9
	.p2align	2, 0x0
empty:

	.comm	tentative,3,4
	.section	.rdata,"dr",one_only,text,unique,10
text:
	.asciz	"ab"

	.section	.rdata,"dr",one_only,pointers,unique,11
	.globl	pointers
	.p2align	3, 0x0
pointers:
	.xword	text
	.xword	absent

	.section	.tls$,"dw",one_only,per_thread,unique,12
	.globl	per_thread
	.p2align	2, 0x0
per_thread:
	.word	0

	.section	.data,"dw",one_only,"?quoted@@",unique,13
	.globl	"?quoted@@"
	.p2align	2, 0x0
"?quoted@@":
	.word	8

	.section	.data,"dw",one_only,kept,unique,14
	.globl	kept
	.p2align	2, 0x0
kept:
	.word	9

	.section	.CRT$XCA00101,"dr",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.CRT$XCC,"dr",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.CRT$XCC00300,"dr",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.CRT$XCT00500,"dr",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.CRT$XCU,"dr",associative,any,unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.CRT$XTL,"dr",unique,0
	.p2align	3, 0x0
	.xword	exported
	.section	.drectve,"yni"
	.ascii	" /DEFAULTLIB:a.lib"
	.ascii	" /x"
	.ascii	" /EXPORT:exported"
	.ascii	" /EXPORT:\"?quoted@@\",DATA"
	.ascii	" /EXPORT:other_name"
	.ascii	" /INCLUDE:kept"
	.section	.rdata$.refptr.absent,"dr",discard,.refptr.absent
	.p2align	3, 0x0
	.globl	.refptr.absent
.refptr.absent:
	.xword	absent
	.weak	other_name
	.def	other_name;
	.scl	2;
	.type	32;
	.endef
other_name = exported
	.weak	absent
