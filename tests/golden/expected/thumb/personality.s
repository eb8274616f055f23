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
	.eabi_attribute	21, 1
	.eabi_attribute	23, 3
	.eabi_attribute	24, 1
	.eabi_attribute	25, 1
	.eabi_attribute	28, 1
	.eabi_attribute	38, 1
	.eabi_attribute	14, 0
	.file	"personality.ll"
	.text
	.globl	calls
	.p2align	1
	.type	calls,%function
	.code	16
	.thumb_func
calls:
.Lfunc_begin0:
	.fnstart
	.save	{r7, lr}
	push	{r7, lr}
	bl	may_throw
	pop	{r7, pc}
.Lfunc_end0:
	.size	calls, .Lfunc_end0-calls
	.personality custom
	.handlerdata
	.p2align	2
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
	.p2align	2
	.fnend

	.globl	calls_through
	.p2align	1
	.type	calls_through,%function
	.code	16
	.thumb_func
calls_through:
.Lfunc_begin1:
	.fnstart
	bx	r0
.Lfunc_end1:
	.size	calls_through, .Lfunc_end1-calls_through
	.personality custom
	.handlerdata
	.p2align	2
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
	.p2align	2
	.fnend

	.globl	calls_safely
	.p2align	1
	.type	calls_safely,%function
	.code	16
	.thumb_func
calls_safely:
.Lfunc_begin2:
	.fnstart
	.save	{r7, lr}
	push	{r7, lr}
	bl	never_throws
	pop	{r7, pc}
.Lfunc_end2:
	.size	calls_safely, .Lfunc_end2-calls_safely
	.personality custom
	.handlerdata
	.p2align	2
GCC_except_table2:
.Lexception2:
	.byte	255
	.byte	255
	.byte	1
	.uleb128 .Lcst_end2-.Lcst_begin2
.Lcst_begin2:
.Lcst_end2:
	.p2align	2
	.fnend

	.section	.text.shared,"axG",%progbits,shared,comdat
	.weak	shared
	.p2align	1
	.type	shared,%function
	.code	16
	.thumb_func
shared:
.Lfunc_begin3:
	.fnstart
	bx	lr
.Lfunc_end3:
	.size	shared, .Lfunc_end3-shared
	.personality custom
	.handlerdata
	.p2align	2
GCC_except_table3:
.Lexception3:
	.byte	255
	.byte	255
	.byte	1
	.uleb128 .Lcst_end3-.Lcst_begin3
.Lcst_begin3:
.Lcst_end3:
	.p2align	2
	.fnend

	.text
	.globl	passive
	.p2align	1
	.type	passive,%function
	.code	16
	.thumb_func
passive:
	.fnstart
	.save	{r7, lr}
	push	{r7, lr}
	bl	may_throw
	pop	{r7, pc}
.Lfunc_end4:
	.size	passive, .Lfunc_end4-passive
	.fnend

	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
