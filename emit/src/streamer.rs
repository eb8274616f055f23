//! The interface between whatever produces machine code and whatever consumes it.
//!
//! A producer (the AsmPrinter or the assembler) makes the same calls whether the result is an object, text or a list.

use core::any::Any;
use core::fmt;

use crate::dwarf::{NumberedFile, Row};
use crate::unwind::FrameDirective;
use crate::unwind::seh::SehDirective;
use crate::{Align, Context, Expr, Inst, Result, Section, Symbol};

/// Takes the statements of an assembly file, one call each.
pub trait Streamer {
    /// An instruction.
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()>;

    /// A faster way to go on with the current section's code, if this streamer has one at this point.
    fn code_writer(&mut self, _: &Context) -> Option<crate::object::CodeWriter<'_>> {
        None
    }

    /// Defines `symbol` as the current place.
    fn label(&mut self, context: &mut Context, symbol: Symbol) -> Result<()>;

    /// Anything else.
    fn directive(&mut self, context: &mut Context, directive: Directive<'_>) -> Result<()>;

    /// Whether it writes assembly, which may say more than an object would hold.
    fn writes_text(&self) -> bool {
        false
    }

    /// The number that `value` is, if nothing that follows can change it. Only a streamer that counts bytes can tell.
    fn known_value(&self, _: &Context, _value: Expr) -> Option<i64> {
        None
    }

    /// Who can see a symbol, by what has been said so far. Only a streamer that makes an object can tell.
    fn linkage(&self, _: Symbol) -> Option<(Binding, Visibility)> {
        None
    }
}

