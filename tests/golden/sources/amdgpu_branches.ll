; Branches of 62, 63 and 64 words. GFX10.1 needs an `s_nop` after the second.
define amdgpu_kernel void @branches(i32 %a, i32 %b, i32 %c) {
  %skips62 = icmp eq i32 %a, 0
  br i1 %skips62, label %second, label %words62
words62:
  call void asm sideeffect ".fill 62, 4, $0", "i"(i32 0)
  br label %second
second:
  %skips63 = icmp eq i32 %b, 0
  br i1 %skips63, label %third, label %words63
words63:
  call void asm sideeffect ".fill 63, 4, $0", "i"(i32 0)
  br label %third
third:
  %skips64 = icmp eq i32 %c, 0
  br i1 %skips64, label %end, label %words64
words64:
  call void asm sideeffect ".fill 63, 4, 0\0A\09s_mov_b32 s0, $0", "i,~{s0}"(i32 -3)
  br label %end
end:
  ret void
}
