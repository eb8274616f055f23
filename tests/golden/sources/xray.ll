; Every kind of XRay sled, in plain functions, a comdat and a section of its own.
$shared = comdat any
declare i32 @visit(i32)

define i32 @exits(i32 %n) "function-instrument"="xray-always" {
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %done, label %more
more:
  %r = tail call i32 @visit(i32 %n)
  ret i32 %r
done:
  ret i32 1
}

define linkonce_odr void @shared(i64 %n) "xray-instruction-threshold"="1" "xray-log-args"="1" comdat {
  ret void
}

define void @events(i64 %kind, ptr %data, i64 %size) "function-instrument"="xray-always" section "traced" {
  call void @llvm.xray.customevent(ptr %data, i64 %size)
  call void @llvm.xray.typedevent(i64 %kind, ptr %data, i64 %size)
  call void @llvm.xray.typedevent(i64 %size, ptr %data, i64 %kind)
  ret void
}

define internal void @only_exit() "function-instrument"="xray-always" "xray-skip-entry" {
  ret void
}

define void @landing_pad() "function-instrument"="xray-always" "branch-target-enforcement" {
  ret void
}

define void @never() "function-instrument"="xray-never" {
  ret void
}

; The sleds push the last case out of the reach of one-byte entries.
define void @sleds_in_a_switch(i32 %n, ptr %p) "function-instrument"="xray-always" {
  switch i32 %n, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d ]
a:
  call void @llvm.xray.customevent(ptr %p, i64 1)
  ret void
b:
  call void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 1, i32 1024, ptr null, i32 0)
  ret void
c:
  store volatile i32 2, ptr %p
  ret void
d:
  store volatile i32 3, ptr %p
  ret void
done:
  ret void
}
