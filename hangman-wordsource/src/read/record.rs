//! What every format is read into: numbered records, each made only when it is asked for.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use hangman_core::{Entry, Rules, WordError, printable};

use crate::Reason;
use crate::limits::{self, clip, is_oversized};

/// A list, cut into records.
pub(crate) trait Records: Send + Sync {
    fn len(&self) -> usize;

    fn get(&self, index: usize) -> Record<'_>;

    /// The line on which a record starts, from 1.
    fn line(&self, index: usize) -> usize {
        index + 1
    }

    /// How many characters a record's word has, if that can be told without making the record.
    fn quick_length(&self, _index: usize) -> Option<usize> {
        None
    }

    /// The name of a record's file or worksheet, if there are several.
    fn part(&self, _index: usize) -> Option<&str> {
        None
    }
}

pub(crate) enum Record<'a> {
    /// An empty line, a header or a heading.
    Nothing,
    Skipped(Skipped<'a>, Reason),
    Entry(Fields<'a>),
}

/// What is kept of a row that is not played.
pub(crate) struct Skipped<'a> {
    /// What a report shows of it.
    pub text: Cow<'a, str>,
    /// Its cells, if they could be told apart, so that a person can mend it.
    pub cells: Option<Box<Entry>>,
}

impl<'a, T: Into<Cow<'a, str>>> From<T> for Skipped<'a> {
    fn from(text: T) -> Self {
        Self { text: text.into(), cells: None }
    }
}

/// An empty clue or category means that there is none.
pub(crate) struct Fields<'a> {
    pub word: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    pub category: Cow<'a, str>,
    /// The word as it was written, if checking has split a ligature such as `œ`.
    pub spelling: Option<String>,
    /// The word's cell, if something was taken off it: see [`Entry::also`].
    pub also: Vec<String>,
}

impl<'a> Record<'a> {
    pub fn entry(
        word: impl Into<Cow<'a, str>>,
        clue: impl Into<Cow<'a, str>>,
        category: impl Into<Cow<'a, str>>,
    ) -> Self {
        Self::Entry(Fields {
            word: word.into(),
            clue: clue.into(),
            category: category.into(),
            spelling: None,
            also: Vec::new(),
        })
    }

    /// A skipped row whose word, clue and category are known.
    pub fn skipped_entry(
        text: impl Into<Cow<'a, str>>,
        [word, clue, category]: [&str; 3],
        reason: Reason,
    ) -> Self {
        let cut = |text| clip(text, limits::MAX_CLUE_LENGTH + 1);
        let entry = Entry::from(cut(word)).with_clue(cut(clue)).with_category(cut(category));
        Self::Skipped(Skipped { text: text.into(), cells: Some(entry.into()) }, reason)
    }

    pub fn with_also(self, also: Vec<String>) -> Self {
        let Self::Entry(fields) = self else { return self };
        Self::Entry(Fields { also, ..fields })
    }

    pub fn fields(self) -> Option<Fields<'a>> {
        match self {
            Self::Entry(fields) => Some(fields),
            _ => None,
        }
    }

    pub fn into_owned(self) -> Record<'static> {
        match self {
            Self::Nothing => Record::Nothing,
            Self::Skipped(Skipped { text, cells }, reason) => {
                Record::Skipped(Skipped { text: text.into_owned().into(), cells }, reason)
            }
            Self::Entry(Fields { word, clue, category, also, .. }) => {
                Record::entry(word.into_owned(), clue.into_owned(), category.into_owned())
                    .with_also(also)
            }
        }
    }

    /// Tidies an entry, or turns it into a skipped one if it cannot be played.
    pub fn checked(self, rules: &Rules) -> Self {
        let Self::Entry(mut fields) = self else { return self };
        match fields.tidy(rules) {
            Ok(()) => Self::Entry(fields),
            Err(reason) => Self::Skipped(fields.word.into(), reason),
        }
    }
}

