; A relative vtable, as Fuchsia's C++ has them, and a function that needs a symbol without using it.

@type = external constant i8
@stand_in = private unnamed_addr constant ptr @type
@vtable = constant [3 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @stand_in to i64), i64 ptrtoint (ptr getelementptr (i8, ptr @vtable, i32 4) to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @method to i64), i64 ptrtoint (ptr getelementptr (i8, ptr @vtable, i32 4) to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @hidden_method to i64), i64 ptrtoint (ptr getelementptr (i8, ptr @vtable, i32 4) to i64)) to i32)
]

declare void @method()
declare hidden void @hidden_method()

define void @needs() nounwind {
  call void @llvm.reloc.none(metadata !"needed")
  ret void
}
