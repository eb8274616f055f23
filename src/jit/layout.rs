//! Decides where each part of an image goes:
//!
//! ```text
//! code | stubs and slots | tables and constants ‖ variables | zeros
//! ```
//!
//! Only the variables start a new page. The first constants share the last page of the code, which saves a small module
//! a page, its fault and a system call.

use core::ops::Range;

use hashbrown::{DefaultHashBuilder, HashMap};
use indexmap::IndexSet;
use mclower_emit::object::{Image, Relocation, RelocationTarget, SymbolValue};
use mclower_emit::section::SectionSpec;
use mclower_emit::{Section, Symbol, error};
use object::elf;

use super::relocation::{Destination, Machine, Rule};
use crate::Result;

/// A stub, and then the slot that it jumps through.
pub(super) const ENTRY_SIZE: usize = 16;
const MAX_SIZE: u64 = 1 << 40;
/// The zeros that end an unwind table.
const TERMINATOR_SIZE: u64 = 4;

/// What a section is for. They are placed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Code,
    Frames,
    StackMaps,
    FaultMaps,
    Constructors,
    Destructors,
    Constants,
    Variables,
    Zeros,
}

pub(super) struct Part {
    pub(super) section: Section,
    pub(super) role: Role,
    pub(super) range: Range<usize>,
}

/// The places of an image's parts, as offsets from its start.
#[derive(Default)]
pub(super) struct Layout {
    pub(super) parts: Vec<Part>,
    /// By the numbers of the sections. Those that are not loaded have none.
    pub(super) starts: Vec<Option<usize>>,
    pub(super) commons: HashMap<Symbol, usize>,
    /// What each entry of the table leads to.
    pub(super) entries: IndexSet<(RelocationTarget, i64), DefaultHashBuilder>,
    pub(super) table: Range<usize>,
    pub(super) variables: usize,
    pub(super) zeros: usize,
    pub(super) size: usize,
    pub(super) align: usize,
}

impl Layout {
    pub(super) fn new(image: &Image, machine: &Machine, page_size: usize) -> Result<Self> {
        let mut sections = Vec::new();
        for section in image.sections() {
            let spec = &image.context().sections[section];
            sections.extend(role(spec, image.size(section))?.map(|role| (role, priority(role, spec), section)));
        }
        sections.sort_unstable();

        let mut layout = Self { align: page_size, ..Self::default() };
        for relocation in sections.iter().flat_map(|&(.., section)| image.relocations(section)) {
            layout.entries.extend((machine.rule)(relocation.kind).and_then(|rule| entry(image, relocation, &rule)));
        }
        let mut sections = sections.into_iter().peekable();
        let mut place_up_to = |layout: &mut Self, last: Role| -> Result<()> {
            while let Some((role, _, section)) = sections.next_if(|&(role, ..)| role <= last) {
                layout.place(image, section, role)?;
            }
            Ok(())
        };
        place_up_to(&mut layout, Role::Code)?;
        layout.table = layout.take((ENTRY_SIZE * layout.entries.len()) as u64, ENTRY_SIZE as u64)?;
        place_up_to(&mut layout, Role::Constants)?;
        layout.variables = layout.take(0, page_size as u64)?.start;
        place_up_to(&mut layout, Role::Variables)?;
        layout.zeros = layout.size;
        place_up_to(&mut layout, Role::Zeros)?;
        for (_, symbol) in image.context().symbols.written() {
            if let SymbolValue::Common(align) = image.value(symbol) {
                let range = layout.take(image.symbol_size(symbol), align.bytes())?;
                layout.commons.insert(symbol, range.start);
            }
        }
        layout.size = layout.size.max(1).next_multiple_of(page_size);
        Ok(layout)
    }

    pub(super) fn start(&self, section: Section) -> Option<usize> {
        *self.starts.get(section.as_u32() as usize)?
    }

    /// The place of a symbol, if it has one in the loaded image.
    pub(super) fn offset(&self, image: &Image, symbol: Symbol) -> Option<usize> {
        match image.locate(symbol) {
            Some(location) => Some(self.start(location.section)?.wrapping_add(location.offset as usize)),
            None => self.commons.get(&symbol).copied(),
        }
    }

