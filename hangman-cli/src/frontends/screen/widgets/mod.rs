//! What the pages are made of.

pub mod board;
mod canvas;
pub mod key_line;
pub mod keyboard;
pub mod scene;
mod stack;
pub mod text;
pub mod tiles;

pub use self::canvas::{Canvas, Targets, centred, tone};
pub use self::stack::{Need, Strip};
