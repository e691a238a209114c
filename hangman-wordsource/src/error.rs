//! Why a list cannot be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use hangman_core::{SourceError, printable};
use thiserror::Error;

use crate::{Column, Criterion, Format, LeftOut, Remark, limits};

/// Why a list cannot be used: a [`Problem`], and the file if there is one.
#[derive(Debug)]
pub struct ListError {
    path: Option<PathBuf>,
    problem: Problem,
}

impl ListError {
    /// The file, for a list that was opened by its path.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

impl From<Problem> for ListError {
    fn from(problem: Problem) -> Self {
        Self { path: None, problem }
    }
}

impl From<ListError> for SourceError {
    fn from(error: ListError) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path().map(|path| format!("{}: ", path.display())).unwrap_or_default();
        f.write_str(&printable(&format!("{path}{}", self.problem)))
    }
}

/// The source is the I/O error, for a file that cannot be read.
impl std::error::Error for ListError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.problem {
            Problem::Io(error) => Some(error),
            _ => None,
        }
    }
}

/// What is wrong with a list.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Problem {
    /// It cannot be opened or read.
    #[error("cannot be read: {0}")]
    Io(io::Error),
    /// Alone or with the files before it, it is larger than
    /// [`MAX_BYTES`](crate::FileList::MAX_BYTES).
    #[error("with this file the list is larger than the limit of {} MiB", limits::MAX_BYTES >> 20)]
    TooLarge,
    /// It is a workbook that unpacks to too much.
    #[error("the workbook unpacks to more than the limit of {} MiB; save the words as CSV", limits::MAX_UNPACKED_BYTES >> 20)]
    WorkbookTooLarge,
    /// It is no text, but what is named here.
    #[error("this is {0}, not a word list; save the words as CSV or plain text in UTF-8")]
    NotText(&'static str),
    /// It is a workbook that needs a password.
    #[error("the workbook is locked with a password; save a copy without one")]
    Locked,
    /// It lies in a folder, and is no list but what is named here.
    #[error("this is {0}")]
    NoList(&'static str),
    /// A worksheet is not played, although others are.
    #[error("the sheet \"{name}\": {reason}")]
    #[non_exhaustive]
    Sheet {
        /// The sheet's name.
        name: String,
        /// Why it is left out.
        reason: LeftOut,
    },
    /// No encoding has this name.
    #[error("\"{0}\" is not a known encoding; try utf-8, utf-16le or windows-1252")]
    UnknownEncoding(String),
    /// The feature that reads this format is turned off.
    #[error("reading this file needs the feature \"{0}\" of hangman-wordsource")]
    FeatureOff(Format),
    /// It is malformed JSON or XML, or nested too deeply.
    #[error("line {line}: not valid {format}: {message}")]
    #[non_exhaustive]
    Syntax {
        /// What it was read as.
        format: Format,
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// No list is built in for this code, or its feature is turned off.
    #[error("no words are built in for the language \"{0}\"")]
    NoSuchLanguage(String),
    /// A folder has no file that is a list.
    #[error("the folder has no word list")]
    NoListInFolder,
    /// The column asked for is not there.
    #[error("there is no column {0}")]
    NoSuchColumn(Column),
    /// It has no entries at all.
    #[error("the list is empty")]
    Empty,
    /// Every entry was skipped, as this one was.
    #[error("no entry can be played; {0}")]
    NothingUsable(Remark),
    /// No entry has the category asked for.
    #[error("there is no category \"{wanted}\"; {}", choices(known))]
    #[non_exhaustive]
    UnknownCategory {
        /// The category asked for.
        wanted: String,
        /// The first hundred that the list has.
        known: Vec<String>,
    },
    /// Several categories begin like the one asked for.
    #[error("several categories begin with \"{wanted}\"; {}", choices(matching))]
    #[non_exhaustive]
    AmbiguousCategory {
        /// The category asked for.
        wanted: String,
        /// The first hundred that begin so.
        matching: Vec<String>,
    },
    /// This part of the filter turns down all entries that the earlier parts let through.
    #[error("no entry is left after filtering by {0}")]
    NothingLeft(Criterion),
}

impl Problem {
    pub(crate) fn at(self, path: &Path) -> ListError {
        ListError { path: Some(path.into()), problem: self }
    }

    #[cfg(any(feature = "json", feature = "kvtml"))]
    pub(crate) fn too_deep(format: Format, line: usize) -> Self {
        let message = format!("nested deeper than the limit of {}", limits::MAX_NESTING);
        Self::Syntax { format, line, message }
    }
}

fn choices(categories: &[String]) -> String {
    match categories {
        [] => "this list has no categories".into(),
        _ => format!("choose from: {}", categories.join(", ")),
    }
}
