//! What the header of an `amdgpu_kernel` says: its arguments, and how it may be launched.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Result};
use mclower_lowering::ir::{Access, Argument, ArgumentKind, HiddenArguments, Kernel, KernelInput, KernelRole};

use super::attributes::Attribute;
use super::index::{Index, Statement};
use super::metadata;
use super::number::Float;
use super::types::{Shape, Type, address_space};
use crate::mir::cursor::{Cursor, Name};
use crate::mir::keywords::gpu::{ACCESSES, BUFFER_SPACES, LOCAL_SPACE, OBJECT_TYPES, hidden_refusals};
use crate::mir::keywords::stated;
use crate::mir::mentions;
use crate::mir::scope::Scope;

/// Adds to an argument what one kind of attached metadata says of it.
type Note = fn(&mut Argument, String);

/// The parts of a function's statement that describe a kernel.
pub(super) struct KernelHeader<'a, 't> {
    pub(super) scope: &'a Scope<'t>,
    pub(super) index: &'a Index<'t>,
    pub(super) statement: &'a Statement<'t>,
    /// Each attached node, with its kind.
    pub(super) attachments: &'a [(&'t str, Cursor<'t>)],
}

impl<'a, 't> KernelHeader<'a, 't> {
    pub(super) fn read(&self, attributes: impl Iterator<Item = &'a Attribute<'t>>) -> Result<Kernel> {
        let mut kernel = Kernel::new(self.arguments()?);
        apply(attributes, &mut kernel)?;
        if let Some(hidden) = &mut kernel.hidden_arguments {
            hidden.dynamic_local_size |= self.uses_dynamic_lds()?;
            kernel.inputs = [KernelInput::Arguments].into();
        }
        kernel.workgroup_size = self.dimensions("reqd_work_group_size")?;
        kernel.workgroup_size_hint = self.dimensions("work_group_size_hint")?;
        kernel.vector_type_hint = self.attachment("vec_type_hint").map(|node| self.hinted_type(node)).transpose()?;
        Ok(kernel)
    }

