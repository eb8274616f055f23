	.def	"@feat.00";
	.scl	3;
	.type	0;
	.endef
	.globl	"@feat.00"
"@feat.00" = 0
	.file	"llvm-link"
	.def	"?area@?$Square@$02@@UEBAHXZ";
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",discard,"?area@?$Square@$02@@UEBAHXZ"
	.globl	"?area@?$Square@$02@@UEBAHXZ"
	.p2align	2
"?area@?$Square@$02@@UEBAHXZ":
	mov	w0, #9
	ret

	.def	"?area@?$Square@$08@@UEBAHXZ";
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",discard,"?area@?$Square@$08@@UEBAHXZ"
	.globl	"?area@?$Square@$08@@UEBAHXZ"
	.p2align	2
"?area@?$Square@$08@@UEBAHXZ":
	mov	w0, #81
	ret

	.def	"?measure@@YAPEBDAEBUShape@@@Z";
	.scl	2;
	.type	32;
	.endef
	.text
	.globl	"?measure@@YAPEBDAEBUShape@@@Z"
	.p2align	2
"?measure@@YAPEBDAEBUShape@@@Z":
.seh_proc "?measure@@YAPEBDAEBUShape@@@Z"
	stp	x19, x20, [sp, #-32]!
	.seh_save_regp_x	x19, 32
	str	x30, [sp, #16]
	.seh_save_reg	x30, 16
	.seh_endprologue
	ldr	x8, [x0]
	ldr	x8, [x8]
	blr	x8
	bl	"??$twice@H@@YAHH@Z"
	fmov	d0, #1.50000000
	mov	w19, w0
	bl	"??$twice@N@@YANN@Z"
	adrp	x8, _tls_index
	ldr	x9, [x18, #88]
	adrp	x20, "?value@?1??counter@@YAAEAHXZ@4HA"
	ldr	w8, [x8, :lo12:_tls_index]
	ldr	x8, [x9, x8, lsl #3]
	adrp	x9, "?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	ldr	w9, [x9, :lo12:"?$TSS0@?1??counter@@YAAEAHXZ@4HA"]
	add	x8, x8, :secrel_hi12:_Init_thread_epoch
	ldr	w8, [x8, :secrel_lo12:_Init_thread_epoch]
	cmp	w9, w8
	b.gt	.LBB2_2
.LBB2_1:
	fcvtzs	w8, d0
	ldr	w9, [x20, :lo12:"?value@?1??counter@@YAAEAHXZ@4HA"]
	adrp	x0, "?label@@3QBDB"
	add	x0, x0, :lo12:"?label@@3QBDB"
	add	w9, w19, w9
	add	w8, w9, w8
	str	w8, [x20, :lo12:"?value@?1??counter@@YAAEAHXZ@4HA"]
	.seh_startepilogue
	ldr	x30, [sp, #16]
	.seh_save_reg	x30, 16
	ldp	x19, x20, [sp], #32
	.seh_save_regp_x	x19, 32
	.seh_endepilogue
	ret
.LBB2_2:
	adrp	x20, "?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	add	x20, x20, :lo12:"?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	str	d0, [sp, #24]
	mov	x0, x20
	bl	_Init_thread_header
	ldr	w8, [x20]
	ldr	d0, [sp, #24]
	adrp	x20, "?value@?1??counter@@YAAEAHXZ@4HA"
	cmn	w8, #1
	b.ne	.LBB2_1
	bl	"?seed@@YAHXZ"
	str	w0, [x20, :lo12:"?value@?1??counter@@YAAEAHXZ@4HA"]
	adrp	x0, "?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	add	x0, x0, :lo12:"?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	bl	_Init_thread_footer
	ldr	d0, [sp, #24]
	b	.LBB2_1
	.seh_endfunclet
	.seh_endproc

	.def	"??$twice@H@@YAHH@Z";
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",discard,"??$twice@H@@YAHH@Z"
	.globl	"??$twice@H@@YAHH@Z"
	.p2align	2
"??$twice@H@@YAHH@Z":
	lsl	w0, w0, #1
	ret

	.def	"??$twice@N@@YANN@Z";
	.scl	2;
	.type	32;
	.endef
	.section	.text,"xr",discard,"??$twice@N@@YANN@Z"
	.globl	"??$twice@N@@YANN@Z"
	.p2align	2
"??$twice@N@@YANN@Z":
	fadd	d0, d0, d0
	ret

	.section	.rdata,"dr",largest,"??_7?$Square@$02@@6B@"
	.p2align	3, 0x0
.L__unnamed_1:
	.xword	"??_R4?$Square@$02@@6B@"
	.xword	"?area@?$Square@$02@@UEBAHXZ"

	.data
	.globl	"?small@@3U?$Square@$02@@A"
	.p2align	3, 0x0
"?small@@3U?$Square@$02@@A":
	.xword	"??_7?$Square@$02@@6B@"

	.section	.rdata,"dr",largest,"??_7?$Square@$08@@6B@"
	.p2align	3, 0x0
.L__unnamed_2:
	.xword	"??_R4?$Square@$08@@6B@"
	.xword	"?area@?$Square@$08@@UEBAHXZ"

	.data
	.globl	"?large@@3U?$Square@$08@@A"
	.p2align	3, 0x0
"?large@@3U?$Square@$08@@A":
	.xword	"??_7?$Square@$08@@6B@"

	.section	.rdata,"dr",discard,"?label@@3QBDB"
	.globl	"?label@@3QBDB"
	.p2align	2, 0x0
"?label@@3QBDB":
	.asciz	"shape"

	.section	.rdata,"dr",discard,"??_R4?$Square@$02@@6B@"
	.globl	"??_R4?$Square@$02@@6B@"
	.p2align	4, 0x0
"??_R4?$Square@$02@@6B@":
	.word	1
	.word	0
	.word	0
	.word	"??_R0?AU?$Square@$02@@@8"@IMGREL
	.word	"??_R3?$Square@$02@@8"@IMGREL
	.word	"??_R4?$Square@$02@@6B@"@IMGREL

	.section	.data,"dw",discard,"??_R0?AU?$Square@$02@@@8"
	.globl	"??_R0?AU?$Square@$02@@@8"
	.p2align	4, 0x0
"??_R0?AU?$Square@$02@@@8":
	.xword	"??_7type_info@@6B@"
	.xword	0
	.asciz	".?AU?$Square@$02@@"
	.zero	5

	.section	.rdata,"dr",discard,"??_R3?$Square@$02@@8"
	.globl	"??_R3?$Square@$02@@8"
	.p2align	3, 0x0
"??_R3?$Square@$02@@8":
	.word	0
	.word	0
	.word	2
	.word	"??_R2?$Square@$02@@8"@IMGREL

	.section	.rdata,"dr",discard,"??_R2?$Square@$02@@8"
	.globl	"??_R2?$Square@$02@@8"
	.p2align	2, 0x0
"??_R2?$Square@$02@@8":
	.word	"??_R1A@?0A@EA@?$Square@$02@@8"@IMGREL
	.word	"??_R1A@?0A@EA@Shape@@8"@IMGREL
	.word	0

	.section	.rdata,"dr",discard,"??_R1A@?0A@EA@?$Square@$02@@8"
	.globl	"??_R1A@?0A@EA@?$Square@$02@@8"
	.p2align	4, 0x0
"??_R1A@?0A@EA@?$Square@$02@@8":
	.word	"??_R0?AU?$Square@$02@@@8"@IMGREL
	.word	1
	.word	0
	.word	4294967295
	.word	0
	.word	64
	.word	"??_R3?$Square@$02@@8"@IMGREL

	.section	.rdata,"dr",discard,"??_R1A@?0A@EA@Shape@@8"
	.globl	"??_R1A@?0A@EA@Shape@@8"
	.p2align	4, 0x0
"??_R1A@?0A@EA@Shape@@8":
	.word	"??_R0?AUShape@@@8"@IMGREL
	.word	0
	.word	0
	.word	4294967295
	.word	0
	.word	64
	.word	"??_R3Shape@@8"@IMGREL

	.section	.data,"dw",discard,"??_R0?AUShape@@@8"
	.globl	"??_R0?AUShape@@@8"
	.p2align	4, 0x0
"??_R0?AUShape@@@8":
	.xword	"??_7type_info@@6B@"
	.xword	0
	.asciz	".?AUShape@@"
	.zero	4

	.section	.rdata,"dr",discard,"??_R3Shape@@8"
	.globl	"??_R3Shape@@8"
	.p2align	3, 0x0
"??_R3Shape@@8":
	.word	0
	.word	0
	.word	1
	.word	"??_R2Shape@@8"@IMGREL

	.section	.rdata,"dr",discard,"??_R2Shape@@8"
	.globl	"??_R2Shape@@8"
	.p2align	2, 0x0
"??_R2Shape@@8":
	.word	"??_R1A@?0A@EA@Shape@@8"@IMGREL
	.word	0

	.section	.rdata,"dr",discard,"??_R4?$Square@$08@@6B@"
	.globl	"??_R4?$Square@$08@@6B@"
	.p2align	4, 0x0
"??_R4?$Square@$08@@6B@":
	.word	1
	.word	0
	.word	0
	.word	"??_R0?AU?$Square@$08@@@8"@IMGREL
	.word	"??_R3?$Square@$08@@8"@IMGREL
	.word	"??_R4?$Square@$08@@6B@"@IMGREL

	.section	.data,"dw",discard,"??_R0?AU?$Square@$08@@@8"
	.globl	"??_R0?AU?$Square@$08@@@8"
	.p2align	4, 0x0
"??_R0?AU?$Square@$08@@@8":
	.xword	"??_7type_info@@6B@"
	.xword	0
	.asciz	".?AU?$Square@$08@@"
	.zero	5

	.section	.rdata,"dr",discard,"??_R3?$Square@$08@@8"
	.globl	"??_R3?$Square@$08@@8"
	.p2align	3, 0x0
"??_R3?$Square@$08@@8":
	.word	0
	.word	0
	.word	2
	.word	"??_R2?$Square@$08@@8"@IMGREL

	.section	.rdata,"dr",discard,"??_R2?$Square@$08@@8"
	.globl	"??_R2?$Square@$08@@8"
	.p2align	2, 0x0
"??_R2?$Square@$08@@8":
	.word	"??_R1A@?0A@EA@?$Square@$08@@8"@IMGREL
	.word	"??_R1A@?0A@EA@Shape@@8"@IMGREL
	.word	0

	.section	.rdata,"dr",discard,"??_R1A@?0A@EA@?$Square@$08@@8"
	.globl	"??_R1A@?0A@EA@?$Square@$08@@8"
	.p2align	4, 0x0
"??_R1A@?0A@EA@?$Square@$08@@8":
	.word	"??_R0?AU?$Square@$08@@@8"@IMGREL
	.word	1
	.word	0
	.word	4294967295
	.word	0
	.word	64
	.word	"??_R3?$Square@$08@@8"@IMGREL

	.section	.bss,"bw",discard,"?value@?1??counter@@YAAEAHXZ@4HA"
	.globl	"?value@?1??counter@@YAAEAHXZ@4HA"
	.p2align	2, 0x0
"?value@?1??counter@@YAAEAHXZ@4HA":
	.word	0

	.section	.bss,"bw",discard,"?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	.globl	"?$TSS0@?1??counter@@YAAEAHXZ@4HA"
	.p2align	2, 0x0
"?$TSS0@?1??counter@@YAAEAHXZ@4HA":
	.word	0

	.globl	"??_7?$Square@$02@@6B@"
"??_7?$Square@$02@@6B@" = .L__unnamed_1+8
	.globl	"??_7?$Square@$08@@6B@"
"??_7?$Square@$08@@6B@" = .L__unnamed_2+8
	.section	.debug$S,"dr"
	.p2align	2, 0x0
	.word	4
	.word	241
	.word	.Ltmp1-.Ltmp0
.Ltmp0:
	.hword	.Ltmp3-.Ltmp2
.Ltmp2:
	.hword	4353
	.word	0
	.asciz	"output"
	.p2align	2, 0x0
.Ltmp3:
	.hword	.Ltmp5-.Ltmp4
.Ltmp4:
	.hword	4412
	.word	16385
	.hword	246
	.hword	22
	.hword	1
	.hword	8
	.hword	0
	.hword	22018
	.hword	0
	.hword	0
	.hword	0
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
	.p2align	2, 0x0
.Ltmp5:
.Ltmp1:
	.p2align	2, 0x0
