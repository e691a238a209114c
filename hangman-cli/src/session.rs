//! Rounds and their score. Every frontend plays through a session.

use std::fmt;

use anyhow::{Result, bail};
use hangman_core::{
    Alphabet, Entry, Hangman, MoveError, Outcome, Rules, View, WordError, WordSource,
};

/// Where a session's words come from.
pub enum Words {
    List(Box<dyn WordSource>),
    Given(String),
    /// From a second player, through the frontend.
    Asked,
}

/// Starts games.
pub struct Dealer {
    pub words: Words,
    /// `None` takes, for each word, the first built-in alphabet that can play it.
    pub alphabet: Option<Alphabet>,
    pub tries: usize,
}

impl Dealer {
    /// The next game, or `None` if the frontend must ask for its word.
    pub fn deal(&mut self) -> Result<Option<Hangman>> {
        let entry = match &mut self.words {
            Words::List(source) => source.choose_secret_word()?,
            Words::Given(word) => word.as_str().into(),
            Words::Asked => return Ok(None),
        };
        self.game(entry).map(Some)
    }

    /// A game on a word that somebody typed. The error does not show it.
    pub fn secret_game(&self, word: &str) -> Result<Hangman, String> {
        self.game(word.trim().into()).map_err(|error| match error.downcast_ref() {
            Some(WordError::NotInAlphabet(_)) => {
                "the word has a letter outside the alphabet".into()
            }
            _ => error.to_string(),
        })
    }

    pub fn game(&self, entry: Entry) -> Result<Hangman> {
        let Some(alphabet) = self.alphabet.clone().or_else(|| Alphabet::for_word(&entry.word))
        else {
            bail!("no built-in alphabet has all of the word's letters; give one with --alphabet");
        };
        Ok(Hangman::with_rules(entry, Rules::new(alphabet).with_tries(self.tries)?)?)
    }
}

#[derive(Default, serde::Serialize)]
pub struct Score {
    /// The current round, from 1.
    pub round: usize,
    pub wins: usize,
    pub losses: usize,
    /// Wins since the last loss.
    pub streak: usize,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wins: {}. Losses: {}. Streak: {}.", self.wins, self.losses, self.streak)
    }
}

pub struct Session {
    game: Hangman,
    /// `None` plays on until the player leaves.
    rounds: Option<usize>,
    score: Score,
    /// The words of the lost rounds.
    missed: Vec<String>,
}

impl Session {
    pub fn new(game: Hangman, rounds: Option<usize>) -> Self {
        Self { game, rounds, score: Score { round: 1, ..Score::default() }, missed: Vec::new() }
    }

    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        self.play(|game| game.guess(text))
    }

    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        self.play(Hangman::hint)
    }

    /// Loses the round, unless it is over.
    pub fn give_up(&mut self) {
        self.play(Hangman::give_up);
    }

    /// Gives up this round, and starts the next.
    pub fn start(&mut self, game: Hangman) {
        self.give_up();
        self.game = game;
        self.score.round += 1;
    }

    pub fn view(&self) -> View {
        self.game.view()
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn rounds(&self) -> Option<usize> {
        self.rounds
    }

    pub fn is_playing(&self) -> bool {
        !self.game.is_game_over()
    }

    pub fn is_last_round(&self) -> bool {
        self.rounds == Some(self.score.round)
    }

    /// The score, and the words missed, as lines.
    pub fn summary(&self) -> Vec<String> {
        let mut lines = vec![self.score.to_string()];
        if !self.missed.is_empty() {
            lines.push(format!("Words missed: {}", self.missed.join(", ")));
        }
        lines
    }

    /// Makes a move, and scores the round if that ends it.
    fn play<T>(&mut self, action: impl FnOnce(&mut Hangman) -> T) -> T {
        let was_playing = self.is_playing();
        let result = action(&mut self.game);
        match self.game.secret_word().filter(|_| was_playing) {
            None => {}
            Some(_) if self.game.has_won() => {
                self.score.wins += 1;
                self.score.streak += 1;
            }
            Some(word) => {
                self.score.losses += 1;
                self.score.streak = 0;
                if !self.missed.iter().any(|missed| missed == word) {
                    self.missed.push(word.into());
                }
            }
        }
        result
    }
}
