; Mach-O's directives, and each way in which it refers to a symbol.
.build_version macos, 12, 3, 1 sdk_version 14, 0
.linker_option "-lz"

.text
.globl _first
.p2align 2
_first:
  .cfi_startproc
  .cfi_personality 155, ___gxx_personality_v0
  .cfi_lsda 16, Ltable
  sub sp, sp, #16
  .cfi_def_cfa_offset 16
  b _first %% b.eq _first ; within the atom
Lpage:
  adrp x0, Lstring@PAGE+1
Loffset:
  add x0, x0, Lstring@PAGEOFF+1
  .loh AdrpAdd Lpage, Loffset
  adrp x1, Ldata@PAGE
  ldr q0, [x1, Ldata@PAGEOFF]
  adrp x2, _outside@GOTPAGE
  ldr x2, [x2, _outside@GOTPAGEOFF]
  adrp x0, _variable@TLVPPAGE
  ldr x0, [x0, _variable@TLVPPAGEOFF]
  bl _second+4
  ret
  .cfi_endproc

.private_extern _second
.weak_definition _second
_second: ; A frame that only DWARF can describe.
  .cfi_startproc
  .cfi_personality 155, ___gxx_personality_v0
  .cfi_lsda 16, Ltable
  b Lpage
  .cfi_def_cfa w19, 16
  bl _first
.alt_entry _inner
_inner:
  cbz x0, _second
  .cfi_endproc

_framed:
  .cfi_startproc
  .cfi_def_cfa w29, 16
  .cfi_offset w30, -8
  .cfi_offset w29, -16
  .cfi_offset w21, -24
  .cfi_offset w22, -32
  .cfi_offset b10, -40
  .cfi_offset b11, -48
  add.4s v0, v1, v2
  saddw2.8h v0, v1, v2
  smull.4s v0, v1, v2[1]
  addv.8h h0, v1
  mov.s v0[1], v1[2]
  mov d0, v1[1]
  ld2.b { v0, v1 }[3], [x0], #2
  tbl.8b v0, { v1, v2 }, v3
  .cfi_endproc
  .data_region jt8
  .byte (Loffset - Lpage) >> 2, 0, 0, 0
  .end_data_region

_foreign: ; A personality routine that is not one of the usual.
  .cfi_startproc
  .cfi_personality 155, _personality
  .cfi_def_cfa_offset 32
  ret
  .cfi_endproc

.cstring
  .asciz "a"
Lstring: .asciz "bc"
.literal8
  .quad 0
Lliteral: .quad 1

.data
.p2align 4
  .quad 0, 0
Ldata:
  .quad Lstring, Lliteral, Ldata, Loffset, _outside + 8, _outside@GOT
  .quad _second - _first, _later - _first, _outside - ., Ldata - _later
  .long _outside@GOT - .
  .long Lsize
  .uleb128 _later - Ldata
_later:
Lsize = _later - Ldata
_middle = _second + 4
.set _kept, _first
_number = 5
.weak_reference _outside
.no_dead_strip _later

.section __TEXT,__gcc_except_tab
GCC_except_table0:
Ltable: .byte 0xff

.zerofill __DATA,__bss,_zeros,8,3
.lcomm _more_zeros,3,1
.comm _tentative,8,3
.tbss _variable$tlv$init,4,2
.tlv
_variable: .quad __tlv_bootstrap, 0, _variable$tlv$init

.section __DWARF,__debug_info,regular,debug
Linfo: .quad Lpage, _second
  .long Linfo
.subsections_via_symbols
