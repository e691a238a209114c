//! A file for each page: its state, what a key does to it, and how it is drawn.

mod guessing;
mod menu;
mod reading;
mod round;
mod secret;
mod step;

pub use self::guessing::GuessingPage;
pub use self::menu::{Menu, MenuRow};
pub use self::reading::Reading;
pub use self::round::RoundPage;
pub use self::secret::SecretPage;
pub use self::step::{Context, Step};
