; Globals that a shared library keeps for itself, named by code, data, an alias and a constructor.

@variable = dso_local global i32 1
@other_name = dso_local alias i32, ptr @variable
@table = global [3 x ptr] [ptr @variable, ptr @function, ptr @other_name]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @function, ptr null }]

define dso_local void @function() nounwind {
  store volatile i32 2, ptr @other_name
  ret void
}
