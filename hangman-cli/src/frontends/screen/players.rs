//! Two players who take turns.

use crate::messages::{Messages, say};

#[derive(Default)]
pub struct Players {
    /// Who sets the word: 0 or 1.
    setter: usize,
    points: [usize; 2],
}

impl Players {
    /// A word that is found is a point for the guesser, and one that is not for the setter.
    pub fn count(&mut self, is_found: bool) {
        self.points[if is_found { 1 - self.setter } else { self.setter }] += 1;
    }

    pub fn swap(&mut self) {
        self.setter = 1 - self.setter;
    }

    /// Whose turn it is, and the points.
    pub fn turn(&self, is_setting: bool, text: &Messages) -> [String; 2] {
        let turn = if is_setting {
            say!(text, "player-sets", player = self.setter + 1)
        } else {
            say!(text, "player-guesses", player = 2 - self.setter)
        };
        [turn, self.points(text)]
    }

    pub fn points(&self, text: &Messages) -> String {
        say!(text, "points", first = self.points[0], second = self.points[1])
    }

    pub fn have_played(&self) -> bool {
        self.points != [0, 0]
    }
}
