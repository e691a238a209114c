//! Keeping the answer out of its clue.

use crate::text::is_letter;
use crate::{Hangman, printable};

/// A shorter answer is masked only where a word starts with it: "you h*** with it" would tell more
/// about `ear` than the clue does.
const MASKED_ANYWHERE_FROM: usize = 4;

impl Hangman {
    /// The clue, with blanks wherever it spells the secret, in any case and with any accents.
    pub(crate) fn masked_clue(&self) -> Option<String> {
        let alphabet = self.rules.alphabet();
        let clue = alphabet.normalize(self.secret.clue.as_ref()?);
        let clue: Vec<char> = clue.chars().collect();
        let answer: Vec<_> = self.secret_letters().map(Some).collect();
        let (places, letters): (Vec<usize>, Vec<_>) = (0..clue.len())
            .filter(|&place| is_letter(clue[place]))
            .map(|place| (place, alphabet.written(clue[place])))
            .unzip();

        let mut masked = clue.clone();
        for (places, letters) in places.windows(answer.len()).zip(letters.windows(answer.len())) {
            let (first, last) = (places[0], places[answer.len() - 1]);
            let starts_a_word = first == 0 || !is_letter(clue[first - 1]);
            // With more gaps than the secret has, it is other words: "he ate" is not `heat`.
            let holds_together = last - first < self.places.len();
            if letters == answer
                && holds_together
                && (starts_a_word || answer.len() >= MASKED_ANYWHERE_FROM)
            {
                places.iter().for_each(|&place| masked[place] = self.rules.blank());
            }
        }
        Some(printable(&String::from_iter(masked)).into_owned())
    }
}
