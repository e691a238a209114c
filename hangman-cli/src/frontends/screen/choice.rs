//! What can be chosen in the menu.

use hangman_wordsource::Difficulty;

use crate::frontends::art::Art;
use crate::game::Play;

/// What can be chosen in the menu.
#[derive(Clone, PartialEq)]
pub enum Choice {
    /// Go back to the game as it is.
    Resume,
    Open(Topic),
    Play(Play),
    /// The spelling test on the words of the lesson that has just been played.
    Test,
    /// A lesson or a spelling test on these categories. An empty list stands for all.
    Part(Play, Vec<String>),
    /// An empty list stands for all.
    Categories(Vec<String>),
    Difficulty(Option<Difficulty>),
    /// Switch it on or off.
    Reverse,
    /// Switch it on or off.
    StrictAccents,
    /// The built-in words of a language, by its code.
    Words(&'static str),
    /// The game's own text in a language, by its code.
    Messages(&'static str),
    Art(Art),
    Quit,
}

/// A page that the menu leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Play,
    Category,
    Difficulty,
    Words,
    Messages,
    Art,
    Statistics,
    Keys,
    Reverse,
    StrictAccents,
    /// These come before a lesson or a spelling test on a long list.
    LessonCategory,
    SpellingCategory,
    /// The test, and a review if the lesson has left words to practise.
    AfterLesson {
        offers_review: bool,
    },
}
