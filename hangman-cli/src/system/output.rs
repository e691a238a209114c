//! Notes and errors, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use hangman_core::printable;

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// `1 entry` or `2 entries`, for the messages that are only in English.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A fault in the command line. It ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(String);

pub fn wrong_usage(message: impl Display) -> anyhow::Error {
    WrongUsage(printable(&message.to_string()).into()).into()
}
