# What people write for x86-64 in ELF: every relocation, the directives, and unwind rules.
	.code64
	.att_syntax prefix
	.text
	.globl	references
	.type	references,@function
references:
	.cfi_startproc
	pushq	%rbp
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset %rbp, 0
	call	outside
	call	outside+4
	call	outside@PLT
	call	near
	call	near@plt
	call	cold
	call	cold+1
	call	resolver
	call	*outside@GOTPCREL(%rip)
	jmp	*outside@GOTPCREL(%rip)
	loop	outside
	jrcxz	near
near:	leaq	near(%rip), %rax
	leaq	.Lstring(%rip), %rax
	movq	$.Lstring, %rax
	movq	$.Lstring+1, %rax
	movl	$1, datum+8(%rip)
	cmpb	$1, datum(%rip)
	movl	datum(,%rax,4), %eax
	movb	$outside, %al
	movw	$outside, %ax
	movl	$datum, %eax
	movl	$datum-near, %eax
	movabsq	$datum, %rax
	movabsl	datum, %eax
	movl	outside@GOTPCREL(%rip), %eax
	movq	outside@GOTPCREL(%rip), %rax
	addq	datum@GOTPCREL(%rip), %r8
	movq	outside@GOTPCREL+8(%rip), %rax
	movq	outside@GOTPCREL_NORELAX(%rip), %rax
	movsd	outside@GOTPCREL(%rip), %xmm0
	movl	$outside@SIZE, %eax
	addq	$outside@ABS8, %rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	.cfi_restore 6
	.cfi_register %rip, %rcx
	ret
	.cfi_endproc
	.size	references, .-references

large_model:
.Lbase:	leaq	.Lbase(%rip), %rbx
	movabsq	$_GLOBAL_OFFSET_TABLE_-.Lbase, %rcx
	leaq	_GLOBAL_OFFSET_TABLE_(%rip), %rcx
	movabsq	$datum@GOTOFF, %rax
	movabsq	$outside@GOT, %rax
	movabsq	$outside@PLTOFF, %rax
	movq	outside@GOT(%rbx), %rax

thread_locals:
	data16
	leaq	counter@TLSGD(%rip), %rdi
	.value	0x6666
	rex64
	call	__tls_get_addr@PLT
	leaq	counter@TLSLD(%rip), %rdi
	movl	counter@DTPOFF(%rax), %eax
	movq	counter@GOTTPOFF(%rip), %rax
	movl	%fs:counter@TPOFF, %eax
	leaq	counter@tlsdesc(%rip), %rax
	call	*counter@tlscall(%rax)

	.type	resolver,@gnu_indirect_function
resolver:
	.even
	ret
	.nops	37
	.nops	9, 4
	.align	32
	ret
	.p2align 4, 0xcc
	ret
	.p2align 4,,10
	ret

	.section .text.cold,"ax",@progbits
	nop
cold:	ud2

	.section .rodata.str1.1,"aMS",@progbits,1
	.asciz	"first"
.Lstring:
	.asciz	"second"

	.section .ldata,"awl",@progbits
datum:	.byte	outside
	.word	outside
	.long	outside, outside-., outside@PLT-., outside@GOTPCREL, outside@SIZE, counter@DTPOFF
	.quad	outside, outside-., outside@GOT, outside@SIZE, counter@DTPOFF, counter@TPOFF
	.reloc	., R_X86_64_PC32, outside-4
	.long	0

	.section .tbss,"awT",@nobits
	.globl	counter
counter:
	.zero	4
