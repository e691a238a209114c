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
//! that a [`WordSource`] chooses. Its [`View`] is what a player may see. A [`Session`] plays
//! round after round, and keeps the score. A [`Lesson`] is a source that repeats missed words.
//! [`Teams`] take turns at a word for points, and in a [`Duel`] two players set each other words.
//!
//! # Features
//!
//! - `serde`: views and outcomes serialize, and [games](Hangman#saving) and sessions save and
//!   restore.
//! - `history`: the module `history`, whose `Course` hosts lessons, reviews and daily words. It also has
//!   statistics and the results of a class. It includes `serde`.
//! - `solver`: the module `solver`, a computer player for any word list.

mod alphabet;
mod clue;
mod duel;
mod error;
mod grade;
mod hangman;
#[cfg(feature = "history")]
pub mod history;
mod languages;
mod lesson;
mod moves;
#[cfg(feature = "history")]
mod record;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod session;
#[cfg(feature = "solver")]
pub mod solver;
mod source;
mod teams;
mod text;
mod tiles;
mod view;

pub use alphabet::Alphabet;
pub use duel::Duel;
pub use error::{MoveError, RulesError, StartError, TryError, WordError};
pub use hangman::Hangman;
pub use lesson::Lesson;
pub use moves::Outcome;
pub use rules::Rules;
#[cfg(feature = "serde")]
pub use session::SavedSession;
pub use session::{Score, Session};
pub use source::{Entry, SourceError, WordSource};
pub use teams::Teams;
pub use text::printable;
pub use view::{Status, View};
