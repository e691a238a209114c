//! What a caller can settle in place of detection.

use std::fmt;

use hangman_core::Alphabet;

use crate::Filter;

/// How to read a list. Whatever is left `None` is detected.
///
/// ```
/// use hangman_wordsource::{Column, FileList, Options};
///
/// let mut options = Options::default();
/// options.column = Some(Column::Number(2));
/// options.filter.min_length = Some(5);
/// let list = FileList::from_bytes("Otter,otter\nFuchs,fox\n", &options)?;
/// assert_eq!(Vec::from_iter(list.entries().map(|entry| entry.word)), ["otter"]);
/// # Ok::<(), hangman_wordsource::ListError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The alphabet to play in. It also helps to guess a legacy encoding.
    pub alphabet: Option<Alphabet>,
    /// Which entries to keep.
    pub filter: Filter,
    /// A file's encoding, by a name such as `utf-16le` or `windows-1250`.
    pub encoding: Option<String>,
    /// A file's shape.
    pub format: Option<Format>,
    /// Where the words are in a file with columns.
    pub column: Option<Column>,
}

/// The column that holds the words.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Column {
    /// Counted from 1.
    Number(usize),
    /// By its header or JSON key, in any case.
    Name(String),
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => write!(f, "\"{}\"", hangman_core::printable(name)),
        }
    }
}

/// The shape of a word file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One entry a line, maybe with bullets, numbers, counts, titles and headings.
    List,
    /// One entry a line, taken as it is.
    Lines,
    /// Many entries a line, between commas, semicolons, tabs, pipes or spaces.
    Inline,
    /// Columns between commas or semicolons, whichever fits.
    Csv,
    /// Word, clue and category between tabs, taken as they are: no header, quotes or comments.
    Tsv,
    /// Columns between commas.
    Comma,
    /// Columns between semicolons.
    Semicolon,
    /// Columns between tabs.
    Tab,
    /// Columns between `|`.
    Pipe,
    /// `word: clue`
    Colon,
    /// `word - clue`
    Dash,
    /// JSON or JSON Lines.
    Json,
    /// A Hunspell `.dic`.
    Hunspell,
    /// KHangMan's KVTML.
    Kvtml,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = {
        use Format::*;
        &[
            List, Lines, Inline, Csv, Tsv, Comma, Semicolon, Tab, Pipe, Colon, Dash, Json,
            Hunspell, Kvtml,
        ]
    };
}

/// The variant's name in lower case.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
