//! Rows of cells, and plain questions about them.

use std::borrow::Cow;

/// Rows from all over a file that decide its shape.
pub(in crate::read) const SAMPLE_ROWS: usize = 300;
/// Rows at the top of a file that may be titles or a header.
pub(in crate::read) const TOP_ROWS: usize = 30;
/// Columns beyond this one are left out.
pub(in crate::read) const MAX_COLUMNS: usize = 256;

pub(in crate::read) type Row<'a> = Vec<Cow<'a, str>>;

/// Empty beyond the row's end.
pub(in crate::read) fn cell<'a>(row: &'a Row<'_>, column: usize) -> &'a str {
    row.get(column).map_or("", |cell| cell)
}

/// Whether a row has text in more than one cell, unlike a title or a word without its clue.
pub(in crate::read) fn is_full(row: &Row<'_>) -> bool {
    row.iter().filter(|cell| !cell.is_empty()).count() > 1
}

pub(in crate::read) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(in crate::read) fn is_capital(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

pub(in crate::read) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