/// A statement that is neither an instruction nor a label.
#[derive(Clone, Copy, Debug)]
pub enum Directive<'a> {
    /// What follows goes into this section.
    Section(Section),
    /// Pads to a boundary.
    Align(Padding),
    /// Bytes of data.
    Bytes(&'a [u8]),
    /// A number of 1, 2, 4 or 8 bytes.
    Value(u8, Expr),
    /// This many copies of this byte.
    Fill(Expr, u8),
    /// Pads with this byte up to this offset in the section.
    Org(Expr, u8),
    /// An unsigned LEB128 number.
    Uleb128(Expr),
    /// A signed LEB128 number.
    Sleb128(Expr),
    /// A relocation that marks the next instruction and fills no field. The modifier says which.
    Marker(Expr),
    /// A relocation that is asked for by its type.
    Relocation {
        /// Its place: a label, or an offset in the current section.
        at: Expr,
        /// Its type, as the object format numbers them.
        kind: u32,
        /// What it refers to.
        value: Expr,
    },
    /// Gives a symbol a second name with a version, such as `name@@VERSION`.
    Version(Symbol, &'a str),
    /// Sets an attribute of a symbol.
    Attribute(Symbol, SymbolAttribute),
    /// Sets the size of a symbol.
    Size(Symbol, Expr),
    /// Defines a symbol as a value.
    Assign(Symbol, Expr),
    /// Defines a symbol as zeros of this size and alignment, for the linker to place.
    Common(Symbol, u64, Align),
    /// The same in another kind of memory, for which this reserved index of an ELF section stands.
    CommonIn(u16, Symbol, u64, Align),
    /// A directive of the target's own. Text repeats it, and an object gets its code.
    Target {
        /// How it is written.
        statement: &'a str,
        /// The bytes of the instructions that it stands for, if any.
        code: &'a [u8],
    },
    /// A directive of the target's own that its [`TargetStreamer`] carries out.
    Own(&'a dyn TargetDirective),
    /// Something that only COFF has.
    Coff(CoffDirective),
    /// Says what only Mach-O can.
    MachO(crate::macho::MachODirective<'a>),
    /// Names the source file.
    File(&'a str),
    /// Adds a file to the line table.
    NumberedFile(&'a NumberedFile<'a>),
    /// Adds a row to the line table, for the next instruction or datum.
    Row(&'a Row),
    /// Names a tool that made the output.
    Ident(&'a str),
    /// Describes a function's frame in DWARF's terms.
    Frame(FrameDirective<'a>),
    /// Describes a function's frame in Windows' terms.
    Seh(SehDirective),
}

/// A directive that only one target understands.
pub trait TargetDirective: Any + fmt::Debug {
    /// Writes it as assembly, with no indent and no line end.
    fn write(&self, out: &mut dyn fmt::Write, context: &Context) -> fmt::Result;
}

/// A target's part of the object streamer. It turns the target's directives into shared ones.
pub trait TargetStreamer: Send + Sync {
    /// Carries out a directive.
    fn directive(&mut self, out: &mut Output<'_>, directive: &dyn TargetDirective) -> Result<()>;

    /// Writes what it has kept for the end.
    fn finish(&mut self, out: &mut Output<'_>) -> Result<()>;
}

/// A directive that only COFF has.
#[derive(Clone, Copy, Debug)]
pub enum CoffDirective {
    /// Sets two fields of a symbol's entry.
    Describe {
        /// The symbol.
        symbol: Symbol,
        /// `StorageClass`, or zero for the one that its binding implies.
        class: u8,
        /// `Type`.
        kind: u16,
    },
    /// Tells the linker not to follow this weak symbol to another of its kind.
    AntiDependency(Symbol),
    /// The index of a symbol's entry, in four bytes.
    SymbolIndex(Symbol),
}

/// How to reach an alignment boundary.
#[derive(Clone, Copy, Debug)]
pub struct Padding {
    /// The boundary.
    pub align: Align,
    /// The four-byte number to pad with. Without one, code is padded with nops and data with zeros.
    pub fill: Option<u32>,
    /// Nothing is added if it would take more bytes than this.
    pub max_skip: Option<u32>,
}

impl Padding {
    /// How many bytes are added at `offset`.
    pub fn size_at(self, offset: u64) -> u64 {
        let size = self.align.padding(offset);
        if self.max_skip.is_some_and(|most| size > most.into()) { 0 } else { size }
    }
}

impl From<Align> for Padding {
    fn from(align: Align) -> Self {
        Self { align, fill: None, max_skip: None }
    }
}

/// One fact about a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolAttribute {
    /// Who can see it.
    Binding(Binding),
    /// Whether other linked images can see it.
    Visibility(Visibility),
    /// What it names.
    Kind(SymbolKind),
    /// Calls to it keep more registers than the usual convention, so the dynamic linker must not bind it lazily.
    VariantCallingConvention,
}

/// Which objects can see a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Only this one.
    Local,
    /// All.
    Global,
    /// All, and it may be replaced or absent.
    Weak,
    /// All, and the dynamic linker keeps one in the whole process.
    Unique,
}

/// Whether other linked images can see a symbol. The names are ELF's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    /// They can see it and replace it.
    #[default]
    Default,
    /// They cannot see it, or even get its address.
    Internal,
    /// They cannot see it.
    Hidden,
    /// They can see it and not replace it.
    Protected,
}

/// What a symbol names. Where a symbol is given two kinds, the later one in this list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SymbolKind {
    /// Nothing is said.
    #[default]
    Unknown,
    /// Data.
    Object,
    /// Code.
    Function,
    /// Code that returns the address to use.
    IndirectFunction,
    /// Thread-local data.
    ThreadLocal,
}

/// A streamer with its context: what a producer writes to.
pub struct Output<'a> {
    /// The symbols, sections and settings.
    pub context: &'a mut Context,
    /// The consumer.
    pub streamer: &'a mut dyn Streamer,
}

impl Output<'_> {
    /// An instruction.
    #[inline]
    pub fn instruction(&mut self, opcode: impl Into<crate::Opcode>, operands: &[crate::Operand]) -> Result<()> {
        self.streamer.instruction(self.context, Inst { opcode: opcode.into(), operands })
    }

    /// Defines `symbol` as the current place.
    #[inline]
    pub fn label(&mut self, symbol: Symbol) -> Result<()> {
        self.streamer.label(self.context, symbol)
    }

    /// Any other statement.
    #[inline]
    pub fn directive(&mut self, directive: Directive<'_>) -> Result<()> {
        if let Directive::Section(section) = directive {
            self.context.section = Some(section);
        }
        self.streamer.directive(self.context, directive)
    }

    /// Makes the section that `spec` names the current one.
    pub fn section(&mut self, spec: crate::section::SectionSpec) -> Result<()> {
        let section = self.context.sections.get_or_add(spec);
        self.directive(Directive::Section(section))
    }

    /// A fresh private label for the current place.
    pub fn here(&mut self) -> Result<Symbol> {
        let symbol = self.context.symbols.temporary();
        self.label(symbol).map(|()| symbol)
    }

    /// Like [`here`](Self::here), but a linker that cuts sections at their symbols cuts there too.
    pub fn start_atom(&mut self) -> Result<Symbol> {
        let symbol = self.context.symbols.atom();
        self.label(symbol).map(|()| symbol)
    }

    /// Pads to a boundary, with nops in code and zeros in data.
    pub fn align(&mut self, align: Align) -> Result<()> {
        if align == Align::BYTE { Ok(()) } else { self.directive(Directive::Align(align.into())) }
    }

    /// A number of `size` bytes.
    pub fn value(&mut self, size: u8, value: impl Into<Expr>) -> Result<()> {
        self.directive(Directive::Value(size, value.into()))
    }

    /// Numbers, each with its size in bytes.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = (u8, i64)>) -> Result<()> {
        numbers.into_iter().try_for_each(|(size, number)| self.value(size, number))
    }

    /// `left - right` in `size` bytes.
    pub fn difference(&mut self, size: u8, left: impl Into<Expr>, right: impl Into<Expr>) -> Result<()> {
        let difference = self.context.exprs.difference(left, right)?;
        self.value(size, difference)
    }

    /// An address.
    pub fn pointer(&mut self, value: impl Into<Expr>) -> Result<()> {
        self.value(self.context.architecture.pointer_size, value)
    }

    /// `count` zero bytes.
    pub fn zeros(&mut self, count: u64) -> Result<()> {
        self.directive(Directive::Fill(Expr::constant(count.try_into().unwrap_or(i64::MAX)), 0))
    }

    /// Sets an attribute of a symbol.
    pub fn attribute(&mut self, symbol: Symbol, attribute: SymbolAttribute) -> Result<()> {
        self.directive(Directive::Attribute(symbol, attribute))
    }
}
