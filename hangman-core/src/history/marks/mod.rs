//! Marks: what one is, the work that it comes from, and the markbook of a class.

pub(crate) mod answers;
pub(crate) mod class;
pub(crate) mod first_goes;
pub(crate) mod markbook;
mod names;
pub(crate) mod work;

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::record::Progress;

/// How a pupil did in a spelling test, or else in the practice of a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// The words that were written right the first time, or else known on the first go.
    pub known: usize,
    /// The words that were written right at last, or else won in the lesson.
    pub done: usize,
    /// All the words of the list.
    pub total: usize,
    /// Whether it is the mark in a spelling test.
    pub is_spelling: bool,
    /// Whether that test has had no answer yet. There is then no mark to show.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_not_begun: bool,
    /// Whether the teacher has changed it, by [accepting](crate::history::Answers::accept) an answer.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_changed: bool,
    /// Whether the homework [was begun before](crate::history::Work::is_second_start).
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_second_start: bool,
}

impl Mark {
    /// The result of one run, in which so many words were known on the first go.
    pub fn of_run(known: usize, progress: Progress, is_spelling: bool) -> Self {
        let Progress { done, total } = progress;
        Self {
            known,
            done,
            total,
            is_spelling,
            is_not_begun: false,
            is_changed: false,
            is_second_start: false,
        }
    }

    /// The share of the list's words that were known on the first go, to the nearest percent. Only
    /// a perfect mark is 100.
    pub fn percent(self) -> usize {
        let nearest = percent(self.known, self.total);
        if self.known < self.total { nearest.min(99) } else { nearest }
    }

    /// Whether every word was won.
    pub fn is_finished(self) -> bool {
        self.done == self.total
    }

    pub(crate) fn progress(self) -> Progress {
        Progress { done: self.done, total: self.total }
    }
}

/// A share, to the nearest percent. It is 0 if there is no whole.
pub(crate) fn percent(part: usize, whole: usize) -> usize {
    (100 * part + whole / 2).checked_div(whole).unwrap_or(0)
}
