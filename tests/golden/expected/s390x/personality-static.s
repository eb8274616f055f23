	.file	"personality.ll"
	.text
	.globl	calls
	.p2align	4
	.type	calls,@function
calls:
.Lfunc_begin0:
	.cfi_startproc
	.cfi_personality 0, custom
	.cfi_lsda 0, .Lexception0
	stmg	%r14, %r15, 112(%r15)
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
	brasl	%r14, may_throw@PLT
	lmg	%r14, %r15, 272(%r15)
	br	%r14
.Lfunc_end0:
	.size	calls, .Lfunc_end0-calls
	.cfi_endproc
	.section	.gcc_except_table,"a",@progbits
	.p2align	2, 0x0
GCC_except_table0:
.Lexception0:
	.byte	255
	.byte	255
	.byte	1
	.uleb128 .Lcst_end0-.Lcst_begin0
.Lcst_begin0:
	.uleb128 .Lfunc_begin0-.Lfunc_begin0
	.uleb128 .Lfunc_end0-.Lfunc_begin0
	.byte	0
	.byte	0
.Lcst_end0:
	.p2align	2, 0x0

	.text
	.globl	calls_through
	.p2align	4
	.type	calls_through,@function
calls_through:
.Lfunc_begin1:
	.cfi_startproc
	.cfi_personality 0, custom
	.cfi_lsda 0, .Lexception1
	lgr	%r1, %r2
	br	%r1
.Lfunc_end1:
	.size	calls_through, .Lfunc_end1-calls_through
	.cfi_endproc
	.section	.gcc_except_table,"a",@progbits
	.p2align	2, 0x0
GCC_except_table1:
.Lexception1:
	.byte	255
	.byte	255
	.byte	1
	.uleb128 .Lcst_end1-.Lcst_begin1
.Lcst_begin1:
	.uleb128 .Lfunc_begin1-.Lfunc_begin1
	.uleb128 .Lfunc_end1-.Lfunc_begin1
	.byte	0
	.byte	0
.Lcst_end1:
	.p2align	2, 0x0

	.text
	.globl	calls_safely
	.p2align	4
	.type	calls_safely,@function
calls_safely:
.Lfunc_begin2:
	.cfi_startproc
	.cfi_personality 0, custom
	.cfi_lsda 0, .Lexception2
	stmg	%r14, %r15, 112(%r15)
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
	brasl	%r14, never_throws@PLT
	lmg	%r14, %r15, 272(%r15)
	br	%r14
.Lfunc_end2:
	.size	calls_safely, .Lfunc_end2-calls_safely
	.cfi_endproc
	.section	.gcc_except_table,"a",@progbits
	.p2align	2, 0x0
GCC_except_table2:
.Lexception2:
	.byte	255
	.byte	255
	.byte	1
	.uleb128 .Lcst_end2-.Lcst_begin2
.Lcst_begin2:
.Lcst_end2:
	.p2align	2, 0x0

	.section	.text.shared,"axG",@progbits,shared,comdat
	.weak	shared
	.p2align	4
	.type	shared,@function
shared:
.Lfunc_begin3:
	.cfi_startproc
	.cfi_personality 0, custom
	.cfi_lsda 0, .Lexception3
	br	%r14
.Lfunc_end3:
	.size	shared, .Lfunc_end3-shared
	.cfi_endproc
	.section	.gcc_except_table.shared,"aG",@progbits,shared,comdat
	.p2align	2, 0x0
GCC_except_table3:
.Lexception3:
	.byte	255
	.byte	255
	.byte	1
	.uleb128 .Lcst_end3-.Lcst_begin3
.Lcst_begin3:
.Lcst_end3:
	.p2align	2, 0x0

	.text
	.globl	passive
	.p2align	4
	.type	passive,@function
passive:
	.cfi_startproc
	stmg	%r14, %r15, 112(%r15)
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -160
	.cfi_def_cfa_offset 320
	brasl	%r14, may_throw@PLT
	lmg	%r14, %r15, 272(%r15)
	br	%r14
.Lfunc_end4:
	.size	passive, .Lfunc_end4-passive
	.cfi_endproc

	.section	".note.GNU-stack","",@progbits
