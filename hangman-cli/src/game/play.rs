//! The ways to play.

use hangman_core::history::Date;

use super::source::Secret;

/// What is being played.
#[derive(Clone, PartialEq)]
pub enum Play {
    Ordinary,
    Lesson,
    /// A lesson of the words that are due.
    Review,
    /// The frontend runs a [`Speller`](super::Speller), and there is no [`Game`](super::Game).
    Spelling,
    /// The word of this day, or else of today.
    Daily(Option<Date>),
    OneWord(Secret),
    /// The frontend asks a player for each word.
    TwoPlayers,
    Evil,
    /// The frontend runs a [`Guesser`](super::Guesser), and there is no [`Game`](super::Game).
    ComputerGuesses,
}
