//! A session as the command plays it: with a last round, and the words that were missed.

use std::collections::HashSet;

use anyhow::Result;
use hangman_core::{
    MoveError, Outcome, RestoreError, SavedSession, Score, Session, View, WordSource,
};

use super::words::Secret;

/// The most missed words that a summary names.
const NAMED: usize = 20;

pub struct Sitting {
    session: Session<Box<dyn WordSource>>,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    missed: HashSet<String>,
    /// The first few of them, in order.
    first_missed: Vec<String>,
}

impl Sitting {
    pub(super) fn new(session: Session<Box<dyn WordSource>>, rounds: Option<usize>) -> Self {
        Self { session, rounds, missed: HashSet::new(), first_missed: Vec::new() }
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

    pub fn score(&self) -> Score {
        self.session.score()
    }

    pub fn is_playing(&self) -> bool {
        !self.session.game().is_game_over()
    }

    pub fn is_last_round(&self) -> bool {
        self.rounds.is_some_and(|rounds| self.score().round >= rounds)
    }

    /// The first words that were missed, and how many more there are.
    pub fn missed(&self) -> (&[String], usize) {
        (&self.first_missed, self.missed.len() - self.first_missed.len())
    }

    fn play<T>(&mut self, action: impl FnOnce(&mut Session<Box<dyn WordSource>>) -> T) -> T {
        let result = action(&mut self.session);
        if let Some(round) = self.session.take_finished()
            && let Some(word) = round.secret_word().filter(|_| round.has_lost())
            && self.missed.insert(word.into())
            && self.first_missed.len() < NAMED
        {
            self.first_missed.push(word.into());
        }
        result
    }
}
