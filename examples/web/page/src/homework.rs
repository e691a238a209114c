//! A lesson as it is sent to pupils, in a link or in a copy of the page.

use std::io::Read;

use base64::prelude::*;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use hangman_core::{Alphabet, Entry, Rules};
use hangman_wordsource::{FixedList, Options};
use serde::{Deserialize, Serialize};

use crate::play::Picture;

/// Starts the code, and gives its format version.
const VERSION: &str = "1.";
/// The most JSON that a code may unpack to. It is enough for the largest list of a teacher.
const MAX_BYTES: u64 = 16_000_000;

/// The word, the clue and the category. An empty text is none.
pub type Cells = [String; 3];

/// The index of each among the cells.
pub const WORD: usize = 0;
pub const CLUE: usize = 1;
pub const CATEGORY: usize = 2;

/// The chosen entries of a list, and how they are played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub title: String,
    /// A language's code, or else the letters.
    pub alphabet: String,
    pub terms: Terms,
    pub entries: Vec<Cells>,
}

/// What a teacher decides about the rounds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub tries: usize,
    pub picture: Picture,
    pub strict_accents: bool,
    pub shuffle: bool,
}

impl Default for Terms {
    fn default() -> Self {
        let tries = Rules::default().tries();
        Self { tries, picture: Picture::default(), strict_accents: false, shuffle: false }
    }
}

impl Homework {
    /// Text that needs no escaping in a link or in HTML: the version, then JSON packed with zlib,
    /// in URL-safe Base64.
    pub fn to_code(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let mut packed = Vec::new();
        // Reading from memory cannot fail.
        _ = ZlibEncoder::new(&*json, Compression::best()).read_to_end(&mut packed);
        format!("{VERSION}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
    }

    /// `None` if the code is cut short, damaged or of another version.
    pub fn from_code(code: &str) -> Option<Self> {
        // The full stop of a sentence often ends up in a link.
        let code = code.strip_prefix(VERSION)?.trim_end_matches(['.', ',', ')', '!']);
        let packed = BASE64_URL_SAFE_NO_PAD.decode(code).ok()?;
        let mut json = Vec::new();
        ZlibDecoder::new(&*packed).take(MAX_BYTES).read_to_end(&mut json).ok()?;
        serde_json::from_slice(&json).ok()
    }

    /// Its words and rules, unless it cannot be played.
    pub fn checked(&self) -> Option<(FixedList, Rules)> {
        let mut alphabet = alphabet_named(&self.alphabet)?;
        if self.terms.strict_accents {
            alphabet = alphabet.with_strict_accents();
        }
        let mut options = Options::default();
        options.alphabet = Some(alphabet.clone());
        let words = FixedList::from_entries(self.entries.iter().map(entry_of), &options).ok()?;
        Some((words, Rules::new(alphabet).with_tries(self.terms.tries).ok()?))
    }
}

pub fn entry_of([word, clue, category]: &Cells) -> Entry {
    Entry::from(&**word).with_clue(clue).with_category(category)
}

pub fn cells_of(entry: Entry) -> Cells {
    [entry.written().into(), entry.clue.unwrap_or_default(), entry.category.unwrap_or_default()]
}

/// The alphabet of a language's code, or else of these letters.
pub fn alphabet_named(name: &str) -> Option<Alphabet> {
    Alphabet::for_language(name).or_else(|| Alphabet::new(name).ok())
}

/// The inverse of [`alphabet_named`].
pub fn name_of(alphabet: &Alphabet) -> String {
    alphabet.code().map_or_else(|| alphabet.to_string(), String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/homework-1.txt");

    #[test]
    fn a_code_of_version_1_opens_whole_even_at_the_end_of_a_sentence() {
        let homework = Homework::from_code(&format!("{}).", VERSION_1.trim())).unwrap();
        assert_eq!((&*homework.title, &*homework.alphabet), ("week3", "es"));
        assert_eq!((homework.terms, homework.entries.len()), (Terms::default(), 5));
        assert_eq!(homework.entries[2], ["el pájaro", "bird", "Animals"]);
    }

    #[test]
    fn a_code_that_is_cut_anywhere_is_refused() {
        let code = VERSION_1.trim();
        assert!((0..code.len()).all(|end| Homework::from_code(&code[..end]).is_none()));
    }

    #[test]
    fn a_code_may_unpack_to_the_limit_and_no_more() {
        let mut homework = Homework::from_code(VERSION_1.trim()).unwrap();
        let room = MAX_BYTES as usize - serde_json::to_vec(&homework).unwrap().len();
        homework.title += &"a".repeat(room);
        assert!(Homework::from_code(&homework.to_code()).is_some());
        homework.title.push('a');
        assert!(Homework::from_code(&homework.to_code()).is_none());
    }
}
