//! One list made of several files or worksheets.

use std::path::Path;
use std::sync::Arc;

use hangman_core::{Alphabet, printable};

use crate::read::Contents;
use crate::record::{Record, Records};
use crate::{ColumnChoice, Columns, Format, Options};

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
    /// For people: what was made of its layout, such as which column holds what.
    pub notes: Vec<String>,
}

/// The records of all parts, one after the other.
pub(crate) struct Parts {
    pub parts: Vec<Part>,
    sections: Vec<Section>,
    keeps_clues: bool,
    keeps_categories: bool,
}

struct Section {
    /// The index of its first record.
    start: usize,
    records: Arc<dyn Records>,
    /// For the entries that have none.
    category: String,
    language: Option<Alphabet>,
}

impl Parts {
    pub fn new(options: &Options) -> Self {
        Self {
            parts: Vec::new(),
            sections: Vec::new(),
            keeps_clues: options.clue_column != ColumnChoice::LeaveOut,
            keeps_categories: options.category_column != ColumnChoice::LeaveOut,
        }
    }

    /// Adds a file. If it is one of several, its `path` names its entries.
    pub fn add(&mut self, contents: Contents, path: Option<&Path>) {
        let file = path.and_then(Path::file_name).map(|name| name.to_string_lossy());
        let stem = path.and_then(Path::file_stem).map(|name| name.to_string_lossy());
        for parsed in contents.parts {
            let names: Vec<&str> =
                [file.as_deref(), parsed.sheet.as_deref()].into_iter().flatten().collect();
            self.parts.push(Part {
                name: (!names.is_empty()).then(|| printable(&names.join(", ")).into()),
                encoding: contents.encoding.name(),
                encoding_is_guessed: contents.encoding_is_guessed,
                format: parsed.format,
                guessed_columns: parsed.guessed_columns,
                notes: parsed.notes,
            });
            // A name's bad bytes must not cost the entries that get it.
            let category = parsed
                .sheet
                .as_deref()
                .or(stem.as_deref())
                .unwrap_or_default()
                .replace('\u{fffd}', "?");
            self.sections.push(Section {
                start: self.len(),
                records: parsed.records,
                category,
                language: parsed.language,
            });
        }
    }

    /// The language that all parts declare.
    pub fn language(&self) -> Option<Alphabet> {
        let first = self.sections.first()?.language.clone();
        first.clone().filter(|_| self.sections.iter().all(|section| section.language == first))
    }

    /// The position of the part that holds a record.
    fn position(&self, index: usize) -> usize {
        self.sections.partition_point(|section| section.start <= index) - 1
    }
}

impl Records for Parts {
    fn len(&self) -> usize {
        self.sections.last().map_or(0, |last| last.start + last.records.len())
    }

    fn get(&self, index: usize) -> Record<'_> {
        let section = &self.sections[self.position(index)];
        let mut record = section.records.get(index - section.start);
        if let Record::Entry(entry) = &mut record {
            if !self.keeps_clues {
                entry.clue = "".into();
            }
            if !self.keeps_categories {
                entry.category = "".into();
            } else if entry.category.is_empty() {
                entry.category = section.category.as_str().into();
            }
        }
        record
    }

    fn line(&self, index: usize) -> usize {
        let section = &self.sections[self.position(index)];
        section.records.line(index - section.start)
    }

    fn quick_length(&self, index: usize) -> Option<usize> {
        let section = &self.sections[self.position(index)];
        section.records.quick_length(index - section.start)
    }

    fn part(&self, index: usize) -> Option<&str> {
        self.parts[self.position(index)].name.as_deref()
    }
}
