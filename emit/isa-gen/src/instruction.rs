//! Builds one instruction from the attributes that are in scope at its row.

use std::cmp::Reverse;

use crate::bits::{Layout, Positions};
use crate::features::Needs;
use crate::model::Model;
use crate::scope::{Binding, Scope};
use crate::source::{Error, Place, Unplaced};
use crate::template::{self, Template};
use crate::types::{self, Type};

/// Some bits of an instruction, read as a type.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    pub name: String,
    pub positions: Positions,
    pub ty: usize,
    /// Whether it repeats an earlier operand.
    pub tied: bool,
}

impl Slot {
    /// Its bits. A symbol that has none is given one that no short instruction has, to be marked as symbolic by.
    pub(crate) fn mask(&self, ty: &Type) -> u64 {
        if self.positions.0.is_empty() && ty.fixup.is_some() { 1 << 63 } else { self.positions.mask() }
    }
}

/// Which directions lead to an instruction. Every one is encoded and printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Its bits and its text.
    Canonical,
    /// Only its text, because another has the same bits.
    Synonym,
    /// Neither, because another has the same bits and text.
    Twin,
}

impl Role {
    fn parse(text: &str) -> Unplaced<Self> {
        match text {
            "" => Ok(Self::Canonical),
            "synonym" => Ok(Self::Synonym),
            "twin" => Ok(Self::Twin),
            _ => Err(format!("the role `{text}` is neither `synonym` nor `twin`")),
        }
    }
}

/// Two operands that may not be the same register.
pub(crate) struct Clash {
    pub operands: [usize; 2],
    /// Whether such bits are no instruction at all, rather than an unpredictable one.
    pub undefined: bool,
}

pub(crate) struct Instruction {
    pub name: String,
    pub place: Place,
    pub role: Role,
    pub space: usize,
    pub layout: Layout,
    pub needs: Needs,
    pub operands: Vec<Slot>,
    pub defs: usize,
    /// In the order in which the printer tries them.
    pub templates: Vec<Template>,
    /// The `asm` line, for documentation.
    pub syntax: String,
    /// The instructions that may have the same bits, and that the decoder tries later.
    pub overlaps: Vec<String>,
    pub clashes: Vec<Clash>,
}

pub(crate) fn build(model: &mut Model, scope: &Scope, place: &Place) -> Result<Instruction, Error> {
    let attribute = |key: &str| scope.get(key).ok_or_else(|| place.error(format!("the row has no `{key}` line")));
    let name = scope.expand(scope.get(".opcode").map_or("$OP", |binding| &binding.value));
    let name = name.map_err(|fault| place.error(fault))?;
    let blame = |binding: &Binding, fault: String| binding.place.error(format!("{fault}, for {name} at {place}"));
    let at_row = |fault: String| place.error(format!("{fault}, for {name}"));

    let bits = attribute(".bits")?;
    let mut layout = Layout::parse(&bits.value, scope, &model.encoding.sizes).map_err(|fault| blame(bits, fault))?;
    let list = attribute(".operands")?;
    let (operands, defs) = operands(model, scope, &mut layout, &list.value).map_err(|fault| blame(list, fault))?;
    let asm = attribute(".asm")?;
    let role = scope.expand(scope.get("role").map_or("", |binding| &binding.value));
    let space = scope.expand(scope.get("in").map_or("", |binding| &binding.value));
    let mut instruction = Instruction {
        space: space.and_then(|space| model.space(&space)).map_err(at_row)?,
        name: name.clone(),
        place: place.clone(),
        role: role.and_then(|role| Role::parse(&role)).map_err(at_row)?,
        layout,
        needs: scope.gather("needs").and_then(|names| model.features.needs(names)).map_err(at_row)?,
        clashes: clashes(scope, &operands).map_err(at_row)?,
        operands,
        defs,
        templates: Vec::new(),
        syntax: template::outline(&scope.expand(&asm.value).map_err(|fault| blame(asm, fault))?),
        overlaps: scope.gather(".overlaps").map_err(at_row)?,
    };

    let mut aliases: Vec<&Binding> = scope.all(".alias").iter().collect();
    aliases.sort_by_key(|alias| Reverse(alias.depth));
    let printed = aliases.into_iter().chain([asm]).map(|binding| (binding, true));
    let unprinted = scope.all(".prefer").iter().chain(scope.all(".accept")).map(|binding| (binding, false));
    for (binding, printed) in printed.chain(unprinted) {
        let templates = template::parse(model, scope, &instruction, &binding.value, printed);
        let preferred = scope.all(".prefer").iter().any(|own| std::ptr::eq(own, binding));
        let templates = templates.map_err(|fault| blame(binding, fault))?.into_iter();
        instruction.templates.extend(templates.map(|template| Template { preferred, ..template }));
    }
    Ok(instruction)
}

