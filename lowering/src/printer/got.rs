//! Finds the constants that do a GOT entry's job, so that relative pointers to them can use the real entry.
//!
//! Relative vtables and Swift's metadata reach another image through a private constant that holds the address. The
//! linker's entry serves as well and is shared, so the constant is left out unless something else needs it.

use alloc::vec::Vec;

use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;
use mclower_emit::{Expr, Modifier, Output, Result};

use super::Scope;
use crate::ir::{Data, Definition, Global, Linkage, MachineModule, Operand, Piece, Pointee, Pointer, Referent};

/// How a datum says that it is the distance from itself to a symbol's GOT entry.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "a build may have no target that uses one of them")]
pub(crate) enum GotDistance {
    /// With this modifier, and this number added.
    Relative(Modifier, i64),
    /// With this modifier, and its own address subtracted.
    Entry(Modifier),
}

impl GotDistance {
    pub(super) fn of(module: &MachineModule) -> Option<Self> {
        (module.target().backend().got_distance)(module.target().format())
    }

    /// The value of a datum that is about to be printed.
    pub(super) fn to(self, out: &mut Output<'_>, symbol: Expr) -> Result<Expr> {
        match self {
            Self::Relative(modifier, addend) => Ok(symbol.with(modifier).plus(addend)),
            Self::Entry(modifier) => {
                out.here().and_then(|here| out.context.exprs.difference(symbol.with(modifier), here))
            }
        }
    }
}

struct StandIn {
    /// The global whose address it holds.
    target: Global,
    /// Whether something refers to it that a GOT entry cannot serve.
    needed: bool,
}

/// The stand-ins that some variable points to, in the module's order.
#[derive(Default)]
pub(super) struct StandIns {
    found: IndexMap<Global, StandIn, DefaultHashBuilder>,
}

impl StandIns {
    pub(super) fn find(module: &MachineModule) -> Self {
        if GotDistance::of(module).is_none() {
            return Self::default();
        }
        let mut found = IndexMap::<_, _, DefaultHashBuilder>::default();
        for holder in module.globals() {
            let Some(Definition::Variable(variable)) = module.definition(holder) else { continue };
            for (offset, pointer) in placed_pointers(&variable.data) {
                if let Pointee::Global(global) = pointer.target
                    && let Some(target) = held_address(module, global)
                {
                    let stand_in = found.entry(global).or_insert(StandIn { target, needed: false });
                    stand_in.needed |= !can_go_to_got(module, holder, offset, pointer);
                }
            }
        }
        found.sort_unstable_keys();
        if found.values().any(|stand_in| !stand_in.needed) {
            for global in module.globals() {
                other_uses(module, global, |used| {
                    found.entry(used).and_modify(|stand_in| stand_in.needed = true);
                });
            }
        }
        Self { found }
    }

    pub(super) fn contains(&self, global: Global) -> bool {
        self.found.contains_key(&global)
    }

    /// Those that must be printed after all. They follow the other variables.
    pub(super) fn needed(&self) -> Vec<Global> {
        self.found.iter().filter(|(_, stand_in)| stand_in.needed).map(|(&global, _)| global).collect()
    }

    /// For a pointer that lies `offset` bytes into `holder` and can go to a GOT entry: whose entry, and what to add.
    pub(super) fn redirect(
        &self,
        scope: &Scope<'_>,
        holder: Global,
        offset: u64,
        pointer: &Pointer,
    ) -> Result<Option<Expr>> {
        let Pointee::Global(global) = pointer.target else { return Ok(None) };
        let Some(stand_in) = self.found.get(&global).filter(|_| can_go_to_got(scope.module, holder, offset, pointer))
        else {
            return Ok(None);
        };
        Ok(Some(Expr::from(scope.symbol(stand_in.target)?).plus(pointer.offset.wrapping_add_unsigned(offset))))
    }
}

/// A relocation that names only the entry has no addend, so there the distance must count from the pointer itself.
fn can_go_to_got(module: &MachineModule, holder: Global, offset: u64, pointer: &Pointer) -> bool {
    let needs_addend = pointer.offset.wrapping_add_unsigned(offset) != 0;
    pointer.size == 4
        && pointer.base == Some(holder.into())
        && !(needs_addend && matches!(GotDistance::of(module), Some(GotDistance::Entry(_))))
}

fn placed_pointers(data: &Data) -> impl Iterator<Item = (u64, &Pointer)> {
    let mut end = 0u64;
    data.pieces().iter().filter_map(move |piece| {
        let start = end;
        end = end.wrapping_add(match piece {
            Piece::Bytes(bytes) => bytes.len() as u64,
            Piece::Zeros(count) => *count,
            Piece::Pointer(pointer) => pointer.size.into(),
        });
        if let Piece::Pointer(pointer) = piece { Some((start, pointer)) } else { None }
    })
}

/// The global whose address is all that `global` holds, if no one could tell `global` from a copy of it.
fn held_address(module: &MachineModule, global: Global) -> Option<Global> {
    let (Definition::Variable(variable), attributes) = (module.definition(global)?, module.attributes(global).ok()?)
    else {
        return None;
    };
    let droppable =
        attributes.linkage.is_local() || matches!(attributes.linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr);
    match variable.data.pieces() {
        &[Piece::Pointer(Pointer { target: Pointee::Global(target), offset: 0, base: None, size })]
            if variable.constant
                && attributes.unnamed_addr
                && droppable
                && size == module.target().backend().architecture.pointer_size =>
        {
            Some(target)
        }
        _ => None,
    }
}

/// Reports the globals that `global` keeps alive, other than as the targets of a variable's pointers.
fn other_uses(module: &MachineModule, global: Global, mut report: impl FnMut(Global)) {
    if let Ok(attributes) = module.attributes(global) {
        attributes.retained.then_some(global).into_iter().chain(attributes.associated).for_each(&mut report);
    }
    let mut pointee = |pointee| {
        if let Pointee::Global(used) = pointee {
            report(used);
        }
    };
    match module.definition(global) {
        Some(Definition::Variable(variable)) => variable.data.pointers().filter_map(|to| to.base).for_each(pointee),
        Some(Definition::Alias(alias)) => alias.target.map(Pointee::Global).into_iter().for_each(pointee),
        Some(Definition::Function(function)) => {
            let attributes = function.attributes();
            let constants = function.constants().map(|(_, constant)| &constant.data);
            for data in constants.chain(&attributes.prefix_data).chain(&attributes.prologue_data) {
                data.pointers().flat_map(|to| to.base.into_iter().chain([to.target])).for_each(&mut pointee);
            }
            for operand in function.instrs().flat_map(|instr| instr.operands()) {
                if let Operand::Address(address) = operand
                    && let Referent::Global(used) = address.referent()
                {
                    pointee(used.into());
                }
            }
        }
        Some(Definition::IFunc(_)) | None => {}
    }
}
