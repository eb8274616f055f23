	.file	"x86_64.ll"
	.text
	.globl	shadow_before_call
	.p2align	4
	.type	shadow_before_call,@function
shadow_before_call:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
.Ltmp0:
	movl	$1, (%rdi)
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	nopw	%cs:512(%rax,%rax)
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	nopw	%cs:512(%rax,%rax)
	callq	f@PLT
.Ltmp1:
	nopw	512(%rax,%rax)
.Ltmp2:
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	nopw	%cs:512(%rax,%rax)
	nopl	8(%rax,%rax)
	jmp	f@PLT
.Lfunc_end0:
	.size	shadow_before_call, .Lfunc_end0-shadow_before_call
	.cfi_endproc

	.globl	shadow_at_block_end
	.p2align	4
	.type	shadow_at_block_end,@function
shadow_at_block_end:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	pushq	%rax
	.cfi_offset %rbx, -24
	movzbl	%dil, %eax
	divb	%sil
	movzbl	%ah, %ebx
.Ltmp3:
	testb	%bl, %bl
	jne	.LBB1_2
	.byte	102
	nopw	%cs:512(%rax,%rax)
	.byte	102
	nopw	%cs:512(%rax,%rax)
	nopl	512(%rax)
	vzeroupper
.Ltmp4:
	movabsq	$f, %r11
	callq	*%r11
	.byte	102
	nopw	%cs:512(%rax,%rax)
	.byte	102
	nopw	%cs:512(%rax,%rax)
	nopw	8(%rax,%rax)
.LBB1_2:
	movl	%ebx, %eax
	addq	$8, %rsp
	popq	%rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	vzeroupper
	retq
.Lfunc_end1:
	.size	shadow_at_block_end, .Lfunc_end1-shadow_at_block_end
	.cfi_endproc

	.globl	long_nops
	.p2align	4
	.type	long_nops,@function
long_nops:
.Lfunc_begin0:
	.cfi_startproc
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	nopw	%cs:512(%rax,%rax)
	.byte	102
	.byte	102
	.byte	102
	.byte	102
	nopw	%cs:512(%rax,%rax)
	retq
.Lfunc_end2:
	.size	long_nops, .Lfunc_end2-long_nops
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,long_nops
	.p2align	3, 0x0
	.quad	.Lfunc_begin0

	.text
	.globl	short_nops
	.p2align	4
	.type	short_nops,@function
short_nops:
.Lfunc_begin1:
	.cfi_startproc
	nopl	512(%rax)
	nopw	8(%rax,%rax)
	retq
.Lfunc_end3:
	.size	short_nops, .Lfunc_end3-short_nops
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,short_nops
	.p2align	3, 0x0
	.quad	.Lfunc_begin1

	.text
	.globl	plain_nops
	.p2align	4
	.type	plain_nops,@function
plain_nops:
.Lfunc_begin2:
	.cfi_startproc
	nopw	%cs:512(%rax,%rax)
	nopw	%cs:512(%rax,%rax)
	nopl	8(%rax)
	retq
.Lfunc_end4:
	.size	plain_nops, .Lfunc_end4-plain_nops
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,plain_nops
	.p2align	3, 0x0
	.quad	.Lfunc_begin2

	.text
	.globl	hot_patch_short
	.p2align	4
	.type	hot_patch_short,@function
hot_patch_short:
	.cfi_startproc
	xchgw	%ax, %ax
	retq
.Lfunc_end5:
	.size	hot_patch_short, .Lfunc_end5-hot_patch_short
	.cfi_endproc

	.globl	hot_patch_long
	.p2align	4
	.type	hot_patch_long,@function
hot_patch_long:
	.cfi_startproc
	movl	$7, %eax
	retq
.Lfunc_end6:
	.size	hot_patch_long, .Lfunc_end6-hot_patch_long
	.cfi_endproc

	.globl	profiled
	.p2align	4
	.type	profiled,@function
profiled:
	.cfi_startproc
	callq	__fentry__
	retq
.Lfunc_end7:
	.size	profiled, .Lfunc_end7-profiled
	.cfi_endproc

	.globl	sanitized
	.p2align	4
	.type	sanitized,@function
sanitized:
	.cfi_startproc
	ud1l	12(%eax), %eax
.Lfunc_end8:
	.size	sanitized, .Lfunc_end8-sanitized
	.cfi_endproc

	.globl	unwinds
	.p2align	4
	.type	unwinds,@function
unwinds:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movq	%rsi, 8(%rbp,%rdi)
	leaq	8(%rbp,%rdi), %rcx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	movq	%rcx, %rsp
	retq
.Lfunc_end9:
	.size	unwinds, .Lfunc_end9-unwinds
	.cfi_endproc

	.globl	resumes
	.p2align	4
	.type	resumes,@function
