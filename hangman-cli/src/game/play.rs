//! The ways to play.

use hangman_core::history::{Date, ToWrite};

use super::source::Secret;

/// What is being played.
#[derive(Clone, PartialEq)]
pub enum Play {
    Ordinary,
    Lesson,
    /// A lesson of the words that are due.
    Review,
    /// The frontend runs a [`Speller`](super::Speller), and there is no [`Sitting`](super::Sitting).
    Spelling,
    /// The frontend runs a [`Speller`](super::Speller) on words that are due.
    WrittenReview(ToWrite),
    /// The word of this day, or else of today.
    Daily(Option<Date>),
    OneWord(Secret),
    /// The frontend asks a player for each word.
    TwoPlayers,
    Evil,
    /// The frontend runs a [`Guesser`](super::Guesser), and there is no [`Sitting`](super::Sitting).
    ComputerGuesses,
}

impl Play {
    /// Whether whole words are written, and no rounds are played.
    pub fn is_written(&self) -> bool {
        matches!(self, Self::Spelling | Self::WrittenReview(_))
    }
}