/// Reads `results <- inputs`, and gives the operands with the number of results.
fn operands(model: &mut Model, scope: &Scope, layout: &mut Layout, text: &str) -> Unplaced<(Vec<Slot>, usize)> {
    let (mut operands, mut defs) = (Vec::<Slot>::new(), 0);
    for word in scope.expand(text)?.split_whitespace() {
        if word == "<-" {
            defs = operands.len();
            continue;
        }
        let (name, ty) = word.rsplit_once(':').map_or((word, None), |(name, ty)| (name, Some(ty)));
        let (name, view) = name.split_once('@').map_or((name, None), |(name, bits)| (name, Some(bits)));
        let is_used =
            |implied: &str| implied == name || view.is_some_and(|bits| bits.split('+').any(|part| part == implied));
        for (implied, positions) in model.implied.iter().filter(|(implied, _)| is_used(implied)) {
            layout.fields.entry(implied.clone()).or_insert_with(|| positions.clone());
        }
        let slot = match (operands.iter().find(|earlier| earlier.name == name), ty) {
            (Some(earlier), None) if !model.types.all[earlier.ty].is_register => {
                return Err(format!("the tied operand `{name}` is no register"));
            }
            (Some(earlier), None) => Slot { tied: true, ..earlier.clone() },
            (Some(_), Some(_)) => return Err(format!("the tied operand `{name}` takes its type from the first")),
            (None, None) => return Err(format!("the operand `{name}` has no type")),
            (None, Some(ty)) => {
                let own = || Ok(layout.fields.get(name).cloned().unwrap_or_default());
                let positions = view.map_or_else(own, |bits| layout.select(bits))?;
                let ty = types::resolve(model, scope, ty, positions.0.len());
                if positions.0.is_empty() && !ty.as_ref().is_ok_and(|&ty| model.types.all[ty].needs_no_bits()) {
                    return Err(format!("the operand `{name}` is not used in `bits`"));
                }
                Slot { name: name.into(), positions, ty: ty?, tied: false }
            }
        };
        operands.push(slot);
    }
    let covered = operands.iter().fold(0, |mask, operand| mask | operand.positions.mask());
    if let Some((field, _)) = layout.fields.iter().find(|(_, positions)| positions.mask() & !covered != 0) {
        return Err(format!("no operand covers the field `{field}`"));
    }
    if let Some(list) = operands.iter().rev().skip(1).find(|operand| model.types.all[operand.ty].is_list) {
        return Err(format!("the list `{}` is not the last operand", list.name));
    }
    Ok((operands, defs))
}

fn clashes(scope: &Scope, operands: &[Slot]) -> Unplaced<Vec<Clash>> {
    let index = |name: &str| {
        operands.iter().position(|operand| operand.name == name).ok_or_else(|| format!("no operand is named `{name}`"))
    };
    let mut clashes = Vec::new();
    for (key, undefined) in [(".unpredictable", false), (".undefined", true)] {
        for pair in scope.gather(key)? {
            let (first, second) = pair.split_once('=').ok_or_else(|| format!("`{pair}` is not of the form `a=b`"))?;
            clashes.push(Clash { operands: [index(first)?, index(second)?], undefined });
        }
    }
    Ok(clashes)
}
