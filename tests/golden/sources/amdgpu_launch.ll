; What descriptors say of LDS, occupancy, preloaded arguments and float modes; and a far branch.

@shared = internal addrspace(3) global [5 x i32] poison, align 4
@added = external addrspace(3) global [0 x i8]
@nowhere = addrspace(1) global ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))

define amdgpu_kernel void @local(i32 %i) "uniform-work-group-size"="true" "denormal-fp-math-f32"="ieee,preserve-sign" {
  store volatile i32 %i, ptr addrspace(3) @shared
  store volatile i8 1, ptr addrspace(3) @added
  ret void
}

define amdgpu_kernel void @crowded() "amdgpu-flat-work-group-size"="1,192" "amdgpu-lds-size"="20000" "device-init" {
  ret void
}

define amdgpu_kernel void @few(i32 inreg %n) "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,3" {
  %slots = alloca i32, i32 %n, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %slots
  ret void
}

define amdgpu_kernel void @far(i32 %i, ptr addrspace(1) %out) "amdgpu-no-implicitarg-ptr" "amdgpu-ieee"="false" {
  %is_zero = icmp eq i32 %i, 0
  br i1 %is_zero, label %long, label %end
long:
  call void asm sideeffect ".space 256", ""()
  br label %end
end:
  store i32 1, ptr addrspace(1) %out
  ret void
}
