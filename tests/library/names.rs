//! A symbol may have any name. It is the same in an object, in assembly text and in MIR, on every target.

use mclower::{Assembler, Emitter, MachineModule, ObjectFormat, RelocationModel, Target, mir};
use object::{Object, ObjectSymbol};
use test_support::object_differences;

/// Names that are not words, that end a statement or start a comment, and that mean something to an assembler.
const NAMES: &[&str] = &[
    "a b",
    " a ",
    "a\"b",
    "'a'",
    "a\\",
    "a\\n",
    "a\n.byte 1",
    "a\r\tb",
    "größe",
    "変数\u{a0}",
    "a;b#c//d/*e%%f",
    "a,b:c=d",
    "a+1",
    "(a)",
    "[a]{b}!",
    "a@plt",
    "a(GOT)",
    ":lo12:a",
    ".",
    ".byte",
    "1",
    "1f",
    "$1",
    "*a",
    "%rax",
    "%r2",
    "rax",
    "x0",
    "sp",
    "r1",
    "s0",
    "v1",
    "vcc",
    "off",
    "abs",
    "lsl",
    "max",
];

const AARCH64: &str = "BL @NAME; $x0 = ADR @NAME; $x0 = ADRP target-flags(aarch64-page) @NAME
    $w0 = LDRBBui $x0, target-flags(aarch64-pageoff, aarch64-nc) @NAME";
const X86_64: &str = "CALL64pcrel32 @NAME; $rax = LEA64r $rip, 1, $noreg, @NAME + 4, $noreg; $rax = MOV64ri @NAME";

/// Each target, with instructions that name a symbol in its various ways.
const USES: &[(&str, &str)] = &[
    ("aarch64-linux-gnu", AARCH64),
    ("aarch64-pc-windows-msvc", AARCH64),
    ("arm64-apple-macosx13.0", "BL @NAME; $x0 = ADRP target-flags(aarch64-page) @NAME"),
    #[cfg(feature = "amdgpu")]
    (
        "amdgcn-amd-amdhsa",
        "$sgpr4 = S_ADD_U32 $sgpr4, target-flags(amdgpu-rel32-lo) @NAME + 4
        $vgpr0 = V_MOV_B32_e32 target-flags(amdgpu-abs32-lo) @NAME",
    ),
    #[cfg(feature = "arm")]
    ("armv7a-linux-gnueabihf", "BL @NAME; $r0 = MOVi16 target-flags(arm-lo16) @NAME, 14, $noreg"),
    #[cfg(feature = "arm")]
    ("thumbv7a-linux-gnueabihf", "tBL 14, $noreg, @NAME; $r0 = t2MOVi16 target-flags(arm-lo16) @NAME, 14, $noreg"),
    #[cfg(feature = "systemz")]
    ("s390x-linux-gnu", "$r2d = LARL @NAME; CallBRASL @NAME"),
    #[cfg(feature = "x86_64")]
    ("x86_64-apple-macosx13.0", X86_64),
    #[cfg(feature = "x86_64")]
    ("x86_64-pc-windows-msvc", X86_64),
    #[cfg(feature = "x86_64")]
    ("x86_64-linux-gnu", X86_64),
    #[cfg(feature = "x86_64")]
    ("x86_64-linux-gnu", "$eax = MOV32rm $noreg, 1, $noreg, @NAME, $noreg; TAILJMPd64 target-flags(x86-plt) @NAME"),
];

fn escaped(name: &str, escape: &str) -> String {
    name.chars().map(|c| if c.is_ascii() { format!("{escape}{:02x}", u32::from(c)) } else { c.into() }).collect()
}

/// A function of this name that names itself, as does a variable. The `\01` keeps a format from adding a prefix.
fn module_with(name: &str, triple: &str, uses: &str) -> MachineModule {
    let cpu = if triple.starts_with("amdgcn") { "\"target-cpu\"=\"gfx900\"" } else { "" };
    let body: String = uses.split([';', '\n']).map(|line| format!("  {}\n", line.trim())).collect();
    let text = format!(
        "--- |\n  @pointer = global ptr @NAME\n  define void @NAME() nounwind {cpu} {{ unreachable }}\n...\n\
         ---\nname: \"\\x01{}\"\nbody: |\n{body}...\n",
        escaped(name, "\\x")
    );
    let text = text.replace("NAME", &format!("\"\\01{}\"", escaped(name, "\\")));
    mir::Reader::new().triple(triple).read(&text).unwrap_or_else(|error| panic!("{error}\n{text}")).into_module()
}

/// What goes wrong with one name.
fn check(name: &str, triple: &str, uses: &str) -> Result<(), Box<dyn std::error::Error>> {
    let (module, target) = (module_with(name, triple, uses), Target::new(triple)?);
    let model = if target.format() == ObjectFormat::Elf { RelocationModel::Static } else { RelocationModel::Pic };
    let emitter = Emitter::new().relocation_model(model).function_sections(true);
    let object = emitter.object(&module)?;
    if emitter.object(mir::Reader::new().read(&mir::print(&module)?)?.module())? != object {
        return Err("printed MIR gives another object".into());
    }
    let assembler = Assembler::for_processor(&target, if target.has_kernels() { "gfx900" } else { "" }, "");
    let assembled = assembler.object(&emitter.assembly(&module)?).map_err(|errors| errors[0].to_string())?;
    for bytes in [&object, &assembled] {
        if !object::File::parse(&**bytes)?.symbols().any(|symbol| symbol.is_global() && symbol.name() == Ok(name)) {
            return Err("an object lacks it".into());
        }
    }
    // Only the text has symbols for a GPU function's counts of registers.
    let counts = |difference: &String| !(target.has_kernels() && difference.starts_with("symbols"));
    object_differences(&object, &assembled).into_iter().find(counts).map_or(Ok(()), |difference| Err(difference.into()))
}

#[test]
fn any_name_survives_text_and_object() {
    let cases = USES.iter().flat_map(|&(triple, uses)| NAMES.iter().map(move |name| (name, triple, uses)));
    let fault =
        |(name, triple, uses): (&&str, _, _)| Some(format!("{triple} {name:?}: {}", check(name, triple, uses).err()?));
    let faults: Vec<_> = cases.filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[cfg(feature = "spirv")]
fn any_name_survives_in_spirv() {
    let target = Target::new("spirv64").unwrap();
    for name in NAMES {
        let body = "  %0 = OpTypeVoid\n  %1 = OpTypeFunction %0\n  %2 = OpFunction %0, None, %1\n  OpReturn\n";
        let text = format!("name: \"{}\"\nbody: |\n{body}", escaped(name, "\\x"));
        let module = mir::Reader::new().triple(target.triple()).read(&text).unwrap().into_module();
        let (binary, text) = (Emitter::new().object(&module).unwrap(), Emitter::new().assembly(&module).unwrap());
        let string = format!("{name}\0");
        assert!(binary.windows(string.len()).any(|bytes| bytes == string.as_bytes()), "{name:?}");
        for text in [text, mclower::Disassembler::spirv(&binary).unwrap()] {
            assert!(Assembler::new(&target).object(&text).unwrap() == binary, "{text}");
        }
    }
}
