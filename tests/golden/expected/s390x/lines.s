	.file	"llvm-link"
	.text
	.globl	sum
	.p2align	4
	.type	sum,@function
sum:
.Lfunc_begin0:
	.file	0 "." "lines.c" md5 0x011b8a5268ad2ceeecc97c5c23d29f22
	.file	1 "lines.c"
	.loc	1 10 0
	.cfi_sections .debug_frame
	.cfi_startproc
	stmg	%r11, %r15, 88(%r15)
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
	lgr	%r13, %r2
.Ltmp0:
	lhi	%r12, 0
.Ltmp1:
	.loc	1 12 3 prologue_end
	cijle	%r13, 0, .LBB0_3
.Ltmp2:
	.loc	1 0 3 is_stmt 0
	lhi	%r11, 0
.Ltmp3:
.LBB0_2:
	.file	2 "include" "square.h"
	.loc	2 21 10 is_stmt 1
	lgfr	%r2, %r11
	brasl	%r14, visit@PLT
.Ltmp4:
	.loc	2 21 19
	msr	%r2, %r11
.Ltmp5:
	.loc	1 13 11
	ar	%r12, %r2
.Ltmp6:
	.loc	1 12 31
	ahi	%r11, 1
.Ltmp7:
	.loc	1 12 3
	crjlh	%r13, %r11, .LBB0_2
.Ltmp8:
.LBB0_3:
	.loc	1 14 3
	lgfr	%r2, %r12
	lmg	%r11, %r15, 248(%r15)
.Ltmp9:
	br	%r14
.Ltmp10:
.Lfunc_end0:
	.size	sum, .Lfunc_end0-sum
	.cfi_endproc

	.globl	twice
	.p2align	4
	.type	twice,@function
twice:
.Lfunc_begin1:
	.loc	1 403 0
	.cfi_startproc
	stmg	%r12, %r15, 96(%r15)
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
.Ltmp11:
	.loc	1 403 27 prologue_end
	lghi	%r3, 1
	lgr	%r13, %r2
.Ltmp12:
	brasl	%r14, pick@PLT
.Ltmp13:
	.loc	1 403 27
	lgr	%r12, %r2
	.loc	1 403 40 is_stmt 0
	lghi	%r2, 2
	lgr	%r3, %r13
	brasl	%r14, pick@PLT
.Ltmp14:
	.loc	1 403 38 is_stmt 1
	ar	%r2, %r12
	.loc	1 403 20 is_stmt 0
	lgfr	%r2, %r2
	lmg	%r12, %r15, 256(%r15)
.Ltmp15:
	br	%r14
.Ltmp16:
.Lfunc_end1:
	.size	twice, .Lfunc_end1-twice
	.cfi_endproc

	.p2align	4
	.type	pick,@function
pick:
.Lfunc_begin2:
	.cfi_startproc
	.loc	1 18 9 prologue_end is_stmt 1
	crjle	%r2, %r3, .LBB2_2
.Ltmp17:
	.loc	1 19 12
	lgfr	%r2, %r2
.Ltmp18:
	jg	visit@PLT
.Ltmp19:
.LBB2_2:
	.loc	1 400 12
	ahi	%r3, 1
.Ltmp20:
	.loc	1 401 1
	lgfr	%r2, %r3
.Ltmp21:
	br	%r14
.Ltmp22:
.Lfunc_end2:
	.size	pick, .Lfunc_end2-pick
	.cfi_endproc

	.section	.debug_loclists,"",@progbits
	.long	.Ldebug_list_header_end0-.Ldebug_list_header_start0
.Ldebug_list_header_start0:
	.short	5
	.byte	8
	.byte	0
	.long	6
.Lloclists_table_base0:
	.long	.Ldebug_loc0-.Lloclists_table_base0
	.long	.Ldebug_loc1-.Lloclists_table_base0
	.long	.Ldebug_loc2-.Lloclists_table_base0
	.long	.Ldebug_loc3-.Lloclists_table_base0
	.long	.Ldebug_loc4-.Lloclists_table_base0
	.long	.Ldebug_loc5-.Lloclists_table_base0
.Ldebug_loc0:
	.byte	4
	.uleb128 .Lfunc_begin0-.Lfunc_begin0
	.uleb128 .Ltmp0-.Lfunc_begin0
	.byte	1
	.byte	82
	.byte	4
	.uleb128 .Ltmp0-.Lfunc_begin0
	.uleb128 .Ltmp9-.Lfunc_begin0
	.byte	1
	.byte	93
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
	.uleb128 .Ltmp8-.Lfunc_begin0
	.byte	1
	.byte	92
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
	.uleb128 .Ltmp8-.Lfunc_begin0
	.byte	1
	.byte	91
	.byte	0
