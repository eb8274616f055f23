; Outlined HWASan checks. The access word holds the size's logarithm in bits 0 to 3, then write (4), recover (5), the
; match-all tag (16 to 23), whether there is one (24), and kernel (25).
define void @whole_granules(ptr %shadow, ptr %p, ptr %q) {
  call void @llvm.hwasan.check.memaccess(ptr %shadow, ptr %q, i32 19)
  call void @llvm.hwasan.check.memaccess(ptr %shadow, ptr %p, i32 34)
  call void @llvm.hwasan.check.memaccess(ptr %shadow, ptr %p, i32 4)
  call void @llvm.hwasan.check.memaccess(ptr %shadow, ptr %p, i32 67043360)
  call void @llvm.hwasan.check.memaccess(ptr %shadow, ptr null, i32 1)
  ret void
}

define void @short_granules(ptr %p, ptr %shadow) {
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %shadow, ptr %p, i32 0)
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %shadow, ptr %p, i32 52)
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %shadow, ptr %shadow, i32 16777218)
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %shadow, ptr %p, i32 33554435)
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %shadow, ptr %p, i32 0)
  ret void
}

define void @fixed_shadow(ptr %p) {
  call void @llvm.hwasan.check.memaccess.shortgranules.fixedshadow(ptr %p, i32 2, i64 4398046511104)
  call void @llvm.hwasan.check.memaccess.fixedshadow(ptr %p, i32 2, i64 281470681743360)
  call void @llvm.hwasan.check.memaccess.fixedshadow(ptr %p, i32 2, i64 0)
  ret void
}

define void @frame_pointer(ptr %shadow) "frame-pointer"="all" {
  %frame = call ptr @llvm.frameaddress(i32 0)
  call void @llvm.hwasan.check.memaccess(ptr %shadow, ptr %frame, i32 3)
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %shadow, ptr %frame, i32 3)
  ret void
}
