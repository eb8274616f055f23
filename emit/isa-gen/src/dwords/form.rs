//! A form: all that rows share but for their number and their names.

use super::Types;
use super::layout::{self, Dwords, Layout, View};
use super::text::Template;
use crate::scope::{self, Scope};
use crate::source::{Unplaced, first_word, number};

/// The endings of mnemonics, in the order of the runtime's list.
const SUFFIXES: [&str; 6] = ["", "_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa"];

/// The expanded lines of a form, one after the other. The bindings of a line that adds up are parted by tabs.
pub(super) struct Lines(String);

impl Lines {
    const REPLACED: [&str; 4] = [".operands", ".suffix", ".literals", ".bus"];
    const ADDED: [&str; 5] = [".fixed", ".ignored", ".accept", ".check", ".require"];

    pub(super) fn gather(scope: &Scope, text: &str) -> Unplaced<Self> {
        let mut all = String::with_capacity(512);
        layout::resolve(&scope.get(".bits").ok_or("the row has no `bits`")?.value, scope, &mut all, 0)?;
        all.push('\n');
        all.push_str(text);
        for name in Self::REPLACED {
            all.push('\n');
            scope.get(name).map_or(Ok(()), |binding| scope.expand_into(&binding.value, &mut all, 0))?;
        }
        for name in Self::ADDED {
            all.push('\n');
            all.push_str(&scope.joined(name, '\t')?);
        }
        Ok(Self(all))
    }

    pub(super) fn key(&self) -> &str {
        &self.0
    }
}

/// A view with a name and a type.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    pub name: String,
    pub view: View,
    pub codec: String,
    /// The index of the operand that it repeats.
    pub tied_to: Option<usize>,
}

pub(super) struct Rule {
    pub expression: String,
    pub views: Vec<View>,
    pub binds_decoder: bool,
}

#[derive(Default)]
pub(super) struct Form {
    pub dwords: usize,
    pub bits: Dwords,
    /// The bits that identify it.
    pub mask: Dwords,
    pub op: View,
    pub operands: Vec<Slot>,
    pub defs: usize,
    /// How many operands may not be left out.
    pub required: usize,
    /// Whether an operand has a bit in common with another, or one that is fixed.
    pub shares_bits: bool,
    pub templates: Vec<Template>,
    pub rules: Vec<Rule>,
    pub suffix: usize,
    pub prints_suffix: bool,
    pub takes_literal: bool,
    pub bus: u8,
    /// The variant of the runtime's `Implicit`.
    pub implicit: &'static str,
}

impl Form {
    pub(super) fn parse(lines: &Lines, types: &Types) -> Unplaced<Self> {
        let lines: Vec<&str> = lines.0.split('\n').map(str::trim).collect();
        let [bits, text, operands, suffix, literals, bus, fixed, ignored, accepted, checks, requirements] = lines[..]
        else {
            return Err("a line has a line break in it".into());
        };
        let layout = Layout::parse(bits)?;
        let op = if layout.has_field("op") { layout.view("op")? } else { View::default() };
        if op.runs.iter().any(|run| run.dword > 1) {
            return Err("`op` must lie in the first two dwords".into());
        }
        let mut form = Self { dwords: layout.dwords, op, takes_literal: literals != "0", ..Self::default() };
        form.read_operands(operands, &layout, types)?;
        for text in [text].into_iter().chain(parts(accepted)) {
            form.templates.push(Template::parse(text, &form.operands, &layout, types)?);
        }
        for (text, binds_decoder) in [(requirements, true), (checks, false)] {
            for rule in parts(text) {
                let (expression, views) = rule.rsplit_once(": ").ok_or("expected `RULE: VIEWS`")?;
                let views = views.split_whitespace().map(|view| layout.view(view)).collect::<Unplaced<_>>()?;
                form.rules.push(Rule { expression: expression.into(), views, binds_decoder });
            }
        }
        form.identify(&layout, fixed, ignored)?;
        form.read_bus(bus)?;
        let bare = suffix.trim_matches(['(', ')']);
        form.suffix = SUFFIXES.iter().position(|&known| known == bare).ok_or(format!("unknown suffix `{bare}`"))?;
        form.prints_suffix = bare == suffix;
        Ok(form)
    }

