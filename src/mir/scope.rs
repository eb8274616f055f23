//! What the names in a file stand for. It is complete before any initialiser or instruction is read, so that they can
//! be read on many threads.

use hashbrown::HashMap;
use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_lowering::ir::{BlockAddress, Global, MachineModule};

use super::cursor::{Cursor, Name};
use super::llvm::{DebugNodes, Types};

pub(super) struct Scope<'t> {
    /// The whole file.
    pub(super) text: &'t str,
    /// Every global, so far only declared.
    pub(super) module: MachineModule,
    /// The globals that the file knows by number.
    pub(super) unnamed: HashMap<u32, Global>,
    /// The blocks whose address is taken, by their function and their name in LLVM IR.
    pub(super) block_addresses: HashMap<(Global, Name<'t>), BlockAddress>,
    pub(super) types: Types<'t>,
    pub(super) debug: DebugNodes,
}

impl Scope<'_> {
    #[inline]
    pub(super) fn find(&self, name: &Name<'_>) -> Option<Global> {
        match name {
            Name::Written(name) => self.module.find(name),
            Name::Numbered(number) => self.unnamed.get(number).copied(),
        }
    }

    /// Reads `@name`.
    #[inline]
    pub(super) fn global(&self, cursor: &mut Cursor<'_>) -> Result<Global> {
        let start = cursor.position();
        let name = cursor.name(b'@')?;
        self.find(&name).ok_or_else(|| error::undefined("global", format_args!("@{name}")).at_span(cursor.since(start)))
    }

    /// Reads the `(@function, %block)` of a `blockaddress`. Instructions write the block as `%ir-block.name`.
    pub(super) fn block_address(&self, cursor: &mut Cursor<'_>, block_prefix: &str) -> Result<BlockAddress> {
        cursor.expect(b'(')?;
        let function = self.global(cursor)?;
        cursor.expect(b',')?;
        let start = cursor.position();
        if !cursor.eat_prefix(block_prefix) {
            return Err(cursor.expected(format_args!("a block such as `{block_prefix}name`")));
        }
        let (key, span) = ((function, cursor.bare_name()?), cursor.since(start));
        cursor.expect(b')')?;
        let addresses: &HashMap<(Global, Name<'_>), BlockAddress> = &self.block_addresses;
        let address = addresses.get(&key).copied();
        address.ok_or_else(|| error::undefined("address-taken block", format_args!("%{}", key.1)).at_span(span))
    }
}
