//! LLVM's types, as far as they lay out data.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};
use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Error, Result};
use mclower_lowering::Target;

use super::index::Index;
use super::layout::{Alignments, DataLayout};
use super::number::Float;
use crate::mir::cursor::{Cursor, Name};

/// How deeply types and constants may nest.
const MAX_DEPTH: u32 = 200;
/// The size in bytes of the largest type.
const MAX_SIZE: u64 = 1 << 60;

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// With its width in bits.
    Integer(u32),
    /// With its width in bits.
    Pointer(u32),
    Float(Float),
    Array(u64, Arc<Type>),
    Vector(u64, Arc<Type>),
    /// The fields, each with its offset.
    Struct(Arc<[(u64, Type)]>),
    Function,
    /// Any other type with no size.
    Opaque,
}

#[derive(Clone, Debug)]
pub(super) struct Type {
    pub(super) shape: Shape,
    /// The distance between two of them in an array.
    pub(super) size: u64,
    pub(super) align: Alignments,
    /// How many levels of types it holds.
    depth: u32,
}

impl Type {
    fn new(shape: Shape, bytes: u64, align: Alignments, depth: u32) -> Result<Self> {
        if bytes > MAX_SIZE {
            return Err(error::limit("the size of a type", MAX_SIZE));
        }
        Ok(Self { shape, size: bytes + align.required.padding(bytes), align, depth })
    }

    fn without_size(shape: Shape) -> Self {
        Self { shape, size: 0, align: Alignments::default(), depth: 0 }
    }

    pub(super) fn is_sized(&self) -> bool {
        !matches!(self.shape, Shape::Function | Shape::Opaque)
    }

    /// The width of an integer, a pointer or a floating-point number.
    pub(super) fn scalar_bits(&self) -> Option<u32> {
        match self.shape {
            Shape::Integer(bits) | Shape::Pointer(bits) => Some(bits),
            Shape::Float(float) => Some(float.bits()),
            _ => None,
        }
    }

    /// Whether a value of this type can stand where one of `other` belongs without moving what follows.
    pub(super) fn fits(&self, other: &Self) -> bool {
        self.size == other.size
            && self.scalar_bits() == other.scalar_bits()
            && core::mem::discriminant(&self.shape) == core::mem::discriminant(&other.shape)
    }
}

/// The depth one level further in.
pub(super) fn deeper(depth: u32, cursor: &Cursor<'_>) -> Result<u32> {
    if depth >= MAX_DEPTH {
        return Err(error::limit("the nesting of types and constants", MAX_DEPTH.into()).at_span(cursor.next_span()));
    }
    Ok(depth + 1)
}

/// The data layout and the named types of a module.
pub(in crate::mir) struct Types<'t> {
    pub(super) layout: DataLayout,
    named: HashMap<Name<'t>, Type>,
}

impl<'t> Types<'t> {
    pub(in crate::mir) fn new(index: Option<&Index<'t>>, target: &Target) -> Result<Self> {
        let layout = match index.and_then(|index| index.data_layout.as_ref()) {
            Some((text, span)) => DataLayout::new(text).map_err(|error| error.at_span(span.clone()))?,
            None => DataLayout::new(target.data_layout())?,
        };
        let mut types = Self { layout, named: HashMap::new() };
        index.map_or(Ok(()), |index| types.define_all(index))?;
        Ok(types)
    }

    /// Lays out each named type after those that it holds.
    fn define_all(&mut self, index: &Index<'t>) -> Result<()> {
        let mut waiting = HashMap::with_capacity(index.types.len());
        for (name, place, body) in &index.types {
            if waiting.insert(name.clone(), *body).is_some() {
                return Err(error::duplicate("type", format_args!("%{name}")).at_span(place.clone()));
            }
        }
        let mut open = HashSet::new();
        for (name, ..) in &index.types {
            let Some(body) = waiting.remove(name) else { continue };
            open.insert(name.clone());
            // Each entry is a type, its body, and how far that has been searched for other names.
            let mut stack = vec![(name.clone(), body, body)];
            while let Some((name, body, search)) = stack.last_mut() {
                let Some((start, inner)) = next_type_name(search)? else {
                    let defined = self.read(body, 0)?;
                    body.expect_end("the type")?;
                    open.remove(name);
                    self.named.insert(name.clone(), defined);
                    stack.pop();
                    continue;
                };
                if open.contains(&inner) {
                    let error = error::invalid(format_args!("type `%{inner}` holds itself"));
                    return Err(error.at_span(search.since(start)));
                }
                if let Some(body) = waiting.remove(&inner) {
                    open.insert(inner.clone());
                    stack.push((inner, body, body));
                }
            }
        }
        Ok(())
    }

