//! The shuffled deck that every list deals from.

use std::collections::HashSet;
use std::{fmt, mem};

use hangman_core::{Entry, SourceError};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::list::List;
use crate::{ListError, Problem};

/// A card is the index of a record. It is checked when it is drawn, and thrown away if it is no
/// usable entry or repeats a word, so a list of millions is ready at once.
pub(crate) struct Deck {
    pub list: List,
    undealt: Vec<u32>,
    /// In the order dealt since the last reshuffle.
    dealt: Vec<u32>,
    dealt_words: HashSet<Box<str>>,
    /// Named, because rand's `StdRng` may give other values for a seed in any release.
    rng: ChaCha8Rng,
}

impl Deck {
    pub fn new(list: List) -> Self {
        let (undealt, rng) = (list.cards(), rand::make_rng());
        Self { list, undealt, dealt: Vec::new(), dealt_words: HashSet::new(), rng }
    }

    pub fn seed(&mut self, seed: u64) {
        self.rng = ChaCha8Rng::seed_from_u64(seed);
    }

    pub fn deal(&mut self) -> Result<Entry, SourceError> {
        loop {
            let mut choices = self.undealt.len();
            if choices == 0 {
                if self.dealt.is_empty() {
                    return Err(SourceError::new(ListError::from(Problem::Empty)));
                }
                self.undealt = mem::take(&mut self.dealt);
                self.dealt_words.clear();
                // The card dealt last lies at the end, and sits this draw out unless it is alone.
                choices = (self.undealt.len() - 1).max(1);
            }
            let card = self.undealt.swap_remove(self.rng.random_range(0..choices as u32) as usize);
            if let Some(entry) = self.list.entry(card)
                && self.dealt_words.insert(self.list.key(&entry.word))
            {
                self.dealt.push(card);
                return Ok(entry);
            }
        }
    }
}

/// Shows no word, since one of them is a secret.
impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").field("alphabet", self.list.alphabet()).finish_non_exhaustive()
    }
}