.Ldebug_loc3:
	.byte	4
	.uleb128 .Lfunc_begin1-.Lfunc_begin0
	.uleb128 .Ltmp12-.Lfunc_begin0
	.byte	1
	.byte	82
	.byte	4
	.uleb128 .Ltmp12-.Lfunc_begin0
	.uleb128 .Ltmp15-.Lfunc_begin0
	.byte	1
	.byte	93
	.byte	0
.Ldebug_loc4:
	.byte	4
	.uleb128 .Lfunc_begin2-.Lfunc_begin0
	.uleb128 .Ltmp18-.Lfunc_begin0
	.byte	1
	.byte	82
	.byte	4
	.uleb128 .Ltmp19-.Lfunc_begin0
	.uleb128 .Ltmp21-.Lfunc_begin0
	.byte	1
	.byte	82
	.byte	0
.Ldebug_loc5:
	.byte	4
	.uleb128 .Lfunc_begin2-.Lfunc_begin0
	.uleb128 .Ltmp20-.Lfunc_begin0
	.byte	1
	.byte	83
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
	.long	.Ldebug_info_end0-.Ldebug_info_start0
.Ldebug_info_start0:
	.short	5
	.byte	1
	.byte	8
	.long	.debug_abbrev
	.byte	1
	.byte	0
	.short	29
	.byte	1
	.long	.Lstr_offsets_base0
	.long	.Lline_table_start0
	.byte	2
	.byte	0
	.long	.Lfunc_end2-.Lfunc_begin0
	.long	.Laddr_table_base0
	.long	.Lloclists_table_base0
	.byte	2
	.byte	3
	.byte	2
	.byte	20

	.long	56

	.byte	3
	.byte	5
	.byte	2
	.byte	20
	.long	56
	.byte	0
	.byte	4
	.byte	4
	.byte	5
	.byte	4
	.byte	5
	.byte	0
	.long	.Lfunc_end0-.Lfunc_begin0
	.byte	1
	.byte	95

	.byte	7
	.byte	1
	.byte	10

	.long	56

	.byte	6
	.byte	0
	.byte	10
	.byte	1
	.byte	10
	.long	56
	.byte	7
	.byte	1
	.byte	11
	.byte	1
	.byte	11
	.long	56
	.byte	8
	.byte	1
	.long	.Ltmp8-.Ltmp1
	.byte	7
	.byte	2
	.byte	12
	.byte	1
	.byte	12
	.long	56
	.byte	9
	.long	39
	.byte	2
	.long	.Ltmp5-.Ltmp3
	.byte	1
	.byte	13
	.byte	14
	.byte	10
	.byte	1
	.byte	91
	.long	47
	.byte	0
	.byte	0
	.byte	11
	.long	137
	.byte	3
	.byte	0
	.byte	12
	.byte	6
	.byte	0
	.byte	2

	.long	56


	.byte	13
	.long	56
	.byte	0
	.byte	14
	.byte	4
	.long	.Lfunc_end1-.Lfunc_begin1
	.byte	1
	.byte	95

	.byte	8
	.byte	1
	.short	403

	.long	56

	.byte	15
	.byte	3
	.byte	13
	.byte	1
	.short	403
	.long	56
	.byte	11
	.long	190
	.byte	5
	.byte	11
	.long	190
	.byte	6
	.byte	0
	.byte	16
	.byte	7
	.long	.Lfunc_end2-.Lfunc_begin2
	.byte	1
	.byte	95

	.byte	9
	.byte	1
	.byte	17

	.long	56
	.byte	6
	.byte	4
	.byte	13
	.byte	1
	.byte	17
	.long	56
	.byte	6
	.byte	5
	.byte	14
	.byte	1
	.byte	17
	.long	56
	.byte	17
	.long	137

	.byte	8
	.byte	0
	.byte	0
.Ldebug_info_end0:
	.section	.debug_str_offsets,"",@progbits
	.long	64
	.short	5
	.short	0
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
	.long	.Linfo_string0
	.long	.Linfo_string1
	.long	.Linfo_string2
	.long	.Linfo_string3
	.long	.Linfo_string4
	.long	.Linfo_string5
	.long	.Linfo_string6
	.long	.Linfo_string7
	.long	.Linfo_string8
	.long	.Linfo_string9
	.long	.Linfo_string10
	.long	.Linfo_string11
	.long	.Linfo_string12
	.long	.Linfo_string13
	.long	.Linfo_string14
	.section	.debug_addr,"",@progbits
	.long	.Ldebug_addr_end0-.Ldebug_addr_start0
.Ldebug_addr_start0:
	.short	5
	.byte	8
	.byte	0
.Laddr_table_base0:
	.quad	.Lfunc_begin0
	.quad	.Ltmp1
	.quad	.Ltmp3
	.quad	.Ltmp4
	.quad	.Lfunc_begin1
	.quad	.Ltmp13
	.quad	.Ltmp14
	.quad	.Lfunc_begin2
	.quad	.Ltmp18
.Ldebug_addr_end0:
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.section	.debug_line,"",@progbits
.Lline_table_start0:
