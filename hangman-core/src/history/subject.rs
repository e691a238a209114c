//! What is being played, and carrying on with it from earlier rounds.

use std::borrow::Borrow;

use super::{Date, Mode, Progress, Round};
use crate::{Lesson, Session, WordSource};

/// What is being played. Rounds on equal subjects belong to the same lesson, or the same day's word.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Subject {
    /// The name of the word list, such as `week3.csv`, or of a [built-in one](built_in_list).
    pub list: String,
    /// What chose the words among those of the list, written as the command's options:
    /// `--category animals --difficulty easy`.
    pub filters: String,
    /// The kind of its rounds.
    pub mode: Mode,
    /// The day whose word it is.
    pub day: Option<Date>,
}

/// What a history calls the built-in list of a language, given its code.
pub fn built_in_list(code: &str) -> String {
    if code == "en" { "built-in".into() } else { format!("built-in {code}") }
}

impl Subject {
    /// Rounds of one kind on a whole list.
    pub fn new(mode: Mode, list: impl Into<String>) -> Self {
        Self { list: list.into(), filters: String::new(), mode, day: None }
    }

    /// The word of a day on a whole list.
    pub fn daily(day: Date, list: impl Into<String>) -> Self {
        Self { day: Some(day), ..Self::new(Mode::Daily, list) }
    }

    pub(super) fn of(round: &Round) -> Self {
        let (list, filters) = (round.list.clone(), round.filters.clone());
        Self { list, filters, mode: round.mode, day: round.day }
    }

    fn has(&self, round: &Round) -> bool {
        (self.mode, self.day) == (round.mode, round.day)
            && (&self.list, &self.filters) == (&round.list, &round.filters)
    }

    /// Replays on a new lesson the rounds since it was last finished.
    pub fn catch_up(&self, lesson: &mut Lesson, rounds: impl IntoIterator<Item: Borrow<Round>>) {
        for round in rounds.into_iter().filter(|round| self.has(round.borrow())) {
            let round = round.borrow();
            lesson.record(&round.word, round.is_won());
            // The list may have changed since, so either sign of an end counts.
            if round.lesson.is_some_and(Progress::is_finished) || lesson.is_finished() {
                lesson.restart();
            }
        }
    }

    /// Puts the round of this day back into a new session, if it was played, and tells whether it
    /// was.
    pub fn take_up(
        &self,
        session: &mut Session<impl WordSource>,
        rounds: impl IntoIterator<Item: Borrow<Round>>,
    ) -> bool {
        let mut own = rounds.into_iter().filter(|round| self.has(round.borrow()));
        let save = own.find_map(|round| round.borrow().saved_session());
        save.is_some_and(|save| session.restore(save).is_ok())
    }
}