    /// Reads a type that must have a size.
    pub(super) fn read_sized(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Type> {
        let start = cursor.position();
        let read = self.read(cursor, depth)?;
        if read.is_sized() {
            Ok(read)
        } else {
            Err(error::invalid("this type has no size").at_span(cursor.since(start)))
        }
    }

    pub(super) fn read(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Type> {
        let (start, depth) = (cursor.position(), deeper(depth, cursor)?);
        let read = match cursor.peek() {
            b'%' => self.named(cursor),
            b'[' | b'<' | b'{' => self.aggregate(cursor, depth),
            _ => self.basic(cursor),
        };
        let read = read.map_err(|error| error.at_span(cursor.since(start)))?;
        if cursor.peek() == b'(' {
            cursor.skip()?;
            return Ok(Type::without_size(Shape::Function));
        }
        Ok(read)
    }

    fn named(&self, cursor: &mut Cursor<'_>) -> Result<Type> {
        let name = cursor.name(b'%')?;
        let named: &HashMap<Name<'_>, Type> = &self.named;
        named.get(&name).cloned().ok_or_else(|| error::undefined("type", format_args!("%{name}")))
    }

    fn basic(&self, cursor: &mut Cursor<'_>) -> Result<Type> {
        let before = *cursor;
        let word = cursor.word();
        let scalar = |shape, bits: u32, align| Type::new(shape, bits.div_ceil(8).into(), align, 0);
        if let Some(bits) = word.strip_prefix('i').and_then(|bits| bits.parse().ok()).filter(|&bits| bits > 0) {
            return scalar(Shape::Integer(bits), bits, self.layout.integer(bits));
        }
        if let Some(float) = Float::named(word) {
            return scalar(Shape::Float(float), float.bits(), self.layout.float(float.bits().into()));
        }
        match word {
            "ptr" => {
                let (bits, align) = self.layout.pointer(address_space(cursor)?);
                scalar(Shape::Pointer(bits), bits, align)
            }
            "target" => cursor.skip().map(|()| Type::without_size(Shape::Opaque)),
            "void" | "opaque" | "token" | "label" | "metadata" | "x86_amx" => Ok(Type::without_size(Shape::Opaque)),
            _ => Err(before.expected("a type")),
        }
    }

    fn aggregate(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Type> {
        let start = *cursor;
        let angled = cursor.eat(b'<');
        let read = if cursor.eat(b'{') {
            self.structure(cursor, angled, depth)?
        } else if angled {
            self.vector(cursor, depth)?
        } else {
            cursor.expect(b'[')?;
            let (count, element) = self.count_and_element(cursor, depth)?;
            cursor.expect(b']')?;
            let (size, align, depth) = (count.saturating_mul(element.size), element.align, element.depth + 1);
            let shape = if element.is_sized() { Shape::Array(count, Arc::new(element)) } else { Shape::Opaque };
            Type::new(shape, size, align, depth)?
        };
        if angled {
            cursor.expect(b'>')?;
        }
        // Names let a type nest more deeply than its text does.
        deeper(read.depth, &start)?;
        Ok(read)
    }

    fn count_and_element(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<(u64, Type)> {
        let count = cursor.number("the number of elements")?;
        cursor.expect_word("x")?;
        Ok((count, self.read(cursor, depth)?))
    }

    fn vector(&self, cursor: &mut Cursor<'_>, depth: u32) -> Result<Type> {
        let scalable = cursor.eat_word("vscale") && cursor.eat_word("x");
        let (count, element) = self.count_and_element(cursor, depth)?;
        let not_scalar = || -> Error { error::invalid("the elements of a vector must be numbers or pointers") };
        let bits = count.saturating_mul(element.scalar_bits().ok_or_else(not_scalar)?.into());
        if scalable {
            return Ok(Type::without_size(Shape::Opaque));
        }
        Type::new(Shape::Vector(count, Arc::new(element)), bits.div_ceil(8), self.layout.vector(bits), 1)
    }

    fn structure(&self, cursor: &mut Cursor<'_>, packed: bool, depth: u32) -> Result<Type> {
        let (mut fields, mut size, mut widest) = (Vec::new(), 0u64, Align::BYTE);
        cursor.list(b'}', |cursor| {
            let field = self.read(cursor, depth)?;
            let align = if packed { Align::BYTE } else { field.align.required };
            let offset = size.saturating_add(align.padding(size));
            (size, widest) = (offset.saturating_add(field.size), widest.max(align));
            fields.push((offset, field));
            Ok(())
        })?;
        if !fields.iter().all(|(_, field)| field.is_sized()) {
            return Ok(Type::without_size(Shape::Opaque));
        }
        let least = self.layout.aggregate;
        let required = if packed { Align::BYTE } else { widest.max(least.required) };
        let align = Alignments { required, preferred: widest.max(least.preferred) };
        let depth = fields.iter().map(|(_, field)| field.depth + 1).max().unwrap_or(0);
        Type::new(Shape::Struct(fields.into()), size, align, depth)
    }
}

/// Reads `addrspace(N)`, if it is there.
pub(super) fn address_space(cursor: &mut Cursor<'_>) -> Result<u64> {
    if !cursor.eat_word("addrspace") {
        return Ok(0);
    }
    cursor.expect(b'(')?;
    let space = cursor.number("an address space")?;
    cursor.expect(b')').map(|()| space)
}

/// The next `%name`, and where it starts.
fn next_type_name<'t>(cursor: &mut Cursor<'t>) -> Result<Option<(usize, Name<'t>)>> {
    while !cursor.at_end() {
        match cursor.peek() {
            b'%' => return Ok(Some((cursor.position(), cursor.name(b'%')?))),
            b'{' | b'[' => cursor.advance(1),
            _ => cursor.skip()?,
        }
    }
    Ok(None)
}
