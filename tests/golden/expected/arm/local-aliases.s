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
	.file	"local_aliases.ll"
	.text
	.globl	function
	.p2align	2
	.type	function,%function
	.code	32
function:
.Lfunction$local:
	.type	.Lfunction$local,%function
	.fnstart
	ldr	r0, .LCPI0_0
	mov	r1, #2
.LPC0_0:
	add	r0, pc, r0
	str	r1, [r0]
	bx	lr
	.p2align	2
.LCPI0_0:
	.long	.Lother_name$local-(.LPC0_0+8)
.Lfunc_end0:
	.size	function, .Lfunc_end0-function
	.size	.Lfunction$local, .Lfunc_end0-function
	.cantunwind
	.fnend

	.type	variable,%object
	.data
	.globl	variable
	.p2align	2, 0x0
variable:
.Lvariable$local:
	.long	1
	.size	variable, 4

	.type	table,%object
	.globl	table
	.p2align	2, 0x0
table:
	.long	variable
	.long	function
	.long	other_name
	.size	table, 12

	.section	.init_array,"aw",%init_array
	.p2align	2, 0x0
	.long	.Lfunction$local(target1)
	.globl	other_name
other_name = variable
.Lother_name$local = variable
	.section	".note.GNU-stack","",%progbits
	.eabi_attribute	30, 1
