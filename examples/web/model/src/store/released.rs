//! What version 0.3 of the page stores. Its saved copies may still be in use, so these values are
//! read where they are, and only removed when the user deletes what they hold.

use hangman_core::history::{Round, Work};
use hangman_wordsource::{FixedList, Options};
use serde::{Deserialize, Serialize};

use super::Store;
use super::formats::{History, Json};
use crate::data::homework::{Cells, GameOptions, alphabet_named};
use crate::data::list::{Language, List, Row};

pub const LIST: &str = "list/";
/// After it comes `["TITLE","NAME",N]`, where `N` tells apart lists of the same title.
pub const PUPIL: &str = "pupil/";

/// The current round of a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct CurrentRound {
    /// The round, serialized as a history line.
    line: String,
    /// In free play: the place in the list's order from which its word was dealt.
    pub bookmark: Option<String>,
}

impl Json for CurrentRound {}

impl CurrentRound {
    pub fn round(&self) -> Option<Round> {
        Round::from_line(&self.line)
    }

    /// `variant` is the seed and the filters of free play.
    pub fn key(mode: &str, list: &str, filters: &str, variant: &str, history: &str) -> String {
        format!("round/{mode}/{list}/{filters}/{variant}/{history}")
    }
}

/// The unfinished rounds of the lessons, the reviews and the daily word that belong to a history.
pub fn unfinished_rounds(store: &Store, list: &str, filters: &str, history: &str) -> Vec<Round> {
    let round = |mode| {
        store.get::<CurrentRound>(&CurrentRound::key(mode, list, filters, "", history))?.round()
    };
    ["lesson", "review", "daily"]
        .into_iter()
        .filter_map(round)
        .filter(|round| !round.is_finished())
        .collect()
}

/// The pupils who have played a homework of this title.
pub fn pupils(store: &Store, title: &str) -> Vec<String> {
    let parse = |rest: String| serde_json::from_str::<(String, String, usize)>(&rest).ok();
    let owners = store.keys_after(PUPIL).into_iter().filter_map(parse);
    owners.filter(|(own_title, ..)| own_title == title).map(|(_, name, _)| name).collect()
}

/// The key and the rounds of each of a pupil's histories with this title.
pub fn work(store: &Store, title: &str, name: &str) -> Vec<(String, Work)> {
    /// No pupil had more different lists of one title than there are weeks in a year.
    const MOST_LISTS: usize = 52;
    let numbered = |number: usize| {
        let key = format!("{PUPIL}{}", serde_json::to_string(&(title, name, number)).ok()?);
        let mut work =
            store.get::<History>(&key).map(|history| history.to_work()).unwrap_or_default();
        work.rounds.extend(unfinished_rounds(store, title, "", &key));
        Some((key, work))
    };
    (1..=MOST_LISTS).map_while(numbered).take_while(|(_, work)| !work.rounds.is_empty()).collect()
}

/// Removes a history that [`work`] has found.
pub fn remove_work(store: &mut Store, title: &str, key: &str) {
    store.remove::<History>(key);
    for mode in ["lesson", "review"] {
        store.remove::<CurrentRound>(&CurrentRound::key(mode, title, "", "", key));
    }
}

/// A teacher's list, which kept the sheets of its file.
#[derive(Clone, Serialize, Deserialize)]
pub struct ListWithSheets {
    /// When it was made, in milliseconds since 1970.
    id: u64,
    title: String,
    alphabet: Option<String>,
    is_reversed: bool,
    terms: GameOptions,
    sheets: Vec<Sheet>,
}

impl Json for ListWithSheets {}

#[derive(Clone, Serialize, Deserialize)]
struct Sheet {
    is_ticked: bool,
    alphabet: Option<String>,
    rows: Vec<SheetRow>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SheetRow {
    /// `None` if the teacher added it.
    line: Option<usize>,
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
                rows.push(Row {
                    id: rows.len() as u32,
                    cells: row.cells.clone(),
                    is_ticked: sheet.is_ticked && row.is_ticked,
                    note: row.note.clone(),
                    is_added: row.line.is_none(),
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
fn reverse(rows: &mut [Row], alphabet: Option<&String>) {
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
