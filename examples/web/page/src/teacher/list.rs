//! A teacher's list as she has mended it, and what of it is played.

use hangman_core::{Alphabet, WordError};
use hangman_wordsource::{FixedList, Options, Reason};
use serde::{Deserialize, Serialize};

use crate::homework::{
    CLUE, Cells, Homework, Terms, WORD, alphabet_named, cells_of, entry_of, name_of,
};
use crate::messages::say;
use crate::store;

/// After it comes the list's id.
const PREFIX: &str = "list/";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct List {
    /// When it was made, in milliseconds since 1970.
    pub id: u64,
    pub title: String,
    /// The code of the language that she has chosen, or else her own letters.
    pub alphabet: Option<String>,
    pub is_reversed: bool,
    pub terms: Terms,
    /// Only a workbook has more than one.
    pub sheets: Vec<Sheet>,
}

/// A note is the id of a message that tells why the reader left the sheet or row out.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub is_ticked: bool,
    pub note: Option<String>,
    /// The alphabet that the file names.
    pub alphabet: Option<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Its line in the file. `None` if she added it.
    pub line: Option<usize>,
    pub cells: Cells,
    pub is_ticked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// The index of a sheet, and that of a row in it.
pub type Place = (usize, usize);

/// A list after the rules have been applied to its ticked sheets.
#[derive(Default, PartialEq)]
pub struct Checked {
    pub alphabet: Alphabet,
    pub rows: Vec<CheckedRow>,
}

#[derive(PartialEq)]
pub struct CheckedRow {
    pub place: Place,
    /// Its cells are as they are played: tidied, and turned round if the list is.
    pub row: Row,
    /// For people: why it is not played, if it is not.
    pub left_out: Option<String>,
}

impl List {
    /// The stored lists, the oldest first.
    pub fn stored() -> Vec<Self> {
        let ids = store::keys_after(PREFIX).into_iter().filter_map(|id| id.parse().ok());
        let mut lists = Vec::from_iter(ids.filter_map(Self::load));
        lists.sort_by_key(|list| list.id);
        lists
    }

    pub fn load(id: u64) -> Option<Self> {
        store::load(&format!("{PREFIX}{id}"))
    }

    pub fn save(&self) {
        store::save(&format!("{PREFIX}{}", self.id), self);
    }

    pub fn delete(&self) {
        store::remove(&format!("{PREFIX}{}", self.id));
    }

    /// The rows of the ticked sheets.
    pub fn rows(&self) -> impl Iterator<Item = (Place, &Row)> {
        let sheets = self.sheets.iter().enumerate().filter(|(_, sheet)| sheet.is_ticked);
        sheets.flat_map(|(sheet_index, sheet)| {
            sheet.rows.iter().enumerate().map(move |(index, row)| ((sheet_index, index), row))
        })
    }

    /// The alphabet that all ticked sheets name for their words.
    fn declared_alphabet(&self) -> Option<&String> {
        let mut names = self.sheets.iter().filter(|sheet| sheet.is_ticked).map(|one| &one.alphabet);
        let first = names.next()?;
        first.as_ref().filter(|_| !self.is_reversed && names.all(|name| name == first))
    }

    pub fn check(&self) -> Checked {
        let mut options = Options::default();
        options.reverse = self.is_reversed;
        let name = self.alphabet.as_ref().or(self.declared_alphabet());
        options.alphabet = name.and_then(|name| alphabet_named(name));
        let ticked = self.rows().filter(|(_, row)| row.is_ticked);
        let (alphabet, verdicts) =
            FixedList::check(ticked.map(|(_, row)| entry_of(&row.cells)), &options);

        let mut verdicts = verdicts.into_iter();
        let mut rows = Vec::new();
        for (place, row) in self.rows() {
            let mut row = row.clone();
            if self.is_reversed {
                row.cells.swap(WORD, CLUE);
            }
            let verdict = if row.is_ticked { verdicts.next() } else { None };
            let left_out = match verdict {
                Some(Ok(entry)) => {
                    row.cells = cells_of(entry);
                    None
                }
                Some(Err(reason)) => Some(explain(reason)),
                None => Some(say!(row.note.as_deref().unwrap_or("why-unticked"))),
            };
            rows.push(CheckedRow { place, row, left_out });
        }
        Checked { alphabet, rows }
    }

    pub fn homework(&self, checked: &Checked) -> Homework {
        Homework {
            title: self.title.clone(),
            alphabet: name_of(&checked.alphabet),
            terms: self.terms,
            entries: checked.played().cloned().collect(),
        }
    }
}

impl Checked {
    pub fn played(&self) -> impl Iterator<Item = &Cells> {
        self.rows.iter().filter(|one| one.left_out.is_none()).map(|one| &one.row.cells)
    }
}

fn explain(reason: Reason) -> String {
    match reason {
        Reason::Unplayable(
            WordError::NotInAlphabet(c) | WordError::ControlCharacter(c) | WordError::HoldsBlank(c),
        ) => say!("why-character", character = hangman_core::printable(&c.to_string()).as_ref()),
        _ => say!(note_for(reason)),
    }
}

/// The id of the message that tells a reason.
pub fn note_for(reason: Reason) -> &'static str {
    match reason {
        Reason::Duplicate => "why-duplicate",
        Reason::Comment | Reason::Title | Reason::Header => "why-title",
        Reason::BadBytes => "why-bad-bytes",
        Reason::TooManyCells => "why-too-many-cells",
        Reason::NoWord | Reason::NoClue | Reason::Unplayable(WordError::NothingToGuess) => {
            "why-no-word"
        }
        Reason::LongClue | Reason::LongRow | Reason::Unplayable(WordError::TooLong) => {
            "why-too-long"
        }
        Reason::Excluded => "why-excluded",
        _ => "why-not-plain",
    }
}
