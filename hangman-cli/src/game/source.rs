//! Where the words of a game come from.

use std::any::Any;

use hangman_core::{Alphabet, Entry, Hangman, Lesson, Rules, SourceError, WordError, WordSource};

/// A source of any type, which can be asked what type it is.
pub trait AnySource: WordSource + Any {}

impl<S: WordSource + Any> AnySource for S {}

/// The source of a session.
pub struct Source {
    pub words: Box<dyn AnySource>,
    pub has_strict_accents: bool,
}

impl Source {
    pub fn lesson(&self) -> Option<&Lesson> {
        (&*self.words as &dyn Any).downcast_ref()
    }
}

impl WordSource for Source {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        self.words.choose_secret_word()
    }

    fn alphabet(&self) -> Alphabet {
        let alphabet = self.words.alphabet();
        if self.has_strict_accents { alphabet.with_strict_accents() } else { alphabet }
    }

    fn change_word(&mut self, round: &Hangman, guess: Option<&str>) -> Option<Entry> {
        self.words.change_word(round, guess)
    }

    fn round_ended(&mut self, round: &Hangman) {
        self.words.round_ended(round);
    }

    fn bookmark(&self) -> Option<String> {
        self.words.bookmark()
    }

    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        self.words.resume(bookmark)
    }
}

/// A word that a person chose, which is dealt every time.
#[derive(Clone, PartialEq)]
pub struct Secret {
    entry: Entry,
    alphabet: Alphabet,
}

/// Why a person's word cannot be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SecretFault {
    NoAlphabet,
    Word(WordError),
}

impl Secret {
    /// Without an alphabet, it takes the first built-in one that can play the word.
    pub fn new(word: &str, alphabet: Option<&Alphabet>) -> Result<Self, SecretFault> {
        let word = word.trim();
        let alphabet = alphabet
            .cloned()
            .or_else(|| Alphabet::for_word(word))
            .ok_or(SecretFault::NoAlphabet)?;
        Rules::new(alphabet.clone()).check_word(word).map_err(SecretFault::Word)?;
        Ok(Self { entry: word.into(), alphabet })
    }

    pub fn with_clue(self, clue: &str) -> Self {
        Self { entry: self.entry.with_clue(clue.trim()), ..self }
    }
}

impl WordSource for Secret {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        Ok(self.entry.clone())
    }

    fn alphabet(&self) -> Alphabet {
        self.alphabet.clone()
    }
}
