//! Other names for registers: `name .req register`.

use alloc::string::String;

use hashbrown::HashMap;

use super::Cursor;
use crate::{Result, error};

/// The registers that `.req` has named, by those names in lower case.
#[derive(Default)]
pub(crate) struct RegisterAliases(HashMap<String, String>);

impl RegisterAliases {
    /// If `name .req register` stands at `start`, reads it with `text` and defines the name. That is rare, and no
    /// instruction looks like it, so it is tried last.
    pub(crate) fn definition<'a>(
        &mut self,
        mut start: Cursor<'a>,
        text: &mut Cursor<'a>,
        is_register: impl Fn(&str) -> bool,
    ) -> Option<Result<()>> {
        let name = start.word();
        *text = start.eat_word(".req").then_some(start)?;
        let register = self.resolve(text.word());
        if !is_register(&register) {
            return Some(Err(error::unknown("register", register, None)));
        }
        if *self.0.entry(name.to_ascii_lowercase()).or_insert_with(|| register.clone()) != register {
            log::warn!("`{name}` keeps the register that it has; free it with `.unreq` first");
        }
        Some(Ok(()))
    }

    /// Reads the operand of `.unreq`, and frees that name.
    pub(crate) fn remove(&mut self, text: &mut Cursor<'_>) -> Result<()> {
        text.name().map(|name| _ = self.0.remove(&name.to_ascii_lowercase()))
    }

    /// What `name` stands for, or else itself, in lower case.
    pub(crate) fn resolve(&self, name: &str) -> String {
        let name = name.to_ascii_lowercase();
        self.0.get(&name).cloned().unwrap_or(name)
    }

    /// An instruction with registers for their aliases, if it has any.
    #[inline]
    pub(crate) fn replaced(&self, text: &str) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        let is_break = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && !matches!(c, '_' | '$');
        let (mnemonic, operands) = text.split_at(text.find([' ', '\t'])?);
        let mut plain = String::from(mnemonic);
        for piece in operands.split_inclusive(is_break) {
            let word = piece.strip_suffix(is_break).unwrap_or(piece);
            let register = self.0.get(&word.to_ascii_lowercase()).filter(|_| !plain.ends_with(['.', ':']));
            plain.extend([register.map_or(word, String::as_str), &piece[word.len()..]]);
        }
        (plain != text).then_some(plain)
    }
}
