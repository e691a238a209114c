//! The one reader of tables, whether they come as text, as JSON or as worksheets.
//!
//! A format cuts its file into [`Row`]s. From a sample of them, [`header::find`] tells where the
//! data starts, and [`Layout::new`] which column holds what. The layout then makes an entry of any
//! row, when it is asked for.

mod beside;
mod grid;
pub(super) mod header;
mod layout;
pub(super) mod names;
mod profile;
mod roles;

use std::borrow::Cow;

pub use self::layout::{Layout, refuse_columns};
pub use self::profile::{could_be_clues, is_only_words};

/// How many rows are sampled from all over a file to decide its layout.
pub const SAMPLE_ROWS: usize = 300;
/// Rows at the top of a file that may be titles or a header.
pub const TOP_ROWS: usize = 30;
/// Columns beyond this one are left out.
pub const MAX_COLUMNS: usize = 256;

pub type Row<'a> = Vec<Cow<'a, str>>;

/// A cell's text, which is empty beyond the end of the row.
pub fn cell<'a>(row: &'a Row<'_>, column: usize) -> &'a str {
    row.get(column).map_or("", |cell| cell)
}

/// Whether a row has text in more than one cell, unlike a title or a word without its clue.
pub fn is_full(row: &Row<'_>) -> bool {
    row.iter().filter(|cell| !cell.is_empty()).count() > 1
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn is_capital(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
