; A global that must be kept, and local zeros, which llc writes as a common symbol.

@kept = addrspace(1) global i32 1
@zeros = internal addrspace(1) global [4 x i32] zeroinitializer, align 16
@llvm.used = appending addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @kept, ptr addrspace(1) @zeros], section "llvm.metadata"

define void @idle() {
  ret void
}
