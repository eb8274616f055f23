	OpCapability Kernel
	OpCapability Addresses
	OpCapability ImageBasic
	OpCapability Linkage
	OpCapability LiteralSampler
	OpCapability Float16Buffer
	OpCapability Float64
	OpCapability GenericPointer
	OpCapability Float16
	OpCapability Int16
	OpCapability Int64
	OpCapability Groups
	%1 = OpExtInstImport "OpenCL.std"
	OpMemoryModel Physical32 OpenCL
	OpEntryPoint Kernel %81 "groups" %54
	OpExecutionMode %81 LocalSize 4 2 1
	OpExecutionMode %81 ContractionOff
	OpSource OpenCL_C 200000
	OpName %3 "spirv.Image"
	OpName %4 "spirv.Image"
	OpName %56 "images"
	OpName %6 "spirv.Sampler"
	OpName %61 "numbers"
	OpName %68 "shuffles"
	OpName %71 "switches"
	OpName %81 "groups"
	OpName %54 "__spirv_BuiltInGlobalInvocationId"
	OpName %88 "__clang_ocl_kern_imp_groups"
	OpName %94 "q\"u\o\nt	é;#"
	OpDecorate %56 LinkageAttributes "images" Export
	OpDecorate %61 LinkageAttributes "numbers" Export
	OpDecorate %68 LinkageAttributes "shuffles" Export
	OpDecorate %71 LinkageAttributes "switches" Export
	OpDecorate %78 SaturatedConversion
	OpDecorate %78 FPRoundingMode RTP
	OpDecorate %80 Alignment 4
	OpDecorate %54 Constant
	OpDecorate %54 LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
	OpDecorate %54 BuiltIn GlobalInvocationId
	OpDecorate %87 Alignment 4
	OpDecorate %88 LinkageAttributes "__clang_ocl_kern_imp_groups" Export
	OpDecorate %94 LinkageAttributes "q\"u\o\nt	é;#" Export
	%2 = OpTypeVoid
	%3 = OpTypeImage %2 2D 0 0 0 0 Unknown ReadOnly
	%4 = OpTypeImage %2 3D 0 0 0 0 Unknown WriteOnly
	%5 = OpTypeFunction %2 %3 %4
	%6 = OpTypeSampler
	%7 = OpTypeInt 32 0
	%8 = OpTypeFloat 32
	%9 = OpTypeVector %8 4
	%10 = OpTypeVector %8 2
	%11 = OpTypeSampledImage %3
	%12 = OpConstant %8 0
	%13 = OpTypeVector %7 4
	%14 = OpConstant %7 1
	%15 = OpConstant %8 0.10000000149011612
	%16 = OpConstant %8 0.5
	%17 = OpConstantComposite %10 %16 %15
	%18 = OpConstantComposite %13 %14 %14 %14 %14
	%19 = OpConstantSampler %6 Repeat 1 Linear
	%20 = OpTypeFloat 16
	%21 = OpTypePointer CrossWorkgroup %20
	%22 = OpTypePointer CrossWorkgroup %8
	%23 = OpTypeFloat 64
	%24 = OpTypePointer CrossWorkgroup %23
	%25 = OpTypeFunction %2 %21 %22 %24
	%26 = OpTypePointer Generic %20
	%27 = OpConstantNull %7
	%28 = OpConstant %23 0.0001
	%29 = OpConstant %23 1e+17
	%30 = OpConstant %23 4.9406564584124654e-324
	%31 = OpConstant %23 0x1.8p+128
	%32 = OpConstant %23 0x1p+128
	%33 = OpConstant %8 -0
	%34 = OpConstant %8 10000000000
	%35 = OpConstant %8 1.4012984643248171e-45
	%36 = OpConstant %8 0x1.8p+128
	%37 = OpConstant %8 -0x1p+128
	%38 = OpConstant %20 48640
	%39 = OpTypeFunction %13 %13
	%40 = OpUndef %13
	%41 = OpTypeInt 64 0
	%42 = OpTypePointer CrossWorkgroup %41
	%43 = OpTypeInt 16 0
	%44 = OpTypeFunction %41 %42 %43
	%45 = OpConstant %41 3
	%46 = OpConstant %41 2
	%47 = OpConstant %41 1
	%48 = OpTypePointer CrossWorkgroup %7
	%49 = OpTypeFunction %2 %48
	%50 = OpTypeVector %7 3
	%51 = OpTypePointer Input %50
	%52 = OpConstant %7 272
	%53 = OpConstant %7 2
	%54 = OpVariable %51 Input 
	%55 = OpTypeFunction %2
	%56 = OpFunction %2 None %5
	%57 = OpFunctionParameter %3
	%58 = OpFunctionParameter %4
	%95 = OpLabel
	%59 = OpSampledImage %11 %57 %19
	%60 = OpImageSampleExplicitLod %9 %59 %17 Lod %12
	OpImageWrite %58 %18 %60 
	OpReturn
	OpFunctionEnd

	%61 = OpFunction %2 None %25
	%62 = OpFunctionParameter %21
	%63 = OpFunctionParameter %22
	%64 = OpFunctionParameter %24
	%96 = OpLabel
	OpStore %62 %38 Volatile|Aligned 2
	OpStore %63 %37 Volatile|Aligned 4
	OpStore %63 %36 Volatile|Aligned 4
	OpStore %63 %35 Volatile|Aligned 4
	OpStore %63 %34 Volatile|Aligned 4
	OpStore %63 %33 Volatile|Aligned 4
	OpStore %64 %32 Volatile|Aligned 8
	OpStore %64 %31 Volatile|Aligned 8
	OpStore %64 %30 Volatile|Aligned 8
	OpStore %64 %29 Volatile|Aligned 8
	OpStore %64 %28 Volatile|Aligned 8
	%65 = OpLoad %8 %63 Volatile|Aligned 4
	%66 = OpPtrCastToGeneric %26 %62
	%67 = OpExtInst %2 %1 vstore_half_r %65 %27 %66 1
	OpReturn
	OpFunctionEnd

	%68 = OpFunction %13 Pure %39
	%69 = OpFunctionParameter %13
	%97 = OpLabel
	%70 = OpVectorShuffle %13 %69 %40 1 0xFFFFFFFF 0 2
	OpReturnValue %70
	OpFunctionEnd

	%71 = OpFunction %41 None %44
	%72 = OpFunctionParameter %42
	%73 = OpFunctionParameter %43
	%98 = OpLabel
	%74 = OpLoad %41 %72 Volatile|Aligned 8
	OpSwitch %74 %99 -5 %100 4294967298 %101
	%100 = OpLabel
	OpStore %72 %47 Volatile|Aligned 8
	OpBranch %101
	%101 = OpLabel
	OpStore %72 %46 Volatile|Aligned 8
	OpBranch %99
	%99 = OpLabel
	OpSwitch %73 %102 65531 %103 77 %104
	%103 = OpLabel
	OpStore %72 %45 Volatile|Aligned 8
	OpBranch %104
	%104 = OpLabel
	%75 = OpLoad %41 %72 Volatile|Aligned 8
	%76 = OpConvertSToF %8 %75
	%77 = OpFMul %8 %76 %16
	%78 = OpConvertFToS %41 %77
	OpStore %72 %78 Volatile|Aligned 8
	OpBranch %102
	%102 = OpLabel
	%79 = OpLoad %41 %72 Volatile|Aligned 8
	OpReturnValue %79
	OpFunctionEnd

	%81 = OpFunction %2 None %49
	%80 = OpFunctionParameter %48
	%105 = OpLabel
	%82 = OpLoad %7 %80 Aligned 4
	%83 = OpGroupIAdd %7 %53 Reduce %82
	%84 = OpLoad %50 %54 Aligned 1
	%85 = OpCompositeExtract %7 %84 0
	%86 = OpAtomicCompareExchange %7 %80 %53 %27 %27 %85 %83
	OpControlBarrier %53 %53 %52
	OpReturn
	OpFunctionEnd

	%88 = OpFunction %2 Inline %49
	%87 = OpFunctionParameter %48
	%106 = OpLabel
	%89 = OpLoad %7 %87 Aligned 4
	%90 = OpGroupIAdd %7 %53 Reduce %89
	%91 = OpLoad %50 %54 Aligned 1
	%92 = OpCompositeExtract %7 %91 0
	%93 = OpAtomicCompareExchange %7 %87 %53 %27 %27 %92 %90
	OpControlBarrier %53 %53 %52
	OpReturn
	OpFunctionEnd

	%94 = OpFunction %2 Pure %55
	%107 = OpLabel
	OpReturn
	OpFunctionEnd

