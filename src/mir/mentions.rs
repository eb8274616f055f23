//! Finds the globals that a text mentions, without reading anything else of it.

use alloc::vec::Vec;

use super::cursor::{Cursor, Name, Span, line_end, slice};

/// Adds each `@name` of `part` to `found`, with its place. Comments, strings and memory operands do not count.
pub(super) fn collect<'t>(text: &'t str, part: Span, found: &mut Vec<(Name<'t>, Span)>) {
    let text = slice(text, 0..part.end);
    let mut start = part.start;
    while start < part.end {
        let line = start..line_end(text, start);
        start = line.end + 1;
        if !slice(text, line.clone()).contains('@') {
            continue;
        }
        let mut cursor = Cursor::new(text, line);
        if cursor.eat_prefix("name:") {
            continue;
        }
        // Whatever is malformed here is reported by the reader proper.
        while !cursor.at_end() && cursor.peek() != b'#' && !cursor.rest().starts_with(b"::") {
            let first = cursor.position();
            if cursor.peek() == b'@' {
                found.extend(cursor.name(b'@').map(|name| (name, cursor.since(first))));
            } else if matches!(cursor.peek(), b'(' | b'[' | b'{') {
                cursor.advance(1);
            } else if cursor.skip().is_err() {
                break;
            }
        }
    }
}
