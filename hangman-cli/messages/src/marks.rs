//! The sentences about marks and handed-in results.

use hangman_core::history::Mark;
use hangman_results::{MAX_FILES, MAX_UNPACKED_BYTES, Skip};

use crate::{Messages, say};

impl Messages {
    /// `50%: 1 of 2 written right the first time.`
    pub fn mark(&self, mark: Mark) -> String {
        let id = match mark {
            Mark { is_not_begun: true, .. } => "mark-not-begun",
            Mark { is_spelling: true, .. } => "spelling-mark",
            _ => "practice-mark",
        };
        let Mark { known, done, total, .. } = mark;
        let mut sentences =
            vec![say!(self, id, percent = mark.percent(), known = known, total = total)];
        if !mark.is_finished() && !mark.is_not_begun {
            sentences.push(say!(self, "mark-unfinished", done = done));
        }
        sentences.extend(mark.is_changed.then(|| say!(self, "mark-changed")));
        sentences.extend(mark.is_second_start.then(|| say!(self, "mark-second-start")));
        sentences.join(" ")
    }

    /// What a table says beside a mark: its kind, and then whatever is unusual about it.
    pub fn mark_labels(&self, mark: Mark) -> Vec<String> {
        let labels = [
            (mark.is_not_begun, "label-not-begun"),
            (mark.is_spelling && !mark.is_not_begun, "label-test"),
            (!mark.is_spelling, "label-practice"),
            (!mark.is_finished() && !mark.is_not_begun, "label-unfinished"),
            (mark.is_changed, "label-changed"),
            (mark.is_second_start, "label-second-start"),
        ];
        labels.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| say!(self, id)).collect()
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
