# SystemZ assembly as gcc writes it and as people type it: every kind of field, filled here and left to the linker.
	.machine push
	.machine z15
	.gnu_attribute 8, 2
	.text
	.align	8
	.globl	entry
	.type	entry, @function
entry:	.cfi_startproc
	stmg	%r13,%r15,104(%r15)
	.cfi_offset 13, -56
	.cfi_offset %r14, -48
	.cfi_offset %f8, -168
	.cfi_offset %v17, -176
	larl	%r13,.Lpool
	lg	1,.Lsecond-.Lpool(13); mvc 160(8,15),.Lsecond-.Lpool(13)
	mvc	LATER(8,%r1),LATER+1(%r2)
	lay	%r1,-LATER*4096(%r1,%r2)
	lhi	%r1,-LATER
	tmll	%r1,LATER
	mvi	0(%r1),LATER
	lgfi	%r1,-LATER
1:	cijne	%r1,LATER,1b
	brctg	%r1,1b
	j	.+8
	jgnop	1b
	bprp	1,1b,2f
	bpp	1,2f,0(%r1)
	exrl	%r1,2f
	.insn	ril,0xc00000000000,%r1,2f
	.insn	rre,0xb9040000,%r1,2
	selgrz	%r1,%r2,%r3
	.machine pop

	brasl	%r14,outside@PLT
	bras	%r14,outside@PLT
	jg	outside+4
	je	outside
	larl	%r12,_GLOBAL_OFFSET_TABLE_
	larl	%r1,outside@GOT
	lgrl	%r1,outside@GOTENT
	larl	%r1,variable@INDNTPOFF
	brasl	%r14,__tls_get_offset@PLT:tls_gdcall:variable
	brasl	%r14,__tls_get_offset@PLT:tls_ldcall:variable
	l	%r1,outside+4(%r2)
	lg	%r1,outside(%r2)
	lhi	%r1,outside
	iilf	%r1,outside
	cli	0(%r1),outside
	.align	16
2:	br	%r14
	.cfi_endproc
	.size	entry, .-entry
	.set	LATER, 12

	.section .text.other,"ax",@progbits
	nopr
	jg	2b

	.section .rodata
.Lpool:	.quad	variable@TLSGD, variable@TLSLDM
.Lsecond:
	.quad	variable@DTPOFF, variable@NTPOFF, outside, outside-.
	.long	variable@NTPOFF, outside, entry-.
	.word	0x1234, outside
