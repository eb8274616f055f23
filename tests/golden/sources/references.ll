; Which symbol stands for a global: its local alias, its GOT entry, or the number that an unnamed one is given.

@outside = external global i32
@variable = dso_local global i32 1
@pointers = global [2 x ptr] [ptr @variable, ptr @function]
@second_name = alias void (), ptr @function
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 5, ptr @function, ptr null }]

@dropped = private unnamed_addr constant ptr @outside
@kept = private unnamed_addr constant ptr @variable
@relative = constant { i32, i32, ptr } {
  i32 trunc (i64 sub (i64 ptrtoint (ptr @dropped to i64), i64 ptrtoint (ptr @relative to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @kept to i64), i64 ptrtoint (ptr @relative to i64)) to i32),
  ptr @kept
}

@0 = private global i8 1
@1 = private global ptr @0
@thread = thread_local global i32 3
@bitcode = constant i8 1, section ".llvm.lto", !exclude !{}

define dso_local ptr @function() {
  store i32 1, ptr @thread
  ret ptr @1
}

!llvm.commandline = !{!0}
!0 = !{!"cc -c references.c"}
