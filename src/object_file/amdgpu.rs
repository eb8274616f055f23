//! What an AMDGPU code object holds beside its code: its GPU, its kernel descriptors and its metadata.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use mclower_emit::amdgpu::TargetId;
use mclower_emit::amdgpu::descriptor::{Descriptor, SIZE, SUFFIX};
use mclower_emit::amdgpu::isa::feature;
use mclower_emit::amdgpu::metadata::{NOTE_OWNER, NOTE_TYPE, Node};
use mclower_emit::isa::Features;
use object::read::elf::{ElfFile64, FileHeader, SectionHeader};
use object::{File, elf};
use serde_json::{Map, Value, json};

use super::symbols::Name;
use super::{Description, ObjectFile, damaged};
use crate::Result;

struct CodeObject<'a> {
    id: TargetId,
    version: u32,
    kernels: Vec<(Name<'a>, Descriptor)>,
    /// A linked file has a note from each of its objects.
    metadata: Vec<Node>,
}

pub(super) fn describe(file: &ObjectFile<'_>) -> Result<Option<Description>> {
    let (File::Elf64(elf), Some(elf::EM_AMDGPU)) = (&file.file, file.elf_machine()) else { return Ok(None) };
    let header = elf.elf_header();
    let id = TargetId::from_elf_flags(header.e_flags(elf.endian()))?;
    let version = u32::from(header.e_ident().abi_version) + 2;
    let object = CodeObject { id, version, kernels: kernels(file, &id.features())?, metadata: metadata(elf)? };
    Ok(Some(Description { features: object.features(), text: object.to_string(), json: ("amdgpu", object.json()) }))
}

fn kernels<'a>(file: &ObjectFile<'a>, features: &Features) -> Result<Vec<(Name<'a>, Descriptor)>> {
    let mut kernels = Vec::new();
    for section in file.sections.iter().filter(|section| !section.is_code) {
        for label in &section.labels {
            let Some(name) = label.name.0.strip_suffix(SUFFIX.as_bytes()).map(Name) else { continue };
            let rest = usize::try_from(label.offset).ok().and_then(|offset| section.bytes.get(offset..));
            let bytes = rest.and_then(<[u8]>::first_chunk::<SIZE>);
            let bytes = bytes.ok_or_else(|| damaged(format_args!("the descriptor of {name} is cut short")))?;
            kernels.push((name, Descriptor::decode(features, bytes)));
        }
    }
    Ok(kernels)
}

fn metadata(elf: &ElfFile64<'_>) -> Result<Vec<Node>> {
    let mut roots = Vec::new();
    for section in elf.elf_section_table().iter() {
        for note in section.notes(elf.endian(), elf.data()).map_err(damaged)?.into_iter().flatten() {
            let note = note.map_err(damaged)?;
            if (note.name_bytes(), note.n_type(elf.endian())) == (NOTE_OWNER, NOTE_TYPE) {
                roots.push(Node::from_message_pack(note.desc()).map_err(damaged)?);
            }
        }
    }
    Ok(roots)
}

impl CodeObject<'_> {
    /// Only descriptors tell the size of a wave, by which some operands are printed.
    fn features(&self) -> Features {
        let mut features = self.id.features();
        if !self.kernels.is_empty() && !self.kernels.iter().any(|(_, descriptor)| descriptor.is_wave32()) {
            mclower_emit::amdgpu::isa::ISA.set_feature(&mut features, feature::WAVEFRONTSIZE64, true);
        }
        features
    }

    fn json(&self) -> Value {
        let kernel = |(name, descriptor): &(Name<'_>, Descriptor)| {
            let settings = descriptor.settings().map(|(name, value)| (name.into(), value.addend.into()));
            json!({ "name": name.to_string(), "descriptor": settings.collect::<Map<String, Value>>() })
        };
        json!({
            "target": self.id.to_string(),
            "version": self.version,
            "kernels": self.kernels.iter().map(kernel).collect::<Value>(),
            "metadata": self.metadata.iter().map(to_json).collect::<Value>(),
        })
    }
}

fn to_json(node: &Node) -> Value {
    match node {
        Node::Nil => Value::Null,
        Node::Bool(truth) => json!(truth),
        Node::Integer(number) => json!(number),
        Node::Float(number) => json!(number),
        Node::String(text) => json!(text),
        Node::List(items) => items.iter().map(to_json).collect(),
        Node::Map(entries) => entries.iter().map(|(key, value)| (key.clone(), to_json(value))).collect(),
    }
}

impl Display for CodeObject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, ".amdgcn_target \"amdgcn-amd-amdhsa--{}\"", self.id)?;
        writeln!(f, ".amdhsa_code_object_version {}", self.version)?;
        for (name, descriptor) in &self.kernels {
            writeln!(f, "\n.amdhsa_kernel {name}")?;
            descriptor.settings().try_for_each(|(name, value)| writeln!(f, "  .amdhsa_{name} {}", value.addend))?;
            writeln!(f, ".end_amdhsa_kernel")?;
        }
        self.metadata.iter().try_for_each(|root| writeln!(f, "\n.amdgpu_metadata\n{root}\n.end_amdgpu_metadata"))
    }
}
