//! What a player reads.

pub mod phrases;