impl Fields<'_> {
    fn tidy(&mut self, rules: &Rules) -> Result<(), Reason> {
        if is_oversized(&self.word) {
            return Err(Reason::Unplayable(WordError::TooLong));
        }
        if [&self.word, &self.clue, &self.category].iter().any(|text| text.contains('\u{fffd}')) {
            return Err(Reason::BadBytes);
        }
        // A tab or a line break inside a word may be a missed separator. It is kept, so that the
        // word is rejected.
        let is_space = |c: char| c.is_whitespace() && !c.is_control();
        squeeze(&mut self.word, is_space);
        if let Cow::Owned(word) = rules.check_word(&self.word).map_err(Reason::Unplayable)? {
            let is_parted = |ligature| self.word.contains(ligature) && !word.contains(ligature);
            self.spelling = "œŒæÆ".chars().any(is_parted).then(|| self.word.to_string());
            self.word = word.into();
            squeeze(&mut self.word, is_space);
        }
        for text in [&mut self.clue, &mut self.category] {
            if is_oversized(text) {
                return Err(Reason::LongClue);
            }
            squeeze(text, char::is_whitespace);
            if let Cow::Owned(escaped) = printable(text) {
                *text = escaped.into();
            }
            if text.chars().count() > limits::MAX_CLUE_LENGTH {
                return Err(Reason::LongClue);
            }
        }
        for text in &mut self.also {
            let words = clip(text, limits::MAX_CLUE_LENGTH).split_whitespace();
            *text = printable(&Vec::from_iter(words).join(" ")).into();
        }
        Ok(())
    }
}

impl From<Fields<'_>> for Entry {
    fn from(fields: Fields<'_>) -> Self {
        let mut entry = Entry::from(fields.word.into_owned());
        (entry.spelling, entry.also) = (fields.spelling, fields.also);
        entry.with_clue(fields.clue).with_category(fields.category)
    }
}

/// Trims `text`, and makes each run of spaces one plain space.
fn squeeze(text: &mut Cow<'_, str>, is_space: impl Fn(char) -> bool) {
    if text.contains(char::is_whitespace) {
        let words: Vec<&str> =
            text.trim().split(is_space).filter(|word| !word.is_empty()).collect();
        *text = words.join(" ").into();
    }
}

/// Records that are all made at once, for formats in which a line is not a record. They share one
/// buffer, to spare an allocation for each field.
#[derive(Default)]
pub(crate) struct Stored {
    text: String,
    records: Vec<StoredRecord>,
    categories: HashMap<String, Range<usize>>,
    /// The cells of skipped records, by their index.
    skipped_cells: HashMap<usize, Box<Entry>>,
    also: HashMap<usize, Vec<String>>,
}

struct StoredRecord {
    line: usize,
    word: Range<usize>,
    clue_end: usize,
    category: Range<usize>,
    skipped: Option<Reason>,
}

impl Stored {
    pub fn push(&mut self, line: usize, record: Record<'_>) {
        let (word, clue, category, skipped) = match record {
            Record::Nothing => return,
            Record::Entry(fields) => {
                if !fields.also.is_empty() {
                    self.also.insert(self.records.len(), fields.also);
                }
                (fields.word, fields.clue, fields.category, None)
            }
            Record::Skipped(Skipped { text, cells }, reason) => {
                self.skipped_cells.extend(cells.map(|cells| (self.records.len(), cells)));
                (text, "".into(), "".into(), Some(reason))
            }
        };
        // Clip just past the limit, so that the category is still rejected. A shorter key is
        // quicker to look up.
        let name = clip(&category, limits::MAX_CLUE_LENGTH + 1);
        let category = self.categories.get(name).cloned().unwrap_or_else(|| {
            let stored = self.store(name);
            self.categories.insert(name.into(), stored.clone());
            stored
        });
        let (word, clue_end) = (self.store(&word), self.store(&clue).end);
        self.records.push(StoredRecord { line, word, clue_end, category, skipped });
    }

    fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}

impl Records for Stored {
    fn len(&self) -> usize {
        self.records.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        let StoredRecord { word, clue_end, category, skipped, .. } = &self.records[index];
        let (word, clue) = (&self.text[word.clone()], &self.text[word.end..*clue_end]);
        match skipped {
            Some(reason) => {
                let cells = self.skipped_cells.get(&index).cloned();
                Record::Skipped(Skipped { text: word.into(), cells }, *reason)
            }
            None => Record::entry(word, clue, &self.text[category.clone()])
                .with_also(self.also.get(&index).cloned().unwrap_or_default()),
        }
    }

    fn line(&self, index: usize) -> usize {
        self.records[index].line
    }
}
