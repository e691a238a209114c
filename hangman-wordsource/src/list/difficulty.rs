//! How hard a word is to guess.

use hangman_core::Alphabet;

use crate::Difficulty;

/// Where the thirds of one list lie.
pub(crate) struct Scale {
    alphabet: Alphabet,
    by_frequency: Vec<char>,
    /// For each number of misses.
    ratings: Vec<Difficulty>,
}

impl Scale {
    pub fn new(words: &[impl AsRef<str>], alphabet: &Alphabet) -> Self {
        let by_frequency = alphabet.letters_by_frequency(words);
        let mut scale = Self { alphabet: alphabet.clone(), by_frequency, ratings: Vec::new() };
        let mut counts = vec![0; alphabet.letters().len()];
        words.iter().for_each(|word| counts[scale.misses(word.as_ref())] += 1);
        // Words with equal misses stay together, in the third that their middle falls in.
        let mut easier: usize = 0;
        for count in counts {
            let twice_the_middle = 2 * easier + count;
            let third = (3 * twice_the_middle).checked_div(2 * words.len());
            scale.ratings.push(match third {
                Some(0) => Difficulty::Easy,
                Some(1) => Difficulty::Medium,
                _ => Difficulty::Hard,
            });
            easier += count;
        }
        scale
    }

    pub fn rate(&self, word: &str) -> Difficulty {
        self.ratings[self.misses(word)]
    }

    fn misses(&self, word: &str) -> usize {
        let letters = self.alphabet.letters_in(word);
        let last = self.by_frequency.iter().rposition(|c| letters.contains(c)).unwrap_or(0);
        self.by_frequency[..last].iter().filter(|c| !letters.contains(c)).count()
    }
}
