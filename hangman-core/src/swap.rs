//! Changing a game's word behind the player's back, without making any answer untrue.

use crate::moves::Move;
use crate::{Entry, Hangman, SecretError};

impl Hangman {
    /// The same game on another word or [`Entry`].
    ///
    /// ```
    /// use hangman_core::{Hangman, SecretError};
    ///
    /// let mut game = Hangman::with_word("otter")?;
    /// game.guess("e")?;
    /// assert_eq!(game.with_secret("tiger")?.known_so_far(), "***e*");
    /// assert_eq!(game.with_secret("heron"), Err(SecretError::Contradiction));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the word cannot be played, or any answer so far would differ: the blanks, a letter with
    /// its accent and case, a clue that was shown, or the word that was told at the end.
    pub fn with_secret(&self, entry: impl Into<Entry>) -> Result<Self, SecretError> {
        let mut other = Self::with_rules(entry, self.rules.clone())?;
        other.clue_shown = self.clue_shown;
        for played in &self.moves {
            let alphabet = self.rules.alphabet();
            let is_accepted = match played {
                Move::Hit(letter) | Move::Miss(letter) => {
                    other.try_this(alphabet.char(*letter)).is_ok()
                }
                Move::Revealed(_) => other.reveal_letter().is_ok(),
                Move::WrongWord(word) => other.try_word(word).is_ok(),
                Move::RightWord => other.try_word(&self.secret.word).is_ok(),
                Move::GaveUp => {
                    other.give_up();
                    true
                }
            };
            if !is_accepted {
                return Err(SecretError::Contradiction);
            }
        }
        let told = |game: &Self| {
            let view = game.view();
            (view.known_so_far, view.clue, view.secret)
        };
        let agrees = other.moves == self.moves && told(&other) == told(self);
        if agrees { Ok(other) } else { Err(SecretError::Contradiction) }
    }
}
