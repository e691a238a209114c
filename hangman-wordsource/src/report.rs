//! What was read, and what was skipped and why.

use std::fmt;

use hangman_core::{WordError, printable};
use thiserror::Error;

use crate::Doubt;
use crate::limits::{self, clip};
use crate::read::record::Records;

/// What became of a list's entries.
///
/// ```
/// let list = hangman_wordsource::FixedList::new(["otter", "2024", "Otter"])?;
/// let report = list.report();
/// assert_eq!((report.usable, report.skipped_count()), (1, 2));
/// assert_eq!(report.skipped[0].to_string(), r#"line 2, "2024": the word has no letter to guess"#);
/// # Ok::<(), hangman_wordsource::ListError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Report {
    /// Entries that can be dealt.
    pub usable: usize,
    /// Entries that the filter turned down.
    pub filtered_out: usize,
    /// What was skipped, in order, up to [`CHECKED_LINES`](crate::FileList::CHECKED_LINES) of them.
    pub skipped: Vec<Remark>,
    /// How many were skipped in all, after a few words on why.
    pub skipped_by_reason: Vec<(&'static str, usize)>,
    /// The usable entries that look wrong, in order, up to
    /// [`CHECKED_LINES`](crate::FileList::CHECKED_LINES) of them.
    pub doubtful: Vec<Remark<Doubt>>,
}

impl Report {
    /// How many entries were skipped.
    pub fn skipped_count(&self) -> usize {
        self.skipped_by_reason.iter().map(|(_, count)| count).sum()
    }

    pub(crate) fn skip(&mut self, records: &dyn Records, index: usize, text: &str, reason: Reason) {
        if self.skipped.len() < limits::CHECKED_LINES {
            self.skipped.push(Remark::new(records, index, text, reason));
        }
        match self.skipped_by_reason.iter_mut().find(|(label, _)| *label == reason.label()) {
            Some((_, count)) => *count += 1,
            None => self.skipped_by_reason.push((reason.label(), 1)),
        }
    }
}

/// Something in a list that is skipped for a [`Reason`], or played in spite of a [`Doubt`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Remark<R = Reason> {
    /// Its line in the file, or its position in a fixed list, from 1.
    pub line: usize,
    /// Its file or worksheet, in a list that is made of several.
    pub part: Option<String>,
    /// How it starts, safe to print.
    pub text: String,
    /// What is wrong with it.
    pub reason: R,
}

impl<R> Remark<R> {
    pub(crate) fn new(records: &dyn Records, index: usize, text: &str, reason: R) -> Self {
        let (line, part) = (records.line(index), records.part(index).map(String::from));
        Self { line, part, text: shown(text), reason }
    }
}

impl<R: fmt::Display> fmt::Display for Remark<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part.as_ref().map(|part| format!("{part}, ")).unwrap_or_default();
        write!(f, "{part}line {}, \"{}\": {}", self.line, self.text, self.reason)
    }
}

/// The start of a text, safe to print.
pub(crate) fn shown(text: &str) -> String {
    const SHOWN_CHARACTERS: usize = 40;
    let start = clip(text, SHOWN_CHARACTERS);
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{}{more}", printable(start))
}

/// Why something was skipped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Reason {
    /// The rules refuse the word.
    #[error(transparent)]
    Unplayable(WordError),
    /// An earlier entry has the same word, ignoring case.
    #[error("duplicate")]
    Duplicate,
    /// The line starts with `#` or `//`, or is a code fence.
    #[error("looks like a comment")]
    Comment,
    /// It stands above or beside the list.
    #[error("looks like a title")]
    Title,
    /// It has bytes that are wrong in the file's encoding.
    #[error("has bytes that are not valid in the file's encoding")]
    BadBytes,
    /// The row has more cells than the table has columns.
    #[error("has more cells than there are columns; put text that holds the separator in quotes")]
    TooManyCells,
    /// The row or JSON value has nothing where the word belongs.
    #[error("has no word in the column or key for words")]
    NoWord,
    /// Its clue or category is longer than [`MAX_CLUE_LENGTH`](crate::FileList::MAX_CLUE_LENGTH).
    #[error("its clue or category is longer than {} characters", limits::MAX_CLUE_LENGTH)]
    LongClue,
    /// Markup or a bracket is left in the word after cleaning, or there was nothing else.
    #[error("has markup or an odd bracket in place of a plain word")]
    Markup,
    /// The file marks it as deactivated, vulgar or no word by itself.
    #[error("is turned off in the file")]
    Excluded,
    /// The row of a table is longer than 16 KiB.
    #[error("the row is longer than {} bytes", limits::MAX_ROW_BYTES)]
    LongRow,
    /// It looks like a header, although few of its names are known.
    #[error("looks like a header")]
    Header,
    /// The list is [reversed](crate::Options::reverse), and the entry has no clue.
    #[error("has no clue to swap with its word")]
    NoClue,
}

impl Reason {
    fn label(self) -> &'static str {
        match self {
            Self::Unplayable(WordError::NothingToGuess) => "no letter to guess",
            Self::Unplayable(WordError::NotInAlphabet(_)) => "letter not in the alphabet",
            Self::Unplayable(WordError::TooLong) | Self::LongClue | Self::LongRow => "too long",
            Self::Unplayable(_) => "unusable character",
            Self::Duplicate => "duplicate",
            Self::Comment => "comment",
            Self::Title => "title",
            Self::Header => "header",
            Self::BadBytes => "bad bytes",
            Self::TooManyCells => "too many cells",
            Self::NoWord => "no word",
            Self::NoClue => "no clue",
            Self::Markup => "markup",
            Self::Excluded => "turned off",
        }
    }
}
