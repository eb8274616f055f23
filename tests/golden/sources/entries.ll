; Patchable entries with prefixes and BTI, KCFI's hashes and checks, and the notes for BTI, PAC and GCS.
$shared = comdat any

define void @entry() "patchable-function-entry"="2" { ret void }
define void @none() "patchable-function-entry"="0" { ret void }
define void @prefix_only() "patchable-function-prefix"="2" { ret void }
define void @both() align 32 "patchable-function-entry"="1" "patchable-function-prefix"="3" { ret void }
define void @after_bti() "patchable-function-entry"="2" "branch-target-enforcement" { ret void }
define void @around_bti() "patchable-function-entry"="1" "patchable-function-prefix"="1" "branch-target-enforcement" { ret void }
define internal void @no_bti() "patchable-function-entry"="1" "branch-target-enforcement" { ret void }
define linkonce_odr void @shared() "patchable-function-entry"="1" comdat { ret void }
define void @own_list() "patchable-function-entry"="1" "patchable-function-entry-section"="hooks" { ret void }
define void @with_data() "patchable-function-prefix"="1" prefix i32 7 !kcfi_type !5 { ret void }

define void @signed(ptr %callee) "patchable-function-entry"="1" "sign-return-address"="all" "sign-return-address-key"="b_key" "branch-target-enforcement" uwtable {
  call void %callee()
  ret void
}

define void @signed_with_pc(ptr %callee) "sign-return-address"="all" "branch-protection-pauth-lr" uwtable {
  call void %callee()
  ret void
}

define void @checked(ptr %first, ptr %second) "sign-return-address"="non-leaf" uwtable !kcfi_type !5 {
  call void %first() [ "kcfi"(i32 12345678) ]
  call void null() [ "kcfi"(i32 1) ]
  tail call void %second() [ "kcfi"(i32 -2) ]
  ret void
}

define void @checked_through_x16(ptr %callee) "branch-target-enforcement" "patchable-function-prefix"="2" !kcfi_type !5 {
  tail call void %callee() [ "kcfi"(i32 65536) ]
  ret void
}

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!0 = !{i32 8, !"branch-target-enforcement", i32 1}
!1 = !{i32 8, !"sign-return-address", i32 1}
!2 = !{i32 8, !"guarded-control-stack", i32 1}
!3 = !{i32 4, !"kcfi", i32 1}
!4 = !{i32 4, !"kcfi-offset", i32 2}
!5 = !{i32 -559038737}
