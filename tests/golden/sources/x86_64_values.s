# Instructions that grow with values which layout decides.
	.text
start:
	pushq	$near_end-start
	pushq	$end-start
	addw	$end-start, %bx
	subl	$near_end-start, %ebx
	cmpq	$start-end, 8(%rsp)
	imulq	$end-start, %r9, %rax
	lock addl $end-start, %fs:(%rdi)
	andq	$outside, %rdx
	xorl	$later, %ecx
	jmp	alias
	jne	near_end+2
	jmp	near_end+200
near_end:
	.fill	near_end-start, 1, 0x90
	.uleb128 end-start
	jmp	start
	.org	start+300, 0xcc
end:	ret
	.set	alias, near_end
	.set	later, 127
