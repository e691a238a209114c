//! The texts in one row of a list.

use std::mem;

use hangman_core::Entry;
use hangman_wordsource::word_in_cell;
use serde::{Deserialize, Serialize};

/// The texts of an entry. An empty one is none. They are stored as an array, in this order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Cells {
    pub word: String,
    pub clue: String,
    pub category: String,
    /// Further right answers.
    pub also: String,
    /// Further right answers for the clue, which are kept for when the list is swapped back.
    also_for_clue: String,
}

/// What a column of a list holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The words to guess.
    Word,
    /// Their clues.
    Clue,
    /// Their categories.
    Category,
    /// Their further right answers.
    Also,
}

impl Role {
    /// In the order of a list's columns.
    pub const ALL: [Self; 4] = [Self::Word, Self::Clue, Self::Category, Self::Also];
    /// The roles that a column of a file can have.
    pub const IN_FILE: [Self; 3] = [Self::Word, Self::Clue, Self::Category];
}

impl Cells {
    pub fn to_entry(&self) -> Entry {
        let entry = Entry::from(&self.word).with_clue(&self.clue).with_category(&self.category);
        entry.with_also(&self.also)
    }

    /// The text in each of a list's columns.
    pub fn texts(&self) -> [String; 4] {
        Role::ALL.map(|role| self.get(role).clone())
    }

    /// A cell from which an import reads the word and its further answers again.
    pub fn word_with_answers(&self) -> String {
        match word_in_cell(&self.also) {
            _ if self.also.trim().is_empty() => self.word.clone(),
            Some(word) if word == self.word => self.also.clone(),
            _ => format!("{} / {}", self.word, self.also),
        }
    }

    pub fn get(&self, role: Role) -> &String {
        [&self.word, &self.clue, &self.category, &self.also][role as usize]
    }

    /// The texts that are filled, on one line.
    pub fn line(&self) -> String {
        Vec::from_iter(self.texts().into_iter().filter(|text| !text.is_empty())).join(" · ")
    }

    pub fn get_mut(&mut self, role: Role) -> &mut String {
        match role {
            Role::Word => &mut self.word,
            Role::Clue => &mut self.clue,
            Role::Category => &mut self.category,
            Role::Also => &mut self.also,
        }
    }

    pub fn swap_word_and_clue(&mut self) {
        mem::swap(&mut self.word, &mut self.clue);
        mem::swap(&mut self.also, &mut self.also_for_clue);
    }
}

impl From<Entry> for Cells {
    fn from(entry: Entry) -> Self {
        Self {
            word: entry.written().into(),
            clue: entry.clue.unwrap_or_default(),
            category: entry.category.unwrap_or_default(),
            also: entry.also.join("; "),
            also_for_clue: String::new(),
        }
    }
}

impl From<Vec<String>> for Cells {
    fn from(texts: Vec<String>) -> Self {
        let mut texts = texts.into_iter();
        let [word, clue, category, also, also_for_clue] =
            std::array::from_fn(|_| texts.next().unwrap_or_default());
        Self { word, clue, category, also, also_for_clue }
    }
}

/// The texts in order. The further answers are left out if there are none, which keeps links short.
impl From<Cells> for Vec<String> {
    fn from(Cells { word, clue, category, also, also_for_clue }: Cells) -> Self {
        let mut texts = vec![word, clue, category];
        if !also.is_empty() || !also_for_clue.is_empty() {
            texts.extend([also, also_for_clue]);
        }
        texts
    }
}
