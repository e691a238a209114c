//! The words of one shape, with a bitset over them for each place and letter.

use std::sync::{LazyLock, OnceLock};

use super::pattern::{LetterSet, Pattern, set_of};
use crate::Alphabet;
use crate::alphabet::Letter;
use crate::text::is_letter;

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
    /// Built by the first query, since most callers ask about few shapes.
    index: OnceLock<Index>,
}

/// Bitsets of words: bit `id % 64` of block `id / 64` stands for the word with that id.
struct Index {
    /// `at[place][letter][block]`: the words with a letter at a place. If there are none, the
    /// bitset is empty.
    at: Vec<Vec<Vec<u64>>>,
    /// `anywhere[block][letter]`: the words that hold a letter. With the block first, the compiler
    /// can count several letters at once.
    anywhere: Vec<Vec<u64>>,
}

impl Group {
    pub fn empty() -> &'static Self {
        static EMPTY: LazyLock<Group> = LazyLock::new(Group::default);
        &EMPTY
    }

    /// `letters` has one for each character that is guessed.
    pub fn push(&mut self, word: &str, letters: &[Letter]) {
        if self.ends.is_empty() {
            self.is_guessed = word.chars().map(is_letter).collect();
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
            .fold(0, |places, &own| places.rotate_left(1) ^ u64::from(own == letter))
    }

    /// A hash of what trying a letter shows of a word: the places, and the characters in them.
    pub fn as_shown(&self, id: usize, letter: Letter) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let guessed =
            self.word(id).chars().zip(&self.is_guessed).filter(|&(_, &is_guessed)| is_guessed);
        let shown =
            guessed.zip(self.letters(id)).map(|((c, _), &own)| if own == letter { c } else { '*' });
        shown.fold(0, |hash, c| (hash ^ u64::from(c)).wrapping_mul(FNV_PRIME))
    }

    /// The words that fit a pattern.
    pub fn select(&self, pattern: &Pattern) -> Subset<'_> {
        let index = self.index();
        let places = || index.at.iter().zip(&pattern.letters);
        let mut all = vec![u64::MAX; self.ends.len() / 64];
        all.push((1 << (self.ends.len() % 64)) - 1);
        for these in places().filter_map(|(at, &shown)| Some(&at[usize::from(shown?)])) {
            all.truncate(these.len());
            all.iter_mut().zip(these).for_each(|(bits, these)| *bits &= these);
        }
        // Most blocks are empty by now, so the many passes that follow skip them.
        let mut blocks = Vec::with_capacity(all.len());
        blocks.extend(all.into_iter().enumerate().filter(|&(_, bits)| bits != 0));
        for letter in members(pattern.missed) {
            blocks
                .iter_mut()
                .for_each(|(nth, bits)| *bits &= !block(&index.anywhere[*nth], letter));
        }
        for (at, _) in places().filter(|(_, shown)| shown.is_none()) {
            for letter in members(pattern.shown) {
                blocks.iter_mut().for_each(|(nth, bits)| *bits &= !block(&at[letter], *nth));
            }
        }
        blocks.retain(|&(_, bits)| bits != 0);
        Subset { group: self, blocks }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let blocks = self.ends.len().div_ceil(64);
            let width = self.letters.iter().max().map_or(0, |&last| usize::from(last) + 1);
            let mut anywhere = vec![vec![0; width]; blocks];
            let mut at = vec![vec![Vec::new(); Alphabet::MAX_LETTERS]; self.length];
            for id in 0..self.ends.len() {
                let (nth, bit) = (id / 64, 1 << (id % 64));
                for (at, letter) in
                    at.iter_mut().zip(self.letters(id).iter().map(|&l| usize::from(l)))
                {
                    at[letter].resize(blocks, 0);
                    at[letter][nth] |= bit;
                    anywhere[nth][letter] |= bit;
                }
            }
            Index { at, anywhere }
        })
    }
}

fn block(blocks: &[u64], nth: usize) -> u64 {
    blocks.get(nth).copied().unwrap_or(0)
}

/// The positions of the bits that are set, the lowest first.
pub(super) fn members(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

/// Some words of a group.
#[derive(Clone)]
pub(super) struct Subset<'a> {
    pub group: &'a Group,
    /// The blocks of the bitset that are not empty: the number of each, and its bits.
    blocks: Vec<(usize, u64)>,
}

impl Subset<'_> {
    pub fn len(&self) -> usize {
        self.blocks.iter().map(|(_, bits)| bits.count_ones() as usize).sum()
    }

    pub fn ids(&self) -> impl Iterator<Item = usize> {
        let ids = |&(nth, bits): &(usize, u64)| members(bits.into()).map(move |bit| nth * 64 + bit);
        self.blocks.iter().flat_map(ids)
    }

    /// How many of the words hold each letter, by letter.
    pub fn letter_counts(&self) -> [usize; Alphabet::MAX_LETTERS] {
        let mut counts = [0; Alphabet::MAX_LETTERS];
        for &(nth, bits) in &self.blocks {
            for (count, holding) in counts.iter_mut().zip(&self.group.index().anywhere[nth]) {
                *count += (bits & holding).count_ones() as usize;
            }
        }
        counts
    }

    /// Takes out the words whose letters pass a test.
    pub fn remove(&mut self, test: impl Fn(&[Letter]) -> bool) {
        for (nth, bits) in &mut self.blocks {
            for bit in members((*bits).into()) {
                if test(self.group.letters(*nth * 64 + bit)) {
                    *bits &= !(1 << bit);
                }
            }
        }
    }
}
