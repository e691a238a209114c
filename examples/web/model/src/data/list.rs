//! A list as its owner has edited it, and what of it is played.

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::rc::Rc;

use hangman_core::{Alphabet, Rules, WordError};
use hangman_wordsource::{Doubt, FileList, FixedList, Options, Reason};
use serde::{Deserialize, Serialize};

use super::{Cache, Cells, GameOptions, Homework, Role, clipped_title, is_false, name_of};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    /// Random, and the same through every edit.
    pub id: String,
    pub title: String,
    /// The name of the file that it came from, and how that was read.
    pub file: Option<(String, Choices)>,
    pub language: Language,
    pub options: GameOptions,
    pub rows: Vec<ListRow>,
    /// The rows of the file that were deleted here, so that an update does not bring them back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<Cells>,
    /// Whether its words are the file's clues.
    #[serde(default, skip_serializing_if = "is_false")]
    pub is_swapped: bool,
    /// In seconds since 1970.
    pub created: i64,
    pub edited: i64,
    /// The id of a homework, if this is no list of hers but a correction that is not saved yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corrects: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListRow {
    /// Tells the row from the others, while another tab adds and deletes some.
    pub id: u32,
    pub cells: Cells,
    pub is_ticked: bool,
    /// Whether it was unticked already when its whole category was, and so stays when that is ticked.
    #[serde(default, skip_serializing_if = "is_false")]
    pub stays_unticked: bool,
    /// The id of the message that tells why the import skipped or doubted it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Whether no file is known to have it, as when it was typed on the page.
    #[serde(default, skip_serializing_if = "is_false")]
    pub is_added: bool,
    /// What the file had, if the row has been edited here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_file: Option<Cells>,
}

/// The language of a list, which decides its keys.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// The words decide.
    #[default]
    Automatic,
    Code(String),
    /// As they were typed, so they may not make an alphabet yet.
    Letters(String),
}

/// What the user has decided about a file. The rest is guessed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub header: Option<bool>,
    /// The name of a [`Format`](hangman_wordsource::Format).
    pub format: Option<String>,
    pub separator: String,
    pub encoding: Option<String>,
    pub language: Option<Language>,
    /// Whether to use a sheet, by its name.
    pub sheets: BTreeMap<String, bool>,
    /// The role of each column, by the shape of the sheets that it is for.
    pub roles: BTreeMap<String, Vec<Option<Role>>>,
}

/// A list after the rules have been applied to it.
#[derive(Debug, PartialEq, Eq)]
pub struct ListVerdicts {
    pub alphabet: Alphabet,
    /// One for each row.
    pub verdicts: Vec<Verdict>,
    pub homework: Rc<Homework>,
}

/// What becomes of a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Played,
    Unticked,
    /// The row with this index has the same word, and takes its clue too.
    Repeats(usize),
    Skipped(Reason),
}

impl List {
    /// The most rows that a file may have, in all of its sheets, or that pasting may lead to.
    pub const MAX_ROWS: usize = 10_000;

    /// A list of a homework's words, with its settings. It has no id yet.
    pub fn of_homework(homework: &Homework) -> Self {
        let row = |(id, cells)| ListRow { cells, ..ListRow::added(id) };
        Self {
            title: homework.title.clone(),
            language: Language::named(&homework.alphabet),
            options: homework.options,
            rows: (0..).zip(homework.entries.iter().cloned()).map(row).collect(),
            ..Self::default()
        }
    }

    pub fn delete_row(&mut self, id: u32) {
        for row in self.rows.extract_if(.., |row| row.id == id).filter(|row| !row.is_added) {
            self.deleted.push(row.in_file.unwrap_or(row.cells));
        }
    }

    pub fn tick_category(&mut self, name: &str, is_ticked: bool) {
        for row in self.rows.iter_mut().filter(|row| row.cells.category.trim() == name) {
            let stays_unticked =
                mem::replace(&mut row.stays_unticked, !is_ticked && !row.is_ticked);
            row.is_ticked = is_ticked && (row.is_ticked || !stays_unticked && !row.is_skipped());
        }
    }

    /// Fills cells to the right of one and below it. New rows get the ids from `new_id` on.
    pub fn paste(&mut self, (row, role): (u32, Role), pasted: &[Vec<String>], new_id: u32) {
        let Some(first) = self.rows.iter().position(|other| other.id == row) else { return };
        for (index, texts) in (first..).zip(pasted) {
            if index == self.rows.len() {
                self.add_row(new_id.wrapping_add(index as u32));
            }
            for (role, text) in Role::ALL.into_iter().skip_while(|other| *other != role).zip(texts)
            {
                self.rows[index].set_cell(role, text.clone());
            }
        }
    }

    /// It is in the category of the row above it.
    pub fn add_row(&mut self, id: u32) {
        let mut row = ListRow::added(id);
        row.cells.category =
            self.rows.last().map(|last| last.cells.category.clone()).unwrap_or_default();
        self.rows.push(row);
    }

