//! Input, output, the clock, signals and the terminal. Nothing here knows the game.

pub mod clock;
pub mod csv;
pub mod input;
pub mod keys;
pub mod locale;
pub mod output;
pub mod progress;
pub mod terminal;
