//! Reads the input, and replaces the output only when the new one is whole.

use std::fmt::Display;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::report::Failure;

/// Places in a text are kept in 32 bits.
const MAX_INPUT: u64 = u32::MAX as u64;

fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether an input is a file, and not a pipe or a device.
pub(crate) fn can_be_read_again(path: &Path) -> bool {
    !is_standard_stream(path) && path.is_file()
}

/// What messages call an input.
pub(crate) fn input_name(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// The bytes of a file, or of standard input.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = match fs::metadata(path) {
        _ if is_standard_stream(path) => read_stream(io::stdin()),
        Ok(file) if file.is_file() => check_size(file.len()).and_then(|()| fs::read(path)),
        _ => fs::File::open(path).and_then(read_stream),
    };
    bytes.map_err(|error| Failure::plain(format_args!("cannot read {}: {error}", input_name(path))))
}

/// A pipe or a device may have no end.
fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    check_size(stream.take(MAX_INPUT + 1).read_to_end(&mut bytes)? as u64).map(|()| bytes)
}

fn check_size(size: u64) -> io::Result<()> {
    if size > MAX_INPUT { Err(io::Error::other("an input must be smaller than 4 GiB")) } else { Ok(()) }
}

/// A text, and what messages call it.
pub(crate) struct TextFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl TextFile {
    pub(crate) fn read(path: &Path) -> Result<Self, Failure> {
        let name = input_name(path);
        match String::from_utf8(read_bytes(path)?) {
            Ok(text) => Ok(Self { name, text }),
            Err(error) => {
                let good = error.as_bytes().iter().take(error.utf8_error().valid_up_to());
                let line = good.filter(|&&byte| byte == b'\n').count() + 1;
                Err(Failure::plain(format_args!("{name}:{line}: the file is not UTF-8 text")))
            }
        }
    }
}

/// Writes text to standard output as it is made. A reader that leaves early, such as `head`, has all that it wants.
pub(crate) fn print(text: impl Display) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::plain(format_args!("cannot write standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Where the result goes.
pub(crate) enum Output {
    Standard,
    File(PathBuf),
}

impl Output {
    /// The output that was asked for, or else one that is named after the input.
    pub(crate) fn choose(asked: Option<&Path>, input: &Path, extension: &str) -> Result<Self, Failure> {
        if is_standard_stream(asked.unwrap_or(input)) {
            return Ok(Self::Standard);
        }
        let path = asked.map_or_else(|| input.with_extension(extension), Path::to_owned);
        // Replacing what a link points to keeps the link.
        let path = fs::canonicalize(&path).unwrap_or(path);
        if fs::canonicalize(input).is_ok_and(|input| input == path && path.is_file()) {
            return Err(Failure::plain(format_args!("the output would replace the input {}", input.display())));
        }
        Ok(Self::File(path))
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let (name, written) = match self {
            Self::Standard if io::stdout().is_terminal() && bytes.contains(&0) => {
                return Err(Failure::plain("an object is not written to a terminal; name a file with `-o`"));
            }
            Self::Standard => {
                ("standard output".into(), io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
            }
            Self::File(path) => (path.display().to_string(), replace(path, bytes)),
        };
        written.map_err(|error| Failure::plain(format_args!("cannot write {name}: {error}")))
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe cannot be replaced, and holds nothing to damage.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().prefix(".mclower").make_in(folder, |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
