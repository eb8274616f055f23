; Every way in which what a kernel needs depends on its callees.

@counter = external addrspace(1) global i32
@table = addrspace(1) global ptr @leaf
@other_name = alias i32 (i32), ptr @leaf

declare i32 @outside(i32)

define hidden i32 @leaf(i32 %x) norecurse noinline {
  %slots = alloca [9 x i32], align 128, addrspace(5)
  %slot = getelementptr i32, ptr addrspace(5) %slots, i32 %x
  store volatile i32 %x, ptr addrspace(5) %slot
  call void asm sideeffect "s_movk_i32 s20, $0", "n,~{v39},~{s20}"(i32 77)
  ret i32 %x
}

define internal i32 @sibling(i32 %x) norecurse noinline {
  %r = tail call i32 @leaf(i32 %x)
  ret i32 %r
}

define i32 @ping(i32 %x) noinline {
  %r = call i32 @pong(i32 %x)
  call void asm sideeffect "", "~{v50}"()
  ret i32 %r
}

define i32 @pong(i32 %x) noinline {
  %r = call i32 @ping(i32 %x)
  %s = call i32 @other_name(i32 %r)
  ret i32 %s
}

define amdgpu_kernel void @direct(i32 %x) {
  call i32 @sibling(i32 %x)
  ret void
}

define amdgpu_kernel void @recursive(i32 %x) {
  call i32 @pong(i32 %x)
  ret void
}

define amdgpu_kernel void @unknown(ptr %f) {
  %v = load i32, ptr addrspace(1) @counter
  %r = call i32 @outside(i32 %v)
  call i32 %f(i32 %r)
  ret void
}
