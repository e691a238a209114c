//! Turns and points, for two players who set each other words.

use crate::Hangman;

/// Two players, 0 and 1, who take turns to set a word. Player 0 sets the first.
///
/// A word that is found is a point for the guesser, and one that is not for the setter.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Duel {
    /// For each round that is over, whether its word was found.
    found: Vec<bool>,
}

impl Duel {
    /// How the players stand after one more round. A round counts only once it is over.
    #[must_use]
    pub fn after(&self, round: &Hangman) -> Self {
        let result = round.is_game_over().then(|| round.has_won());
        Self { found: self.found.iter().copied().chain(result).collect() }
    }

    /// The player who sets the word of the next round to be counted. The other guesses it.
    pub fn setter(&self) -> usize {
        self.found.len() % 2
    }

    /// The points of each player.
    pub fn points(&self) -> [usize; 2] {
        let mut points = [0, 0];
        for (round, &is_found) in self.found.iter().enumerate() {
            let setter = round % 2;
            points[if is_found { 1 - setter } else { setter }] += 1;
        }
        points
    }
}
