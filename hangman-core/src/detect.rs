//! Choosing an alphabet for words that come without one.

use std::collections::{BTreeMap, BTreeSet};

use crate::Alphabet;
use crate::languages::{ENGLISH_LOANWORDS, ENGLISH_SPELLINGS};
use crate::text::is_letter;

// What counts against an alphabet. The unit is one place further down its order of frequency.
/// A letter that it cannot supply.
const MISSING: usize = 300;
/// An accent that its language does not use.
const FOREIGN: usize = 120;
/// For English, an accent of its western neighbours, from whom it borrows freely.
const BORROWED: usize = 50;
/// A ligature that it does use.
const LIGATURE: usize = 100;
/// An accent that it does use, on top of the letter's place.
const ACCENT: usize = 24;
/// One of its four rarest letters, on top of its place.
const RARE: usize = 10;
/// For any other alphabet, a word with a spelling that is typical of English.
const UNENGLISH: usize = 15;
/// Each row that stands before it in the table, so that a few words do not pick a rare language.
const RARER: usize = 4;

impl Alphabet {
    /// The first built-in alphabet that can supply every letter of `word`: English if it can.
    /// The alphabet is always a whole one, since the word's own letters would give it away.
    pub fn for_word(word: &str) -> Option<Self> {
        let word = Self::default().normalize(word).into_owned();
        Self::built_in().find(|row| row.missing(&word).next().is_none())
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
        if is_odd(foreign.len(), words.len()) {
            return english;
        }
        let mut counts = BTreeMap::new();
        let telling = words.iter().filter(|word| word.is_ascii());
        for c in telling.chain(foreign).flat_map(|word| word.chars()) {
            *counts.entry(c).or_insert(0) += 1;
        }
        counts.retain(|&c, _| is_letter(c));
        let looks_english =
            |word: &&String| ENGLISH_SPELLINGS.iter().any(|part| word.contains(part));
        let signs_of_english = words.iter().filter(looks_english).count();
        let best = Self::built_in().enumerate().min_by_key(|(nth, row)| {
            let unenglish = if *row == english { 0 } else { signs_of_english * UNENGLISH };
            row.misfit(&counts) + unenglish + nth * RARER
        });
        let best = best.map_or(english, |(_, row)| row);
        best.widened(&words).unwrap_or(best)
    }

    fn missing(&self, word: &str) -> impl Iterator<Item = char> {
        word.chars().filter(|&c| self.written(c).is_none() && is_letter(c))
    }

    fn misfit(&self, counts: &BTreeMap<char, usize>) -> usize {
        let order = self.letters_by_frequency([""]);
        let is_english = *self == Self::default();
        let rank_of = |letter| order.iter().position(|&own| own == letter);
        let cost = |c| match self.letter_of(c).and_then(rank_of) {
            None if self.accepts(c) => LIGATURE,
            None => MISSING,
            Some(_) if is_english && ('À'..='ÿ').contains(&c) => BORROWED,
            Some(_) if !self.accepts(c) => FOREIGN,
            Some(rank) if self.own(c).is_none() => rank + ACCENT,
            Some(rank) if rank + 4 >= order.len() => rank + RARE,
            Some(rank) => rank,
        };
        counts.iter().map(|(&c, count)| count * cost(c)).sum()
    }

    /// An alphabet made for `words`, if they need one and are enough to hide each other.
    fn widened(&self, words: &[String]) -> Option<Self> {
        let fails = |row: &Self, word: &String| row.missing(word).next().is_some();
        let plays =
            |row: Self| is_odd(words.iter().filter(|word| fails(&row, word)).count(), words.len());
        if Self::built_in().any(plays) {
            return None;
        }
        // A word with no letter of this alphabet is in another script. A script counts if it has a
        // fifth of the list, so that a stray word is skipped and does not widen the alphabet.
        let words: BTreeSet<String> = words.iter().map(|word| self.fold_case(word)).collect();
        let (near, far): (Vec<&String>, Vec<&String>) =
            words.iter().partition(|word| word.chars().any(|c| self.written(c).is_some()));
        let counts = |script: &[&String]| script.len() >= 2 && script.len() * 5 >= words.len();
        let base = Some(self).filter(|_| counts(&near));
        let counted = [near, far].into_iter().filter(|script| counts(script)).flatten();
        let added: BTreeSet<char> = counted.flat_map(|word| self.missing(word)).collect();
        if added.is_empty() {
            return None;
        }
        let letters = base.map(Self::to_string).unwrap_or_default() + &String::from_iter(added);
        Self::checked(&letters, base.map_or("", Self::accents)).ok()
    }
}

/// One word in a hundred says nothing about a list.
fn is_odd(count: usize, of: usize) -> bool {
    count * 100 <= of
}

fn is_foreign(word: &str) -> bool {
    let is_loanword = |part: &str| {
        let part = part.to_lowercase();
        let part = part.trim_end_matches(|c| !is_letter(c) || c == 's');
        ENGLISH_LOANWORDS.split(' ').any(|loan| loan.trim_end_matches('s') == part)
    };
    let is_accented = |part: &&str| part.contains(|c: char| !c.is_ascii() && is_letter(c));
    !word.split(' ').filter(is_accented).all(is_loanword)
}
