//! What programs print.

use alloc::format;
use core::ffi::{CStr, c_char, c_int};

fn write(file: c_int, mut bytes: &[u8]) {
    while !bytes.is_empty() {
        // SAFETY: The pointer and the length are those of a slice.
        let written = unsafe { libc::write(file, bytes.as_ptr().cast(), bytes.len()) };
        // SAFETY: With nowhere to print, all that is left is to end.
        bytes = &bytes[usize::try_from(written).unwrap_or_else(|_| unsafe { libc::exit(libc::EXIT_FAILURE) })..];
    }
}

/// Ends the program with an error.
pub fn fail(message: impl core::fmt::Display) -> ! {
    write(libc::STDERR_FILENO, format!("tiny: {message}\n").as_bytes());
    // SAFETY: There is one thread.
    unsafe { libc::exit(libc::EXIT_FAILURE) }
}

/// Prints an int.
#[unsafe(no_mangle)]
pub extern "C" fn tiny_print_int(value: isize) {
    write(libc::STDOUT_FILENO, format!("{value}").as_bytes());
}

/// Prints a float, with six decimals.
#[unsafe(no_mangle)]
pub extern "C" fn tiny_print_float(value: f64) {
    write(libc::STDOUT_FILENO, format!("{value:.6}").as_bytes());
}

/// Prints a string.
///
/// # Safety
///
/// `text` must end with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tiny_print_string(text: *const c_char) {
    // SAFETY: The caller has promised it.
    write(libc::STDOUT_FILENO, unsafe { CStr::from_ptr(text) }.to_bytes());
}

/// Ends the program with an error.
///
/// # Safety
///
/// `message` must end with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tiny_fail(message: *const c_char) -> ! {
    // SAFETY: The caller has promised it.
    fail(unsafe { CStr::from_ptr(message) }.to_string_lossy())
}
