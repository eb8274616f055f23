//! The statement of one variable, alias, ifunc or function.
//!
//! All four are keywords, then what is defined, then properties. Any of them takes any keyword and property, which is
//! more than LLVM allows, so that the printer can write every module.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Result};
use mclower_lowering::ir::{
    Alias, Comdat, Data, Definition, FunctionAttributes, GlobalAttributes, Linkage, Pointee, TlsModel, Variable,
};

use super::attributes::{self, Attribute};
use super::expression::Value;
use super::index::{Index, Statement};
use super::kernel::KernelHeader;
use super::types::{Shape, Type, address_space};
use super::{constant, metadata};
use crate::mir::cursor::{Cursor, slice};
use crate::mir::keywords::gpu::{KERNEL_CONVENTION, LOCAL_SPACE};
use crate::mir::keywords::{DLL_STORAGES, LINKAGES, TLS_MODELS, VISIBILITIES, is_calling_convention, stated};
use crate::mir::scope::Scope;

/// What a statement says of its global.
pub(in crate::mir) struct Entry {
    pub(in crate::mir) attributes: GlobalAttributes,
    pub(in crate::mir) body: Body,
}

pub(in crate::mir) enum Body {
    Declared,
    Defined(Definition),
    /// Its code is in a document of its own.
    Function(Box<FunctionHeader>),
}

pub(in crate::mir) struct FunctionHeader {
    pub(in crate::mir) attributes: FunctionAttributes,
    pub(in crate::mir) align: Option<Align>,
}

pub(in crate::mir) fn global<'t>(scope: &Scope<'t>, index: &Index<'t>, statement: &Statement<'t>) -> Result<Entry> {
    let (attributes, function, align, inline, groups) = Default::default();
    let (cursor, space, attachments) = (statement.rest, 0, Vec::new());
    let mut reader = GlobalReader {
        scope,
        index,
        statement,
        cursor,
        attributes,
        function,
        align,
        space,
        inline,
        groups,
        attachments,
    };
    let body = reader.read().map_err(|error| error.at_span(statement.place.clone()))?;
    Ok(Entry { attributes: reader.attributes, body })
}

struct GlobalReader<'a, 't> {
    scope: &'a Scope<'t>,
    index: &'a Index<'t>,
    statement: &'a Statement<'t>,
    cursor: Cursor<'t>,
    attributes: GlobalAttributes,
    function: FunctionAttributes,
    align: Option<Align>,
    /// Its address space.
    space: u64,
    /// The attributes that are written in place.
    inline: Vec<Attribute<'t>>,
    groups: Vec<&'a [Attribute<'t>]>,
    /// The attached nodes that are read last, each with its kind.
    attachments: Vec<(&'t str, Cursor<'t>)>,
}

