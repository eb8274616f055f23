//! What the LLVM IR says of the module as a whole: its lists of globals, its flags and its named metadata.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_lowering::ir::{Global, ModuleAttributes, Structor, VectorAbi};

use super::index::{Index, Statement};
use super::metadata;
use crate::mir::cursor::Cursor;
use crate::mir::keywords::{CODE_MODELS, stated};
use crate::mir::scope::Scope;

/// Flags that change the object, unless they are 0, in a way that a module cannot express.
const UNSUPPORTED_FLAGS: [&str; 13] = [
    "aarch64-elf-pauthabi-platform",
    "aarch64-elf-pauthabi-version",
    "ptrauth-elf-got",
    "ptrauth-sign-personality",
    "ptrauth.abi-version",
    "cfguard",
    "ehcontguard",
    "ms-kernel",
    "import-call-optimization",
    "indirect_branch_cs_prefix",
    "kcfi-arity",
    "Objective-C Image Info Section",
    "darwin.target_variant.triple",
];

pub(in crate::mir) fn read_module_attributes<'t>(scope: &mut Scope<'t>, index: &Index<'t>) -> Result<()> {
    let mut attributes = ModuleAttributes::default();
    attributes.source_name = index.source_name.as_deref().map(String::from);
    attributes.source_language = scope.debug.language;
    attributes.assembly.clone_from(&index.assembly);
    attributes.executable_stack = scope.module.find("llvm.init.trampoline").is_some();
    if super::floats::needs_marker(scope, index) {
        attributes.assembly.push_str(super::floats::MARKER);
    }
    for list in &index.lists {
        match list.name.to_string().as_str() {
            "llvm.global_ctors" => attributes.constructors.extend(structors(scope, list)?),
            "llvm.global_dtors" => attributes.destructors.extend(structors(scope, list)?),
            "llvm.used" => {
                let used: Vec<Option<Global>> = elements(scope, list, |cursor| scope.optional_global(cursor))?;
                for global in used.into_iter().flatten() {
                    scope.module.retain_next(global)?;
                }
            }
            _ => {}
        }
    }
    for (name, place, nodes) in &index.named_metadata {
        read_named_metadata(index, name, *nodes, &mut attributes).map_err(|error| error.at_span(place.clone()))?;
    }
    *scope.module.module_attributes_mut() = attributes;
    Ok(())
}

/// Reads the array that a list is defined as.
fn elements<'t, T>(
    scope: &Scope<'t>,
    list: &Statement<'t>,
    mut element: impl FnMut(&mut Cursor<'t>) -> Result<T>,
) -> Result<Vec<T>> {
    let (mut cursor, mut elements) = (list.rest, Vec::new());
    while !(cursor.eat_word("global") || cursor.eat_word("constant")) {
        cursor.skip()?;
    }
    scope.types.read(&mut cursor, 0)?;
    if !cursor.eat_word("zeroinitializer") {
        cursor.expect(b'[')?;
        cursor.list(b']', |cursor| element(cursor).map(|element| elements.push(element)))?;
    }
    Ok(elements)
}

/// Reads a list of `{ priority, function, key }`, which ends early at an entry with no function.
fn structors<'t>(scope: &Scope<'t>, list: &Statement<'t>) -> Result<impl Iterator<Item = Structor> + use<>> {
    let entries = elements(scope, list, |cursor| {
        scope.types.read(cursor, 0)?;
        if cursor.eat_word("zeroinitializer") {
            return Ok(None);
        }
        cursor.expect(b'{')?;
        // LLVM takes any larger priority as the largest.
        let priority = u16::try_from(scope.typed_value(cursor, 0)?.offset).unwrap_or(u16::MAX);
        cursor.expect(b',')?;
        let function = scope.optional_global(cursor)?;
        let key = if cursor.eat(b',') { scope.optional_global(cursor)? } else { None };
        cursor.expect(b'}')?;
        Ok(function.map(|function| {
            let mut structor = Structor::new(function);
            (structor.priority, structor.key) = (priority, key);
            structor
        }))
    })?;
    Ok(entries.into_iter().map_while(|entry| entry))
}

fn read_named_metadata<'t>(
    index: &Index<'t>,
    name: &str,
    nodes: Cursor<'t>,
    attributes: &mut ModuleAttributes,
) -> Result<()> {
    let texts = |node| index.tuple(node)?.into_iter().map(metadata::text).collect::<Result<Vec<_>>>();
    for node in index.tuple(nodes)? {
        match name {
            "llvm.ident" => attributes.idents.extend(texts(node)?),
            "llvm.dependent-libraries" => attributes.dependent_libraries.extend(texts(node)?),
            "llvm.linker.options" => attributes.linker_options.push(texts(node)?),
            "llvm.module.flags" => read_flag(index.fields(node)?, attributes)?,
            "llvm.commandline" => attributes.command_lines.extend(texts(node)?),
            "llvm.printf.fmts" => attributes.printf_formats.extend(texts(node)?),
            "opencl.ocl.version" if attributes.opencl_version.is_none() => {
                let [major, minor] = index.fields(node)?.map(metadata::integer);
                attributes.opencl_version = Some((major?, minor?));
            }
            "llvm.pseudo_probe_desc" | "llvm.stats" => {
                return Err(error::unsupported(format_args!("`!{name}`")));
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_flag([_, name, mut value]: [Cursor<'_>; 3], attributes: &mut ModuleAttributes) -> Result<()> {
    let is_set = || metadata::integer::<i128>(value).map(|value| value != 0);
    match metadata::text(name)?.as_str() {
        "PIE Level" => attributes.pie = is_set()?,
        "RtLibUseGOT" => attributes.avoids_plt = is_set()?,
        "branch-target-enforcement" | "cf-protection-branch" => attributes.marks_branch_targets = is_set()?,
        "sign-return-address" => attributes.signs_return_addresses = is_set()?,
        "guarded-control-stack" | "cf-protection-return" => attributes.supports_shadow_stack = is_set()?,
        "executable-stack" => attributes.executable_stack |= is_set()?,
        "wchar_size" => attributes.wchar_size = Some(metadata::integer(value)?),
        "min_enum_size" => attributes.least_enum_size = Some(metadata::integer(value)?),
        "amdhsa_code_object_version" => {
            attributes.code_object_version =
                Some((metadata::integer::<u16>(value)? / 100).try_into().unwrap_or(u8::MAX));
        }
        stated::CPU => attributes.cpu = metadata::text(value)?,
        stated::FEATURES => attributes.features = metadata::text(value)?,
        "s390x-visible-vector-ABI" => {
            let is_hardware = metadata::integer::<i128>(value)? == 2;
            attributes.vector_abi = Some(if is_hardware { VectorAbi::Hardware } else { VectorAbi::Software });
        }
        "SDK Version" => {
            // The array's type comes before its elements.
            value.skip()?;
            value.expect(b'[')?;
            value.list(b']', |part| {
                part.word();
                part.number("a part of a version").map(|part| attributes.sdk_version.push(part))
            })?;
        }
        "Code Model" => {
            value.word();
            attributes.code_model =
                CODE_MODELS.value(value.peek_word()).ok_or_else(|| value.expected("a code model"))?;
        }
        flag if UNSUPPORTED_FLAGS.contains(&flag) && is_set() != Ok(false) => {
            let mut after = name;
            metadata::skip(&mut after)?;
            return Err(
                error::unsupported(format_args!("the module flag `{flag}`")).at_span(after.since(name.position()))
            );
        }
        _ => {}
    }
    Ok(())
}
