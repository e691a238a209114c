//! What is being played.

use super::{Date, Mode, Round};
use crate::Alphabet;

/// What is being played. Rounds on equal subjects belong to the same lesson, or the same day's word.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

impl Subject {
    /// Rounds of one kind on a whole list.
    pub fn new(mode: Mode, list: impl Into<String>) -> Self {
        Self { list: list.into(), filters: String::new(), mode, day: None }
    }

    pub(crate) fn of(round: &Round) -> Self {
        let (list, filters) = (round.list.clone(), round.filters.clone());
        Self { list, filters, mode: round.mode, day: round.day }
    }

    pub(crate) fn has(&self, round: &Round) -> bool {
        (self.mode, self.day) == (round.mode, round.day)
            && (&self.list, &self.filters) == (&round.list, &round.filters)
    }

    pub(crate) fn last_of<'a>(&self, rounds: &'a [Round]) -> Option<&'a Round> {
        rounds.iter().rfind(|round| self.has(round))
    }
}
