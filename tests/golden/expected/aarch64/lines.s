	.file	"llvm-link"
	.text
	.globl	sum
	.p2align	2
	.type	sum,@function
sum:
.Lfunc_begin0:
	.file	0 "." "lines.c" md5 0x011b8a5268ad2ceeecc97c5c23d29f22
	.file	1 "lines.c"
	.loc	1 10 0
	.cfi_startproc
	stp	x29, x30, [sp, #-48]!
	.cfi_def_cfa_offset 48
	str	x21, [sp, #16]
	stp	x20, x19, [sp, #32]
	mov	x29, sp
	.cfi_def_cfa w29, 48
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w21, -32
	.cfi_offset w30, -40
	.cfi_offset w29, -48
.Ltmp0:
	.loc	1 12 3 prologue_end
	cmp	w0, #1
	b.lt	.LBB0_3
.Ltmp1:
	.loc	1 0 3 is_stmt 0
	mov	w19, w0
.Ltmp2:
	mov	w21, wzr
	mov	w20, wzr
.Ltmp3:
.LBB0_2:
	.file	2 "include" "square.h"
	.loc	2 21 10 is_stmt 1
	mov	w0, w21
	bl	visit
.Ltmp4:
	.loc	1 13 11
	madd	w20, w0, w21, w20
.Ltmp5:
	.loc	1 12 31
	add	w21, w21, #1
.Ltmp6:
	.loc	1 12 3
	cmp	w19, w21
	b.ne	.LBB0_2
	b	.LBB0_4
.Ltmp7:
.LBB0_3:
	.loc	1 0 3 is_stmt 0
	mov	w20, wzr
.Ltmp8:
.LBB0_4:
	.loc	1 14 3 is_stmt 1
	mov	w0, w20
	.cfi_def_cfa wsp, 48
	.loc	1 14 3 epilogue_begin is_stmt 0
	ldp	x20, x19, [sp, #32]
	ldr	x21, [sp, #16]
	ldp	x29, x30, [sp], #48
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w21
	.cfi_restore w30
	.cfi_restore w29
	ret
.Ltmp9:
.Lfunc_end0:
	.size	sum, .Lfunc_end0-sum
	.cfi_endproc

	.globl	twice
	.p2align	2
	.type	twice,@function
twice:
.Lfunc_begin1:
	.loc	1 403 0 is_stmt 1
	.cfi_startproc
	stp	x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	stp	x20, x19, [sp, #16]
	mov	x29, sp
	.cfi_def_cfa w29, 32
	.cfi_offset w19, -8
	.cfi_offset w20, -16
	.cfi_offset w30, -24
	.cfi_offset w29, -32
.Ltmp10:
	.loc	1 403 27 prologue_end
	mov	w1, #1
	mov	w19, w0
.Ltmp11:
	bl	pick
.Ltmp12:
	.loc	1 403 27
	mov	w20, w0
	.loc	1 403 40 is_stmt 0
	mov	w0, #2
	mov	w1, w19
	bl	pick
.Ltmp13:
	.loc	1 403 38 is_stmt 1
	add	w0, w0, w20
	.cfi_def_cfa wsp, 32
	.loc	1 403 20 epilogue_begin is_stmt 0
	ldp	x20, x19, [sp, #16]
.Ltmp14:
	ldp	x29, x30, [sp], #32
	.cfi_def_cfa_offset 0
	.cfi_restore w19
	.cfi_restore w20
	.cfi_restore w30
	.cfi_restore w29
	ret
.Ltmp15:
.Lfunc_end1:
	.size	twice, .Lfunc_end1-twice
	.cfi_endproc

	.p2align	2
	.type	pick,@function
pick:
.Lfunc_begin2:
	.cfi_startproc
	.loc	1 18 9 prologue_end is_stmt 1
	cmp	w0, w1
	b.le	.LBB2_2
.Ltmp16:
	.loc	1 19 12
	b	visit
.Ltmp17:
.LBB2_2:
	.loc	1 400 12
	add	w0, w1, #1
.Ltmp18:
	.loc	1 401 1
	ret
.Ltmp19:
.Lfunc_end2:
	.size	pick, .Lfunc_end2-pick
	.cfi_endproc

	.section	.debug_loclists,"",@progbits
	.word	.Ldebug_list_header_end0-.Ldebug_list_header_start0
.Ldebug_list_header_start0:
	.hword	5
	.byte	8
	.byte	0
	.word	5
.Lloclists_table_base0:
	.word	.Ldebug_loc0-.Lloclists_table_base0
	.word	.Ldebug_loc1-.Lloclists_table_base0
	.word	.Ldebug_loc2-.Lloclists_table_base0
	.word	.Ldebug_loc3-.Lloclists_table_base0
	.word	.Ldebug_loc4-.Lloclists_table_base0
.Ldebug_loc0:
	.byte	4
	.uleb128 .Lfunc_begin0-.Lfunc_begin0
	.uleb128 .Ltmp2-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp2-.Lfunc_begin0
	.uleb128 .Ltmp7-.Lfunc_begin0
	.byte	1
	.byte	99
	.byte	4
	.uleb128 .Ltmp7-.Lfunc_begin0
	.uleb128 .Ltmp8-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	0
.Ldebug_loc1:
	.byte	4
	.uleb128 .Ltmp0-.Lfunc_begin0
	.uleb128 .Ltmp3-.Lfunc_begin0
	.byte	3
	.byte	17
	.byte	0
	.byte	159
	.byte	4
	.uleb128 .Ltmp3-.Lfunc_begin0
	.uleb128 .Ltmp7-.Lfunc_begin0
	.byte	1
	.byte	100
	.byte	4
	.uleb128 .Ltmp7-.Lfunc_begin0
	.uleb128 .Ltmp8-.Lfunc_begin0
	.byte	3
	.byte	17
	.byte	0
	.byte	159
	.byte	0
.Ldebug_loc2:
	.byte	4
	.uleb128 .Ltmp0-.Lfunc_begin0
	.uleb128 .Ltmp3-.Lfunc_begin0
	.byte	3
	.byte	17
	.byte	0
	.byte	159
	.byte	4
	.uleb128 .Ltmp3-.Lfunc_begin0
	.uleb128 .Ltmp7-.Lfunc_begin0
	.byte	1
	.byte	101
	.byte	0
.Ldebug_loc3:
	.byte	4
	.uleb128 .Lfunc_begin1-.Lfunc_begin0
	.uleb128 .Ltmp11-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp11-.Lfunc_begin0
	.uleb128 .Ltmp14-.Lfunc_begin0
	.byte	1
	.byte	99
	.byte	4
	.uleb128 .Ltmp14-.Lfunc_begin0
	.uleb128 .Lfunc_end1-.Lfunc_begin0
	.byte	4
	.byte	163
	.byte	1
	.byte	80
	.byte	159
	.byte	0
.Ldebug_loc4:
	.byte	4
	.uleb128 .Lfunc_begin2-.Lfunc_begin0
	.uleb128 .Ltmp18-.Lfunc_begin0
	.byte	1
	.byte	80
	.byte	4
	.uleb128 .Ltmp18-.Lfunc_begin0
	.uleb128 .Lfunc_end2-.Lfunc_begin0
	.byte	4
	.byte	163
	.byte	1
	.byte	80
	.byte	159
	.byte	0
.Ldebug_list_header_end0:
	.section	.debug_abbrev,"",@progbits
	.byte	1
	.byte	17
	.byte	1
	.byte	37
	.byte	37
	.byte	19
	.byte	5
	.byte	3
	.byte	37
	.byte	114
	.byte	23
	.byte	16
	.byte	23
	.byte	27
	.byte	37
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	115
	.byte	23
	.ascii	"\214\001"
	.byte	23
	.byte	0
	.byte	0
	.byte	2
	.byte	46
	.byte	1
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	32
	.byte	33
	.byte	1
	.byte	0
	.byte	0
	.byte	3
	.byte	5
	.byte	0
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	4
	.byte	36
	.byte	0
	.byte	3
	.byte	37
	.byte	62
	.byte	11
	.byte	11
	.byte	11
	.byte	0
	.byte	0
	.byte	5
	.byte	46
	.byte	1
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.byte	122
	.byte	25
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	6
	.byte	5
	.byte	0
	.byte	2
	.byte	34
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	7
	.byte	52
	.byte	0
	.byte	2
	.byte	34
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	8
	.byte	11
	.byte	1
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	0
	.byte	0
	.byte	9
	.byte	29
	.byte	1
	.byte	49
	.byte	19
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	88
	.byte	11
	.byte	89
	.byte	11
	.byte	87
	.byte	11
	.byte	0
	.byte	0
	.byte	10
	.byte	5
	.byte	0
	.byte	2
	.byte	24
	.byte	49
	.byte	19
	.byte	0
	.byte	0
	.byte	11
	.byte	72
	.byte	0
	.byte	127
	.byte	19
	.byte	125
	.byte	27
	.byte	0
	.byte	0
	.byte	12
	.byte	46
	.byte	1
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	60
	.byte	25
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	13
	.byte	5
	.byte	0
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	14
	.byte	46
	.byte	1
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.byte	122
	.byte	25
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	5
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	63
	.byte	25
	.byte	0
	.byte	0
	.byte	15
	.byte	5
	.byte	0
	.byte	2
	.byte	34
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	5
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	16
	.byte	46
	.byte	1
	.byte	17
	.byte	27
	.byte	18
	.byte	6
	.byte	64
	.byte	24
	.byte	122
	.byte	25
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	39
	.byte	25
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	17
	.byte	5
	.byte	0
	.byte	2
	.byte	24
	.byte	3
	.byte	37
	.byte	58
	.byte	11
	.byte	59
	.byte	11
	.byte	73
	.byte	19
	.byte	0
	.byte	0
	.byte	18
	.byte	72
	.byte	0
	.byte	127
	.byte	19
	.ascii	"\202\001"
	.byte	25
	.ascii	"\201\001"
	.byte	27
	.byte	0
	.byte	0
	.byte	0
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.word	.Ldebug_info_end0-.Ldebug_info_start0
.Ldebug_info_start0:
	.hword	5
	.byte	1
	.byte	8
	.word	.debug_abbrev
	.byte	1
	.byte	0
	.hword	29
	.byte	1
	.word	.Lstr_offsets_base0
	.word	.Lline_table_start0
	.byte	2
	.byte	0
	.word	.Lfunc_end2-.Lfunc_begin0
	.word	.Laddr_table_base0
	.word	.Lloclists_table_base0
	.byte	2
	.byte	3
	.byte	2
	.byte	20

	.word	56

	.byte	3
	.byte	5
	.byte	2
	.byte	20
	.word	56
	.byte	0
	.byte	4
	.byte	4
	.byte	5
	.byte	4
	.byte	5
	.byte	0
	.word	.Lfunc_end0-.Lfunc_begin0
	.byte	1
	.byte	109

	.byte	7
	.byte	1
	.byte	10

	.word	56

	.byte	6
	.byte	0
	.byte	10
	.byte	1
	.byte	10
	.word	56
	.byte	7
	.byte	1
	.byte	11
	.byte	1
	.byte	11
	.word	56
	.byte	8
	.byte	1
	.word	.Ltmp7-.Ltmp0
	.byte	7
	.byte	2
	.byte	12
	.byte	1
	.byte	12
	.word	56
	.byte	9
	.word	39
	.byte	2
	.word	.Ltmp4-.Ltmp3
	.byte	1
	.byte	13
	.byte	14
	.byte	10
	.byte	1
	.byte	101
	.word	47
	.byte	0
	.byte	0
	.byte	11
	.word	137
	.byte	3
	.byte	0
	.byte	12
	.byte	6
	.byte	0
	.byte	2

	.word	56


	.byte	13
	.word	56
	.byte	0
	.byte	14
	.byte	4
	.word	.Lfunc_end1-.Lfunc_begin1
	.byte	1
	.byte	109

	.byte	8
	.byte	1
	.hword	403

	.word	56

	.byte	15
	.byte	3
	.byte	13
	.byte	1
	.hword	403
	.word	56
	.byte	11
	.word	190
	.byte	5
	.byte	11
	.word	190
	.byte	6
	.byte	0
	.byte	16
	.byte	7
	.word	.Lfunc_end2-.Lfunc_begin2
	.byte	1
	.byte	111

	.byte	9
	.byte	1
	.byte	17

	.word	56
	.byte	6
	.byte	4
	.byte	13
	.byte	1
	.byte	17
	.word	56
	.byte	17
	.byte	1
	.byte	81
	.byte	14
	.byte	1
	.byte	17
	.word	56
	.byte	18
	.word	137

	.byte	8
	.byte	0
	.byte	0
.Ldebug_info_end0:
	.section	.debug_str_offsets,"",@progbits
	.word	64
	.hword	5
	.hword	0
.Lstr_offsets_base0:
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)"
.Linfo_string1:
	.asciz	"lines.c"
.Linfo_string2:
	.asciz	"."
.Linfo_string3:
	.asciz	"square"
.Linfo_string4:
	.asciz	"int"
.Linfo_string5:
	.asciz	"x"
.Linfo_string6:
	.asciz	"visit"
.Linfo_string7:
	.asciz	"sum"
.Linfo_string8:
	.asciz	"twice"
.Linfo_string9:
	.asciz	"pick"
.Linfo_string10:
	.asciz	"count"
.Linfo_string11:
	.asciz	"total"
.Linfo_string12:
	.asciz	"i"
.Linfo_string13:
	.asciz	"a"
.Linfo_string14:
	.asciz	"b"
	.section	.debug_str_offsets,"",@progbits
	.word	.Linfo_string0
	.word	.Linfo_string1
	.word	.Linfo_string2
	.word	.Linfo_string3
	.word	.Linfo_string4
	.word	.Linfo_string5
	.word	.Linfo_string6
	.word	.Linfo_string7
	.word	.Linfo_string8
	.word	.Linfo_string9
	.word	.Linfo_string10
	.word	.Linfo_string11
	.word	.Linfo_string12
	.word	.Linfo_string13
	.word	.Linfo_string14
	.section	.debug_addr,"",@progbits
	.word	.Ldebug_addr_end0-.Ldebug_addr_start0
.Ldebug_addr_start0:
	.hword	5
	.byte	8
	.byte	0
.Laddr_table_base0:
	.xword	.Lfunc_begin0
	.xword	.Ltmp0
	.xword	.Ltmp3
	.xword	.Ltmp4
	.xword	.Lfunc_begin1
	.xword	.Ltmp12
	.xword	.Ltmp13
	.xword	.Lfunc_begin2
	.xword	.Ltmp16
.Ldebug_addr_end0:
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.section	.debug_line,"",@progbits
.Lline_table_start0:
