//! SPIR-V's lowering pass, through the builder and MIR.

mod samples;

use mclower::spirv::{Builder, enums::*, op::*};
use mclower::{Assembler, Emitter, MachineModule, mir};
use samples::*;

fn lines(module: &MachineModule) -> Vec<String> {
    let text = Emitter::new().assembly(module).unwrap();
    text.lines().filter(|line| !line.starts_with(';')).map(|line| line.trim().into()).collect()
}

fn opcode(line: &str) -> &str {
    line.split(' ').find(|word| word.starts_with("Op")).unwrap()
}

/// The operands of each instruction with this opcode.
fn operands(module: &MachineModule, wanted: &str) -> Vec<String> {
    let found = lines(module).into_iter().filter(|line| opcode(line) == wanted);
    found.map(|line| line.split_once(wanted).unwrap().1.trim().into()).collect()
}

fn fault(module: &MachineModule) -> String {
    let error = Emitter::new().object(module).unwrap_err().to_string();
    assert_eq!(Emitter::new().verify(module).unwrap_err()[0].to_string(), error);
    error
}

#[test]
fn equal_declarations_merge_unless_decorations_differ() {
    let module = shaders(VULKAN);
    let counts = ["OpTypeInt", "OpTypeFunction", "OpConstant", "OpTypeRuntimeArray", "OpTypeStruct", "OpVariable"];
    assert_eq!(counts.map(|opcode| operands(&module, opcode).len()), [1, 1, 1, 2, 2, 4]);
    assert_eq!(operands(&module, "OpMemberDecorate").len(), 2);
}

#[test]
fn sections_are_in_the_order_of_the_specification() {
    let lines = lines(&linked("spirv64"));
    let mut opcodes = Vec::from_iter(lines.iter().map(|line| opcode(line)));
    opcodes.dedup();
    let start = "OpCapability OpMemoryModel OpEntryPoint OpExecutionMode OpName OpDecorate OpTypeInt OpTypeFunction \
                 OpConstant OpTypeVoid OpTypeFunction OpFunction OpFunctionParameter OpFunctionEnd OpFunction";
    assert!(opcodes.join(" ").starts_with(start), "{opcodes:?}");
}

#[test]
fn variables_and_phis_start_their_blocks() {
    let lines = lines(&control_flow(VULKAN));
    let opcodes = Vec::from_iter(lines.iter().map(|line| opcode(line))).join(" ");
    assert!(opcodes.contains("OpFunction OpLabel OpVariable"), "{opcodes}");
    assert_eq!(opcodes.matches("OpLabel OpPhi").count(), 2);
}

#[test]
fn interfaces_follow_calls_and_the_version() {
    let interfaces = |triple| {
        let module = shaders(triple);
        let names = operands(&module, "OpName");
        let name = |id: &str| names.iter().find_map(|it| it.strip_prefix(id)?.strip_prefix(' ')).unwrap_or("input");
        let listed = |entry: &String| Vec::from_iter(entry.split(' ').skip(3).map(name)).join(" ").replace('"', "");
        Vec::from_iter(operands(&module, "OpEntryPoint").iter().map(listed))
    };
    assert_eq!(interfaces("spirv-unknown-vulkan1.1"), ["input", "input"]);
    assert_eq!(interfaces("spirv-unknown-vulkan1.2"), ["a input", "b c input"]);
}

#[test]
fn opencl_modules_import_and_export() {
    let decorations = operands(&linked("spirv32"), "OpDecorate");
    let linkages = Vec::from_iter(decorations.iter().filter_map(|it| Some(it.split_once("LinkageAttributes ")?.1)));
    assert_eq!(linkages, ["\"public\" Export", "\"foreign\" Import"]);
    assert_eq!(fault(&linked(VULKAN)), "in `main`, OpFunctionCall: symbol `foreign` is never defined");
}

#[test]
fn needs_are_inferred() {
    let needs = |module| ["OpCapability", "OpExtension", "OpMemoryModel"].map(|it| operands(&module, it).join(" "));
    assert_eq!(needs(linked("spirv32")), ["Addresses Linkage Kernel", "", "Physical32 OpenCL"]);
    assert_eq!(needs(numbers()), ["Addresses Kernel Vector16 Float16 Int64 Int8", "", "Physical64 OpenCL"]);
    assert_eq!(needs(subgroup_sum(VULKAN)), ["Shader GroupNonUniformArithmetic", "", "Logical GLSL450"]);
    assert_eq!(needs(narrow_buffer(VULKAN)), ["Shader Int16 StorageBuffer16BitAccess", "", "Logical GLSL450"]);
    let extensions = "\"SPV_KHR_16bit_storage\" \"SPV_KHR_storage_buffer_storage_class\"";
    assert_eq!(needs(narrow_buffer("spirv-unknown-vulkan1.0"))[1], extensions);
    assert_eq!(needs(addressed())[2], "PhysicalStorageBuffer64 Vulkan");
    assert_eq!(
        needs(storage_image())[0],
        "Shader Sampled1D Image1D StorageImageReadWithoutFormat StorageImageWriteWithoutFormat"
    );
    assert!(fault(&subgroup_sum("spirv-unknown-vulkan1.0")).contains("needs SPIR-V 1.3, and the triple asks for 1.0"));
}

#[test]
fn literals_take_the_width_of_their_types() {
    let bytes = Emitter::new().object(&numbers()).unwrap();
    let words = Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
    let constants = words.windows(5).filter(|it| it[0] & 0xffff == 43 && it[0] >> 16 > 3);
    let values = Vec::from_iter(constants.map(|it| &it[3..(it[0] >> 16) as usize]));
    assert_eq!(values, [&[0xff][..], &[0x2e66], &[1], &[0x7f80_0001], &[0, 1 << 8]]);
    assert!(operands(&numbers(), "OpSwitch")[0].contains(" 21474836480 "));
}

#[test]
fn long_source_text_goes_on_and_other_long_strings_are_refused() {
    let text = "é".repeat(150_000);
    let with_source = entry(VULKAN, |code| {
        let file = code.declare(OpString, "main.comp");
        code.ins(OpSource, (SourceLanguage::GLSL, 450, file, &*text));
    });
    let printed = mclower::Disassembler::spirv(&Emitter::new().object(&with_source).unwrap()).unwrap();
    assert_eq!((printed.matches("OpSourceContinued").count(), printed.matches('é').count()), (1, 150_000));
    assert!(fault(&entry(VULKAN, |code| code.name(code.function(), &text))).starts_with("in `main`, OpName: "));
}

#[test]
fn faults_name_their_instruction() {
    let check = |write: fn(&mut Builder), instruction: &str, cause: &str| {
        let message = fault(&entry(VULKAN, write));
        assert!(message.starts_with(&format!("in `main`, {instruction}")) && message.contains(cause), "{message}");
    };
    check(|code| _ = [code.id()].map(|ty| code.pointer(StorageClass::Private, ty)), "OpTypePointer", "never defined");
    check(|code| _ = [code.label()].map(|to| code.bind(to)).map(|()| code.ret(None)), "OpReturn", "already ended");
    check(|code| code.ins(OpCapability, 9999), "OpCapability", "unknown Capability `9999`");
    check(|code| code.ins(OpCapability, Scope::Device), "OpCapability", "unknown Capability `Device`");
    check(|code| code.name(code.function(), "a\0b"), "OpName", "NUL");
    check(|code| code.ins(OpStore, ()), "OpStore", "an operand is missing");
    check(|code| code.ins(OpTypeVoid, ()), "OpTypeVoid", "its result");
    check(|code| _ = [code.uint(8)].map(|ty| code.constant(ty, 256)), "OpConstant", "an integer of 8 bits");
    check(|code| _ = [code.float(32)].map(|ty| code.constant(ty, 1)), "OpConstant", "expected a float");
    check(|code| _ = [code.float(16)].map(|ty| code.constant(ty, 65520.0)), "OpConstant", "too large");
    check(|code| _ = code.declare(OpTypeEvent, ()), "OpTypeEvent", "which Vulkan lacks");
    check(|code| code.entry_point(ExecutionModel::GLCompute, "main"), "OpEntryPoint", "another entry point");
}

#[test]
fn faults_in_mir_have_their_place() {
    let fault = |line: &str| {
        let start = "name: f\nbody: |\n  %0 = OpTypeVoid\n  %1 = OpTypeFunction %0\n  %2 = OpFunction %0, None, %1";
        let text = format!("{start}\n  {line}\n");
        let read = mir::Reader::new().triple("spirv64").read(&text).unwrap();
        let error = read.locate(Emitter::new().object(read.module()).unwrap_err(), &text);
        (text[error.span().unwrap()].to_owned(), error.message().to_string())
    };
    assert_eq!(fault("OpReturnValue %7"), ("%7".into(), "in `f`, OpReturnValue: id `%7` is never defined".into()));
    assert_eq!(fault("OpDecorate %2, BuiltIn, Nowhere").0, "Nowhere");
    assert_eq!(fault("%1 = OpTypeBool").0, "%1 = OpTypeBool");
    assert!(fault("OpNop").1.contains("%bb.0 ends with no branch or return"));
}

#[test]
fn mir_and_text_give_the_same_module_back() {
    for module in all() {
        let (text, binary) = (mir::print(&module).unwrap(), Emitter::new().object(&module).unwrap());
        let read = mir::Reader::new().read(&text).unwrap().into_module();
        assert_eq!(mir::print(&read).unwrap(), text);
        assert_eq!(Emitter::new().object(&read).unwrap(), binary);
        let assembly = Emitter::new().assembly(&module).unwrap();
        assert_eq!(Assembler::new(module.target()).object(&assembly).unwrap(), binary);
    }
}
