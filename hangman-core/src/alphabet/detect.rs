//! Choosing an alphabet for words that come without one.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::Place;
use super::scripts::keys_of_syllable;
use crate::Alphabet;
use crate::languages::{ENGLISH_LOANWORDS, ENGLISH_SPELLINGS};
use crate::text::{is_letter, is_mark};

// Penalties for an alphabet, which `misfit` adds up. An ordinary letter costs its rank in the
// alphabet's order of frequency: 0 for the most common.
/// A letter that it cannot supply.
const MISSING: usize = 300;
/// An accent that its language does not use.
const FOREIGN: usize = 120;
/// For English, an accent of its western neighbours, from whom it borrows freely.
const BORROWED: usize = 50;
/// A Korean syllable, or a kanji beside kana.
const SYLLABLE: usize = 20;
/// A ligature that it does use.
const LIGATURE: usize = 100;
/// An accent that it does use, on top of the letter's place.
const ACCENT: usize = 24;
/// One of its [`RAREST`] letters, on top of its place.
const RARE: usize = 10;
/// For any other alphabet, a word with a spelling that is typical of English.
const UNENGLISH: usize = 15;
/// Each row that stands before it in the table, so that a few words do not pick a rare language.
const RARER: usize = 4;

/// How many letters at the end of an order of frequency count as rare.
const RAREST: usize = 4;
/// Up to one word in this many is a stray, which does not decide the alphabet.
const STRAY_WORD_IN: usize = 100;
/// A script widens the alphabet only if one word in this many is written in it.
const SCRIPT_WORD_IN: usize = 5;
/// An alphabet made from a single word would give that word away.
const FEWEST_WORDS: usize = 2;

impl Alphabet {
    /// The first built-in alphabet that can supply every letter of `word`: English if it can.
    /// The alphabet is always a whole one, since the word's own letters would give it away.
    pub fn for_word(word: &str) -> Option<Self> {
        let word = Self::default().normalize(word).into_owned();
        Self::built_in().find(|row| row.can_write(&word))
    }

    /// The alphabet that fits a list best, English on a tie. A thousand words are plenty.
    ///
    /// Where no built-in alphabet can play the list, the nearest gets the missing letters, or the
    /// list's own letters serve. That takes at least two different words.
    ///
    /// ```
    /// use hangman_core::Alphabet;
    ///
    /// assert_eq!(Alphabet::for_list(["ışık", "yağmur", "kuş"]).code(), Some("tr"));
    /// assert_eq!(Alphabet::for_list(["otter", "café", "piñata"]).code(), Some("en"));
    /// ```
    pub fn for_list(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let english = Self::default();
        let words: Vec<String> = words
            .into_iter()
            .map(|word| english.normalize(word.as_ref()).into_owned())
            .filter(|word| word.contains(is_letter))
            .collect();
        let foreign: Vec<&String> = words.iter().filter(|word| is_foreign(word)).collect();
        if foreign.len() * STRAY_WORD_IN <= words.len() {
            return english;
        }
        let mut counts = BTreeMap::new();
        // Loanwords are left out, since their accents belong to another language.
        let unaccented = words.iter().filter(|word| word.is_ascii());
        for c in unaccented.chain(foreign).flat_map(|word| word.chars()) {
            *counts.entry(c).or_insert(0) += 1;
        }
        counts.retain(|&c, _| is_letter(c) && !is_mark(c));
        let looks_english =
            |word: &&String| ENGLISH_SPELLINGS.iter().any(|part| word.contains(part));
        let signs_of_english = words.iter().filter(looks_english).count();
        // Japanese can write a Chinese list, but would leave nothing to guess.
        let has_letters = |row: &Self| counts.keys().any(|c| row.length_of(&c.to_string()) > 0);
        let rows: Vec<(usize, Self)> =
            Self::built_in().enumerate().filter(|(_, row)| has_letters(row)).collect();
        let best = rows.iter().min_by_key(|(nth, row)| {
            let unenglish = if *row == english { 0 } else { signs_of_english * UNENGLISH };
            row.misfit(&counts) + unenglish + nth * RARER
        });
        let best = best.map_or(english.clone(), |(_, row)| row.clone());
        // Most of a Japanese list may be kanji alone. It is then played as a Chinese one is.
        let all_given =
            words.iter().filter(|word| best.can_write(word) && best.length_of(word) == 0);
        if 2 * all_given.count() > words.len()
            && let Some(own) = english.widened(&words)
        {
            return own;
        }
        if rows.iter().any(|(_, row)| row.can_play(&words)) {
            return best;
        }
        best.widened(&words).unwrap_or(best)
    }

