	.file	"llvm-link"
	.text
	.globl	widen
	.p2align	4
	.type	widen,@function
	.globl	__cfi_widen
	.type	__cfi_widen,@function
__cfi_widen:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$1922186383, %eax
.Lcfi_func_end0:
	.size	__cfi_widen, .Lcfi_func_end0-__cfi_widen
.Ltmp0:
	nop
	nop
	nop
widen:
.Lfunc_begin0:
	.cfi_startproc
	xchgw	%ax, %ax
	pushq	%rax
	.cfi_def_cfa_offset 16
	movl	$1, %edi
	callq	outside
	cltq
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	widen, .Lfunc_end0-widen
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,widen
	.p2align	3, 0x0
	.quad	.Ltmp0

	.text
	.globl	accumulate
	.p2align	4
	.type	accumulate,@function
	.globl	__cfi_accumulate
	.type	__cfi_accumulate,@function
__cfi_accumulate:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$329620, %eax
.Lcfi_func_end1:
	.size	__cfi_accumulate, .Lcfi_func_end1-__cfi_accumulate
.Ltmp1:
	nop
	nop
	nop
accumulate:
.Lfunc_begin1:
	.cfi_startproc
	xchgw	%ax, %ax
	pushq	%rax
	.cfi_def_cfa_offset 16
	callq	outside
	andl	$74565, %eax
	addl	$1000, %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	accumulate, .Lfunc_end1-accumulate
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,accumulate
	.p2align	3, 0x0
	.quad	.Ltmp1

	.text
	.globl	halve
	.p2align	4
	.type	halve,@function
	.globl	__cfi_halve
	.type	__cfi_halve,@function
__cfi_halve:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$3065023319, %eax
.Lcfi_func_end2:
	.size	__cfi_halve, .Lcfi_func_end2-__cfi_halve
.Ltmp2:
	nop
	nop
	nop
halve:
.Lfunc_begin2:
	.cfi_startproc
	xchgw	%ax, %ax
	movzwl	(%rsi), %eax
	addl	%eax, %eax
	movw	%ax, (%rsi)
	movswq	%ax, %rax
	sarq	%rdi
	addq	%rdi, %rax
	retq
.Lfunc_end2:
	.size	halve, .Lfunc_end2-halve
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,halve
	.p2align	3, 0x0
	.quad	.Ltmp2

	.text
	.globl	trailing
	.p2align	4
	.type	trailing,@function
	.globl	__cfi_trailing
	.type	__cfi_trailing,@function
__cfi_trailing:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$3514491793, %eax
.Lcfi_func_end3:
	.size	__cfi_trailing, .Lcfi_func_end3-__cfi_trailing
.Ltmp3:
	nop
	nop
	nop
trailing:
.Lfunc_begin3:
	.cfi_startproc
	xchgw	%ax, %ax
	rep		bsfl	%edi, %ecx
	rep		bsfq	(%rsi), %rax
	addl	%ecx, %eax
	retq
.Lfunc_end3:
	.size	trailing, .Lfunc_end3-trailing
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,trailing
	.p2align	3, 0x0
	.quad	.Ltmp3

	.text
	.globl	high
	.p2align	4
	.type	high,@function
	.globl	__cfi_high
	.type	__cfi_high,@function
__cfi_high:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$3787494421, %eax
.Lcfi_func_end4:
	.size	__cfi_high, .Lcfi_func_end4-__cfi_high
.Ltmp4:
	nop
	nop
	nop
high:
.Lfunc_begin4:
	.cfi_startproc
	xchgw	%ax, %ax
	movq	%rsi, %rax
	mulq	%rdi
	movq	%rdx, %rax
	retq
.Lfunc_end4:
	.size	high, .Lfunc_end4-high
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,high
	.p2align	3, 0x0
	.quad	.Ltmp4

	.text
	.globl	onward
	.p2align	4
	.type	onward,@function
	.globl	__cfi_onward
	.type	__cfi_onward,@function
__cfi_onward:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$1631892647, %eax
.Lcfi_func_end5:
	.size	__cfi_onward, .Lcfi_func_end5-__cfi_onward
.Ltmp5:
	nop
	nop
	nop
onward:
.Lfunc_begin5:
	.cfi_startproc
	xchgw	%ax, %ax
	movq	%rdi, %rax
	leal	1(%rsi), %edi
	movl	$4294637676, %r10d
	addl	-7(%rax), %r10d
	je	.Ltmp6