    fn read_operands(&mut self, text: &str, layout: &Layout, types: &Types) -> Unplaced<()> {
        let (mut taken, mut required) = (Dwords::default(), None);
        for word in text.split_whitespace() {
            if word == "<-" {
                self.defs = self.operands.len();
                continue;
            }
            if word.contains('?') {
                required.get_or_insert(self.operands.len());
            }
            let slot = self.operand(&word.replace('?', ""), layout, types)?;
            self.shares_bits |= slot.view.mark(&mut taken);
            self.operands.push(slot);
        }
        if self.operands.len() > 32 {
            return Err("an instruction has at most 32 operands".into());
        }
        self.required = required.unwrap_or(self.operands.len());
        Ok(())
    }

    fn operand(&self, word: &str, layout: &Layout, types: &Types) -> Unplaced<Slot> {
        if let Some((name, earlier)) = word.split_once('=') {
            let index = self.operands.iter().position(|slot| slot.name == earlier);
            let index = index.ok_or_else(|| format!("`{word}` repeats no earlier operand"))?;
            let codec = self.operands[index].codec.clone();
            return Ok(Slot { name: name.into(), view: View::default(), codec, tied_to: Some(index) });
        }
        let (place, ty) = word.rsplit_once(':').ok_or_else(|| format!("the operand `{word}` has no type"))?;
        let (name, view) = place.split_once('@').unwrap_or((place, if layout.has_field(place) { place } else { "" }));
        Ok(Slot { name: name.into(), view: layout.view(view)?, codec: types.get(ty)?.into(), tied_to: None })
    }

    /// Finds the constant bits.
    fn identify(&mut self, layout: &Layout, fixed: &str, ignored: &str) -> Unplaced<()> {
        let (mut used, mut settled, mut unread) = (Dwords::default(), Dwords::default(), layout.ignored);
        for slot in self.operands.iter().chain(self.templates.iter().take(1).flat_map(Template::slots)) {
            slot.view.mark(&mut used);
        }
        self.bits = layout.constants;
        for word in fixed.split_whitespace() {
            let (view, value) = word.split_once('=').ok_or_else(|| format!("`{word}` in `fixed` has no value"))?;
            let view = layout.view(view)?;
            view.place(scope::integer(value)?, &mut self.bits)?;
            view.mark(&mut settled);
        }
        self.shares_bits |= self.operands.iter().any(|slot| slot.view.mark(&mut settled.clone()));
        for view in ignored.split_whitespace() {
            layout.view(view)?.mark(&mut unread);
        }
        for dword in 0..self.dwords {
            self.mask[dword] = used[dword] & settled[dword] | !used[dword] & !unread[dword];
        }
        Ok(())
    }

    fn read_bus(&mut self, text: &str) -> Unplaced<()> {
        let (limit, implicit) = first_word(text);
        self.bus = if limit.is_empty() { u8::MAX } else { number(limit)? };
        self.implicit = match implicit {
            "" => "Nothing",
            "vcc" => "Vcc",
            "m0" => "M0",
            other => return Err(format!("`bus` knows `vcc` and `m0`, not `{other}`")),
        };
        Ok(())
    }

    /// The first two dwords of the row with this number.
    pub(super) fn with_number(&self, number: u64) -> Unplaced<u64> {
        let mut bits = self.bits;
        self.op.place(number, &mut bits)?;
        Ok(u64::from(bits[1]) << 32 | u64::from(bits[0]))
    }

    /// The bits of the first two dwords by which the decoder finds its rows: the number, and the start of the prefix.
    pub(super) fn key_mask(&self) -> u64 {
        let mut mask = [self.mask[0] & 0xfc00_0000, 0, 0, 0, 0];
        self.op.mark(&mut mask);
        u64::from(mask[1] & self.mask[1]) << 32 | u64::from(mask[0] & self.mask[0])
    }
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split('\t').map(str::trim).filter(|part| !part.is_empty())
}