    /// For a language with no built-in alphabet: the letters of its words, and all of a to z if it has
    /// any of them. `None` if they are too many, or would give a single word away.
    pub fn of_words(words: &[impl AsRef<str>]) -> Option<Self> {
        let (english, mut letters) = (Self::default(), BTreeSet::new());
        for word in words {
            let word = word.as_ref().to_lowercase().nfc().collect::<String>();
            letters.extend(english.missing(&word));
            letters.extend(word.chars().filter(|&c| english.written(c).is_some()));
        }
        if letters.iter().any(char::is_ascii) {
            letters.extend(english.letters());
        }
        Self::checked(&String::from_iter(letters), "").ok().filter(|_| words.len() >= FEWEST_WORDS)
    }

    fn can_write(&self, word: &str) -> bool {
        self.missing(word).next().is_none()
    }

    fn can_play(&self, words: &[String]) -> bool {
        let mut failures = words.iter().filter(|word| !self.can_write(word));
        failures.nth(words.len() / STRAY_WORD_IN).is_none()
    }

    /// The letters of `word` that this alphabet cannot supply.
    fn missing(&self, word: &str) -> impl Iterator<Item = char> {
        let foreign =
            self.places(word).filter(|&(c, place)| place == Place::Foreign && !self.leaves_out(c));
        foreign.flat_map(|(c, _)| keys_of_syllable(c).map_or(vec![c], Vec::from_iter))
    }

    /// How badly this alphabet fits letters that occur as often as in `counts`.
    fn misfit(&self, counts: &BTreeMap<char, usize>) -> usize {
        let order = self.letters_by_frequency([""]);
        let is_english = *self == Self::default();
        let rank_of = |letter| order.iter().position(|&ranked| ranked == letter);
        let cost = |c| match self.letter_of(c).and_then(rank_of) {
            None if self.accepts(c) => LIGATURE,
            None if self.can_write(&c.to_string()) => SYLLABLE,
            None => MISSING,
            Some(_) if is_english && ('À'..='ÿ').contains(&c) => BORROWED,
            Some(_) if !self.accepts(c) => FOREIGN,
            Some(rank) if self.own(c).is_none() => rank + ACCENT,
            Some(rank) if rank + RAREST >= order.len() => rank + RARE,
            Some(rank) => rank,
        };
        counts.iter().map(|(&c, count)| count * cost(c)).sum()
    }

    /// This alphabet with the letters that `words` need, or only their letters if they are in
    /// another script. It is `None` if there is nothing to add, or too much.
    fn widened(&self, words: &[String]) -> Option<Self> {
        let words: BTreeSet<String> = words.iter().map(|word| self.fold_case(word)).collect();
        let shares_a_letter = |word: &&String| self.length_of(word) > 0;
        let (in_own_script, in_other_script): (Vec<&String>, Vec<&String>) =
            words.iter().partition(shares_a_letter);
        let are_enough = |script: &[&String]| {
            script.len() >= FEWEST_WORDS && script.len() * SCRIPT_WORD_IN >= words.len()
        };

        let mut added = BTreeSet::new();
        for script in [&in_own_script, &in_other_script] {
            if are_enough(script) {
                added.extend(script.iter().flat_map(|word| self.missing(word)));
            }
        }
        if added.is_empty() {
            return None;
        }
        let added: String = added.into_iter().collect();
        if are_enough(&in_own_script) {
            Self::checked(&format!("{self}{added}"), self.accents()).ok()
        } else {
            Self::checked(&added, "").ok()
        }
    }
}

/// Whether `word` has a letter beyond a to z, other than in a loanword such as `cafés`.
fn is_foreign(word: &str) -> bool {
    let is_loanword = |part: &str| {
        let part = part.to_lowercase();
        let part = part.trim_end_matches(|c| !is_letter(c) || c == 's');
        ENGLISH_LOANWORDS.split(' ').any(|loan| loan.trim_end_matches('s') == part)
    };
    let is_accented = |part: &&str| part.contains(|c: char| !c.is_ascii() && is_letter(c));
    !word.split(' ').filter(is_accented).all(is_loanword)
}
