	.def	@feat.00;
	.scl	3;
	.type	0;
	.endef
	.globl	@feat.00
@feat.00 = 0
	.file	"llvm-link"
	.def	widen;
	.scl	2;
	.type	32;
	.endef
	.text
	.globl	widen
	.p2align	4
widen:
	movl	$1, %ecx
	jmp	outside

	.def	accumulate;
	.scl	2;
	.type	32;
	.endef
	.globl	accumulate
	.p2align	4
accumulate:
.seh_proc accumulate
	subq	$40, %rsp
	.seh_stackalloc 40
	.seh_endprologue
	callq	outside
	andl	$74565, %eax
	addl	$1000, %eax
	.seh_startepilogue
	addq	$40, %rsp
	.seh_endepilogue
	retq
	.seh_endproc

	.def	halve;
	.scl	2;
	.type	32;
	.endef
	.globl	halve
	.p2align	4
halve:
	movzwl	(%rdx), %eax
	addl	%eax, %eax
	movw	%ax, (%rdx)
	cwtl
	sarl	%ecx
	addl	%ecx, %eax
	retq

	.def	trailing;
	.scl	2;
	.type	32;
	.endef
	.globl	trailing
	.p2align	4
trailing:
	rep		bsfl	%ecx, %ecx
	rep		bsfq	(%rdx), %rax
	addl	%ecx, %eax
	retq

	.def	high;
	.scl	2;
	.type	32;
	.endef
	.globl	high
	.p2align	4
high:
	movq	%rdx, %rax
	mulq	%rcx
	movq	%rdx, %rax
	retq

	.def	onward;
	.scl	2;
	.type	32;
	.endef
	.globl	onward
	.p2align	4
onward:
	movq	%rcx, %rax
	leal	1(%rdx), %ecx
	rex64 jmpq	*%rax

	.def	through;
	.scl	2;
	.type	32;
	.endef
	.globl	through
	.p2align	4
through:
	movq	%rcx, %rax
	movl	$2, %ecx
	rex64 jmpq	*24(%rax)

	.def	either;
	.scl	2;
	.type	32;
	.endef
	.globl	either
either:
	testl	%ecx, %ecx
	je	.LBB7_2
	jmp	outside
.LBB7_2:
	xorl	%ecx, %ecx
	jmp	accumulate

	.def	locals;
	.scl	2;
	.type	32;
	.endef
	.globl	locals
	.p2align	4
locals:
	movl	_tls_index(%rip), %eax
	movq	%gs:88, %rdx
	movq	(%rdx,%rax,8), %rdx
	movl	own@SECREL32(%rdx), %eax
	leal	1(%rax), %r8d
	movl	%r8d, own@SECREL32(%rdx)
	addl	counter@SECREL32(%rdx), %eax
	movslq	%ecx, %rcx
	movl	own@SECREL32(%rdx,%rcx,4), %r8d
	leal	-1(%r8), %r9d
	movl	%r9d, own@SECREL32(%rdx,%rcx,4)
	addl	%r8d, %eax
	retq

	.def	choose;
	.scl	2;
	.type	32;
	.endef
	.globl	choose
	.p2align	4
choose:
.seh_proc choose
	subq	$40, %rsp
	.seh_stackalloc 40
	.seh_endprologue
	xorl	%eax, %eax
	cmpl	$5, %ecx
	ja	.LBB9_7
	movl	%ecx, %ecx
	leaq	.LJTI9_0(%rip), %rdx
	movslq	(%rdx,%rcx,4), %rcx
	addq	%rdx, %rcx
	jmpq	*%rcx
.LBB9_2:
	movl	table+4(%rip), %eax
.LBB9_7:
	.seh_startepilogue
	addq	$40, %rsp
	.seh_endepilogue
	retq
.LBB9_3:
	movl	numbers+8(%rip), %eax
	.seh_startepilogue
	addq	$40, %rsp
	.seh_endepilogue
	retq
.LBB9_4:
	movl	$1, %ecx
	callq	outside
	movslq	%eax, %rcx
	leaq	zeros(%rip), %rdx
	movl	(%rdx,%rcx,4), %eax
	leal	1(%rax), %r8d
	movl	%r8d, (%rdx,%rcx,4)
	.seh_startepilogue
	addq	$40, %rsp
	.seh_endepilogue
	retq
.LBB9_5:
	movl	$3, %ecx
	callq	outside
	cltq
	leaq	names(%rip), %rcx
	movq	(%rcx,%rax,8), %rax
	movsbl	(%rax), %eax
	.seh_startepilogue
	addq	$40, %rsp
	.seh_endepilogue
	retq
.LBB9_6:
	movl	$5, %ecx
	callq	outside
	cltq
	leaq	choose.primes(%rip), %rcx
	movswl	(%rcx,%rax,2), %eax
	.seh_startepilogue
	addq	$40, %rsp
	.seh_endepilogue
	retq
	.section	.rdata,"dr"
	.p2align	2, 0x0
.LJTI9_0:
	.long	.LBB9_2-.LJTI9_0
	.long	.LBB9_4-.LJTI9_0
	.long	.LBB9_3-.LJTI9_0
	.long	.LBB9_5-.LJTI9_0
	.long	.LBB9_7-.LJTI9_0
	.long	.LBB9_6-.LJTI9_0
	.text
	.seh_endproc

	.def	extended;
	.scl	2;
	.type	32;
	.endef
	.globl	__real@400a000000000000
	.section	.rdata,"dr",discard,__real@400a000000000000
	.p2align	3, 0x0
