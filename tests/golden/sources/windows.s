// COFF's directives, and each relocation of ARM64.
	.file	"a-name-that-takes-three-records-of-the-table.s"
	.weak	defined, absent, to_global, to_undefined, number
	.weak_anti_dep anti
	.globl	global, alias
	.def	function; .scl 3; .type 32; .endef
	.def	defined; .scl 2; .type 32; .endef
function:
	bl	function
global:	bl	global
	bl	defined
	bl	absent
	bl	to_undefined
	b.eq	function
	cbz	x0, undefined
	tbz	x0, #1, undefined
	adr	x0, datum+5
	adrp	x0, .Ldatum+5000
	add	x0, x0, :lo12:.Ldatum+5000
	ldr	x0, [x0, :lo12:.Ldatum+5000]
	adrp	x0, .Lfar
	add	x0, x0, :secrel_hi12:datum
	add	x0, x0, :secrel_lo12:datum+8
	ldr	x0, [x0, :secrel_lo12:datum+8]
defined:
.Lcode:	ret
	.word	.Ldatum-.Lcode, undefined-.
	alias = global+4
	to_global = global
	to_undefined = undefined
	anti = undefined
	number = 6

	.data
	.xword	1
datum:	.xword	.Lcode+1, function+2, alias
.Ldatum:
	.rva	function+4, .Lcode
	.secrel32 datum+4
	.secrel32 .Ldatum
	.secidx	datum
	.secidx	.Ldatum
	.word	function@IMGREL+8, undefined
	.comm	shared, 3, 4
	.lcomm	own, 3 << 20, 8
	.lcomm	.Lfar, 8, 8

	.section .follower,"dr",associative,any
	.byte	1
	.irp	selection, one_only, discard, same_size, same_contents, largest
	.section .rdata$\selection,"dr",\selection,key_\selection
	.globl	key_\selection
key_\selection:
	.byte	2
	.endr
	.section .text$any,"xr",discard,any
	.p2align 2
any:	ret
	.pushsection .once
	.linkonce same_size
once:	.byte	3
	.popsection
	ret
	.irp	flags, yni, bw, s, rw, wr, dD
	.section .with_\flags,"\flags",unique,1
	.byte	0
	.endr
	.section .debug_own,"dr"
	.byte	4
	.text
	.cfi_startproc
	ret
	.cfi_endproc
