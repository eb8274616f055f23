; What Mach-O does in its own way.

@strong = global i32 1
@weak = weak global i32 0
@zeros = global [3 x i64] zeroinitializer
@empty = global {} zeroinitializer
@shared = linkonce_odr local_unnamed_addr constant i32 2
@written = linkonce_odr local_unnamed_addr global i32 3
@tentative = common hidden global i64 0, align 8
@absent = extern_weak global i32
@literal4 = private unnamed_addr constant i32 4
@literal16 = private unnamed_addr constant [2 x i64] [i64 5, i64 6]
@text = private unnamed_addr constant [3 x i8] c"ab\00"
@wide_text = private unnamed_addr constant [2 x i16] [i16 97, i16 0]
@placed = global i32 7, section "__DATA, __own,regular,no_dead_strip"
@per_thread = hidden thread_local global i64 8
@pointers = constant [3 x ptr] [ptr @absent, ptr getelementptr (i8, ptr @text, i64 1), ptr @literal4]

@weak_alias = weak alias i32, ptr @strong
@alias_of_weak = alias i32, ptr @weak
@inside = hidden alias i8, getelementptr (i8, ptr @strong, i64 1)

@stand_in = private unnamed_addr constant ptr @elsewhere
@distances = constant [3 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @stand_in to i64), i64 ptrtoint (ptr @distances to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @strong to i64), i64 ptrtoint (ptr @distances to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @elsewhere to i64), i64 ptrtoint (ptr @distances to i64)) to i32)
]

@chosen = weak_odr hidden ifunc void (), ptr @resolver
@llvm.used = appending global [1 x ptr] [ptr @shared], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 5, ptr @seldom, ptr null }]

declare void @elsewhere()

define internal ptr @resolver() prefix i32 9 {
  ret ptr @elsewhere
}

define void @nothing() naked {
  unreachable
}

define void @seldom() cold {
  call void @chosen()
  call void @seldom()
  store i64 1, ptr @per_thread
  ret void
}

define void @traced() "function-instrument"="xray-always" section "__TEXT,__traced,regular,pure_instructions" {
  ret void
}

!llvm.module.flags = !{!0}
!llvm.linker.options = !{!1}
!llvm.commandline = !{!2}
!0 = !{i32 2, !"SDK Version", [2 x i32] [i32 14, i32 2]}
!1 = !{!"-framework", !"Cocoa"}
!2 = !{!"cc"}