__real@400a000000000000:
	.quad	0x400a000000000000
	.text
	.globl	extended
	.p2align	4
extended:
	cvtsi2sd	%r8d, %xmm2
	divsd	__real@400a000000000000(%rip), %xmm2
	mulsd	%xmm1, %xmm0
	addsd	%xmm2, %xmm0
	retq

	.def	sum;
	.scl	2;
	.type	32;
	.endef
	.globl	__real@3fe0000000000000
	.section	.rdata,"dr",discard,__real@3fe0000000000000
	.p2align	3, 0x0
__real@3fe0000000000000:
	.quad	0x3fe0000000000000
	.text
	.globl	sum
	.p2align	4
sum:
.seh_proc sum
	pushq	%rsi
	.seh_pushreg %rsi
	subq	$80, %rsp
	.seh_stackalloc 80
	movapd	%xmm7, 64(%rsp)
	.seh_savexmm %xmm7, 64
	movaps	%xmm6, 48(%rsp)
	.seh_savexmm %xmm6, 48
	.seh_endprologue
	movq	%rdx, 104(%rsp)
	movq	%r8, 112(%rsp)
	movq	%r9, 120(%rsp)
	leaq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	testl	%ecx, %ecx
	je	.LBB11_1
	movl	%ecx, %esi
	decl	%esi
	movsd	__real@3fe0000000000000(%rip), %xmm6
	.p2align	4
.LBB11_3:
	movq	40(%rsp), %rax
	leaq	8(%rax), %rcx
	movq	%rcx, 40(%rsp)
	movsd	(%rax), %xmm7
	movl	%esi, %ecx
	callq	outside
	xorps	%xmm0, %xmm0
	cvtsi2sd	%eax, %xmm0
	mulsd	%xmm7, %xmm0
	addsd	%xmm0, %xmm6
	addl	$-1, %esi
	jb	.LBB11_3
	jmp	.LBB11_4
.LBB11_1:
	movsd	__real@3fe0000000000000(%rip), %xmm6
.LBB11_4:
	movapd	%xmm6, %xmm0
	movaps	48(%rsp), %xmm6
	movaps	64(%rsp), %xmm7
	.seh_startepilogue
	addq	$80, %rsp
	popq	%rsi
	.seh_endepilogue
	retq
	.seh_endproc

	.def	guarded;
	.scl	2;
	.type	32;
	.endef
	.globl	guarded
	.p2align	4
guarded:
.seh_proc guarded
	pushq	%rbp
	.seh_pushreg %rbp
	movq	%rsp, %rbp
	.seh_setframe %rbp, 0
	.seh_endprologue
	movl	%ecx, %eax
	addq	$15, %rax
	andq	$-16, %rax
	callq	__chkstk
	subq	%rax, %rsp
	movq	%rsp, %rax
	movl	%eax, table(%rip)
	subq	$32, %rsp
	xorl	%ecx, %ecx
	callq	outside
	nop
	.seh_startepilogue
	movq	%rbp, %rsp
	popq	%rbp
	.seh_endepilogue
	retq
	.seh_endproc

	.def	atomics;
	.scl	2;
	.type	32;
	.endef
	.globl	atomics
	.p2align	4
atomics:
	lock		orl	$4, (%rcx)
	lock		orl	$0, (%rsp)
	movl	$1, %r8d
	xorl	%eax, %eax
	lock		cmpxchgq	%r8, (%rdx)
	movl	$300, %eax
	lock		xaddl	%eax, (%rcx)
	retq

	.def	never;
	.scl	2;
	.type	32;
	.endef
	.globl	never
	.p2align	4
never:
	nop

	.data
	.globl	numbers
	.p2align	2, 0x0
numbers:
	.long	1
	.long	2
	.long	3

	.section	.rdata,"dr",discard,"??_C@_03OHDNLOHO@one?$AA@"
	.globl	"??_C@_03OHDNLOHO@one?$AA@"
"??_C@_03OHDNLOHO@one?$AA@":
	.asciz	"one"

	.section	.rdata,"dr",discard,"??_C@_03IJDNBOJF@two?$AA@"
	.globl	"??_C@_03IJDNBOJF@two?$AA@"
"??_C@_03IJDNBOJF@two?$AA@":
	.asciz	"two"

	.section	.rdata,"dr"
	.globl	names
	.p2align	4, 0x0
names:
	.quad	"??_C@_03OHDNLOHO@one?$AA@"
	.quad	"??_C@_03IJDNBOJF@two?$AA@"

	.section	.tls$,"dw"
	.p2align	2, 0x0
own:
	.zero	8

	.section	.rdata,"dr"
	.p2align	1, 0x0
choose.primes:
	.short	2
	.short	3
	.short	5
	.short	7
	.short	11
	.short	13

	.lcomm	zeros,256,16
	.section	.debug$S,"dr"
	.p2align	2, 0x0
	.long	4
	.long	241
	.long	.Ltmp1-.Ltmp0
.Ltmp0:
	.short	.Ltmp3-.Ltmp2
.Ltmp2:
	.short	4353
	.long	0
	.asciz	"output"
	.p2align	2, 0x0
.Ltmp3:
	.short	.Ltmp5-.Ltmp4
.Ltmp4:
	.short	4412
	.long	0
	.short	208
	.short	22
	.short	1
	.short	8
	.short	0
	.short	22018
	.short	0
	.short	0
	.short	0
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
	.p2align	2, 0x0
.Ltmp5:
.Ltmp1:
	.p2align	2, 0x0
	.globl	_fltused
