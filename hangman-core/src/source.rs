//! Where secret words come from.

use std::error::Error;
use std::io;

use crate::{Alphabet, Hangman};

/// Chooses secret words. The crate `hangman-wordsource` has sources for lists and files.
///
/// ```
/// use hangman_core::{Entry, Hangman, SourceError, WordSource};
///
/// struct Pile(Vec<&'static str>);
///
/// impl WordSource for Pile {
///     fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
///         self.0.pop().map(Entry::from).ok_or_else(|| SourceError::new("no words left"))
///     }
/// }
///
/// let mut pile = Pile(vec!["otter"]);
/// assert_eq!(Hangman::new(&mut pile).unwrap().known_so_far(), "*****");
/// assert!(Hangman::new(&mut pile).is_err());
/// ```
pub trait WordSource {
    /// The word for the next game.
    ///
    /// # Errors
    ///
    /// If the source has no word to give.
    #[doc(alias = "chooseSecretWord")]
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError>;

    /// The alphabet of this source's words. English, unless you provide another.
    fn alphabet(&self) -> Alphabet {
        Alphabet::default()
    }

    /// A [`Session`](crate::Session) calls this before each guess, and with `None` before each
    /// hint. It continues [with the word](Hangman::with_secret) returned, if that makes no answer
    /// untrue.
    fn change_word(&mut self, _round: &Hangman, _guess: Option<&str>) -> Option<Entry> {
        None
    }

    /// A [`Session`](crate::Session) calls this with each finished round, before it asks for
    /// another word.
    fn round_ended(&mut self, _round: &Hangman) {}

    /// How far the source has dealt, as a text for a saved session. None, unless you provide it.
    fn bookmark(&self) -> Option<String> {
        None
    }

    /// Resumes from a [`bookmark`](Self::bookmark), as well as it can if its words have changed.
    ///
    /// # Errors
    ///
    /// If the bookmark is damaged. The source must then stay as it was.
    fn resume(&mut self, _bookmark: &str) -> Result<(), SourceError> {
        Ok(())
    }
}

/// Makes a pointer to a source a source itself.
macro_rules! forward {
    ($pointer:ty) => {
        impl<S: WordSource + ?Sized> WordSource for $pointer {
            fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
                (**self).choose_secret_word()
            }

            fn alphabet(&self) -> Alphabet {
                (**self).alphabet()
            }

            fn change_word(&mut self, round: &Hangman, guess: Option<&str>) -> Option<Entry> {
                (**self).change_word(round, guess)
            }

            fn round_ended(&mut self, round: &Hangman) {
                (**self).round_ended(round);
            }

            fn bookmark(&self) -> Option<String> {
                (**self).bookmark()
            }

            fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
                (**self).resume(bookmark)
            }
        }
    };
}

forward!(Box<S>);
forward!(&mut S);

/// A word or phrase to guess, maybe with a clue and a category.
///
/// ```
/// use hangman_core::Entry;
///
/// let entry = Entry::from("otter").with_clue("swims in rivers").with_category("Animals");
/// assert_eq!(entry.word, "otter");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Entry {
    /// The secret.
    pub word: String,
    /// Shown when the player asks for help.
    pub clue: Option<String>,
    /// Shown from the start, unless it holds the word.
    pub category: Option<String>,
    /// How the word is written, if that has a ligature which is played as two letters: `cœur` for
    /// `coeur`. Lists and games fill it in.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub spelling: Option<String>,
    /// Further texts that give right answers in a spelling test. A word file puts the word's cell
    /// here if it has taken something off: `big / large` for `big`.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub also: Vec<String>,
}

impl Entry {
    /// The word as it is to be told: its [`spelling`](Self::spelling), if it has one.
    pub fn written(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.word)
    }

    /// Sets the clue. An empty one is none.
    #[must_use]
    pub fn with_clue(self, clue: impl Into<String>) -> Self {
        Self { clue: Some(clue.into()).filter(|text| !text.is_empty()), ..self }
    }

    /// Adds a text to [`also`](Self::also), unless it is empty.
    #[must_use]
    pub fn with_also(mut self, text: impl Into<String>) -> Self {
        self.also.extend(Some(text.into()).filter(|text| !text.trim().is_empty()));
        self
    }

    /// Sets the category. An empty one is none.
    #[must_use]
    pub fn with_category(self, category: impl Into<String>) -> Self {
        Self { category: Some(category.into()).filter(|text| !text.is_empty()), ..self }
    }
}

impl From<String> for Entry {
    fn from(word: String) -> Self {
        Self { word, clue: None, category: None, spelling: None, also: Vec::new() }
    }
}

impl<Word: AsRef<str> + ?Sized> From<&Word> for Entry {
    fn from(word: &Word) -> Self {
        word.as_ref().to_owned().into()
    }
}

/// Why a [`WordSource`] gave no word. It carries any error, and gives it back.
///
/// ```
/// use std::io;
/// use hangman_core::SourceError;
///
/// let error = SourceError::from(io::Error::from(io::ErrorKind::TimedOut));
/// assert_eq!(error.downcast_ref::<io::Error>().unwrap().kind(), io::ErrorKind::TimedOut);
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct SourceError(Box<dyn Error + Send + Sync>);

impl SourceError {
    /// Wraps an error or a message.
    pub fn new(error: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self(error.into())
    }

    /// The error that it carries, if that is an `E`.
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        self.0.downcast_ref()
    }

    /// The error that it carries.
    pub fn into_inner(self) -> Box<dyn Error + Send + Sync> {
        self.0
    }
}

impl From<io::Error> for SourceError {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}
