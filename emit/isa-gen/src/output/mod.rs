//! Writes a model as the `Isa` value that `emit/src/isa/tables.rs` describes.

mod common;
pub(crate) mod constants;
mod packer;
pub(crate) mod pool;

use std::collections::{BTreeSet, HashMap};

use self::common::feature_bits;
pub(crate) use self::common::{feature_fields, isa, register_fields, word_registers};
use self::packer::Packer;
use self::pool::{ABSENT, Dictionary, Pool, Text, array, dictionary};
use crate::Hash;
use crate::decision::{Node, Tree};
use crate::features::{Needs, WITHOUT};
use crate::instruction::{Instruction, Role, Slot};
use crate::model::Model;
use crate::names::Name;
use crate::template::Template;
use crate::types::{Style, Type, Values};

/// One way to read a mnemonic.
#[derive(Clone)]
struct Candidate {
    opcode: usize,
    template: usize,
    pieces: Vec<String>,
    size: usize,
    printed: bool,
    preferred: bool,
}

#[derive(Default)]
struct Writer<'a> {
    types: &'a [Type],
    marks: &'a [String],
    text: Text,
    numbers: Pool,
    slots: Pool,
    slot_numbers: HashMap<Slot, usize>,
    runs: Pool,
    operands: Pool,
    clashes: Pool,
    needs: Pool,
    codecs: Pool,
    names: Pool,
    name_sets: Pool,
    words: Dictionary,
    mnemonics: Dictionary,
    pieces: Pool,
    templates: Pool,
    spellings: Pool,
    nodes: Pool,
    candidates: Vec<Vec<Candidate>>,
}

pub(crate) fn write(model: &Model, tree: &Tree, hash: Hash) -> String {
    let mut writer = Writer { types: &model.types.all, marks: &model.encoding.marks, ..Writer::default() };
    // The runtime knows the empty set by its index.
    writer.needs(&Needs::new());

    let types = array(model.types.all.iter().map(|ty| writer.ty(ty)));
    let mut packer = Packer::new(model);
    let rows = model.instructions.iter().enumerate();
    let opcodes = array(rows.map(|(number, row)| {
        let shape = packer.shape(&row.operands, |slot| writer.slot(slot));
        writer.opcode(model, number, row, shape)
    }));
    let unnamed = model.spaces.is_empty().then_some(0);
    let spaces = array(model.spaces.iter().map(|(_, needs)| writer.needs(needs)).chain(unnamed));
    let suffixes = model.instructions.iter().flat_map(|row| &row.templates).map(|template| &template.suffixes);
    let longest_suffix =
        suffixes.map(|slots| slots.iter().map(|slot| model.types.all[slot.ty].longest_name()).sum()).max();
    let roots = array(tree.0.iter().map(|((space, size), root)| format!("({space}, {size}, {})", writer.node(root))));
    let register_needs: Vec<_> = model.registers.all.iter().map(|register| writer.needs(&register.needs)).collect();
    model.endings.iter().for_each(|(ending, other)| writer.respell(ending, other));
    let (candidates, readings) = writer.candidates();

    let text = &mut writer.text;
    let mut names = |names: Vec<&String>| dictionary(names, text, hash);
    let mut fields = vec![
        ("big_endian", model.encoding.big_endian.to_string()),
        ("marker", format!("{:?}", model.encoding.marker.map(|marker| marker as u8))),
        ("sigil", format!("{:?}", model.encoding.sigil.map(|sigil| sigil as u8))),
        ("fixups_at_fields", model.encoding.fixups_at_fields.to_string()),
        ("modes", model.encoding.modes.as_ref().map_or("None".into(), |modes| format!("Some(&{modes})"))),
        ("marks", array(model.encoding.marks.iter().zip(&model.encoding.sizes).map(|mark| format!("{mark:?}")))),
        ("marks_addresses", model.encoding.marks_addresses.to_string()),
        ("spaces", spaces),
        ("longest_suffix", longest_suffix.unwrap_or(0usize).to_string()),
        ("opcode_names", names(model.instructions.iter().map(|instruction| &instruction.name).collect())),
        ("mnemonics", names(writer.mnemonics.names.iter().collect())),
        ("words", names(writer.words.names.iter().collect())),
        ("word_registers", array(word_registers(model, &writer.words.names))),
        ("unsupported_words", names(model.unsupported.words.iter().collect())),
        ("unsupported", text.span(&model.unsupported.what)),
        ("opcodes", "<Tables as crate::isa::Packer>::ROWS".into()),
        ("pack", "<Tables as crate::isa::Packer>::pack".into()),
        ("engine", "None".into()),
        ("types", types),
        ("roots", roots),
        ("candidates", candidates),
        ("readings", readings),
        ("numbers", array(&writer.numbers.items)),
        ("slots", array(&writer.slots.items)),
        ("runs", array(&writer.runs.items)),
        ("operands", array(&writer.operands.items)),
        ("clashes", array(&writer.clashes.items)),
        ("needs", array(&writer.needs.items)),
        ("codecs", array(&writer.codecs.items)),
        ("names", array(&writer.names.items)),
        ("name_sets", array(&writer.name_sets.items)),
        ("pieces", array(&writer.pieces.items)),
        ("templates", array(&writer.templates.items)),
        ("spellings", array(&writer.spellings.items)),
        ("nodes", array(&writer.nodes.items)),
    ];
    fields.extend(feature_fields(&model.features, text, hash));
    fields.extend(register_fields(model, text, hash, &register_needs));
    fields.push(("text", format!("{:?}", text.all)));
    packer.finish(&opcodes) + &isa(fields, "") + &constants::write(model)
}

