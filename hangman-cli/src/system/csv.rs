//! Writing CSV that a spreadsheet opens as text.

use std::io::{self, Write};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'];

/// Starts with a byte order mark, without which Excel does not read UTF-8.
pub fn write_header(out: &mut impl Write, names: &[&str]) -> io::Result<()> {
    write!(out, "\u{feff}")?;
    write_row(out, names)
}

pub fn write_row(out: &mut impl Write, cells: &[&str]) -> io::Result<()> {
    let cells: Vec<String> = cells.iter().map(|text| cell(text)).collect();
    writeln!(out, "{}", cells.join(","))
}

fn cell(text: &str) -> String {
    let text = hangman_core::printable(text);
    let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " -:.".contains(c));
    if is_plain {
        format!("{guard}{text}")
    } else {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    }
}
