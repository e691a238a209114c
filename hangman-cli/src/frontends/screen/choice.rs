//! What can be chosen in the menu.

use hangman_wordsource::Difficulty;

use crate::frontends::art::Art;
use crate::game::Way;

#[derive(Clone)]
pub enum Choice {
    /// Go back to the game as it is.
    Resume,
    Open(Topic),
    Way(Way),
    Category(Option<String>),
    Difficulty(Option<Difficulty>),
    /// The built-in words of a language, by its code.
    Words(&'static str),
    /// The game's own text in a language, by its code.
    Messages(&'static str),
    Art(Art),
    Quit,
}

/// A page that the menu leads to.
#[derive(Clone, Copy)]
pub enum Topic {
    Way,
    Category,
    Difficulty,
    Words,
    Messages,
    Art,
    Statistics,
    Keys,
}