impl Writer<'_> {
    fn needs(&mut self, needs: &Needs) -> usize {
        let without = feature_bits(&needs.range(WITHOUT..).map(|feature| feature - WITHOUT).collect());
        self.needs.index(format!("Needs {{ with: {}, without: {without} }}", feature_bits(needs)))
    }

    fn ty(&mut self, ty: &Type) -> String {
        let (min, max) = ty.values.bounds();
        let fields = self.numbers.span(ty.values.fields().map(|field| field.unwrap_or(ABSENT)));
        let values = self.numbers.span(match &ty.values {
            Values::Range(..) => Vec::new(),
            Values::Table(values) => values.iter().map(|value| value.unwrap_or(ABSENT as i64)).collect(),
        });
        let style = match &ty.style {
            Style::Decimal(scale) => format!("Decimal({scale})"),
            Style::Hex => "Hex".into(),
            Style::Names(names) if ty.is_suffix => format!("Names({})", self.suffix_set(names)),
            Style::Names(names) => format!("Names({})", self.name_set(names)),
            Style::Codec(expression) => format!("Codec({})", self.codecs.index(format!("&codecs::{expression}"))),
            Style::Symbol | Style::Unwritten => "Symbol".into(),
        };
        let fixup = ty.fixup.as_ref().map_or("None".into(), |fixup| format!("Some(Field::{fixup} as u8)"));
        let (allowed, allowed_in_text) = (self.text.span(&ty.allowed(1)), self.text.span(&ty.allowed_in_text()));
        let Type { width, is_register, is_list, is_loose, stays_decimal, marks, relative, in_bytes, .. } = ty;
        format!(
            "Type {{ min: {min}, max: {max}, fields: {fields}, values: {values}, width: {width}, \
             is_register: {is_register}, is_list: {is_list}, is_loose: {is_loose}, stays_decimal: {stays_decimal}, \
             marks: Marks::{marks}, \
             relative: {relative}, in_bytes: {in_bytes}, fixup: {fixup}, style: Style::{style}, \
             allowed: {allowed}, allowed_in_text: {allowed_in_text} }}"
        )
    }

    /// Suffixes are no words of their own, so each spelling has a row.
    fn suffix_set(&mut self, names: &[Name]) -> usize {
        let mut names: Vec<&Name> = names.iter().collect();
        names.sort_by_key(|name| name.field);
        let spellings = names.iter().flat_map(|name| name.spellings.iter().map(move |spelling| (name, spelling)));
        let rows: Vec<String> = spellings.map(|(name, spelling)| self.name(name, spelling)).collect();
        let rows = self.names.span(rows);
        self.name_sets.index(format!("NameSet {{ names: {rows}, dense: false, first_word: 0, by_word: Span(0) }}"))
    }

    fn name(&mut self, name: &Name, spelling: &str) -> String {
        let (text, needs) = (self.text.span(spelling), self.needs(&name.needs));
        format!("Name {{ text: {text}, field: {}, needs: {needs} }}", name.field)
    }

    fn name_set(&mut self, names: &[Name]) -> usize {
        let mut names: Vec<&Name> = names.iter().collect();
        names.sort_by_key(|name| name.field);
        let mut by_word = HashMap::new();
        let mut rows = Vec::new();
        for (index, name) in names.iter().enumerate() {
            for spelling in &name.spellings {
                by_word.entry(self.words.number(&spelling.to_lowercase())).or_insert(index);
            }
            rows.push(self.name(name, &name.spellings[0]));
        }
        let (first, last) = (*by_word.keys().min().unwrap_or(&0), *by_word.keys().max().unwrap_or(&0));
        let by_word = self.numbers.span((first..=last).map(|word| by_word.get(&word).unwrap_or(&ABSENT)));
        let dense = names.iter().zip(0..).all(|(name, index)| name.field == index);
        let rows = self.names.span(rows);
        self.name_sets
            .index(format!("NameSet {{ names: {rows}, dense: {dense}, first_word: {first}, by_word: {by_word} }}"))
    }

    fn slot(&mut self, slot: &Slot) -> usize {
        if let Some(&number) = self.slot_numbers.get(slot) {
            return number;
        }
        let run = |(mask, rotation)| format!("Run {{ mask: {mask:#x}, rotation: {rotation} }}");
        let mut runs = slot.positions.runs().into_iter().map(run);
        let [first, second] = [runs.next(), runs.next()].map(|given| given.unwrap_or_else(|| run((0, 0))));
        let (more, name, mask) = (self.runs.span(runs), self.text.span(&slot.name), slot.mask(&self.types[slot.ty]));
        let ty = slot.ty;
        let row =
            format!("Slot {{ name: {name}, ty: {ty}, mask: {mask:#x}, runs: [{first}, {second}], more_runs: {more} }}");
        let number = self.slots.index(row);
        self.slot_numbers.insert(slot.clone(), number);
        number
    }

    fn opcode(&mut self, model: &Model, number: usize, instruction: &Instruction, shape: [usize; 2]) -> String {
        let operands: Vec<String> = (instruction.operands.iter())
            .map(|operand| {
                let given = || model.given(instruction).position(|first| first.name == operand.name).unwrap_or(0);
                // The supplied ones count down from the top, as `typed::supplied` does.
                let source = model.supplied_index(operand).map_or_else(given, |index| usize::from(u8::MAX) - index);
                format!("OperandRow {{ slot: {}, untied: {source} }}", self.slot(operand))
            })
            .collect();
        let spellings: Vec<String> =
            instruction.templates.iter().filter_map(|template| self.template(number, instruction, template)).collect();
        let clashes = (instruction.clashes.iter())
            .map(|clash| format!("Clash {{ operands: {:?}, undefined: {} }}", clash.operands, clash.undefined));
        format!(
            "OpcodeRow {{ bits: {:#x}, mask: {:#x}, shape: {shape:?}, operands: {}, spellings: {}, clashes: {}, \
             needs: {}, size: {}, defs: {}, space: {} }}",
            instruction.layout.value,
            instruction.layout.mask,
            self.operands.span(operands),
            self.spellings.span(spellings),
            self.clashes.span(clashes),
            self.needs(&instruction.needs),
            instruction.layout.size,
            instruction.defs,
            instruction.space,
        )
    }

    /// Offers `template` to the parser, and gives the printer's row for it if it has one.
    fn template(&mut self, opcode: usize, instruction: &Instruction, template: &Template) -> Option<String> {
        let pieces: Vec<String> = (template.pieces.iter())
            .map(|piece| {
                let slot = piece.slot.as_ref().map_or(ABSENT, |slot| self.slot(slot));
                format!("Piece {{ literal: {}, slot: {slot} }}", self.text.span(&piece.literal))
            })
            .collect();
        let copy = template.copy.as_ref().map(|slots| slots.each_ref().map(|slot| self.slot(slot)));
        let (Template { mask, value, printed, preferred, .. }, needs) = (template, self.needs(&template.needs));
        let suffixes: Vec<usize> = template.suffixes.iter().map(|slot| self.slot(slot)).collect();
        let (span, suffixes) = (self.pieces.span(&pieces), self.numbers.span(suffixes));
        let row = format!(
            "Template {{ mask: {mask:#x}, value: {value:#x}, pieces: {span}, suffixes: {suffixes}, \
             copy: {copy:?}, needs: {needs} }}"
        );
        let unmarked = self.marks.iter().find_map(|mark| template.mnemonic.strip_suffix(mark));
        let unmarked = unmarked.unwrap_or(&template.mnemonic);
        let (mnemonic, template) = (self.mnemonics.number(&template.mnemonic), self.templates.index(row));
        let read = self.mnemonics.number(unmarked);
        self.candidates.resize_with(self.mnemonics.names.len(), Vec::new);
        if instruction.role != Role::Twin {
            let size = instruction.layout.size;
            self.candidates[read].push(Candidate {
                opcode,
                template,
                pieces,
                size,
                printed: *printed,
                preferred: *preferred,
            });
        }
        printed.then(|| format!("Spelling {{ mnemonic: {mnemonic}, template: {template} }}"))
    }

    /// Accepts `other` wherever a mnemonic has `ending` from its first point on.
    fn respell(&mut self, ending: &str, other: &str) {
        for known in 0..self.mnemonics.names.len() {
            let stem = self.mnemonics.names[known].strip_suffix(ending).filter(|stem| !stem.contains('.'));
            let Some(respelt) = stem.map(|stem| format!("{stem}{other}")) else { continue };
            let accepted = self.candidates[known].clone().into_iter().map(|own| Candidate { printed: false, ..own });
            let number = self.mnemonics.number(&respelt);
            self.candidates.resize_with(self.mnemonics.names.len(), Vec::new);
            self.candidates[number].extend(accepted);
        }
    }

    /// All candidates, and the span of each mnemonic. Those that start alike stand together, so that the parser reads
    /// their common pieces once; but short instructions come before long ones, and then what is printed before what
    /// is only accepted.
    fn candidates(&self) -> (String, String) {
        let (mut rows, mut spans) = (Pool::default(), Vec::new());
        for candidates in &self.candidates {
            let shared =
                |a: &Candidate, b: &Candidate| a.pieces.iter().zip(&b.pieces).take_while(|(a, b)| a == b).count();
            let mut ordered: Vec<&Candidate> = Vec::new();
            let rank = |candidate: &Candidate| (candidate.size, !candidate.preferred, !candidate.printed);
            for own in candidates.iter().map(rank).collect::<BTreeSet<_>>() {
                let tier = ordered.len();
                for candidate in candidates.iter().filter(|candidate| rank(candidate) == own) {
                    let nearest = (tier..ordered.len()).max_by_key(|&index| shared(ordered[index], candidate));
                    ordered.insert(nearest.map_or(tier, |index| index + 1), candidate);
                }
            }
            let pairs = ordered.windows(2).map(|pair| shared(pair[0], pair[1]));
            let shared: Vec<usize> = [0].into_iter().chain(pairs).collect();
            spans.push(rows.span(ordered.iter().enumerate().map(
                |(index, Candidate { opcode, template, printed, preferred, .. })| {
                    let (shared, later) = (shared[index], &shared[index + 1..]);
                    let skip = 1 + later.iter().take_while(|&&later| later > shared).count();
                    format!(
                        "Candidate {{ opcode: {opcode}, template: {template}, shared: {shared}, skip: {skip}, \
                     printed: {printed}, preferred: {preferred} }}"
                    )
                },
            )));
        }
        (array(rows.items), array(spans))
    }

    fn node(&mut self, node: &Node) -> usize {
        let (shift, width, next) = match node {
            Node::Leaf(opcodes) => (0, 0, opcodes.clone()),
            Node::Switch { shift, children } => {
                (*shift, children.len().ilog2(), children.iter().map(|child| self.node(child)).collect())
            }
        };
        let next = self.numbers.span(next);
        self.nodes.index(format!("Node {{ shift: {shift}, width: {width}, next: {next} }}"))
    }
}
