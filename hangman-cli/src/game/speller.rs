//! The spelling test as the command runs it, with a history.

use hangman_core::MoveError;
use hangman_core::history::{Checked, Course, Mark, Round, SpellingTest};

use super::list_history::ListHistory;
use super::note::Note;
use crate::system::clock;

pub struct Speller {
    course: Course,
    test: SpellingTest,
    /// All rounds on the list, even if the history cannot keep them.
    rounds: Vec<Round>,
    recorder: ListHistory,
}

impl Speller {
    pub(super) fn new(
        course: Course,
        test: SpellingTest,
        rounds: Vec<Round>,
        recorder: ListHistory,
    ) -> Self {
        Self { course, test, rounds, recorder }
    }

    pub fn test(&self) -> &SpellingTest {
        &self.test
    }

    pub fn answer(&mut self, text: &str) -> Result<Checked, MoveError> {
        let entry = self.test.entry().cloned();
        let round = self.test.answer(text, clock::now())?;
        self.rounds.push(round.clone());
        self.recorder.append(round, entry.as_ref());
        self.test.checked().cloned().ok_or(MoveError::Empty)
    }

    /// The word, if it has no clue and so must be shown before she writes it.
    pub fn word_to_look_at(&self) -> Option<&str> {
        Some(self.test.entry()?.written()).filter(|_| self.test.clue().is_none())
    }

    /// The mark that counts, which is that of the test's first run.
    pub fn mark(&self) -> Mark {
        self.course.standing(&self.rounds, clock::today()).spelling
    }

    pub fn is_recorded(&self) -> bool {
        self.recorder.file().is_some()
    }

    pub fn take_note(&mut self) -> Option<Note> {
        self.recorder.note.take()
    }
}
