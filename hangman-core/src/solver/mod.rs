//! A computer player for any word list and alphabet. It sees only what a player sees, and always
//! gives the same answer to the same question. [`EvilHost`] puts it on the other side of the table.
//!
//! ```
//! use hangman_core::solver::Solver;
//! use hangman_core::{Hangman, Rules};
//!
//! let solver = Solver::new(["banana", "cabana", "otter"], Rules::default());
//! let mut game = Hangman::with_word("cabana")?;
//! while !game.is_game_over() {
//!     let letter = solver.candidates(&game.view())?.best_letter().unwrap();
//!     game.try_this(letter)?;
//! }
//! assert!(game.has_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod dictionary;
mod evil;
mod group;
mod pattern;
mod search;

use std::fmt;
use std::sync::Arc;

pub use self::candidates::{Advice, Candidates, Split};
use self::dictionary::Dictionary;
pub use self::evil::EvilHost;
pub use self::pattern::PatternError;
use self::pattern::{Pattern, contains};
use crate::alphabet::Letter;
use crate::{Rules, Status, View};

/// A word list, arranged to find the words that fit a game. Clones share it.
#[derive(Clone)]
pub struct Solver {
    rules: Rules,
    dictionary: Arc<Dictionary>,
    /// The whole alphabet, the most common letter first.
    by_frequency: Vec<Letter>,
}

impl Solver {
    /// A solver that takes each of `words` to be equally likely. Words that
    /// [cannot be a secret](Rules::check_word) by these rules are left out.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>, rules: Rules) -> Self {
        Self::with_dictionary(Dictionary::filled(words, &rules), rules)
    }

    /// A solver for a list of millions, which is ready at once. The first question about words of
    /// some number of characters calls `words_of_length` for them.
    pub fn on_demand(
        words_of_length: impl Fn(usize) -> Vec<String> + Send + Sync + 'static,
        rules: Rules,
    ) -> Self {
        Self::with_dictionary(Dictionary::fetched_by(Box::new(words_of_length)), rules)
    }

    fn with_dictionary(dictionary: Dictionary, rules: Rules) -> Self {
        let alphabet = rules.alphabet();
        let by_frequency = alphabet.letters_by_frequency(dictionary.typical_words(&rules));
        let by_frequency = by_frequency.into_iter().filter_map(|c| alphabet.own(c)).collect();
        Self { rules, dictionary: Arc::new(dictionary), by_frequency }
    }

    /// The words that fit a game.
    ///
    /// # Errors
    ///
    /// If the game is over, or shows a letter outside the solver's alphabet.
    pub fn candidates(&self, view: &View) -> Result<Candidates<'_>, PatternError> {
        if view.status != Status::Playing {
            return Err(PatternError::GameOver);
        }
        self.fitting(view)
    }

    /// The words that fit a view, even if its game is over.
    fn fitting(&self, view: &View) -> Result<Candidates<'_>, PatternError> {
        let alphabet = self.rules.alphabet();
        let pattern =
            Pattern::parse(&view.known_so_far, &view.missed_letters, &[view.blank], alphabet)?;
        Ok(self.select(pattern, &view.wrong_words, view.tries_left))
    }

    /// The words that fit a written pattern, with `*` or `_` for blanks, after the letters in
    /// `wrong` have missed. Each of those has cost one of the rules' tries; if that leaves none,
    /// the solver plays as on the last.
    ///
    /// ```
    /// use hangman_core::{Rules, solver::Solver};
    ///
    /// let solver = Solver::new(["banana", "cabana", "papaya", "salami"], Rules::default());
    /// let candidates = solver.candidates_for_pattern("*a*a*a", "p")?;
    /// assert_eq!(candidates.words().collect::<Vec<_>>(), ["banana", "cabana"]);
    /// assert_eq!(candidates.letter_counts(), [('n', 2), ('b', 2), ('c', 1)]);
    /// # Ok::<(), hangman_core::solver::PatternError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the pattern is malformed, or contradicts `wrong`.
    pub fn candidates_for_pattern(
        &self,
        pattern: &str,
        wrong: &str,
    ) -> Result<Candidates<'_>, PatternError> {
        let blanks = ['*', '_', self.rules.blank()];
        let pattern = Pattern::parse(pattern.trim(), wrong, &blanks, self.rules.alphabet())?;
        if !pattern.letters.contains(&None) {
            return Err(PatternError::NoBlank);
        }
        let tries_left = self.rules.tries().saturating_sub(pattern.missed.count_ones() as usize);
        Ok(self.select(pattern, &[], tries_left))
    }

    fn select(&self, pattern: Pattern, wrong_words: &[String], tries: usize) -> Candidates<'_> {
        let alphabet = self.rules.alphabet();
        let group = self.dictionary.group(&pattern.shape, &self.rules);
        let mut ids = group.select(&pattern);
        for word in wrong_words {
            let guess = alphabet.positions_in(word);
            ids.retain(|&id| !alphabet.spells(&guess, &alphabet.positions_in(group.word(id))));
        }
        let used = pattern.shown | pattern.missed;
        let mut untried = self.by_frequency.clone();
        untried.retain(|&letter| !contains(used, letter));
        Candidates { alphabet, group, ids, untried, tries_left: tries.max(1) }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}
