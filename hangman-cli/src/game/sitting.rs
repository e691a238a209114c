//! A session as the command plays it: with a last round, a history, and the words missed.

use std::any::Any;
use std::collections::HashSet;
use std::mem;

use anyhow::Result;
use hangman_core::solver::EvilHost;
use hangman_core::{
    Lesson, MoveError, Outcome, RestoreError, SavedSession, Score, Session, View, WordSource,
};
use hangman_wordsource::FixedList;
use jiff::civil::Date;

use super::note::Note;
use super::recorder::Recorder;
use super::secret::Secret;
use crate::history::{Mode, Progress, Stats, Streak};

/// The most missed words that a summary names.
const NAMED: usize = 20;

/// Any source of words. `Any` lets a sitting ask whether it is a lesson or an evil host.
pub(super) trait Words: WordSource + Any {}

impl<S: WordSource + Any> Words for S {}

pub struct Sitting {
    session: Session<Box<dyn Words>>,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    recorder: Recorder,
    /// The score of the sitting that this one follows.
    earlier: Option<Score>,
    /// Whether it only shows a round that was over before.
    is_replay: bool,
    missed: HashSet<String>,
    /// The first few of them, in order.
    first_missed: Vec<String>,
}

impl Sitting {
    pub(super) fn new(
        session: Session<Box<dyn Words>>,
        rounds: Option<usize>,
        recorder: Recorder,
    ) -> Self {
        let is_replay = session.game().is_game_over();
        Self {
            session,
            rounds,
            recorder,
            earlier: None,
            is_replay,
            missed: HashSet::new(),
            first_missed: Vec::new(),
        }
    }

    /// Takes over the score and the missed words of the sitting before.
    pub fn follow(&mut self, earlier: Self) {
        self.earlier = Some(earlier.score());
        self.recorder.has_failed |= earlier.recorder.has_failed;
        (self.missed, self.first_missed) = (earlier.missed, earlier.first_missed);
    }

    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        self.play(|session| session.guess(text))
    }

    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        self.play(Session::hint)
    }

    /// Loses the round, unless it is over.
    pub fn give_up(&mut self) {
        self.play(Session::give_up);
    }

    /// The same, for a player who has gone. To stop a lesson between two words is to miss neither.
    pub fn leave(&mut self) {
        if self.lesson().is_none() || self.has_begun() {
            self.give_up();
        }
    }

    /// Gives up this round, and deals the next. With two players, that is on `secret`.
    pub fn next_round(&mut self, secret: Option<Secret>) -> Result<()> {
        self.give_up();
        if let Some(secret) = secret {
            *self.session.source_mut() = Box::new(secret);
        }
        Ok(self.session.next_round()?)
    }

    pub fn save(&self) -> SavedSession {
        self.session.save()
    }

    pub fn restore(&mut self, save: SavedSession) -> Result<(), RestoreError> {
        self.session.restore(save)
    }

    pub fn view(&self) -> View {
        self.session.view()
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.session.game().outcomes()
    }

    pub fn score(&self) -> Score {
        let mut score = self.session.score();
        match self.earlier {
            Some(earlier) if self.is_replay => score = earlier,
            Some(earlier) => {
                score.streak += if score.losses == 0 { earlier.streak } else { 0 };
                score.wins += earlier.wins;
                score.losses += earlier.losses;
            }
            None => {}
        }
        score
    }

    pub fn is_playing(&self) -> bool {
        !self.session.game().is_game_over()
    }

    /// Whether the round has had a move.
    pub fn has_begun(&self) -> bool {
        !self.outcomes().is_empty()
    }

    pub fn is_last_round(&self) -> bool {
        self.rounds.is_some_and(|rounds| self.score().round >= rounds)
            || self.lesson().is_some_and(Lesson::is_finished)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.source_as()
    }

    /// Whether a person chooses its words.
    pub fn is_given(&self) -> bool {
        self.recorder.mode == Mode::Given
    }

    pub fn is_evil(&self) -> bool {
        self.recorder.mode == Mode::Evil
    }

    /// Once an evil round is over: how many words the host had, at the start and after each move.
    pub fn host_choices(&self) -> Option<Vec<usize>> {
        let host: &EvilHost<FixedList> = self.source_as().filter(|_| !self.is_playing())?;
        Some(host.choices(self.session.game()))
    }

    fn source_as<S: Any>(&self) -> Option<&S> {
        let source: &dyn Any = &**self.session.source();
        source.downcast_ref()
    }

    pub fn progress(&self) -> Option<Progress> {
        self.lesson().map(|lesson| Progress { done: lesson.done(), total: lesson.total() })
    }

    /// The day whose word this is.
    pub fn day(&self) -> Option<Date> {
        self.recorder.day
    }

    /// Whether its rounds are being kept.
    pub fn is_recorded(&self) -> bool {
        self.recorder.history.is_some() && !self.recorder.has_failed
    }

    pub fn daily_streak(&self, today: Date) -> Option<Streak> {
        let history = self.recorder.history.as_ref().filter(|_| self.is_recorded())?;
        Some(Stats::of(history, Some(Mode::Daily)).ok()?.daily_streak(today))
    }

    /// The first words that were missed, and how many more there are.
    pub fn missed(&self) -> (&[String], usize) {
        (&self.first_missed, self.missed.len() - self.first_missed.len())
    }

    /// What has come up that the player should be told, once.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.recorder.notes)
    }

    fn play<T>(&mut self, action: impl FnOnce(&mut Session<Box<dyn Words>>) -> T) -> T {
        let result = action(&mut self.session);
        if let Some(round) = self.session.take_finished() {
            self.recorder.record(&round, self.progress(), || self.session.save());
            let word = round.secret_word().unwrap_or_default();
            if round.has_lost()
                && self.missed.insert(word.into())
                && self.first_missed.len() < NAMED
            {
                self.first_missed.push(word.into());
            }
        }
        result
    }
}
