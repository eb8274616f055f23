	OpCapability Kernel
	OpCapability Addresses
	OpCapability ImageBasic
	OpCapability Linkage
	OpCapability LiteralSampler
	OpCapability Float16Buffer
	OpCapability Float64
	OpCapability Int64
	OpCapability GenericPointer
	OpCapability Float16
	OpCapability Int16
	OpCapability Groups
	%1 = OpExtInstImport "OpenCL.std"
	OpMemoryModel Physical64 OpenCL
	OpEntryPoint Kernel %82 "groups" %55
	OpExecutionMode %82 LocalSize 4 2 1
	OpExecutionMode %82 ContractionOff
	OpSource OpenCL_C 200000
	OpName %3 "spirv.Image"
	OpName %4 "spirv.Image"
	OpName %57 "images"
	OpName %6 "spirv.Sampler"
	OpName %62 "numbers"
	OpName %69 "shuffles"
	OpName %72 "switches"
	OpName %82 "groups"
	OpName %55 "__spirv_BuiltInGlobalInvocationId"
	OpName %90 "__clang_ocl_kern_imp_groups"
	OpName %97 "q\"u\o\nt	é;#"
	OpDecorate %57 LinkageAttributes "images" Export
	OpDecorate %62 LinkageAttributes "numbers" Export
	OpDecorate %69 LinkageAttributes "shuffles" Export
	OpDecorate %72 LinkageAttributes "switches" Export
	OpDecorate %79 SaturatedConversion
	OpDecorate %79 FPRoundingMode RTP
	OpDecorate %81 Alignment 4
	OpDecorate %55 Constant
	OpDecorate %55 LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
	OpDecorate %55 BuiltIn GlobalInvocationId
	OpDecorate %89 Alignment 4
	OpDecorate %90 LinkageAttributes "__clang_ocl_kern_imp_groups" Export
	OpDecorate %97 LinkageAttributes "q\"u\o\nt	é;#" Export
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
	%26 = OpTypeInt 64 0
	%27 = OpTypePointer Generic %20
	%28 = OpConstantNull %26
	%29 = OpConstant %23 0.0001
	%30 = OpConstant %23 1e+17
	%31 = OpConstant %23 4.9406564584124654e-324
	%32 = OpConstant %23 0x1.8p+128
	%33 = OpConstant %23 0x1p+128
	%34 = OpConstant %8 -0
	%35 = OpConstant %8 10000000000
	%36 = OpConstant %8 1.4012984643248171e-45
	%37 = OpConstant %8 0x1.8p+128
	%38 = OpConstant %8 -0x1p+128
	%39 = OpConstant %20 48640
	%40 = OpTypeFunction %13 %13
	%41 = OpUndef %13
	%42 = OpTypePointer CrossWorkgroup %26
	%43 = OpTypeInt 16 0
	%44 = OpTypeFunction %26 %42 %43
	%45 = OpConstant %26 3
	%46 = OpConstant %26 2
	%47 = OpConstant %26 1
	%48 = OpTypePointer CrossWorkgroup %7
	%49 = OpTypeFunction %2 %48
	%50 = OpTypeVector %26 3
	%51 = OpTypePointer Input %50
	%52 = OpConstant %7 272
	%53 = OpConstantNull %7
	%54 = OpConstant %7 2
	%55 = OpVariable %51 Input 
	%56 = OpTypeFunction %2
	%57 = OpFunction %2 None %5
	%58 = OpFunctionParameter %3
	%59 = OpFunctionParameter %4
	%98 = OpLabel
	%60 = OpSampledImage %11 %58 %19
	%61 = OpImageSampleExplicitLod %9 %60 %17 Lod %12
	OpImageWrite %59 %18 %61 
	OpReturn
	OpFunctionEnd

	%62 = OpFunction %2 None %25
	%63 = OpFunctionParameter %21
	%64 = OpFunctionParameter %22
	%65 = OpFunctionParameter %24
	%99 = OpLabel
	OpStore %63 %39 Volatile|Aligned 2
	OpStore %64 %38 Volatile|Aligned 4
	OpStore %64 %37 Volatile|Aligned 4
	OpStore %64 %36 Volatile|Aligned 4
	OpStore %64 %35 Volatile|Aligned 4
	OpStore %64 %34 Volatile|Aligned 4
	OpStore %65 %33 Volatile|Aligned 8
	OpStore %65 %32 Volatile|Aligned 8
	OpStore %65 %31 Volatile|Aligned 8
	OpStore %65 %30 Volatile|Aligned 8
	OpStore %65 %29 Volatile|Aligned 8
	%66 = OpLoad %8 %64 Volatile|Aligned 4
	%67 = OpPtrCastToGeneric %27 %63
	%68 = OpExtInst %2 %1 vstore_half_r %66 %28 %67 1
	OpReturn
	OpFunctionEnd

	%69 = OpFunction %13 Pure %40
	%70 = OpFunctionParameter %13
	%100 = OpLabel
	%71 = OpVectorShuffle %13 %70 %41 1 0xFFFFFFFF 0 2
	OpReturnValue %71
	OpFunctionEnd

	%72 = OpFunction %26 None %44
	%73 = OpFunctionParameter %42
	%74 = OpFunctionParameter %43
	%101 = OpLabel
	%75 = OpLoad %26 %73 Volatile|Aligned 8
	OpSwitch %75 %102 -5 %103 4294967298 %104
	%103 = OpLabel
	OpStore %73 %47 Volatile|Aligned 8
	OpBranch %104
	%104 = OpLabel
	OpStore %73 %46 Volatile|Aligned 8
	OpBranch %102
	%102 = OpLabel
	OpSwitch %74 %105 65531 %106 77 %107
	%106 = OpLabel
	OpStore %73 %45 Volatile|Aligned 8
	OpBranch %107
	%107 = OpLabel
	%76 = OpLoad %26 %73 Volatile|Aligned 8
	%77 = OpConvertSToF %8 %76
	%78 = OpFMul %8 %77 %16
	%79 = OpConvertFToS %26 %78
	OpStore %73 %79 Volatile|Aligned 8
	OpBranch %105
	%105 = OpLabel
	%80 = OpLoad %26 %73 Volatile|Aligned 8
	OpReturnValue %80
	OpFunctionEnd

	%82 = OpFunction %2 None %49
	%81 = OpFunctionParameter %48
	%108 = OpLabel
	%83 = OpLoad %7 %81 Aligned 4
	%84 = OpGroupIAdd %7 %54 Reduce %83
	%85 = OpLoad %50 %55 Aligned 1
	%86 = OpCompositeExtract %26 %85 0
	%87 = OpUConvert %7 %86
	%88 = OpAtomicCompareExchange %7 %81 %54 %53 %53 %87 %84
	OpControlBarrier %54 %54 %52
	OpReturn
	OpFunctionEnd

	%90 = OpFunction %2 Inline %49
	%89 = OpFunctionParameter %48
	%109 = OpLabel
	%91 = OpLoad %7 %89 Aligned 4
	%92 = OpGroupIAdd %7 %54 Reduce %91
	%93 = OpLoad %50 %55 Aligned 1
	%94 = OpCompositeExtract %26 %93 0
	%95 = OpUConvert %7 %94
	%96 = OpAtomicCompareExchange %7 %89 %54 %53 %53 %95 %92
	OpControlBarrier %54 %54 %52
	OpReturn
	OpFunctionEnd

	%97 = OpFunction %2 Pure %56
	%110 = OpLabel
	OpReturn
	OpFunctionEnd

