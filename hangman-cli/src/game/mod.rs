//! What every frontend plays: the library's session, set up as the command line asks.

pub mod list;
mod setup;
mod sitting;
mod words;

pub use self::setup::{Setup, Way};
pub use self::sitting::Sitting;
pub use self::words::{Secret, SecretFault};