.Ltmp7:
	ud2
	.section	.kcfi_traps,"ao",@progbits,.text
.Ltmp8:
	.long	.Ltmp7-.Ltmp8
	.text
.Ltmp6:
	jmpq	*%rax
.Lfunc_end5:
	.size	onward, .Lfunc_end5-onward
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,onward
	.p2align	3, 0x0
	.quad	.Ltmp5

	.text
	.globl	through
	.p2align	4
	.type	through,@function
	.globl	__cfi_through
	.type	__cfi_through,@function
__cfi_through:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$3260655600, %eax
.Lcfi_func_end6:
	.size	__cfi_through, .Lcfi_func_end6-__cfi_through
.Ltmp9:
	nop
	nop
	nop
through:
.Lfunc_begin6:
	.cfi_startproc
	xchgw	%ax, %ax
	movq	%rdi, %rax
	movl	$2, %edi
	movq	24(%rax), %r11
	movl	$4294637676, %r10d
	addl	-7(%r11), %r10d
	je	.Ltmp10
.Ltmp11:
	ud2
	.section	.kcfi_traps,"ao",@progbits,.text
.Ltmp12:
	.long	.Ltmp11-.Ltmp12
	.text
.Ltmp10:
	jmpq	*%r11
.Lfunc_end6:
	.size	through, .Lfunc_end6-through
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,through
	.p2align	3, 0x0
	.quad	.Ltmp9

	.text
	.globl	either
	.p2align	2
	.type	either,@function
	.globl	__cfi_either
	.type	__cfi_either,@function
__cfi_either:
	movl	$329620, %eax
.Lcfi_func_end7:
	.size	__cfi_either, .Lcfi_func_end7-__cfi_either
.Ltmp13:
	nop
	nop
	nop
either:
.Lfunc_begin7:
	.cfi_startproc
	xchgw	%ax, %ax
	testl	%edi, %edi
	je	.LBB7_2
	jmp	outside
.LBB7_2:
	xorl	%edi, %edi
	jmp	accumulate
.Lfunc_end7:
	.size	either, .Lfunc_end7-either
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,either
	.p2align	3, 0x0
	.quad	.Ltmp13

	.text
	.globl	locals
	.p2align	4
	.type	locals,@function
	.globl	__cfi_locals
	.type	__cfi_locals,@function
__cfi_locals:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$691114770, %eax
.Lcfi_func_end8:
	.size	__cfi_locals, .Lcfi_func_end8-__cfi_locals
.Ltmp14:
	nop
	nop
	nop
locals:
.Lfunc_begin8:
	.cfi_startproc
	xchgw	%ax, %ax
	movq	counter@GOTTPOFF(%rip), %rcx
	movq	%fs:own@TPOFF, %rax
	leaq	1(%rax), %rdx
	movq	%rdx, %fs:own@TPOFF
	addq	%fs:(%rcx), %rax
	movslq	%edi, %rcx
	movq	%fs:own@TPOFF(,%rcx,8), %rdx
	leaq	-1(%rdx), %rsi
	movq	%rsi, %fs:own@TPOFF(,%rcx,8)
	addq	%rdx, %rax
	retq
.Lfunc_end8:
	.size	locals, .Lfunc_end8-locals
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,locals
	.p2align	3, 0x0
	.quad	.Ltmp14

	.text
	.globl	choose
	.p2align	4
	.type	choose,@function
	.globl	__cfi_choose
	.type	__cfi_choose,@function
__cfi_choose:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$329620, %eax
.Lcfi_func_end9:
	.size	__cfi_choose, .Lcfi_func_end9-__cfi_choose
.Ltmp15:
	nop
	nop
	nop
choose:
.Lfunc_begin9:
	.cfi_startproc
	xchgw	%ax, %ax
	pushq	%rax
	.cfi_def_cfa_offset 16
	xorl	%eax, %eax
	cmpl	$5, %edi
	ja	.LBB9_7
	movl	%edi, %ecx
	jmpq	*.LJTI9_0(,%rcx,8)
.LBB9_2:
	movl	table+4(%rip), %eax
