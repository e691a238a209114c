//! The words of one shape, such as all those of five letters.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::pattern::{LetterSet, Pattern, contains, set_of};
use crate::Alphabet;
use crate::alphabet::Letter;

/// A word's id is its position in the group.
#[derive(Default)]
pub(super) struct Group {
    /// All the words, end to end.
    text: String,
    /// Where each word ends in `text`.
    ends: Vec<usize>,
    /// For each character of the shape, whether it is a letter.
    is_guessed: Vec<bool>,
    /// The number of letters in each word.
    length: usize,
    /// The letters of all the words, end to end.
    letters: Vec<Letter>,
    /// The letters that each word holds.
    pub sets: Vec<LetterSet>,
}

impl Group {
    pub fn empty() -> &'static Self {
        static EMPTY: LazyLock<Group> = LazyLock::new(Group::default);
        &EMPTY
    }

    /// `letters` has one for each character that is guessed.
    pub fn push(&mut self, word: &str, shape: &str, letters: &[Letter]) {
        if self.ends.is_empty() {
            self.is_guessed = shape.chars().map(|c| c == 'x').collect();
        }
        self.length = letters.len();
        self.letters.extend(letters);
        self.sets.push(set_of(letters.iter().copied()));
        self.text.push_str(word);
        self.ends.push(self.text.len());
    }

    pub fn word(&self, id: usize) -> &str {
        let start = id.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start..self.ends[id]]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|id| self.word(id))
    }

    pub fn letters(&self, id: usize) -> &[Letter] {
        &self.letters[id * self.length..][..self.length]
    }

    /// Where a word has a letter, one bit a place. Beyond 64 letters places share bits, which only
    /// blurs an estimate.
    pub fn places_of(&self, id: usize, letter: Letter) -> u64 {
        self.letters(id)
            .iter()
            .fold(0, |places, &in_word| places.rotate_left(1) ^ u64::from(in_word == letter))
    }

    /// A hash of what trying a letter shows of a word: the places, and the characters in them.
    pub fn as_shown(&self, id: usize, letter: Letter) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let guessed =
            self.word(id).chars().zip(&self.is_guessed).filter(|&(_, &is_guessed)| is_guessed);
        let shown = guessed
            .zip(self.letters(id))
            .map(|((c, _), &in_word)| if in_word == letter { c } else { '*' });
        shown.fold(0, |hash, c| (hash ^ u64::from(c)).wrapping_mul(FNV_PRIME))
    }

    /// The ids of the words that fit a pattern.
    pub fn select(&self, pattern: &Pattern) -> Vec<usize> {
        let agrees = |(&letter, &seen): (&Letter, &Option<Letter>)| match seen {
            Some(shown) => letter == shown,
            // A letter that is shown is shown in all its places.
            None => !contains(pattern.shown, letter),
        };
        let fits = |&id: &usize| {
            self.sets[id] & (pattern.shown | pattern.missed) == pattern.shown
                && self.letters(id).iter().zip(&pattern.letters).all(agrees)
        };
        (0..self.ends.len()).filter(fits).collect()
    }

    /// Each of the `untried` letters that some of these words hold, and how many do, the most first.
    /// Only the letters in `open` count.
    pub fn ranked(
        &self,
        ids: &[usize],
        untried: &[Letter],
        open: LetterSet,
    ) -> Vec<(Letter, usize)> {
        let mut counts = [0; Alphabet::MAX_LETTERS];
        for &id in ids {
            let mut letters = self.sets[id] & open;
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                // This clears the lowest bit.
                letters &= letters - 1;
            }
        }
        let mut ranked = Vec::with_capacity(untried.len());
        let counted = untried.iter().map(|&letter| (letter, counts[usize::from(letter)]));
        ranked.extend(counted.filter(|&(_, count)| count > 0));
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }
}
