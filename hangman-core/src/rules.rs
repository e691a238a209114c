//! The settings of a game.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use crate::alphabet::Place;
use crate::text::{has_no_place, is_control, is_letter};
use crate::{Alphabet, Entry, RulesError, WordError};

/// The alphabet, the number of incorrect tries and the blank.
///
/// The default has 6 tries and `*`, and leaves the alphabet to the words: a session or a course
/// takes that of its list. A single game or a solver is in English.
///
/// ```
/// use hangman_core::{Alphabet, Hangman, Rules};
///
/// let german = Alphabet::for_language("de").unwrap();
/// let rules = Rules::new(german).with_tries(8)?.with_blank('_')?;
/// assert_eq!(Hangman::with_rules("Straße", rules)?.known_so_far(), "______");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Rules {
    alphabet: Alphabet,
    /// Whether the alphabet was asked for, and is not just the default.
    pub(crate) has_alphabet: bool,
    tries: usize,
    blank: char,
}

impl Rules {
    /// The most incorrect tries that a game can allow.
    pub const MAX_TRIES: usize = 1000;
    /// The most characters that a secret can have.
    pub const MAX_WORD_LENGTH: usize = 200;

    /// The default rules in this alphabet.
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, has_alphabet: true, tries: 6, blank: '*' }
    }

    /// Sets which incorrect try loses the game.
    ///
    /// # Errors
    ///
    /// Unless `tries` is from 1 to [`Self::MAX_TRIES`].
    pub fn with_tries(self, tries: usize) -> Result<Self, RulesError> {
        if !(1..=Self::MAX_TRIES).contains(&tries) {
            return Err(RulesError::TriesOutOfRange(tries));
        }
        Ok(Self { tries, ..self })
    }

    /// Sets the character that stands for a hidden letter.
    ///
    /// # Errors
    ///
    /// If `blank` is a letter or cannot be seen.
    pub fn with_blank(self, blank: char) -> Result<Self, RulesError> {
        if is_letter(blank) || is_control(blank) || has_no_place(blank) || blank.is_whitespace() {
            return Err(RulesError::UnusableBlank(blank));
        }
        Ok(Self { blank, ..self })
    }

    pub(crate) fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, has_alphabet: true, ..self }
    }

    /// These rules in the alphabet that fits these words, unless one was asked for.
    #[cfg(feature = "history")]
    pub(crate) fn for_list(self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        if self.has_alphabet { self } else { self.with_alphabet(Alphabet::for_list(words)) }
    }

    /// The letters that can be tried.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The number of incorrect tries that loses the game.
    pub fn tries(&self) -> usize {
        self.tries
    }

    /// The character that stands for a hidden letter.
    pub fn blank(&self) -> char {
        self.blank
    }

    /// Checks an entry's word, and gives the entry as a game keeps it.
    pub(crate) fn check_entry(&self, entry: Entry) -> Result<Entry, WordError> {
        let word = self.check_word(&entry.word)?.into_owned();
        let written = entry.written();
        let has_ligature = written.contains(['œ', 'Œ', 'æ', 'Æ']) && written != word;
        let is_spelling =
            has_ligature && self.check_word(written).is_ok_and(|played| played == word);
        Ok(Entry { spelling: is_spelling.then(|| written.into()), word, ..entry })
    }

    /// Checks that a game on `word` can be won, and gives the word in the form that the game keeps.
    ///
    /// # Errors
    ///
    /// With the reason why `word` cannot be a secret.
    pub fn check_word<'a>(&self, word: &'a str) -> Result<Cow<'a, str>, WordError> {
        // Most words of a long list are settled by this.
        if (1..=Self::MAX_WORD_LENGTH).contains(&word.len())
            && word.is_ascii()
            && self.alphabet.has_all(word)
        {
            return Ok(word.into());
        }
        let word = self.alphabet.normalize(word);
        let mut has_letter = false;
        for (index, (c, place)) in self.alphabet.places(&word).enumerate() {
            if index == Self::MAX_WORD_LENGTH {
                return Err(WordError::TooLong);
            } else if !place.letters().is_empty() {
                has_letter = true;
            } else if place == Place::Foreign {
                return Err(WordError::NotInAlphabet(c));
            } else if is_control(c) {
                return Err(WordError::ControlCharacter(c));
            } else if c == self.blank {
                return Err(WordError::HoldsBlank(c));
            }
        }
        if has_letter { Ok(word) } else { Err(WordError::NothingToGuess) }
    }
}

impl Default for Rules {
    fn default() -> Self {
        let english = Self::new(Alphabet::default());
        Self { has_alphabet: false, ..english }
    }
}

/// Two rules are equal if a game plays alike by them.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (&self.alphabet, self.tries, self.blank) == (&other.alphabet, other.tries, other.blank)
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.alphabet, self.tries, self.blank).hash(state);
    }
}