.LBB9_7:
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.LBB9_3:
	.cfi_def_cfa_offset 16
	movl	numbers+8(%rip), %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.LBB9_4:
	.cfi_def_cfa_offset 16
	movl	$1, %edi
	callq	outside
	movslq	%eax, %rcx
	movl	zeros(,%rcx,4), %eax
	leal	1(%rax), %edx
	movl	%edx, zeros(,%rcx,4)
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.LBB9_5:
	.cfi_def_cfa_offset 16
	movl	$3, %edi
	callq	outside
	cltq
	movq	names(,%rax,8), %rax
	movsbl	(%rax), %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.LBB9_6:
	.cfi_def_cfa_offset 16
	movl	$5, %edi
	callq	outside
	cltq
	movswl	choose.primes(%rax,%rax), %eax
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end9:
	.size	choose, .Lfunc_end9-choose
	.cfi_endproc
	.section	.rodata,"a",@progbits
	.p2align	3, 0x0
.LJTI9_0:
	.quad	.LBB9_2
	.quad	.LBB9_4
	.quad	.LBB9_3
	.quad	.LBB9_5
	.quad	.LBB9_7
	.quad	.LBB9_6
	.section	__patchable_function_entries,"awo",@progbits,choose
	.p2align	3, 0x0
	.quad	.Ltmp15

	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI10_0:
	.long	0x40500000
	.text
	.globl	extended
	.p2align	4
	.type	extended,@function
	.globl	__cfi_extended
	.type	__cfi_extended,@function
__cfi_extended:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$1037144915, %eax
.Lcfi_func_end10:
	.size	__cfi_extended, .Lcfi_func_end10-__cfi_extended
.Ltmp16:
	nop
	nop
	nop
extended:
.Lfunc_begin10:
	.cfi_startproc
	xchgw	%ax, %ax
	movsd	%xmm0, -8(%rsp)
	movl	%edi, -12(%rsp)
	fildl	-12(%rsp)
	fdivs	.LCPI10_0(%rip)
	fldt	8(%rsp)
	fmull	-8(%rsp)
	faddp	%st, %st(1)
	retq
.Lfunc_end10:
	.size	extended, .Lfunc_end10-extended
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,extended
	.p2align	3, 0x0
	.quad	.Ltmp16

	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI11_0:
	.quad	0x3fe0000000000000
	.text
	.globl	sum
	.p2align	4
	.type	sum,@function
	.globl	__cfi_sum
	.type	__cfi_sum,@function
__cfi_sum:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$1177780992, %eax
.Lcfi_func_end11:
	.size	__cfi_sum, .Lcfi_func_end11-__cfi_sum
.Ltmp17:
	nop
	nop
	nop
sum:
.Lfunc_begin11:
	.cfi_startproc
	xchgw	%ax, %ax
	pushq	%rbx
	.cfi_def_cfa_offset 16
	subq	$224, %rsp
	.cfi_def_cfa_offset 240
	.cfi_offset %rbx, -16
	movq	%rsi, 56(%rsp)
	movq	%rdx, 64(%rsp)
	movq	%rcx, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 88(%rsp)
	testb	%al, %al
	je	.LBB11_9
	movaps	%xmm0, 96(%rsp)
	movapd	%xmm1, 112(%rsp)
	movaps	%xmm2, 128(%rsp)
	movaps	%xmm3, 144(%rsp)
	movaps	%xmm4, 160(%rsp)
	movaps	%xmm5, 176(%rsp)
	movaps	%xmm6, 192(%rsp)
	movaps	%xmm7, 208(%rsp)
.LBB11_9:
	leaq	48(%rsp), %rax
	movq	%rax, 16(%rsp)
	leaq	240(%rsp), %rax
	movq	%rax, 8(%rsp)
	movabsq	$206158430216, %rax
	movq	%rax, (%rsp)
	testl	%edi, %edi
	je	.LBB11_1
	movl	%edi, %ebx
	decl	%ebx
	movsd	.LCPI11_0(%rip), %xmm0
	jmp	.LBB11_3
	.p2align	4
.LBB11_4:
	movq	%rcx, %rax
	addq	16(%rsp), %rax
	addl	$16, %ecx
	movl	%ecx, 4(%rsp)
.LBB11_6:
	movsd	(%rax), %xmm0
	movsd	%xmm0, 32(%rsp)
	movl	%ebx, %edi
	callq	outside
	xorps	%xmm0, %xmm0
	cvtsi2sd	%eax, %xmm0
	mulsd	32(%rsp), %xmm0
	movsd	40(%rsp), %xmm1
	addsd	%xmm0, %xmm1
	movapd	%xmm1, %xmm0
	addl	$-1, %ebx
	jae	.LBB11_7
