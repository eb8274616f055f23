; Pseudo-instructions of x86-64 that C seldom makes, and the nops of each tuning.
declare void @f()
declare void @llvm.experimental.stackmap(i64, i32, ...)
declare void @llvm.experimental.patchpoint.void(i64, i32, ptr, i32, ...)

define void @shadow_before_call(ptr %p) #0 {
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 1, i32 40)
  store volatile i32 1, ptr %p
  call void @f()
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 2, i32 9)
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 3, i32 23)
  tail call void @f()
  ret void
}

define i8 @shadow_at_block_end(i8 %a, i8 %b, <8 x float> %v) #1 {
  %r = urem i8 %a, %b
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 4, i32 33, i8 %r, <8 x float> %v)
  %c = icmp eq i8 %r, 0
  br i1 %c, label %zero, label %done
zero:
  call void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 5, i32 41, ptr @f, i32 0)
  br label %done
done:
  ret i8 %r
}

define void @long_nops() "tune-cpu"="sandybridge" "patchable-function-entry"="29" { ret void }
define void @short_nops() "target-cpu"="silvermont" "patchable-function-entry"="13" { ret void }
define void @plain_nops() "patchable-function-entry"="24" { ret void }
define void @hot_patch_short() "patchable-function"="prologue-short-redirect" { ret void }
define i32 @hot_patch_long() "patchable-function"="prologue-short-redirect" { ret i32 7 }
define void @profiled() "fentry-call"="true" { ret void }

define void @sanitized() {
  call void @llvm.ubsantrap(i8 12)
  unreachable
}

define void @unwinds(i64 %offset, ptr %handler) {
  call void @llvm.eh.return.i64(i64 %offset, ptr %handler)
  unreachable
}

define i32 @resumes(ptr %buffer) {
  %r = call i32 @llvm.eh.sjlj.setjmp(ptr %buffer)
  ret i32 %r
}

define i32 @transaction() "target-features"="+rtm" {
  %r = call i32 @llvm.x86.xbegin()
  ret i32 %r
}

define x86_intrcc void @interrupt(ptr byval(i64) %frame, i64 %code) { ret void }

define tailcc void @pops(i64, i64, i64, i64, i64, i64, i64, i64) { ret void }

define i32 @traced(i32 %x, ptr %event, ptr %next) minsize "function-instrument"="xray-always" {
  %size = zext i32 %x to i64
  call void @llvm.xray.customevent(ptr %event, i64 %size)
  call void @llvm.xray.typedevent(i64 %size, ptr %event, i64 8)
  switch i32 %x, label %plain [i32 0, label %direct  i32 1, label %indirect]
direct:
  %a = tail call i32 @hot_patch_long()
  ret i32 %a
indirect:
  %b = tail call i32 %next()
  ret i32 %b
plain:
  ret i32 0
}

define void @traced_condition(i1 %c) minsize "function-instrument"="xray-always" {
  br i1 %c, label %call, label %done
call:
  tail call void @f()
  ret void
done:
  ret void
}

define i1 @checked_compare(ptr %p) {
  %null = icmp eq ptr %p, null
  br i1 %null, label %throw, label %load, !make.implicit !{}
load:
  %v = load i32, ptr %p
  %sum = add i32 %v, 3
  store i32 %sum, ptr %p
  ret i1 true
throw:
  ret i1 false
}

attributes #0 = { "target-cpu"="x86-64" }
attributes #1 = { "target-cpu"="x86-64-v3" "tune-cpu"="bdver1" }
