//! A line of the history.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Date, Grade, Subject};
use crate::save::Version;
use crate::{Lesson, SavedSession, Session, Status, WordSource};

/// The record of one round, finished or left for later. [`Subject::record`] makes it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    version: Version<1>,
    /// When it ended or was left: the local time and its offset, as in `2026-12-25T09:30:00+01:00`.
    pub time: String,
    /// The [name of its list](Subject::list).
    pub list: String,
    /// The [filters](Subject::filters) on that list.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub filters: String,
    /// What kind of round it was.
    pub mode: Mode,
    /// The secret.
    pub word: String,
    /// How it ended, or `Playing` if it is left for later.
    pub result: Status,
    /// Wrong letters and wrong words.
    pub misses: usize,
    /// Revealed letters, and the clue if it was asked for.
    pub hints: usize,
    /// How far its lesson was afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Progress>,
    /// The day whose word it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// A saved session, to show the round again or to go on with it. It is parsed only then, so a
    /// damaged save does not cost the record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    session: Option<Box<RawValue>>,
}

/// The kinds of round that a history tells apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// On a word drawn from a list.
    Ordinary,
    /// On a word that a person chose.
    Given,
    /// In a [`Lesson`].
    Lesson,
    /// On the word of a day.
    Daily,
    /// Against a host that changes its word.
    Evil,
    /// In a lesson of the words that are [due](super::Levels::review).
    Review,
}

/// The name that a line has for it, such as `lesson`.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// How far a lesson is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// The words that are won.
    pub done: usize,
    /// All its words.
    pub total: usize,
}

impl Progress {
    /// Whether every word is won.
    pub fn is_finished(self) -> bool {
        self.done == self.total
    }
}

impl From<&Lesson> for Progress {
    fn from(lesson: &Lesson) -> Self {
        Self { done: lesson.done(), total: lesson.total() }
    }
}

impl Subject {
    /// The record of a session's current round, at this [time](Round::time).
    pub fn record(&self, session: &Session<impl WordSource>, time: &str) -> Round {
        let game = session.game();
        let (misses, reveals) = game.misses_and_reveals();
        let asked_for_clue = game.clue_shown && !session.shows_clues;
        let save = (self.day.is_some() || !game.is_game_over()).then(|| session.save());
        Round {
            version: Version,
            time: time.into(),
            list: self.list.clone(),
            filters: self.filters.clone(),
            mode: self.mode,
            word: game.secret.word.clone(),
            result: game.status(),
            misses,
            hints: reveals + usize::from(asked_for_clue),
            lesson: None,
            day: self.day,
            session: save.and_then(|save| serde_json::value::to_raw_value(&save).ok()),
        }
    }
}

impl Round {
    /// Notes how far the round's lesson is.
    #[must_use]
    pub fn in_lesson(self, lesson: &Lesson) -> Self {
        Self { lesson: Some(lesson.into()), ..self }
    }

    /// Reads a line of a history. `None` if it is torn, or of another format version.
    pub fn from_line(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok()
    }

    /// One line of JSON, without a line ending.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a round holds only texts and numbers")
    }

    /// Whether it was won or lost. Only such rounds count in statistics.
    pub fn is_finished(&self) -> bool {
        self.result != Status::Playing
    }

    /// How well the word was known, if the round is finished.
    pub fn grade(&self) -> Option<Grade> {
        self.is_finished().then(|| Grade::of(self.is_won(), self.misses, self.hints))
    }

    /// The local date of its [`time`](Self::time).
    pub(super) fn date(&self) -> Option<Date> {
        self.time.split('T').next()?.parse().ok()
    }

    pub(super) fn is_won(&self) -> bool {
        self.result == Status::Won
    }

    pub(super) fn saved_session(&self) -> Option<SavedSession> {
        serde_json::from_str(self.session.as_ref()?.get()).ok()
    }
}

/// Shows no word, since that of a day may still be a secret to others.
impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("time", &self.time)
            .field("mode", &self.mode)
            .field("result", &self.result)
            .finish_non_exhaustive()
    }
}