.LBB11_3:
	movl	4(%rsp), %ecx
	cmpq	$160, %rcx
	movsd	%xmm0, 40(%rsp)
	jbe	.LBB11_4
	movq	8(%rsp), %rax
	leaq	8(%rax), %rcx
	movq	%rcx, 8(%rsp)
	jmp	.LBB11_6
.LBB11_1:
	movsd	.LCPI11_0(%rip), %xmm0
.LBB11_7:
	addq	$224, %rsp
	.cfi_def_cfa_offset 16
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end11:
	.size	sum, .Lfunc_end11-sum
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,sum
	.p2align	3, 0x0
	.quad	.Ltmp17

	.text
	.globl	guarded
	.p2align	4
	.type	guarded,@function
	.globl	__cfi_guarded
	.type	__cfi_guarded,@function
__cfi_guarded:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$329620, %eax
.Lcfi_func_end12:
	.size	__cfi_guarded, .Lcfi_func_end12-__cfi_guarded
.Ltmp18:
	nop
	nop
	nop
guarded:
.Lfunc_begin12:
	.cfi_startproc
	xchgw	%ax, %ax
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movl	%edi, %eax
	movq	%rsp, %rcx
	addq	$15, %rax
	andq	$-16, %rax
	subq	%rax, %rcx
	movq	%rcx, %rsp
	movl	%ecx, table(%rip)
	xorl	%edi, %edi
	callq	outside
	movq	%rbp, %rsp
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end12:
	.size	guarded, .Lfunc_end12-guarded
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,guarded
	.p2align	3, 0x0
	.quad	.Ltmp18

	.text
	.globl	atomics
	.p2align	4
	.type	atomics,@function
	.globl	__cfi_atomics
	.type	__cfi_atomics,@function
__cfi_atomics:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$117503902, %eax
.Lcfi_func_end13:
	.size	__cfi_atomics, .Lcfi_func_end13-__cfi_atomics
.Ltmp19:
	nop
	nop
	nop
atomics:
.Lfunc_begin13:
	.cfi_startproc
	xchgw	%ax, %ax
	lock		orl	$4, (%rdi)
	lock		orl	$0, -64(%rsp)
	movl	$1, %ecx
	xorl	%eax, %eax
	lock		cmpxchgq	%rcx, (%rsi)
	movl	$300, %eax
	lock		xaddl	%eax, (%rdi)
	retq
.Lfunc_end13:
	.size	atomics, .Lfunc_end13-atomics
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,atomics
	.p2align	3, 0x0
	.quad	.Ltmp19

	.text
	.globl	never
	.p2align	4
	.type	never,@function
	.globl	__cfi_never
	.type	__cfi_never,@function
__cfi_never:
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	nop
	movl	$2772461324, %eax
.Lcfi_func_end14:
	.size	__cfi_never, .Lcfi_func_end14-__cfi_never
.Ltmp20:
	nop
	nop
	nop
never:
.Lfunc_begin14:
	.cfi_startproc
	xchgw	%ax, %ax
.Lfunc_end14:
	.size	never, .Lfunc_end14-never
	.cfi_endproc
	.section	__patchable_function_entries,"awo",@progbits,never
	.p2align	3, 0x0
	.quad	.Ltmp20

	.type	numbers,@object
	.data
	.globl	numbers
	.p2align	2, 0x0
numbers:
	.long	1
	.long	2
	.long	3
	.size	numbers, 12

	.type	.L.str,@object
	.section	.rodata.str1.1,"aMS",@progbits,1
.L.str:
	.asciz	"one"
	.size	.L.str, 4

	.type	.L.str.1,@object
.L.str.1:
	.asciz	"two"
	.size	.L.str.1, 4

	.type	names,@object
	.section	.rodata,"a",@progbits
	.globl	names
	.p2align	4, 0x0
names:
	.quad	.L.str
	.quad	.L.str.1
	.size	names, 16

	.type	own,@object
	.section	.tbss,"awT",@nobits
	.p2align	4, 0x0
own:
	.zero	16
	.size	own, 16

	.type	choose.primes,@object
	.section	.rodata,"a",@progbits
	.p2align	1, 0x0
choose.primes:
	.short	2
	.short	3
	.short	5
	.short	7
	.short	11
	.short	13
	.size	choose.primes, 12

	.type	zeros,@object
	.local	zeros
	.comm	zeros,256,16
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
