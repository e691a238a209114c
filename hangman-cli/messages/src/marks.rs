//! The sentences about marks and handed-in results.

use hangman_core::history::Mark;
use hangman_results::{MAX_FILES, MAX_UNPACKED_BYTES, Skip};

use crate::{Messages, say};

impl Messages {
    /// `50%: 1 of 2 written right the first time.`
    pub fn mark(&self, mark: Mark) -> String {
        let id = if mark.is_spelling { "spelling-mark" } else { "practice-mark" };
        let text = say!(self, id, percent = mark.percent(), known = mark.known, total = mark.total);
        if mark.is_finished() {
            return text;
        }
        format!("{text} {}", say!(self, "mark-unfinished", done = mark.done))
    }

    /// Why a file or a result was left out.
    pub fn skipped(&self, why: Skip, name: &str) -> String {
        let id = match why {
            Skip::NoResults => "not-results",
            Skip::Unreadable => "result-damaged",
            Skip::DamagedZip => "zip-damaged",
            Skip::LargeZip => "zip-too-large",
            Skip::TooMuch => "too-many-results",
        };
        say!(self, id, name = name, files = MAX_FILES, megabytes = MAX_UNPACKED_BYTES / 1_000_000)
    }
}
