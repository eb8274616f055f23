; Comdats, DLL storage, stubs, shared constants, constructors and linker options.
$any = comdat any
$once = comdat nodeduplicate
$exact = comdat exactmatch
$size = comdat samesize
$largest = comdat largest
$inline = comdat any

@any = linkonce_odr global i32 1, comdat
@follower = internal global i32 2, comdat($any)
@once = global i32 3, comdat
@exact = global i32 4, comdat, section "own"
@size = weak_odr global i32 5, comdat
@largest = weak_odr global i32 6, comdat
@replaceable = weak global i32 7
@empty = internal global [0 x i32] zeroinitializer
@tentative = common global [3 x i8] zeroinitializer, align 16
@text = private constant [3 x i8] c"ab\00"
@pointers = constant [2 x ptr] [ptr @text, ptr @absent]
@per_thread = thread_local global i32 0
@"?quoted@@" = dllexport global i32 8
@kept = hidden global i32 9
@outside = external global i32
@imported = external dllimport global i32
@absent = extern_weak global i32
@other_name = weak dllexport alias void (), ptr @exported
@llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"
@llvm.global_ctors = appending global [5 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @exported, ptr @any },
  { i32, ptr, ptr } { i32 101, ptr @exported, ptr null },
  { i32, ptr, ptr } { i32 200, ptr @exported, ptr null },
  { i32, ptr, ptr } { i32 300, ptr @exported, ptr null },
  { i32, ptr, ptr } { i32 500, ptr @exported, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 400, ptr @exported, ptr null }]

declare dllimport void @from_dll()

define linkonce_odr double @inline(ptr %out) nounwind comdat {
  store volatile <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %out
  store volatile ptr @outside, ptr %out
  store volatile ptr @imported, ptr %out
  store volatile ptr @absent, ptr %out
  store volatile ptr @per_thread, ptr %out
  ret double 1.2345678
}

define double @same_constant() nounwind {
  ret double 1.2345678
}

define dllexport void @exported() nounwind {
  tail call void @from_dll()
  ret void
}

!llvm.linker.options = !{!0}
!0 = !{!"/DEFAULTLIB:a.lib", !"/x"}
