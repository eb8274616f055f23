//! Prints `.drectve`: the module's own options, and those that export, hide or keep a symbol.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::section::CoffSection;
use mclower_emit::{Directive, Output, Result, error};

use crate::ir::{Definition, DllStorage, Global, Visibility};
use crate::printer::Scope;

pub(super) fn print(scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
    let (module, is_gnu) = (scope.module, out.context.triple.is_gnu_windows());
    let mut text = String::new();
    text.extend(module.module_attributes().linker_options.iter().flatten().flat_map(|option| [" ", option]));
    let mut add = |option: &str, global: Global, suffix: &str| {
        let name = out.context.symbols.name(scope.symbol(global)?).to_string();
        if name.contains(['"', '\0']) {
            return Err(error::invalid(format_args!("no linker option can name `{}`", name.escape_debug())));
        }
        let is_plain = module.name(global)?.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_@#".contains(&byte));
        let quote = if is_plain { "" } else { "\"" };
        text.extend([" ", option, quote, &name, quote, suffix]);
        Ok(())
    };

    let mut defined: Vec<Global> = module.functions().map(|(global, _)| global).collect();
    defined
        .extend(module.globals().filter(|&global| matches!(module.definition(global), Some(Definition::Variable(_)))));
    defined.extend(module.globals().filter(|&global| matches!(module.definition(global), Some(Definition::Alias(_)))));
    for global in defined {
        let attributes = module.attributes(global)?;
        if attributes.dll_storage == Some(DllStorage::Export) {
            let (option, data) = if is_gnu { ("-export:", ",data") } else { ("/EXPORT:", ",DATA") };
            add(option, global, if attributes.is_function { "" } else { data })?;
        }
        // GNU's linker exports every symbol unless it is told otherwise.
        if is_gnu && attributes.visibility == Visibility::Hidden {
            add("-exclude-symbols:", global, "")?;
        }
    }
    for global in module.retained().filter(|_| !is_gnu) {
        if !module.attributes(global)?.linkage.is_local() {
            add("/INCLUDE:", global, "")?;
        }
    }
    if !text.is_empty() {
        out.section(CoffSection::LINKER_OPTIONS.named(".drectve"))?;
        out.directive(Directive::Bytes(text.as_bytes()))?;
    }
    Ok(())
}