resumes:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	pushq	%r15
	.cfi_def_cfa_offset 24
	pushq	%r14
	.cfi_def_cfa_offset 32
	pushq	%r13
	.cfi_def_cfa_offset 40
	pushq	%r12
	.cfi_def_cfa_offset 48
	pushq	%rbx
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -56
	.cfi_offset %r12, -48
	.cfi_offset %r13, -40
	.cfi_offset %r14, -32
	.cfi_offset %r15, -24
	.cfi_offset %rbp, -16
	movq	$.LBB10_3, 8(%rdi)
	#EH_SjLj_Setup	.LBB10_3
	xorl	%eax, %eax
	jmp	.LBB10_2
.LBB10_3:
	movl	$1, %eax
.LBB10_2:
	popq	%rbx
	.cfi_def_cfa_offset 48
	popq	%r12
	.cfi_def_cfa_offset 40
	popq	%r13
	.cfi_def_cfa_offset 32
	popq	%r14
	.cfi_def_cfa_offset 24
	popq	%r15
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end10:
	.size	resumes, .Lfunc_end10-resumes
	.cfi_endproc

	.globl	transaction
	.p2align	4
	.type	transaction,@function
transaction:
	.cfi_startproc
	xbegin	.LBB11_2
	movl	$-1, %eax
	retq
.LBB11_2:
	# XABORT DEF
	retq
.Lfunc_end11:
	.size	transaction, .Lfunc_end11-transaction
	.cfi_endproc

	.globl	interrupt
	.p2align	4
	.type	interrupt,@function
interrupt:
	.cfi_startproc
	pushq	%rax
	addq	$16, %rsp
	iretq
.Lfunc_end12:
	.size	interrupt, .Lfunc_end12-interrupt
	.cfi_endproc

	.globl	pops
	.p2align	4
	.type	pops,@function
pops:
	.cfi_startproc
	retq	$24
.Lfunc_end13:
	.size	pops, .Lfunc_end13-pops
	.cfi_endproc

	.globl	traced
	.type	traced,@function
traced:
.Lfunc_begin3:
	.cfi_startproc
	.p2align	1
.Lxray_sled_0:
	.ascii	"\353\t"
	nopw	512(%rax,%rax)
	pushq	%rax
	.cfi_def_cfa_offset 16
	movl	%edi, %eax
	.p2align	1
.Lxray_event_sled_0:
	.byte	0xeb, 0x0f
	pushq	%rdi
	pushq	%rsi
	movq	%rsi, %rdi
	movq	%rax, %rsi
	callq	__xray_CustomEvent
	popq	%rsi
	popq	%rdi
	pushq	$8
	.cfi_adjust_cfa_offset 8
	popq	%rcx
	.cfi_adjust_cfa_offset -8
	.p2align	1
.Lxray_typed_event_sled_0:
	.byte	0xeb, 0x14
	pushq	%rdi
	nopl	8(%rax)
	pushq	%rdx
	movq	%rax, %rdi
	movq	%rcx, %rdx
	callq	__xray_TypedEvent
	popq	%rdx
	nop
	popq	%rdi
	cmpl	$1, %edi
	je	.LBB14_3
	testl	%edi, %edi
	jne	.LBB14_4
	popq	%rax
	.cfi_def_cfa_offset 8
	.p2align	1
.Lxray_sled_1:
	.ascii	"\353\t"
	nopw	512(%rax,%rax)
.Ltmp5:
	jmp	hot_patch_long@PLT
.LBB14_3:
	.cfi_def_cfa_offset 16
	popq	%rax
	.cfi_def_cfa_offset 8
	.p2align	1
.Lxray_sled_2:
	.ascii	"\353\t"
	nopw	512(%rax,%rax)
.Ltmp6:
	jmpq	*%rdx
.LBB14_4:
	.cfi_def_cfa_offset 16
	xorl	%eax, %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	.p2align	1
.Lxray_sled_3:
	retq
	nopw	%cs:512(%rax,%rax)
