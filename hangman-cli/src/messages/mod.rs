//! All that a player reads. The text is in the crate `hangman-messages`; the modules here
//! choose a message for a value of the game.

mod catalog;
mod class;
mod guessing;
mod notes;
mod round;
mod spelling;
mod stats;
mod summary;

pub use self::catalog::Messages;
pub(crate) use self::catalog::say;
pub use self::round::spaced;
