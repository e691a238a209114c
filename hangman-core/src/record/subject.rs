//! What is being played.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Date;
use crate::Alphabet;

/// What is being played. Rounds on equal subjects belong to the same lesson, or the same day's word.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub struct Subject {
    /// The name of the word list, such as `week3.csv`, or of a [built-in one](built_in_list).
    pub list: String,
    /// The filters that chose the words from the list, written as the command's options:
    /// `--category animals --difficulty easy`.
    pub filters: String,
    /// The kind of its rounds.
    pub mode: Mode,
    /// The day whose word it is.
    pub day: Option<Date>,
}

const BUILT_IN: &str = "built-in";

/// What a history calls the built-in list of a language, given its code.
pub fn built_in_list(code: &str) -> String {
    if code == "en" { BUILT_IN.into() } else { format!("{BUILT_IN} {code}") }
}

/// The alphabet of the built-in list that a history calls by this name, if it is one.
pub fn built_in_alphabet(list: &str) -> Option<Alphabet> {
    Alphabet::built_in()
        .find(|alphabet| alphabet.code().map(built_in_list).as_deref() == Some(list))
}

/// The option and the value of each of a subject's [filters](Subject::filters): `("category", "animals")`
/// for `--category animals`. The value may be empty.
pub fn each_filter(filters: &str) -> impl Iterator<Item = (&str, &str)> {
    let filters = filters.trim_start_matches('-').split(" --").filter(|filter| !filter.is_empty());
    filters.map(|filter| filter.split_once(' ').unwrap_or((filter, "")))
}

impl Subject {
    /// Rounds of one kind on a whole list.
    pub fn new(mode: Mode, list: impl Into<String>) -> Self {
        Self { list: list.into(), filters: String::new(), mode, day: None }
    }
}

/// The kinds of round that a history tells apart.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// On a word drawn from a list.
    #[default]
    Ordinary,
    /// On a word that a person chose.
    Given,
    /// In a [`Lesson`](crate::Lesson).
    Lesson,
    /// On the word of a day.
    Daily,
    /// Against a host that changes its word.
    Evil,
    /// In a lesson of the words that are due.
    Review,
    /// A word that was written from memory, in a [`SpellingTest`](crate::history::SpellingTest).
    Spelling,
    /// A word that was due, and was written from memory. It changes no mark.
    WrittenReview,
}

impl Mode {
    /// The modes whose rounds a [`Course`](crate::history::Course) needs, unless for a day's word.
    pub const LEARNING: [Self; 4] =
        [Self::Lesson, Self::Review, Self::Spelling, Self::WrittenReview];
}

/// The name that a line has for it, such as `lesson`.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
