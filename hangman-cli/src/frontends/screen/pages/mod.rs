//! A file for each page: its state, what a key does to it, and how it is drawn.

mod guessing;
mod menu;
mod reading;
mod round;
mod secret;
mod spelling;

pub use self::guessing::GuessingPage;
pub use self::menu::{Menu, MenuRow};
pub use self::reading::Reading;
pub use self::round::RoundPage;
pub use self::secret::SecretPage;
pub use self::spelling::SpellingPage;
use hangman_core::Rules;

use crate::frontends::art::Art;
use crate::frontends::screen::choice::Choice;
use crate::game::Secret;
use crate::messages::Messages;

/// The most characters that can be typed as a word. It is more than any word needs, even with its
/// accents typed apart, so that nothing valid is cut.
pub const LONGEST_TYPED: usize = 4 * Rules::MAX_WORD_LENGTH;

/// What a page asks of the app after a key.
pub enum AfterKey {
    Stay,
    /// Close this page: go back to the one below, or else end the game.
    Close,
    /// The round is over, and the player wants what comes next.
    GoOn,
    Play(Secret),
    Choose(Choice),
}

/// What every page is drawn with.
pub struct Context<'a> {
    pub text: &'a Messages,
    pub art: Art,
    /// To show until the next key.
    pub notes: &'a [String],
    /// With two players: whose turn it is, and their points.
    pub turn: Option<[String; 2]>,
    /// Whether Enter after the last round ends the program.
    pub ends_with_game: bool,
}
