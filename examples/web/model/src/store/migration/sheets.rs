//! A teacher's list as version 0.3 stored it.

use hangman_wordsource::{FixedList, Options};
use serde::{Deserialize, Serialize};

use crate::data::{Cells, GameOptions, Language, List, ListRow, alphabet_named};
use crate::store::Json;

/// A teacher's list, which kept the sheets of its file.
#[derive(Clone, Serialize, Deserialize)]
pub struct ListWithSheets {
    /// When it was made, in milliseconds since 1970.
    id: u64,
    title: String,
    alphabet: Option<String>,
    is_reversed: bool,
    terms: GameOptions,
    sheets: Vec<OldWorksheet>,
}

impl Json for ListWithSheets {}

#[derive(Clone, Serialize, Deserialize)]
struct OldWorksheet {
    is_ticked: bool,
    alphabet: Option<String>,
    rows: Vec<SheetRow>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SheetRow {
    cells: Cells,
    is_ticked: bool,
    note: Option<String>,
}

impl ListWithSheets {
    /// The rows of a sheet that was unticked become unticked rows.
    pub fn to_list(&self) -> List {
        let mut rows = Vec::new();
        for sheet in &self.sheets {
            for row in &sheet.rows {
                rows.push(ListRow {
                    id: rows.len() as u32,
                    cells: row.cells.clone(),
                    is_ticked: sheet.is_ticked && row.is_ticked,
                    note: row.note.clone(),
                    ..ListRow::default()
                });
            }
        }
        let alphabet = self.alphabet.as_ref().or(self.declared_alphabet());
        if self.is_reversed {
            reverse(&mut rows, alphabet);
        }
        List {
            id: self.id.to_string(),
            title: self.title.clone(),
            language: alphabet.map_or(Language::Automatic, |name| Language::named(name)),
            options: self.terms,
            rows,
            created: (self.id / 1000) as i64,
            ..List::default()
        }
    }

    /// The alphabet that all ticked sheets name for their words.
    fn declared_alphabet(&self) -> Option<&String> {
        let mut names = self.sheets.iter().filter(|sheet| sheet.is_ticked).map(|one| &one.alphabet);
        let first = names.next()?;
        first.as_ref().filter(|_| !self.is_reversed && names.all(|name| name == first))
    }
}

/// Swaps words and clues, and gives the new words the form in which they were played.
fn reverse(rows: &mut [ListRow], alphabet: Option<&String>) {
    let mut options = Options::default();
    options.reverse = true;
    options.alphabet = alphabet.and_then(|name| alphabet_named(name));
    let (_, verdicts) = FixedList::check(rows.iter().map(|row| row.cells.to_entry()), &options);
    for (row, verdict) in rows.iter_mut().zip(verdicts) {
        match verdict {
            Ok(entry) => row.cells = Cells::from(entry),
            Err(_) => row.cells.swap_word_and_clue(),
        }
    }
}
