//! Everything that can be refused, and why.

use thiserror::Error;

use crate::{Alphabet, Rules, SourceError, Teams, printable};

/// Why a letter was refused: the three errors of the classic exercise. It changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Error)]
pub enum TryError {
    /// The character is not in the alphabet.
    #[error("{} is not a valid letter", quoted(*.0))]
    InvalidLetter(char),
    /// The letter was tried or revealed before.
    #[error("{} was already used", quoted(*.0))]
    AlreadyUsed(char),
    /// The game is won or lost. This outranks the other errors.
    #[error("the game is over")]
    GameOver,
}

impl TryError {
    /// The exercise's number: -1 not a valid letter, -2 already used, -3 game over.
    pub fn code(&self) -> i32 {
        match self {
            Self::InvalidLetter(_) => -1,
            Self::AlreadyUsed(_) => -2,
            Self::GameOver => -3,
        }
    }
}

/// Why a guess or a hint was refused. It changed nothing, and tells nothing that is hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// One of the exercise's three errors.
    #[error(transparent)]
    Try(#[from] TryError),
    /// The guess is empty, or only spaces.
    #[error("the guess is empty")]
    Empty,
    /// The word guessed has another number of letters than the secret.
    #[error("guess one letter or all {expected}, not {found}")]
    WrongLength {
        /// Letters in the secret.
        expected: usize,
        /// Letters in the guess.
        found: usize,
    },
    /// The word was guessed before.
    #[error("that word was already guessed")]
    RepeatedWord,
    /// A revealed letter would cost the last try.
    #[error("a hint would cost the last try")]
    LastTry,
    /// A single blank remains.
    #[error("there is no hint for the last blank")]
    LastBlank,
    /// In a spelling test, the answer is another word of the list that has the same clue.
    #[error("that is another word with this clue")]
    OtherWord,
}

impl MoveError {
    /// The exercise's [number](TryError::code), if it has one. An empty guess is no valid letter.
    pub fn code(&self) -> Option<i32> {
        match self {
            Self::Try(error) => Some(error.code()),
            Self::Empty => Some(TryError::InvalidLetter(' ').code()),
            _ => None,
        }
    }

    /// A name for programs, such as `already_used`. It stays the same in every release.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Try(TryError::InvalidLetter(_)) | Self::Empty => "invalid_letter",
            Self::Try(TryError::AlreadyUsed(_)) => "already_used",
            Self::Try(TryError::GameOver) => "game_over",
            Self::WrongLength { .. } => "wrong_length",
            Self::RepeatedWord => "repeated_word",
            Self::LastTry => "last_try",
            Self::LastBlank => "last_blank",
            Self::OtherWord => "other_word",
        }
    }
}

/// Why a word cannot be a secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum WordError {
    /// It is empty, or all digits, spaces and punctuation, or in Japanese, kanji.
    #[error("the word has no letter to guess")]
    NothingToGuess,
    /// The alphabet cannot supply this letter.
    #[error("the word has the letter {}, which is not in the alphabet", quoted(*.0))]
    NotInAlphabet(char),
    /// It holds this control character.
    #[error("the word has the control character {}", quoted(*.0))]
    ControlCharacter(char),
    /// It holds the character that stands for a hidden letter.
    #[error("the word has {}, which stands for a hidden letter", quoted(*.0))]
    HoldsBlank(char),
    /// It is longer than [`Rules::MAX_WORD_LENGTH`].
    #[error("the word is longer than {} characters", Rules::MAX_WORD_LENGTH)]
    TooLong,
}

/// Why [`Hangman::new`](crate::Hangman::new) or a [`Session`](crate::Session) could not start
/// or restore a game.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum StartError {
    /// The source gave no word, or cannot [resume](crate::WordSource::resume) from a save.
    #[error(transparent)]
    Source(#[from] SourceError),
    /// The source gave a word that cannot be played.
    #[error(transparent)]
    Word(#[from] WordError),
    /// A course was given this word, which cannot be played.
    #[error("\"{}\": {}", printable(.0), .1)]
    ListedWord(String, WordError),
    /// A course was given no word.
    #[error("the list has no word")]
    NoWords,
    /// The lesson is finished, or the day's round is over.
    #[error("there is no next word")]
    Finished,
    /// The numbers of rounds, wins and losses in a save do not add up.
    #[error("the save has an impossible score")]
    ImpossibleScore,
}

/// Why an [`Alphabet`], [`Rules`] or [`Teams`] cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The alphabet is empty.
    #[error("an alphabet needs at least one letter")]
    NoLetters,
    /// The alphabet is larger than [`Alphabet::MAX_LETTERS`].
    #[error("an alphabet can have up to {} letters", Alphabet::MAX_LETTERS)]
    TooManyLetters,
    /// The alphabet holds this character, which is no letter.
    #[error("{} is not a letter; write out every letter of the alphabet", quoted(*.0))]
    NotALetter(char),
    /// This number of tries is 0 or above [`Rules::MAX_TRIES`].
    #[error("the number of tries must be from 1 to {max}, not {0}", max = Rules::MAX_TRIES)]
    TriesOutOfRange(usize),
    /// This blank is a letter, or cannot be seen.
    #[error("{} cannot be the blank, which must be visible and not a letter", quoted(*.0))]
    UnusableBlank(char),
    /// This number of [`Teams`] is too small or too large.
    #[error("{min} to {max} teams can play, not {0}", min = Teams::MIN, max = Teams::MAX)]
    TeamsOutOfRange(usize),
}

pub(crate) fn quoted(c: char) -> String {
    format!("\"{}\"", printable(&c.to_string()))
}
