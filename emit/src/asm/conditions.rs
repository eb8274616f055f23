//! `.if` and its kin.

use alloc::vec::Vec;

use super::Statement;
use crate::{Result, error};

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    /// The statements are assembled.
    Taken,
    /// They are skipped, and a later branch may be taken.
    Waiting,
    /// They are skipped, and so are all later branches.
    Done,
}

struct Condition {
    branch: Branch,
    has_else: bool,
    /// Where its `.if` starts.
    start: usize,
}

/// The conditions that are open in one text.
#[derive(Default)]
pub(super) struct Conditions(Vec<Condition>);

type Test = fn(&mut Statement<'_>) -> Result<bool>;

impl Conditions {
    #[inline]
    pub(super) fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|open| open.branch != Branch::Taken)
    }

    /// Where the innermost open condition starts.
    pub(super) fn open(&self) -> Option<usize> {
        self.0.last().map(|open| open.start)
    }

    /// Carries out the directive at `start`, if it is a conditional one.
    pub(super) fn directive(&mut self, name: &str, statement: &mut Statement<'_>, start: usize) -> Option<Result<()>> {
        if let Some(test) = name.strip_prefix("if").and_then(test) {
            let branch = if self.is_skipping() { Branch::Done } else { Branch::Waiting };
            self.0.push(Condition { branch, has_else: false, start });
            return Some(self.next_branch(statement, test, false));
        }
        Some(match name {
            "elseif" => self.next_branch(statement, |statement| Ok(statement.number()? != 0), false),
            "else" => self.next_branch(statement, |_| Ok(true), true),
            "endif" => self.0.pop().map(drop).ok_or_else(|| error::syntax("this `.endif` has no `.if`")),
            _ => return None,
        })
    }

    fn next_branch(&mut self, statement: &mut Statement<'_>, test: Test, is_last: bool) -> Result<()> {
        let open = self.0.last_mut().filter(|open| !open.has_else);
        let open = open.ok_or_else(|| error::syntax("this must follow an `.if` or an `.elseif`"))?;
        open.has_else = is_last;
        if core::mem::replace(&mut open.branch, Branch::Done) != Branch::Waiting {
            statement.text.take_rest();
            return Ok(());
        }
        open.branch = if test(statement)? { Branch::Taken } else { Branch::Waiting };
        Ok(())
    }
}

/// The test of the directive that is `.if` and then `suffix`.
fn test(suffix: &str) -> Option<Test> {
    Some(match suffix {
        "" | "ne" => |statement| Ok(statement.number()? != 0),
        "eq" => |statement| Ok(statement.number()? == 0),
        "lt" => |statement| Ok(statement.number()? < 0),
        "le" => |statement| Ok(statement.number()? <= 0),
        "gt" => |statement| Ok(statement.number()? > 0),
        "ge" => |statement| Ok(statement.number()? >= 0),
        "b" => |statement| Ok(statement.text.take_rest().is_empty()),
        "nb" => |statement| Ok(!statement.text.take_rest().is_empty()),
        "def" => is_defined,
        "ndef" | "notdef" => |statement| Ok(!is_defined(statement)?),
        "c" => same_text,
        "nc" => |statement| Ok(!same_text(statement)?),
        "eqs" => same_strings,
        "nes" => |statement| Ok(!same_strings(statement)?),
        _ => return None,
    })
}

fn is_defined(statement: &mut Statement<'_>) -> Result<bool> {
    statement.symbol().map(|symbol| statement.is_defined(symbol))
}

fn same_text(statement: &mut Statement<'_>) -> Result<bool> {
    let first = statement.text.take_while(|byte| byte != b',');
    statement.text.expect(b',')?;
    Ok(first.trim_ascii_end() == statement.text.take_rest())
}

fn same_strings(statement: &mut Statement<'_>) -> Result<bool> {
    let first = statement.text.utf8_string()?;
    statement.text.expect(b',')?;
    Ok(first == statement.text.utf8_string()?)
}
