; What SystemZ's AsmPrinter expands: conditional returns and calls, halves of registers, hints, traps and `exrl`.
target triple = "s390x-unknown-linux-gnu"

@own = dso_local global <2 x i64> <i64 1, i64 -2>
@half = global { half, i24, fp128 } { half 1.5, i24 66051, fp128 0xL00000000000000013FFF000000000000 }
@foreign = external global i32
@counter = external thread_local(initialexec) global i32

declare void @work()

define void @conditional_calls(i64 %a, i32 %b, ptr %callee) #0 {
  %early = icmp ult i32 %b, 7
  br i1 %early, label %out, label %next
next:
  %same = icmp eq i64 %a, 3
  br i1 %same, label %indirect, label %last
indirect:
  tail call void %callee()
  ret void
last:
  %low = icmp slt i64 %a, 100000
  br i1 %low, label %direct, label %out
direct:
  tail call void @work()
  ret void
out:
  ret void
}

define i64 @halves(i64 %a, ptr %p) #0 {
  %b = and i64 %a, -281470681743361
  store volatile i64 %b, ptr %p
  %c = or i64 %b, 4294901760
  store volatile i64 %c, ptr %p
  %d = xor i64 %c, 1311768467463790320
  %bit = and i64 %d, 281474976710656
  %set = icmp ne i64 %bit, 0
  %e = select i1 %set, i64 %d, i64 %a
  ret i64 %e
}

define void @hints(ptr %p, ptr %q) #0 {
  %a = load volatile <4 x i32>, ptr %p, align 16
  %b = load volatile <4 x i32>, ptr %p, align 8
  %c = load volatile <4 x i32>, ptr %p, align 4
  store volatile <4 x i32> %a, ptr %q, align 1
  store volatile <4 x i32> %b, ptr %q, align 32
  store volatile <4 x i32> %c, ptr @own, align 8
  ret void
}

define i32 @scalars(ptr %p, i32 %bits) #0 {
  %h = load volatile half, ptr %p
  %f = load volatile float, ptr %p
  %d = load volatile double, ptr %p
  call void asm sideeffect "", "~{f0},~{f1},~{f2},~{f3},~{f4},~{f5},~{f6},~{f7}"()
  store volatile half %h, ptr %p
  store volatile double %d, ptr %p
  store volatile float %f, ptr %p
  %g = bitcast i32 %bits to float
  %sum = fadd float %g, %f
  %result = bitcast float %sum to i32
  ret i32 %result
}

define void @lengths(ptr %p, ptr %q, i64 %n) #0 {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 %n, i1 false)
  ret void
}

define i32 @traps(double %x) #0 {
  fence seq_cst
  %bad = fcmp olt double %x, 0.0
  br i1 %bad, label %trap, label %good
trap:
  call void @llvm.trap()
  unreachable
good:
  %a = load i32, ptr @foreign
  %b = load i32, ptr @counter
  %sum = add i32 %a, %b
  ret i32 %sum
}

define void @old_processor() nounwind "target-cpu"="z10" {
  fence seq_cst
  call void @llvm.trap()
  unreachable
}

define void @assembly(ptr %p, i64 %i, i128 %pair) #0 {
  %element = getelementptr i8, ptr %p, i64 %i
  %field = getelementptr i8, ptr %p, i64 40
  call void asm sideeffect "lg %r0, $0", "*T,~{r0}"(ptr elementtype(i64) %element)
  call void asm sideeffect "mvc ${0:O}(8,${0:R}), $0\0Avl %v0, $0${0:A}", "*Q,~{v0}"(ptr elementtype(i64) %field)
  call void asm sideeffect "lgr $0, ${0:N}\0Aaghi $0, ${1:n}\0Alarl %r1, $2", "r,i,i,~{r1}"(i128 %pair, i64 5, ptr @own)
  ret void
}

define void @shadows(float %f, half %h, <4 x i32> %v, i32 %i) #0 {
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 1, i32 16, float %f, half %h, <4 x i32> %v, i32 %i)
  call void @work()
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 2, i32 12)
  ret void
}

define void @recorded() #0 "fentry-call"="true" "mrecord-mcount" { ret void }
define void @disabled() #0 "fentry-call"="true" "mnop-mcount" { ret void }
define void @patchable() #0 "patchable-function-entry"="3" { ret void }

define void @traced(i32 %a, ptr %p) #0 "function-instrument"="xray-always" {
  %far = icmp eq i32 %a, 100000
  br i1 %far, label %out, label %store
store:
  store i32 1, ptr %p
  br label %out
out:
  ret void
}

attributes #0 = { nounwind "target-cpu"="z15" }

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"s390x-visible-vector-ABI", i32 1}
