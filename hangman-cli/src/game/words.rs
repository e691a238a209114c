//! Where a sitting's words come from.

use std::fmt;

use hangman_core::{Alphabet, Entry, Rules, SourceError, WordError, WordSource};

/// A word that a person chose. As a source, it gives that word every time.
#[derive(Clone)]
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
}

impl WordSource for Secret {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        Ok(self.entry.clone())
    }

    fn alphabet(&self) -> Alphabet {
        self.alphabet.clone()
    }
}

/// It shows no letter of the word, since the other player may be looking.
impl fmt::Display for SecretFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAlphabet => f.write_str(
                "no built-in alphabet has all of the word's letters; give one with --alphabet",
            ),
            Self::Word(WordError::NotInAlphabet(_)) => {
                f.write_str("the word has a letter outside the alphabet")
            }
            Self::Word(error) => error.fmt(f),
        }
    }
}
