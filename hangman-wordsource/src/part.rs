//! One file or worksheet of a list.

use crate::{Columns, Format};

/// How one file or worksheet of a [`FileList`](crate::FileList) was read.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part {
    /// The file's name, the worksheet's or both, safe to print. `None` for a list's only part.
    pub name: Option<String>,
    /// The name of the encoding that it was read in.
    pub encoding: &'static str,
    /// Whether that is a legacy code page that nothing declared. If so, tell the user.
    pub encoding_is_guessed: bool,
    /// The format that it was read as.
    pub format: Format,
    /// The columns of a table, if neither its header nor the options said what all of them hold.
    /// If so, tell the user.
    pub guessed_columns: Option<Columns>,
    /// Its columns, if it was read as a table.
    pub table: Option<Table>,
    /// How many of a worksheet's rows were left out, since they are hidden, filtered or collapsed.
    pub hidden_rows: usize,
    /// How many of its columns were left out as hidden. One that the options name is read.
    pub hidden_columns: usize,
    /// For people: what was made of its layout, such as which column holds what.
    pub notes: Vec<String>,
    /// The code of the language that the file says its words are in.
    pub language: Option<String>,
    /// The category of entries that have none: the name of the worksheet or file, or nothing.
    pub(crate) category: String,
}

/// The columns of a [`Part`], for a person to choose among. Texts are short and safe to print.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Table {
    /// Which columns hold what, before any [reversing](crate::Options::reverse).
    pub roles: Columns,
    /// The names in its header. Empty if it has none.
    pub header: Vec<String>,
    /// For each column, a cell from it. Empty for an empty column.
    pub examples: Vec<String>,
    /// Up to three of its rows.
    pub rows: Vec<Vec<String>>,
    /// The columns of further lists that stand beside the first.
    pub beside: Vec<Columns>,
    /// Whether a column is left out that could have held the words. If so, tell the user which were taken.
    pub has_other_words: bool,
}

/// Why a worksheet is not played.
#[derive(Debug, Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LeftOut {
    /// The workbook hides it. Its rows are not read.
    #[error("it is hidden")]
    Hidden,
    /// Neither its header nor its entries are those of a word list, beside a sheet that is one.
    #[error("it looks like notes")]
    Notes,
    /// It cannot be read as the options ask, for this reason.
    #[error("{0}")]
    Unreadable(String),
}
