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
	.globl	address
	.p2align	2
	.type	address,%function
	.code	32
address:
	.fnstart
	.save	{r11, lr}
	push	{r11, lr}
	ldr	r0, .LCPI0_0
.LPC0_0:
	add	r0, pc, r0
	bl	__tls_get_addr
	pop	{r11, pc}
	.p2align	2
.LCPI0_0:
.Ltmp0:
	.long	general(TLSGD)-(.LPC0_0+8-.Ltmp0)
.Lfunc_end0:
	.size	address, .Lfunc_end0-address
	.cantunwind
	.fnend

	.globl	both
	.p2align	2
	.type	both,%function
	.code	32
both:
	.fnstart
	.save	{r4, r5, r6, lr}
	push	{r4, r5, r6, lr}
	mov	r4, r0
	ldr	r0, .LCPI1_0
.LPC1_1:
	add	r0, pc, r0
	bl	__tls_get_addr
	mov	r5, r0
	ldr	r0, .LCPI1_1
	ldr	r6, [r5, r4, lsl #2]
.LPC1_0:
	add	r0, pc, r0
	bl	__tls_get_addr
	add	r1, r4, r4, lsl #3
	add	r3, r6, #1
	str	r3, [r5, r4, lsl #2]
	ldrb	r2, [r0, r1]
	add	r3, r2, #1
	strb	r3, [r0, r1]
	add	r0, r6, r2
	pop	{r4, r5, r6, pc}
	.p2align	2
.LCPI1_0:
.Ltmp1:
	.long	module_local(TLSGD)-(.LPC1_1+8-.Ltmp1)
.LCPI1_1:
.Ltmp2:
	.long	scratch(TLSGD)-(.LPC1_0+8-.Ltmp2)
.Lfunc_end1:
	.size	both, .Lfunc_end1-both
	.cantunwind
	.fnend

	.globl	fast
	.p2align	2
	.type	fast,%function
	.code	32
fast:
	.fnstart
	ldr	r0, .LCPI2_0
	mrc	p15, #0, r2, c13, c0, #3
	ldr	r12, .LCPI2_1
.LPC2_0:
	ldr	r0, [pc, r0]
	ldr	r3, [r2, r12]
	ldr	r0, [r2, r0]
	add	r1, r3, #1
	str	r1, [r2, r12]
	add	r0, r3, r0
	bx	lr
	.p2align	2
.LCPI2_0:
.Ltmp3:
	.long	initial(GOTTPOFF)-(.LPC2_0+8-.Ltmp3)
.LCPI2_1:
	.long	local(TPOFF)
.Lfunc_end2:
	.size	fast, .Lfunc_end2-fast
	.cantunwind
	.fnend

	.type	module_local,%object
	.section	.tdata,"awT",%progbits
	.p2align	2, 0x0
module_local:
	.long	1
	.long	2
	.long	0
	.long	0
	.size	module_local, 16

	.type	scratch,%object
	.section	.tbss,"awT",%nobits
scratch:
	.zero	5000
	.size	scratch, 5000

	.type	local,%object
	.globl	local
	.p2align	2, 0x0
local:
	.long	0
	.size	local, 4

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
