//! Errors and warnings on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use mclower::Error;

use crate::files::{TextFile, input_name};

/// More errors than this are most often one mistake, repeated.
const MAX_SHOWN: usize = 100;

/// What to tell the user before ending with status 1.
pub(crate) struct Failure(String);

impl Failure {
    pub(crate) fn plain(message: impl Display) -> Self {
        Self(render(Group::with_title(Level::ERROR.primary_title(message.to_string()))))
    }

    /// An error in a file that has no lines.
    pub(crate) fn in_file(path: &Path, error: &Error) -> Self {
        Self::plain(format_args!("{}: {error}", input_name(path)))
    }

    /// Errors in a text, each with its line.
    pub(crate) fn in_text(file: &TextFile, errors: impl IntoIterator<Item = Error>) -> Self {
        let mut errors = errors.into_iter();
        let mut shown: Vec<String> = errors.by_ref().take(MAX_SHOWN).map(|error| excerpt(file, &error)).collect();
        if errors.next().is_some() {
            shown.push(Self::plain(format_args!("there are more errors after these {MAX_SHOWN}")).0);
        }
        Self(shown.join("\n"))
    }

    pub(crate) fn show(self) -> ExitCode {
        line(self.0);
        ExitCode::FAILURE
    }
}

fn excerpt(file: &TextFile, error: &Error) -> String {
    let place = error.span().zip(error.position());
    let Some((span, position, (before, after))) =
        place.and_then(|(span, position)| Some((span.clone(), position, file.text.split_at_checked(span.start)?)))
    else {
        return Failure::plain(format_args!("{}: {error}", file.name)).0;
    };
    let start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let rest = after.lines().next().unwrap_or_default();
    let marked = span.start - start..span.start - start + rest.floor_char_boundary(span.len());
    let snippet =
        Snippet::source(&file.text[start..span.start + rest.len()]).line_start(position.line).path(&file.name);
    let title = Level::ERROR.primary_title(error.message().to_string());
    render(title.element(snippet.annotation(AnnotationKind::Primary.span(marked))))
}

fn render(group: Group<'_>) -> String {
    let coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    if coloured { Renderer::styled() } else { Renderer::plain() }.render(&[group])
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub(crate) fn line(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Sends the library's warnings to standard error.
pub(crate) fn show_warnings() {
    struct Warnings;

    impl log::Log for Warnings {
        fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
            metadata.level() <= log::Level::Warn
        }

        fn log(&self, record: &log::Record<'_>) {
            line(render(Group::with_title(Level::WARNING.primary_title(record.args().to_string()))));
        }

        fn flush(&self) {}
    }

    if log::set_logger(&Warnings).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}
