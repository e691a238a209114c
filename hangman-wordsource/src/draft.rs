//! A file as it was read, before anything is checked or left out.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use hangman_core::{Alphabet, Entry};

use crate::doubt::Usual;
use crate::limits::{MAX_BYTES, MAX_CLUE_LENGTH, clip};
use crate::list::alphabet_for;
use crate::read::record::{Record, Records, Skipped};
use crate::read::{self, Input, Parts, disk};
use crate::{Doubt, LeftOut, ListError, Options, Part, Problem, Reason};

/// A file or one of its worksheets with all of its rows, for a person to check and edit.
/// [`FixedList::from_entries`](crate::FixedList::from_entries) then makes a list of them.
///
/// ```
/// use hangman_wordsource::{Draft, Options, Reason};
///
/// let drafts = Draft::read("week3.txt", "# week 3\notter\n", &Options::default())?;
/// let rows: Vec<_> = drafts[0].rows().collect();
/// assert_eq!(rows[0].skipped, Some(Reason::Comment));
/// assert_eq!((rows[1].line, &*rows[1].entry.word), (2, "otter"));
/// # Ok::<(), hangman_wordsource::ListError>(())
/// ```
#[derive(Clone)]
pub struct Draft {
    part: Part,
    left_out: Option<LeftOut>,
    records: Arc<Parts>,
}

/// A row of a [`Draft`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DraftRow {
    /// Its line in the file, from 1. A line may hold several entries.
    pub line: usize,
    /// Its texts, which no rule has checked. A skipped row that could not be cut into cells has all of
    /// its text as the word.
    pub entry: Entry,
    /// Why the reader took it for no entry, if it did.
    pub skipped: Option<Reason>,
    /// What looks wrong about it, beside the other rows.
    pub doubt: Option<Doubt>,
}

impl Draft {
    /// Reads a file that is in memory: one draft, or for a workbook one for each sheet. Of
    /// `options`, the filter and `reverse` are left for the list to apply.
    ///
    /// # Errors
    ///
    /// If the file is of no known format, or lacks a column that `options` ask for.
    pub fn read(
        name: impl AsRef<Path>,
        bytes: impl Into<Vec<u8>>,
        options: &Options,
    ) -> Result<Vec<Self>, ListError> {
        let (name, bytes) = (name.as_ref(), bytes.into());
        if bytes.len() > MAX_BYTES {
            return Err(Problem::TooLarge.at(name));
        }
        let input = Input { bytes, extension: disk::extension_of(name), affixes: Vec::new() };
        let all = read::read(input, options).map_err(|problem| problem.at(name))?;
        let draft = |parsed: read::Parsed| Self {
            part: parsed.part.clone(),
            left_out: parsed.left_out.clone(),
            records: Arc::new(Parts::new(vec![parsed], options)),
        };
        Ok(all.into_iter().map(draft).collect())
    }

    /// How it was read.
    pub fn part(&self) -> &Part {
        &self.part
    }

    /// Why a [`FileList`](crate::FileList) would not play this worksheet, if it would not.
    pub fn left_out(&self) -> Option<&LeftOut> {
        self.left_out.as_ref()
    }

    /// The alphabet that fits, if the file or its header names a language.
    pub fn declared_alphabet(&self) -> Option<Alphabet> {
        self.part.language.as_deref().map(|code| alphabet_for(&*self.records, Some(code)))
    }

    /// Every row but empty lines, headings and a known header. Texts that are too long to be
    /// played are cut, and still too long.
    pub fn rows(&self) -> impl Iterator<Item = DraftRow> {
        let cut = |text: &str| clip(text, MAX_CLUE_LENGTH + 1).to_owned();
        let usual = Usual::of(&*self.records);
        (0..self.records.len()).filter_map(move |index| {
            let (entry, skipped, doubt) = match self.records.get(index) {
                Record::Nothing => return None,
                Record::Skipped(Skipped { text, cells }, reason) => {
                    (cells.map_or_else(|| cut(&text).into(), |cells| *cells), Some(reason), None)
                }
                Record::Entry(fields) => {
                    let mut entry = Entry::from(cut(&fields.word)).with_clue(cut(&fields.clue));
                    entry.also = fields.also.iter().map(|text| cut(text)).collect();
                    let doubt = usual.doubt(&fields);
                    (entry.with_category(cut(&fields.category)), None, doubt)
                }
            };
            Some(DraftRow { line: self.records.line(index), entry, skipped, doubt })
        })
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Draft").field("part", &self.part).finish_non_exhaustive()
    }
}
