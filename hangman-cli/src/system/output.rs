//! Notes and errors, on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

use hangman_core::printable;

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

pub fn tell_notes(notes: &[String]) {
    notes.iter().for_each(|note| tell(format!("note: {note}")));
}

/// A fault in the command line. It ends the program with status 2.
#[derive(Debug)]
pub struct WrongUsage(String);

pub fn wrong_usage(message: impl Display) -> anyhow::Error {
    WrongUsage(printable(&message.to_string()).into()).into()
}

impl Display for WrongUsage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongUsage {}