    pub fn swap_words_and_clues(&mut self) {
        let in_rows = self
            .rows
            .iter_mut()
            .flat_map(|row| [&mut row.cells].into_iter().chain(&mut row.in_file));
        in_rows.chain(&mut self.deleted).for_each(Cells::swap_word_and_clue);
        self.is_swapped = !self.is_swapped;
        self.language = Language::Automatic;
    }

    pub fn ticked_count(&self) -> usize {
        self.rows.iter().filter(|row| row.is_ticked && !row.cells.word.is_empty()).count()
    }

    /// The list with the rules applied. The last one is remembered, since every view asks for it.
    pub fn checked(self: &Rc<Self>) -> Rc<ListVerdicts> {
        thread_local!(static LAST: Cache<Rc<List>, Rc<ListVerdicts>> = Cache::default());
        LAST.with(|last| last.get(self.clone(), || self.check().into()))
    }

    pub fn check(&self) -> ListVerdicts {
        let mut options = Options::default();
        options.alphabet = self.language.alphabet();
        let ticked = || self.rows.iter().enumerate().filter(|(_, row)| row.is_ticked);
        let (alphabet, results) =
            FixedList::check(ticked().map(|(_, row)| row.cells.to_entry()), &options);

        let rules = Rules::new(alphabet.clone());
        let mut verdicts = vec![Verdict::Unticked; self.rows.len()];
        let mut entries: Vec<Cells> = Vec::new();
        // For each word, the index of its row and that of its entry.
        let mut firsts: HashMap<String, (usize, usize)> = HashMap::new();
        for ((index, row), result) in ticked().zip(results) {
            verdicts[index] = match result {
                Ok(entry) => {
                    firsts.insert(alphabet.fold_case(&entry.word), (index, entries.len()));
                    entries.push(entry.into());
                    Verdict::Played
                }
                Err(reason) => match firsts.get(&word_key(&row.cells.word, &rules)) {
                    Some(&(first, entry)) if reason == Reason::Duplicate => {
                        add_clue(&mut entries[entry].clue, &row.cells.clue);
                        add_clue(&mut entries[entry].also, &row.cells.also);
                        Verdict::Repeats(first)
                    }
                    _ => Verdict::Skipped(reason),
                },
            };
        }
        let homework = Homework {
            id: self.id.clone(),
            revision: 1,
            title: clipped_title(self.title.trim()),
            alphabet: name_of(&alphabet),
            options: GameOptions { capitals: true, ..self.options },
            entries,
        };
        ListVerdicts { alphabet, verdicts, homework: homework.into() }
    }
}

impl Language {
    /// By a language's code, or else by its letters.
    pub fn named(name: &str) -> Self {
        match Alphabet::for_language(name) {
            Some(_) => Self::Code(name.into()),
            None => Self::Letters(name.into()),
        }
    }

    pub fn alphabet(&self) -> Option<Alphabet> {
        match self {
            Self::Automatic => None,
            Self::Code(code) => Alphabet::for_language(code),
            Self::Letters(letters) => Alphabet::new(letters).ok(),
        }
    }
}

impl ListRow {
    /// An empty row that is added on the page.
    pub fn added(id: u32) -> Self {
        Self { id, is_ticked: true, is_added: true, ..Self::default() }
    }

    pub fn set_cell(&mut self, role: Role, text: String) {
        let in_file = self.in_file.take().unwrap_or_else(|| self.cells.clone());
        *self.cells.get_mut(role) = text;
        self.in_file = Some(in_file).filter(|in_file| !self.is_added && *in_file != self.cells);
        // To edit a row that the import has skipped is to ask for it to be played.
        self.is_ticked |= self.note.take().is_some();
    }

    /// Whether the import took it for no entry.
    pub fn is_skipped(&self) -> bool {
        self.note.as_ref().is_some_and(|note| note.starts_with("why-"))
    }
}

/// What two spellings of one word have in common.
fn word_key(word: &str, rules: &Rules) -> String {
    let word = word.split_whitespace().collect::<Vec<_>>().join(" ");
    rules.alphabet().fold_case(&rules.check_word(&word).unwrap_or_default())
}

/// Adds a second clue, unless it is there already or there is no room for it.
pub fn add_clue(clue: &mut String, other: &str) {
    let other = other.trim();
    let joined = if clue.is_empty() { other.into() } else { format!("{clue}; {other}") };
    let is_new = !other.is_empty() && !clue.split("; ").any(|known| known == other);
    if is_new && joined.chars().count() <= FileList::MAX_CLUE_LENGTH {
        *clue = joined;
    }
}

/// The id of the message that tells a reason. Stored lists hold these ids.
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

/// The id of the message that tells why a row was doubted.
pub fn note_for_doubt(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Sentence => "check-sentence",
        Doubt::NoClue => "check-no-clue",
        _ => "check-separator",
    }
}
