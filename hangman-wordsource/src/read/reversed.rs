//! A list whose words and clues are swapped.

use std::sync::Arc;

use super::clean::{self, Html};
use super::record::{Fields, Record, Records};
use crate::Reason;

pub(crate) struct Reversed(pub Arc<dyn Records>);

impl Records for Reversed {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: usize) -> Record<'_> {
        let Fields { word, clue, category, .. } = match self.0.get(index) {
            Record::Entry(fields) => fields,
            other => return other,
        };
        if clue.trim().is_empty() {
            return Record::Skipped(word.into(), Reason::NoClue);
        }
        // A clue may have a note, as in `bank (river)`, which nobody should have to guess.
        match clean::word(&clue, Html::OnlyInWords) {
            Some(plain) => {
                let also = clean::as_written(&clue, &plain, Html::OnlyInWords);
                Record::entry(plain.into_owned(), word, category).with_also(also)
            }
            None => Record::Skipped(clue.into(), Reason::Markup),
        }
    }

    fn line(&self, index: usize) -> usize {
        self.0.line(index)
    }

    fn part(&self, index: usize) -> Option<&str> {
        self.0.part(index)
    }
}