.Lfunc_end14:
	.size	traced, .Lfunc_end14-traced
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,traced
.Lxray_sleds_start0:
.Ltmp7:
	.quad	.Lxray_sled_0-.Ltmp7
	.quad	.Lfunc_begin3-(.Ltmp7+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp8:
	.quad	.Lxray_event_sled_0-.Ltmp8
	.quad	.Lfunc_begin3-(.Ltmp8+8)
	.byte	0x04
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp9:
	.quad	.Lxray_typed_event_sled_0-.Ltmp9
	.quad	.Lfunc_begin3-(.Ltmp9+8)
	.byte	0x05
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp10:
	.quad	.Lxray_sled_1-.Ltmp10
	.quad	.Lfunc_begin3-(.Ltmp10+8)
	.byte	0x02
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp11:
	.quad	.Lxray_sled_2-.Ltmp11
	.quad	.Lfunc_begin3-(.Ltmp11+8)
	.byte	0x02
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp12:
	.quad	.Lxray_sled_3-.Ltmp12
	.quad	.Lfunc_begin3-(.Ltmp12+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end0:
	.section	xray_fn_idx,"ao",@progbits,traced
	.p2align	3, 0x0
.Lxray_fn_idx0:
	.quad	.Lxray_sleds_start0-.Lxray_fn_idx0
	.quad	6
	.text
	.globl	traced_condition
	.type	traced_condition,@function
traced_condition:
.Lfunc_begin4:
	.cfi_startproc
	.p2align	1
.Lxray_sled_4:
	.ascii	"\353\t"
	nopw	512(%rax,%rax)
	testb	$1, %dil
	je	.Ltmp13
	.p2align	1
.Lxray_sled_5:
	.ascii	"\353\t"
	nopw	512(%rax,%rax)
.Ltmp14:
	jmp	f@PLT
.Ltmp13:
	.p2align	1
.Lxray_sled_6:
	retq
	nopw	%cs:512(%rax,%rax)
.Lfunc_end15:
	.size	traced_condition, .Lfunc_end15-traced_condition
	.cfi_endproc

	.section	xray_instr_map,"ao",@progbits,traced_condition
.Lxray_sleds_start1:
.Ltmp15:
	.quad	.Lxray_sled_4-.Ltmp15
	.quad	.Lfunc_begin4-(.Ltmp15+8)
	.byte	0x00
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp16:
	.quad	.Lxray_sled_5-.Ltmp16
	.quad	.Lfunc_begin4-(.Ltmp16+8)
	.byte	0x02
	.byte	0x01
	.byte	0x02
	.zero	13
.Ltmp17:
	.quad	.Lxray_sled_6-.Ltmp17
	.quad	.Lfunc_begin4-(.Ltmp17+8)
	.byte	0x01
	.byte	0x01
	.byte	0x02
	.zero	13
.Lxray_sleds_end1:
	.section	xray_fn_idx,"ao",@progbits,traced_condition
	.p2align	3, 0x0
.Lxray_fn_idx1:
	.quad	.Lxray_sleds_start1-.Lxray_fn_idx1
	.quad	3
	.text
	.globl	checked_compare
	.p2align	4
	.type	checked_compare,@function
checked_compare:
	.cfi_startproc
.Ltmp18:
	addl	$3, (%rdi)
	movb	$1, %al
	retq
.LBB16_2:
	xorl	%eax, %eax
	retq
.Lfunc_end16:
	.size	checked_compare, .Lfunc_end16-checked_compare
	.cfi_endproc

	.section	.llvm_stackmaps,"a",@progbits
__LLVM_StackMaps:
	.byte	3
	.byte	0
	.short	0
	.long	2
	.long	0
	.long	5
	.quad	shadow_before_call
	.quad	8
	.quad	3
	.quad	shadow_at_block_end
	.quad	24
	.quad	2
	.quad	1
	.long	.Ltmp0-shadow_before_call
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	0
	.p2align	3, 0x0
	.quad	2
	.long	.Ltmp1-shadow_before_call
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	0
	.p2align	3, 0x0
	.quad	3
	.long	.Ltmp2-shadow_before_call
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	0
	.p2align	3, 0x0
	.quad	4
	.long	.Ltmp3-shadow_at_block_end
	.short	0
	.short	2
	.byte	1
	.byte	0
	.short	1
	.short	3
	.short	0
	.long	0
	.byte	1
	.byte	0
	.short	32
	.short	17
	.short	0
	.long	0
	.p2align	3, 0x0
	.short	0
	.short	0
	.p2align	3, 0x0
	.quad	5
	.long	.Ltmp4-shadow_at_block_end
	.short	0
	.short	0
	.p2align	3, 0x0
	.short	0
	.short	6
	.short	3
	.byte	0
	.byte	4
	.short	6
	.byte	0
	.byte	8
	.short	12
	.byte	0
	.byte	8
	.short	13
	.byte	0
	.byte	8
	.short	14
	.byte	0
	.byte	8
	.short	15
	.byte	0
	.byte	8
	.p2align	3, 0x0

	.section	".note.GNU-stack","",@progbits
	.section	.llvm_faultmaps,"a",@progbits
__LLVM_FaultMaps:
	.byte	1
	.byte	0
	.short	0
	.long	1
	.quad	checked_compare
	.long	1
	.long	0
	.long	2
	.long	.Ltmp18-checked_compare
	.long	.LBB16_2-checked_compare