    pub(super) fn ranges(&self, role: Role) -> impl DoubleEndedIterator<Item = Range<usize>> {
        self.parts.iter().filter(move |part| part.role == role).map(|part| part.range.clone())
    }

    /// All the sections of one role, with the padding between them.
    pub(super) fn span(&self, role: Role) -> Range<usize> {
        self.ranges(role).reduce(|first, last| first.start..last.end).unwrap_or_default()
    }

    fn place(&mut self, image: &Image, section: Section, role: Role) -> Result<()> {
        let (range, index) = (self.take(image.size(section), image.align(section).bytes())?, section.as_u32() as usize);
        if role == Role::Frames {
            self.take(TERMINATOR_SIZE, 1)?;
        }
        self.starts.resize(self.starts.len().max(index + 1), None);
        self.starts[index] = Some(range.start);
        self.parts.push(Part { section, role, range });
        Ok(())
    }

    fn take(&mut self, size: u64, align: u64) -> Result<Range<usize>> {
        let start = (self.size as u64).next_multiple_of(align);
        if start.saturating_add(size).max(align) > MAX_SIZE {
            return Err(error::limit("the size of a loaded module", MAX_SIZE));
        }
        (self.size, self.align) = ((start + size) as usize, self.align.max(align as usize));
        Ok(start as usize..self.size)
    }
}

/// The entry of the table that a relocation may need. Whether a callee is far shows only once the module has an address.
pub(super) fn entry(image: &Image, relocation: &Relocation, rule: &Rule) -> Option<(RelocationTarget, i64)> {
    let is_needed = match (rule.to, relocation.target) {
        (Destination::Slot, _) | (Destination::Callee, RelocationTarget::Absolute) => true,
        (Destination::Callee, RelocationTarget::Symbol(symbol)) => image.locate(symbol).is_none(),
        _ => false,
    };
    is_needed.then_some((relocation.target, if rule.addend_in_slot { relocation.addend } else { 0 }))
}

fn role(spec: &SectionSpec, size: u64) -> Result<Option<Role>> {
    let (name, attributes) = (spec.name.as_str(), spec.elf());
    let within = |stem| name.strip_prefix(stem).is_some_and(|rest: &str| rest.is_empty() || rest.starts_with('.'));
    let refuse = |what| match size {
        0 => Ok(None),
        _ => Err(error::unsupported(format_args!("loading `{}`, which holds {what}", name.escape_debug()))),
    };
    Ok(Some(match name {
        _ if attributes.flags & elf::SHF_ALLOC == 0 => return Ok(None),
        _ if attributes.flags & elf::SHF_TLS != 0 => return refuse("thread-local variables"),
        _ if spec.is_executable() && spec.is_writable() => return refuse("code that is writable"),
        _ if [".init", ".fini", ".ctors", ".dtors", ".preinit_array"].into_iter().any(within) => {
            return refuse("constructors or destructors; use `.init_array` and `.fini_array`");
        }
        _ if spec.is_executable() => Role::Code,
        ".eh_frame" => Role::Frames,
        ".llvm_stackmaps" | "mclower_stackmaps" => Role::StackMaps,
        ".llvm_faultmaps" => Role::FaultMaps,
        _ if attributes.kind == elf::SHT_INIT_ARRAY => Role::Constructors,
        _ if attributes.kind == elf::SHT_FINI_ARRAY => Role::Destructors,
        _ if !spec.is_writable() || within(".data.rel.ro") => Role::Constants,
        _ if spec.is_zero_fill() => Role::Zeros,
        _ => Role::Variables,
    }))
}

/// The number at the end of a name such as `.init_array.101`. Lists with none come last.
fn priority(role: Role, spec: &SectionSpec) -> u32 {
    match role {
        Role::Constructors | Role::Destructors => spec.name.rsplit('.').next().and_then(|last| last.parse().ok()),
        _ => None,
    }
    .unwrap_or(u32::MAX)
}
