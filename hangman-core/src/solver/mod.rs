//! A computer player for any word list and alphabet. It sees only what a player sees, and always
//! gives the same answer to the same question.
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

mod group;
mod letter_set;
mod pattern;
mod search;

use std::collections::HashMap;
use std::fmt;

use self::group::{Group, Subset};
use self::letter_set::contains;
pub use self::pattern::PatternError;
use self::pattern::{Pattern, shape_of};
use crate::alphabet::Letter;
use crate::{Rules, Status, View};

/// A word list, arranged to find the words that fit a game.
#[derive(Clone)]
pub struct Solver {
    rules: Rules,
    /// By [`shape_of`] their words.
    groups: HashMap<String, Group>,
    /// The whole alphabet, the most common letter first.
    by_frequency: Vec<Letter>,
}

impl Solver {
    /// A solver that takes each of `words` to be equally likely. Words that
    /// [cannot be a secret](Rules::check_word) by these rules are left out.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>, rules: Rules) -> Self {
        let alphabet = rules.alphabet();
        let mut groups: HashMap<String, Group> = HashMap::new();
        for word in words {
            if let Ok(word) = rules.check_word(word.as_ref()) {
                let shape = word.chars().map(|c| shape_of(c, alphabet.written(c).is_some()));
                groups.entry(shape.collect()).or_default().push(&word, alphabet);
            }
        }
        let by_frequency = alphabet.letters_by_frequency(groups.values().flat_map(Group::words));
        let by_frequency = by_frequency.into_iter().filter_map(|c| alphabet.own(c)).collect();
        Self { rules, groups, by_frequency }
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
    /// assert_eq!(Vec::from_iter(candidates.words()), ["banana", "cabana"]);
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
        let tries_left = self.rules.tries().saturating_sub(pattern.missed.count_ones() as usize);
        Ok(self.select(pattern, &[], tries_left))
    }

    fn select(&self, pattern: Pattern, wrong_words: &[String], tries: usize) -> Candidates<'_> {
        let alphabet = self.rules.alphabet();
        let group = self.groups.get(&pattern.shape).unwrap_or(Group::empty());
        let mut subset = group.select(&pattern);
        for word in wrong_words {
            let guess: Vec<Letter> = word.chars().filter_map(|c| alphabet.written(c)).collect();
            subset.remove(|letters| alphabet.spells(&guess, letters));
        }
        let used = pattern.shown + pattern.missed;
        let mut untried = self.by_frequency.clone();
        untried.retain(|&letter| !contains(used, letter));
        Candidates { solver: self, subset, untried, tries_left: tries.max(1) }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// The words of a [`Solver`] that still fit a game, and what to try next.
#[derive(Clone)]
pub struct Candidates<'a> {
    solver: &'a Solver,
    subset: Subset<'a>,
    /// The most common letter first.
    untried: Vec<Letter>,
    tries_left: usize,
}

impl<'a> Candidates<'a> {
    /// How many words fit.
    pub fn count(&self) -> usize {
        self.subset.len()
    }

    /// The words that fit, in the order of the list.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.subset.ids().map(|id| self.subset.group.word(id))
    }

    /// Each untried letter that a fitting word holds, and how many hold it, the most first.
    pub fn letter_counts(&self) -> Vec<(char, usize)> {
        let alphabet = self.solver.rules.alphabet();
        let ranked = search::rank(&self.untried, &self.subset.letter_counts());
        ranked.into_iter().map(|(letter, count)| (alphabet.char(letter), count)).collect()
    }

    /// The letter that loses the fewest of the fitting words, as far as a bounded search can see.
    /// When no word fits, the most common untried letter. `None` only if all have been tried.
    pub fn best_letter(&self) -> Option<char> {
        let ids: Vec<usize> = self.subset.ids().collect();
        let best = search::best_letter(self.subset.group, &ids, &self.untried, self.tries_left);
        let letter = best.or(self.untried.first().copied())?;
        Some(self.solver.rules.alphabet().char(letter))
    }
}

impl fmt::Debug for Candidates<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates").field("count", &self.count()).finish_non_exhaustive()
    }
}
