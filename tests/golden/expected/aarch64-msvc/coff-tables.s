	.def	"@feat.00";
	.scl	3;
	.type	0;
	.endef
	.globl	"@feat.00"
"@feat.00" = 0
	.file	"windows_tables.ll"
	.def	choose;
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",one_only,choose,unique,0
	.globl	choose
	.p2align	2
choose:
	cmp	w0, #3
	b.hi	.LBB0_3
	mov	w8, w0
	adrp	x9, .LJTI0_0
	add	x9, x9, :lo12:.LJTI0_0
	adr	x10, .LBB0_2
	ldrb	w11, [x9, x8]
	add	x10, x10, x11, lsl #2
	br	x10
.LBB0_2:
	b	a
.LBB0_3:
	mov	w8, w1
	adrp	x9, .LJTI0_1
	add	x9, x9, :lo12:.LJTI0_1
.LBB0_4:
	cmp	w1, #3
	b.hi	.LBB0_8
	adr	x10, .LBB0_2
	ldrb	w11, [x9, x8]
	add	x10, x10, x11, lsl #2
	br	x10
.LBB0_6:
	b	c
.LBB0_7:
	b	b
.LBB0_8:
	ret
	.section	.rdata,"dr",associative,choose,unique,1
.LJTI0_0:
	.byte	(.LBB0_2-.LBB0_2)>>2
	.byte	(.LBB0_7-.LBB0_2)>>2
	.byte	(.LBB0_6-.LBB0_2)>>2
	.byte	(.LBB0_8-.LBB0_2)>>2
.LJTI0_1:
	.byte	(.LBB0_6-.LBB0_2)>>2
	.byte	(.LBB0_7-.LBB0_2)>>2
	.byte	(.LBB0_2-.LBB0_2)>>2
	.byte	(.LBB0_4-.LBB0_2)>>2

	.section	.data,"dw",one_only,first,unique,2
	.globl	first
	.p2align	2, 0x0
first:
	.word	1

	.section	.data,"dw",one_only,second,unique,3
	.globl	second
	.p2align	2, 0x0
second:
	.word	2

	.section	.data,"dw",one_only,pointer,unique,4
	.globl	pointer
	.p2align	3, 0x0
pointer:
	.xword	.Lother_name

	.section	.drectve,"yni"
	.ascii	" /INCLUDE:second"
	.ascii	" /INCLUDE:first"
.Lother_name = second