impl<'t> GlobalReader<'_, 't> {
    fn read(&mut self) -> Result<Body> {
        let is_declaration = self.keywords()?;
        let mut body = if self.statement.is_function { self.function()? } else { self.data(is_declaration)? };
        if self.is_emulated_thread_local() {
            self.attributes = GlobalAttributes::default();
            return Ok(Body::Declared);
        }
        if self.scope.module.target().has_kernels() && self.space == LOCAL_SPACE {
            return self.local_variable();
        }
        let groups = self.groups.iter().copied().flatten();
        for attribute in groups.chain(&self.inline).filter(|_| !self.statement.is_function) {
            match (&*attribute.key, &mut body) {
                (stated::FUNCTION, _) => self.attributes.is_function = attribute.parse()?,
                (stated::ELEMENT_SIZE, Body::Defined(Definition::Variable(variable))) => {
                    variable.element_size = Some(attribute.parse()?);
                }
                ("bss-section" | "data-section" | "rodata-section" | "relro-section", Body::Defined(_)) => {
                    return Err(attribute.unsupported());
                }
                _ => {}
            }
        }
        Ok(body)
    }

    fn attached(&self, kind: &str) -> Option<Cursor<'t>> {
        metadata::attached(&self.attachments, kind)
    }

    /// A variable in LDS is no part of the object. Where LLVM has placed it, its name stands for that address.
    fn local_variable(&mut self) -> Result<Body> {
        self.attributes = GlobalAttributes::default();
        let Some(range) = self.attached("absolute_symbol") else { return Ok(Body::Declared) };
        let [start] = self.index.fields(range)?;
        self.attributes.linkage = Linkage::Private;
        Ok(Body::Defined(Alias::absolute(metadata::integer(start)?).into()))
    }

    /// With emulated TLS, LLVM leaves a variable in the IR beside the control block that has replaced it.
    fn is_emulated_thread_local(&self) -> bool {
        self.attributes.tls.is_some()
            && self.scope.module.find(&format!("__emutls_v.{}", self.statement.name)).is_some()
    }

    /// Reads the linkage and its like. Gives whether they make the global a declaration.
    fn keywords(&mut self) -> Result<bool> {
        let mut is_declaration = false;
        loop {
            let (attributes, word) = (&mut self.attributes, self.cursor.peek_word());
            match word {
                "external" | "available_externally" => is_declaration = true,
                "extern_weak" => (attributes.linkage, is_declaration) = (Linkage::Weak, true),
                "dso_local" => attributes.dso_local = true,
                "unnamed_addr" => attributes.unnamed_addr = true,
                "local_unnamed_addr" => attributes.local_unnamed_addr = true,
                "appending" | "dso_preemptable" | "externally_initialized" => {}
                "addrspace" => self.space = address_space(&mut self.cursor)?,
                "thread_local" => self.attributes.tls = Some(self.tls_model()?),
                // A declared function has its metadata first.
                "" if self.cursor.peek() == b'!' => self.attachment()?,
                _ if let Some(linkage) = LINKAGES.value(word) => attributes.linkage = linkage,
                _ if let Some(visibility) = VISIBILITIES.value(word) => attributes.visibility = visibility,
                _ if let Some(storage) = DLL_STORAGES.value(word) => attributes.dll_storage = Some(storage),
                _ => return Ok(is_declaration),
            }
            if !matches!(word, "" | "addrspace" | "thread_local") {
                self.cursor.advance(word.len());
            }
        }
    }

    fn tls_model(&mut self) -> Result<TlsModel> {
        self.cursor.word();
        if !self.cursor.eat(b'(') {
            return Ok(TlsModel::GeneralDynamic);
        }
        let model = TLS_MODELS.value(self.cursor.peek_word()).ok_or_else(|| self.cursor.expected("a TLS model"))?;
        self.cursor.word();
        self.cursor.expect(b')').map(|()| model)
    }

    fn data(&mut self, is_declaration: bool) -> Result<Body> {
        let before = self.cursor;
        let definition = match self.cursor.word() {
            kind @ ("global" | "constant") => return self.variable(kind == "constant", is_declaration),
            "alias" => self.alias()?.into(),
            "ifunc" => {
                self.scope.types.read(&mut self.cursor, 0)?;
                self.cursor.expect(b',')?;
                let resolver = self.scope.optional_global(&mut self.cursor)?;
                Definition::IFunc(resolver.ok_or_else(|| error::invalid("an ifunc needs a resolver"))?)
            }
            _ => return Err(before.expected("`global`, `constant`, `alias` or `ifunc`")),
        };
        self.properties()?;
        Ok(if is_declaration { Body::Declared } else { Body::Defined(definition) })
    }

    fn variable(&mut self, constant: bool, is_declaration: bool) -> Result<Body> {
        let types = &self.scope.types;
        let has_value = !is_declaration || self.statement.rest.peek_word() == "available_externally";
        if !has_value {
            types.read(&mut self.cursor, 0)?;
            return self.properties().map(|()| Body::Declared);
        }
        let of = types.read_sized(&mut self.cursor, 0)?;
        let is_undefined = matches!(self.cursor.peek_word(), "undef" | "poison");
        let mut variable = Variable::mutable(constant::data(self.scope, &mut self.cursor, &of)?);
        self.properties()?;
        if is_declaration {
            return Ok(Body::Declared);
        }
        if self.attributes.section.as_deref() == Some("llvm.metadata") {
            self.attributes = GlobalAttributes::default();
            return Ok(Body::Declared);
        }
        if self.statement.rest.peek_word() == "appending" {
            return Err(error::unsupported("a variable with `appending` linkage"));
        }
        self.attributes.align = self.variable_alignment(&of);
        variable.constant = constant;
        variable.element_size = match &of.shape {
            Shape::Array(_, element) if !is_undefined && matches!(element.shape, Shape::Integer(8 | 16 | 32)) => {
                u8::try_from(element.size).ok()
            }
            _ => None,
        };
        Ok(Body::Defined(variable.into()))
    }

    fn variable_alignment(&self, of: &Type) -> Align {
        const LARGE: u64 = 16;
        match self.align {
            Some(stated) if self.attributes.section.is_some() => stated,
            Some(stated) => stated.max(of.align.required),
            None if of.size > LARGE => of.align.preferred.max(Align::of(LARGE)),
            None => of.align.preferred,
        }
    }

    fn alias(&mut self) -> Result<Alias> {
        let of = self.scope.types.read(&mut self.cursor, 0)?;
        self.cursor.expect(b',')?;
        let start = self.cursor.position();
        // LLVM leaves out the type of an expression here.
        let value = match self.cursor.peek_word() {
            "ptr" => self.scope.typed_value(&mut self.cursor, 0)?,
            _ => self.scope.value(&mut self.cursor, 64, 0)?,
        };
        let mut alias = Alias::absolute(value.offset);
        alias.size = of.is_sized().then_some(of.size);
        alias.target = match value {
            Value { target: None, base: None, .. } => None,
            Value { target: Some(Pointee::Global(global)), base: None, .. } => Some(global),
            _ => return Err(error::unsupported("an alias of this expression").at_span(self.cursor.since(start))),
        };
        let target = alias.target.and_then(|target| self.index.globals.get(target.as_u32() as usize));
        self.attributes.is_function =
            matches!(of.shape, Shape::Function) || alias.offset == 0 && target.is_some_and(|target| target.is_function);
        Ok(alias)
    }

    fn function(&mut self) -> Result<Body> {
        self.attributes.is_function = true;
        let start = self.cursor.position();
        if is_calling_convention(self.cursor.peek_word()) {
            self.function.calling_convention = self.cursor.word().into();
        }
        while self.cursor.position() < self.statement.place.end {
            self.cursor.skip()?;
        }
        if self.cursor.peek() != b'(' {
            return Err(self.cursor.expected("`(`"));
        }
        self.cursor.skip()?;
        let (result, parameters) = (start..self.statement.place.start, self.cursor.since(self.statement.place.end));
        let types = [result, parameters].map(|span| slice(self.scope.text, span));
        self.function.passes_scalable_vectors =
            types.iter().any(|types| types.contains("<vscale ") || types.contains(".svcount\")"));
        self.properties()?;
        let listed = self.groups.iter().copied().flatten().chain(&self.inline);
        self.attributes.never_unwinds = listed.clone().any(|attribute| attribute.key == "nounwind");
        let has_kernels = self.scope.module.target().has_kernels();
        self.attributes.may_recurse = has_kernels && listed.clone().all(|attribute| attribute.key != "norecurse");
        if !self.statement.has_code {
            return Ok(Body::Declared);
        }
        if has_kernels && matches!(&*self.function.calling_convention, KERNEL_CONVENTION | "spir_kernel") {
            let Self { scope, index, statement, ref attachments, .. } = *self;
            let kernel = KernelHeader { scope, index, statement, attachments }.read(listed.clone())?;
            (self.function.kernel, self.function.calling_convention) = (Some(Box::new(kernel)), String::new());
        }
        attributes::apply(listed, &mut self.function)?;
        self.add_sanitizer_words()?;
        let attributes = core::mem::take(&mut self.function);
        Ok(Body::Function(Box::new(FunctionHeader { attributes, align: self.align })))
    }

    /// `-fsanitize=function` puts two words right before the symbol, which is where prefix data goes.
    fn add_sanitizer_words(&mut self) -> Result<()> {
        let Some(node) = self.attached("func_sanitize") else { return Ok(()) };
        let function = &mut self.function;
        if function.prefix_data.is_some() || function.kcfi_type.is_some() || function.patchable_prefix > 0 {
            let what = "`!func_sanitize` with anything else before the function";
            return Err(error::unsupported(what).at_span(node.next_span()));
        }
        function.prefix_data = Some(constant::concatenated(self.scope, &self.index.fields::<2>(node)?)?);
        Ok(())
    }

    /// Reads up to the end of the statement, or to a function's body.
    fn properties(&mut self) -> Result<()> {
        while !(self.cursor.at_end() || self.statement.is_function && self.cursor.peek() == b'{') {
            self.cursor.eat(b',');
            match self.cursor.peek() {
                b'!' => self.attachment()?,
                b'#' => self.attribute_group()?,
                b'"' => self.inline.push(Attribute::read(&mut self.cursor)?),
                _ => self.property()?,
            }
        }
        self.attributes.align = self.align.unwrap_or_default();
        Ok(())
    }

    fn property(&mut self) -> Result<()> {
        let (scope, before, cursor) = (self.scope, self.cursor, &mut self.cursor);
        let data =
            |cursor: &mut Cursor<'t>| -> Result<Option<Data>> { Ok(Some(constant::typed_data(scope, cursor)?.0)) };
        match cursor.word() {
            "align" => self.align = Some(cursor.alignment()?),
            "section" => self.attributes.section = Some(cursor.string()?.into_owned()),
            "comdat" => self.attributes.comdat = Some(self.comdat(before.position())?),
            "unnamed_addr" => self.attributes.unnamed_addr = true,
            "local_unnamed_addr" => self.attributes.local_unnamed_addr = true,
            "prefix" => self.function.prefix_data = data(cursor)?,
            "prologue" => self.function.prologue_data = data(cursor)?,
            "personality" => self.function.personality = scope.optional_global(cursor)?,
            "gc" => {
                if let collector @ ("erlang" | "ocaml") = &*cursor.string()? {
                    let error = error::unsupported(format_args!("the tables of the `{collector}` garbage collector"));
                    return Err(error.at_span(cursor.since(before.position())));
                }
            }
            "no_sanitize_address" | "no_sanitize_hwaddress" | "sanitize_address_dyninit" => {}
            word @ ("partition" | "code_model" | "prefalign") => {
                return Err(error::unsupported(format_args!("`{word}` on a global")).at_span(before.next_span()));
            }
            "sanitize_memtag" if !self.statement.is_function => {
                return Err(error::unsupported("`sanitize_memtag` on a variable").at_span(before.next_span()));
            }
            word if self.statement.is_function && !word.is_empty() => {
                *cursor = before;
                self.inline.push(Attribute::read(cursor)?);
            }
            _ => return Err(before.expected("a property such as `align` or `section`")),
        }
        Ok(())
    }

    fn comdat(&mut self, start: usize) -> Result<Comdat> {
        let name: String = if self.cursor.eat(b'(') {
            self.cursor.expect(b'$')?;
            let name = self.cursor.word_or_string()?;
            self.cursor.expect(b')').map(|()| name.into_owned())?
        } else {
            self.statement.name.to_string()
        };
        let undefined = || error::undefined("comdat", &name).at_span(self.cursor.since(start));
        let mut comdat = Comdat::new(&name);
        comdat.selection = *self.index.comdats.get(name.as_str()).ok_or_else(undefined)?;
        Ok(comdat)
    }

    fn attribute_group(&mut self) -> Result<()> {
        let start = self.cursor.position();
        self.cursor.expect(b'#')?;
        let number: u32 = self.cursor.number("the number of an attribute group")?;
        let undefined = || error::undefined("attribute group", format_args!("#{number}"));
        let group = self.index.attribute_groups.get(&number);
        self.groups.push(group.ok_or_else(|| undefined().at_span(self.cursor.since(start)))?);
        Ok(())
    }

    fn attachment(&mut self) -> Result<()> {
        let start = self.cursor.position();
        self.cursor.expect(b'!')?;
        let (kind, node) = (self.cursor.word(), self.cursor);
        metadata::skip(&mut self.cursor)?;
        let refuse = |what: &str| Err(error::unsupported(what).at_span(self.cursor.since(start)));
        match kind {
            "section_prefix" => {
                let [_, prefix] = self.index.fields(node)?;
                self.attributes.section_prefix = Some(metadata::text(prefix)?);
            }
            "associated" => {
                let [mut other] = self.index.fields(node)?;
                match if other.eat_word("null") { None } else { self.scope.optional_global(&mut other)? } {
                    None => return refuse("`!associated` with no global"),
                    global => self.attributes.associated = global,
                }
            }
            "dbg" if self.statement.has_code => self.function.source = self.scope.debug.function(self.index, node)?,
            "exclude" => self.attributes.excluded = true,
            "kcfi_type" => {
                let [mut hash] = self.index.fields(node)?;
                self.function.kcfi_type = Some(self.scope.typed_value(&mut hash, 0)?.offset as u32);
            }
            "pcsections" => return refuse("`!pcsections`"),
            _ => self.attachments.push((kind, node)),
        }
        Ok(())
    }
}
