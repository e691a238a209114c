//! The picture that grows with each incorrect try.

use hangman_core::{Status, View};

use crate::game::Guesser;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Art {
    #[default]
    Gallows,
    Snowman,
    None,
}

const PARTS: usize = 6;

/// Each row is the complete picture, and beside it the part that each character belongs to. A
/// character with no number is there from the start.
type Picture = [(&'static str, &'static str)];

#[rustfmt::skip]
const GALLOWS: &Picture = &[
    (r"  +---+",   ""),
    (r"  |   |",   ""),
    (r"  |   O",   "      1"),
    (r"  |  /|\",  "     324"),
    (r"  |  / \",  "     5 6"),
    (r"=====",     ""),
];

#[rustfmt::skip]
const SNOWMAN: &Picture = &[
    (r" *   _M_    *", "     666"),
    (r"    (o.o)",     "    35553"),
    (r" \-(  :  )-/",  " 442  2  244"),
    (r"  (   :   )",   "  1   1   1"),
    (r"~~~~~~~~~~~~~", ""),
];

impl Art {
    pub fn draw(self, view: &View) -> Vec<String> {
        self.at(view.status, view.incorrect_tries, view.max_incorrect_tries)
    }

    pub fn for_guesser(self, guesser: &Guesser) -> Vec<String> {
        self.at(guesser.status(), guesser.misses(), guesser.tries())
    }

    fn at(self, status: Status, misses: usize, tries: usize) -> Vec<String> {
        let picture = match self {
            Self::Gallows => GALLOWS,
            Self::Snowman => SNOWMAN,
            Self::None => &[],
        };
        // The first miss always shows, and only a loss adds the last part.
        let parts = match status {
            Status::Lost => PARTS,
            _ => (misses * PARTS).div_ceil(tries).min(PARTS - 1),
        };
        let draw = |&(row, numbers): &(&str, &str)| {
            let numbers = numbers.chars().map(|c| c.to_digit(10).unwrap_or(0) as usize);
            let cells = row.chars().zip(numbers.chain(std::iter::repeat(0)));
            let row: String = cells.map(|(c, part)| if part <= parts { c } else { ' ' }).collect();
            row.trim_end().into()
        };
        picture.iter().map(draw).collect()
    }
}

#[cfg(test)]
mod tests {
    use hangman_core::{Hangman, Rules};

    use super::*;

    /// The picture before each miss, and after the last.
    fn stages(art: Art, tries: usize) -> Vec<Vec<String>> {
        let mut game =
            Hangman::with_rules("a", Rules::default().with_tries(tries).unwrap()).unwrap();
        let mut stages = vec![art.draw(&game.view())];
        for letter in ('b'..='z').take(tries) {
            game.try_this(letter).unwrap();
            stages.push(art.draw(&game.view()));
        }
        stages
    }

    #[test]
    fn a_picture_starts_bare_and_is_complete_exactly_when_the_game_is_lost() {
        for (art, picture) in [(Art::Gallows, GALLOWS), (Art::Snowman, SNOWMAN)] {
            let complete: Vec<&str> = picture.iter().map(|row| row.0).collect();
            let usual = stages(art, 6);
            assert!(usual.windows(2).all(|pair| pair[0] != pair[1]), "every miss adds a part");
            for tries in 1..=25 {
                let stages = stages(art, tries);
                assert_eq!(stages[0], usual[0]);
                assert_eq!(stages.iter().position(|stage| *stage == complete), Some(tries));
            }
        }
    }
}
