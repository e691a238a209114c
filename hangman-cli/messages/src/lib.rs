//! What the command and the page say. The text is in a Fluent file for each language.
//!
//! ```
//! use hangman_messages::{Messages, say};
//!
//! let german = Messages::for_locale("de_DE.UTF-8").unwrap();
//! assert_eq!(say!(german, "tries-left", count = 3), "Versuche übrig: 3");
//! ```

mod catalog;
mod dates;
mod marks;
mod moves;
mod variables;

pub use fluent_bundle::FluentValue;

pub use self::catalog::Messages;
pub use self::variables::variables;
