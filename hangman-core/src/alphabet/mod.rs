//! The letters of a game.

mod detect;
mod matching;
mod scripts;
mod spelling;
mod tiles;

use std::cmp::Reverse;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use unicode_normalization::UnicodeNormalization;

use self::matching::lower;
pub(crate) use self::scripts::is_unspaced;
pub(crate) use self::tiles::Place;
use crate::RulesError;
use crate::languages::{LANGUAGES, Language, OTHER_CODES};
use crate::text::{is_letter, is_mark};

/// A letter's position in its alphabet.
pub(crate) type Letter = u8;

/// The letters that a player can try. Clones share their data. The default is English.
///
/// ```
/// use hangman_core::Alphabet;
///
/// let spanish = Alphabet::for_language("es").unwrap();
/// assert_eq!(spanish.letter_of('Ñ'), Some('ñ')); // a letter of its own
/// assert_eq!(spanish.letter_of('é'), Some('e')); // an accent
///
/// let hawaiian = Alphabet::new("aeiouhklmnpw")?;
/// assert_eq!(hawaiian.letter_of('b'), None);
/// # Ok::<(), hangman_core::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Alphabet(Arc<Inner>);

struct Inner {
    letters: Vec<char>,
    accents: String,
    language: Option<&'static Language>,
    /// A lookup table from a character's code to its position in `letters`. Letters with high
    /// codes are not in it, and are searched for.
    by_code: Vec<Option<Letter>>,
    /// Whether I pairs with ı, and İ with i.
    dotless: bool,
    /// Whether it lists a vowel sign or the like, which is then a letter with a tile of its own.
    has_marks: bool,
}

static BUILT_IN: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let of = |row: &'static Language| {
        Alphabet::assemble(row.letters.chars().collect(), row.accents, Some(row))
    };
    LANGUAGES.iter().map(of).collect()
});

impl Alphabet {
    /// The most letters that an alphabet can have.
    pub const MAX_LETTERS: usize = 128;

    /// An alphabet of your own, in the order given. Case, repeats, spaces and commas are ignored.
    ///
    /// # Errors
    ///
    /// If `letters` holds anything else, no letter, or more than [`Self::MAX_LETTERS`].
    pub fn new(letters: &str) -> Result<Self, RulesError> {
        let letters: String = letters.nfc().filter(|&c| c != ',' && !c.is_whitespace()).collect();
        Self::checked(&letters, "")
    }

    /// The built-in alphabet for an ISO 639-1 code such as `tr`. Case is ignored, and so is the
    /// rest of a locale such as `pt-BR` or `de_DE.UTF-8`.
    pub fn for_language(code: &str) -> Option<Self> {
        let code = code.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase();
        let code = OTHER_CODES.iter().find(|(other, _)| *other == code).map_or(&*code, |row| row.1);
        Self::built_in().find(|row| row.code() == Some(code))
    }

