@ Every form of an EHABI entry. The instructions do not matter here.
	.syntax unified
	.macro function name
	.type \name, %function
\name:	.fnstart
	.inst 0xe12fff1e
	.endm

	function leaf
	.fnend
	function refuses
	.cantunwind
	.fnend
	function runs
	.save {r4-r7, lr}
	.pad #8
	.pad #16
	.fnend
	function masks
	.save {r0-r3}
	.save {r4, r6, r8-r12, lr}
	.save {r4-r11}
	.save {r5, pc}
	.save {lr}
	.fnend
	function vectors
	.vsave {d8-d15}
	.vsave {d0-d31}
	.vsave {q4, q5}
	.pad #0x104
	.fnend
	function large
	.pad #0x200
	.save {r4}
	.pad #0x12340
	.save {r5}
	.pad #-0x208
	.fnend
frame	.req r7
	function framed
	.save {r4, frame, lr}
	.setfp frame, sp, #4
	.setfp fp, frame, #-4
	.vsave {d8}
	.pad #4096
	.fnend
	function moved
	.pad #8
	.movsp ip, #4
	.save {r4}
	.unwind_raw 4, 0xb1, 0x01
	.setfp fp, ip
	.fnend
	function signed
	.save {r4, r11, ra_auth_code, lr}
	.fnend
	function indexed
	.personalityindex 2
	.fnend
	function handled
	.save {r4, lr}
	.handlerdata
	.word 0
	.fnend

	.section .text.grouped,"axG",%progbits,grouped,comdat
	function grouped
	.personality __gxx_personality_v0
	.save {r4-r10, lr}
	.vsave {d8-d9}
	.pad #24
	.handlerdata
	.byte 255, 0
	.word _ZTIi(target2)
	.fnend
	.section .text.twin,"ax",%progbits,unique,1
	function first_twin
	.personality __gcc_personality_v0
	.fnend
	.section .text.twin,"ax",%progbits,unique,2
	.thumb
	.thumb_func
second_twin:
	.fnstart
	.inst 0x4770
	.fnend

	.arch armv7-a
	.fpu neon-fp16
	.object_arch armv4t
	.eabi_attribute Tag_ABI_VFP_args, 1
	.eabi_attribute 67, "2.09"
	.eabi_attribute Tag_compatibility, 1, "aeabi"
	.eabi_attribute 9, 1
	.eabi_attribute 200, 300
