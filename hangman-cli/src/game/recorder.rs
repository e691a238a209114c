//! The history of one game: writing its rounds, and carrying on from earlier ones.

use std::io;

use hangman_core::Session;
use hangman_core::history::{Date, Mode, Progress, Round, Stats, Streak, Subject};

use super::history_file::{HistoryFile, Rounds};
use super::note::Note;
use super::source::Source;
use crate::system::clock;

pub struct Recorder {
    pub subject: Subject,
    /// Other ways to write the subject's filters, which earlier rounds may have.
    other_filters: Vec<String>,
    file: Option<HistoryFile>,
    /// Only the first failure is told, and the game goes on.
    pub has_failed: bool,
    pub note: Option<Note>,
}

impl Recorder {
    pub fn new(subject: Subject, other_filters: Vec<String>, file: Option<HistoryFile>) -> Self {
        Self { subject, other_filters, file, has_failed: false, note: None }
    }

    /// Whether rounds are being kept.
    pub fn is_on(&self) -> bool {
        self.file.is_some() && !self.has_failed
    }

    /// Hands `work` the subject, and at least the rounds of its mode. `None` without a history.
    pub fn read_own<T>(&mut self, work: impl FnOnce(&Subject, Rounds<'_>) -> T) -> Option<T> {
        let as_written_now = |mut round: Round| {
            if self.other_filters.contains(&round.filters) {
                round.filters = self.subject.filters.clone();
            }
            round
        };
        let result = self.file.as_ref()?.read(Some(self.subject.mode), |rounds| {
            work(&self.subject, Box::new(rounds.map(as_written_now)))
        });
        self.checked(result)
    }

    pub fn daily_streak(&self, today: Date) -> Option<Streak> {
        let file = self.file.as_ref().filter(|_| self.is_on())?;
        let stats = file.read(Some(Mode::Daily), |rounds| Stats::of(rounds)).ok()?;
        Some(stats.daily_streak(today))
    }

    /// Writes the session's round, finished or not.
    pub fn record(&mut self, session: &Session<Source>, lesson: Option<Progress>) {
        self.append(|subject| {
            let mut round = subject.record(session, &clock::now());
            round.lesson = lesson;
            round
        });
    }

    /// Writes a round that does not belong to the subject, as one on a word that a person chose.
    pub fn record_apart(&mut self, session: &Session<Source>) {
        self.append(|_| Subject::new(Mode::Given, "").record(session, &clock::now()));
    }

    fn append(&mut self, round: impl FnOnce(&Subject) -> Round) {
        if let Some(file) = &self.file {
            let result = file.append(&round(&self.subject));
            self.checked(result);
        }
    }

    /// Turns the first failure into a note for the player.
    fn checked<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if !self.has_failed
            && let (Err(error), Some(file)) = (&result, &self.file)
        {
            let path = file.path().display().to_string();
            self.note = Some(Note::NoHistory { path, error: error.to_string() });
            self.has_failed = true;
        }
        result.ok()
    }
}
