@ The fields that only the microcontrollers have.
	.syntax unified
	.thumb_func
start:	wls	lr, r0, 2f
1:	vldr.16	s0, 5f
	le	lr, 1b
2:	bf	3f, start
	bf	3f, far
	bfl	3f, far
	bfcsel	3f, far, 4f, eq
	bfcsel	3f, start, 4f, ne
	nop
3:	b.w	start
4:	movs	r0, #:upper8_15:far
	adds	r0, #:upper0_7:far
	adds	r0, #:lower8_15:far
	adds	r0, #:lower0_7:far
	movs	r1, #:lower0_7:(5f - 1b)
5:	.short	0x3c00

	.section .text.small, "axy", %progbits
	.cpu	cortex-m0
	b	far
	beq	far
	adr	r0, far
	ldr	r0, =1
