# What people write for x86-64 in COFF: every relocation and every unwind code.
	.def	@feat.00; .scl 3; .type 0; .endef
	.globl	@feat.00
@feat.00 = 0

	.text
	.def	leaf; .scl 2; .type 32; .endef
	.globl	leaf
	.seh_proc leaf
leaf:	jmp	leaf
	jmp	label
	call	outside+4
	call	vector@@16
	call	*__imp_outside(%rip)
	movl	$1, .Ldatum+8(%rip)
	movsd	__real@4000000000000000(%rip), %xmm0
	movl	local@SECREL32(%rax), %eax
	movl	outside@IMGREL(%rax), %eax
	movl	$outside, %eax
	movabsq	$.Ldatum, %rax
	.globl	label
label:	ret
	.seh_endproc

	.seh_proc every_code
every_code:
	.seh_pushframe @code
	pushq	%rbp
	.seh_pushreg %rbp
	pushq	%r15
	.seh_pushreg 15
	subq	$128, %rsp
	.seh_stackalloc 128
	subq	$136, %rsp
	.seh_stackalloc 136
	subq	$0x7fff8, %rsp
	.seh_stackalloc 0x7fff8
	subq	$0x80000, %rsp
	.seh_stackalloc 0x80000
	leaq	240(%rsp), %rbp
	.seh_setframe %rbp, 240
	movq	%rsi, 0x7fff8(%rsp)
	.seh_savereg %rsi, 0x7fff8
	movq	%rdi, 0x80010(%rsp)
	.seh_savereg %rdi, 0x80010
	jne	outside
	movaps	%xmm6, 0x7ffe0(%rsp)
	.seh_savexmm %xmm6, 0x7ffe0
	movaps	%xmm15, 0x80000(%rsp)
	.seh_savexmm %xmm15, 0x80000
	.seh_endprologue
	.p2align 4
	ud2
	.seh_endproc

	.macro	epilogue
	.seh_startepilogue
	addq	$32, %rsp
	.seh_unwindv2start
	popq	%rbx
	.seh_endepilogue
	.endm
	.macro	second_version name, last:vararg
	.seh_proc \name
\name:	.seh_unwindversion 2
	pushq	%rbx
	.seh_pushreg %rbx
	subq	$32, %rsp
	.seh_stackalloc 32
	.seh_endprologue
	epilogue
	ret
	.fill	300, 1, 0x90
	epilogue
	\last
	.seh_endproc
	.endm
	second_version returns_last, ret
	second_version jumps_last, jmp *%rax

	.section .text$catches,"xr",discard,catches
	.globl	catches
	.seh_proc catches
catches:
	.seh_handler __C_specific_handler, @unwind, @except
	subq	$40, %rsp
	.seh_stackalloc 40
	.seh_endprologue
	call	outside
	.seh_handlerdata
	.long	1, catches@IMGREL+4
	.section .text$catches,"xr",discard,catches
	addq	$40, %rsp
	ret
	.seh_endproc

	.section .rdata,"dr",discard,__real@4000000000000000
	.globl	__real@4000000000000000
__real@4000000000000000:
	.double	2.0

	.data
	.align	8
	.quad	leaf, label+1
.Ldatum:
	.long	leaf, leaf-., label-.Ldatum
	.rva	leaf+2
	.secrel32 local+4
	.secrel32 .data
	.secidx	local

	.section .tls$,"dw"
local:	.zero	8
