//! Which letter a character counts as: in a word, and when a player types it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;

use super::scripts::{full_size, is_word_sign, stands_among_kana, usual_form};
use super::{Alphabet, Letter};
use crate::text::{is_letter, unjoined};

impl Alphabet {
    /// The letter that `c` is, in any case or form.
    pub(crate) fn own(&self, c: char) -> Option<Letter> {
        let find = |c: char| match self.0.by_code.get(c as usize) {
            Some(&letter) => letter,
            None => self.letters().iter().position(|&letter| letter == c).map(|at| at as Letter),
        };
        find(c).or_else(|| {
            let c = lower(c, self.0.dotless);
            find(c).or_else(|| find(usual_form(c)))
        })
    }

    /// The letter that `c` counts as in a word: itself, or else the letter under its accents.
    #[inline]
    pub(crate) fn written(&self, c: char) -> Option<Letter> {
        self.look_up(c).or_else(|| self.written_otherwise(c))
    }

    /// The letter that `c` is exactly, if the lookup table has it. That is the common case.
    pub(super) fn look_up(&self, c: char) -> Option<Letter> {
        *self.0.by_code.get(c as usize)?
    }

    fn written_otherwise(&self, c: char) -> Option<Letter> {
        self.own(c).or_else(|| {
            let c = Some(usual_form(lower(c, self.0.dotless))).filter(|_| is_letter(c))?;
            let mut parts = c.nfd();
            let base = parts.next()?;
            // Where the language uses `c`, one of its accents may make a letter: ậ is â with a tone.
            let with_accent = |accent| self.own(compose(base, accent)?);
            let accented = parts.find_map(with_accent).filter(|_| self.accents().contains(c));
            accented.or_else(|| self.own(full_size(base)))
        })
    }

    /// Whether `c` is shown from the start, although Unicode calls it a letter.
    pub(super) fn shows(&self, c: char) -> bool {
        is_word_sign(c) || stands_among_kana(c) && self.own('あ').is_some()
    }

    /// The letter that `c` counts as when a player tries it.
    pub(crate) fn typed(&self, c: char) -> Option<Letter> {
        if let Some(letter) = self.own(c) {
            return Some(letter);
        }
        let c = usual_form(lower(c.nfc().next()?, self.0.dotless));
        if !self.accents().contains(c) {
            return None;
        }
        // A ligature counts as its first letter.
        let first = self.ligature(c).and_then(|letters| letters.chars().next());
        self.written(first.unwrap_or(c))
    }

    /// The letters that `c` is written as, if it is a ligature and no letter of its own.
    pub(super) fn ligature(&self, c: char) -> Option<&'static str> {
        if self.leaves_out(c) {
            return Some("");
        }
        // Only French takes æ for a ligature. Elsewhere it is a sign of a Nordic word.
        let is_ligature = !matches!(c, 'æ' | 'Æ') || self.accents().contains('æ');
        unjoined(c).filter(|_| is_ligature && self.own(c).is_none())
    }

    /// Whether `c` is a short vowel or a stretching stroke, which Arabic is usually written without.
    pub(super) fn leaves_out(&self, c: char) -> bool {
        matches!(c, '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}') && self.accents().contains('أ')
    }
}

/// The lower case of `c`. With `dotless`, I pairs with ı as in Turkish.
pub(super) fn lower(c: char, dotless: bool) -> char {
    match c {
        'I' if dotless => 'ı',
        // Elsewhere İ is an I with an accent, and has no lower case of one character.
        'İ' if !dotless => 'İ',
        'ς' => 'σ',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}
