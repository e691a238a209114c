//! A line of the history.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Fields may be added within a version. Lines of any other version are passed over.
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub version: u32,
    /// The local time and its offset, as in `2026-12-25T09:30:00+01:00`.
    pub time: String,
    pub list: String,
    /// Only in a lesson or a daily round.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub filters: String,
    pub mode: Mode,
    pub word: String,
    pub result: Verdict,
    /// Wrong letters and wrong words.
    pub misses: usize,
    /// Revealed letters, and the clue if it was asked for.
    pub hints: usize,
    /// How far the lesson was after this round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Progress>,
    /// The day whose word this was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// A daily round's saved session, to show it again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<Box<RawValue>>,
}

/// What tells one lesson, or one daily word, from another.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    /// The names of the files, without their folders.
    pub list: String,
    pub filters: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Ordinary,
    /// On a word that a person chose.
    Given,
    Lesson,
    Daily,
    Evil,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Lost,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

impl Round {
    pub fn is_won(&self) -> bool {
        self.result == Verdict::Won
    }

    pub fn is_about(&self, subject: &Subject) -> bool {
        self.list == subject.list && self.filters == subject.filters
    }
}

impl Mode {
    /// As the history has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ordinary => "ordinary",
            Self::Given => "given",
            Self::Lesson => "lesson",
            Self::Daily => "daily",
            Self::Evil => "evil",
        }
    }
}