    fn attachment(&self, kind: &str) -> Option<Cursor<'t>> {
        metadata::attached(self.attachments, kind)
    }

    fn dimensions(&self, kind: &str) -> Result<Option<[u32; 3]>> {
        let Some(node) = self.attachment(kind) else { return Ok(None) };
        let [x, y, z] = self.index.fields(node)?.map(metadata::integer);
        Ok(Some([x?, y?, z?]))
    }

    /// Reads `!{<4 x i32> poison, i32 0}`, whose second element says whether it is signed, or `!{!"uint4"}`.
    fn hinted_type(&self, node: Cursor<'t>) -> Result<String> {
        let [mut first] = self.index.fields(node)?;
        if first.peek() == b'!' {
            return metadata::text(first);
        }
        let [_, is_signed] = self.index.fields(node)?;
        Ok(opencl_name(&self.scope.types.read(&mut first, 0)?, metadata::integer::<i64>(is_signed)? != 0))
    }

    fn arguments(&self) -> Result<Vec<Argument>> {
        let mut cursor = Cursor::new(self.scope.text, self.statement.place.end..self.statement.span.end);
        let mut arguments = Vec::new();
        cursor.expect(b'(')?;
        cursor.list(b')', |cursor| self.parameter(cursor).map(|argument| arguments.extend(argument)))?;
        let notes: [(_, Note); 5] = [
            ("kernel_arg_name", |argument, name| argument.name = name),
            ("kernel_arg_type", |argument, name| argument.type_name = name),
            ("kernel_arg_access_qual", |argument, word| argument.declared_access = ACCESSES.value(&word)),
            ("kernel_arg_base_type", |argument, name| argument.kind = object_kind(&name).unwrap_or(argument.kind)),
            ("kernel_arg_type_qual", |argument, words| qualify(argument, &words)),
        ];
        for (kind, note) in notes {
            let texts = self.attachment(kind).map_or(Ok(Vec::new()), |node| self.index.tuple(node))?;
            for (argument, text) in arguments.iter_mut().zip(texts) {
                note(argument, metadata::text(text)?);
            }
        }
        Ok(arguments)
    }

    /// Reads a parameter. It gives no argument if it only names a hidden one, to have that preloaded.
    fn parameter(&self, cursor: &mut Cursor<'t>) -> Result<Option<Argument>> {
        let (start, mut pointer) = (cursor.position(), *cursor);
        let mut of = self.scope.types.read_sized(cursor, 0)?;
        let mut space = pointer.eat_word("ptr").then(|| address_space(&mut pointer)).transpose()?;
        let (mut name, mut align, mut access) = (String::new(), None, None);
        let (mut is_unaliased, mut is_in_place, mut is_hidden) = (false, false, false);
        while !matches!(cursor.peek(), b',' | b')') {
            let before = *cursor;
            match cursor.word() {
                "noalias" => is_unaliased = true,
                "readonly" | "readnone" => access = Some(Access::ReadOnly),
                "writeonly" => access = Some(Access::WriteOnly),
                "align" => align = Some(cursor.alignment()?),
                "byref" => {
                    cursor.expect(b'(')?;
                    (of, is_in_place) = (self.scope.types.read_sized(cursor, 0)?, true);
                    space = None;
                    cursor.expect(b')')?;
                }
                "" if cursor.peek() == b'%' => {
                    if let Name::Written(written) = cursor.name(b'%')? {
                        name = written.into_owned();
                    }
                }
                "" => {
                    is_hidden |= before.rest().starts_with(b"\"amdgpu-hidden-argument\"");
                    cursor.skip()?;
                }
                _ => {}
            }
        }
        let refuse = |error: error::Error| error.at_span(cursor.since(start));
        let size = of.size.try_into().map_err(|_| refuse(error::limit("the size of an argument", u32::MAX.into())))?;
        let mut argument = Argument::value(&name, size, align.filter(|_| is_in_place).unwrap_or(of.align.required));
        argument.actual_access = access.filter(|_| is_unaliased);
        argument.kind = match space {
            None => ArgumentKind::Value,
            Some(LOCAL_SPACE) => ArgumentKind::LocalMemory(align.unwrap_or(Align::BYTE)),
            Some(space) => ArgumentKind::Buffer(BUFFER_SPACES.value(&format!("{space}")).ok_or_else(|| {
                refuse(error::unsupported(format_args!("an argument that points into address space {space}")))
            })?),
        };
        Ok((!is_hidden).then_some(argument))
    }

    /// Whether its body mentions a variable in LDS that has no size, and so stands for what is added at launch.
    fn uses_dynamic_lds(&self) -> Result<bool> {
        let mut names = Vec::new();
        mentions::collect(self.scope.text, self.statement.span.clone(), &mut names);
        let globals = names.iter().filter_map(|(name, _)| self.scope.find(name));
        let statements = globals.filter_map(|global| self.index.globals.get(global.as_u32() as usize));
        for mut cursor in statements.filter(|statement| !statement.is_function).map(|statement| statement.rest) {
            while !matches!(cursor.peek_word(), "" | "addrspace") {
                cursor.word();
            }
            let is_variable = address_space(&mut cursor)? == LOCAL_SPACE && cursor.eat_word("global");
            if is_variable && self.scope.types.read(&mut cursor, 0)?.size == 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn apply<'a, 't: 'a>(attributes: impl Iterator<Item = &'a Attribute<'t>>, kernel: &mut Kernel) -> Result<()> {
    let (mut hidden, mut has_hidden) = (HiddenArguments::default(), true);
    hidden_refusals(&mut hidden).into_iter().for_each(|(_, is_needed)| *is_needed = true);
    for attribute in attributes {
        match &*attribute.key {
            "amdgpu-flat-work-group-size" => kernel.workgroup_items = attribute.numbers([1, 1024])?.into(),
            "amdgpu-waves-per-eu" => kernel.waves_per_unit = Some(attribute.numbers([1, u32::MAX])?.into()),
            "amdgpu-max-num-workgroups" => {
                let limits = attribute.numbers([u32::MAX; 3])?;
                kernel.max_workgroups = limits.map(|most| Some(most).filter(|&most| most != 0 && most != u32::MAX));
            }
            "amdgpu-lds-size" => [kernel.local_memory, _] = attribute.numbers([0; 2])?,
            "uniform-work-group-size" => kernel.has_uniform_workgroups = attribute.parse()?,
            "device-init" => kernel.role = KernelRole::Constructor,
            "device-fini" => kernel.role = KernelRole::Destructor,
            "amdgpu-no-implicitarg-ptr" => has_hidden = false,
            "amdgpu-implicitarg-num-bytes" => hidden.size = Some(attribute.parse()?),
            stated::DYNAMIC_LOCAL_SIZE => hidden.dynamic_local_size = true,
            key => {
                let refused = hidden_refusals(&mut hidden).into_iter().filter(|(refusal, _)| *refusal == key);
                refused.for_each(|(_, is_needed)| *is_needed = false);
            }
        }
    }
    kernel.hidden_arguments = (has_hidden && hidden.size != Some(0)).then_some(hidden);
    Ok(())
}

fn object_kind(type_name: &str) -> Option<ArgumentKind> {
    let dimensions = type_name.strip_prefix("image").and_then(|rest| rest.strip_suffix("_t"));
    let is_image = dimensions.is_some_and(|rest| matches!(rest.as_bytes(), [b'1'..=b'3', b'd', ..]));
    if is_image { Some(ArgumentKind::Image) } else { OBJECT_TYPES.value(type_name) }
}

fn qualify(argument: &mut Argument, words: &str) {
    for word in words.split(' ') {
        match word {
            "const" => argument.is_const = true,
            "restrict" => argument.is_restrict = true,
            "volatile" => argument.is_volatile = true,
            "pipe" => argument.kind = ArgumentKind::Pipe,
            _ => {}
        }
    }
}

fn opencl_name(of: &Type, is_signed: bool) -> String {
    match &of.shape {
        Shape::Integer(_) if !is_signed => format!("u{}", opencl_name(of, true)),
        Shape::Integer(8) => "char".into(),
        Shape::Integer(16) => "short".into(),
        Shape::Integer(32) => "int".into(),
        Shape::Integer(64) => "long".into(),
        Shape::Integer(bits) => format!("i{bits}"),
        Shape::Float(Float::Half) => "half".into(),
        Shape::Float(Float::Single) => "float".into(),
        Shape::Float(Float::Double) => "double".into(),
        Shape::Vector(count, element) => format!("{}{count}", opencl_name(element, is_signed)),
        _ => "unknown".into(),
    }
}
