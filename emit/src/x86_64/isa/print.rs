//! From operands to text, in AT&T's syntax.

use alloc::string::String;
use core::fmt::Write;

use super::generated::SPELLINGS;
use super::tables::{Entry, Form, Number, Piece, Row, Template, Type};
use super::{ISA, Prefixes, class, reg};
use crate::isa::Notation;
use crate::{Expr, Inst, Operand, Reg};

pub(super) struct Printer<'a> {
    pub text: &'a mut String,
    pub notation: Notation,
    pub write_expr: &'a mut dyn FnMut(&mut String, Expr),
}

impl Printer<'_> {
    /// Writes a valid instruction.
    pub(super) fn instruction(&mut self, inst: Inst) {
        let operands = inst.operands;
        let suits = |&[_, template, value]: &[u16; 3]| {
            let template = Template::at(template);
            let is_named = |at: u8| operands.get(usize::from(at)) == Some(&Operand::Imm(value.into()));
            template.named.is_none_or(is_named) && template.conditions().iter().all(|own| own.holds(operands))
        };
        let spellings = || SPELLINGS.get(inst.opcode.0.into());
        let Some([mnemonic, template, _]) = spellings().find(suits).or_else(|| spellings().last()) else { return };
        self.prefixes(inst);
        self.text.push_str(ISA.str(ISA.mnemonics.names[usize::from(mnemonic)]));
        for (index, &piece) in Template::at(template).pieces().iter().enumerate() {
            self.text.push_str(if index == 0 { "\t" } else { ", " });
            self.piece(piece, operands);
        }
    }

    fn prefixes(&mut self, inst: Inst) {
        let (Some(row), Some(form)) = (Row::of(inst.opcode), Form::of(inst.opcode)) else { return };
        let given = inst.operands.get(usize::from(form.count)).and_then(|&last| Prefixes::from_operand(last));
        let fixed = Prefixes(u16::from(row.fixed_prefixes) & (Prefixes::LOCK | Prefixes::NOTRACK).0);
        let prefixes = fixed | given.unwrap_or_default();
        if prefixes != Prefixes::NONE {
            for (name, _) in Prefixes::NAMES.into_iter().filter(|&(_, prefix)| prefixes.has(prefix)) {
                self.text.extend([name, if name.starts_with('{') { "\t" } else { "\t\t" }]);
            }
        }
    }

    fn piece(&mut self, piece: Piece, operands: &[Operand]) {
        match piece {
            Piece::Operand { at, written, is_starred, .. } => {
                if is_starred {
                    self.text.push('*');
                }
                self.operand(written, operands.get(at.into()..).unwrap_or_default());
            }
            Piece::Register(register) => self.text.push_str(ISA.register_syntax(register).unwrap_or_default()),
            Piece::Number(number) => _ = write!(self.text, "${number}"),
            Piece::Text(text) => self.text.push_str(ISA.str(text)),
        }
    }

    fn operand(&mut self, ty: Type, operands: &[Operand]) {
        use Operand::{Imm, Reg as R};
        match (ty, operands) {
            (Type::Register(class::RST), &[R(register), ..]) if register == reg::ST0.reg() => {
                self.tagged("reg", |own| own.text.push_str("%st(0)"));
            }
            (Type::Register(class), &[R(own), ..]) if Entry::of(own).is(class) => self.register(own),
            (Type::Register(class), &[R(own), ..]) => {
                self.register(class.register(Entry::of(own).number()).unwrap_or(own))
            }
            (Type::Memory(_), &[R(base), Imm(scale), R(index), displacement, R(segment), ..]) => {
                self.tagged("mem", |own| {
                    own.segment(segment);
                    own.address(base, scale, index, displacement);
                });
            }
            (Type::Source, &[R(base), R(segment), ..]) => self.tagged("mem", |own| {
                own.segment(segment);
                own.address(base, 1, Reg::NONE, Imm(0));
            }),
            (Type::Destination, &[R(base), ..]) => self.tagged("mem", |own| {
                own.text.push_str("%es:");
                own.address(base, 1, Reg::NONE, Imm(0));
            }),
            (Type::Offset(_), &[address, R(segment), ..]) => self.tagged("mem", |own| {
                own.segment(segment);
                own.value(address);
            }),
            (Type::Immediate(number), &[value, ..]) => self.tagged("imm", |own| {
                own.text.push('$');
                own.value(if let Imm(value) = value { Imm(Number::at(number).shown(value)) } else { value });
            }),
            (_, &[value @ Imm(_), ..]) => self.tagged("imm", |own| own.value(value)),
            (_, &[value, ..]) => self.value(value),
            (_, []) => {}
        }
    }

    fn segment(&mut self, segment: Reg) {
        if segment != Reg::NONE {
            self.register(segment);
            self.text.push(':');
        }
    }

    fn address(&mut self, base: Reg, scale: i64, index: Reg, displacement: Operand) {
        let has_registers = base != Reg::NONE || index != Reg::NONE;
        if displacement != Operand::Imm(0) || !has_registers {
            self.value(displacement);
        }
        if !has_registers {
            return;
        }
        self.text.push('(');
        if base != Reg::NONE {
            self.register(base);
        }
        if index != Reg::NONE {
            self.text.push(',');
            self.register(index);
            if scale != 1 {
                self.text.push(',');
                self.tagged("imm", |own| _ = write!(own.text, "{scale}"));
            }
        }
        self.text.push(')');
    }

    fn register(&mut self, register: Reg) {
        self.tagged("reg", |own| own.text.push_str(ISA.register_syntax(register).unwrap_or_default()));
    }

    fn value(&mut self, value: Operand) {
        match value {
            Operand::Imm(number) => self.notation.write_number(self.text, number),
            Operand::Expr(expr) => (self.write_expr)(self.text, expr),
            Operand::Reg(register) => self.register(register),
        }
    }

    fn tagged(&mut self, tag: &str, write: impl FnOnce(&mut Self)) {
        let has_markup = self.notation.markup;
        if has_markup {
            self.text.extend(["<", tag, ":"]);
        }
        write(self);
        if has_markup {
            self.text.push('>');
        }
    }
}
