//! The picture that changes with each incorrect try: a gallows fills, or a snowman melts.
//!
//! Each picture is a text file with three sizes, parted by `%%` lines. A size has eight frames,
//! parted by `%` lines: the start, five steps, the loss and the win.

use hangman_core::{Status, View};
use serde::{Deserialize, Serialize};

use crate::game::Guesser;

const LOSS: usize = 6;
const WIN: usize = 7;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Art {
    #[default]
    Gallows,
    Snowman,
    None,
}

#[derive(Clone, Copy)]
pub enum Size {
    /// Only ASCII.
    Small,
    Medium,
    Large,
}

/// How a game stands, as far as a picture or a gauge shows it.
#[derive(Clone, Copy)]
pub struct Stage {
    pub status: Status,
    pub misses: usize,
    pub tries: usize,
}

impl Art {
    /// The frames of one size have the same number of rows.
    fn frames(self, size: Size) -> Vec<Vec<&'static str>> {
        let file = match self {
            Self::Gallows => include_str!("gallows.txt"),
            Self::Snowman => include_str!("snowman.txt"),
            Self::None => "",
        };
        let lines: Vec<&str> = file.lines().collect();
        let of_size = lines.split(|&line| line == "%%").nth(size as usize).unwrap_or_default();
        of_size.split(|&line| line == "%").map(Vec::from).collect()
    }

    pub fn draw(self, size: Size, stage: Stage) -> Vec<&'static str> {
        let frame = match stage.status {
            Status::Won => WIN,
            Status::Lost => LOSS,
            // The first miss always shows, and only a loss brings the last step.
            Status::Playing => (stage.misses * LOSS).div_ceil(stage.tries).min(LOSS - 1),
        };
        self.frames(size).into_iter().nth(frame).unwrap_or_default()
    }

    /// The width of its widest frame.
    pub fn width(self, size: Size) -> usize {
        self.frames(size).iter().flatten().map(|row| row.chars().count()).max().unwrap_or(0)
    }
}

impl From<&View> for Stage {
    fn from(view: &View) -> Self {
        Self { status: view.status, misses: view.incorrect_tries, tries: view.max_incorrect_tries }
    }
}

impl From<&Guesser> for Stage {
    fn from(guesser: &Guesser) -> Self {
        Self { status: guesser.status(), misses: guesser.misses(), tries: guesser.tries() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_size_has_eight_different_frames_of_one_height() {
        for art in [Art::Gallows, Art::Snowman] {
            for frames in [Size::Small, Size::Medium, Size::Large].map(|size| art.frames(size)) {
                assert_eq!(HashSet::<_>::from_iter(&frames).len(), WIN + 1);
                assert!(frames.iter().all(|frame| frame.len() == frames[0].len()));
            }
            assert!(art.frames(Size::Small).concat().concat().is_ascii());
        }
    }

    #[test]
    fn the_first_miss_shows_and_only_a_loss_brings_the_last_step() {
        let frames = Art::Gallows.frames(Size::Small);
        for tries in 2..=25 {
            let draw =
                |status, misses| Art::Gallows.draw(Size::Small, Stage { status, misses, tries });
            assert_eq!(draw(Status::Playing, 0), frames[0]);
            assert_ne!(draw(Status::Playing, 1), frames[0]);
            assert_ne!(draw(Status::Playing, tries - 1), frames[LOSS]);
            assert_eq!(draw(Status::Lost, 0), frames[LOSS]);
        }
    }
}
