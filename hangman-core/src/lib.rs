//! The rules of Hangman, in any alphabet, with no I/O, clock or randomness.
//!
//! ```
//! use hangman_core::Hangman;
//!
//! let mut game = Hangman::with_word("banana")?;
//! assert_eq!(game.try_this('a'), Ok(3));
//! assert_eq!(game.known_so_far(), "*a*a*a");
//! assert_eq!(game.try_word("banana"), Ok(true));
//! assert!(game.has_won());
//! # Ok::<(), hangman_core::WordError>(())
//! ```
//!
//! [`Hangman`] is one game, played by [`Rules`] in an [`Alphabet`], on a word that you give or
//! that a [`WordSource`] chooses. Its [`View`] is what a player may see.
//!
//! # Features
//!
//! - `serde`: a [`View`] serializes, and a [`Hangman`] [saves and restores](Hangman#saving).
//! - `solver`: the module `solver`, a computer player for any word list.

mod alphabet;
mod clue;
mod detect;
mod error;
mod hangman;
mod languages;
mod moves;
mod rules;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "solver")]
pub mod solver;
mod source;
mod text;
mod view;

pub use alphabet::Alphabet;
pub use error::{MoveError, RulesError, StartError, TryError, WordError};
pub use hangman::Hangman;
pub use moves::Outcome;
pub use rules::Rules;
pub use source::{Entry, SourceError, WordSource};
pub use text::printable;
pub use view::{Status, View};
