//! What is to be played.

use anyhow::{Context, Result};
use hangman_core::{Alphabet, Rules, Session, WordSource};
use hangman_wordsource::FixedList;

use super::sitting::Sitting;
use super::words::Secret;

pub struct Setup {
    pub way: Way,
    /// The alphabet that was asked for.
    pub alphabet: Option<Alphabet>,
    pub tries: usize,
    /// `None` plays on until the player leaves.
    pub rounds: Option<usize>,
    /// What to tell the player about the words.
    pub notes: Vec<String>,
}

pub enum Way {
    Ordinary(FixedList),
    OneWord(Secret),
    /// The frontend asks a second player for each word.
    TwoPlayers,
}

impl Setup {
    /// Deals the first round. With two players, that is on `secret`.
    pub fn start(&self, secret: Option<Secret>) -> Result<Sitting> {
        let words: Box<dyn WordSource> = match &self.way {
            Way::Ordinary(list) => Box::new(list.clone()),
            Way::OneWord(secret) => Box::new(secret.clone()),
            Way::TwoPlayers => Box::new(secret.context("this frontend cannot ask for a word")?),
        };
        let rules = Rules::new(words.alphabet()).with_tries(self.tries)?;
        Ok(Sitting::new(Session::with_rules(words, rules)?, self.rounds))
    }
}
