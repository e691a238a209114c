//! Choosing among the entries of a list.

use std::fmt;

use hangman_core::Alphabet;

use crate::record::Fields;

/// Which entries to keep. The default keeps all.
///
/// ```
/// use hangman_wordsource::{Difficulty, FixedList, Options};
///
/// let mut options = Options::default();
/// options.filter.difficulty = Some(Difficulty::Hard);
/// let list = FixedList::from_entries(["entertain", "lantern", "jazz"], &options)?;
/// assert_eq!(Vec::from_iter(list.entries().map(|entry| entry.word)), ["jazz"]);
/// # Ok::<(), hangman_wordsource::ListError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Only this category, in any case.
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

/// A part of a [`Filter`], in the order in which they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Criterion {
    /// [`Filter::category`]
    Category,
    /// [`Filter::plain`]
    Plain,
    /// [`Filter::min_length`]
    MinLength,
    /// [`Filter::max_length`]
    MaxLength,
    /// [`Filter::difficulty`]
    Difficulty,
}

impl fmt::Display for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Category => "category",
            Self::Plain => "plain words",
            Self::MinLength => "minimum length",
            Self::MaxLength => "maximum length",
            Self::Difficulty => "difficulty",
        })
    }
}

impl Filter {
    /// The first criterion that turns an entry down. Difficulty counts once there is a `scale`.
    pub(crate) fn rejects(
        &self,
        entry: &Fields<'_>,
        alphabet: &Alphabet,
        scale: Option<&Scale>,
    ) -> Option<Criterion> {
        let letters = || entry.word.chars().filter_map(|c| alphabet.letter_of(c));
        let is_plain = |c: char| !c.is_uppercase() && alphabet.letter_of(c).is_some();
        if self.category.as_ref().is_some_and(|wanted| !is_same_name(wanted, &entry.category)) {
            Some(Criterion::Category)
        } else if self.plain && !entry.word.chars().all(is_plain) {
            Some(Criterion::Plain)
        } else if self
            .min_length
            .is_some_and(|min| entry.word.len() < min || letters().count() < min)
        {
            Some(Criterion::MinLength)
        } else if self.max_length.is_some_and(|max| letters().nth(max).is_some()) {
            Some(Criterion::MaxLength)
        } else if scale.is_some_and(|scale| Some(scale.rate(&entry.word)) != self.difficulty) {
            Some(Criterion::Difficulty)
        } else {
            None
        }
    }
}

/// Names need not be in the language of the words, so every kind of i is the same here.
fn is_same_name(a: &str, b: &str) -> bool {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        let capitals = name.trim().chars().flat_map(char::to_uppercase);
        capitals.map(|c| if c == 'İ' { 'I' } else { c })
    }
    folded(a).eq(folded(b))
}

/// Where the thirds of one list lie.
pub(crate) struct Scale {
    alphabet: Alphabet,
    by_frequency: Vec<char>,
    /// For each number of misses.
    ratings: Vec<Difficulty>,
}

impl Scale {
    pub fn new(words: &[impl AsRef<str>], alphabet: &Alphabet) -> Self {
        let by_frequency = alphabet.letters_by_frequency(words);
        let mut scale = Self { alphabet: alphabet.clone(), by_frequency, ratings: Vec::new() };
        let mut counts = vec![0; alphabet.letters().len()];
        words.iter().for_each(|word| counts[scale.misses(word.as_ref())] += 1);
        // Words with equal misses stay together, in the third that their middle falls in.
        let mut easier: usize = 0;
        for count in counts {
            scale.ratings.push(match (3 * (2 * easier + count)).checked_div(2 * words.len()) {
                Some(0) => Difficulty::Easy,
                Some(1) => Difficulty::Medium,
                _ => Difficulty::Hard,
            });
            easier += count;
        }
        scale
    }

    fn rate(&self, word: &str) -> Difficulty {
        self.ratings[self.misses(word)]
    }

    fn misses(&self, word: &str) -> usize {
        let letters: Vec<char> = word.chars().filter_map(|c| self.alphabet.letter_of(c)).collect();
        let last = self.by_frequency.iter().rposition(|c| letters.contains(c)).unwrap_or(0);
        self.by_frequency[..last].iter().filter(|c| !letters.contains(c)).count()
    }
}
