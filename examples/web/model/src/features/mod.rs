//! Each feature has its own `Action`, with an `update`, and its own views. None imports another.

pub mod backup;
pub mod homework;
pub mod import;
pub mod lists;
pub mod markbook;
pub mod player;
pub mod pupil;
pub mod wall;
