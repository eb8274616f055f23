//! The assembler: GNU-style text in, calls of a [`Streamer`](crate::Streamer) out.
//!
//! This module reads what all targets and formats write alike. The rest is behind two traits: `Directives` for an
//! object format, and `TargetParser` for a target. Each statement goes to its handler as a `Statement`.

mod aliases;
mod conditions;
mod cursor;
mod directives;
mod encodings;
mod expression;
mod format;
mod macros;
mod names;
mod pool;
mod recent;
mod repeat;
mod run;
mod split;
mod statement;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub(crate) use self::aliases::RegisterAliases;
pub(crate) use self::cursor::Cursor;
pub use self::encodings::EncodingStreamer;
pub(crate) use self::expression::integer;
use self::macros::Macros;
use self::run::{Run, Source};
use self::split::Splitter;
pub use self::statement::Includes;
use self::statement::State;
pub(crate) use self::statement::Statement;
use crate::expr::Term;
use crate::{Context, Error, Expr, Output, Result, Symbol, Triple};

/// The deepest nesting of macros, repeats and included files.
pub(crate) const MAX_NESTING: u32 = 100;
/// The most bytes that macros, repeats, included files and `.fill` with a pattern may add to one text.
/// A fuzzer has no time for many.
pub const MAX_EXPANSION: u64 = if cfg!(fuzzing) { 1 << 15 } else { 1 << 26 };
/// About how much of a compiler's text comes with each name in it.
const BYTES_PER_SYMBOL: usize = 160;

/// A family of directives, with the state that they keep.
pub(crate) trait Directives {
    /// Reads the operands of the directive `name`, which is in lower case and has no dot, and carries it out. Gives
    /// `None` if the directive is not of this family.
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>>;

    /// Runs before the first statement of a whole file.
    fn start(&mut self, _: &mut Statement<'_>) -> Result<()> {
        Ok(())
    }

    /// Runs after the last statement of the output.
    fn finish(&mut self, _: &mut Statement<'_>) -> Result<()> {
        Ok(())
    }
}

/// A target's part of the assembler. Its directives come before those of the format and the shared ones.
pub(crate) trait TargetParser: Directives {
    /// How its statements and comments are written.
    fn dialect(&self) -> Dialect;

    /// Reads and emits a statement that is no directive, assignment or use of a macro.
    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()>;

    /// Goes back to the `features` that were in force before a fragment.
    fn resume(&mut self, out: &mut Output<'_>, features: crate::isa::Features) -> Result<()> {
        out.context.features = features;
        Ok(())
    }

    /// The directive that closes the directive `name`, if the lines between them are in another language.
    fn block_end(&self, _name: &str) -> Option<&'static str> {
        None
    }

    /// Reads those lines. An error's span counts from their start.
    fn block(&mut self, _: &mut Output<'_>, _lines: &str) -> Result<()> {
        Ok(())
    }

    /// The functions that its expressions can call.
    fn functions(&self) -> &'static [Function] {
        &[]
    }

    /// Runs before a label is defined.
    fn before_label(&mut self, _: &mut Statement<'_>, _: Symbol) -> Result<()> {
        Ok(())
    }
}

/// The name of a function in expressions, and how its value is made from its arguments.
pub(crate) type Function = (&'static str, fn(&mut Context, &[Expr]) -> Result<Expr>);

/// Makes a target's parser.
pub(crate) type NewTargetParser = fn(&Triple) -> Box<dyn TargetParser>;

/// What targets write differently outside their instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// What starts a comment, besides `//`, `/*`, and `#` at the start of a statement.
    pub(crate) comment: &'static str,
    /// What parts the statements of one line.
    pub(crate) separator: &'static str,
    /// Whether `.align` takes a number of bytes, not a power of two.
    pub(crate) aligns_in_bytes: bool,
    /// The size of a `.word`.
    pub(crate) word_size: u8,
    /// Whether a name may hold an `@` that starts no modifier.
    pub(crate) at_in_names: bool,
}

/// Reads the texts of one output. Macros, labels and settings last from one text to the next.
pub struct Parser {
    splitter: Splitter,
    state: State,
    macros: Macros,
    target: Box<dyn TargetParser>,
    format: Box<dyn Directives>,
}

impl Parser {
    /// A parser for the target and format of `context`.
    pub fn new(context: &Context) -> Result<Self> {
        let new = context.architecture.parser.ok_or_else(|| crate::error::unsupported("GNU-style assembly here"))?;
        let target = new(&context.triple);
        let (dialect, format) = (target.dialect(), format::directives(context.triple.format())?);
        let (splitter, state) = (Splitter::new(dialect), State::new(dialect, target.functions()));
        Ok(Self { splitter, state, macros: Macros::default(), target, format })
    }

    /// Lets `.include` and `.incbin` read files.
    pub fn with_includes(mut self, includes: Box<Includes>) -> Self {
        self.state.includes = Some(includes);
        self
    }

    /// Enters the section and the mode that a file starts in.
    pub fn start(&mut self, out: &mut Output<'_>) -> Result<()> {
        let mut statement = Statement::new("", out, &mut self.state);
        self.format.start(&mut statement)?;
        self.target.start(&mut statement)
    }

    /// What starts a comment.
    pub fn comment(&self) -> &'static str {
        self.state.dialect.comment
    }

    /// Text that this parser reads as `address`, even if its symbol is a label without a name.
    pub fn spell(&mut self, context: &Context, address: Expr) -> String {
        match address.term() {
            Term::Symbol(label) if context.symbols.written_name(label).is_none() => {
                let name = self.state.names.lend(context, label);
                if address.addend == 0 { name } else { format!("{name}{:+}", address.addend) }
            }
            _ => crate::text::expression(context, address).to_string(),
        }
    }

    /// Assembles a whole file, and gives a fault for each bad statement. The index of each origin is a byte of `text`.
    pub fn file(&mut self, out: &mut Output<'_>, text: &str) -> Vec<Error> {
        if let Err(error) = self.start(out) {
            return alloc::vec![error];
        }
        let names = text.len() / BYTES_PER_SYMBOL;
        out.context.symbols.reserve_written(names);
        self.state.names.reserve(names);
        let mut faults = Run::new(self, out, true).all(Source::whole(text));
        if faults.is_empty() {
            faults.extend(self.finish(out).err());
        }
        faults
    }

    /// Assembles a piece of text in the midst of other output, under the origin that is in force. The features that
    /// it asks for end with it.
    pub fn fragment(&mut self, out: &mut Output<'_>, text: &str) -> Result<()> {
        let features = out.context.features;
        let faults = Run::new(self, out, false).all(Source::made(text));
        let resumed = self.target.resume(out, features);
        faults.into_iter().next().map_or(resumed, Err)
    }

    /// Writes what was put off until the end, such as literal pools.
    pub fn finish(&mut self, out: &mut Output<'_>) -> Result<()> {
        let mut statement = Statement::new("", out, &mut self.state);
        statement.write_all_pools()?;
        self.target.finish(&mut statement)?;
        self.format.finish(&mut statement)?;
        self.state.names.check_forward_labels()
    }

    /// The bytes of the statement that starts at `start`.
    pub fn statement_span(&self, text: &str, start: usize) -> core::ops::Range<usize> {
        let mut position = start;
        self.splitter.next(text, &mut position).map_or(start..start, |piece| piece.span())
    }
}
