//! Names, strings and expressions as assembly text. Nothing that a user names can leave its quotes.

use core::fmt::{self, Display, Write};

use crate::architecture::ModifierStyle;
use crate::expr::{Binary, Operator, Term};
use crate::{Context, Expr, Modifier, ObjectFormat, Symbol};

/// A string literal.
pub(crate) fn quoted(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        for &byte in bytes {
            match byte {
                b'"' | b'\\' => write!(f, "\\{}", char::from(byte)),
                b'\n' => f.write_str("\\n"),
                b'\t' => f.write_str("\\t"),
                b' '..=b'~' => f.write_char(byte.into()),
                _ => write!(f, "\\{byte:03o}"),
            }?;
        }
        f.write_char('"')
    })
}

/// A symbol's or section's name, in quotes unless it is a plain identifier.
pub(super) fn identifier(name: &str) -> impl Display {
    fmt::from_fn(move |f| {
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte));
        if plain && !matches!(name.as_bytes(), [] | [b'.'] | [b'0'..=b'9' | b'$', ..] | [b'.', b'0'..=b'9', ..]) {
            return f.write_str(name);
        }
        // Other assemblers undo only the first two escapes in a name, so every character that can stay does.
        f.write_char('"')?;
        for character in name.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}"),
                '\n' => f.write_str("\\n"),
                '\r' | '\0' => write!(f, "\\{:03o}", u32::from(character)),
                _ => f.write_char(character),
            }?;
        }
        f.write_char('"')
    })
}

/// Whether the target reads a name such as `__real@3f800000` without quotes.
fn is_plain_with_at(context: &Context, name: &str) -> bool {
    let Some((stem, suffix)) = name.rsplit_once('@') else { return false };
    // No modifier's name is a number.
    stem.starts_with(|first: char| first == '_' || first.is_ascii_alphabetic())
        && !suffix.is_empty()
        && stem.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_@".contains(&byte))
        && suffix.bytes().all(|byte| byte.is_ascii_hexdigit())
        && context.triple.format() == ObjectFormat::Coff
        && context.architecture.coff().is_ok_and(|target| target.at_in_names)
}

/// A symbol's name.
pub fn symbol_name(context: &Context, symbol: Symbol) -> impl Display {
    fmt::from_fn(move |f| match context.symbols.written_name(symbol) {
        Some(name) if is_plain_with_at(context, name) => f.write_str(name),
        Some(name) => identifier(name).fmt(f),
        None => context.symbols.name(symbol).fmt(f),
    })
}

/// An expression.
pub fn expression(context: &Context, expr: Expr) -> impl Display {
    fmt::from_fn(move |f| write_expression(f, context, expr))
}

fn write_expression(f: &mut fmt::Formatter<'_>, context: &Context, expr: Expr) -> fmt::Result {
    let modifier = context.architecture.modifier(expr.modifier);
    let suffixed = matches!(modifier.style, ModifierStyle::At | ModifierStyle::Parentheses);
    if modifier.style == ModifierStyle::Pair
        && let Some((outer, inner)) = modifier.name.split_once(' ')
    {
        write!(f, ":{outer}:(")?;
        write_operand(f, context, expr.with(Modifier::NONE).plus(expr.addend.wrapping_neg()))?;
        return if expr.addend == 0 { write!(f, "({inner}))") } else { write!(f, "({inner}){:+})", expr.addend) };
    }
    if modifier.style == ModifierStyle::ColonsAround {
        write!(f, ":{}:", modifier.name)?;
        return write_operand(f, context, expr.with(Modifier::NONE));
    }
    if modifier.style == ModifierStyle::Colons {
        write!(f, ":{}:", modifier.name)?;
    }
    match expr.term() {
        Term::Zero => return expr.addend.fmt(f),
        Term::Symbol(symbol) => symbol_name(context, symbol).fmt(f)?,
        Term::Node(_) if expr.addend != 0 || suffixed => {
            write_operand(f, context, expr.with(Modifier::NONE).plus(expr.addend.wrapping_neg()))?;
        }
        Term::Node(node) if let Binary { operator: Operator::Max, left, right, .. } = context.exprs.node(node) => {
            write!(f, "max({}, {})", expression(context, left), expression(context, right))?;
        }
        Term::Node(node) => {
            let node = context.exprs.node(node);
            // On AArch64 other assemblers take no `@` within parentheses, and a difference needs none on its left.
            let has_at = context.architecture.modifier(node.left.modifier).style == ModifierStyle::At;
            match node.operator {
                Operator::Subtract if has_at => write_expression(f, context, node.left)?,
                _ => write_operand(f, context, node.left)?,
            }
            f.write_str(node.operator.spelling())?;
            write_operand(f, context, node.right)?;
        }
    }
    match modifier.style {
        ModifierStyle::At => write!(f, "@{}", modifier.name)?,
        ModifierStyle::Parentheses => write!(f, "({})", modifier.name)?,
        _ => {}
    }
    if expr.addend == 0 { Ok(()) } else { write!(f, "{:+}", expr.addend) }
}

/// One side of an operator, in parentheses unless it is a single token.
fn write_operand(f: &mut fmt::Formatter<'_>, context: &Context, expr: Expr) -> fmt::Result {
    match (expr.term(), expr.addend) {
        (Term::Zero, 0..) | (Term::Symbol(_), 0) => write_expression(f, context, expr),
        _ => write!(f, "({})", expression(context, expr)),
    }
}
