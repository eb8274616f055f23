; A personality routine that LLVM does not know gets a table even where there is no landing pad.
$shared = comdat any

declare i32 @custom(...)
declare i32 @__gxx_personality_v0(...)
declare void @may_throw()
declare void @never_throws() nounwind

define void @calls() personality ptr @custom {
  call void @may_throw()
  ret void
}

define void @calls_through(ptr %callee) personality ptr @custom {
  tail call void %callee()
  ret void
}

define void @calls_safely() personality ptr @custom {
  call void @never_throws()
  ret void
}

define linkonce_odr void @shared() nounwind comdat personality ptr @custom {
  ret void
}

define void @passive() personality ptr @__gxx_personality_v0 {
  call void @may_throw()
  ret void
}