    /// Every built-in alphabet, English first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().cloned()
    }

    /// This alphabet with each accent that the language uses as a letter of its own, after its base
    /// letter. Ligatures stay two letters.
    ///
    /// ```
    /// let strict = hangman_core::Alphabet::for_language("es").unwrap().with_strict_accents();
    /// assert_eq!(strict.letter_of('É'), Some('é'));
    /// assert!(strict.to_string().starts_with("aábcdeéf"));
    /// ```
    #[must_use]
    pub fn with_strict_accents(&self) -> Self {
        let (ligatures, accents): (String, String) =
            self.accents().chars().partition(|&c| self.ligature(c).is_some());
        if accents.is_empty() {
            return self.clone();
        }
        let mut letters = Vec::new();
        for &letter in self.letters() {
            letters.push(letter);
            letters.extend(accents.chars().filter(|&c| self.letter_of(c) == Some(letter)));
        }
        Self::assemble(letters, &ligatures, None)
    }

    /// The code of a built-in alphabet, such as `tr`.
    pub fn code(&self) -> Option<&'static str> {
        self.0.language.map(|row| row.code)
    }

    /// The English name of a built-in alphabet, such as `Turkish`.
    pub fn name(&self) -> Option<&'static str> {
        self.0.language.map(|row| row.name)
    }

    /// The letters, lower case, in order.
    pub fn letters(&self) -> &[char] {
        &self.0.letters
    }

    /// The letters, the most common first: in the language if this alphabet is built in, or else
    /// in `words`.
    pub fn letters_by_frequency(
        &self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Vec<char> {
        if let Some(row) = self.0.language {
            return row.by_frequency.chars().collect();
        }
        let mut counts: Vec<(char, usize)> = self.letters().iter().map(|&c| (c, 0)).collect();
        for word in words {
            for letter in self.positions_in(word.as_ref()) {
                counts[usize::from(letter)].1 += 1;
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts.into_iter().map(|(c, _)| c).collect()
    }

    /// The letter that uncovers `c` in a word, if this alphabet has one. For a Korean syllable, see
    /// [`Self::letters_in`].
    pub fn letter_of(&self, c: char) -> Option<char> {
        self.written(c).map(|letter| self.char(letter))
    }

    /// Whether a player may try `c`: a letter in either case, or an accent that the language uses.
    pub fn accepts(&self, c: char) -> bool {
        self.typed(c).is_some()
    }

    /// `text` in lower case as this alphabet pairs its letters, for comparing words. Accents stay.
    pub fn fold_case(&self, text: &str) -> String {
        if self.has_all(text) {
            return text.into();
        }
        text.chars().map(|c| lower(c, self.0.dotless)).collect()
    }

    #[cfg(feature = "history")]
    pub(crate) fn lower(&self, c: char) -> char {
        lower(c, self.0.dotless)
    }

    #[cfg(feature = "history")]
    pub(crate) fn spelling_rules(&self) -> crate::languages::SpellingRules {
        self.0.language.map_or(crate::languages::USUAL_SPELLING, |row| row.spelling)
    }

    /// Whether every character is one of the letters in the lookup table, exactly.
    pub(crate) fn has_all(&self, text: &str) -> bool {
        text.chars().all(|c| self.look_up(c).is_some())
    }

    pub(crate) fn checked(given: &str, accents: &str) -> Result<Self, RulesError> {
        let dotless = given.contains(['ı', 'İ']);
        let mut letters = Vec::new();
        for c in given.chars() {
            if !is_letter(c) {
                return Err(RulesError::NotALetter(c));
            }
            let c = lower(c, dotless);
            if !letters.contains(&c) {
                letters.push(c);
            }
            if letters.len() > Self::MAX_LETTERS {
                return Err(RulesError::TooManyLetters);
            }
        }
        if letters.is_empty() {
            return Err(RulesError::NoLetters);
        }
        Ok(Self::assemble(letters, accents, None))
    }

    fn assemble(letters: Vec<char>, accents: &str, language: Option<&'static Language>) -> Self {
        /// The lookup table ends here, after Latin, Greek and Cyrillic.
        const TABLE_END: usize = 0x530;
        let codes = letters.iter().map(|&c| c as usize).filter(|&code| code < TABLE_END);
        let mut by_code = vec![None; codes.max().map_or(0, |last| last + 1)];
        for (letter, &c) in (0..).zip(&letters) {
            if let Some(slot) = by_code.get_mut(c as usize) {
                *slot = Some(letter);
            }
        }
        let dotless = letters.contains(&'ı');
        let has_marks = letters.iter().any(|&c| is_mark(c));
        Self(Arc::new(Inner {
            letters,
            accents: accents.into(),
            language,
            by_code,
            dotless,
            has_marks,
        }))
    }

    pub(crate) fn accents(&self) -> &str {
        &self.0.accents
    }

    pub(crate) fn char(&self, letter: Letter) -> char {
        self.0.letters[usize::from(letter)]
    }
}

impl Default for Alphabet {
    fn default() -> Self {
        BUILT_IN[0].clone()
    }
}

/// Two alphabets are equal if they play alike.
impl PartialEq for Alphabet {
    fn eq(&self, other: &Self) -> bool {
        self.letters() == other.letters() && self.accents() == other.accents()
    }
}

impl Eq for Alphabet {}

impl Hash for Alphabet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.letters(), self.accents()).hash(state);
    }
}

/// Makes an alphabet of these letters, with [`Alphabet::new`].
impl FromStr for Alphabet {
    type Err = RulesError;

    fn from_str(letters: &str) -> Result<Self, RulesError> {
        Self::new(letters)
    }
}

/// The letters, with nothing between them.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.letters().iter().collect::<String>())
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alphabet({self})")
    }
}
