//! The three ways to play. Each turns input into a call on the game, and shows what comes back.

pub mod art;
pub mod json;
pub mod line;
pub mod screen;
pub mod settings;
