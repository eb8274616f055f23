## What people write for x86-64 in Mach-O: every relocation, and every form of compact unwind.
	.build_version macos, 13, 0
	.text
Lstart:	nop
	.globl	_references
_references:
	call	_outside+4
	jmp	_next
	jmp	Linside_next
	jmp	_references
	movb	$1, _datum(%rip)
	movw	$1, _datum(%rip)
	movl	$1, _datum(%rip)
	movl	$1, Linside(%rip)
	leaq	Lstring(%rip), %rax
	leaq	Lstring+1(%rip), %rax
	movss	Lliteral(%rip), %xmm0
	leaq	Lbefore_atoms(%rip), %rax
	leaq	Lstart(%rip), %rax
	movq	_outside@GOTPCREL(%rip), %rax
	cmpq	$0, _outside@GOTPCREL(%rip)
	movq	_local@TLVP(%rip), %rdi
	movabsq	$Linside, %rax
	movl	$_next-_references, %eax
	.align	3
_next:	.cfi_startproc
	nop
Linside_next:
	ret
	.cfi_endproc

_frame_pointer:
	.cfi_startproc
	.cfi_personality 155, ___gxx_personality_v0
	.cfi_lsda 16, Ltable
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%r15
	pushq	%rbx
	.cfi_offset %rbx, -32
	.cfi_offset %r15, -24
	ud2
	.cfi_endproc

	.macro	frameless name, size
\name:	.cfi_startproc
	pushq	%r13
	pushq	%rbp
	pushq	%rbx
	subq	$\size, %rsp
	.cfi_def_cfa_offset \size+32
	.cfi_offset %rbx, -32
	.cfi_offset %rbp, -24
	.cfi_offset %r13, -16
	ud2
	.cfi_endproc
	.endm
	frameless _small, 2008
	frameless _large, 2016

_in_dwarf:
	.cfi_startproc
	pushq	%rdi
	.cfi_def_cfa_offset 16
	.cfi_offset %rdi, -16
	ud2
	.cfi_endproc

_signal:
	.cfi_startproc
	.cfi_signal_frame
	pushq	%rax
	.cfi_def_cfa_offset 16
	ud2
	.cfi_endproc

	.data
	.long	0
Lbefore_atoms:
	.long	0
_datum:	.long	0
Linside:
	.quad	Linside, Lstring, Lliteral, Lbefore_atoms, _outside+3
	.quad	Linside-Linside_next, Lbefore_atoms-Lstart, Lliteral-Linside
	.long	_next-., _datum

	.section __TEXT,__gcc_except_tab
Ltable:	.long	_outside@GOTPCREL+4

	.cstring
	.asciz	"first"
Lstring:
	.asciz	"second"

	.literal4
	.long	0
Lliteral:
	.float	1.5

	.section __DWARF,__debug_info,regular,debug
	.quad	_next, Linside_next, _outside
	.subsections_via_symbols
