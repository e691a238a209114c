//! Whole words: the form in which they are kept, and whether a guess spells one.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Alphabet, Letter, Place};
use crate::text::{
    has_no_place, is_already_normal, is_joiner, is_optional_mark, without_idle_joiners,
};

impl Alphabet {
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

    /// The vowel signs and tone marks of a word, each with the number of letters before it.
    pub(crate) fn vowel_signs(&self, word: &str) -> Vec<(usize, char)> {
        let (mut signs, mut letter_count) = (Vec::new(), 0);
        for (c, place) in self.places(word) {
            letter_count += place.letters().len();
            if matches!(place, Place::Accent(_)) && !is_optional_mark(c) {
                signs.push((letter_count, c));
            }
        }
        signs
    }

    /// How many letters shorter a word may be that a guess [spells](Self::spells): each `ss` may
    /// stand for one ß.
    pub(crate) fn slack(&self, guess: &[Letter]) -> usize {
        let runs = guess
            .chunk_by(Letter::eq)
            .filter(|run| self.double_s().is_some_and(|ss| run.starts_with(&ss)));
        runs.map(|run| run.len() / 2).sum()
    }

    /// The letters `ss`, in an alphabet that has ß.
    fn double_s(&self) -> Option<[Letter; 2]> {
        self.own('ß').and(self.own('s')).map(|s| [s, s])
    }

    /// The one form in which a word is kept: composed, with one character a place.
    pub(crate) fn normalize<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let changes = |c| has_no_place(c) || is_joiner(c) || self.ligature(c).is_some();
        if word.chars().all(is_already_normal) || !word.contains(changes) && is_nfc(word) {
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
