//! Choosing among the entries of a list.

use std::fmt;
use std::str::FromStr;

use hangman_core::Alphabet;
use unicode_normalization::char::is_combining_mark;

use crate::options::{ParseError, one_of};

/// Which entries to keep. The default keeps all.
///
/// ```
/// use hangman_wordsource::{Difficulty, FixedList, Options};
///
/// let mut options = Options::default();
/// options.filter.difficulty = Some(Difficulty::Hard);
/// let list = FixedList::from_entries(["entertain", "lantern", "jazz"], &options)?;
/// assert_eq!(list.entries().map(|entry| entry.word).collect::<Vec<_>>(), ["jazz"]);
/// # Ok::<(), hangman_wordsource::ListError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Filter {
    /// Only this category, in any case. A beginning that no other category has is enough. It may
    /// hold [several](Self::set_categories), one on each line.
    pub category: Option<String>,
    /// Only single lower-case words: no names, phrases or possessives.
    pub plain: bool,
    /// At least this many letters to guess.
    pub min_length: Option<usize>,
    /// At most this many letters to guess.
    pub max_length: Option<usize>,
    /// Only this third of what the other criteria leave.
    pub difficulty: Option<Difficulty>,
}

/// A part of a [`Filter`], in the order in which they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Criterion {
    /// [`Filter::category`]
    #[error("category")]
    Category,
    /// [`Filter::plain`]
    #[error("plain words")]
    Plain,
    /// [`Filter::min_length`]
    #[error("minimum length")]
    MinLength,
    /// [`Filter::max_length`]
    #[error("maximum length")]
    MaxLength,
    /// [`Filter::difficulty`]
    #[error("difficulty")]
    Difficulty,
}

impl Filter {
    /// The name of each category that is asked for.
    pub fn categories(&self) -> Vec<&str> {
        self.category.iter().flat_map(|names| names.split('\n')).collect()
    }

    /// Asks for the words that are in any of these categories. With none, it asks for all words.
    pub fn set_categories(&mut self, names: &[String]) {
        self.category = (!names.is_empty()).then(|| names.join("\n"));
    }

    /// The first of the criteria about a word's letters that turns it down.
    pub(crate) fn rejects(&self, word: &str, alphabet: &Alphabet) -> Option<Criterion> {
        let length = || alphabet.length_of(word);
        // From Hebrew on, Unicode's scripts also have vowel signs and syllables, which are no keys.
        let is_script = |c: char| c >= '\u{590}' && (c.is_alphabetic() || is_combining_mark(c));
        let is_plain =
            |c: char| !c.is_uppercase() && (alphabet.letter_of(c).is_some() || is_script(c));
        if self.plain && !word.chars().all(is_plain) {
            Some(Criterion::Plain)
        } else if self.min_length.is_some_and(|min| length() < min) {
            Some(Criterion::MinLength)
        } else if self.max_length.is_some_and(|max| length() > max) {
            Some(Criterion::MaxLength)
        } else {
            None
        }
    }
}

/// A rough third of a list, by the misses of a player who tries letters in order of frequency.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// The fewest misses, as for `entertain`.
    Easy,
    /// The middle third.
    Medium,
    /// The most misses, as for `jazz`.
    Hard,
}

impl Difficulty {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];
}

/// `easy`, `medium` or `hard`.
impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Difficulty {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(Self::ALL, text)
    }
}
