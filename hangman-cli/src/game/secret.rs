//! A word that is not drawn from a list.

use hangman_core::{Alphabet, Entry, Rules, SourceError, WordError, WordSource};

/// As a source, it gives its word every time.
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
    pub(super) fn of(entry: Entry, alphabet: Alphabet) -> Self {
        Self { entry, alphabet }
    }

    /// A word that a person chose. Without an alphabet, it takes the first built-in one that can play the word.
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
