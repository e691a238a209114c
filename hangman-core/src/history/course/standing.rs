//! How far one player is in a course.

use serde::{Deserialize, Serialize};

use super::Course;
use super::levels::{Levels, ToWrite};
use crate::history::marks::Mark;
use crate::history::marks::answers::Answers;
use crate::record::{Date, Progress, Round};

/// How far one player is in a [`Course`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// How many of the list's words the learner has won. Playing the lesson again does not lower it.
    pub lesson: Progress,
    /// How many of them were known on the first go: won with no hint and at most one miss.
    pub known: usize,
    /// The mark in the [spelling test](Course::spelling), begun or not.
    pub spelling: Mark,
    /// How many words are due for review.
    pub due: usize,
    /// How many of those were last written wrong, and wait for a [written review](Course::written_review).
    pub to_write: usize,
    /// When the next words are due that are not due yet.
    pub next_due: Option<Date>,
}

impl Course {
    /// How far a player is, measured against the list as it is now.
    pub fn standing(&self, rounds: &[Round], today: Date) -> Standing {
        let rounds = &*self.prepared(rounds);
        let answers = Answers::of(rounds);
        let first_goes = answers.lesson(Some(self));
        let [mark, spelling] =
            [false, true].map(|is_spelling| first_goes.mark(Some(&self.listed), is_spelling));
        let levels = Levels::of(rounds);
        let (due, next_due) = levels.due_in(self, today, Some(ToWrite::Due));
        let to_write = levels.due_in(self, today, Some(ToWrite::Misspelt)).0.len();
        Standing {
            lesson: mark.progress(),
            known: mark.known,
            spelling,
            due: due.len(),
            to_write,
            next_due,
        }
    }
}
