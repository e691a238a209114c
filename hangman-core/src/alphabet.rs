//! The letters of a game, and which letter a character counts as.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::RulesError;
use crate::languages::{LANGUAGES, Language, OTHER_CODES};
use crate::text::{has_no_place, is_joiner, is_letter, is_settled, unjoined, without_idle_joiners};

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
    /// A short cut into `letters`, by character code. It ends with the last letter that it holds.
    by_code: Vec<Option<Letter>>,
    /// Whether I pairs with ı, and İ with i.
    dotless: bool,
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
            for letter in word.as_ref().chars().filter_map(|c| self.written(c)) {
                counts[usize::from(letter)].1 += 1;
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts.into_iter().map(|(c, _)| c).collect()
    }

    /// The letter that uncovers `c` in a word, if this alphabet has one.
    pub fn letter_of(&self, c: char) -> Option<char> {
        self.written(c).map(|letter| self.char(letter))
    }

    /// Whether a player may try `c`: a letter in either case, or an accent that the language uses.
    pub fn accepts(&self, c: char) -> bool {
        self.typed(c).is_some()
    }

    /// `text` in lower case as this alphabet pairs its letters, for comparing words. Accents stay.
    pub fn fold_case(&self, text: &str) -> String {
        if text.chars().all(|c| self.listed(c).is_some()) {
            return text.into();
        }
        text.chars().map(|c| lower(c, self.0.dotless)).collect()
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
        /// Latin, Greek and Cyrillic come before this code.
        const FIRST_UNLISTED: usize = 0x530;
        let codes = letters.iter().map(|&c| c as usize).filter(|&code| code < FIRST_UNLISTED);
        let mut by_code = vec![None; codes.max().map_or(0, |last| last + 1)];
        for (letter, &c) in (0..).zip(&letters) {
            by_code.get_mut(c as usize).into_iter().for_each(|slot| *slot = Some(letter));
        }
        let dotless = letters.contains(&'ı');
        Self(Arc::new(Inner { letters, accents: accents.into(), language, by_code, dotless }))
    }

    pub(crate) fn accents(&self) -> &str {
        &self.0.accents
    }

    pub(crate) fn char(&self, letter: Letter) -> char {
        self.0.letters[usize::from(letter)]
    }

    /// The letter that `c` is, case aside.
    pub(crate) fn own(&self, c: char) -> Option<Letter> {
        let find = |c: char| match self.0.by_code.get(c as usize) {
            Some(&letter) => letter,
            None => position(self.letters(), c),
        };
        find(c).or_else(|| match lower(c, self.0.dotless) {
            // Older code pages and keyboards have a cedilla where Romanian has a comma below.
            'ş' => find('ş').or(find('ș')),
            'ţ' => find('ţ').or(find('ț')),
            c => find(c),
        })
    }

    /// The letter that `c` counts as in a word: itself, or else the letter under its accents.
    #[inline]
    pub(crate) fn written(&self, c: char) -> Option<Letter> {
        self.listed(c).or_else(|| self.written_otherwise(c))
    }

    /// The letter that `c` is exactly, if the short cut has it. Most characters of a list are.
    fn listed(&self, c: char) -> Option<Letter> {
        *self.0.by_code.get(c as usize)?
    }

    fn written_otherwise(&self, c: char) -> Option<Letter> {
        self.own(c).or_else(|| {
            let base = lower(c, self.0.dotless).nfd().next().filter(|_| is_letter(c))?;
            self.own(base)
        })
    }

    /// The letter that `c` counts as when a player tries it.
    pub(crate) fn typed(&self, c: char) -> Option<Letter> {
        self.own(c).or_else(|| {
            let c = lower(c.nfc().next()?, self.0.dotless);
            let first = self.ligature(c).and_then(|letters| letters.chars().next());
            self.accents().contains(c).then(|| self.written(first.unwrap_or(c)))?
        })
    }

    /// The letters that `c` is written as, if it is a ligature and no letter of its own.
    fn ligature(&self, c: char) -> Option<&'static str> {
        // Only French takes æ for a ligature. Elsewhere it is a sign of a Nordic word.
        let is_ligature = !matches!(c, 'æ' | 'Æ') || self.accents().contains('æ');
        unjoined(c).filter(|_| is_ligature && self.own(c).is_none())
    }

    /// Whether a guess is the word, letter for letter. Capitals have SS for ß, so `ss` will do.
    pub(crate) fn spells(&self, guess: &[Letter], word: &[Letter]) -> bool {
        let mut rest = guess;
        for letter in word {
            let double_s = self.double_s().filter(|_| self.char(*letter) == 'ß');
            let after = rest.strip_prefix(&[*letter]).or_else(|| rest.strip_prefix(&double_s?));
            let Some(after) = after else { return false };
            rest = after;
        }
        rest.is_empty()
    }

    /// Whether a guess could [spell](Self::spells) some word of this length.
    pub(crate) fn could_spell(&self, guess: &[Letter], length: usize) -> bool {
        let runs = guess
            .chunk_by(Letter::eq)
            .filter(|run| self.double_s().is_some_and(|ss| run.starts_with(&ss)));
        let pairs: usize = runs.map(|run| run.len() / 2).sum();
        (guess.len() - pairs..=guess.len()).contains(&length)
    }

    /// The letters `ss`, in an alphabet that has ß.
    fn double_s(&self) -> Option<[Letter; 2]> {
        self.own('ß').and(self.own('s')).map(|s| [s, s])
    }

    /// The one form in which a word is kept: composed, with one character a place.
    pub(crate) fn normalize<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let changes = |c| has_no_place(c) || is_joiner(c) || self.ligature(c).is_some();
        if word.chars().all(is_settled) || !word.contains(changes) && is_nfc(word) {
            return word.into();
        }
        let capitals = !word.contains(char::is_lowercase);
        let mut plain = String::new();
        for c in word.nfc().filter(|&c| !has_no_place(c)) {
            match self.ligature(c) {
                Some(letters) if capitals => plain.push_str(&letters.to_uppercase()),
                Some(letters) => plain.push_str(letters),
                None => plain.push(c),
            }
        }
        // What was dropped may have stood between two characters that compose.
        without_idle_joiners(&plain).nfc().collect::<String>().into()
    }
}

fn position(letters: &[char], c: char) -> Option<Letter> {
    letters.iter().position(|&letter| letter == c).map(|at| at as Letter)
}

fn lower(c: char, dotless: bool) -> char {
    match c {
        'I' if dotless => 'ı',
        // Elsewhere İ is an I with an accent, and has no lower case of one character.
        'İ' if !dotless => 'İ',
        'ς' => 'σ',
        _ => c.to_lowercase().next().unwrap_or(c),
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

/// As [`Alphabet::new`].
impl FromStr for Alphabet {
    type Err = RulesError;

    fn from_str(letters: &str) -> Result<Self, RulesError> {
        Self::new(letters)
    }
}

/// The letters, with nothing between them.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.letters()))
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alphabet({self})")
    }
}
