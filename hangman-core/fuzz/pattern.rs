//! Any pattern over any list gives an error, or answers that agree with each other.
//! The input's lines are a pattern, the wrong letters, and words.
#![no_main]

use hangman_core::solver::Solver;
use hangman_core::{Alphabet, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let (pattern, wrong) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let alphabet = Alphabet::for_list(lines.clone());
    let solver = Solver::new(lines, Rules::new(alphabet.clone()));
    let Ok(candidates) = solver.candidates_for_pattern(pattern, wrong) else { return };
    assert_eq!(candidates.words().count(), candidates.count());
    let counts = candidates.letter_counts();
    for &(letter, count) in &counts {
        let holds = |word: &&str| word.chars().any(|c| alphabet.letter_of(c) == Some(letter));
        assert_eq!(candidates.words().filter(holds).count(), count);
    }
    let best = candidates.best_letter();
    assert!(candidates.count() == 0 || counts.iter().any(|&(letter, _)| Some(letter) == best));
});
