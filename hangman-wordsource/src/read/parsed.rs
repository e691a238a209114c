//! What every reader gives back.

use std::sync::Arc;

use hangman_core::Alphabet;

use crate::record::Records;
use crate::{Columns, Format};

/// A file or a worksheet, cut into records.
pub(crate) struct Parsed {
    pub records: Arc<dyn Records>,
    pub format: Format,
    /// For people: what was made of the layout.
    pub notes: Vec<String>,
    /// The columns, if their content had to show what they hold.
    pub guessed_columns: Option<Columns>,
    /// The language that the file says its words are in.
    pub language: Option<Alphabet>,
    /// The name of the worksheet, if its workbook has several.
    pub sheet: Option<String>,
}

impl Parsed {
    pub(super) fn new(records: impl Records + 'static, format: Format, notes: Vec<String>) -> Self {
        let records = Arc::new(records);
        Self { records, format, notes, guessed_columns: None, language: None, sheet: None }
    }
}
