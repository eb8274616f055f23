; Every pseudo-instruction of pointer authentication, and return addresses signed together with the PC.

@far = external global i32
@near = dso_local global i32 0
declare void @f()

define ptr @code_address() #0 { ret ptr ptrauth (ptr @f, i32 0) }
define ptr @small_offset() #0 { ret ptr ptrauth (ptr getelementptr (i8, ptr @far, i64 -5000), i32 2, i64 7) }
define ptr @large_offset() #0 { ret ptr ptrauth (ptr getelementptr (i8, ptr @far, i64 -77777777777), i32 3, i64 0, ptr @far) }
define ptr @own_address() #0 { ret ptr ptrauth (ptr @near, i32 3, i64 7, ptr @far) }

define void @calls(ptr %p, i64 %d) #0 {
  %blend = call i64 @llvm.ptrauth.blend(i64 %d, i64 9)
  call void %p() ["ptrauth"(i32 1, i64 %blend)]
  call void %p() ["ptrauth"(i32 0, i64 0)]
  tail call void %p() ["ptrauth"(i32 0, i64 5)]
  ret void
}

define void @checked_tail_call() #0 "ptrauth-returns" "ptrauth-auth-traps" {
  call void @f()
  tail call void @f()
  ret void
}

define i64 @intrinsics(i64 %p, i64 %d) #0 {
  %blend = call i64 @llvm.ptrauth.blend(i64 %d, i64 9)
  %signed = call i64 @llvm.ptrauth.sign(i64 %p, i32 2, i64 %blend)
  %plain = call i64 @llvm.ptrauth.auth(i64 %signed, i32 0, i64 0)
  %again = call i64 @llvm.ptrauth.resign(i64 %plain, i32 3, i64 %d, i32 1, i64 %blend)
  %sum = add i64 %again, %d
  ret i64 %sum
}

define i64 @trapping(i64 %p, i64 %d) #0 "ptrauth-auth-traps" {
  %plain = call i64 @llvm.ptrauth.auth(i64 %p, i32 2, i64 %d)
  ret i64 %plain
}

define void @jumps(i32 %n, ptr %p) #0 "aarch64-jump-table-hardening" "ptrauth-indirect-gotos" {
  switch i32 %n, label %end [
    i32 0, label %a i32 1, label %b i32 2, label %c i32 3, label %d
    i32 4, label %a i32 5, label %b i32 6, label %c i32 7, label %d
    i32 8, label %a i32 9, label %b i32 10, label %c i32 11, label %d
    i32 12, label %a i32 13, label %b i32 14, label %c i32 15, label %d
  ]
a:
  store volatile i32 1, ptr %p
  br label %b
b:
  store volatile i32 2, ptr %p
  br label %c
c:
  store volatile i32 3, ptr %p
  br label %d
d:
  indirectbr ptr %p, [label %a, label %end]
end:
  ret void
}

define void @with_pc_by_hints() "sign-return-address"="all" "branch-protection-pauth-lr" { ret void }
define void @with_pc() "sign-return-address"="all" "branch-protection-pauth-lr" "target-features"="+pauth,+pauth-lr" {
  ret void
}

attributes #0 = { nounwind "target-features"="+pauth" }
