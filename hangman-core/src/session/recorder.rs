//! The records that a session makes of its rounds.

use std::mem;

use serde::Deserialize;

use super::{SavedSession, Session};
use crate::record::{Date, Mode, Progress, Round, Subject, Time, WordKeys};
use crate::{Hangman, WordSource};

/// What a session needs to record its rounds, if a course has opened it.
#[derive(Clone, Default)]
pub(crate) struct Recorder {
    pub subject: Subject,
    pub keys: WordKeys,
    /// The records of rounds that have ended, until they are taken.
    pub ended: Vec<Round>,
    /// The current round, if the history already leads to it. It then needs no record.
    pub recorded: Option<Hangman>,
    /// The words of a review that the history does not know yet. Every record carries them until a
    /// round has ended, since unfinished records need not be kept.
    pub review: Option<Vec<String>>,
    /// The words that have left the list. They are carried in the same way.
    pub removed: Option<Vec<String>>,
    /// Whether the player has already won every word, and this lesson is a repeat.
    pub is_repeat: bool,
    pub is_resumed: bool,
    /// Whether a restored save has replaced the course's word with another.
    pub is_on_other_word: bool,
    /// The highest order among the player's rounds.
    pub last_order: i64,
}

impl<S: WordSource> Session<S> {
    /// The records to add to the player's rounds: one for each round that has ended since the last
    /// call, and one for the current round if that has changed.
    ///
    /// Only the sessions of a [`Course`](crate::history::Course) make records. Given these, the
    /// course opens the same round again, so the session can be dropped at any time.
    #[must_use = "the records are handed over only once"]
    pub fn take_records(&mut self, now: Time) -> Vec<Round> {
        let Some(recorder) = &mut self.recorder else { return Vec::new() };
        let mut records = mem::take(&mut recorder.ended);
        if recorder.recorded.as_ref() != Some(&self.game) {
            records.extend(self.record());
            self.count_as_recorded();
        }
        if let Some(recorder) = &mut self.recorder {
            for record in &mut records {
                recorder.keys.note_in(record);
                record.set_time(now, recorder.last_order);
                recorder.last_order = record.order();
            }
        }
        records
    }

    /// The day whose word this is.
    pub fn day(&self) -> Option<Date> {
        self.recorder.as_ref()?.subject.day
    }

    /// Whether a course has put back moves from earlier: an unfinished round, or a day's round that
    /// is over.
    pub fn is_resumed(&self) -> bool {
        self.recorder.as_ref().is_some_and(|recorder| recorder.is_resumed)
    }

    /// Notes that the history leads to the current round as it is.
    pub(crate) fn count_as_recorded(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.recorded = Some(self.game.clone());
        }
    }

    pub(super) fn record_ended_round(&mut self) {
        let record = self.record();
        self.count_as_recorded();
        if let Some(recorder) = &mut self.recorder {
            recorder.ended.extend(record);
            (recorder.review, recorder.removed) = (None, None);
        }
    }

    /// A save may be on any word, but only the word that was dealt earns progress.
    pub(super) fn check_restored_round(&mut self) {
        let dealt = (self.lesson_in)(&self.source).and_then(|lesson| lesson.current());
        if let Some(recorder) = &mut self.recorder {
            recorder.is_on_other_word = dealt.is_some_and(|one| one.word != self.game.secret.word);
        }
        // A round that was already over when it was saved has had its record.
        if self.game.is_game_over() {
            self.count_as_recorded();
        }
    }

    /// The record of the current round. It gets its time when it is taken.
    fn record(&self) -> Option<Round> {
        let recorder = self.recorder.as_ref()?;
        if recorder.is_on_other_word {
            return Some(Subject::new(Mode::Given, "").untimed_record(self).compact());
        }
        let progress = self.lesson().map(|lesson| Progress {
            done: if recorder.is_repeat { lesson.total() } else { lesson.done() },
            total: lesson.total(),
        });
        Some(Round {
            lesson: progress,
            review: recorder.review.clone(),
            removed: recorder.removed.clone(),
            ..recorder.subject.untimed_record(self)
        })
    }
}

impl Subject {
    /// The record of a session's current round. For a lesson, a review or a daily word, use a
    /// [`Course`](crate::history::Course).
    pub fn record(&self, session: &Session<impl WordSource>, now: Time) -> Round {
        Round { time: now.to_string(), ..self.untimed_record(session).compact() }
    }

    fn untimed_record(&self, session: &Session<impl WordSource>) -> Round {
        let game = &session.game;
        let (misses, reveals) = game.misses_and_reveals();
        let mut save = session.save();
        save.finished = None;
        let asked_for_clue = game.clue_shown && !session.shows_clues;
        Round {
            result: game.status(),
            misses,
            hints: reveals + usize::from(asked_for_clue),
            session: serde_json::to_value(save).ok().map(Box::new),
            ..self.round_on(&game.secret.word)
        }
    }
}

impl SavedSession {
    /// The save in a record, unless it has none or that is damaged.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        Self::deserialize(round.session.as_deref()?).ok()
    }
}
