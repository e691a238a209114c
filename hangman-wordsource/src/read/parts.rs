//! The result of reading a file or a worksheet, and joining several results into one list.

use std::path::Path;
use std::sync::Arc;

use hangman_core::printable;

use super::record::{Record, Records, Skipped};
use crate::{ColumnChoice, Format, LeftOut, Options, Part};

/// A file or a worksheet: its records, and how it was read.
pub(crate) struct Parsed {
    pub records: Arc<dyn Records>,
    pub part: Part,
    /// Why this worksheet is not to be played, if it is not.
    pub left_out: Option<LeftOut>,
}

impl Parsed {
    pub fn new(records: impl Records + 'static, format: Format, notes: Vec<String>) -> Self {
        let part = Part {
            name: None,
            encoding: "UTF-8",
            encoding_is_guessed: false,
            format,
            guessed_columns: None,
            table: None,
            hidden_rows: 0,
            hidden_columns: 0,
            notes,
            language: None,
            category: String::new(),
        };
        Self { records: Arc::new(records), part, left_out: None }
    }

    /// Puts the file's name before the worksheet's name, if there is one. It is used when several
    /// files are read.
    pub fn named_after(mut self, path: &Path) -> Self {
        let file = printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned();
        let Part { name, category, .. } = &mut self.part;
        if category.is_empty() {
            // Bad bytes in a file's name must not make the entries in that category unplayable.
            *category =
                path.file_stem().unwrap_or_default().to_string_lossy().replace('\u{fffd}', "?");
        }
        *name = Some(name.take().map_or(file.clone(), |sheet| format!("{file}, {sheet}")));
        self
    }
}

/// The records of all parts, one after the other.
pub(crate) struct Parts {
    /// Each part, with the index of its first record.
    parts: Vec<(usize, Parsed)>,
    options: Options,
}

impl Parts {
    pub fn new(parsed: Vec<Parsed>, options: &Options) -> Self {
        let mut all = Self { parts: Vec::new(), options: options.clone() };
        parsed.into_iter().for_each(|part| all.parts.push((all.len(), part)));
        all
    }

    /// The language that all parts declare.
    pub fn language(&self) -> Option<String> {
        let mut languages = self.parts.iter().map(|(_, parsed)| &parsed.part.language);
        let first = languages.next()?;
        first.clone().filter(|_| languages.all(|language| language == first))
    }

    /// The part that holds a record, and the record's index in it.
    fn find(&self, index: usize) -> (&Parsed, usize) {
        let (start, parsed) = &self.parts[self.parts.partition_point(|part| part.0 <= index) - 1];
        (parsed, index - start)
    }
}

impl Records for Parts {
    fn len(&self) -> usize {
        self.parts.last().map_or(0, |(start, last)| start + last.records.len())
    }

    fn get(&self, index: usize) -> Record<'_> {
        let (parsed, index) = self.find(index);
        let mut record = parsed.records.get(index);
        if let Record::Entry(entry) = &mut record {
            if self.options.clue_column == ColumnChoice::LeaveOut {
                entry.clue = "".into();
            }
            if self.options.category_column == ColumnChoice::LeaveOut {
                entry.category = "".into();
            } else if entry.category.is_empty() {
                entry.category = parsed.part.category.as_str().into();
            }
        }
        if let Record::Skipped(Skipped { cells: Some(cells), .. }, _) = &mut record {
            let part = Some(&parsed.part.category).filter(|name| !name.is_empty());
            cells.category = cells.category.take().or(part.cloned());
        }
        record
    }

    fn line(&self, index: usize) -> usize {
        let (parsed, index) = self.find(index);
        parsed.records.line(index)
    }

    fn quick_length(&self, index: usize) -> Option<usize> {
        let (parsed, index) = self.find(index);
        parsed.records.quick_length(index)
    }

    fn part(&self, index: usize) -> Option<&str> {
        self.find(index).0.part.name.as_deref()
    }
}
