	.syntax	unified
	.eabi_attribute	67, "2.09"
	.eabi_attribute	6, 10
	.eabi_attribute	7, 65
	.eabi_attribute	8, 1
	.eabi_attribute	9, 2
	.fpu	vfpv3
	.eabi_attribute	34, 1
	.eabi_attribute	15, 1
	.eabi_attribute	16, 1
	.eabi_attribute	17, 2
	.eabi_attribute	20, 1
	.eabi_attribute	21, 0
	.eabi_attribute	23, 3
	.eabi_attribute	24, 1
	.eabi_attribute	25, 1
	.eabi_attribute	28, 1
	.eabi_attribute	38, 1
	.eabi_attribute	18, 4
	.eabi_attribute	26, 2
	.eabi_attribute	14, 0
	.file	"llvm-link"

	.text
	.p2align	2
	.code	32
	.p2align	2
	.globl	raw
	.type	raw,%function
raw:
	bx	lr


	.globl	in_arm
	.p2align	2
	.type	in_arm,%function
	.code	32
in_arm:
	.fnstart
	@APP
	ldr	r0, .Ltmp0
	.code	16
	.p2align	1
	nop
	nop
	.code	32
	@NO_APP
	add	r0, r0, r0, lsl #1
	bx	lr
.Lfunc_end0:
	.size	in_arm, .Lfunc_end0-in_arm
	.cantunwind
	.fnend

	.globl	pairs
	.p2align	2
	.type	pairs,%function
	.code	32
pairs:
	.fnstart
	@APP
	adds	r0, r1, r1
	ldm	r2, {r0, r1}
	ldr	r0, [r2]
	ldr	r0, [r2]
	ldr	r0, [r2]
	@NO_APP
	bx	lr
.Lfunc_end1:
	.size	pairs, .Lfunc_end1-pairs
	.cantunwind
	.fnend

	.globl	numbers
	.p2align	2
	.type	numbers,%function
	.code	32
numbers:
	.fnstart
	@APP
	mov	r0, #4
	movw	r0, #9029
	add	r0, r0, #4
	add	r0, r0, #4
	@NO_APP
	bx	lr
.Lfunc_end2:
	.size	numbers, .Lfunc_end2-numbers
	.cantunwind
	.fnend

	.globl	vectors
	.p2align	2
	.type	vectors,%function
	.code	32
vectors:
	.fnstart
	@APP
	.fpu	neon

	vadd.i32	d0, d1, d3
	vmov.32	r0, d2[0]
	vorr	q0, q0, q0
	@NO_APP
	bx	lr
.Lfunc_end3:
	.size	vectors, .Lfunc_end3-vectors
	.cantunwind
	.fnend

	.globl	in_thumb
	.p2align	1
	.type	in_thumb,%function
	.code	16
	.thumb_func
in_thumb:
	.fnstart
	.save	{r7, lr}
	push	{r7, lr}
	@APP
	.p2align	2
	.code	32
	.p2align	2
	nop
	.code	16
	@NO_APP
	bl	in_arm
	adds	r0, #1
	pop	{r7, pc}
.Lfunc_end4:
	.size	in_thumb, .Lfunc_end4-in_thumb
	.cantunwind
	.fnend

	.p2align	2, 0x0
.Ltmp0:
	.long	305419896
	.globl	arm_alias
	.type	arm_alias,%function
arm_alias = in_arm
	.globl	thumb_alias
	.type	thumb_alias,%function
thumb_alias = in_thumb
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
