//! Writing a sitting's rounds to the history, and picking up what earlier sittings left there.

use std::io;

use hangman_core::{Hangman, Lesson, Outcome, SavedSession};
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::note::Note;
use crate::history::{History, Mode, Progress, Round, Subject, VERSION, Verdict};

pub struct Recorder {
    pub history: Option<History>,
    pub subject: Subject,
    pub mode: Mode,
    pub day: Option<Date>,
    /// Whether clues show from the start, and so count as no hint.
    pub shows_clues: bool,
    /// What to tell the player.
    pub notes: Vec<Note>,
    pub has_failed: bool,
}

impl Recorder {
    /// Replays the rounds since the lesson was last finished.
    pub fn catch_up(&mut self, lesson: &mut Lesson) {
        self.read(|round| {
            lesson.record(&round.word, round.is_won());
            // The list may have changed since, so either sign of an end counts.
            let was_finished = round.lesson.is_some_and(|progress| progress.done == progress.total);
            if was_finished || lesson.is_finished() {
                lesson.restart();
            }
        });
    }

    /// The session in which the day's word was first played, if it has been.
    pub fn earlier_session(&mut self) -> Option<SavedSession> {
        let (day, mut earlier) = (self.day, None);
        self.read(|round| {
            if earlier.is_none() && round.day == day {
                earlier = round.session.and_then(|save| serde_json::from_str(save.get()).ok());
            }
        });
        earlier
    }

    /// `save` is kept with a daily round.
    pub fn record(
        &mut self,
        game: &Hangman,
        lesson: Option<Progress>,
        save: impl FnOnce() -> SavedSession,
    ) {
        let Some(history) = &self.history else { return };
        let view = game.view();
        let revealed = game
            .outcomes()
            .iter()
            .filter(|outcome| matches!(outcome, Outcome::Revealed { .. }))
            .count();
        let asked_for_clue = view.clue.is_some() && !self.shows_clues;
        let round = Round {
            version: VERSION,
            time: ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(),
            list: self.subject.list.clone(),
            filters: self.subject.filters.clone(),
            mode: self.mode,
            word: view.secret.unwrap_or_default(),
            result: if game.has_won() { Verdict::Won } else { Verdict::Lost },
            misses: view.incorrect_tries - revealed,
            hints: revealed + usize::from(asked_for_clue),
            lesson,
            day: self.day,
            session: self.day.and_then(|_| serde_json::value::to_raw_value(&save()).ok()),
        };
        let result = history.append(&round);
        self.note_failure(result);
    }

    /// Visits the earlier rounds of this mode and subject.
    fn read(&mut self, mut visit: impl FnMut(Round)) {
        let Some(history) = &self.history else { return };
        let result = history.read(Some(self.mode), |round| {
            if round.is_about(&self.subject) {
                visit(round);
            }
        });
        self.note_failure(result);
    }

    /// Only the first failure is told, and the game goes on.
    fn note_failure(&mut self, result: io::Result<()>) {
        if let (Err(error), Some(history), false) = (result, &self.history, self.has_failed) {
            self.notes.push(Note::no_history(history, &error));
            self.has_failed = true;
        }
    }
}
