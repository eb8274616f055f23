//! Classes, fields and method calls. The runtime's half of the layouts is in `runtime/src/object.rs`.

use mclower::Align;
use mclower::ir::{Data, Global, Pointer, Variable};
use mclower::runtime::FaultKind;

use super::assumptions::Version;
use super::body::{Body, kind};
use super::{Unit, types};
use crate::Result;
use crate::ir::{CELL, Callee, Comparison, Kind, Op, Step};
use crate::syntax::{Class, Expression, Function, Name, Type};

/// What an inline cache calls until its first miss: a guard that knows no class.
const EMPTY_CACHE: &str = "$empty_cache";

/// The offset of each field, with its place in the declaration. The class comes first, and then the references.
fn layout(class: &Class) -> impl Iterator<Item = (u32, usize)> {
    let mut order = Vec::from_iter(0..class.fields.len());
    order.sort_by_key(|&field| !class.fields[field].1.is_reference());
    (1..).map(|cell| cell * CELL).zip(order)
}

impl<'a> Unit<'a> {
    fn selector(&self, name: Name) -> Option<(usize, &'a Function)> {
        self.selectors.iter().copied().enumerate().find(|(_, method)| method.name == name)
    }

    pub(super) fn add_selector(&mut self, method: &'a Function) -> Result {
        let Some((_, first)) = self.selector(method.name) else {
            self.selectors.push(method);
            return Ok(());
        };
        let signature = |method: &Function| (types(&method.parameters[1..]), method.result);
        let message = format_args!("`{}` has another signature in line {}", method.name, first.line.0);
        method.line.require(signature(method) == signature(first), message)
    }

    pub(super) fn define_empty_cache(&mut self) -> Result {
        let mut body = Body::new(self, EMPTY_CACHE, Version::Fast)?;
        body.give(Op::Integer(0));
        body.finish();
        Ok(())
    }

    pub(super) fn define_class(&mut self, class: &Class) -> Result {
        let word = self.module.target().pointer_size();
        let cells =
            u8::try_from(class.fields.len() + 1).map_err(|_| class.line.error("a class has 254 fields at most"))?;
        let references = class.fields.iter().filter(|(_, holds)| holds.is_reference()).count() as u8;
        let (global, mut data) = (self.symbol(class.name)?, Data::from(&[cells, references]));
        data.push_zeros(u64::from(word) - data.size());

        for selector in self.selectors.clone() {
            let Some(method) = class.methods.iter().find(|method| method.name == selector.name) else {
                data.push_zeros(2 * u64::from(word));
                continue;
            };
            let name = format!("{}.{}", class.name, method.name);
            self.define_function(&name, method)?;
            let code = self.symbol(&name)?;
            let guard = self.define_guard(&format!("{name}$guard"), global, code)?;
            data.push_pointer(Pointer::new(code, word)).push_pointer(Pointer::new(guard, word));
        }
        self.module.attributes_mut(global)?.align = Align::new(word.into())?;
        Ok(self.module.define(global, Variable::constant(data))?)
    }

    /// A function that gives `method` if its argument is `class`, and otherwise 0.
    fn define_guard(&mut self, name: &str, class: Global, method: Global) -> Result<Global> {
        let mut body = Body::new(self, name, Version::Fast)?;
        let (actual, miss) = (body.reserve(None, Type::Int), body.label());
        body.code.parameters.push(actual);
        body.op(Op::Address(class));
        body.op(Op::Compare(Comparison::Equal, actual));
        body.step(Step::JumpIfZero(miss));
        body.give(Op::Address(method));
        body.step(Step::Bind(miss));
        body.give(Op::Integer(0));
        body.finish();
        self.symbol(name)
    }
}

impl Body<'_, '_> {
    fn give(&mut self, result: Op) {
        self.op(result);
        self.op(Op::Return);
    }

    pub fn new_object(&mut self, name: Name, fields: &[Expression]) -> Result<Type> {
        let (class, global) = (self.unit.class(self.line, name)?, self.unit.symbol(name)?);
        let values = self.arguments(fields, &types(&class.fields))?;
        self.call_runtime("tiny_allocate", &[Op::Address(global)]);
        layout(class).for_each(|(offset, field)| self.op(Op::StoreField(offset, values[field])));
        self.release(&values);
        Ok(Type::Class(name))
    }

    pub fn load_field(&mut self, object: &Expression, name: Name) -> Result<Type> {
        let (offset, holds) = self.field(object, name)?;
        self.null_checked(Op::LoadField(offset, kind(holds)), FaultKind::Load);
        Ok(holds)
    }

    pub fn store_field(&mut self, object: &Expression, name: Name, value: &Expression) -> Result {
        let (offset, holds) = self.field(object, name)?;
        let object = self.push(None, Type::Object);
        self.typed(value, holds)?;
        let value = self.push(None, holds);
        self.op(Op::Load(object));
        self.null_checked(Op::StoreField(offset, value), FaultKind::Store);
        self.release(&[object, value]);
        Ok(())
    }

    /// Puts `object` into the accumulator, and gives the offset and type of a field of it.
    fn field(&mut self, object: &Expression, name: Name) -> Result<(u32, Type)> {
        let owner = self.value(object)?;
        let missing = self.line.error(format_args!("{owner} has no field `{name}`"));
        let Type::Class(class) = owner else { return Err(missing) };
        let class = self.unit.class(self.line, class)?;
        let (offset, field) = layout(class).find(|&(_, field)| class.fields[field].0 == name).ok_or(missing)?;
        Ok((offset, class.fields[field].1))
    }

    fn null_checked(&mut self, op: Op, access: FaultKind) {
        let null = self.failure("the object is null");
        self.step(Step::NullChecked(op, access, null));
    }

    /// Asks the inline cache for the method's code, and the runtime if the cache does not know.
    pub fn call_method(&mut self, name: Name, arguments: &[Expression]) -> Result<Type> {
        let missing = || self.line.error(format_args!("no method is named `{name}`"));
        let (selector, method) = self.unit.selector(name).ok_or_else(missing)?;
        let arguments = self.arguments(arguments, &[&[Type::Object], &*types(&method.parameters[1..])].concat())?;
        self.op(Op::Load(arguments[0]));
        self.null_checked(Op::LoadField(0, Kind::Word), FaultKind::Load);
        let (class, miss) = (self.push(None, Type::Int), self.label());

        self.unit.inline_caches += 1;
        let (id, first_callee) = (self.unit.inline_caches, self.unit.symbol(EMPTY_CACHE)?);
        self.step(Step::InlineCache { id, first_callee, argument: class });
        self.step(Step::JumpIfZero(miss));
        let ask_runtime = |this: &mut Self| {
            let (selector, site) = (Op::Integer(selector as i64), Op::Integer(id.cast_signed()));
            this.call_runtime("tiny_find_method", &[Op::Load(class), selector, site]);
            let lacking = this.failure(&format!("the object has no method `{name}`"));
            this.step(Step::JumpIfZero(lacking));
            Ok(())
        };
        self.either(|_| Ok(()), miss, ask_runtime)?;

        let code = self.push(None, Type::Int);
        self.release(&[class, code]);
        self.call(Callee::Indirect(code), arguments);
        Ok(method.result)
    }
}
