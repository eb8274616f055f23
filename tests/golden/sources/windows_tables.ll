; Two jump tables in one comdat, a private alias, and globals that are retained out of their order.

@first = global i32 1
@second = global i32 2
@other_name = private alias i32, ptr @second
@pointer = global ptr @other_name
@llvm.used = appending global [2 x ptr] [ptr @second, ptr @first], section "llvm.metadata"

declare void @a()
declare void @b()
declare void @c()

define void @choose(i32 %x, i32 %y) nounwind minsize {
  switch i32 %x, label %again [i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %end]
again:
  switch i32 %y, label %end [i32 0, label %c  i32 1, label %b  i32 2, label %a  i32 3, label %again]
a:
  tail call void @a()
  ret void
b:
  tail call void @b()
  ret void
c:
  tail call void @c()
  ret void
end:
  ret void
}
